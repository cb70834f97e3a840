"""Splits a text into floats, which are judged as numbers, and the rest, which has to be equal."""

from __future__ import annotations

import re
from typing import NamedTuple, Sequence

_FLOAT = re.compile(r"(?<![\w.])-?(?:(\d+)\.(\d*)|(\d+)(?=e[-+]\d)|nan\b|inf\b)(?:e([-+]?\d+))?")
# These differ between two right runs. A tensor's padding depends on its values.
_ACCIDENTS = re.compile(r"0x[0-9a-f]{6,}|,\s*(grad_fn=<\w+>|requires_grad=True)")
_PADDING = re.compile(r"\s*([][,(#])\s*")
_MOST_GROUPS = 64
# Further runs of eager show their rounding only to the last digit that is printed.
_UNITS_OF_DOUBT, _SHARE_OF_DOUBT = 16, 0.05


class Number(NamedTuple):
    value: float
    unit: float  # Of its last digit.


def _number(found: re.Match[str]) -> Number:
    if found[1] is None and found[3] is None:
        return Number(float(found[0].partition("e")[0]), 0.0)
    return Number(float(found[0]), float(f"1e{int(found[4] or 0) - len(found[2] or '')}"))


def split_text(text: str) -> tuple[str, list[list[Number]]]:
    """The text with # for each float, and the floats. Those with no word between are one group."""
    text, end = _ACCIDENTS.sub("", text), 0
    groups: list[list[Number]] = []
    for found in _FLOAT.finditer(text):
        if not groups or any(map(str.isalpha, text[end : found.start()])):
            groups.append([])
        groups[-1].append(_number(found))
        end = found.end()
    if len(groups) > _MOST_GROUPS:
        groups = [[number for group in groups for number in group]]
    return " ".join(_PADDING.sub(r"\1", _FLOAT.sub("#", text)).split()), groups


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
