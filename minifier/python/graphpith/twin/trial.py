"""One extra run of a call. It expects the state to be put back after it, or thrown away."""

from __future__ import annotations

import contextlib
import dataclasses
import functools
import time
from dataclasses import dataclass
from typing import Any, Callable, Iterator

import torch

from ..worker.draws import DrawFollower, SharedDraws, count_by_kind, remove_kernels
from . import tensors
from .ambient import Modes, generator_states, has_saved_tensor_hooks
from .evidence import InFloat64, Nudged, change_state, nudge_state
from .inductor_draws import draw_as_inductor
from .observation import Observation, Observer, Raised
from .output import Output, Sender
from .silence import leaving_no_trace, no_warnings, replaced, silenced
from .snapshot import Snapshot
from .stand_ins import Tripwire, cut_tensors, fast_clocks, stand_ins_for
from .thread import Unrepeatable, current

GRADIENT = "the gradient of "
_STOPPED_BY_PITH = ("Permission denied", Tripwire.__name__)


@dataclass(frozen=True)
class Backward:
    tangents: str  # A file of gradients, by the name of the tensor that each arrives at.
    wanted: frozenset[str]  # The names of those whose gradients are compared.
    modes: Modes
    goes_twice: bool = False  # The gradients get a backward pass of their own.


@dataclass(frozen=True)
class Plan:
    # Empty for eager. Else the compiled function runs, and each of its graphs in this way.
    graphs: str = ""
    draws: str = "own"  # Or "inductor", "in turn" or "one seed".
    follows_draws: bool = False
    in_float64: bool = False
    nudge: int | None = None
    nudges_ops: bool = True
    has_other_data: bool = False
    says_compiling: bool = False
    hurries_clocks: bool = False  # Compiling takes time, which two runs of eager would not show.
    saves_graphs: bool = False  # Their files get the inputs of this call.
    backward: Backward | None = dataclasses.field(default=None, compare=False)
    only: frozenset[str] | None = dataclasses.field(default=None, compare=False)
    muted: frozenset[Sender] = dataclasses.field(default=frozenset(), compare=False)
    hidden_files: frozenset[str] = dataclasses.field(default=frozenset(), compare=False)


@dataclass
class Subject:
    """A call as it was about to start."""

    invoke: Callable[[dict[str, Any], bool], Any]  # With the roots, and whether in eager.
    snapshot: Snapshot
    modes: Modes
    channels: dict[int, str]  # The streams and queues whose output is compared, by id.
    folder: str = ""
    has_backward_inside: bool = False


@contextlib.contextmanager
def _saying_compiling() -> Iterator[None]:
    """To all but PyTorch, whose own code for compiling is under test."""

    def answer() -> bool:
        return not __import__("sys")._getframe(1).f_globals["__name__"].startswith("torch.")

    with contextlib.ExitStack() as stack:
        for owner in (torch.compiler, torch._dynamo):
            for name in ("is_compiling", "is_dynamo_compiling", "is_exporting"):
                function = getattr(owner, name, None)
                function = getattr(function, "__wrapped__", function)
                if function and not function.__closure__:
                    stack.enter_context(replaced(function, "__code__", answer.__code__))
        yield


def _bypass_reducer(wrapper: Any, *args: Any, **kwargs: Any) -> Any:
    """DDP's own forward pass would change what its reducer expects of the real backward one."""
    if wrapper.will_sync_module_buffers():
        wrapper._sync_buffers()
    if wrapper.device_ids:
        device = torch.device(wrapper.device_type, wrapper.device_ids[0])
        (args,), (kwargs,) = torch.distributed.utils._to_kwargs(args, kwargs, device, False)
    return wrapper.module(*args, **kwargs)


def _has_reentrant_node(heads: list[Any]) -> bool:
    nodes = [head.grad_fn for head in heads]
    seen = {*nodes}
    for node in nodes:
        for earlier, _ in node.next_functions if node else ():
            if earlier not in seen:
                seen.add(earlier)
                nodes.append(earlier)
    return any("CheckpointFunction" in type(node).__name__ for node in nodes)


def _gradients(heads: Any, wanted: dict[str, Any], tangents: dict[str, Any], twice: bool) -> Any:
    ends = [*wanted.values()]
    grad = functools.partial(torch.autograd.grad, allow_unused=True)
    found = grad(heads, ends, [*tangents.values()], create_graph=twice)
    if further := [it.sum() for it in found if twice and it is not None and it.requires_grad]:
        grad(further, ends)
    return found


class Trial:
    def __init__(self, subject: Subject, plan: Plan, is_forked: bool) -> None:
        self._subject = subject
        self._plan = plan
        self._is_forked = is_forked
        self._mode: Any = contextlib.nullcontext()
        self._shared: SharedDraws | None = None
        self._clocks = fast_clocks() if plan.hurries_clocks else {}

    def run(self) -> Observation:
        subject, plan = self._subject, self._plan
        # Casts that autocast has kept would lead a backward pass out of the call.
        modes = (
            subject.modes if plan.graphs else dataclasses.replace(subject.modes, caches_casts=False)
        )
        with contextlib.ExitStack() as stack:
            doing = {"trial": plan, "is_inside": True, "is_eager": not plan.graphs}
            for name, value in {**doing, "is_forked": self._is_forked}.items():
                stack.enter_context(replaced(current, name, value))
            stack.enter_context(no_warnings())
            stack.enter_context(modes.entered())
            roots, observer, leaves = self._prepare_state()
            self._prepare_run(stack, observer)
            output = Output({} if plan.backward else subject.channels, observer.of_sent)
            try:
                keeps_guards = bool(plan.graphs) and not self._shared
                silence = leaving_no_trace(subject.folder, keeps_guards, plan.hidden_files)
                with silence, output.recording(), self._mode:
                    result = subject.invoke(roots, not plan.graphs)
            except Exception as error:
                return self._observe_error(error)
            if not plan.backward:
                seen = observer.after_call(roots, result)
                seen.leaves.update(observer.of_output(output, plan.muted))
                return self._finish(seen)
            only, observer.only = observer.only, frozenset()
            observer.after_call(roots, result)
            observer.only = only
            return self._run_backward(plan.backward, observer, leaves)

    def _prepare_state(self) -> tuple[dict[str, Any], Observer, dict[str, Any]]:
        snapshot, plan = self._subject.snapshot, self._plan
        if self._is_forked:
            snapshot.leave_shared_memory()
        roots = snapshot.restore()
        cuts_leaves = plan.backward is not None and not plan.graphs
        is_pristine = self._is_forked and not plan.graphs
        stand_ins, leaves = cut_tensors(snapshot, cuts_leaves)
        stand_ins.update(stand_ins_for(snapshot, is_pristine, not plan.graphs))
        stand_ins.update({id(real): fast for real, fast in self._clocks.items()})
        roots = snapshot.restore_objects(stand_ins) if stand_ins else roots
        if plan.nudge is not None:
            with tensors.unnoticed():
                nudge_state(snapshot, plan.nudge)
        if plan.has_other_data:
            with tensors.unnoticed():
                change_state(snapshot)
        observer = Observer(snapshot, self._subject.folder, stand_ins)
        observer.only = plan.only
        return roots, observer, leaves

    def _prepare_run(self, stack: contextlib.ExitStack, observer: Observer) -> None:
        plan = self._plan
        if plan.draws == "inductor":
            stack.callback(remove_kernels, draw_as_inductor())
        elif plan.draws != "own":
            self._shared = SharedDraws(in_turn=plan.draws == "in turn")
            stack.callback(self._shared.end)
        if plan.follows_draws and self._shared:
            self._mode = DrawFollower(self._shared, generator_states)
            observer.is_drawn = self._mode.reaches
        elif plan.in_float64:
            self._mode = InFloat64()
            observer.values_of = self._mode.values_of
            stack.enter_context(self._mode.showing_wide())
        elif plan.nudge is not None and plan.nudges_ops:
            self._mode = Nudged(plan.nudge)
        for real, fast in self._clocks.items():
            stack.enter_context(replaced(time, real.__name__, fast))
        if plan.says_compiling:
            stack.enter_context(_saying_compiling())
        # The program's hooks, such as those of a checkpoint around the call, count what is saved.
        if has_saved_tensor_hooks():
            stack.enter_context(
                torch.autograd.graph.saved_tensors_hooks(torch.detach, lambda it: it)
            )
        if not plan.graphs and not self._subject.has_backward_inside:
            parallel = torch.nn.parallel.DistributedDataParallel
            stack.enter_context(replaced(parallel, "forward", _bypass_reducer))

    def _observe_error(self, error: Exception) -> Observation:
        if any(words in str(error) for words in _STOPPED_BY_PITH):
            raise Unrepeatable(f"it does what a twin may not: {error}")
        return Observation(raised=Raised.of(error))

    def _finish(self, seen: Observation) -> Observation:
        seen.is_coarse = getattr(self._mode, "is_coarse", False)
        seen.draws = count_by_kind(self._shared.made) if self._shared else {}
        seen.unshared_ops = sorted(getattr(self._mode, "unshared_ops", ()))
        return seen

    def _run_backward(
        self, backward: Backward, observer: Observer, leaves: dict[str, Any]
    ) -> Observation:
        with silenced(False):
            tangents = torch.load(backward.tangents, weights_only=False)
        if lost := [name for name in tangents if name not in observer.tensors]:
            raise Unrepeatable(f"{lost[0]} is not there when the call is run again")
        heads = [observer.tensors[name] for name in tangents]
        wanted = {name: leaf for name, leaf in leaves.items() if name in backward.wanted}
        modes = dataclasses.replace(backward.modes, caches_casts=False)
        try:
            with modes.entered(), leaving_no_trace(self._subject.folder, False, ()), self._mode:
                if self._plan.graphs or not _has_reentrant_node(heads):
                    found = _gradients(heads, wanted, tangents, backward.goes_twice)
                else:
                    for leaf in wanted.values():
                        leaf.grad = None
                    torch.autograd.backward(heads, [*tangents.values()])
                    found = [leaf.grad for leaf in wanted.values()]
        except Exception as error:
            return self._observe_error(error)
        gradients = {
            GRADIENT + name: torch.zeros_like(leaf) if gradient is None else gradient
            for (name, leaf), gradient in zip(wanted.items(), found)
        }
        return self._finish(observer.of_gradients(gradients))
