"""Pays once, before any fork, for the imports and probes that every compilation repeats."""

from __future__ import annotations

import contextlib
import os

import torch

from ..launch import inductor
from ..launch.backends import find_launcher
from .after_aot import trace_for_inductor
from .stages import Stages, Stop
from .toolchain import gains_from_early_header, precompile_headers, probe_instruction_sets


def _sample(x: torch.Tensor) -> tuple[torch.Tensor]:
    # Small enough that no thread pool starts, since one would not survive a fork.
    return (torch.ops.aten.sum.dim_IntList(torch.ops.aten.relu.default(x), [1]),)


def warm_up_compile(backend: str, level: str = "dynamo") -> None:
    if backend == "inductor":
        probe_instruction_sets()
    args = [torch.ones(3, 37)]
    if (backend, level) == ("inductor", "aot"):
        inductor.launch(trace_for_inductor(_sample, args, "real"), args)
    else:
        torch.compile(_sample, backend=backend)(*args)


def warm_up(backend: str, level: str, stop_after: str = "codegen") -> bool:
    """Returns whether this process is still fit to be forked."""
    if backend == "eager":
        return True
    stages = Stages(lambda _: None, stop_after)
    stages.hook_inductor()
    import torch._inductor.config as config

    hooks = config.generate_intermediate_hooks
    # A warm-up that fails costs only speed; the tests will report whatever is wrong.
    with contextlib.suppress(Stop, Exception), torch.no_grad():
        if launcher := find_launcher(backend):
            launcher.warm_up()
        else:
            warm_up_compile(backend, level)
    stages.unhook()
    config.generate_intermediate_hooks = hooks
    torch._dynamo.reset()
    return not torch.cuda.is_initialized()


def precompile_in_background(backend: str, level: str) -> None:
    """Builds the sample in a fork, so that the header is ready once a test's graph is lowered."""
    if backend != "inductor" or not gains_from_early_header() or os.fork() != 0:
        return
    try:
        # It must neither speak for the test nor hold its pipes open.
        nowhere = os.open(os.devnull, os.O_WRONLY)
        for name in os.listdir("/proc/self/fd"):
            with contextlib.suppress(OSError):
                if os.readlink(f"/proc/self/fd/{name}").startswith("pipe:"):
                    os.dup2(nowhere, int(name))
        precompile_headers()
        warm_up(backend, level, stop_after="")
    finally:
        os._exit(0)
