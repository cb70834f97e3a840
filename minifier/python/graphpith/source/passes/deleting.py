"""Deletes statements, blocks around them, steps of a computation and parts of a call."""

from __future__ import annotations

import ast
from typing import Any, Iterator

from ..editing.program import Program, is_compile, is_vital, ran, seen
from ..editing.tree import (
    DEFINITIONS,
    FUNCTIONS,
    IMPORTS,
    Edit,
    assignment,
    changed,
    dotted,
    expression,
    in_order,
    is_read,
    text_of,
)


def _is_needed_by_name(program: Program, statement: Any) -> bool:
    """It alone defines something that is read. It goes when its last reader does."""
    if isinstance(statement, (*DEFINITIONS, *IMPORTS, ast.Pass)):
        return (
            not isinstance(program.parent[statement], ast.ClassDef)
            or getattr(statement, "name", "") == "forward"
        )
    return text_of(statement) == "super().__init__()"


def _is_definition(node: Any) -> bool:
    if isinstance(node, ast.Assign):
        return not isinstance(node.targets[0], ast.Subscript)
    return isinstance(node, (ast.AnnAssign, ast.Return, *DEFINITIONS))


def drop_statements(program: Program) -> Iterator[Edit]:
    """Those that nothing depends on by name, last first."""
    for node in reversed(program.all(ast.stmt)):
        is_definition = _is_definition(node)
        if not (is_vital(node) or is_definition or _is_needed_by_name(program, node)):
            yield {node: None}


def drop_others(program: Program) -> Iterator[Edit]:
    """Compiled calls, and definitions together with the statements that use them."""
    for node in reversed(program.all(ast.stmt)):
        # A backward pass that gives no gradient may run, but invites other failures.
        if isinstance(node, ast.Return) and program.function_of(node).name == "backward":
            continue
        if (is_vital(node) or _is_definition(node)) and not _is_needed_by_name(program, node):
            yield {node: None}


def unwrap_blocks(program: Program) -> Iterator[Edit]:
    for node in program.all((ast.With, ast.If, ast.Try, ast.While, ast.For)):
        jumps = {it: None for it in ast.walk(node) if isinstance(it, (ast.Break, ast.Continue))}
        if isinstance(node, ast.For):
            targets = [it for it in ast.walk(node.target) if isinstance(it, ast.Name)]
            if not any(program.reads.get(program.variable_of[it]) for it in targets):
                yield {node.iter: expression(f"range({ran(node.body[0]) // max(ran(node), 1)})")}
            for turn in (-1, 0):
                codes = [(seen(it).codes or [None])[turn] for it in targets]
                known = [
                    assignment(it.id, expression(code)) for it, code in zip(targets, codes) if code
                ]
                if len(known) == len(targets) or seen(node.iter).type not in (
                    "list",
                    "ModuleList",
                    "tuple",
                ):
                    yield {**jumps, node: known + node.body}
                else:
                    item = ast.Subscript(node.iter, ast.Constant(turn), ast.Load())
                    yield {**jumps, node: [ast.Assign([node.target], item), *node.body]}
            if ran(node.body[0]) > 2 * ran(node) and (seen(node.iter).constant or "").startswith(
                "range"
            ):
                yield {node.iter: expression("range(2)")}
        elif isinstance(node, ast.With):
            named: list[Any] = [it for it in node.items if isinstance(it.optional_vars, ast.Name)]
            values = [
                expression("'.'") if "Temporary" in text_of(it.context_expr) else it.context_expr
                for it in named
            ]
            yield {
                node: [
                    *(ast.Assign([it.optional_vars], value) for it, value in zip(named, values)),
                    *node.body,
                ]
            }
            yield from ({it: None} for it in node.items if len(node.items) > 1)
        else:
            yield {**(jumps if isinstance(node, ast.While) else {}), node: node.body}
            if isinstance(node, ast.If) and node.orelse:
                yield {node: node.orelse}


def unwrap_maps(program: Program) -> Iterator[Edit]:
    """Replaces `vmap(f)(xs)` by `f(xs[0])`."""
    for node in program.all(ast.Call):
        mapper = node.func
        if not (
            isinstance(mapper, ast.Call) and dotted(mapper.func).endswith("vmap") and mapper.args
        ):
            continue
        given = [*mapper.args[1:2], *(it.value for it in mapper.keywords if it.arg == "in_dims")]
        axes = getattr(given[0], "elts", given * len(node.args)) if given else []
        axes = axes or [ast.Constant(0)] * len(node.args)
        firsts = [
            it
            if text_of(axis) == "None"
            else expression(f"({text_of(it)}).select({text_of(axis)}, 0)")
            for it, axis in zip(node.args, axes)
        ]
        yield {node: changed(node, func=mapper.args[0], args=firsts)}


def _may_be_a_result(node: Any) -> bool:
    value = seen(node)
    return value.is_tensor or (value.type in ("tuple", "list", "dict") and not value.constant)


def _parts_like(node: Any) -> list[Any]:
    """The expressions in it that could stand in its place, smallest first."""
    own = seen(node)
    parts = [it for it in in_order(node) if it is not node and is_read(it) and seen(it).times]
    is_last = _may_be_a_result(node)
    fitting = [
        it
        for it in parts
        if seen(it).type == own.type
        or (is_last and seen(it).is_tensor)
        or (own.is_module and seen(it).is_module and isinstance(node, ast.Call))
    ]
    return sorted(fitting, key=lambda it: (seen(it).type != own.type, len([*ast.walk(it)])))


def return_early(program: Program) -> Iterator[Edit]:
    for function in program.all(FUNCTIONS):
        last = function.body[-1]
        if not isinstance(last, ast.Return) or not last.value or not ran(last):
            continue
        for at, node in enumerate(function.body[:-1]):
            if isinstance(node, ast.Assign) and _may_be_a_result(node.value):
                yield {**dict.fromkeys(function.body[at + 1 :]), node: ast.Return(node.value)}
        for parameter in function.args.args[:2]:
            if parameter.arg not in ("self", "cls", "ctx"):
                yield {last.value: expression(parameter.arg)}


def bypass(program: Program) -> Iterator[Edit]:
    """Replaces `f(x)` by `x`, outermost first."""
    for node in program.all(ast.expr):
        parent = program.parent[node]
        is_callee = getattr(parent, "func", None) is node
        is_settled = seen(node).constant and not isinstance(node, (ast.BoolOp, ast.Call))
        if not is_read(node) or not seen(node).times or is_compile(node) or is_settled:
            continue
        if (is_callee and isinstance(node, ast.Attribute)) or seen(node).type in ("module", "type"):
            continue
        if isinstance(parent, ast.Expr) and is_vital(parent):
            inner = [it for it in in_order(node) if it is not node and isinstance(it, ast.Call)]
            yield from ({node: it} for it in inner[:3])
        if isinstance(node, ast.BoolOp):
            yield from ({node: it} for it in node.values)
        if isinstance(parent, ast.Expr):
            continue
        parts = _parts_like(node)
        if any(seen(getattr(it, "func", None)).compiled for it in ast.walk(node)):
            parts = [it for it in parts if any(seen(part).compiled for part in ast.walk(it))]
        near = [it for it in parts if node in program.above(it)[1:4]]
        for part in {text_of(it): it for it in (*parts[:1], *near[:3], *parts[-1:])}.values():
            yield {node: part}
            # A gradient needs a single number.
            if (
                seen(node).type.endswith(" []")
                and not seen(part).type.endswith(" []")
                and seen(node).is_inside
            ):
                yield {node: ast.Call(ast.Attribute(part, "sum", ast.Load()), [], [])}
    for node in program.all(ast.AugAssign):
        yield {node: ast.Assign([node.target], node.value)}


def _without_parameter(program: Program, function: Any, position: int) -> Edit:
    parameters, owner = function.args, program.parent[function]
    parameter = parameters.args[position]
    edit: Edit = {parameter: None}
    if (default := position - len(parameters.args) + len(parameters.defaults)) >= 0:
        edit[parameters.defaults[default]] = None
    is_method = isinstance(owner, ast.ClassDef)
    title = owner.name if function.name == "__init__" else function.name
    calls = [it for it in program.all(ast.Call) if text_of(it.func).rpartition(".")[2] == title]
    # As in `grad(f)(x)`.
    calls = calls or [
        it
        for it in program.all(ast.Call)
        if isinstance(it.func, ast.Call) and title in map(dotted, ast.walk(it.func))
    ]
    # Otherwise it is called under another name, and the number of arguments is all to go by.
    calls = calls or [
        it
        for it in program.all(ast.Call)
        if seen(it.func).compiled
        and len(it.args) + len(it.keywords) + is_method == len(parameters.args)
    ]
    for call in calls:
        edit.update(dict.fromkeys(call.args[position - is_method : position - is_method + 1]))
        edit.update({it: None for it in call.keywords if it.arg == parameter.arg})
    return edit


def drop_parameters(program: Program) -> Iterator[Edit]:
    for function in program.all(FUNCTIONS):
        is_method = isinstance(program.parent[function], ast.ClassDef)
        for position, parameter in enumerate(function.args.args):
            is_free = function.name == "__init__" or not function.name.startswith("__")
            if (
                is_free
                and position >= is_method
                and not program.reads.get(program.variable_of[parameter])
            ):
                yield _without_parameter(program, function, position)


def drop_parts(program: Program) -> Iterator[Edit]:
    for node in program.nodes:
        if isinstance(node, DEFINITIONS):
            # Without `staticmethod` it may run, but is no longer what PyTorch asks for.
            stay = [
                it for it in node.decorator_list if is_compile(it) or dotted(it) == "staticmethod"
            ]
            yield from ({it: None} for it in node.decorator_list if it not in stay)
        if isinstance(node, ast.ClassDef):
            for base in node.bases:
                if dotted(base) not in ("torch.nn.Module", "nn.Module"):
                    yield {base: None}
                    yield {base: expression("torch.nn.Module")}
        # A library's defaults are often those of a full-size model.
        elif isinstance(node, ast.Call) and not seen(node.func).library:
            yield from (
                {it: None} for it in node.keywords if it.arg not in ("backend", "dynamic_shapes")
            )
            if dotted(node.func).endswith("Sequential") or text_of(node.func) == "super().__init__":
                yield from ({it: None} for it in node.args)
        elif isinstance(node, (ast.List, ast.Tuple)) and is_read(node) and len(node.elts) > 1:
            if not all(isinstance(it, ast.Constant) for it in node.elts) or isinstance(
                node, ast.List
            ):
                yield from ({it: None} for it in reversed(node.elts))
        elif isinstance(node, ast.Dict) and len(node.keys) == 1:
            uses = (
                it
                for it in program.all(ast.Subscript)
                if text_of(it.slice) == text_of(node.keys[0])
            )
            yield {node: node.values[0], **{it: it.value for it in uses if is_read(it)}}
        elif isinstance(node, ast.Dict):
            for at in range(len(node.keys)):
                keys, values = ([*it[:at], *it[at + 1 :]] for it in (node.keys, node.values))
                yield {node: changed(node, keys=keys, values=values)}
