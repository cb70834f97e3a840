"""Replaces expressions by the values that they had."""

from __future__ import annotations

import ast
from typing import Any, Callable, Iterator

from ..editing.program import Program, is_vital, seen
from ..editing.tree import (
    DEFINITIONS,
    Edit,
    assignment,
    dotted,
    expression,
    name,
    statements,
    text_of,
)

_LONGEST_CONSTANT = 60
_PURE = ("len", "int", "float", "range", "max", "min", "str", "tuple", "getattr", "isinstance")


def _outermost(program: Program, wants: Callable[[Any], Any]) -> Iterator[Any]:
    stack: list[Any] = [program.tree]
    while stack:
        node = stack.pop()
        is_operand = isinstance(node, ast.expr) and not isinstance(program.parent[node], ast.Expr)
        if is_operand and isinstance(getattr(node, "ctx", ast.Load()), ast.Load) and wants(node):
            yield node
        else:
            stack += reversed([*ast.iter_child_nodes(node)])


def _has_compiled_part(node: Any) -> bool:
    return any(seen(it).compiled for it in ast.walk(node))


def constants(program: Program) -> Iterator[Edit]:
    def wants(node: Any) -> bool:
        code = seen(node).constant
        if (
            not code
            or len(code) > _LONGEST_CONSTANT
            or code == text_of(node)
            or _has_compiled_part(node)
        ):
            return False
        # One that is changed later has to stay the one object.
        is_shared = code[0] in "[{" and not isinstance(
            program.parent[node], (ast.For, ast.comprehension)
        )
        is_effect = (
            isinstance(node, ast.Call) and seen(node).is_inside and dotted(node.func) not in _PURE
        )
        is_renaming = code.startswith(("torch.", "slice(")) and seen(node).type != "dtype"
        # The parameters of a protocol cannot go, so nothing is gained.
        if getattr(program.variable_of.get(node, [None])[0], "name", "").startswith("__torch"):
            return False
        return not (
            is_effect or is_renaming or (is_shared and seen(node).is_inside) or code in ("[]", "{}")
        )

    # All uses of one name or attribute go together, since only then can its definition go.
    groups: dict[Any, Edit] = {}
    for node in _outermost(program, wants):
        key = program.variable_of.get(node) or getattr(node, "attr", node)
        groups.setdefault(key, {})[node] = expression(seen(node).constant or "")
    return iter(groups.values())


def _is_made_afresh(node: Any) -> bool:
    """It is as plain as its stand-in would be."""
    return dotted(getattr(node, "func", None)).startswith(
        ("torch.rand", "torch.tensor", "torch.ones", "torch.zeros")
    ) and not any(isinstance(it, ast.Name) and it.id != "torch" for it in ast.walk(node))


def _has_stand_in(node: Any, is_inside: bool) -> bool:
    value = seen(node)
    if (
        not value.code
        or not value.has_data
        or value.is_inside != is_inside
        or _is_made_afresh(node)
    ):
        return False
    is_name = isinstance(node, (ast.Name, ast.Attribute)) and bool(dotted(node))
    return not (is_name or _has_compiled_part(node) or value.code == text_of(node))


def inputs(program: Program) -> Iterator[Edit]:
    """Outside compiled calls: data, earlier layers, training."""
    for node in _outermost(program, lambda it: _has_stand_in(it, is_inside=False)):
        yield {node: expression(seen(node).code or "")}
    for loop in program.all(ast.For):
        if not seen(loop.iter).code and not seen(loop.iter).is_inside and is_vital(loop):
            targets = [it for it in ast.walk(loop.target) if isinstance(it, ast.Name)]
            if all(seen(it).code for it in targets):
                rows = [
                    ", ".join(map(str, row)) for row in zip(*(seen(it).codes for it in targets))
                ]
                names = statements(f"{', '.join(it.id for it in targets)} = 0")[0].targets[0]
                yield {loop.target: names, loop.iter: expression(f"[({'), ('.join(rows)})]")}


def exact_inputs(program: Program) -> Iterator[Edit]:
    """Where the data matters."""
    for node in _outermost(program, lambda it: seen(it).exact and _has_stand_in(it, False)):
        if seen(node).exact != seen(node).code:
            yield {node: expression(seen(node).exact or "")}


def cuts(program: Program) -> Iterator[Edit]:
    """Inside compiled calls. The stand-in is a global, since a draw there would be compiled."""
    taken: list[str] = []
    for node in reversed(program.nodes):
        statement = program.statement_of(node) if node is not program.tree else None
        if (
            statement
            and _has_stand_in(node, is_inside=True)
            and not isinstance(program.parent[node], ast.Expr)
        ):
            is_assigned = isinstance(statement, ast.Assign) and statement.value is node
            wish = getattr(statement.targets[0], "id", "x") if is_assigned else "x"
            taken.append(new := program.unused_name(wish, taken))
            top = program.above(node)[-2]
            made = assignment(new, expression(seen(node).code or ""))
            if isinstance(top, DEFINITIONS) or top is not statement:
                yield {node: name(new), top: [made, top]}


def lower_numbers(program: Program) -> Iterator[Edit]:
    numbers = [it for it in program.all(ast.Constant) if type(it.value) is int and it.value > 4]
    # Sizes that are equal usually have to stay so.
    for value in sorted({it.value for it in numbers}, reverse=True):
        yield {it: ast.Constant(4) for it in numbers if it.value == value}
