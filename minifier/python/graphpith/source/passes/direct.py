"""Makes plain calls of those that go through an event loop, a pool, a generator or a loop."""

from __future__ import annotations

import ast
from typing import Any, Iterator

from ..editing.program import Program, is_vital, ran, seen
from ..editing.tree import Edit, assignment, changed, dotted, expression, rebuilt, text_of

_PLAIN = {ast.AsyncFunctionDef: ast.FunctionDef, ast.AsyncFor: ast.For, ast.AsyncWith: ast.With}
# By its name, where a call has the function that it runs. The arguments follow.
_RUNS = {"submit": 0, "to_thread": 0, "run_in_executor": 1}
_MOST_TURNS = 4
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
    yield from map(_run_through, _generators(program))


def _generators(program: Program) -> Iterator[tuple[list[Any], Any, list[Any]]]:
    """Each one's statements that yield, its function, and the loops and blocks that call it."""
    for function in program.all(ast.FunctionDef):
        own = [it for it in program.all(ast.Yield) if program.scope_of[it] is function]
        heads = {
            it: getattr(it, "iter", None) or it.items[0].context_expr
            for it in program.all((ast.For, ast.With))
        }
        users = [
            (it, head)
            for it, head in heads.items()
            if dotted(getattr(head, "func", None)).rpartition(".")[2] == function.name
        ]
        if own and users:
            yield own, function, users


def _run_through(generator: tuple[list[Any], Any, list[Any]]) -> Edit:
    """The generator runs to its end, and then the body of a `with` does."""
    yields, function, users = generator
    edit: Edit = {it: it.value or ast.Constant(None) for it in yields}
    edit.update(
        {it: None for it in function.decorator_list if dotted(it).endswith("contextmanager")}
    )
    for user, call in users:
        is_with = isinstance(user, ast.With)
        edit[user] = [changed(ast.Expr(call), is_vital=is_vital(user)), *user.body * is_with]
    return edit


def unroll_loops(program: Program) -> Iterator[Edit]:
    """This makes a program longer, but each turn can then lose what only another needs."""
    for loop in program.all(ast.For):
        turns, codes = ran(loop.body[0]), seen(loop.target).codes
        if (
            is_vital(loop)
            and ran(loop) == 1
            and 1 < turns <= _MOST_TURNS
            and len(codes) == turns
            and all(codes)
        ):
            yield {
                loop: [
                    it
                    for code in codes
                    for it in (
                        assignment(loop.target.id, expression(code)),
                        *rebuilt(loop.body, {}),
                    )
                ]
            }
