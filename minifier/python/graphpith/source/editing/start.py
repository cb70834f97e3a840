"""The texts that a search may start from: the program, with all that it was given written in."""

from __future__ import annotations

import ast
import re
from typing import Any

from ..passes import inlining
from ..passes.backends import with_keywords
from .bundle import Bundle, read_source
from .program import Program
from .tidy import edited
from .tree import FUNCTIONS, Edit, changed, expression, is_docstring, rebuilt, statements, text_of

_ONE_RANK = "RANK='0', LOCAL_RANK='0', WORLD_SIZE='1', MASTER_ADDR='127.0.0.1', MASTER_PORT='29500'"
_ENOUGH_FOR = {"Dynamo": "eager", "AOTAutograd": "aot_eager"}
_COMPILE_OPTION = "torch.compile."
_SENDS = re.compile(r"print|.*\.(write|save|put(_nowait)?|debug|info|warning|error)")


def without_remarks(tree: Any) -> Any:
    """Without docstrings and annotations, but for those that a decorator or a class may read."""
    edit: Edit = {}
    fields = {it for node in ast.walk(tree) if isinstance(node, ast.ClassDef) for it in node.body}
    for node in ast.walk(tree):
        if is_docstring(node) or getattr(node, "module", "") == "__future__":
            edit[node] = None
        elif isinstance(node, FUNCTIONS):
            if not any(
                "op" in ast.unparse(it).replace("property", "") for it in node.decorator_list
            ):
                edit.update(dict.fromkeys([node.returns] if node.returns else []))
                edit.update(
                    {
                        it.annotation: None
                        for it in ast.walk(node.args)
                        if isinstance(it, ast.arg) and it.annotation
                    }
                )
        elif isinstance(node, ast.AnnAssign) and node not in fields:
            edit[node] = node.value and ast.Assign([node.target], node.value)
        elif isinstance(node, ast.AnnAssign) and not any(
            word in ast.unparse(node.annotation) for word in ("ClassVar", "InitVar")
        ):
            edit[node.annotation] = expression("object")
        elif isinstance(node, ast.keyword) and node.arg in (
            "num_workers",
            "persistent_workers",
            "prefetch_factor",
        ):
            # A candidate has no shared memory for them.
            edit[node.value] = ast.Constant(0 if node.arg == "num_workers" else None)
    return rebuilt(tree, edit)


def _prelude(setup: dict[str, Any], inlines: bool) -> list[Any]:
    lines = []
    if len(setup["argv"]) > 1:
        lines.append(f"sys.argv = {setup['argv']!r}")
    if "WORLD_SIZE" in setup["variables"]:
        lines.append(f"os.environ.update({_ONE_RANK})")
    if not inlines:
        lines.append(f"sys.path[:0] = {setup['own_path']!r}")
    return statements("\n".join(["import os", "import sys", *lines])) if lines else []


def _with_flags(program: Program, setup: dict[str, Any]) -> Edit:
    """What `--set` and `--backend` did to the program."""
    options = {"backend": repr(setup["backend"])} if setup["backend"] else {}
    lines = []
    for key, code in setup["settings"].items():
        if key.startswith(_COMPILE_OPTION):
            options[key[len(_COMPILE_OPTION) :]] = code
        else:
            lines += [f"import {key[: key.index('.config.')]}.config"] * (".config." in key)
            lines += [f"{key} = {code}"]
    edit = {it: with_keywords(it, options) for it in program.compiles() if options}
    edit[program.tree] = changed(
        program.tree, body=statements("\n".join(lines)) + program.tree.body
    )
    return edit


def _keeping_output(program: Program) -> Program:
    """What is printed or sent goes into a global instead, which a script can then compare."""
    names: list[str] = []
    edit: Edit = {}
    for node in program.all(ast.Expr):
        call = node.value
        if program.function_of(node) and _SENDS.fullmatch(text_of(getattr(call, "func", call))):
            parts = [it for top in call.args for it in getattr(top, "values", [top])]
            values = [it.value if isinstance(it, ast.FormattedValue) else it for it in parts]
            kept = ", ".join(text_of(it) for it in values if not isinstance(it, ast.Constant))
            names.append(sent := program.unused_name("sent", names))
            edit[node] = statements(
                f"global {sent}\n{sent} = [{kept}]\ntorch._dynamo.graph_break()"
            )
    tree = rebuilt(program.tree, edit)
    return Program(changed(tree, body=[*statements("import torch._dynamo"), *tree.body]))


def starts(setup: dict[str, Any]) -> list[Program]:
    main = ast.parse(setup["text"]) if "text" in setup else read_source(setup["file"])
    found = []
    for inlines in (True, False) if setup["modules"] else (True,):
        bundle = Bundle(setup["modules"] if inlines else {})
        tree = without_remarks(bundle.of(main, setup.get("file"), setup.get("package")))
        tree.body[:0] = _prelude(setup, inlines)
        program = Program(tree)
        # Only then is `torch.compile` known under any name.
        program = edited(program, next(inlining.imports(program)), None) or program
        found.append(edited(program, _with_flags(program, setup), None) or program)
    if "what it " in setup["value"]:
        found.insert(0, _keeping_output(found[0]))
    if backend := _ENOUGH_FOR.get(setup["stage"]):
        lower = {it: with_keywords(it, {"backend": repr(backend)}) for it in found[0].compiles()}
        found.insert(0, Program(rebuilt(found[0].tree, lower)))
    # The program's own data may have been random, or a candidate's seed may hide the failure.
    for seed in (1, 2, 3):
        seeding = f"import random, torch\nrandom.seed({seed})\ntorch.manual_seed({seed})"
        body = statements(seeding) + found[0].tree.body
        found.append(Program(rebuilt(ast.Module(body, []), {})))
    return found
