"""Tells which of a case's nodes Inductor was at work on when it raised an error.

Inductor's own objects know the FX nodes that they came from, and those are marked with their line
of the case. The innermost frame that holds any such objects names the suspects. They only tell the
search where to look first, so a missing hook or a wrong guess costs nothing but a few tests.
"""

from __future__ import annotations

import contextlib
import importlib
import linecache
import re
import sys
import traceback
from typing import Any, Iterator

import torch

from .source import FILE_NAME

_MARK = "pith_line"
_LINE_IN_TRACE = re.compile(rf'File "{re.escape(FILE_NAME)}", line (\d+)')
_ASSIGNED = re.compile(r"\s*(\w+) = ")
_KERNEL_NAME = re.compile(r"cpp_(fused\w*)_(\d+)")
# A longer list is the whole graph, and no clue.
_MOST_ITEMS = 32
_kernels: list[tuple[str, list[Any]]] = []  # The name and scheduler nodes of each, in order.


@contextlib.contextmanager
def marking_lines() -> Iterator[None]:
    """For a trace of pith's own. Dynamo notes a stack trace on each node by itself."""
    create = torch.fx.Graph.create_node

    def create_marked(*args: Any, **kwargs: Any) -> Any:
        node = create(*args, **kwargs)
        for frame, line in traceback.walk_stack(sys._getframe()):
            if frame.f_code.co_filename == FILE_NAME:
                node.meta[_MARK] = line
        return node

    torch.fx.Graph.create_node = create_marked  # type: ignore[method-assign,unused-ignore]
    try:
        yield
    finally:
        torch.fx.Graph.create_node = create  # type: ignore[method-assign,unused-ignore]


def note_kernels() -> None:
    """An error of the C++ compiler comes with no more than its kernel's name."""
    with contextlib.suppress(ImportError, AttributeError):
        module: Any = importlib.import_module("torch._inductor.codegen.cpp")
        name_kernel = module.get_fused_kernel_name

        def noting(nodes: Any, *rest: Any, **named: Any) -> Any:
            _kernels.append((name_kernel(nodes, *rest, **named), list(nodes)))
            return _kernels[-1][0]

        module.get_fused_kernel_name = noting


def _nodes_of_kernel(text: str) -> list[Any]:
    name = _KERNEL_NAME.fullmatch(text)
    if not name:
        return []
    same = [number for number, kernel in enumerate(_kernels) if kernel[0] == name[1]]
    return _kernels[min(same, key=lambda number: abs(number - int(name[2])))][1] if same else []


def _origins(value: Any) -> set[Any]:
    kinds = {kind.__name__ for kind in type(value).__mro__}
    if isinstance(value, torch.fx.Node):
        return {value}
    if "BaseSchedulerNode" in kinds:
        return set().union(*(_origins(member.node) for member in value.get_nodes()))
    if "IRNode" in kinds:
        return set(value.origins)
    if type(value) is str:
        value = _nodes_of_kernel(value)
    elif type(value) not in (list, tuple) or len(value) > _MOST_ITEMS:
        return set()
    return set().union(*(_origins(item) for item in value if type(item) is not str))


def name_of(node: Any) -> str:
    """That of the case's node which an FX node was traced from, or ""."""
    traced = _LINE_IN_TRACE.search(node.meta.get("stack_trace") or "")
    line = int(traced[1]) if traced else node.meta.get(_MARK, 0)
    assignment = _ASSIGNED.match(linecache.getline(FILE_NAME, line))
    return assignment[1] if assignment else ""


def _names_in(values: list[Any]) -> set[str]:
    names: set[str] = set()
    for value in values:
        with contextlib.suppress(Exception):
            names.update(map(name_of, _origins(value)))
    return names - {""}


def suspects_of(error: BaseException) -> list[str]:
    chain = [error]
    while (cause := chain[-1].__cause__ or chain[-1].__context__) and cause not in chain:
        chain.append(cause)
    for raised in reversed(chain):
        for frame, _ in reversed(list(traceback.walk_tb(raised.__traceback__))):
            is_inductors = str(frame.f_globals.get("__name__")).startswith("torch._inductor")
            if is_inductors and (names := _names_in(list(frame.f_locals.values()))):
                return sorted(names)
    return []
