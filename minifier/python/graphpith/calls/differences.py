"""The first difference between two observations of a call that rounding does not explain."""

from __future__ import annotations

import dataclasses
import filecmp
import os
import struct
from typing import Any, Callable, Collection, Iterable

import torch

from ..twin import tensors
from ..twin.observation import RESULT, Leaf, Observation, save_values
from ..twin.output import is_output
from ..twin.printed import has_too_few_digits, without_flickers
from ..twin.thread import Unrepeatable
from ..twin.trial import Plan, Subject
from .finding import Finding, uncompared
from .options import Options
from .rule import judge_values

_COSTLY_BYTES = 256 << 20
_SAMPLED_INPUTS, _SAMPLE_LENGTH = 16, 4096
_STATE_OF = "the state of "


def _fits_float32(number: Any) -> bool:
    return not abs(number) < 3e38 or struct.unpack("f", struct.pack("f", number))[0] == number


def _numbers_of(leaf: Leaf) -> Any:
    return [it.value for it in leaf.printed] if leaf.printed else leaf.number


def _is_from_float32(leaf: Leaf) -> bool:
    """A Python float that float32 holds, or printed ones with no more digits than it has."""
    if not leaf.printed:
        return type(leaf.number) is float and _fits_float32(leaf.number)
    return all(
        not unit or abs(value) < min(1e9 * unit, 3e38) or _fits_float32(value)
        for value, unit in leaf.printed
    )


def _results_first(names: Iterable[str]) -> list[str]:
    return sorted(names, key=lambda name: (not name.startswith(RESULT), is_output(name)))


def _of_texts(name: str, actual: Leaf | None, expected: Leaf | None) -> Finding:
    if name.startswith(_STATE_OF) and actual and expected:
        summary = f"{name} is not what eager leaves"
    else:
        wanted = f"should be {expected.text}" if expected else "eager has none"
        summary = f"{name} is {actual.text if actual else 'missing'}, but {wanted}"
    return Finding(
        "fail", summary, name, "wrong outputs" if name.startswith(RESULT) else "wrong state"
    )


def _sharers(seen: Observation) -> dict[str, frozenset[str]]:
    groups: dict[int, set[str]] = {}
    for name, leaf in seen.leaves.items():
        if leaf.storage:
            groups.setdefault(leaf.storage, set()).add(name)
    return {name: group for group in map(frozenset, groups.values()) for name in group}


class Differences:
    def __init__(
        self, subject: Subject, options: Options, run: Callable[[Plan], Observation]
    ) -> None:
        self._subject = subject
        self._options = options
        self._run = run
        self._evidence: dict[Plan, tuple[frozenset[str], Observation | str]] = {}
        self._is_coarse = bool(subject.modes.autocast) or _multiplies_coarsely()
        self._generators: list[Any] = []  # As the reference leaves them.
        self.compares_aliasing = True

    def find(
        self,
        actual: Observation,
        expected: Observation,
        plan: Plan | None,
        left_out: Collection[str] = (),
    ) -> Finding | None:
        """`plan` is that of `expected`. Without it, only plain rounding is allowed for."""
        if plan:
            self._generators = expected.generators
        names = _results_first(
            it for it in {**expected.leaves, **actual.leaves} if it not in left_out
        )
        pairs = {name: (actual.leaves.get(name), expected.leaves.get(name)) for name in names}
        alike = {name: (a, b) for name, (a, b) in pairs.items() if a and b and a.text == b.text}
        unlike = next((_of_texts(name, *pairs[name]) for name in names if name not in alike), None)
        if unlike and unlike.what.startswith(RESULT):
            return unlike
        for name, (a, b) in alike.items():
            if a.printed:
                alike[name] = a._replace(printed=without_flickers(a.printed, b.printed)), b
        unequal = {name: pair for name, pair in alike.items() if not self._are_equal(*pair)}
        groups = _sharers(actual), _sharers(expected)
        aliases = [name for name in alike if groups[0].get(name) != groups[1].get(name)]
        aliases = aliases[::-1] if self.compares_aliasing else []
        found = (
            self._judge(unequal, {name: alike[name] for name in aliases}, plan)
            if unequal or aliases
            else None
        )
        if found and found.failed and unlike:
            found.summary += f". Also, {unlike.summary}"
        return found if found and (found.failed or not unlike) else unlike

    def varies_with_rounding(self, name: str, expected: Observation, plan: Plan) -> bool:
        runs = (self._further_run(plan, frozenset(), nudge=round_) for round_ in range(4))
        texts = (
            getattr(seen.leaves.get(name), "text", None)
            for seen in runs
            if not isinstance(seen, str)
        )
        return any(text != getattr(expected.leaves.get(name), "text", None) for text in texts)

    def depends_on_data(self, name: str, expected: Observation, plan: Plan) -> bool:
        seen = self._attempt(dataclasses.replace(plan, has_other_data=True, only=frozenset()))
        leaf = None if isinstance(seen, str) else seen.leaves.get(name)
        return not leaf or leaf.printed != expected.leaves[name].printed

    def is_finite(self, leaf: Leaf) -> bool:
        if not leaf.tensor or "float" not in leaf.tensor["dtype"] or 0 in leaf.tensor["sizes"]:
            return True
        with open(os.path.join(self._subject.folder, leaf.tensor["file"]), "rb") as file:
            values = torch.frombuffer(
                bytearray(file.read()), dtype=getattr(torch, leaf.tensor["dtype"])
            )
        return bool(values.isfinite().all())

    def _are_equal(self, a: Leaf, b: Leaf) -> bool:
        if a.number is not None or a.printed:
            return repr(_numbers_of(a)) == repr(_numbers_of(b))
        if a.kept == b.kept and (a.kept or not a.tensor):
            return True
        files = [os.path.join(self._subject.folder, self._tensor(it)["file"]) for it in (a, b)]
        return filecmp.cmp(files[0], files[1], shallow=False)

    def _tensor(self, leaf: Leaf) -> Any:
        if not leaf.kept:
            return leaf.tensor
        with tensors.unnoticed():
            memory = self._subject.snapshot.memories[leaf.kept[0]]
            return save_values(memory.as_it_was(*leaf.kept[1:]), self._subject.folder)

    def _value(self, leaf: Leaf, is_float32: bool) -> Any:
        if leaf.number is None and not leaf.printed:
            return self._tensor(leaf)
        dtypes = {
            bool: torch.bool,
            int: torch.int64,
            float: torch.float64,
            complex: torch.complex128,
        }
        dtype = torch.float32 if is_float32 else dtypes.get(type(leaf.number), torch.float64)
        with tensors.unnoticed():
            return save_values(
                torch.tensor(_numbers_of(leaf), dtype=dtype, device="cpu"), self._subject.folder
            )

    def _judge(
        self,
        unequal: dict[str, tuple[Leaf, Leaf]],
        aliases: dict[str, tuple[Leaf, Leaf]],
        plan: Plan | None,
    ) -> Finding | None:
        narrow = {name for name, pair in unequal.items() if all(map(_is_from_float32, pair))}
        question: dict[str, Any] = {
            "folder": self._subject.folder,
            "has_evidence": plan is not None,
            "is_costly": self._subject.snapshot.bytes() > _COSTLY_BYTES,
            "values": [
                [name, *(self._value(it, name in narrow) for it in pair)]
                for name, pair in unequal.items()
            ],
            "places": [[name, *(it.place for it in pair)] for name, pair in aliases.items()],
        }
        self._is_coarse |= any(
            "16" in value["dtype"] and "float" in value["dtype"]
            for _, value, _ in question["values"]
        )
        lacks: list[str] = []

        def evidence(request: dict[str, Any]) -> Any:
            if request["wants"] == "inputs" or plan is None:
                return self._sample_of_inputs()
            is_wide = request["wants"] == "float64"
            seen = self._further_run(
                plan, frozenset(unequal), None if is_wide else request["round"]
            )
            if isinstance(seen, str):
                lacks.append(
                    f"it cannot be run {'in float64' if is_wide else 'on nudged values'}: {seen}"
                )
                return None
            self._is_coarse |= seen.is_coarse
            leaves = {name: seen.leaves[name] for name in unequal if name in seen.leaves}
            return [
                [name, self._value(leaf, name in narrow and not is_wide)]
                for name, leaf in leaves.items()
                if leaf.text == unequal[name][1].text
            ]

        was_coarse = self._is_coarse
        verdict = judge_values(self._options, {**question, "is_coarse": was_coarse}, evidence)
        if verdict["status"] == "fail" and self._is_coarse and not was_coarse:
            verdict = judge_values(self._options, {**question, "is_coarse": True}, evidence)
        if verdict["status"] == "pass":
            return None
        printed = [it.printed for it in unequal.get(verdict["name"], ()) if it.printed]
        if printed and has_too_few_digits(*printed):
            return uncompared(f"{verdict['summary']}, but too few digits are printed to judge it")
        if verdict["grade"] == "doubtful" and lacks:
            return uncompared(f"{verdict['summary']}, and {lacks[0]}")
        return Finding(
            "fail", verdict["summary"], verdict["name"], verdict["type"], verdict["grade"]
        )

    def _further_run(
        self, plan: Plan, names: frozenset[str], nudge: int | None
    ) -> Observation | str:
        """Or why there is none."""
        plan = dataclasses.replace(plan, in_float64=nudge is None, nudge=nudge, only=names)
        if plan not in self._evidence or not names <= self._evidence[plan][0]:
            seen = self._attempt(plan)
            # A mode cannot look into some higher-order ops.
            if isinstance(seen, str) and nudge is not None:
                seen = self._attempt(dataclasses.replace(plan, nudges_ops=False))
            self._evidence[plan] = names, seen
        return self._evidence[plan][1]

    def _attempt(self, plan: Plan) -> Observation | str:
        try:
            seen = self._run(plan)
        except Unrepeatable as error:
            return str(error)
        if seen.raised:
            return seen.raised.headline
        # Such a run would excuse any difference.
        return seen if seen.generators == self._generators else "it then draws other numbers"

    def _sample_of_inputs(self) -> list[Any]:
        memories = [
            it for it in self._subject.snapshot.memories.values() if it.dtype.is_floating_point
        ]
        samples = []
        with tensors.unnoticed():
            for memory in memories[:_SAMPLED_INPUTS]:
                values = tensors.view_of(memory.saved.untyped_storage(), memory.dtype)
                spread = values[:: len(values) // _SAMPLE_LENGTH + 1]
                samples.append([memory.name, save_values(spread, self._subject.folder)])
        return samples


def _multiplies_coarsely() -> bool:
    try:
        is_lowered = torch.get_float32_matmul_precision() != "highest"
        return bool(is_lowered or (torch.cuda.is_initialized() and torch.backends.cudnn.allow_tf32))
    except RuntimeError:  # The precision has been set in the newer way.
        return True
