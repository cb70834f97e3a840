"""Replaces all that the program does by its compiled calls alone, on stand-ins for their inputs.

It also tries each function and module that ran inside them in their place.
"""

from __future__ import annotations

import ast
import textwrap
from typing import Any, Iterator

from ..editing.program import Program, is_compile, seen
from ..editing.tree import DEFINITIONS, IMPORTS, Edit, changed, dotted, statements, text_of

_MOST_INNER = 12


def _settings(program: Program) -> list[Any]:
    """The statements that set PyTorch up, wherever they are."""
    found = []
    for node in program.all((ast.Assign, ast.Expr)):
        if isinstance(node, ast.Assign) and dotted(node.targets[0]).startswith("torch."):
            found += statements(
                f"{dotted(node.targets[0])} = {seen(node.value).constant or text_of(node.value)}"
            )
        elif dotted(getattr(node.value, "func", None)).startswith(("torch.set_", "torch.use_")):
            found.append(node)
    return found


def _kept(program: Program) -> list[Any]:
    """Definitions, and the globals that they may read. Tidying takes those that none does."""
    kinds = (*DEFINITIONS, *IMPORTS, ast.Assign)

    def is_registration(node: Any) -> bool:
        return isinstance(node, ast.Expr) and "register" in dotted(
            getattr(node.value, "func", None)
        )

    return [
        it
        for it in program.tree.body
        if (isinstance(it, kinds) or is_registration(it))
        and (isinstance(it, DEFINITIONS) or not getattr(it, "is_vital", False))
    ]


def _calls_text(program: Program, target: str, calls: list[Any], is_exact: bool) -> str | None:
    last = calls[-1]
    options = "".join(f", {name}={code}" for name, code in (last["options"] or {}).items())
    compiled, result = program.unused_name("compiled"), program.unused_name("result")
    lines = [f"{compiled} = torch.compile({target}{options})"]
    for call in calls:
        codes = [it[is_exact] or it[0] for it in (*call["args"], *call["kwargs"].values())]
        if not all(codes):
            return None
        names = [""] * len(call["args"]) + [f"{name}=" for name in call["kwargs"]]
        line = f"{compiled}({', '.join(map(str.__add__, names, codes))})"
        line = f"{result} = {line}" if program.trace["backward"] else line
        contexts = ", ".join(call["contexts"])
        lines.append(f"with {contexts}:\n{textwrap.indent(line, '    ')}" if contexts else line)
    if program.trace["backward"]:
        lines.append(f"{result}.sum().backward()")
    return "\n".join(lines)


def _edits(
    program: Program, target: str | None, calls: list[Any], is_exact: bool
) -> Iterator[Edit]:
    text = target and _calls_text(program, target, calls, is_exact)
    if not text:
        return
    plain = {
        it: None
        for it in program.compiles()
        if it in getattr(program.parent[it], "decorator_list", ())
    }
    for variant in [text.rpartition("\n")[0], text] if program.trace["backward"] else [text]:
        driver = [changed(it, is_vital=True) for it in statements(variant)]
        body = [*_kept(program), *_settings(program), *driver]
        yield {**plain, program.tree: changed(program.tree, body=body)}


def _inner_calls(program: Program, outer: dict[str, Any]) -> Iterator[tuple[str, dict[str, Any]]]:
    known = set()
    for node in program.all(ast.Call):
        callee = seen(node.func)
        target = callee.code
        if not target or not callee.is_inside or callee.type == "type" or target in known:
            continue
        if (
            callee.has_data or not target.startswith("torch.")
        ) and callee.type != "builtin_function_or_method":
            known.add(target)
            args, named = [
                [
                    [text_of(it) if isinstance(it, ast.Constant) else seen(it).code] * 2
                    for it in part
                ]
                for part in (node.args, [it.value for it in node.keywords])
            ]
            if not is_compile(node) and all(it.arg for it in node.keywords):
                kwargs = dict(zip((it.arg for it in node.keywords), named))
                yield target, {**outer, "args": args, "kwargs": kwargs}


def keep_calls(program: Program) -> Iterator[Edit]:
    calls = [it for it in program.trace["calls"] if not it["is_export"]]
    if not calls:
        return
    own = [it for it in calls if it["identity"] == calls[-1]["identity"]]
    for is_exact in (False, True):
        for chosen in (own[-1:], own) if len(own) > 1 else (own,):
            yield from _edits(program, own[-1]["target"], chosen, is_exact)


def compile_a_part(program: Program) -> Iterator[Edit]:
    for outer in [it for it in program.trace["calls"] if not it["is_export"]][-1:]:
        inner = sorted(_inner_calls(program, outer), key=lambda it: it[0].startswith("torch."))
        for target, call in inner[:_MOST_INNER]:
            yield from _edits(program, target, [call], is_exact=False)
