"""Splits a text into its numbers, which are judged one group at a time, and its words."""

from __future__ import annotations

import re
from typing import NamedTuple, Sequence

_NUMBER = re.compile(r"(?<![\w.])-?(?:\d+(\.\d*)?(?:e([-+]?\d+))?|nan\b|inf\b)")
# These differ between two right runs: addresses, and the names of autograd's nodes.
_ACCIDENTS = re.compile(r"0x[0-9a-f]{6,}|,\s*(grad_fn=<\w+>|requires_grad=True)|<[\w.]+Backward\w*")
_SET = re.compile(r"\{([^{}:]*)\}")
# A tensor's padding depends on its values.
_PADDING = re.compile(r"\s*([][,(#])\s*")
_MOST_GROUPS = 64
# Further runs of eager show their rounding only to the last digit that is printed.
_UNITS_OF_DOUBT, _SHARE_OF_DOUBT = 16, 0.05


class Number(NamedTuple):
    value: float
    unit: float  # Of its last digit.


def _number(found: re.Match[str]) -> Number | str:
    """An integer stays a text."""
    if found[0].endswith(("nan", "inf")):
        return Number(float(found[0]), 0.0)
    if not (found[1] or found[2]):
        return found[0]
    return Number(float(found[0]), float(f"1e{int(found[2] or 0) - len((found[1] or '')[1:])}"))


def _sorted_set(found: re.Match[str]) -> str:
    return f"{{{', '.join(sorted(found[1].split(', ')))}}}"


def split_text(text: str) -> tuple[str, list[list[Number | str]]]:
    """The text with # for each number, and those in groups of one kind with no word between."""
    text, end = _SET.sub(_sorted_set, _ACCIDENTS.sub("", text)), 0
    groups: list[list[Number | str]] = []
    for found in _NUMBER.finditer(text):
        number = _number(found)
        is_apart = not groups or any(map(str.isalpha, text[end : found.start()]))
        if is_apart or type(number) is not type(groups[-1][0]):
            groups.append([])
        groups[-1].append(number)
        end = found.end()
    if len(groups) > _MOST_GROUPS:
        numbers = [it for group in groups for it in group]
        kinds = ([it for it in numbers if type(it) is kind] for kind in (Number, str))
        groups = [*filter(None, kinds)]
    return " ".join(_PADDING.sub(r"\1", _NUMBER.sub("#", text)).split()), groups


def without_flickers(actual: Sequence[Number], expected: Sequence[Number]) -> tuple[Number, ...]:
    """The least rounding can change the last digit by one."""
    pairs = zip(actual, expected)
    return tuple(b if abs(a.value - b.value) < 1.5 * max(a.unit, b.unit) else a for a, b in pairs)


def has_too_few_digits(actual: Sequence[Number], expected: Sequence[Number]) -> bool:
    return all(
        repr(a.value) == repr(b.value)
        or abs(a.value - b.value) <= min(_UNITS_OF_DOUBT * b.unit, _SHARE_OF_DOUBT * abs(b.value))
        for a, b in zip(actual, expected)
    )
