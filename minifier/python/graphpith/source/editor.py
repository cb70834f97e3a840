"""Answers each line of JSON with edits of a program. It never runs one."""

from __future__ import annotations

import ast
import functools
import hashlib
import json
import sys
import traceback
from typing import Any, Callable, Dict, Iterator, NamedTuple

from .editing.asserting import Assertion, seeds_of, with_first, with_imports_first
from .editing.layout import laid_out, with_plain_names
from .editing.program import Program, is_vital, rank_of
from .editing.start import starts
from .editing.tidy import edited, unused
from .editing.tree import DEFINITIONS, Edit, changed, statements, text_of
from .passes import backends, coverage, deleting, direct, driver, inlining, libraries, values

Json = Dict[str, Any]


class Pass(NamedTuple):
    edits_of: Callable[[Program], Iterator[Edit]]
    combine: bool = False  # Several of its edits are often right together.
    sorts: bool = False  # Its edits are alternatives, and the smallest result is tried first.
    tidies: bool = True  # What an edit leaves unused goes too, though it may have effects.
    replaces_driver: bool = False  # Nothing of the old one is then there for its effects.


_PASSES = {
    "drop-raising": Pass(coverage.drop_raising),
    "cut-at-failure": Pass(coverage.cut_at_failure),
    "step-down": Pass(backends.step_down),
    "never-ran": Pass(coverage.never_ran, combine=True),
    "drop-unused": Pass(coverage.drop_unused, combine=True),
    "direct-calls": Pass(direct.direct_calls),
    "keep-calls": Pass(driver.keep_calls, replaces_driver=True),
    "compile-a-part": Pass(driver.compile_a_part, sorts=True, replaces_driver=True),
    "constants": Pass(values.constants, combine=True),
    "inputs": Pass(values.inputs, combine=True),
    "exact-inputs": Pass(values.exact_inputs),
    "cut-values": Pass(values.cuts, sorts=True),
    "lower-numbers": Pass(values.lower_numbers, combine=True),
    "drop-statements": Pass(deleting.drop_statements, combine=True),
    "drop-alone": Pass(deleting.drop_statements, combine=True, tidies=False),
    "drop-definitions": Pass(deleting.drop_others),
    "unwrap-blocks": Pass(deleting.unwrap_blocks),
    "unwrap-maps": Pass(deleting.unwrap_maps),
    "return-early": Pass(deleting.return_early, sorts=True),
    "bypass": Pass(deleting.bypass, sorts=True),
    "drop-parameters": Pass(deleting.drop_parameters, combine=True),
    "drop-parts": Pass(deleting.drop_parts),
    "inline-functions": Pass(inlining.at_once(inlining.functions)),
    "drop-forwarders": Pass(inlining.forwarders),
    "inline-classes": Pass(inlining.classes),
    "inline-variables": Pass(inlining.at_once(inlining.variables)),
    "inline-imports": Pass(inlining.imports),
    "inline-libraries": Pass(libraries.inline_libraries),
    "inline-whole": Pass(libraries.inline_libraries, tidies=False),
    "unroll-loops": Pass(direct.unroll_loops),
}
# Sorting makes every edit, which would take too long in a large program.
_MOST_NODES_TIMES_EDITS = 150_000


def _source(program: Program | None, key: str = "") -> Json | None:
    if program is None:
        return None
    try:
        text = text_of(program.tree) + "\n"
        compile(text, "", "exec", dont_inherit=True)
    except (SyntaxError, ValueError, TypeError, AttributeError):
        return None
    backend = program.backend()
    return {
        "text": text,
        "size": program.size(text),
        "backend": backend,
        "cost": rank_of(backend) + program.builds_packages(),
        "edit": key,
    }


def _is_driver(statement: Any) -> bool:
    return is_vital(statement) and not isinstance(statement, DEFINITIONS)


def _key_of(name: str, edit: Edit) -> str:
    """The same for the same edit of a later program."""
    words = [(text_of(old), text_of(new)) for old, new in edit.items()]
    if _PASSES[name].replaces_driver:
        trees = (new for new in edit.values() if isinstance(new, ast.Module))
        words = [("", text_of(it)) for tree in trees for it in tree.body if _is_driver(it)]
    return hashlib.blake2b(repr((name, words)).encode(), digest_size=8).hexdigest()


@functools.lru_cache(maxsize=2)
def _read(text: str, trace: str) -> Program:
    with open(trace, encoding="utf-8") as file:
        return Program(ast.parse(text), json.load(file))


class Editor:
    def __init__(self, setup: Json) -> None:
        self._setup = setup
        self._edits: list[tuple[str, Edit]] = []

    def starts(self, _: Json) -> Json:
        return {"sources": [*filter(None, map(_source, starts(self._setup)))]}

    def list(self, request: Json) -> Json:
        name, refused = request["pass"], {*request["refused"]}
        program = self._program = _read(request["text"], request["trace"])
        spared = set() if _PASSES[name].replaces_driver else {key for key, _ in unused(program)}
        self._spared = spared if _PASSES[name].tidies else None
        keyed = ((_key_of(name, edit), edit) for edit in _PASSES[name].edits_of(program) if edit)
        self._edits = [it for it in keyed if it[0] not in refused]
        self._made: Any = None
        if _PASSES[name].sorts and len(program.nodes) * len(self._edits) < _MOST_NODES_TIMES_EDITS:
            made = [(self._apply([it]), it) for it in self._edits]
            ranked = sorted(((new["size"], at) for at, (new, _) in enumerate(made) if new))
            self._edits = [made[at][1] for _, at in ranked]
            self._made = [made[at][0] for _, at in ranked]
        return {"count": len(self._edits), "combine": _PASSES[name].combine}

    def apply(self, request: Json) -> Json:
        if self._made:
            return {"source": self._made[request["first"]]}
        return {"source": self._apply(self._edits[request["first"] :][: request["length"]])}

    def _apply(self, chosen: Any) -> Json | None:
        edit = {node: new for _, part in reversed(chosen) for node, new in part.items()}
        return _source(edited(self._program, edit, self._spared), chosen[0][0] * (len(chosen) == 1))

    def probes(self, request: Json) -> Json:
        self._assertion = Assertion(
            _read(request["text"], request["trace"]), request["finding"], request["naming"]
        )
        return {"text": self._assertion.probing_text()}

    def scripts(self, request: Json) -> Json:
        """Finished texts, shortest first."""
        program = _read(request["text"], request["trace"])
        if request["differences"] is None:
            scripts = [with_first(program, seeds_of(program))]
        else:
            scripts = [*self._assertion.scripts(request["differences"])]
        sources = [_finished(it, request["variables"]) for it in scripts]
        return {
            "sources": sorted(filter(None, sources), key=lambda it: it["size"][2]),
            "files": program.trace["files"],
            "libraries": program.libraries(),
        }


def _finished(program: Program, variables: dict[str, str]) -> Json | None:
    body = with_imports_first(program)
    if variables:
        body = statements(f"import os\nos.environ.update({variables!r})") + body
    if source := _source(Program(changed(program.tree, body=body))):
        source["text"] = laid_out(with_plain_names(Program(ast.parse(source["text"]))))
        source["size"][2] = sum(map(bool, source["text"].splitlines()))
    return source


def main() -> None:
    with open(sys.argv[1], encoding="utf-8") as file:
        editor = Editor(json.load(file))
    sys.setrecursionlimit(10_000)
    print(json.dumps({"pith": 1}), flush=True)
    for request in map(json.loads, filter(str.strip, sys.stdin)):
        try:
            reply = getattr(editor, request["do"])(request)
        except Exception:
            reply = {"fault": traceback.format_exc()}
        print(json.dumps(reply), flush=True)
