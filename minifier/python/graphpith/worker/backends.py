"""Compiles a program with each of PyTorch's back ends, the way that it is really compiled."""

from __future__ import annotations

from typing import Any, Callable

from ..launch import inductor
from ..launch.backends import find_launcher
from .after_aot import has_higher_order_ops, trace_for_inductor
from .program import Program
from .stages import Stages
from .through_dynamo import ThroughDynamo
from .values import copies_of

Compiled = Callable[..., Any]


def compile_program(program: Program, stages: Stages) -> Any:
    backend = program.request["backend"]
    if backend == "eager":
        return program.module
    stages.hook_inductor()
    stages.enter("trace")
    if backend == "inductor" and program.request["level"] == "aot":
        mode = program.request["tracing_mode"]
        if (graph := trace_for_inductor(program.module, program.args, mode)) is not None:
            # Their subgraphs lose what AOTAutograd notes on them, so an error may be the replay's.
            is_in_doubt = has_higher_order_ops(graph)
            stages.enter("lower")
            try:
                return inductor.launch(graph, copies_of(program.args))
            except Exception:
                if not is_in_doubt:
                    raise
    if launcher := find_launcher(backend):
        return launcher.compile_program(program)
    return ThroughDynamo(program)
