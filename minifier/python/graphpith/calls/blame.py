"""Finds the layer that a failure is in, by leaving out the later ones."""

from __future__ import annotations

import functools
import sys
from dataclasses import replace

from ..capture.raising import innermost_file
from ..twin.neighbours import has_busy_threads
from ..twin.observation import RESULT
from ..twin.snapshot import Snapshot
from ..twin.thread import Unrepeatable
from ..twin.trial import GRADIENT, Subject
from .comparison import Comparison
from .finding import Finding, uncompared
from .function import Call, is_machinery
from .graphs import AFRESH, AS_IT_IS, SHARING_DRAWS, THROUGH_AOT, UNCOMPILED, Graph

DYNAMO, AOT_AUTOGRAD, UNKNOWN_LAYER = "Dynamo", "AOTAutograd", "torch.compile"


def _last_layer(graphs: list[Graph]) -> str:
    backend = next(graph.backend for graph in graphs if graph.backend != "eager")
    if backend.startswith("aot_eager"):
        return AOT_AUTOGRAD
    return "Inductor" if backend == "inductor" else backend


def _fails_again(
    first: Finding, comparison: Comparison, way: str, saves_graphs: bool = False
) -> bool | None:
    """None if that cannot be told."""
    plan = replace(comparison.plan, graphs=way, saves_graphs=saves_graphs)
    if plan.draws == "inductor" and way in (AS_IT_IS, AFRESH):
        plan = replace(plan, draws="own")
    try:
        found = comparison.find(comparison.run(plan))
    except Unrepeatable:
        return None
    # Another kind of failure says nothing about the first.
    if found and (found.status == "unsupported" or bool(found.traceback) != bool(first.traceback)):
        return None
    return bool(found and found.failed)


def with_layer(
    found: Finding, comparison: Comparison, call: Call, error: Exception | None, has_output: bool
) -> Finding:
    graphs = [*call.graphs]
    fails_in = functools.partial(_fails_again, found, comparison)
    comes_back = fails_in(AS_IT_IS if comparison.is_real else SHARING_DRAWS, not call.compiles)
    is_compiled = any(graph.backend != "eager" for graph in graphs)
    # Compiled code does some things on its first run only.
    if comes_back is False and is_compiled and comparison.is_real:
        comes_back = fails_in(AFRESH)
    if not comes_back and error and not _is_the_compilers(error):
        return uncompared(f"it raised an error that does not come back: {found.summary}")
    is_state = found.what and not found.what.startswith((RESULT, GRADIENT))
    if not comes_back and is_state and has_busy_threads():
        return uncompared(f"{found.summary}, but another thread may have changed it")
    if comes_back is False and is_state and has_output:
        return uncompared(f"{found.summary}, but that may come from its output, which a twin drops")
    # Such as the time of day.
    if not comes_back and is_state and found.summary.startswith(f"{found.what} is '"):
        return uncompared(f"{found.summary}, but that does not come back")
    if not is_compiled:
        return replace(found, stage=DYNAMO)
    if not comes_back:
        hint = "a second run from the same state does not show it" if comes_back is False else ""
        return replace(found, stage=UNKNOWN_LAYER, hint=hint)
    for way, layer in ((UNCOMPILED, DYNAMO), (THROUGH_AOT, AOT_AUTOGRAD)):
        fails = fails_in(way)
        if fails is not False:
            return replace(found, stage=layer if fails else UNKNOWN_LAYER)
        if _last_layer(graphs) == AOT_AUTOGRAD:
            return replace(found, stage=AOT_AUTOGRAD)
    is_cached = comparison.is_real and any(graph.is_from_cache for graph in graphs)
    if is_cached and fails_in(AFRESH) is False:
        hint = (
            "the code came from AOTAutograd's cache, and is right when compiled afresh: "
            "try TORCHINDUCTOR_AUTOGRAD_CACHE=0"
        )
        return replace(found, stage=AOT_AUTOGRAD, hint=hint)
    return replace(found, stage=_last_layer(graphs))


def _is_the_compilers(error: Exception) -> bool:
    """As against a lack of memory, or what a handler of the program's raises on a signal."""
    return is_machinery(innermost_file(error)) and "out of memory" not in str(error)


def count_hooks(snapshot: Snapshot) -> int:
    tables = (piece for piece in snapshot.pieces.values() if piece.name.endswith("_hooks"))
    return sum(len(piece.value) for piece in tables if isinstance(piece.value, dict))


def documented_setting(
    found: Finding, subject: Subject, comparison: Comparison, has_new_hooks: bool
) -> str:
    """Names the setting behind a difference that PyTorch documents."""
    dynamo, functorch = (sys.modules.get(f"torch.{it}.config") for it in ("_dynamo", "_functorch"))
    backward = comparison.plan.backward
    if (
        found.stage == DYNAMO
        and has_new_hooks
        and getattr(dynamo, "skip_nnmodule_hook_guards", False)
    ):
        return (
            "a hook was added or removed after compiling, which Dynamo ignores unless "
            "torch._dynamo.config.skip_nnmodule_hook_guards = False"
        )
    if found.stage == DYNAMO and comparison.only_eager_draws_from_numpy:
        return (
            "Dynamo draws from torch for NumPy, unless "
            "torch._dynamo.config.use_numpy_random_stream = True"
        )
    is_assumed = getattr(functorch, "backward_pass_autocast", "") == "same_as_forward"
    if (
        found.stage == AOT_AUTOGRAD
        and backward
        and is_assumed
        and backward.modes.autocast != subject.modes.autocast
    ):
        return (
            "the backward pass is compiled under the autocast of the forward one, unless "
            "torch._functorch.config.backward_pass_autocast = 'off'"
        )
    return ""
