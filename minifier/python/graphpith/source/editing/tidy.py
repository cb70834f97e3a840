"""Makes an edit, and removes what it leaves without a use or without a definition."""

from __future__ import annotations

import ast
from typing import Any, Iterator

from .program import Program, is_standard, is_vital
from .scopes import bound_name
from .tree import (
    DEFINITIONS,
    FUNCTIONS,
    IMPORTS,
    Edit,
    changed,
    dotted,
    rebuilt,
    statements,
    text_of,
)

_CALLED_BY_PYTORCH = ("forward", "backward", "setup_context", "jvp", "vmap", "generate_vmap_rule")


def _targets_of(statement: Any) -> list[Any]:
    if isinstance(statement, DEFINITIONS):
        return [statement]
    if isinstance(statement, ast.Assign) or (
        isinstance(statement, ast.AnnAssign) and statement.value
    ):
        tops = getattr(statement, "targets", None) or [statement.target]  # type: ignore[union-attr]
        return [it for top in tops for it in getattr(top, "elts", [top])]
    return []


def _is_unread(program: Program, target: Any, statement: Any) -> bool:
    def is_read_elsewhere(nodes: list[Any]) -> bool:
        return any(statement not in program.above(node) for node in nodes)

    if isinstance(target, ast.Attribute):
        return dotted(target.value) == "self" and not program.attributes.get(target.attr)
    if target not in program.variable_of:
        return False
    scope, name = variable = program.variable_of[target]
    # A function that sets a global does so for its effect, which may be the very failure.
    if scope is program.tree and program.function_of(target):
        return False
    if isinstance(scope, ast.ClassDef):
        is_special = name.startswith("__") or name in _CALLED_BY_PYTORCH
        if is_special or is_read_elsewhere(program.attributes.get(name, [])):
            return False
    return not is_read_elsewhere(program.reads.get(variable, []))


def _is_unread_import(program: Program, alias: Any) -> bool:
    reads = program.reads.get(program.variable_of[alias], [])
    if alias.asname or "." not in alias.name:
        return not reads and alias.name != "*"
    paths = (dotted(it) for read in reads for it in program.above(read)[:6])
    return alias.name not in paths


def _does_nothing(node: Any) -> bool:
    if isinstance(node, FUNCTIONS):
        return (
            node.name == "__init__"
            and len(node.args.args) == 1
            and (text_of(node.body) in ("pass", "super().__init__()"))
        )
    if isinstance(node, (ast.For, ast.If, ast.With, ast.Try, ast.While)):
        return isinstance(node.body[0], ast.Pass) and not getattr(node, "orelse", None)
    if isinstance(node, ast.Assign):
        return [*map(dotted, node.targets)] == [dotted(node.value) or None]
    return isinstance(node, ast.Expr) and isinstance(node.value, (ast.Name, ast.Constant))


def _declares_nothing(program: Program, node: Any) -> bool:
    if not isinstance(node, ast.Global):
        return False
    writes = (it for name in node.names for it in program.writes.get((program.tree, name), []))
    return program.scope_of[node] is program.tree or not any(
        program.scope_of[it] is program.scope_of[node] for it in writes
    )


def unused(program: Program) -> Iterator[tuple[str, Edit]]:
    """Each with a text that the same definition has after other edits too."""
    imported = set()
    for node in program.all(ast.stmt):
        place = getattr(program.scope_of[node], "name", "")
        targets = _targets_of(node)
        if isinstance(node, IMPORTS) and getattr(node, "module", "") != "__future__":
            for alias in node.names:
                key = f"{place} {getattr(node, 'module', '')} {text_of(alias)}"
                if key in imported or _is_unread_import(program, alias):
                    yield "" if key in imported else key, {alias: None}
                imported.add(key)
        elif _does_nothing(node) or _declares_nothing(program, node):
            yield "", {node: None}
        elif targets and all(_is_unread(program, target, node) for target in targets):
            stays = is_vital(node) and not isinstance(node, DEFINITIONS)
            key = " ".join([place, *(bound_name(it) or text_of(it) for it in targets)])
            yield key, {node: changed(ast.Expr(node.value), is_vital=True) if stays else None}


def _for_undefined(program: Program) -> Edit | None:
    edit: Edit = {}
    for node in program.undefined():
        statement = program.statement_of(node)
        if isinstance(program.parent[node], ast.Attribute) and (
            node.id == "torch" or is_standard(node.id)
        ):
            body = program.tree.body
            at = int(getattr(body[0], "module", "") == "__future__")
            body = [*body[:at], *statements(f"import {node.id}"), *body[at:]]
            return {program.tree: changed(program.tree, body=body)}
        if is_vital(statement) or isinstance(statement, ast.Return):
            return None
        edit[statement] = None
    return edit


def edited(program: Program, edit: Edit, spared: set[str] | None) -> Program | None:
    """`spared` were unused before, and may be there for their effects. With None, all are."""
    while edit:
        tree = rebuilt(program.tree, edit)
        empty = [it for it in ast.walk(tree) if isinstance(it, IMPORTS) and not it.names]
        program = Program(rebuilt(tree, dict.fromkeys(empty)) if empty else tree)
        repairs = _for_undefined(program)
        if repairs is None:
            return None
        edit = repairs or {
            node: new
            for key, part in unused(program)
            if not key or (spared is not None and key not in spared)
            for node, new in part.items()
        }
    return program
