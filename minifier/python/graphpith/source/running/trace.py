"""Runs a program in eager, and notes which statements ran and what each expression gave.

A node is known by its place in `ast.walk`. source/editing/program.py reads what this writes.
"""

from __future__ import annotations

import ast
import collections
import contextlib
import inspect
import os
import random
import sys
import traceback
from typing import Any

import torch

from ...calls.function import Function
from ...twin import tensors
from ...twin.ambient import Modes, generator_states
from ...twin.ownership import is_library
from .eager import Eager, is_compiled
from .render import Renderer

_RAN, _NOTE = "__pith_ran__", "__pith_note__"
_MOST_RENDERED = 8  # Of the values of one expression.
_MOST_CALLS = 12
_UNNOTED = (ast.Constant, ast.Starred, ast.Slice, ast.FormattedValue, ast.Lambda)


class Stop(BaseException):
    """The program has come as far as its failure."""


def _hook(name: str, number: int, *values: ast.expr) -> ast.Call:
    return ast.Call(ast.Name(name, ast.Load()), [ast.Constant(number), *values], [])


class _Instrument(ast.NodeTransformer):
    def __init__(self, numbers: dict[ast.AST, int]) -> None:
        self._numbers = numbers

    def visit(self, node: ast.AST) -> Any:
        if isinstance(node, (ast.JoinedStr, ast.arg)) or type(node).__name__.startswith("Match"):
            parts = node.values if isinstance(node, ast.JoinedStr) else []
            for part in (it for it in parts if isinstance(it, ast.FormattedValue)):
                part.value = self.visit(part.value)
            return node
        kept = {name: getattr(node, name, None) for name in ("annotation", "returns")}
        vars(node).update(dict.fromkeys(filter(kept.get, kept)))
        self.generic_visit(node)
        vars(node).update({name: it for name, it in kept.items() if it})
        if isinstance(node, ast.For):
            targets = [it for it in ast.walk(node.target) if isinstance(it, ast.Name)]
            node.body[:0] = [
                ast.Expr(_hook(_NOTE, self._numbers[it], ast.Name(it.id, ast.Load())))
                for it in targets
            ]
        if isinstance(node, ast.stmt) and getattr(node, "module", "") != "__future__":
            return [ast.copy_location(ast.Expr(_hook(_RAN, self._numbers[node])), node), node]
        is_read = isinstance(getattr(node, "ctx", ast.Load()), ast.Load)
        has_slices = any(isinstance(it, ast.Slice) for it in getattr(node, "elts", ()))
        if (
            isinstance(node, ast.expr)
            and is_read
            and not (isinstance(node, _UNNOTED) or has_slices)
        ):
            return ast.copy_location(_hook(_NOTE, self._numbers[node], node), node)
        return node


def _type_of(value: Any) -> str:
    if not tensors.is_tensor(value):
        return type(value).__name__
    with tensors.unnoticed():
        return f"Tensor {value.dtype} {'' if value.is_nested else [*value.shape]}"


def _generators() -> dict[str, Any]:
    states = {"torch": generator_states(), "random": random.getstate()}
    numpy = sys.modules.get("numpy.random")
    return {**states, "numpy": numpy and repr(numpy.get_state()[1:3])}


class Tracer:
    def __init__(self, text: str, path: str, namespace: dict[str, Any], stop: Any) -> None:
        """`stop` is the number of the compiled call to stop after, and whether after a backward."""
        self._path, self._namespace, self._stop = path, namespace, stop
        self._renderer = Renderer(namespace, os.path.dirname(path))
        self._tree = ast.parse(text)
        self._numbers = {node: number for number, node in enumerate(ast.walk(self._tree))}
        self._parts: dict[
            int, list[tuple[str, Any]]
        ] = {}  # Of each call: its callee and arguments.
        for node, number in self._numbers.items():
            if isinstance(node, ast.Call):
                self._parts[number] = [
                    self._part(it) for it in (node.func, *node.args, *node.keywords)
                ]
        self._is_part = {it for parts in self._parts.values() for _, it in parts if type(it) is int}
        self._pending: dict[int, Any] = {}
        self._ran: collections.Counter[int] = collections.Counter()
        self._values: dict[int, dict[str, Any]] = {}
        self._vital: set[int] = set()
        self._calls: list[dict[str, Any]] = []
        self._count = self._depth = 0
        self._facts: dict[str, Any] = {"backward": False, "draws_inside": False, "files": []}
        self._at_stop: dict[str, Any] = {}

    def _part(self, node: Any) -> tuple[str, Any]:
        prefix = "*" if isinstance(node, ast.Starred) else ""
        if isinstance(node, ast.keyword):
            prefix = f"{node.arg}=" if node.arg else "**"
        node = node.value if prefix else node
        return prefix, ast.unparse(node) if isinstance(node, ast.Constant) else self._numbers[node]

    def run(self) -> dict[str, Any]:
        tree = ast.fix_missing_locations(_Instrument(self._numbers).visit(self._tree))
        self._namespace.update({_RAN: lambda it: self._ran.update((it,)), _NOTE: self._note})
        Eager(self._around_call, self._note_vital).install()
        self._hook_backward()
        sys.addaudithook(self._audit)
        start = _generators()
        try:
            exec(compile(tree, self._path, "exec", dont_inherit=True), self._namespace)
        except BaseException as error:
            if not isinstance(error, Stop) and not (
                isinstance(error, SystemExit) and not error.code
            ):
                self._note_error(error)
        self._facts["generators"] = [key for key, it in _generators().items() if it != start[key]]
        return self._at_stop or self._so_far()

    def _so_far(self) -> dict[str, Any]:
        found = {"ran": dict(self._ran), "values": {k: dict(v) for k, v in self._values.items()}}
        return {**found, **self._facts, "vital": sorted(self._vital), "calls": self._calls}

    def _note_error(self, error: BaseException) -> None:
        frames = traceback.extract_tb(error.__traceback__)
        self._facts["raised"] = {
            "lines": [frame.lineno for frame in frames if frame.filename == self._path],
            "text": f"{type(error).__name__}: {error}"[:300],
            "kind": next(it.__name__ for it in type(error).__mro__ if it.__module__ == "builtins"),
            "is_inside": hasattr(error, "pith_inside"),
        }

    def _audit(self, event: str, details: tuple[Any, ...]) -> None:
        if event == "open" and isinstance(details[0], (str, os.PathLike)):
            name = os.fspath(details[0])
            is_own = name.endswith((".py", ".pyc")) or name.startswith(("/proc", "/sys", "/dev"))
            is_users = not is_own and os.path.isfile(name) and name not in self._facts["files"]
            real = os.path.realpath(name) if is_users else ""
            if real and not real.startswith((os.path.dirname(self._path), sys.prefix)):
                self._facts["files"].append(name)

    def _note(self, number: int, value: Any) -> Any:
        if number in self._is_part:
            self._pending[number] = value
        record = self._values.setdefault(number, {"times": 0, "codes": []})
        record["times"] += 1
        if number in self._parts:
            self._note_making(self._parts[number], value)
        if record["times"] == 1:
            self._describe(record, value)
        if record["times"] <= _MOST_RENDERED or (record["codes"] and not record["has_data"]):
            code = self._renderer.code(value)
            record["has_data"] = record.get("has_data") or self._renderer.has_data or not code
            record["codes"] = [*record["codes"][: _MOST_RENDERED - 1], code]
        return value

    def _describe(self, record: dict[str, Any], value: Any) -> None:
        record.update(type=_type_of(value), is_inside=self._depth > 0, compiled=is_compiled(value))
        record["is_module"] = issubclass(type(value), torch.nn.Module)
        record["exact"] = self._renderer.code(value, is_exact=True) if not self._depth else None
        if issubclass(type(value), type) or type(value) is type(_hook):
            value = inspect.unwrap(value)
            if is_library(module := getattr(value, "__module__", "torch")):
                record["library"] = [module, value.__qualname__, sys.modules[module].__file__]

    def _note_making(self, parts: list[tuple[str, Any]], value: Any) -> None:
        values = [self._pending.pop(it, Stop) if type(it) is int else it for _, it in parts]
        if values[0] is not type(value) or type(value).__module__ == "builtins":
            return
        codes = [
            prefix + code
            if (code := self._renderer.code(it) if type(part) is int else it)
            else None
            for (prefix, part), it in zip(parts, values)
        ]
        if known := [code for code in codes if code] * all(codes):
            self._renderer.made[id(value)] = (value, f"{known[0]}({', '.join(known[1:])})")

    def _note_vital(self) -> None:
        frames = traceback.walk_stack(sys._getframe())
        self._vital.update(line for it, line in frames if it.f_code.co_filename == self._path)

    def _around_call(self, original: Any, options: Any, args: Any, kwargs: dict[str, Any]) -> Any:
        if self._depth:
            return original(*args, **kwargs)
        self._note_vital()
        self._count += options is not None
        self._calls = [
            *self._calls[-_MOST_CALLS:],
            self._describe_call(original, options, args, kwargs),
        ]
        self._depth, start = 1, generator_states()
        try:
            result = original(*args, **kwargs)
        except Exception as error:
            vars(error)["pith_inside"] = True
            self._stop_if_due(after_backward=False)
            raise
        finally:
            self._depth = 0
        self._facts["draws_inside"] |= generator_states() != start
        self._stop_if_due(after_backward=False)
        return result

    def _describe_call(self, original: Any, options: Any, args: Any, kwargs: Any) -> dict[str, Any]:
        function, modes, code = Function(original, original), Modes.now(), self._renderer.code
        is_module = getattr(original, "__name__", "").endswith("_call_impl")
        contexts = [f"torch.autocast({kind!r}, dtype={it})" for kind, it in modes.autocast.items()]
        if modes.inference or not modes.grad:
            contexts.append("torch.inference_mode()" if modes.inference else "torch.no_grad()")
        return {
            "identity": id(original),
            "target": code(function.owner if is_module else original),
            "options": options and {name: code(it) for name, it in options.items()},
            "is_export": options is None,
            "names": function.parameter_names(len(args)),
            "args": [[code(it), code(it, is_exact=True)] for it in args],
            "kwargs": {name: [code(it), code(it, is_exact=True)] for name, it in kwargs.items()},
            "contexts": contexts,
        }

    def _hook_backward(self) -> None:
        run = torch.autograd._engine_run_backward

        def hooked(*args: Any, **named: Any) -> Any:
            if self._depth or not self._calls:
                return run(*args, **named)
            self._note_vital()
            self._facts["backward"] = True
            with contextlib.ExitStack() as stack:
                stack.callback(setattr, self, "_depth", 0)
                self._depth = 1
                result = run(*args, **named)
            self._stop_if_due(after_backward=True)
            return result

        torch.autograd._engine_run_backward = hooked

    def _stop_if_due(self, after_backward: bool) -> None:
        if self._stop and self._count >= self._stop[0] > 0 and after_backward == self._stop[1]:
            self._at_stop = self._at_stop or {**self._so_far(), "is_stopped": True}
            raise Stop
