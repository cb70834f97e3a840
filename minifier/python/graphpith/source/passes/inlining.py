"""Puts functions, classes, variables and imports where they are used."""

from __future__ import annotations

import ast
import re
from typing import Any, Callable, Iterator

from ..editing.program import WIDTH, Program, is_compile, is_vital
from ..editing.tidy import edited, unused
from ..editing.tree import (
    FUNCTIONS,
    IMPORTS,
    Edit,
    assignment,
    changed,
    dotted,
    expression,
    in_order,
    name,
    rebuilt,
    statements,
    text_of,
)

_SIMPLE_STATEMENTS = (ast.Assign, ast.AugAssign, ast.Expr, ast.Return, ast.For, ast.If)
_CONTEXTS = re.compile(r"torch\.(no_grad|inference_mode|enable_grad|autocast)\(.*")


def _arguments(function: Any, call: ast.Call, owner: Any) -> dict[Any, Any] | None:
    """For each parameter, what it is given."""
    spec = function.args
    given = [owner] * bool(owner) + call.args
    if spec.vararg or spec.kwarg or len(given) > len(spec.args) or spec.posonlyargs:
        return None
    if any(isinstance(it, ast.Starred) for it in given):
        return None
    values = dict(zip(reversed(spec.args), reversed(spec.defaults)))
    values.update(
        {it: default for it, default in zip(spec.kwonlyargs, spec.kw_defaults) if default}
    )
    values.update(zip(spec.args, given))
    named = {it.arg: it.value for it in call.keywords}
    parameters = spec.args + spec.kwonlyargs
    values.update({it: named[it.arg] for it in parameters if it.arg in named})
    return {it: values[it] for it in parameters} if len(values) == len(parameters) else None


def _opened(
    program: Program, function: Any, values: dict[Any, Any], scope: Any
) -> tuple[list[Any], Edit]:
    """The assignments of its parameters, and the edit that fits its body into another scope."""
    first, edit = [], {}
    taken: list[str] = []
    outer = {it for (owner, it) in program.writes if owner is scope or owner is program.tree}
    for variable, writes in program.writes.items():
        if variable[0] is not function:
            continue
        reads, value = program.reads.get(variable, []), values.get(writes[0])
        is_simple = dotted(value) or isinstance(value, ast.Constant)
        if (
            value
            and len(writes) == 1
            and (is_simple or (len(reads) == 1 and len(function.body) == 1))
        ):
            edit.update(dict.fromkeys(reads, value))
            continue
        new = program.unused_name(variable[1], taken) if variable[1] in outer else variable[1]
        new = variable[1] if dotted(value) == variable[1] else new
        taken.append(new)
        first += [assignment(new, value)] if value else []
        for node in (*reads, *writes):
            edit[node] = changed(node, **{"id" if isinstance(node, ast.Name) else "name": new})
    return first, {
        node: new for node, new in edit.items() if not isinstance(node, (ast.arg, ast.alias))
    }


def _inline_call(program: Program, function: Any, call: ast.Call, owner: Any) -> Edit | None:
    values, statement = _arguments(function, call, owner), program.statement_of(call)
    own = [it for it in ast.walk(function) if program.scope_of.get(it) is function]
    returns = [it for it in own if isinstance(it, ast.Return)]
    last = function.body[-1]
    while isinstance(last, ast.With):
        last = last.body[-1]
    if values is None or returns not in ([], [last]) or function in program.above(call):
        return None
    if any(
        isinstance(it, (ast.Yield, ast.YieldFrom, ast.Nonlocal)) or dotted(it) == "super"
        for it in own
    ):
        return None
    first, renames = _opened(program, function, values, program.scope_of[call])
    is_used = getattr(statement, "value", None) is not call or not isinstance(statement, ast.Expr)
    result: Any = (returns and last.value) or ast.Constant(None)
    if returns and last is function.body[-1] and is_used and not function.decorator_list:
        renames[last] = None
    elif returns:
        renames[last] = (
            assignment(result_name := program.unused_name("result"), result)
            if is_used
            else ast.Expr(result)
        )
        result = name(result_name) if is_used else result
    body = first + rebuilt(function.body, renames)
    if function.decorator_list:
        body = [ast.With([ast.withitem(it, None) for it in function.decorator_list], body)]
    is_plain = (
        isinstance(statement, _SIMPLE_STATEMENTS)
        and program.scope_of[call] is program.scope_of[statement]
    )
    if body and not is_plain:
        return None
    return {call: rebuilt(result, renames), statement: body + [statement] * is_used, function: None}


def functions(program: Program) -> Iterator[Edit]:
    """Those that are called in one place, or are short."""
    for function in program.all(ast.FunctionDef):
        is_method = isinstance(program.parent[function], ast.ClassDef)
        variable = program.variable_of[function]
        reads = (
            program.attributes.get(function.name) if is_method else program.reads.get(variable)
        ) or []
        is_worth = len(reads) == 1 or (len(function.body) - 1) * (len(reads) - 1) <= 1
        is_plain = all(_CONTEXTS.match(text_of(it)) for it in function.decorator_list)
        if (
            is_worth
            and is_plain
            and all(getattr(program.parent[it], "func", 0) is it for it in reads)
        ):
            edits = [
                _inline_call(program, function, program.parent[it], it.value if is_method else None)
                for it in reads
            ]
            if edits and all(edits):
                yield {node: new for edit in edits for node, new in (edit or {}).items()}


def forwarders(program: Program) -> Iterator[Edit]:
    """A function that only passes its arguments on gives way to what it calls."""
    for function in program.all(ast.FunctionDef):
        call, reads = (
            getattr(function.body[0], "value", None),
            program.reads.get(program.variable_of[function]),
        )
        if (
            not (reads and isinstance(call, ast.Call))
            or function.body[1:]
            or function.decorator_list
        ):
            continue
        if [*map(text_of, [*call.args, *call.keywords])] == [it.arg for it in function.args.args]:
            yield {function: None, **dict.fromkeys(reads, call.func)}


def _dissolve(program: Program, kind: Any, call: Any) -> Edit | None:
    methods = {it.name: it for it in kind.body if isinstance(it, ast.FunctionDef)}
    setup, entry = methods.get("__init__"), methods.get("forward") or methods.get("__call__")
    values = _arguments(setup, call, name("self")) if setup else {}
    if values is None or len(methods) < len(kind.body):
        return None
    host = program.function_of(call)
    # In a plain function, its arguments may be that function's variables.
    is_local = host and not isinstance(program.parent[host], ast.ClassDef)
    first, edit = (
        _opened(program, setup, values, host if is_local else program.tree) if setup else ([], {})
    )
    edit = {node: new for node, new in edit.items() if dotted(new) != "self"}
    members = {
        it.attr
        for it in ast.walk(kind)
        if isinstance(it, ast.Attribute)
        and dotted(it.value) == "self"
        and isinstance(it.ctx, ast.Store)
    }
    buffers: list[Any] = [
        it
        for it in ast.walk(kind)
        if isinstance(it, ast.Expr) and text_of(it).startswith("self.register_buffer('")
    ]
    members |= {it.value.args[0].value for it in buffers} | methods.keys()
    new: dict[str, str] = {}
    for member in sorted(members):
        is_entry = methods.get(member, 0) is entry
        wish = re.sub(r"(?<=[a-z])(?=[A-Z])", "_", kind.name).lower() if is_entry else member
        is_free = not any(it == wish and owner is not kind for owner, it in program.writes)
        new[member] = wish if is_free else program.unused_name(wish, new.values())
    edit.update({it: assignment(new[it.value.args[0].value], it.value.args[1]) for it in buffers})
    for node in program.all(ast.Attribute):
        is_own = (
            kind in program.above(node)
            if dotted(node.value) == "self"
            else not dotted(node).startswith(("torch.", "nn.", "F."))
        )
        if is_own and node.attr in new and not node.attr.startswith("__"):
            edit[node] = changed(name(new[node.attr]), ctx=node.ctx)
    body = [it for it in setup.body if not text_of(it).startswith("super()")] if setup else []
    for method in (it for it in methods.values() if it is not setup):
        stores = {
            new[it.attr]
            for it in in_order(method)
            if it in edit and isinstance(getattr(it, "ctx", 0), ast.Store)
        }
        inner = [(ast.Nonlocal if is_local else ast.Global)(sorted(stores))] * bool(
            stores
        ) + method.body
        body.append(
            changed(
                method,
                name=new[method.name],
                args=changed(method.args, args=method.args.args[1:]),
                body=inner,
            )
        )
    while getattr(program.parent[call], "attr", "") in ("eval", "train", "requires_grad_"):
        call = program.parent[program.parent[call]]
    edit[call] = name(new[entry.name]) if entry else ast.Constant(None)
    if not is_local:
        return {**edit, kind: first + body}
    statement = program.statement_of(call)
    return {**edit, kind: None, statement: [*first, *body, statement]}


def classes(program: Program) -> Iterator[Edit]:
    """One that has a single instance becomes variables and functions."""
    for kind in program.all(ast.ClassDef):
        reads = program.reads.get(program.variable_of[kind], [])
        is_plain = all(dotted(it).endswith("nn.Module") for it in kind.bases)
        is_made_once = len(reads) == 1 and getattr(program.parent[reads[0]], "func", 0) is reads[0]
        if is_plain and is_made_once and not kind.decorator_list:
            yield _dissolve(program, kind, program.parent[reads[0]]) or {}


def variables(program: Program) -> Iterator[Edit]:
    for node in program.all(ast.Assign):
        target = node.targets[0]
        if isinstance(target, ast.Tuple) and isinstance(node.value, ast.Tuple):
            yield {
                node: [ast.Assign([it], value) for it, value in zip(target.elts, node.value.elts)]
            }
        if not isinstance(target, ast.Name) or len(node.targets) > 1:
            continue
        variable, block = program.variable_of[target], program.block_of(node)
        reads, later = program.reads.get(variable, []), block[block.index(node) + 1 :]
        if len(program.writes[variable]) > 1:
            # Up to the next write, which may read it too.
            writers = [
                any(it in program.above(write) for write in program.writes[variable])
                for it in later
            ]
            later = later[: writers.index(True) + 1] if any(writers) else later
            reads = [it for it in reads if any(above in later for above in program.above(it))]
        if not reads or not all(isinstance(it.ctx, ast.Load) for it in reads):
            continue
        user = program.statement_of(reads[0])
        while isinstance(program.parent[user], ast.With) and user not in later:
            user = program.parent[user]
        is_alias = isinstance(node.value, (ast.Name, ast.Constant))
        is_short = (
            len(text_of(program.statement_of(reads[0])).split("\n")[0]) + len(text_of(node.value))
            < WIDTH - 12
        )
        if is_alias or (
            len(reads) == 1 and user in later and is_short and not isinstance(user, FUNCTIONS)
        ):
            yield {node: None, **dict.fromkeys(reads, node.value)}


def imports(program: Program) -> Iterator[Edit]:
    """`import torch` is enough for `torch.nn`, and one at the top for all the module."""
    edit: Edit = {}
    for node in program.all(IMPORTS):
        for alias in node.names:
            path = f"{node.module}.{alias.name}" if isinstance(node, ast.ImportFrom) else alias.name
            if (
                path.startswith("torch.")
                and "._" not in path
                and (alias.asname or isinstance(node, ast.ImportFrom))
            ):
                reads = program.reads.get(program.variable_of[alias], [])
                edit.update({alias: None, **{it: expression(path) for it in reads}})
    yield edit
    for node in program.all(ast.Expr):
        # Only so can a script run the same module in eager too.
        if is_compile(node.value) and isinstance(node.value, ast.Call) and not node.value.args:
            module = node.value.func.value  # type: ignore[attr-defined]
            call = changed(node.value, func=expression("torch.compile"), args=[module])
            yield {
                node: changed(
                    statements(f"{text_of(module)} = 0")[0], value=call, is_vital=is_vital(node)
                )
            }


def at_once(edits_of: Callable[[Program], Iterator[Edit]]) -> Callable[[Program], Iterator[Edit]]:
    """Such edits seldom change what a program does, but two of one tree may not combine."""

    def all_then_each(start: Program) -> Iterator[Edit]:
        program, spared = start, {key for key, _ in unused(start)}
        for _ in range(50):
            steps = (edited(program, edit, spared) for edit in edits_of(program) if edit)
            if not (further := next(filter(None, steps), None)):
                break
            program = further
        yield {start.tree: program.tree}
        yield from edits_of(start)

    return all_then_each
