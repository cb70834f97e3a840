"""The two ways to run a call again from the state that it started in.

A fork that is made before the call keeps all of that state, even what no walk can reach, and
forks once more for each run. CUDA and collectives do not survive a fork. There the reachable state
is put back within the process, and afterwards the state that the real call left.
"""

from __future__ import annotations

import contextlib
import dataclasses
import functools
from typing import Any, Callable, Iterator, NoReturn, TypeVar, cast

import torch

from .. import landlock
from .ambient import Modes, ambient_roots
from .forks import Fork, can_fork, has_gnu_openmp, in_fork, on_new_thread, release_free_memory
from .neighbours import reach_of_other_threads
from .observation import Observation
from .ranks import Ranks
from .silence import no_warnings
from .snapshot import Snapshot
from .stand_ins import cut_tensors
from .thread import Unrepeatable
from .trial import Backward, Plan, Subject, Trial

T = TypeVar("T")


def forks(choice: str) -> bool:
    return choice == "fork" or (choice == "auto" and can_fork())


def aside(function: Callable[[dict[str, Any]], T], roots: dict[str, Any], choice: str) -> T:
    """Runs a function on the roots, and leaves all that they lead to as it was."""
    snapshot, modes, is_forked = Snapshot({**roots, **ambient_roots()}), Modes.now(), forks(choice)

    def run() -> T:
        if is_forked:
            snapshot.leave_shared_memory()
        snapshot.restore()
        with modes.entered(), no_warnings():
            return function(snapshot.restore_objects(cut_tensors(snapshot, cuts_leaves=True)[0]))

    if is_forked:
        result: T = in_fork(functools.partial(_with_workers, run), None)
        return result
    try:
        return run()
    finally:
        snapshot.restore()


def _with_workers(function: Callable[[], Any]) -> Any:
    return on_new_thread(function) if has_gnu_openmp() else function()


class ForkedTwin:
    def __init__(self, subject: Subject, seconds: float | None) -> None:
        self._subject = subject
        self._seconds = seconds
        self._keeper = Fork()
        self.is_keeper = self._keeper.is_child

    def keep(self) -> NoReturn:
        if has_gnu_openmp():
            torch.set_num_threads(1)
        release_free_memory()
        # This stops native code too.
        if landlock.version() > 0:
            landlock.write_only_in([self._subject.folder])
        self._keeper.answer(
            lambda plan: in_fork(Trial(self._subject, plan, True).run, self._seconds)
        )

    def run(self, plan: Plan) -> Observation:
        if not plan.graphs:
            return cast(Observation, self._keeper.ask(plan, None))
        # Only a fork of the present has the code that Dynamo has made. That code has guards on the
        # number of threads.
        run = Trial(self._subject, plan, True).run
        return cast(Observation, in_fork(functools.partial(_with_workers, run), self._seconds))

    @contextlib.contextmanager
    def runs(self, ranks: Ranks | None, backward: Backward | None) -> Iterator[None]:
        yield

    def end(self) -> None:
        self._keeper.end()


class TwinInProcess:
    is_keeper = False

    def __init__(self, subject: Subject) -> None:
        self._subject = subject
        self._ranks: Ranks | None = None
        self._backward: Backward | None = None

    def run(self, plan: Plan) -> Observation:
        while self._ranks and (chosen := self._ranks.agree(plan)) != plan:
            self._run_for_others(chosen)
        return Trial(self._subject, plan, False).run()

    def _run_for_others(self, plan: Plan) -> None:
        own = dataclasses.replace(plan, backward=self._backward, only=frozenset())
        Trial(self._subject, own, False).run()

    @contextlib.contextmanager
    def runs(self, ranks: Ranks | None, backward: Backward | None) -> Iterator[None]:
        """All runs have to be made inside this."""
        self._ranks, self._backward = ranks, backward
        start = self._subject.snapshot
        present = Snapshot(start.roots, earlier=start)
        shared = reach_of_other_threads()
        start.spare(shared)
        present.spare(shared)
        try:
            yield
            with contextlib.suppress(Unrepeatable):
                while ranks and (chosen := ranks.agree(None)):
                    self._run_for_others(chosen)
        finally:
            present.restore()

    def end(self) -> None:
        pass
