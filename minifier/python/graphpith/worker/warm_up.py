"""Pays once, before any fork, for the imports and probes that every compilation repeats."""

from __future__ import annotations

import contextlib
import importlib
import os
from socket import socket

import torch

from ..launch import inductor
from ..launch.backends import find_launcher
from .after_aot import trace_for_inductor
from .building.headers import become_header_builder
from .building.instruction_sets import begin_probing, probe_instruction_sets, quick_probes
from .stages import Stages, Stop


def _sample(x: torch.Tensor) -> tuple[torch.Tensor]:
    # Small enough that no thread pool starts, since one would not survive a fork.
    return (torch.ops.aten.sum.dim_IntList(torch.ops.aten.relu.default(x), [1]),)


def builds_cpp(backend: str) -> bool:
    return backend in ("inductor", "aoti")


def load_compiler() -> None:
    with contextlib.suppress(Exception):
        importlib.import_module("torch._inductor.compile_fx")


def warm_up_compile(backend: str, level: str = "dynamo") -> None:
    args = [torch.ones(3, 37)]
    if (backend, level) == ("inductor", "aot"):
        inductor.launch(trace_for_inductor(_sample, args, "real"), args)
    else:
        torch.compile(_sample, backend=backend)(*args)


def warm_up(
    backend: str, level: str, builds: bool = False, header_builder: socket | None = None
) -> bool:
    """Returns whether this process is still fit to be forked.

    With `header_builder`, a fork goes on to build the sample, and so precompiles the header.
    """
    if backend == "eager":
        return True
    this_process = os.getpid()

    def on_build() -> None:
        if header_builder and os.fork() == 0:
            become_header_builder(header_builder)
        elif not builds:
            raise Stop

    stages = Stages(lambda _: None)
    stages.on_build = on_build
    stages.hook_inductor()
    import torch._inductor.config as config

    hooks = config.generate_intermediate_hooks
    # A warm-up that fails costs only speed; the tests will report whatever is wrong.
    with contextlib.suppress(Stop, Exception), torch.no_grad(), quick_probes():
        if builds_cpp(backend):
            begin_probing()
        if launcher := find_launcher(backend):
            launcher.warm_up()
        else:
            warm_up_compile(backend, level)
    if os.getpid() != this_process:
        os._exit(0)
    if builds_cpp(backend):
        probe_instruction_sets()
    stages.unhook()
    config.generate_intermediate_hooks = hooks
    torch._dynamo.reset()
    return not torch.cuda.is_initialized()
