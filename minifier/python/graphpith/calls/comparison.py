"""Compares one pass of a call, forward or backward, with its twin in eager.

The real call is what is compared wherever its random numbers can be repeated: eager's own, or
Inductor's on a CPU. Otherwise this takes the steps of minifier/judge/comparison.cpp:

1. All that no draw reaches is compared as it is.
2. The compiled function runs once more, beside eager, and both draw through the same kernels.
3. A compiler may swap two draws, so a difference counts only if it stays when all have one seed.

A difference is the compiler's only if eager agrees with itself, and if the program has not asked
for it by a branch on `is_compiling()`.
"""

from __future__ import annotations

from dataclasses import replace
from typing import Callable

from ..twin.ambient import NUMPY_GENERATOR, TORCH_GENERATOR
from ..twin.observation import RESULT, Observation
from ..twin.output import is_output
from ..twin.thread import Unrepeatable
from ..twin.trial import GRADIENT, Backward, Plan, Subject
from .differences import Differences
from .finding import Finding, uncompared
from .graphs import SHARING_DRAWS, Graph
from .options import Options

_MOST_UNSTEADY = 16


def _generators_in(seen: Observation) -> set[str]:
    return {name for name in seen.leaves if TORCH_GENERATOR in name}


def of_errors(actual: Observation, expected: Observation) -> Finding:
    got, wanted = actual.raised, expected.raised
    if got and wanted and wanted.kinds[0] in got.kinds:
        return Finding(
            "invalid", f"it fails without the compiler too: {wanted.headline}", eager_raises=True
        )
    if got and wanted:
        summary = (
            f"it fails without the compiler too, but not with {got.kinds[0]}: {wanted.headline}"
        )
        return Finding("unsupported", summary, eager_raises=True)
    if wanted:
        return Finding(
            "fail", f"it returns, but eager raises {wanted.headline}", RESULT, "lost exception"
        )
    assert got
    return Finding("fail", got.headline, traceback=got.text)


class Comparison:
    def __init__(
        self, subject: Subject, options: Options, run: Callable[[Plan], Observation]
    ) -> None:
        self.run = run
        self.differences = Differences(subject, options, run)
        self.notes: list[str] = []
        # Of the last two runs that were compared.
        self.plan = Plan()
        self.expected = Observation()
        self.left_out: set[str] = set()
        self._shown_times: set[str] = set()
        self.is_real = True  # Else the compiled side was an extra run.
        self.only_eager_draws_from_numpy = False

    def find(self, actual: Observation) -> Finding | None:
        if actual.raised or self.expected.raised:
            return of_errors(actual, self.expected)
        return self.differences.find(
            actual, self.expected, self.plan, self.left_out | self._shown_times
        )

    def _expect(self, plan: Plan) -> None:
        self.plan, self.expected = plan, self.run(plan)

    def forward(
        self, actual: Observation, start: list[bytes], graphs: list[Graph], own_draws: bool
    ) -> Finding | None:
        """`own_draws` says that the compiled side has a generator of its own."""
        drew = actual.generators != start and not actual.raised
        self._expect(Plan(draws="inductor" if drew and own_draws else "own"))
        if self.plan.draws == "inductor" and self.expected.generators != actual.generators:
            self._expect(Plan())
        if own_draws and self.expected.generators != start:
            self.left_out = _generators_in(actual)
        states = [
            it.leaves.get(f"the state of {NUMPY_GENERATOR}") for it in (actual, self.expected)
        ]
        self.only_eager_draws_from_numpy = drew and states[0] != states[1]
        found = self.find(actual)
        if found and is_output(found.what):
            self._leave_out_shown_times()
            found = self.find(actual)
        if not found:
            for graph in graphs:
                graph.known_draws = self.plan.draws
            return None
        is_known = bool(graphs) and all(graph.known_draws == self.plan.draws for graph in graphs)
        if (
            actual.raised
            or self.expected.raised
            or (is_known and self.expected.generators == actual.generators)
        ):
            return self._confirmed(found, actual)
        return self._allowing_for_draws(found, actual, drew or self.expected.generators != start)

    def backward(
        self, forward: Comparison, actual: Observation, backward: Backward
    ) -> Finding | None:
        self._expect(replace(forward.plan, backward=backward))
        if not forward.is_real and not actual.raised:
            return self._on_shared_draws([])
        found = self.find(actual)
        if found and not actual.raised and self.expected.generators != forward.expected.generators:
            return self._on_shared_draws([])
        return found and self._confirmed(found, actual)

    def _allowing_for_draws(
        self, found: Finding, actual: Observation, seems_to_draw: bool
    ) -> Finding | None:
        try:
            followed = self.run(Plan(draws="in turn", follows_draws=True, only=frozenset()))
        except Unrepeatable:
            followed = Observation()
        # A call that puts the generator back does not seem to draw.
        if not (followed.draws or followed.unshared_ops or (seems_to_draw and not followed.leaves)):
            return self._confirmed(found, actual)
        sure = {name for name, leaf in followed.leaves.items() if not leaf.is_drawn}
        self.left_out = {*actual.leaves, *self.expected.leaves} - sure | _generators_in(actual)
        if (undrawn := self.find(actual)) and (confirmed := self._confirmed(undrawn, actual)):
            return confirmed
        finite = [
            name for name, leaf in self.expected.leaves.items() if self.differences.is_finite(leaf)
        ]
        self.left_out = _generators_in(actual)
        shared = self._on_shared_draws(followed.unshared_ops)
        for name in finite if not shared else []:
            if name in actual.leaves and not self.differences.is_finite(actual.leaves[name]):
                return uncompared(
                    f"on its own random numbers {name} is not finite, and on eager's it is"
                )
        return shared

    def _shared_pair(self, draws: str) -> tuple[Observation, Finding | None]:
        self._expect(replace(self.plan, draws=draws))
        actual = self.run(replace(self.plan, graphs=SHARING_DRAWS))
        if raised := actual.raised or self.expected.raised:
            raise Unrepeatable(f"with shared random numbers, it raises {raised.headline}")
        found = self.find(actual)
        return actual, found and self._confirmed(found, actual)

    def _on_shared_draws(self, unshared_ops: list[str]) -> Finding | None:
        self.is_real = False
        actual, in_turn = self._shared_pair("in turn")
        if not in_turn or not in_turn.failed:
            return in_turn
        if any(actual.draws.get(kind, 0) < count for kind, count in self.expected.draws.items()):
            return uncompared(
                f"the compiled side makes fewer random draws than eager, and {in_turn.summary}"
            )
        if unshared_ops:
            return uncompared(
                f"{in_turn.summary}; it may come from the draws of {', '.join(unshared_ops)}"
            )
        found = self._shared_pair("one seed")[1]
        if not found:
            return uncompared(
                f"they differ unless all draws of one size are equal: {in_turn.summary}"
            )
        return replace(found, summary=f"on the same random numbers, {found.summary}")

    def _confirmed(self, found: Finding | None, actual: Observation) -> Finding | None:
        if not found or not found.failed:
            return found
        plain = self.plan, self.expected
        self._expect(replace(self.plan, says_compiling=True))
        if not self._agree(self.expected, plain[1]) and not self._still_differs(actual):
            return self._asked_for(found)
        self.plan, self.expected = plain
        return self._unless_unsteady(actual, found)

    def _still_differs(self, actual: Observation) -> bool:
        found = self.find(actual)
        return found is not None and found.status != "invalid"

    def _agree(self, a: Observation, b: Observation) -> bool:
        if a.raised or b.raised:
            return bool(a.raised and b.raised)
        return not self.differences.find(a, b, None, self.left_out | self._shown_times)

    def _asked_for(self, found: Finding) -> Finding | None:
        why = "the program's own code takes another path if `is_compiling()`"
        if found.what.startswith((RESULT, GRADIENT)) or not found.what:
            return uncompared(f"{why}, and so {found.summary}")
        self.notes.append(f"{why}, and so {found.summary}")
        return None

    def _leave_out_shown_times(self) -> None:
        """A time or an id that is only shown has no right value."""
        again = self.run(replace(self.plan, hurries_clocks=True, only=frozenset()))
        for name, leaf in self.expected.leaves.items():
            is_single = (
                name.startswith("value ") and len(leaf.printed) <= 1 and "," not in leaf.text
            )
            if is_output(name) and is_single and again.leaves.get(name, leaf) != leaf:
                self._shown_times.add(name)
                self.notes.append(f"{name} differs from one run of eager to the next")

    def _doubt_of_output(self, found: Finding) -> str:
        """A program may print what a compiler is free to change: strides, or the memory in use."""
        if found.type == "wrong state":
            return "that need not be the compiler's fault"
        is_printed = self.expected.leaves[found.what].printed
        if is_printed and not self.differences.depends_on_data(
            found.what, self.expected, self.plan
        ):
            return "it does not come from the call's floats"
        return ""

    def _unless_unsteady(self, actual: Observation, found: Finding | None = None) -> Finding | None:
        """Leaves out what eager itself does not repeat."""
        found = found or self.find(actual)
        if not found or not found.failed or found.traceback:
            return found
        again = self.run(replace(self.plan, hurries_clocks=True))
        unsteady: list[str] = []
        if again.raised or self.expected.raised:
            return (
                found
                if self._agree(again, self.expected)
                else uncompared("eager raises only at times")
            )
        while found and found.failed and len(unsteady) < _MOST_UNSTEADY:
            others = {*again.leaves, *self.expected.leaves} - {found.what}
            if self.differences.find(again, self.expected, None, others):
                unsteady.append(f"{found.what} differs from one run of eager to the next")
            elif is_output(found.what) and (doubt := self._doubt_of_output(found)):
                return uncompared(f"{found.summary}; {doubt}")
            elif found.type in (
                "wrong outputs",
                "wrong state",
            ) and self.differences.varies_with_rounding(found.what, self.expected, self.plan):
                return uncompared(f"{found.summary}; rounding alone can change that")
            else:
                return found
            self.left_out = self.left_out | {found.what}
            found = self.find(actual)
        return uncompared(unsteady[0]) if unsteady else found
