"""torch:aoti: an exported program, compiled ahead of time by AOTInductor."""

from typing import Any

import torch

from ...worker.errors import Unsupported, own_step
from ...worker.program import Program
from ...worker.values import copies_of
from ...worker.warm_up import warm_up_compile


def launch(export: Any, module: Any, example: Any) -> Any:
    from torch import _export, _inductor

    if hasattr(_inductor, "aoti_load_package"):
        package = _inductor.aoti_compile_and_package(export(module, example))
        return _inductor.aoti_load_package(package)
    on_gpu = any(getattr(value, "is_cuda", False) for value in example)
    library = _export.aot_compile(module, tuple(example))
    return _export.aot_load(library, "cuda" if on_gpu else "cpu")


# The rest is for the worker alone.


def compile_program(program: Program) -> Any:
    from torch import _inductor

    if not hasattr(_inductor, "aoti_load_package"):
        reason = f"torch {torch.__version__} cannot package AOTInductor models"
        raise Unsupported(reason, "use torch 2.6 or later, or --backend torch:inductor")

    def export(module: Any, example: Any) -> Any:
        with own_step("exporting the graph again"):
            return program.names["export"](module, example)

    return launch(export, program.module, copies_of(program.args))


def warm_up() -> None:
    warm_up_compile("inductor")
