"""torch:export: the program is exported, saved and loaded, and what was loaded is run."""

import io
from typing import Any

import torch

from ...worker.errors import Unsupported
from ...worker.exporting import exporter
from ...worker.program import Program
from ...worker.values import copies_of


def launch(export: Any, module: Any, example: Any) -> Any:
    saved = io.BytesIO()
    torch.export.save(export(module, example), saved)
    saved.seek(0)
    return torch.export.load(saved).module()


# The rest is for the worker alone.


def compile_program(program: Program) -> Any:
    if tuple(map(int, torch.__version__.split(".")[:2])) < (2, 3):
        reason = f"the export of torch {torch.__version__} cannot take a graph as it is"
        raise Unsupported(reason, "use torch 2.3 or later")
    return launch(exporter(program), program.module, copies_of(program.args))


def warm_up() -> None:
    launch(torch.export.export, torch.nn.ReLU(), (torch.ones(3),))
