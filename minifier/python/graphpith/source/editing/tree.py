"""Trees are never changed. An edit says what takes the place of some nodes in a copy."""

from __future__ import annotations

import ast
from typing import Any, Dict, Iterator

# For a node: another, a list of them, or None. Each may hold nodes of the old tree.
Edit = Dict[Any, Any]
FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
DEFINITIONS = (*FUNCTIONS, ast.ClassDef)
IMPORTS = (ast.Import, ast.ImportFrom)


def expression(code: str) -> Any:
    return ast.parse(code, mode="eval").body


def statements(code: str) -> list[Any]:
    return ast.parse(code).body


def text_of(node: Any) -> str:
    if isinstance(node, list):
        return "\n".join(map(text_of, node))
    return "" if node is None else ast.unparse(ast.fix_missing_locations(node))


def name(identifier: str) -> ast.Name:
    return ast.Name(identifier, ast.Load())


def assignment(identifier: str, value: Any) -> ast.Assign:
    return ast.Assign([ast.Name(identifier, ast.Store())], value)


def changed(node: Any, **fields: Any) -> Any:
    copy = ast.AST.__new__(type(node))
    vars(copy).update(vars(node), **fields)
    return copy


def rebuilt(root: Any, edit: Edit) -> Any:
    """Each copy has the `origin` of its node, by which a trace knows it."""
    active: set[ast.AST] = set()

    def copy(node: Any) -> Any:
        if isinstance(node, list):
            parts = [(item, copy(item)) for item in node]
            kept = [new for old, new in parts if new is not None or old is None]
            return [item for it in kept for item in (it if isinstance(it, list) else [it])]
        if not isinstance(node, ast.AST):
            return node
        if node in edit and node not in active:
            active.add(node)
            replacement = copy(edit[node])
            active.remove(node)
            return replacement
        new = changed(node, **{field: copy(value) for field, value in ast.iter_fields(node)})
        if isinstance(getattr(new, "body", None), list) and not isinstance(new, ast.Module):
            new.body = [it for it in new.body if not isinstance(it, ast.Pass)] or [ast.Pass()]
        if isinstance(new, ast.Try) and not new.handlers and not new.finalbody:
            return new.body + new.orelse
        return new

    return copy(root)


def in_order(node: ast.AST) -> Iterator[Any]:
    """As they are written, and each before its parts."""
    stack = [node]
    while stack:
        yield (node := stack.pop())
        stack += reversed([*ast.iter_child_nodes(node)])


def dotted(node: Any) -> str:
    """Empty unless it is a name with attributes."""
    if isinstance(node, ast.Attribute):
        return f"{base}.{node.attr}" if (base := dotted(node.value)) else ""
    return node.id if isinstance(node, ast.Name) else ""


def is_read(node: Any) -> bool:
    return isinstance(node, ast.expr) and isinstance(getattr(node, "ctx", ast.Load()), ast.Load)


def is_docstring(node: Any) -> bool:
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
