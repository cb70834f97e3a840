"""Lets the source search take a program that has called `graphpith.shrink`.

Each candidate gets a small `graphpith` of its own. Its `check` and `shrink` give what they gave
before, until the call that is being shrunk. That makes the compiled calls, and ends the program.
"""

from __future__ import annotations

import dataclasses
import os
import textwrap
from typing import Any, Mapping, Sequence

from ..results import Call, CheckResult, ShrinkResult

_STAND_IN = """\
import sys
import torch
from types import SimpleNamespace as Result

PithError = RuntimeError
results = [{results}]

def Call(args=(), kwargs={{}}):
    return Result(args=args, kwargs=kwargs)

def check(*args, **kwargs):
    if not (result := results.pop(0)):
        raise PithError
    return result

def shrink(function, args=(), backend=None, kwargs={{}}, calls=None, **others):
    if results:
        return check()
    compiled = torch.compile(function, {how})
{calls}
    sys.exit()
"""
_BACKWARD = """
heads = [it for it in torch.utils._pytree.tree_leaves(result) if getattr(it, 'grad_fn', None)]
if heads:
    sum((it * torch.rand_like(it)).sum() for it in heads).backward()"""

# With the test that each was given in, since a search runs only one test again.
_results: list[tuple[str, str]] = []


def _test() -> str:
    return os.environ.get("PYTEST_CURRENT_TEST", "").rpartition(" ")[0]


def _text_of(value: Any) -> str:
    if not dataclasses.is_dataclass(value):
        return repr(os.fspath(value) if isinstance(value, os.PathLike) else value)
    more = {"passed", "failed"} if isinstance(value, CheckResult) else set()
    fields = [f"{it}={_text_of(getattr(value, it))}" for it in sorted({*vars(value), *more})]
    texts = ["standalone=''", "report=''"] * isinstance(value, ShrinkResult)
    return f"Result({', '.join(fields + texts)})"


def note_result(result: CheckResult | ShrinkResult | None) -> None:
    """None stands for an error."""
    _results.append((_test(), _text_of(result)))


def _words(name: str, given: Any) -> str:
    if isinstance(given, Call):
        return f"*{name}.args, **{name}.kwargs"
    return "*" * isinstance(given, (tuple, list)) + name


def stand_in_text(args: Any, calls: Sequence[Any] | None, how: Mapping[str, Any]) -> str:
    """`args` and `calls` are as `shrink` got them, and `how` is for `torch.compile`."""
    words = [_words(f"calls[{at}]", it) for at, it in enumerate(calls or ())]
    words = words or [_words("args", args) + ", **(kwargs or {})" * (not isinstance(args, Call))]
    lines = "\n".join(f"result = compiled({it}){_BACKWARD}" for it in words)
    return _STAND_IN.format(
        results=", ".join(text for test, text in _results if test == _test()),
        how=", ".join(f"{name}={value!r}" for name, value in how.items()),
        calls=textwrap.indent(lines, "    "),
    )
