"""Makes plain calls of those that go through an event loop, a pool, a thread or `map`."""

from __future__ import annotations

import ast
from typing import Any, Iterator

from ..editing.program import Program, seen
from ..editing.tree import Edit, changed, expression, text_of

_PLAIN = {ast.AsyncFunctionDef: ast.FunctionDef, ast.AsyncFor: ast.For, ast.AsyncWith: ast.With}
# By its name, where a call has the function that it runs. The arguments follow.
_RUNS = {"submit": 0, "to_thread": 0, "run_in_executor": 1}
_WAITS = ("asyncio.run", "run_until_complete", "create_task", "ensure_future", "wait_for")


def _direct(call: ast.Call) -> Any:
    path = text_of(call.func)
    title, named = path.rpartition(".")[2], {it.arg: it.value for it in call.keywords}
    owner = getattr(call.func, "value", None)
    if title in _RUNS and len(call.args) > _RUNS[title]:
        return ast.Call(call.args[_RUNS[title]], call.args[_RUNS[title] + 1 :], call.keywords)
    if path.endswith(_WAITS) and call.args:
        return call.args[0]
    if title == "map" and len(call.args) == 2 and not isinstance(call.args[0], ast.Lambda):
        return expression("[{}(item) for item in {}]".format(*map(text_of, call.args)))
    if title == "Thread" and "target" in named:
        given = named.get("args", expression("()"))
        return ast.Call(
            named["target"], getattr(given, "elts", [ast.Starred(given, ast.Load())]), []
        )
    if title in ("gather", "as_completed"):
        return ast.List(call.args, ast.Load()) if title == "gather" else call.args[0]
    if seen(owner).type in ("Future", "Thread") or path in (
        "asyncio.sleep",
        "asyncio.get_running_loop",
    ):
        return owner if seen(owner).type == "Future" else ast.Constant(None)
    return None


def direct_calls(program: Program) -> Iterator[Edit]:
    edit: Edit = {}
    for node in program.nodes:
        if type(node) in _PLAIN:
            edit[node] = changed(node)
            edit[node].__class__ = _PLAIN[type(node)]
        elif isinstance(node, ast.Await):
            edit[node] = node.value
        elif isinstance(node, ast.Call) and (direct := _direct(node)):
            edit[node] = direct
    yield edit
