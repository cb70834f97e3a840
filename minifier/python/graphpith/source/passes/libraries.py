"""Copies the library's classes and functions that a program names into it, one layer at a time."""

from __future__ import annotations

import ast
from typing import Any, Iterator

from ..editing.bundle import absolute_module, read_source
from ..editing.program import Program, seen
from ..editing.scopes import Scopes, bound_name
from ..editing.start import without_remarks
from ..editing.tree import DEFINITIONS, IMPORTS, Edit, changed, dotted, name, statements


def _definition(module: str, title: str, file: str, defined: set[str]) -> list[Any]:
    """With imports for the globals that it names."""
    tree = read_source(file)
    found: list[Any] = [it for it in tree.body if isinstance(it, DEFINITIONS) and it.name == title]
    if not found:
        return []
    # Most of a library's decorators only document or register, and need its own files to do so.
    copy = without_remarks(ast.Module(found[-1:], []))
    for node in ast.walk(copy):
        if isinstance(node, DEFINITIONS):
            node.decorator_list = [
                it for it in node.decorator_list if "doc" not in dotted(getattr(it, "func", it))
            ]
    package = module if file.endswith("__init__.py") else module.rpartition(".")[0]
    lines: dict[str, Any] = {
        it.id: statements(f"from {module} import {it.id}")[0] for it in Scopes(copy).undefined()
    }
    for node in (it for it in tree.body if isinstance(it, IMPORTS)):
        for alias in (it for it in node.names if bound_name(it) in lines):
            place = (
                {"module": absolute_module(node, package), "level": 0}
                if isinstance(node, ast.ImportFrom)
                else {}
            )
            if bound_name(alias) != "torch":
                lines[bound_name(alias)] = changed(node, names=[alias], **place)
    lines["torch"] = statements("import torch")[0]
    bound = {it for _, it in Scopes(tree).writes}
    return [*(line for it, line in lines.items() if it not in defined and it in bound), *copy.body]


def inline_libraries(program: Program) -> Iterator[Edit]:
    uses: dict[tuple[str, ...], list[Any]] = {}
    for node in program.all((ast.Name, ast.Attribute, ast.Subscript, ast.Call)):
        if (library := seen(node).library) and "." not in library[1]:
            uses.setdefault(tuple(library), []).append(node)
    own = {
        it
        for (scope, it), nodes in program.writes.items()
        if scope is program.tree and not isinstance(nodes[0], ast.alias)
    }

    def edit_for(chosen: list[tuple[str, ...]]) -> Edit:
        edit: Edit = {}
        added: dict[Any, list[Any]] = {}
        titles = {it[1] for it in chosen}
        for module, title, file in chosen:
            if title in own or not (lines := _definition(module, title, file, own | titles)):
                continue
            nodes = uses[module, title, file]
            added.setdefault(program.above(nodes[0])[-2], []).extend(lines)
            edit.update({node: name(title) for node in nodes})
            edit.update(dict.fromkeys(program.writes.get((program.tree, title), [])))
        return {**edit, **{top: [*lines, top] for top, lines in added.items()}}

    yield edit_for([*uses])
    yield from (edit_for([it]) for it in uses if len(uses) > 1)
