"""Turns a Dynamo-level program into the ATen graphs that Inductor would be given."""

from __future__ import annotations

import io
from typing import Any

import torch

from .backends import Compiled
from .program import Program
from .values import Encoder


def lowering_compiler(program: Program, encoder: Encoder, graphs: list[Any]) -> Compiled:
    """Runs the graphs eagerly, and adds each to `graphs` with the values that it was called on."""
    from functorch.compile import make_boxed_func
    from torch._dynamo.repro.after_aot import save_graph_repro
    from torch._inductor.compile_fx import compile_fx

    def record(graph: Any, examples: list[Any], is_backward: bool = False, **_: Any) -> Any:
        script = io.StringIO()
        save_graph_repro(script, graph, examples, "inductor")

        def run(*args: Any) -> Any:
            constants = {name: encoder.encode(value) for name, value in graph.named_buffers()}
            graphs.append(
                {
                    "script": script.getvalue(),
                    "is_backward": is_backward,
                    "inputs": [encoder.encode(arg) for arg in args],
                    "constants": constants,
                }
            )
            return graph.forward(*args)

        return make_boxed_func(run)

    def backend(graph: Any, examples: list[Any]) -> Any:
        return compile_fx(graph, examples, inner_compile=record)

    compiled: Compiled = torch.compile(program.module, backend=backend, dynamic=False)
    return compiled
