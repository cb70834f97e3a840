"""The state of this process that a graph's failure can depend on, in the .pith form."""

from __future__ import annotations

import ast
import contextlib
import operator
import os
import re
import sys
import warnings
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
# Each setting, what reads it if that has another name, and its usual value.
# core/formats/common/process_state.cpp has the same list.
_PROCESS_STATE = [
    ("set_default_dtype", "get_default_dtype", torch.float32),
    ("set_float32_matmul_precision", "get_float32_matmul_precision", "highest"),
    ("set_num_threads", "get_num_threads", None),
    ("use_deterministic_algorithms", "are_deterministic_algorithms_enabled", False),
    *(
        (f"backends.cuda.enable_{kernel}_sdp", f"backends.cuda.{kernel}_sdp_enabled", True)
        for kernel in ("cudnn", "flash", "math", "mem_efficient")
    ),
    ("backends.cuda.matmul.allow_bf16_reduced_precision_reduction", "", True),
    ("backends.cuda.matmul.allow_fp16_accumulation", "", False),
    ("backends.cuda.matmul.allow_fp16_reduced_precision_reduction", "", True),
    ("backends.cuda.matmul.allow_tf32", "", False),
    ("backends.cuda.matmul.fp32_precision", "", "none"),
    ("backends.cudnn.allow_tf32", "", True),
    ("backends.cudnn.benchmark", "", False),
    ("backends.cudnn.conv.fp32_precision", "", "tf32"),
    ("backends.cudnn.deterministic", "", False),
    ("backends.cudnn.enabled", "", True),
    ("backends.mkldnn.conv.fp32_precision", "", "none"),
    ("backends.mkldnn.deterministic", "", False),
    ("backends.mkldnn.enabled", "", True),
    ("backends.mkldnn.matmul.fp32_precision", "", "none"),
]
_CUSTOM_PASS = re.compile(r".*custom.*_(pass|passes)|custom_partitioner_fn")


def _process_state() -> dict[str, str]:
    changed = {}
    for name, reader, usual in _PROCESS_STATE:
        # A version lacks some, and refuses to read the old form of a precision set in the new one.
        with contextlib.suppress(AttributeError, RuntimeError), warnings.catch_warnings():
            warnings.simplefilter("ignore")
            found = operator.attrgetter(reader or name)(torch)
            value = found() if reader else found
            if value != usual:
                changed[f"torch.{name}"] = repr(value)
    return changed


def _is_literal(text: str) -> bool:
    with contextlib.suppress(ValueError, SyntaxError):
        ast.literal_eval(text)
        return "set(" not in text
    return False


def _is_default(config: Any, key: str) -> bool:
    """Some versions list each setting that has ever been patched, or that could be changed."""
    entry = config._config.get(key)
    follows_variable = type(getattr(entry, "env_value_default", None)) in (bool, int, str)
    return (
        hasattr(entry, "default") and not follows_variable and getattr(config, key) == entry.default
    )


def _settings(options: dict[str, Any]) -> dict[str, str]:
    changed: dict[str, str] = {}
    for name in _CONFIG_MODULES:
        config = sys.modules.get(name)
        found = re.findall(
            r"^(torch\.[\w.]+) = (.*)$", getattr(config, "codegen_config", str)(), re.M
        )
        changed.update(
            (key, it) for key, it in found if not _is_default(config, key[len(name) + 1 :])
        )
    changed.update({f"torch._inductor.config.{key}": repr(value) for key, value in options.items()})
    return {
        name: value
        for name, value in changed.items()
        if _is_literal(value) and not name.endswith("_cache")
    }


def context_lines(level: str, backend: str, options: dict[str, Any]) -> list[str]:
    """`options` are those of `torch.compile`, which take effect only inside Inductor."""
    settings = {**_settings(options), **_process_state()}
    return [
        f"level {level}",
        f"backend {'torch:' + backend!r}",
        f"torch {str(torch.__version__)!r}",
        f"grad {level == 'dynamo' and torch.is_grad_enabled()}",
        *(f"set {name!r} = {value}" for name, value in settings.items()),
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


def unrecorded_state(options: dict[str, Any]) -> list[str]:
    """The code of the program's own that Inductor is set to run, which a case cannot hold."""
    config = sys.modules.get("torch._inductor.config")
    names = [name for name in getattr(config, "_config", ()) if _CUSTOM_PASS.fullmatch(name)]
    return [f"Inductor's {name}" for name in names if options.get(name, getattr(config, name))]
