"""Finds where a wrong result first goes wrong, in the buffers of the code that is already built.

The case runs in eager, and then compiled once more, line by line. A buffer is right if it holds its
node's value after any call that it is passed to. The suspects are the first node whose buffer never
does, and what that was computed from since the last right buffers. As in blame.py, they only tell
the search where to look first, so the comparison can be crude.
"""

from __future__ import annotations

import ast
import contextlib
import importlib
import linecache
import os
import re
import sys
from typing import Any, Callable

import torch

from .blame import name_of
from .program import Program
from .protocol import Request
from .source import FILE_NAME
from .values import is_dense

_BUFFER = re.compile(r"\bbuf\d+\b")
_NO_CALL = re.compile(r"\s*(del |assert_|return |buf\d+ = (empty_|buf\d+(;|$)|reinterpret_))")
_SHARE_ALLOWED = {torch.float16: 0.05, torch.bfloat16: 0.1}
_USUAL_SHARE_ALLOWED = 0.002
_MOST_BYTES = 128 << 20
_MOST_SUSPECTS = 30


def _agree(actual: Any, expected: Any) -> bool:
    if not expected.is_floating_point():
        return bool(torch.equal(actual, expected))
    share = _SHARE_ALLOWED.get(actual.dtype, _USUAL_SHARE_ALLOWED)
    actual, expected = (value.double().nan_to_num(0, 0, 0) for value in (actual, expected))
    return bool((actual - expected).abs().max() <= share * expected.abs().max())


def _operands_by_name() -> dict[str, set[str]]:
    operands = {}
    for statement in ast.walk(ast.parse("".join(linecache.getlines(FILE_NAME)))):
        if isinstance(statement, ast.Assign) and isinstance(statement.targets[0], ast.Name):
            used = ast.walk(statement.value)
            operands[statement.targets[0].id] = {it.id for it in used if isinstance(it, ast.Name)}
    return operands


class Buffers:
    """Made before the case is compiled."""

    def __init__(self, request: Request) -> None:
        self._request = request
        self._names: dict[str, str] = {}  # Of the nodes, by buffer.
        self._expected: dict[str, Any] = {}
        self._is_right: dict[str, bool] = {}
        self._spare_bytes = _MOST_BYTES
        self._last_line = ""
        with contextlib.suppress(ImportError, AttributeError):
            lowering: Any = importlib.import_module("torch._inductor.graph").GraphLowering
            codegen = lowering.codegen

            def noting(graph: Any, *rest: Any, **named: Any) -> Any:
                result = codegen(graph, *rest, **named)
                with contextlib.suppress(Exception):
                    self._note_buffers(graph)
                return result

            lowering.codegen = noting

    def _note_buffers(self, graph: Any) -> None:
        for buffer in graph.buffers:
            node = getattr(buffer, "origin_node", None)
            # Of the nodes that one call was decomposed into, only the last has its value.
            if node is not None and any(name_of(user) != name_of(node) for user in node.users):
                self._names.setdefault(buffer.name, name_of(node))

    def _keep(self, name: str, value: Any) -> None:
        if is_dense(value) and value.numel() and name in self._names.values():
            self._spare_bytes -= value.numel() * value.element_size()
            if self._spare_bytes >= 0:
                self._expected[name] = value.detach().clone()

    def _after_line(self, frame: Any, event: str, _: Any) -> Any:
        for buffer in [] if _NO_CALL.match(self._last_line) else _BUFFER.findall(self._last_line):
            name, actual = self._names.get(buffer, ""), frame.f_locals.get(buffer)
            expected = self._expected.get(name)
            if expected is None or self._is_right.get(name) or not is_dense(actual):
                continue
            if (actual.squeeze().shape, actual.dtype) == (expected.squeeze().shape, expected.dtype):
                self._is_right[name] = _agree(actual.squeeze(), expected.squeeze())
        self._last_line = linecache.getline(frame.f_code.co_filename, frame.f_lineno)
        return self._after_line

    def _enter(self, frame: Any, event: str, _: Any) -> Any:
        is_generated = frame.f_code.co_name == "call" and "extern_kernels" in frame.f_globals
        return self._after_line if is_generated else None

    def suspects(self, compiled: Callable[..., Any]) -> list[str]:
        values = (source["value"] or {} for source in self._request["calls"][0])
        input_bytes = sum(os.path.getsize(value["file"]) for value in values if "file" in value)
        if not self._names or input_bytes > _MOST_BYTES:
            return []
        eager = Program(self._request, self._keep)
        with eager.modes():
            eager.module(*eager.args)
            args = Program(self._request).args
            sys.settrace(self._enter)
            try:
                compiled(*args)
            finally:
                sys.settrace(None)
        wrong = [name for name in self._expected if self._is_right.get(name) is False]
        found, operands = wrong[:1], _operands_by_name()
        for name in found:
            found += sorted(
                operand
                for operand in operands[name] - {*found}
                if operand in operands and not self._is_right.get(operand)
            )
        return found[:_MOST_SUSPECTS]
