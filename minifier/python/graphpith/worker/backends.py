"""Compiles a program with each of PyTorch's back ends, the way its own repro scripts do."""

from __future__ import annotations

import os
from typing import Any, Callable

import torch

from .errors import Unsupported
from .program import Program
from .stages import Stages

Compiled = Callable[["list[Any]"], Any]


def copies_of(args: list[Any]) -> list[Any]:
    """For tracing, which runs the program and so would write to the real inputs."""
    storages: dict[int, Any] = {}

    def copy(arg: Any) -> Any:
        if not isinstance(arg, torch.Tensor):
            return arg
        storage = arg.untyped_storage()
        if storage.data_ptr() not in storages:
            storages[storage.data_ptr()] = storage.clone()
        layout = (arg.storage_offset(), arg.shape, arg.stride())
        twin = arg.new_empty(0).detach().set_(storages[storage.data_ptr()], *layout)
        # These two change a tensor's values, and are not in its storage.
        twin = twin.conj() if arg.is_conj() else twin
        twin = torch._neg_view(twin) if arg.is_neg() else twin
        return twin.requires_grad_(arg.requires_grad)

    return [copy(arg) for arg in args]


def compile_after_aot(module: Any, args: list[Any], tracing_mode: str, stages: Stages) -> Compiled:
    from torch._dynamo.repro import after_aot
    from torch._inductor.compile_fx import compile_fx_inner
    from torch.fx.experimental.proxy_tensor import make_fx

    examples = copies_of(args)
    graph = make_fx(module, tracing_mode=tracing_mode)(*examples)
    # The stock script turns this on, and it changes the generated code.
    torch._inductor.config.generate_intermediate_hooks = True
    # Later versions compile a symbolic graph on its fake inputs.
    if hasattr(after_aot, "_get_compile_args"):
        examples = after_aot._get_compile_args(graph, examples)
    stages.enter("lower")
    compiled = compile_fx_inner(graph, examples)
    return lambda inputs: compiled(list(inputs))


def _compile_with_dynamo(program: Program, backend: str) -> Compiled:
    from torch._dynamo.backends.registry import list_backends

    backend = "eager" if backend == "dynamo" else backend
    if backend not in list_backends(exclude_tags=()):
        reason = f"torch {torch.__version__} has no back end named '{backend}'"
        raise Unsupported(reason, "load the module that registers it with --import")
    # A silent fall-back to eager would hide the failure.
    torch._dynamo.config.suppress_errors = False
    dynamic = True if program.request["tracing_mode"] == "symbolic" else None
    compiled = torch.compile(program.module, backend=backend, dynamic=dynamic)
    return lambda inputs: compiled(*inputs)


def _compile_ahead_of_time(program: Program) -> Compiled:
    import torch._inductor

    if not hasattr(torch._inductor, "aoti_load_package"):
        reason = f"torch {torch.__version__} cannot package AOTInductor models"
        raise Unsupported(reason, "use torch 2.6 or later, or --backend torch:inductor")
    exported = torch.export.export(program.module, tuple(copies_of(program.args)), strict=False)
    path = os.path.join(program.request["folder"], "model.pt2")
    torch._inductor.aoti_compile_and_package(exported, package_path=path)
    compiled = torch._inductor.aoti_load_package(path)
    return lambda inputs: compiled(*inputs)


def _compile_with_nnc(program: Program) -> Compiled:
    on_cpu = program.devices() <= {"cpu"}
    if on_cpu and not torch._C._llvm_enabled():
        reason = "this PyTorch was built without LLVM, so NNC cannot fuse on the CPU"
        raise Unsupported(reason, "use a build that has it, such as the Linux wheel")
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
        return compile_after_aot(program.module, program.args, mode, stages)
    if backend == "aoti":
        return _compile_ahead_of_time(program)
    if backend == "nnc":
        return _compile_with_nnc(program)
    return _compile_with_dynamo(program, backend)


def is_lazy(request: dict[str, Any]) -> bool:
    """Whether compiling happens only in the first call."""
    eager_or_early = request["backend"] in ("eager", "aoti", "nnc")
    return not eager_or_early and (request["backend"], request["level"]) != ("inductor", "aot")
