"""Three ways to give names to what a script has to compare, from the plainest to the surest."""

from __future__ import annotations

import ast
import re
from typing import Any

from .program import Program, is_compile, is_partial_compile, is_vital, seen
from .tree import Edit, assignment, changed, dotted, is_read, name, statements, text_of

RESULT = "the result"
_HOLDS_NO_STATE = re.compile(r"Tensor .*|.*(function|method)|module|type|range|str|int|float|bool")
_MOST_NAMES = 200
# By whether it is a module that is compiled.
_RECORDS = {
    False: " return lambda *a, **named: RESULTS.append(compiled(*a, **named)) or RESULTS[-1]",
    True: " compiled.register_forward_hook(lambda *it: RESULTS.append(it[2]))\n return compiled",
}


class Naming:
    def __init__(self, program: Program) -> None:
        self._program = program
        self.result = program.unused_name("result")
        self.roots: dict[str, str] = {RESULT: self.result}  # For each name that a twin has.
        self.original = ""  # The callable that was compiled, if it has a name.

    def edit(self, probe: str | None) -> Edit:
        """With a probe, only what that reads needs a name."""
        raise NotImplementedError


class AtTheCall(Naming):
    """The result, the arguments and the module of the last compiled call."""

    def edit(self, probe: str | None) -> Edit:
        program = self._program
        edit: Edit = {}
        before: dict[Any, list[Any]] = {}
        taken = [self.result]

        def named(node: Any, wish: str, always: bool = False) -> str:
            if isinstance(node, (ast.Constant, ast.Starred)) or (
                isinstance(node, ast.Name) and not always
            ):
                return text_of(node)
            taken.append(
                new := wish if always else program.unused_name(re.sub(r"\W", "", wish), taken)
            )
            lines = before.setdefault(program.statement_of(node), [])
            lines += [ast.Global([new])] * bool(program.function_of(node)) + [
                assignment(new, changed(node))
            ]
            edit[node] = name(new)
            return new

        entries = [
            it
            for it in program.all(ast.Call)
            if it.args
            and not is_partial_compile(it)
            and (is_compile(it) or dotted(it.func).endswith("export"))
        ]
        for entry in entries[-1:]:
            self.original = self.roots["self"] = named(entry.args[0], "model")
        calls = [
            it
            for it in program.all(ast.Call)
            if seen(it.func).compiled and not seen(it.func).is_inside
        ]
        calls = calls or [
            it.value
            for it in program.all((ast.Expr, ast.Assign))
            if is_vital(it) and isinstance(it.value, ast.Call)
        ]
        for call in calls[-1:]:
            names = program.trace["calls"][-1]["names"] if seen(call.func).compiled else []
            for wish, node in (
                *zip(names, call.args),
                *((it.arg or "rest", it.value) for it in call.keywords),
            ):
                self.roots[wish] = named(node, wish)
            parent = program.parent[call]
            if (
                isinstance(parent, ast.Assign)
                and program.scope_of[call] is program.tree
                and dotted(parent.targets[0]).isidentifier()
            ):
                self.result = self.roots[RESULT] = dotted(parent.targets[0])
            else:
                named(call, self.result, always=True)
        return {**edit, **{statement: [*lines, statement] for statement, lines in before.items()}}


class Anywhere(Naming):
    """Each object that is made or used outside the compiled calls."""

    def edit(self, probe: str | None) -> Edit:
        program, edit = self._program, {}
        declared: dict[Any, list[str]] = {}
        wanted = probe and {*re.findall(r"\w+", probe)}
        taken: list[str] = []
        for node in [it for it in program.all(ast.expr) if self._may_hold_state(it)][-_MOST_NAMES:]:
            taken.append(new := program.unused_name("state_pith", taken))
            if not wanted or new in wanted:
                edit[node] = ast.NamedExpr(ast.Name(new, ast.Store()), changed(node))
                declared.setdefault(program.function_of(node), []).append(new)
        declared.pop(None, None)
        tops = {
            it: changed(it, body=[ast.Global(names), *it.body]) for it, names in declared.items()
        }
        return {**edit, **tops}

    def _may_hold_state(self, node: Any) -> bool:
        program, value = self._program, seen(node)
        scope = program.scope_of[node]
        is_global = program.variable_of.get(node, [None])[0] is program.tree
        is_placed = scope is program.tree or isinstance(scope, ast.FunctionDef)
        in_generator = isinstance(program.parent[node], ast.comprehension)
        is_object = value.times and not _HOLDS_NO_STATE.fullmatch(value.type)
        return bool(
            is_read(node)
            and is_object
            and is_placed
            and not (value.is_inside or is_global or in_generator)
        )


class Recorded(Naming):
    """The results of all compiled calls, whoever makes them."""

    def edit(self, probe: str | None) -> Edit:
        program = self._program
        results, recorded = program.unused_name("results"), program.unused_name("recorded")
        self.roots[RESULT] = results
        edit: Edit = {}
        is_module = False
        for node in program.all((ast.Call, ast.FunctionDef)):
            if isinstance(node, ast.Call) and seen(node).compiled:
                edit[node] = ast.Call(name(recorded), [changed(node)], [])
                is_module = seen(node).is_module
            elif any(map(is_compile, getattr(node, "decorator_list", ()))):
                edit[node] = changed(node, decorator_list=[name(recorded), *node.decorator_list])
        body = _RECORDS[is_module].replace("RESULTS", results)
        first = statements(f"{results} = []\ndef {recorded}(compiled):\n{body}")
        return {**edit, program.tree: changed(program.tree, body=first + program.tree.body)}


NAMINGS = (AtTheCall, Anywhere, Recorded)
