"""torch:nnc: the graph as TorchScript IR, fused by NNC."""

import sys
from typing import Any

import torch

from ...worker.errors import Unsupported, own_step
from ...worker.program import Program


def parse(ir: str) -> Any:
    graph = torch._C.parse_ir(ir)
    graph.makeMultiOutputIntoTuple()
    return graph


def launch(ir: str) -> Any:
    scripted = torch._C._create_function_from_graph("forward", parse(ir))
    torch._C._jit_pass_erase_shape_information(scripted.graph)
    if not torch._C._llvm_enabled():
        print("note: this PyTorch has no LLVM, so NNC only interprets CPU kernels", file=sys.stderr)
        torch._C._jit_set_te_must_use_llvm_cpu(False)

    def copy(x: Any) -> Any:
        if not torch.is_tensor(x):
            return x
        layout = x.storage_offset(), x.shape, x.stride()
        return x.new_empty(0).set_(x.untyped_storage().clone(), *layout)

    def compiled(*inputs: Any) -> Any:
        with torch.jit.fuser("fuser1"):
            # The first runs only profile, on copies, since the graph may write to its inputs.
            for _ in range(0 if has_run else 3):
                scripted(*map(copy, inputs))
            has_run.append(True)
            return scripted(*inputs)

    has_run: Any = []
    return compiled


# The rest is for the worker alone.


def compile_program(program: Program) -> Any:
    if program.devices() <= {"cpu"} and not torch._C._llvm_enabled():
        reason = "this PyTorch was built without LLVM, so NNC cannot fuse on the CPU"
        raise Unsupported(reason, "use a build that has it, such as the Linux wheel")
    with own_step("loading the graph as TorchScript"):
        compiled = launch(program.names["ir"])
    is_known_to_fuse = False

    def run(*inputs: Any) -> Any:
        nonlocal is_known_to_fuse
        result = compiled(*inputs, *program.attributes)
        if not is_known_to_fuse:
            if "TensorExprGroup" not in str(torch.jit.last_executed_optimized_graph()):
                raise Unsupported("NNC fused nothing in this graph", "a pass would show only eager")
            is_known_to_fuse = True
        return result

    return run


def warm_up() -> None:
    """NNC has nothing to import or to probe."""
