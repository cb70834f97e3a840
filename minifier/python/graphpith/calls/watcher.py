"""Stands around each outermost compiled call and each backward pass, and checks those that are due.

A check needs the state from before the call. It begins there if the sample wants the call, and
otherwise when Dynamo starts to compile the call's first frame, since nothing has run by then.
"""

from __future__ import annotations

import atexit
import collections
import contextlib
import dataclasses
import functools
import os
import sys
import threading
import time
import traceback
import types
from typing import TYPE_CHECKING, Any, Callable, Iterator

import torch

from ..capture.entry import describe_entry
from ..capture.journal import Journal
from ..capture.raising import ends_a_recomputation
from ..twin.ambient import has_saved_tensor_hooks
from ..twin.ranks import Ranks, collectives_so_far, has_ranks
from ..twin.silence import no_warnings
from ..twin.thread import Unrepeatable, current
from .backward import Passage, Tap
from .finding import Finding, uncompared
from .function import Call, Function, is_machinery
from .options import Options
from .sampling import Budget, Sample

if TYPE_CHECKING:
    from .check import Check

# Each holds a copy of its state until its backward pass comes.
_MOST_WAITING, _MOST_WAITING_OF_ALL_CALLS = 8, 256


class _BecomeKeeper(BaseException):
    """Takes a fork that was made inside Dynamo out to the start of the call."""


def _is_traced() -> bool:
    """Then the call computes nothing, or is a checkpoint's and will be cut short."""
    is_recomputing = torch._C._current_graph_task_id() != -1 and has_saved_tensor_hooks()
    is_capturing = torch.cuda.is_initialized() and torch.cuda.is_current_stream_capturing()
    in_tracer = torch._C._is_tracing() or torch._guards.TracingContext.try_get() is not None
    return bool(is_recomputing or is_capturing or in_tracer or torch._C._len_torch_dispatch_stack())


@contextlib.contextmanager
def _unprofiled() -> Iterator[None]:
    is_profiled = torch.autograd._profiler_enabled()
    if is_profiled:
        torch.autograd._enable_record_function(False)
    try:
        yield
    finally:
        if is_profiled:
            torch.autograd._enable_record_function(True)


class Watcher:
    def __init__(self, options: Options, log: Journal, scratch: str) -> None:
        self.options = options
        self.log = log
        self._scratch = scratch
        self._first_frames: set[types.CodeType] = set()
        self._forget()
        os.register_at_fork(after_in_child=self._forget)
        atexit.register(self.finish)

    def _forget(self) -> None:
        self._samples: dict[str, Sample] = collections.defaultdict(
            functools.partial(Sample, Budget())
        )
        self._epoch = f"{os.getpid()} {time.monotonic_ns()}"
        self._waiting: list[Check] = []
        self._lock = threading.RLock()

    def tally_all(self) -> None:
        for source in self._samples:
            self._tally(source)

    def finish(self) -> None:
        """Counting then starts again."""
        self.tally_all()
        for check in self._waiting:
            check.end()
        self._forget()

    def call(self, function: Function, args: Any, kwargs: dict[str, Any]) -> Any:
        sample = self._samples[function.source]
        sample.calls += 1
        sample.is_counted = not function.is_only_run
        function.calls += 1
        call = current.call = Call(function, sample.calls, args, kwargs)
        current.is_inside = True
        collectives = None
        try:
            if self._is_due(call, sample):
                collectives = collectives_so_far()
                self._begin(call)
            result = function.compiled(*args, **kwargs)
        except _BecomeKeeper:
            call.check.twin.keep()  # type: ignore[union-attr]
        except BaseException as error:
            if isinstance(error, Exception) and not ends_a_recomputation(error):
                self._after_call(call, None, error, collectives)
            elif call.check:
                call.check.end()
            raise
        else:
            if call.check or collectives is not None:
                self._after_call(call, result, None, collectives)
            return result
        finally:
            current.call, current.output, current.is_inside = None, None, False
            call.args, call.kwargs = (), {}

    def _is_due(self, call: Call, sample: Sample) -> bool:
        if not self.options.compares or call.function.is_only_run:
            return False
        if self._waiting:
            self._drop_waiting()
        if sample.is_over and not has_ranks():
            return False
        wants = self.options.all_calls or sample.wants(call.function.calls == 1, has_ranks())
        return wants and not _is_traced()

    def before_compiling(self, code: types.CodeType) -> None:
        call = current.call
        sample = self._samples[call.function.source]
        sample.note_compiling()
        was_first, call.compiles = not call.compiles, True
        if was_first:
            self._describe_entry(None)
        if not was_first or call.graphs or not self.options.compares or call.function.layer:
            return
        frames = (frame.f_code for frame, _ in traceback.walk_stack(sys._getframe()))
        inner = iter(frames.__next__, Watcher.call.__code__)
        if not all(is_machinery(it.co_filename) for it in inner):
            return
        if sample.calls == 1:
            self._first_frames.add(code)
        if code in self._first_frames and not (call.check or sample.is_over or has_ranks()):
            self._begin(call)

    def _begin(self, call: Call) -> None:
        with self._own_step(call):
            # A run that compares nothing is spared these imports.
            from .check import Check

            call.check = Check(call, self.options, self._scratch)
        if call.check and call.check.twin.is_keeper:
            current.call = None
            raise _BecomeKeeper
        if call.check:
            call.check.output.begin()

    def _after_call(
        self, call: Call, result: Any, error: Exception | None, collectives: Any
    ) -> None:
        sample = self._samples[call.function.source]
        ranks = Ranks.since(collectives) if collectives is not None else None
        # An error is tried in eager even if its call was not due, from the state that it left.
        if error and not call.check and not _is_traced() and not has_ranks():
            try:
                self._begin(call)
            except _BecomeKeeper:
                call.check.twin.keep()  # type: ignore[union-attr]
        current.call, current.output, check = None, None, call.check
        if not check:
            return ranks.refuse() if ranks else None
        if call.compiles:
            sample.hooks = check.hooks
        check.has_new_hooks = check.hooks != sample.hooks
        passes = False
        with self._own_step(call, ranks):
            found = check.after_forward(result, error, ranks)
            passes = found is None
            is_skipped = found and not error and check.has_lazy_weights
            self._report(call, None if is_skipped else found)
            if not found or not (is_skipped or found.status == "unsupported"):
                sample.checked += 1
                self._tally(call.function.source, call.graph_names())
        for note in check.notes:
            self.log.add("note", text=f"{call.function.source}: {note}")
        if check.mark and (passes or has_ranks()):
            self._waiting.append(check)
            check.is_right_so_far = passes
        else:
            check.end()

    def _drop_waiting(self) -> None:
        most = _MOST_WAITING_OF_ALL_CALLS if self.options.all_calls else _MOST_WAITING
        for position, check in enumerate([*self._waiting]):
            is_alive = check.mark and check.mark()
            # The first calls stay, since those are the ones that have compiled.
            if not is_alive or position >= most:
                if is_alive and self.options.all_calls:
                    self._report(
                        check.call, uncompared(f"over {most} calls wait for their backward pass")
                    )
                self._waiting.remove(check)
                check.end()

    def has_waiting(self) -> bool:
        return bool(self._waiting)

    def backward(self, run: Callable[..., Any], roots: Any, *rest: Any, **named: Any) -> Any:
        gradients, keeps_graph, _, inputs = rest[:4]
        checks = {mark: it for it in self._waiting if (mark := it.mark and it.mark())}
        passages = {mark: Passage(check.boundary) for mark, check in checks.items()}
        if getattr(
            sys.modules.get("torch._dynamo.compiled_autograd"), "compiled_autograd_enabled", False
        ):
            for check in checks.values():
                self._report(
                    check.call, uncompared("compiled autograd takes over its backward pass")
                )
            return run(roots, *rest, **named)
        collectives, tap, error = collectives_so_far(), Tap(passages), None
        for check in [*checks.values()][:1]:
            with self._own_step(check.call):
                tap.place(roots, gradients)
        try:
            return run(roots, *rest, **named)
        except Exception as raised:
            error = raised
            raise
        except BaseException:
            passages = {}
            raise
        finally:
            tap.remove()
            if error and "support double backward" in str(error) and not has_ranks():
                self._after_second_backward([*checks.values()], error)
            for mark, passage in passages.items():
                if (passage.tangents or passage.enters_unseen) and checks[mark] in self._waiting:
                    own_error = error if passage.unfinished else None
                    if own_error or not error:
                        self._after_backward(
                            checks[mark], passage, bool(inputs), own_error, collectives
                        )
                    if not keeps_graph:
                        self._waiting.remove(checks[mark])
                        checks[mark].end()

    def _after_second_backward(self, checks: list[Check], error: Exception) -> None:
        for check in reversed(checks):
            if check.last_backward and any(it.backend != "eager" for it in check.call.graphs):
                with self._own_step(check.call):
                    found = check.after_second_backward(check.last_backward, error)
                    self._report(check.call, found, is_backward=True)
                return

    def _after_backward(
        self,
        check: Check,
        passage: Passage,
        is_partial: bool,
        error: Exception | None,
        collectives: Any,
    ) -> None:
        ranks = Ranks.since(collectives)
        if not check.is_right_so_far:
            return ranks.refuse() if ranks else None
        with self._own_step(check.call, ranks):
            found = check.after_backward(passage, is_partial, error, ranks)
            self._report(check.call, found, is_backward=True)
            self.log.add("backward")

    @contextlib.contextmanager
    def _own_step(self, call: Call, ranks: Ranks | None = None) -> Iterator[None]:
        """Nothing that goes wrong in here may reach the program."""
        start, was_inside, current.is_inside = time.monotonic(), current.is_inside, True
        try:
            with self._lock, no_warnings(), _unprofiled():
                yield
        except (Unrepeatable, Exception) as error:
            is_own = not isinstance(error, Unrepeatable)
            found = uncompared(f"pith's own step failed: {error!r}" if is_own else str(error))
            self._report(
                call, dataclasses.replace(found, traceback=traceback.format_exc() * is_own)
            )
            if ranks:
                ranks.refuse()
        finally:
            current.is_inside = was_inside
            self._samples[call.function.source].note_time(call.number, time.monotonic() - start)

    def _report(self, call: Call, found: Finding | None, is_backward: bool = False) -> None:
        sample = self._samples[call.function.source]
        if not found or (sample.is_over and not found.traceback):
            return
        sample.is_over |= found.failed
        if found.failed:
            self._describe_entry(is_backward)
        self.log.add(
            "call",
            call=call.key,
            source=call.function.source,
            number=call.number,
            is_backward=is_backward,
            graphs=call.graph_names(),
            **dataclasses.asdict(found),
        )

    def _describe_entry(self, after_backward: bool | None) -> None:
        """With None, no failure is known, but a crash would leave no time for this."""
        if self.options.describes_entry:
            calls = sum(it.calls for it in self._samples.values() if it.is_counted)
            stop = None if after_backward is None else [calls, after_backward]
            # Without it, there is only nothing to shrink.
            with contextlib.suppress(Exception):
                self.log.add("entry", **describe_entry(), stop=stop)

    def report_beside(self, function: Function, summary: str) -> None:
        """For a wrong result that is no call's."""
        found = Finding("fail", summary, type="wrong state", stage=function.layer)
        self._report(Call(function, 1, (), {}), found)

    def _tally(self, source: str, graphs: list[str] | None = None) -> None:
        sample = self._samples[source]
        counts = {"calls": sample.calls, "checked": sample.checked}
        if sample.is_counted:
            self.log.add("tally", process=self._epoch, source=source, graphs=graphs or [], **counts)
