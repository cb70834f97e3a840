"""Runs a program with the compiler, until it fails."""

from __future__ import annotations

import contextlib
import copy
import importlib
import os
import re
import traceback
from typing import Any, Callable, NoReturn

import torch

from ...calls.entries import Entries
from ...calls.exports import Exports
from ...calls.options import Options
from ...capture.after_import import hook_modules
from ...capture.journal import Journal
from ...twin import tensors

PROBE = "__pith_probe__"
_NOT_THE_PROGRAMS = re.compile(r"grad_fn|OptimizedModule| at 0x")
# Loosest first, so that the script passes where only rounding is left.
_TOLERANCES = (1e-2, 1e-3, 1e-4)


def forget_other_runs(folder: str) -> None:
    """A graph that another candidate has compiled must not answer for this one."""
    caches = {
        "torch._functorch._aot_autograd.autograd_cache": "AOTAutogradCache",
        "torch._inductor.codecache": "FxGraphCache",
    }
    for module, name in caches.items():
        with contextlib.suppress(ImportError, AttributeError):
            cache = getattr(importlib.import_module(module), name)
            cache._get_tmp_dir = staticmethod(lambda name=name: os.path.join(folder, name))


def run_plainly(text: str, path: str, namespace: dict[str, Any]) -> dict[str, Any]:
    try:
        exec(compile(text, path, "exec", dont_inherit=True), namespace)
    except SystemExit as error:
        return {"exit": repr(error.code)} if error.code else {}
    except Exception as error:
        frames = traceback.extract_tb(error.__traceback__)
        lines = [frame.lineno for frame in frames if frame.filename == path]
        is_own = isinstance(error, AssertionError) and (
            frames[-1].filename == path or f"torch{os.sep}testing" in frames[-1].filename
        )
        return {"traceback": traceback.format_exc(), "lines": lines, "is_assertion": is_own}
    return {}


class _UntilFailure(Journal):
    def __init__(self, folder: str, end: Callable[[dict[str, Any]], NoReturn]) -> None:
        super().__init__(folder)
        self._end = end
        self.has_uncompared = False

    def add(self, event: str, **fields: Any) -> None:
        if event == "call" and fields["status"] == "fail":
            self._end({"finding": fields})
        self.has_uncompared |= event == "call" and fields["status"] == "unsupported"


def watch_calls(folder: str, options: Options, end: Callable[[Any], NoReturn]) -> _UntilFailure:
    journal = _UntilFailure(folder, end)
    entries = Entries(options, journal, folder)
    for hooks in (entries.by_module(), Exports(entries).by_module()):
        hook_modules(hooks, lambda _: None)
    return journal


def _plain(value: Any) -> Any:
    """A copy that `assert_close` or `==` can take, and that needs none of the program's classes."""
    if tensors.is_tensor(value):
        with tensors.unnoticed():
            return tensors.dense_values(value).clone()
    if isinstance(value, (list, tuple)):
        return [*map(_plain, value)]
    if isinstance(value, dict):
        return {key: _plain(item) for key, item in value.items()}
    if type(value) is str and _NOT_THE_PROGRAMS.search(value):
        raise TypeError("it differs with any compiler")
    if tensors.is_array(value) or type(value) in (type(None), bool, int, float, complex, str):
        return copy.copy(value)
    raise TypeError("it cannot be compared")


class Probes:
    """Evaluates the expressions that a script could compare."""

    def __init__(self) -> None:
        self.values: dict[str, Any] = {}

    def __call__(self, probes: dict[str, Callable[[], Any]]) -> None:
        for code, probe in probes.items():
            with contextlib.suppress(Exception):
                self.values[code] = _plain(probe())

    def differences(self, eager: dict[str, Any]) -> list[list[Any]]:
        """Each expression that differs, and the keywords of `assert_close`, or None for `==`."""
        found = []
        for code, actual in self.values.items():
            with contextlib.suppress(Exception):
                found.append([code, _how_they_differ(actual, eager[code])])
        return found


def _how_they_differ(actual: Any, expected: Any) -> str | None:
    def are_close(a: Any, b: Any, **keywords: Any) -> bool:
        with contextlib.suppress(AssertionError):
            torch.testing.assert_close(a, b, **keywords)
            return True
        return False

    try:
        nans = {} if are_close(expected, expected) else {"equal_nan": True}
        ways = [{"rtol": it, "atol": it, **nans} for it in _TOLERANCES] + [nans]
        way = next(it for it in ways if not are_close(actual, expected, **it))
    except TypeError:
        if actual == expected:
            raise
        return None
    is_exact = type(expected) in (bool, int)
    return None if is_exact else ", ".join(f"{name}={value}" for name, value in way.items())
