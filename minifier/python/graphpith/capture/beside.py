"""Makes a list of calls under a running `pith capture`, and leaves this process as it was."""

from __future__ import annotations

import contextlib
import sys
from typing import Any, Callable, Iterator, Mapping, Sequence

import torch
import torch._dynamo
import torch._inductor.compile_fx

from ..twin.forks import Died
from ..twin.reach import Walk
from ..twin.tensors import is_tensor
from ..twin.twin import aside
from .function import options_of
from .start import watch

_SIGNALLED = 128


@contextlib.contextmanager
def _unhooked_afterwards() -> Iterator[None]:
    dynamo, inductor = torch._dynamo, sys.modules["torch._inductor.compile_fx"]
    hooked = {
        torch: ["compile"],
        torch.autograd: ["_engine_run_backward"],
        dynamo.eval_frame._TorchDynamoContext: ["__call__"],
        dynamo.convert_frame: ["_compile"],
        dynamo.output_graph.OutputGraph: ["call_user_compiler"],
        inductor: ["compile_fx", "compile_fx_aot"],
    }
    before = [
        (owner, name, getattr(owner, name)) for owner, names in hooked.items() for name in names
    ]
    try:
        yield
    finally:
        for owner, name, value in before:
            setattr(owner, name, value)


def _uncompiled(function: Any) -> Any:
    function = getattr(function, "_orig_mod", function)
    if getattr(function, "_compiled_call_impl", None):
        return function._call_impl
    return function


def _run_backward(result: Any) -> None:
    found = [piece.value for piece in Walk().from_roots({"": result}) if is_tensor(piece.value)]
    heads = [tensor for tensor in found if tensor.grad_fn is not None]
    # Uneven weights, as in launch/gradients.py.
    source = torch.Generator().manual_seed(0)
    weights = [
        torch.randint(1, 8, it.shape, generator=source, device="cpu").to(it.device, it.dtype) / 8
        for it in heads
    ]
    if heads:
        torch.autograd.backward(heads, weights)


def make_calls(
    request: dict[str, Any],
    function: Callable[..., Any],
    calls: Sequence[tuple[Sequence[Any], Mapping[str, Any]]],
    how: dict[str, Any],
    entry: dict[str, Any] | None,
) -> int:
    """Returns the exit status that a program of these calls has.

    `how` is for `torch.compile`, and `entry` for a search over the source.
    """
    options = options_of(function) if how["backend"] == "inductor" else {}

    def run(roots: dict[str, Any]) -> int:
        # The pools of compilers do not survive a fork.
        with _unhooked_afterwards(), torch._inductor.config.patch(compile_threads=1):
            entries = watch({**request, "describes_entry": False}, watches_exports=False)
            if entry:
                entries.log.add("entry", **entry, stop=None)
            torch._dynamo.reset()
            try:
                compiled = torch.compile(
                    _uncompiled(roots["function"]), **how, options=options or None
                )
                for args, kwargs in roots["calls"]:
                    _run_backward(compiled(*args, **kwargs))
            except Exception as error:
                entries.log.add("note", text=f"it raised {error!r:.500}")
                return 1
            finally:
                entries.finish()
                torch._dynamo.reset()
        return 0

    try:
        return aside(run, {"function": function, "calls": calls}, request["twin"])
    except Died as death:
        return _SIGNALLED - death.status if death.status < 0 else death.status or 1
