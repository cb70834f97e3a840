"""A compiled function of the program's, and one call of it."""

from __future__ import annotations

import contextlib
import inspect
import os
import sys
import traceback
from typing import TYPE_CHECKING, Any, Callable

if TYPE_CHECKING:
    from .check import Check
    from .graphs import Graph

_OWN_FOLDER = os.path.dirname(os.path.dirname(__file__)) + os.sep


def is_machinery(filename: str) -> bool:
    """Whether the file is PyTorch's or pith's."""
    others = (
        sys.modules["torch"].__path__[0] + os.sep,
        _OWN_FOLDER,
        "<frozen",
        contextlib.__file__,
    )
    return filename.startswith(others)


def _place_of_caller() -> str:
    for frame, line in traceback.walk_stack(None):
        if not is_machinery(frame.f_code.co_filename):
            return f"{frame.f_code.co_filename}:{line}"
    return "an unknown place"


class Function:
    layer = ""  # That of any failure, where there is only one.
    is_only_run = False  # It gives nothing that eager gives, so only an error is checked.
    keeps_aliasing = True
    has_own_draws = False

    def __init__(self, compiled: Callable[..., Any], eager: Callable[..., Any]) -> None:
        self.compiled = compiled
        self.eager = eager
        self.calls = 0
        self.graph_names: list[str] = []  # Of the files of graphs that are not Dynamo's.
        self.owner, self._written = _as_written(eager)
        code = getattr(self._written, "__code__", None)
        self._name = getattr(self._written, "__name__", type(self._written).__name__)
        if code and not is_machinery(code.co_filename):
            self.source = f"{self._name} at {code.co_filename}:{code.co_firstlineno}"
        else:
            name = self._name if self.owner is None else f"{type(self.owner).__name__}.{self._name}"
            self.source = f"{name}, compiled at {_place_of_caller()}"

    def parameter_names(self, count: int) -> list[str]:
        code = getattr(self._written, "__code__", None)
        known = code.co_varnames[self.owner is not None : code.co_argcount] if code else ()
        return [*known, *(f"args[{position}]" for position in range(len(known), count))][:count]

    def own_roots(self) -> dict[str, Any]:
        return {
            **({} if self.owner is None else {"self": self.owner}),
            f"{self._name}()": self.eager,
        }

    def run(
        self, is_eager: bool, roots: dict[str, Any], args: list[Any], kwargs: dict[str, Any]
    ) -> Any:
        return (self.eager if is_eager else self.compiled)(*args, **kwargs)

    def excuse_for(self, error: BaseException) -> str:
        """Why it is right to raise this where eager does not."""
        return ""


def _as_written(function: Any) -> tuple[Any, Any]:
    """The object that it is a method of, if any, and the function under all its decorators."""
    module = sys.modules["torch"].nn.Module
    owner = None
    for _ in range(32):
        if inspect.ismethod(function):
            owner = function.__self__
            is_call = isinstance(owner, module) and function.__name__.endswith("_call_impl")
            function = owner if is_call else function.__func__
        elif isinstance(function, module):
            owner, function = function, type(function).forward
        elif inspect.isfunction(function) and "__wrapped__" in vars(function):
            function = vars(function)["__wrapped__"]
        else:
            break
    return owner, function


class Call:
    def __init__(self, function: Function, number: int, args: Any, kwargs: dict[str, Any]) -> None:
        self.function = function
        self.number = number  # From 1, among the calls of the same source.
        self.args = args
        self.kwargs = kwargs
        self.graphs: dict[Graph, None] = {}  # Those that it has run, in order.
        self.compiles = False
        self.has_backward_inside = False
        self.check: Check | None = None

    def graph_names(self) -> list[str]:
        return [graph.name for graph in self.graphs if graph.name] + self.function.graph_names

    @property
    def key(self) -> str:
        return f"{os.getpid()} {self.number} {self.function.source}"
