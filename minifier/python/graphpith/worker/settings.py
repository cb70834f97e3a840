"""Applies a case's settings to this process."""

from __future__ import annotations

import importlib
import math
import re
from typing import Any

import torch

# A setting with such a name is a function, which is called with the value.
_SETTER = re.compile(r"torch\.(set|use)_\w+|torch\.backends\.cuda\.enable_\w+")


def literal_value(literal: str) -> Any:
    # pith printed this from a parsed literal; it is not the user's text.
    return eval(literal, {"torch": torch, "device": torch.device, "inf": math.inf, "nan": math.nan})


def apply_settings(settings: dict[str, str]) -> list[str]:
    """Returns a note that names the settings which this version lacks."""
    dropped = []
    for name, literal in settings.items():
        config = re.match(r".*?\._?config(?=\.)", name)
        module = config[0] if config else "torch"
        *parents, leaf = name[len(module) + 1 :].split(".")
        try:
            owner = importlib.import_module(module)
            for parent in parents:
                owner = getattr(owner, parent)
            present = getattr(owner, leaf)
        except (ImportError, AttributeError):
            dropped.append(name)
            continue
        if _SETTER.fullmatch(name):
            present(literal_value(literal))
        else:
            setattr(owner, leaf, literal_value(literal))
    if not dropped:
        return []
    return [f"torch {torch.__version__} has no setting {', '.join(dropped)}; left out"]
