"""Loads the Python that pith printed from a case, with hooks around its calls where asked."""

from __future__ import annotations

import ast
import linecache
from typing import Any, Callable, Sequence

import torch
from torch.utils._pytree import tree_flatten, tree_map

from .contracts import guard_contracts
from .protocol import Request
from .rounding import call_in_float64, dtype_of
from .values import widened

FILE_NAME = "<pith case>"

Observer = Callable[[str, Any], None]
# Makes a call in its place. It gets the call's number, the function, and the operands.
CallHook = Callable[..., Any]


def widening(dtypes_as_written: Callable[[], dict[int, Sequence[Any]]]) -> CallHook:
    def hook(number: int, function: Any, /, *args: Any, **kwargs: Any) -> Any:
        name = str(getattr(function, "__name__", ""))
        has_dtype = any(isinstance(arg, torch.dtype) for arg in [*args, *kwargs.values()])
        if name in ("float", "half", "bfloat16") and args and isinstance(args[0], torch.Tensor):
            return args[0].double()
        if name == "_enter_autocast":
            return function(args[0], None, False, None)
        operands = tree_map(
            lambda leaf: widened(leaf) if isinstance(leaf, torch.dtype) else leaf, (args, kwargs)
        )
        reads_bits = has_dtype and name.split(".")[0] in ("view", "view_copy")
        return call_in_float64(function, operands, lambda: dtypes_as_written()[number], reads_bits)

    return hook


def recording_dtypes(dtypes: dict[int, Sequence[Any]]) -> CallHook:
    def hook(number: int, function: Any, /, *args: Any, **kwargs: Any) -> Any:
        dtypes[number] = [dtype_of(leaf) for leaf in tree_flatten((args, kwargs))[0]]
        return function(*args, **kwargs)

    return hook


def _method(name: str) -> Callable[..., Any]:
    """So that a hook sees the receiver as an operand."""

    def call(receiver: Any, /, *args: Any, **kwargs: Any) -> Any:
        return getattr(receiver, name)(*args, **kwargs)

    call.__name__ = name
    return call


def _forward_methods(tree: ast.Module) -> dict[str, ast.FunctionDef]:
    classes = [statement for statement in tree.body if isinstance(statement, ast.ClassDef)]
    return {
        owner.name: member
        for owner in classes
        for member in owner.body
        if isinstance(member, ast.FunctionDef) and member.name == "forward"
    }


def _call_of(name: str, *args: ast.expr) -> ast.Call:
    return ast.Call(ast.Name(name, ast.Load()), list(args), [])


def _route_calls(tree: ast.Module) -> None:
    number = 0
    for forward in _forward_methods(tree).values():
        assignments = [statement for statement in forward.body if isinstance(statement, ast.Assign)]
        values = {parameter.arg for parameter in forward.args.args[1:]}
        for statement in assignments:
            call = statement.value
            if isinstance(call, ast.Call):
                callee, number = call.func, number + 1
                if isinstance(callee, ast.Attribute) and getattr(callee.value, "id", "") in values:
                    call.args.insert(0, callee.value)
                    callee = _call_of("_pith_method", ast.Constant(callee.attr))
                call.func = ast.Name("_pith_call", ast.Load())
                call.args[:0] = [ast.Constant(number), callee]
            values.update(getattr(target, "id", "self.") for target in statement.targets)


def _report_assignments(tree: ast.Module) -> None:
    """Makes Repro.forward pass each value that it names to the observer."""
    for statement in _forward_methods(tree)["Repro"].body:
        if isinstance(statement, ast.Assign) and isinstance(statement.targets[0], ast.Name):
            name = ast.Constant(statement.targets[0].id)
            statement.value = _call_of("_pith_observe", name, statement.value)


def load_source(
    request: Request, observe: Observer | None, on_call: CallHook | None
) -> dict[str, Any]:
    """Returns the names that the source defines."""

    def pass_on(name: str, value: Any) -> Any:
        if observe:
            observe(name, value)
        return value

    source = request["module"]
    tree = ast.parse(source)
    names: dict[str, Any] = {"__name__": "__main__"}
    if on_call:
        _route_calls(tree)
        names.update(_pith_call=on_call, _pith_method=_method)
    elif request["backend"] == "eager" and request["results"]:
        names.update(guard_contracts(tree))
    if observe:
        _report_assignments(tree)
        names.update(_pith_observe=pass_on)
    linecache.cache[FILE_NAME] = (len(source), None, source.splitlines(True), FILE_NAME)
    # pith wrote this source from its IR, after checking every call against an allow-list.
    exec(compile(ast.fix_missing_locations(tree), FILE_NAME, "exec"), names)
    return names
