"""Compiles a program with each of PyTorch's back ends, the way that it is really compiled."""

from __future__ import annotations

import os
from typing import Any, Callable

import torch

from .after_aot import compile_after_aot, has_higher_order_ops, trace_for_inductor
from .errors import Unsupported, own_step
from .program import Program
from .stages import Stages
from .through_dynamo import ThroughDynamo
from .values import copies_of

Compiled = Callable[["list[Any]"], Any]


def _compile_ahead_of_time(program: Program) -> Compiled:
    import torch._inductor

    if not hasattr(torch._inductor, "aoti_load_package"):
        reason = f"torch {torch.__version__} cannot package AOTInductor models"
        raise Unsupported(reason, "use torch 2.6 or later, or --backend torch:inductor")
    with own_step("exporting the graph again"):
        exported = program.names["export"](program.module, copies_of(program.args))
    path = os.path.join(program.request["folder"], "model.pt2")
    torch._inductor.aoti_compile_and_package(exported, package_path=path)
    compiled = torch._inductor.aoti_load_package(path)
    return lambda inputs: compiled(*inputs)


def _compile_with_nnc(program: Program) -> Compiled:
    on_cpu = program.devices() <= {"cpu"}
    if on_cpu and not torch._C._llvm_enabled():
        reason = "this PyTorch was built without LLVM, so NNC cannot fuse on the CPU"
        raise Unsupported(reason, "use a build that has it, such as the Linux wheel")
    with own_step("loading the graph as TorchScript"):
        graph = torch._C.parse_ir(program.request["torchscript"])
        function = torch._C._create_function_from_graph("forward", graph)
    with torch.jit.fuser("fuser1"):
        # The executor profiles the first runs, and fuses only after them.
        for _ in range(3):
            function(*copies_of(program.args))
    if "TensorExprGroup" not in str(torch.jit.last_executed_optimized_graph()):
        raise Unsupported("NNC fused nothing in this graph", "a pass would show only eager")
    return lambda inputs: function(*inputs)


def compile_program(program: Program, stages: Stages) -> Compiled:
    backend = program.request["backend"]
    if backend == "eager":
        return lambda inputs: program.module(*inputs)
    stages.hook_inductor()
    stages.enter("trace")
    if backend == "inductor" and program.request["level"] == "aot":
        mode = program.request["tracing_mode"]
        if (graph := trace_for_inductor(program.module, program.args, mode)) is not None:
            # Their subgraphs lose what AOTAutograd notes on them, so an error may be the replay's.
            is_in_doubt = has_higher_order_ops(graph)
            try:
                return compile_after_aot(graph, program.args, stages)
            except Exception:
                if not is_in_doubt:
                    raise
    if backend == "aoti":
        return _compile_ahead_of_time(program)
    if backend == "nnc":
        return _compile_with_nnc(program)
    return ThroughDynamo(program, backend)
