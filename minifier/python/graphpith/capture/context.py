"""The state of this process that a graph's failure can depend on, in the .pith form."""

from __future__ import annotations

import ast
import contextlib
import os
import re
import sys
from typing import Any

import torch

_CONFIG_MODULES = [
    "torch._dynamo.config",
    "torch._inductor.config",
    "torch._functorch.config",
    "torch.fx.experimental._config",
]
_VARIABLE = re.compile(r"(PY)?TORCH|INDUCTOR|DYNAMO|TRITON|OMP_NUM_THREADS|ATEN_CPU_|NVIDIA_TF32")
# These say where things are kept and what is logged, not what is compiled.
_HOUSEKEEPING = re.compile(r"CACHE|_DIR|_PATH|_HOME|_LOGS|_TRACE|ELASTIC")


def _is_literal(text: str) -> bool:
    with contextlib.suppress(ValueError, SyntaxError):
        ast.literal_eval(text)
        return "set(" not in text
    return False


def _settings(options: dict[str, Any]) -> dict[str, str]:
    changed: dict[str, str] = {}
    for name in _CONFIG_MODULES:
        assignments = getattr(sys.modules.get(name), "codegen_config", str)()
        changed.update(re.findall(r"^(torch\.[\w.]+) = (.*)$", assignments, re.MULTILINE))
    changed.update({f"torch._inductor.config.{key}": repr(value) for key, value in options.items()})
    return {
        name: value
        for name, value in changed.items()
        if _is_literal(value) and not name.endswith("_cache")
    }


def context_lines(level: str, backend: str, options: dict[str, Any]) -> list[str]:
    """`options` are those of `torch.compile`, which take effect only inside Inductor."""
    return [
        f"level {level}",
        f"backend {'torch:' + backend!r}",
        f"torch {str(torch.__version__)!r}",
        f"grad {level == 'dynamo' and torch.is_grad_enabled()}",
        *(f"set {name!r} = {value}" for name, value in _settings(options).items()),
        *(
            f"env {name!r} = {value!r}"
            for name, value in os.environ.items()
            if _VARIABLE.match(name) and not _HOUSEKEEPING.search(name)
        ),
    ]


def autocast_dtypes() -> dict[str, torch.dtype]:
    """For each kind of device on which autocast is on."""
    if hasattr(torch, "get_autocast_dtype"):
        kinds = filter(torch.is_autocast_enabled, ["cpu", "cuda"])
        return {kind: torch.get_autocast_dtype(kind) for kind in kinds}
    on_cpu = {"cpu": torch.get_autocast_cpu_dtype()} if torch.is_autocast_cpu_enabled() else {}
    on_gpu = {"cuda": torch.get_autocast_gpu_dtype()} if torch.is_autocast_enabled() else {}
    return {**on_cpu, **on_gpu}


def unrecorded_state() -> list[str]:
    """What is not as usual, and has no place in a case."""
    unusual = {
        "the default dtype": torch.get_default_dtype() != torch.float32,
        "the precision of float32 products": torch.get_float32_matmul_precision() != "highest",
        "the choice of deterministic algorithms": torch.are_deterministic_algorithms_enabled(),
    }
    config = sys.modules.get("torch._inductor.config")
    for stage in ("post_grad_custom_pre", "post_grad_custom_post", "pre_grad_custom"):
        unusual[f"Inductor's {stage}_pass"] = getattr(config, f"{stage}_pass", None) is not None
    return [name for name, is_unusual in unusual.items() if is_unusual]
