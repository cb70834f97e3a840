"""Copies the library's classes and functions that a program names into it, one layer at a time.

Base classes and settings objects are large and seldom matter, so plain ones are tried first.
"""

from __future__ import annotations

import ast
from typing import Any, Iterator

from ..editing.bundle import absolute_module, read_source
from ..editing.program import Program, seen
from ..editing.scopes import Scopes, bound_name
from ..editing.start import without_remarks
from ..editing.tree import (
    DEFINITIONS,
    IMPORTS,
    Edit,
    changed,
    dotted,
    expression,
    name,
    statements,
    text_of,
)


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


def _without_bases(program: Program, kind: Any) -> Edit:
    if not any(seen(it).library for it in kind.bases):
        return {}
    own = {it.name for it in program.all(DEFINITIONS)}
    own |= {it.attr for it in program.all(ast.Attribute) if isinstance(it.ctx, ast.Store)}
    kept = [it for it in kind.bases if not seen(it).library]
    edit: Edit = {kind: changed(kind, bases=kept or [expression("torch.nn.Module")])}
    for node in (it for it in ast.walk(kind) if isinstance(it, ast.Expr)):
        callee = text_of(getattr(node.value, "func", None))
        if callee == "super().__init__" and not kept:
            names = [it.id for it in getattr(node.value, "args", ()) if isinstance(it, ast.Name)]
            lines = [f"{callee}()", *(f"self.{it} = {it}" for it in names)]
            edit[node] = statements("\n".join(lines))
        elif callee.startswith("self.") and callee[5:] not in own and "register_" not in callee:
            edit[node] = None
    return edit


def _plain_stand_ins(program: Program) -> list[Edit]:
    edits = [_without_bases(program, it) for it in program.all(ast.ClassDef)]
    for call in program.all(ast.Call):
        is_record = seen(call.func).type != "function" and not (call.args or seen(call).is_module)
        if seen(call.func).library and is_record:
            edits.append({call.func: expression("types.SimpleNamespace")})
    for node in program.all(DEFINITIONS):
        marks = (it for it in node.decorator_list if seen(getattr(it, "func", it)).library)
        edits.append(dict.fromkeys(marks))
    return [*filter(None, edits)]


def inline_libraries(program: Program) -> Iterator[Edit]:
    plain = _plain_stand_ins(program)
    yield {node: new for edit in plain for node, new in edit.items()}
    yield from plain if len(plain) > 1 else ()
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
