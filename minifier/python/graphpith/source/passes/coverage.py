"""Deletes what a run in eager did not need."""

from __future__ import annotations

import ast
from typing import Any, Iterator

from ..editing.program import Program, ran, seen
from ..editing.tidy import unused
from ..editing.tree import DEFINITIONS, FUNCTIONS, Edit, changed, expression, in_order


def _is_traced_only(program: Program, node: Any) -> bool:
    """Under the compiler it may run, though it does not in eager."""
    function = program.function_of(node) or node
    is_branch = (
        isinstance(function, FUNCTIONS)
        and program.function_of(function)
        and not ran(function.body[0])
    )
    return bool(is_branch and program.reads.get(program.variable_of[function]) and ran(function))


def _taken_cases(match: Any) -> Edit:
    taken = [it for it in match.cases if ran(it.body[0])]
    if len(taken) == 1 and ran(taken[0].body[0]) == ran(match):
        parts = ast.walk(taken[0].pattern)
        if not any(getattr(it, "name", None) or getattr(it, "rest", None) for it in parts):
            return {match: taken[0].body}
    return {it: None for it in match.cases if it not in taken} if taken else {match: None}


def never_ran(program: Program) -> Iterator[Edit]:
    for node in program.nodes[1:]:
        parent = program.parent[node]
        if isinstance(node, (ast.stmt, ast.ExceptHandler)) and not ran(
            node if isinstance(node, ast.stmt) else node.body[0]
        ):
            is_outermost = (
                ran(parent) if isinstance(parent, ast.stmt) else isinstance(parent, ast.Module)
            )
            if (
                is_outermost
                and not isinstance(node, ast.Pass)
                and not _is_traced_only(program, node)
            ):
                yield {node: None}
        elif (
            isinstance(node, FUNCTIONS)
            and isinstance(parent, ast.ClassDef)
            and not ran(node.body[0])
        ):
            yield {node: None}
        elif isinstance(node, ast.If) and not any(
            isinstance(it, ast.NamedExpr) for it in ast.walk(node.test)
        ):
            if ran(node.body[0]) in (0, ran(node)):
                yield {node: node.body if ran(node.body[0]) else node.orelse}
        elif type(node).__name__ == "Match":
            yield _taken_cases(node)
        elif isinstance(node, ast.IfExp) and seen(node.test).constant in ("True", "False"):
            yield {node: node.body if seen(node.test).constant == "True" else node.orelse}


def drop_unused(program: Program) -> Iterator[Edit]:
    return (edit for _, edit in unused(program))


def _shortened_loops(program: Program) -> Edit:
    edit: Edit = {}
    for loop in program.all((ast.For, ast.While)):
        turns = ran(loop.body[0])
        if ran(loop) != 1 or not turns or not getattr(loop, "is_vital", False):
            continue
        if isinstance(loop, ast.While):
            edit[loop] = ast.For(
                ast.Name("_", ast.Store()), expression(f"range({turns})"), loop.body, []
            )
        elif (code := seen(loop.iter).constant or "").startswith("range("):
            numbers = range(*ast.literal_eval(code[len("range") : -1] + ",)"))[:turns]
            edit[loop.iter] = expression(
                f"range({turns})" if numbers == range(turns) else repr(numbers)
            )
        else:
            edit[loop.iter] = changed(
                expression("itertools.islice()"), args=[loop.iter, ast.Constant(turns)]
            )
    return edit


def cut_at_failure(program: Program) -> Iterator[Edit]:
    """The trace has stopped at the failing call, so all that comes after it never ran."""
    loops = _shortened_loops(program) if program.trace.get("is_stopped") else {}
    ends: Edit = {}
    for statement in program.all((ast.Assign, ast.AugAssign, ast.Return, ast.Expr, ast.Assert)):
        calls = [it for it in in_order(statement) if isinstance(it, ast.Call)]
        unfinished = [it for it in calls if seen(it.func).times > seen(it).times]
        if (
            ran(statement) == 1
            and unfinished
            and program.scope_of[unfinished[-1]] is program.scope_of[statement]
        ):
            ends[statement] = changed(ast.Expr(unfinished[-1]), is_vital=True)
    dead = {node: new for edit in never_ran(program) for node, new in edit.items()}
    idle = {
        node: new
        for edit in drop_unused(program)
        for node, new in edit.items()
        if isinstance(node, (*DEFINITIONS, ast.alias))
    }
    yield {**idle, **dead, **loops, **ends}
    yield {**dead, **loops, **ends}
    yield loops
    yield {program.tree: program.tree}


def drop_raising(program: Program) -> Iterator[Edit]:
    """For a statement that a confined process cannot run, such as one that needs the network."""
    for line in reversed(program.trace.get("raised", {}).get("lines", [])):
        found = [it for it in program.all(ast.stmt) if it.lineno == line]
        if found:
            yield {found[0]: None}
