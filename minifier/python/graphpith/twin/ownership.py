"""Tells the user's modules from libraries, and those from PyTorch and Python itself."""

from __future__ import annotations

import functools
import os
import sys
from typing import Any

_STANDARD_LIBRARY = os.path.dirname(os.__file__) + os.sep
_PLATFORM = ("torch", "functorch", "numpy", "builtins", __name__.partition(".")[0])


@functools.lru_cache(maxsize=None)
def _owner(module: str) -> str:
    if module.partition(".")[0] in (*_PLATFORM, *sys.builtin_module_names):
        return "platform"
    file = getattr(sys.modules.get(module), "__dict__", {}).get("__file__") or ""
    if "-packages" + os.sep in file:
        return "user" if module == "__main__" else "library"
    return "platform" if file.startswith(_STANDARD_LIBRARY) and module != "__main__" else "user"


def is_users(module: Any) -> bool:
    return not isinstance(module, str) or _owner(module) == "user"


def is_library(module: Any) -> bool:
    return isinstance(module, str) and _owner(module) == "library"
