"""A program's tree, with what a run of it in eager has shown."""

from __future__ import annotations

import ast
import importlib.util
import math
import os
import re
import sys
from typing import Any, NamedTuple

from .scopes import Scopes
from .tree import IMPORTS, dotted, in_order

WIDTH = 100
BACKENDS = ("eager", "aot_eager", "inductor")
_USES_FILES = re.compile(r"(.*\.)?(open|load(txt|_file)?|read_\w+|from_pretrained|listdir|r?glob)")


class Value(NamedTuple):
    times: int = 0
    codes: Any = ()  # Expressions for the first few values, and for the last if it has no data.
    has_data: bool = True  # They only stand for the values.
    exact: str | None = None
    type: str = ""
    is_inside: bool = False  # Of a compiled call.
    compiled: bool = False
    is_module: bool = False
    library: Any = None  # The module, name and file of a library's class or function.

    @property
    def code(self) -> str | None:
        return self.codes[0] if self.codes else None

    @property
    def constant(self) -> str | None:
        return self.code if not self.has_data and len({*self.codes}) == 1 else None

    @property
    def is_tensor(self) -> bool:
        return self.type.startswith(("Tensor ", "ndarray"))


def is_partial_compile(node: Any) -> bool:
    is_partial = dotted(getattr(node, "func", None)).endswith("partial")
    return is_partial and [*map(dotted, node.args)] == ["torch.compile"]


def is_compile(node: Any) -> bool:
    """`torch.compile` or `module.compile`, called or not."""
    if is_partial_compile(node):
        return True
    function = node.func if isinstance(node, ast.Call) else node
    if isinstance(function, ast.Attribute) and function.attr == "compile":
        is_method = isinstance(node, ast.Call) and not node.args
        return dotted(function) == "torch.compile" or is_method
    return False


class Program(Scopes):
    def __init__(self, tree: ast.Module, trace: dict[str, Any] | None = None) -> None:
        """With a trace, the tree has to be as it was parsed."""
        super().__init__(tree)
        self.trace = trace or {}
        self.nodes = [it for it in in_order(tree) if it in self.scope_of]
        if trace is None:
            return
        vital = {*trace["vital"]}
        for number, node in enumerate(ast.walk(tree)):
            if isinstance(node, (ast.stmt, ast.expr)):
                vars(node)["ran"] = trace["ran"].get(str(number), 0)
                vars(node)["seen"] = Value(**trace["values"].get(str(number), {}))
            if isinstance(node, ast.stmt):
                lines = range(
                    min(it.lineno for it in _with_decorators(node)), (node.end_lineno or 0) + 1
                )
                vars(node)["is_vital"] = not vital.isdisjoint(lines)

    def all(self, kind: Any) -> list[Any]:
        return [node for node in self.nodes if isinstance(node, kind)]

    def compiles(self) -> list[Any]:
        """Each call of `torch.compile`, and each bare use of it as a decorator."""
        return [
            it
            for it in self.nodes
            if is_compile(it)
            and (isinstance(it, ast.Call) or getattr(self.parent[it], "func", 0) is not it)
            and not is_partial_compile(self.parent[it])
        ]

    def backend(self) -> str:
        """The slowest that it names."""
        named = {backend_of(it) for it in self.compiles()}
        named |= {"inductor"} if self.builds_packages() else set()
        return max(named or {"eager"}, key=rank_of)

    def builds_packages(self) -> bool:
        return any(it.startswith("aoti_") for it in self.attributes)

    def libraries(self) -> list[str]:
        """The packages that it imports beyond torch and the standard library."""
        names = set()
        for node in self.all(IMPORTS):
            modules = [getattr(node, "module", None) or it.name for it in node.names]
            names |= {module.partition(".")[0] for module in modules}
        return sorted(name for name in names - {"torch"} if not is_standard(name))

    def size(self, text: str) -> list[int]:
        """The one definition of smaller. The third is the number of lines."""
        files = sum(bool(_USES_FILES.fullmatch(dotted(it.func))) for it in self.all(ast.Call))
        numbers = [abs(it.value) for it in self.all(ast.Constant) if type(it.value) is int]
        return [
            len(self.libraries()) + files,
            sum(map(rank_of, {*map(backend_of, self.compiles())})),
            sum(math.ceil(len(line) / WIDTH) for line in text.splitlines()),
            len(self.nodes) + len(self.all(ast.Name)),
            min(sum(numbers), 2**62),
        ]


def _with_decorators(node: Any) -> list[Any]:
    return [node, *getattr(node, "decorator_list", ())]


def is_standard(package: str) -> bool:
    if package in sys.builtin_module_names:
        return True
    origin = getattr(importlib.util.find_spec(package), "origin", None) or ""
    is_beside_os = origin.startswith(os.path.dirname(os.__file__)) and "-packages" not in origin
    return origin == "frozen" or is_beside_os


def backend_of(node: Any) -> str:
    given = [it.value for it in getattr(node, "keywords", ()) if it.arg == "backend"]
    return str(getattr(given[0], "value", "inductor")) if given else "inductor"


def rank_of(backend: str) -> int:
    return BACKENDS.index(backend) if backend in BACKENDS else len(BACKENDS) - 1


def seen(node: Any) -> Value:
    return getattr(node, "seen", Value())


def ran(statement: Any) -> int:
    return getattr(statement, "ran", 1)


def is_vital(statement: Any) -> bool:
    """Whether something is compiled in it, or a compiled call or a backward pass is made."""
    return getattr(statement, "is_vital", False)
