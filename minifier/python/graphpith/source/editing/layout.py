"""Lays a program out as a formatter would."""

from __future__ import annotations

import ast
import io
import itertools
import tokenize
from typing import Any

from .program import WIDTH, Program
from .scopes import MADE_UP
from .tree import DEFINITIONS, IMPORTS, Edit, changed, rebuilt, text_of

_INDENT = "    "


def _tokens(text: str) -> list[tokenize.TokenInfo]:
    return [*tokenize.generate_tokens(io.StringIO(text).readline)]


def _with_double_quotes(text: str) -> str:
    lines = text.split("\n")
    for kind, word, (row, start), (last, end), _ in _tokens(text):
        is_plain = word[:1] == "'" and not {*word[1:-1]} & {*"\"'"}
        if kind == tokenize.STRING and row == last and is_plain and "f'" not in lines[row - 1]:
            line = lines[row - 1]
            lines[row - 1] = f'{line[:start]}"{word[1:-1]}"{line[end:]}'
    return "\n".join(lines)


def _wrapped(line: str) -> list[str]:
    """Opens its longest bracket, and fills lines with what is inside."""
    if len(line) <= WIDTH or "f'" in line or 'f"' in line:
        return [line]
    code, indent = line.lstrip(), line[: len(line) - len(line.lstrip())]
    spans: list[list[int]] = []
    depth = 0
    for kind, word, (_, start), (_, end), _ in _tokens(code):
        if kind == tokenize.OP and word in "([{":
            spans += [[end]] * (depth == 0)
            depth += 1
        elif kind == tokenize.OP and (word in ")]}" or (word == "," and depth == 1)):
            spans[-1] += [start if word != "," else end] * (depth == 1)
            depth -= word != ","
    if not spans:
        return [line]
    cuts = max(spans, key=lambda span: span[-1] - span[0])
    rows = [indent + _INDENT[:-1]]
    for start, end in zip(cuts, cuts[1:]):
        item = code[start:end].strip()
        if rows[-1].strip() and len(rows[-1]) + len(item) >= WIDTH:
            rows.append(indent + _INDENT[:-1])
        rows[-1] += " " + item
    inner = [part for row in rows for part in _wrapped(row)]
    return [indent + code[: cuts[0]], *inner, indent + code[cuts[-1] :]]


def _with_gaps_after_definitions(lines: list[str]) -> list[str]:
    spaced: list[str] = []
    depths: list[int] = []  # Of the definitions that are open.
    for line in lines:
        depth = len(line) - len(line.lstrip())
        if line and depths and depth <= depths[-1]:
            spaced += [""] * bool(spaced[-1])
            depths = [it for it in depths if it < depth]
        depths += [depth] * line.lstrip().startswith(("def ", "class "))
        spaced.append(line)
    return spaced


def laid_out(tree: ast.Module) -> str:
    count = next((at for at, it in enumerate(tree.body) if not isinstance(it, IMPORTS)), 0)
    imports = sorted(
        map(text_of, tree.body[:count]),
        key=lambda line: ("__future__" not in line, "torch" in line, line.startswith("from"), line),
    )
    standard = sum("torch" not in line for line in imports)
    imports[standard:standard] = [""] * (0 < standard < count)
    text, earlier = "\n".join(imports), None
    for node in tree.body[count:]:
        is_apart = isinstance(node, DEFINITIONS) or isinstance(earlier, DEFINITIONS)
        lines = _with_double_quotes(text_of(node)).split("\n")
        # The first member of a class needs no gap.
        lines = [it for above, it in zip(["", *lines], lines) if it or not above.endswith(":")]
        lines = _with_gaps_after_definitions(lines)
        text += "\n" * (3 if is_apart else 1 if earlier else 2)
        text += "\n".join(row for line in lines for row in _wrapped(line))
        earlier = node
    return text.strip() + "\n"


def with_plain_names(program: Program) -> ast.Module:
    """Takes the mark off each name that was made up, with a number only where it would clash."""
    for variable in sorted((it for it in program.writes if MADE_UP in it[1]), key=lambda it: it[1]):
        # Each renaming makes a new tree.
        variable = next(it for it in program.writes if it[1] == variable[1])
        nodes = [*program.writes[variable], *program.reads.get(variable, [])]
        scopes = {program.scope_of[it] for it in nodes} | {variable[0]}

        def clashes(
            name: str, scopes: Any = scopes, owner: Any = variable[0], program: Program = program
        ) -> bool:
            outer = program.resolve(owner, name)
            is_hidden = any(program.resolve(it, name) != outer for it in scopes)
            users = (*program.reads.get(outer, []), *program.writes.get(outer, []))
            return is_hidden or any(owner in program.above(it) for it in users)

        stem = variable[1].partition(MADE_UP)[0]
        names = itertools.chain([stem], (f"{stem}{number}" for number in itertools.count(2)))
        new = next(itertools.filterfalse(clashes, names))
        fields = {ast.Name: "id", ast.arg: "arg", ast.alias: "asname"}
        edit: Edit = {it: changed(it, **{fields.get(type(it), "name"): new}) for it in nodes}
        for node in program.all(ast.Global):
            edit[node] = ast.Global([new if it == variable[1] else it for it in node.names])
        program = Program(rebuilt(program.tree, edit))
    return program.tree
