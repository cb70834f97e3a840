"""Steps down the back end, which makes each later test cheaper and names the layer."""

from __future__ import annotations

import ast
from typing import Any, Iterator

from ..editing.program import BACKENDS, Program
from ..editing.tree import Edit, changed, expression


def with_keywords(node: Any, codes: dict[str, str]) -> Any:
    """A use of `torch.compile`. A mode and options are for the back end that it had."""
    call = node if isinstance(node, ast.Call) else ast.Call(node, [], [])
    gone = {*codes, *(("mode", "options") if "backend" in codes else ())}
    added = [ast.keyword(name, expression(code)) for name, code in codes.items()]
    return changed(call, keywords=[it for it in call.keywords if it.arg not in gone] + added)


def step_down(program: Program) -> Iterator[Edit]:
    for backend in BACKENDS[:-1]:
        yield {it: with_keywords(it, {"backend": repr(backend)}) for it in program.compiles()}
