"""Tells which of PyTorch's layers raised an error, and names them. This imports none of PyTorch."""

from __future__ import annotations

import os
import traceback
from typing import Any, Iterator

_PACKAGES = {f"{os.sep}_inductor{os.sep}": "inductor", f"{os.sep}_functorch{os.sep}": "aotautograd"}
_LAYERS = {
    "dynamo": "Dynamo",
    "aotautograd": "AOTAutograd",
    "inductor": "Inductor",
    "aoti": "AOTInductor",
}


def causes_of(error: BaseException | None) -> Iterator[BaseException]:
    seen = set()
    while error and id(error) not in seen:
        seen.add(id(error))
        yield error
        error = getattr(error, "inner_exception", None) or error.__cause__ or error.__context__


def stage_in_backend(error: BaseException) -> str:
    """Inductor calls AOTAutograd, which calls Inductor, so the innermost of the two decides."""
    inner = getattr(error, "inner_exception", error)
    for frame in reversed(traceback.extract_tb(inner.__traceback__)):
        for package, stage in _PACKAGES.items():
            if package in frame.filename:
                return stage
    return "backend"


def compile_stage_of(error: BaseException) -> str:
    """Empty if it was not raised while compiling."""
    stages = [
        vars(cause)["_pith_stage"] for cause in causes_of(error) if "_pith_stage" in vars(cause)
    ]
    return "" if not stages or stages[-1] == "run" else _LAYERS.get(stages[-1], "the back end")


def ends_a_recomputation(error: BaseException) -> bool:
    """A checkpoint stops its second run of a function by an exception."""
    return type(error).__name__ == "_StopRecomputationError"


def innermost_file(error: BaseException) -> str:
    frames = traceback.extract_tb(error.__traceback__)
    return frames[-1].filename if frames else ""


def backend_name(compiler: Any) -> str:
    compiler = getattr(
        getattr(compiler, "__self__", None), "backend_compile_fn", compiler
    )  # DDP's.
    compiler = getattr(compiler, "_torchdynamo_orig_backend", compiler)
    compiler = getattr(compiler, "_torchdynamo_orig_callable", compiler)
    names = (getattr(compiler, key, "") for key in ("compiler_name", "_compiler_name", "__name__"))
    return next((name for name in names if name and isinstance(name, str)), "unnamed")
