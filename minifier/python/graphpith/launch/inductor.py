"""Hands an ATen graph to Inductor directly, as AOTAutograd does and PyTorch's scripts do."""

from typing import Any

import torch


def launch(graph: Any, example: Any) -> Any:
    from torch._dynamo.repro import after_aot
    from torch._inductor.compile_fx import compile_fx_inner

    # PyTorch's own scripts turn this on, and it changes the generated code.
    torch._inductor.config.generate_intermediate_hooks = True
    # Later versions compile a symbolic graph on its fake inputs.
    if hasattr(after_aot, "_get_compile_args"):
        example = after_aot._get_compile_args(graph, example)
    compiled = compile_fx_inner(graph, example)
    return lambda *inputs: compiled(list(inputs))
