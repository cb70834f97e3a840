"""Finds the variable that each name stands for."""

from __future__ import annotations

import ast
import builtins
import collections
from typing import Any, Tuple

from .tree import DEFINITIONS, FUNCTIONS

Variable = Tuple[Any, str]  # Its scope and its name.
MADE_UP = "_pith"  # And a number. A finished script has plainer names.
_COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)


def bound_name(node: Any) -> str:
    if isinstance(node, ast.alias):
        return node.asname or node.name.partition(".")[0]
    if isinstance(node, ast.Name):
        return "" if isinstance(node.ctx, ast.Load) else node.id
    name = node.arg if isinstance(node, ast.arg) else getattr(node, "name", None)
    return name if isinstance(name, str) else ""


class Scopes:
    def __init__(self, tree: ast.Module) -> None:
        self.tree = tree
        self.parent: dict[Any, Any] = {}
        self.scope_of: dict[ast.AST, Any] = {}
        self.variable_of: dict[ast.AST, Variable] = {}
        self.reads: dict[Variable, list[Any]] = collections.defaultdict(list)
        self.writes: dict[Variable, list[Any]] = collections.defaultdict(list)
        self.attributes: dict[str, list[Any]] = collections.defaultdict(list)  # Each that is read.
        self._declared: dict[Variable, type] = {}
        self._visit(tree, tree)
        self._bound = {(scope, bound_name(node)) for node, scope in self.scope_of.items()}
        for node, scope in self.scope_of.items():
            if name := bound_name(node) or (node.id if isinstance(node, ast.Name) else ""):
                variable = self.variable_of[node] = self.resolve(scope, name)
                (self.writes if bound_name(node) else self.reads)[variable].append(node)
                if isinstance(self.parent[node], ast.AugAssign) and bound_name(node):
                    self.reads[variable].append(node)

    def _visit(self, node: Any, scope: Any) -> None:
        self.scope_of[node] = scope
        if isinstance(node, (ast.Global, ast.Nonlocal)):
            self._declared.update({(scope, name): type(node) for name in node.names})
        elif isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Load):
            self.attributes[node.attr].append(node)
        elif isinstance(node, ast.Constant) and isinstance(node.value, str):
            self.attributes[node.value].append(node)
        elif isinstance(node, ast.keyword) and node.arg:
            self.attributes[node.arg].append(node)
        opens = isinstance(node, (*DEFINITIONS, ast.Lambda, *_COMPREHENSIONS))
        for field, value in ast.iter_fields(node):
            is_outside = field in ("decorator_list", "bases", "keywords", "returns")
            inner = node if opens and not is_outside else scope
            if field in ("defaults", "kw_defaults", "annotation") and scope is not self.tree:
                inner = self.scope_of[scope] if not isinstance(node, ast.AnnAssign) else scope
            for child in value if isinstance(value, list) else [value]:
                if isinstance(child, ast.AST) and not isinstance(child, ast.expr_context):
                    self.parent[child] = node
                    self._visit(child, inner)

    def resolve(self, scope: Any, name: str) -> Variable:
        start = scope
        while scope is not self.tree and self._declared.get((scope, name)) is not ast.Global:
            is_visible = scope is start or not isinstance(scope, ast.ClassDef)
            if is_visible and (scope, name) in self._bound and (scope, name) not in self._declared:
                return scope, name
            scope = self.scope_of[scope]
        return self.tree, name

    def undefined(self) -> list[Any]:
        """The reads of names that nothing binds."""
        if (self.tree, "*") in self.writes:
            return []
        return [
            node
            for (scope, name), nodes in self.reads.items()
            if not (self.writes.get((scope, name)) or hasattr(builtins, name) or name[:2] == "__")
            for node in nodes
        ]

    def above(self, node: Any) -> list[Any]:
        """Itself, its parent and so on."""
        nodes = [node]
        while nodes[-1] in self.parent:
            nodes.append(self.parent[nodes[-1]])
        return nodes

    def statement_of(self, node: Any) -> Any:
        return next(it for it in self.above(node) if isinstance(it, ast.stmt))

    def function_of(self, node: Any) -> Any:
        return next((it for it in self.above(node)[1:] if isinstance(it, FUNCTIONS)), None)

    def block_of(self, statement: Any) -> list[Any]:
        blocks = (it for _, it in ast.iter_fields(self.parent[statement]) if isinstance(it, list))
        return next(block for block in blocks if statement in block)

    def unused_name(self, name: str, taken: Any = ()) -> str:
        known = {name for _, name in (*self.reads, *self.writes)} | {*taken}
        numbered = (
            f"{name.partition(MADE_UP)[0]}{MADE_UP}{number}" for number in range(2, len(known) + 3)
        )
        return next(it for it in (name, *numbered) if it not in known)
