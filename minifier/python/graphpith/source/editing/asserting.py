"""Gives a program whose compiled call is wrong an assertion of its own against eager.

The call's result, arguments and state get names. Expressions over those, made from the name of
what pith found wrong, are evaluated at the program's end, in eager and compiled. One that differs
is then asserted, in the plainest form that works.
"""

from __future__ import annotations

import ast
import itertools
import re
import textwrap
from typing import Any, Iterator

from ..passes.backends import with_keywords
from ..passes.inlining import at_once, variables
from .naming import NAMINGS
from .program import Program, is_vital
from .tidy import edited, unused
from .tree import (
    DEFINITIONS,
    IMPORTS,
    Edit,
    changed,
    dotted,
    expression,
    name,
    rebuilt,
    statements,
    text_of,
)

_GRADIENT = "the gradient of "
_DRAWS = {
    "Python's": "random.random()",
    "torch's": "torch.rand(4)",
    "NumPy's": "numpy.random.rand()",
}
_VIEWS = ("{}", "{}.requires_grad", "len({})", "type({}).__name__", "repr({})")
_ONCE = re.compile(r"sys\.path|os\.environ|[\w.]*(init_process_group|set_num_interop_threads)\(")
_MOST_PROBES = 3
_SEEDS = {
    "torch": "torch.manual_seed(0)",
    "random": "random.seed(0)",
    "numpy": "numpy.random.seed(0)",
}


def seeds_of(program: Program, more: str = "") -> list[Any]:
    """A candidate runs with these, whether it says so or not."""
    text = text_of(program.tree)
    used = [
        it for it in _SEEDS if it in program.trace.get("generators", ()) or f"{it}.rand" in more
    ]
    lines = [
        _SEEDS[it] for it in used if not re.search(rf"(?m)^{re.escape(_SEEDS[it][:-2])}", text)
    ]
    return statements("\n".join(["import numpy"] * ("numpy" in used) + lines))


def with_imports_first(program: Program) -> list[Any]:
    """The top statements, but as they are if an import may need a change of the path."""
    if any(dotted(it) == "sys.path" for it in program.attributes.get("path", [])):
        return [*program.tree.body]
    return sorted(program.tree.body, key=lambda it: not isinstance(it, IMPORTS))


def with_first(program: Program, first: list[Any]) -> Program:
    """With those statements just before the first that does anything, once torch is there."""
    body = with_imports_first(program)
    imported = max((at for at, it in enumerate(body) if isinstance(it, IMPORTS)), default=0)
    doing = (at for at, it in enumerate(body) if not isinstance(it, (*IMPORTS, *DEFINITIONS)))
    at = next((at for at in doing if at >= imported), len(body))
    tree = changed(program.tree, body=[*body[:at], *first, *body[at:]])
    return edited(program, {program.tree: tree}, None) or program


def _opening_main(program: Program) -> Edit:
    """If the program ends by calling a function that is all of it, puts the body there."""
    last = program.tree.body[-1]
    for function in (it for it in program.tree.body if isinstance(it, ast.FunctionDef)):
        if text_of(last) == f"{function.name}()" and not function.decorator_list:
            return {
                function: None,
                last: [it for it in function.body if not isinstance(it, ast.Return)],
            }
    return {}


class Assertion:
    def __init__(self, program: Program, finding: dict[str, Any], way: int) -> None:
        """`way` is the number of one of the NAMINGS."""
        self._finding, self._trace = finding, program.trace
        self._start = program
        opening = _opening_main(program)
        # The variables of a `main` may have to stay in closures, so they go back into a function.
        self._is_in_function = bool(opening)
        self._opened = Program(rebuilt(program.tree, opening))
        self._opened.trace = self._trace
        self._naming = NAMINGS[way](self._opened)
        self._program = self._named(None)

    def _named(self, probe: str | None) -> Program:
        program = self._opened
        first = seeds_of(program, self._draw())
        is_inductors = program.backend() == "inductor"
        if (
            self._trace["draws_inside"]
            and is_inductors
            and "fallback_random" not in text_of(program.tree)
        ):
            first += statements(
                "import torch._inductor.config\ntorch._inductor.config.fallback_random = True"
            )
        return with_first(Program(rebuilt(program.tree, self._naming.edit(probe))), first)

    def _draw(self) -> str:
        return next(
            (it for whose, it in _DRAWS.items() if f"{whose} generator" in self._finding["what"]),
            "",
        )

    def _paths(self) -> Iterator[str]:
        """Expressions for what was wrong. Most of them have no value."""
        what = self._finding["what"]
        end = ".grad" * what.startswith(_GRADIENT)
        what = re.sub(r"\.(\d+)\b", r"[\1]", what.replace(_GRADIENT, "").replace("global ", ""))
        what = re.sub(r"its weights\['(.*)'\]", r"self.\1", what).replace("()", "")
        names = [it for scope, it in self._program.writes if scope is self._program.tree]
        if "'s " in what:
            inner = what.rpartition("'s ")[2] + end
            rest = re.sub(r"^\w+", "", inner)
            yield from (inner, *(it + part for part in (f".{inner}", rest) for it in names))
        for cell in range(3):
            path = re.sub(r"'s \w+", f".__closure__[{cell}].cell_contents", what)
            cuts = [it.start() for it in re.finditer(r"[.\[]|$", path)]
            yield self._naming.roots.get(path[: cuts[0]], path[: cuts[0]]) + path[cuts[0] :] + end
            yield from (it + path[cut:] + end for cut in cuts[:-1] for it in names)
            # A part of it may be missing on one side.
            yield from (
                self._naming.roots.get(path[: cuts[0]], path[: cuts[0]]) + path[cuts[0] : cut]
                for cut in reversed(cuts[:-1])
            )
        yield from (it + end for it in names if end)

    def _probes(self) -> list[str]:
        if self._draw():
            return [self._draw()]
        paths = [it for it in dict.fromkeys(self._paths()) if _is_expression(it)]
        if "aliasing" not in self._finding["type"]:
            # Where only values are wrong, any other difference would be beside the point.
            views = (
                _VIEWS if self._finding["type"] in ("wrong outputs", "wrong state") else _VIEWS[:1]
            )
            return [view.format(path) for path in paths for view in views]
        others = [it for scope, it in self._program.writes if scope is self._program.tree]
        forms = ("{}.data_ptr() == {}.data_ptr()", "{}.untyped_storage() is {}.untyped_storage()")
        pairs = itertools.product(
            paths[:4], [*others, *(f"{self._naming.result}[{at}]" for at in range(4))]
        )
        return [form.format(*pair) for pair in pairs for form in forms if pair[0] != pair[1]]

    def probing_text(self) -> str:
        entries = ", ".join(f"{code!r}: lambda: {code}" for code in self._probes())
        text = f"import random\n{text_of(self._program.tree)}\n__pith_probe__({{{entries}}})"
        return (
            f"def main():\n{textwrap.indent(text, '    ')}\nmain()"
            if self._is_in_function
            else text
        )

    def scripts(self, differences: list[Any]) -> Iterator[Program]:
        if self._finding["type"] == "lost exception":
            yield from self._expecting_error()
        spared = {key for key, _ in unused(self._start)}
        for probe, keywords in differences[:_MOST_PROBES]:
            self._program = self._named(probe)
            # Dynamo by itself rounds as eager does.
            if keywords and self._start.backend() == "eager":
                keywords = "equal_nan=True" * ("nan" in keywords)
            check = (
                "assert {} == {}"
                if keywords is None
                else f"torch.testing.assert_close({{}}, {{}}, {keywords})"
            )
            for text in (self._side_by_side(probe, check), *self._twice(probe, check)):
                program = Program(ast.parse(text))
                # A name that the assertion does not read goes, but what made its value stays.
                for node in program.all(ast.Assign):
                    vars(node)["is_vital"] = True
                if text and (script := edited(program, {program.tree: program.tree}, spared)):
                    yield script
                    yield edited(script, next(at_once(variables)(script)), None) or script

    def _side_by_side(self, probe: str, check: str) -> str:
        """For a call that leaves nothing behind, and so can simply be made again."""
        program, writes = (
            self._program,
            self._program.writes.get((self._program.tree, self._naming.result), []),
        )
        if (
            not (self._naming.original and writes and probe.startswith(self._naming.result))
            or "data_ptr" in probe
            or " is " in probe
        ):
            return ""
        # A second call would get other random numbers.
        if self._trace["draws_inside"] or {*self._trace["generators"]} - {"torch"}:
            return ""
        statement = program.parent[writes[-1]]
        if not isinstance(getattr(statement, "value", None), ast.Call):
            return ""
        calls = statement.value, changed(statement.value, func=name(self._naming.original))
        line = check.format(*(text_of(it) + probe[len(self._naming.result) :] for it in calls))
        if any(
            not isinstance(program.parent[it], ast.Expr)
            for it in program.reads.get((program.tree, self._naming.result), [])
        ):
            return ""
        return text_of(rebuilt(program.tree, {statement: statements(line)}))

    def _switchable(self) -> Program:
        """With a variable `eager` that turns the compiler off."""
        program = self._program
        edit: Edit = {it: with_keywords(it, {"disable": "eager"}) for it in program.compiles()}
        for node in program.all(ast.Call):
            if self._naming.original and text_of(node.func).endswith(
                (".module", "aoti_load_package")
            ):
                edit[node] = ast.IfExp(name("eager"), name(self._naming.original), node)
        return Program(rebuilt(program.tree, edit))

    def _twice(self, probe: str, check: str) -> Iterator[str]:
        program = self._switchable()
        imports = [it for it in program.tree.body if isinstance(it, IMPORTS) or _is_done_once(it)]
        rest = [it for it in program.tree.body if it not in imports]
        outside: list[Any] = list(imports)
        for node in (it for it in rest if isinstance(it, DEFINITIONS)):
            names = {program.variable_of[it] for it in ast.walk(node) if isinstance(it, ast.Name)}
            writers = (program.above(it)[-2] for key in names for it in program.writes.get(key, []))
            if (program.tree, "eager") not in names and all(
                it in (*outside, node) for it in writers
            ):
                outside.append(node)
        run = program.unused_name("run")
        for top in (outside, imports):
            inside = textwrap.indent(text_of([it for it in rest if it not in top]), "    ")
            last = check.format(f"{run}(eager=False)", f"{run}(eager=True)")
            yield f"{text_of(top)}\ndef {run}(eager):\n{inside}\n    return {probe}\n{last}"
        # So its globals stay globals.
        inside, found = textwrap.indent(text_of(rest), "    "), program.unused_name("found")
        yield (
            f"{text_of(imports)}\n{found} = []\nfor eager in (False, True):\n{inside}\n"
            f"    {found}.append({probe})\n{check.format(f'{found}[0]', f'{found}[1]')}"
        )

    def _expecting_error(self) -> Iterator[Program]:
        program = with_first(self._start, seeds_of(self._start))
        kind = self._trace.get("raised", {}).get("kind", "Exception")
        for node in reversed(
            [it for it in program.all(ast.stmt) if is_vital(it) and not isinstance(it, DEFINITIONS)]
        ):
            guard = statements(
                f"try: pass\nexcept {kind}: pass\nelse: raise AssertionError('eager raises {kind}')"
            )[0]
            yield Program(rebuilt(program.tree, {node: changed(guard, body=[node])}))


def _is_done_once(statement: Any) -> bool:
    """It sets the process up, and may fail if it is repeated."""
    return isinstance(statement, ast.Expr) and bool(_ONCE.match(text_of(statement)))


def _is_expression(code: str) -> bool:
    try:
        expression(code)
    except SyntaxError:
        return False
    return True
