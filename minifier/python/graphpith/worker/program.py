"""Builds a case's module, inputs and settings from a request."""

from __future__ import annotations

import ast
import contextlib
import importlib
import linecache
import math
from typing import Any, Callable, Iterator

import torch

from .contracts import guard_contracts
from .errors import Unsupported
from .values import Decoder, widened

_FILE_NAME = "<pith case>"
_NARROWING_METHODS = {"float", "half", "bfloat16"}

Observer = Callable[[str, Any], None]


def apply_settings(settings: dict[str, str]) -> list[str]:
    """Returns a note that names the settings which this version lacks."""
    dropped = []
    for name, literal in settings.items():
        module, mark, path = name.partition(".config." if ".config." in name else "._config.")
        *parents, leaf = path.split(".")
        try:
            owner = importlib.import_module(module + mark[:-1])
            for parent in parents:
                owner = getattr(owner, parent)
            getattr(owner, leaf)
        except (ImportError, AttributeError):
            dropped.append(name)
            continue
        # pith printed this from a parsed literal; it is not the user's text.
        names = {"torch": torch, "device": torch.device, "inf": math.inf, "nan": math.nan}
        setattr(owner, leaf, eval(literal, names))
    if not dropped:
        return []
    return [f"torch {torch.__version__} has no setting {', '.join(dropped)}; left out"]


class _Widen(ast.NodeTransformer):
    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        self.generic_visit(node)
        if not (isinstance(node.value, ast.Name) and node.value.id == "torch"):
            node.attr = "double" if node.attr in _NARROWING_METHODS else node.attr
        elif isinstance(getattr(torch, node.attr, None), torch.dtype):
            node.attr = str(widened(getattr(torch, node.attr))).replace("torch.", "")
        return node


def _report_assignments(tree: ast.Module) -> None:
    """Makes Repro.forward pass each value that it names to the observer."""
    repro = next(s for s in tree.body if isinstance(s, ast.ClassDef) and s.name == "Repro")
    forward = next(s for s in repro.body if isinstance(s, ast.FunctionDef) and s.name == "forward")
    for statement in forward.body:
        if isinstance(statement, ast.Assign) and isinstance(statement.targets[0], ast.Name):
            arguments = [ast.Constant(statement.targets[0].id), statement.value]
            statement.value = ast.Call(ast.Name("_pith_observe", ast.Load()), arguments, [])


def _make_module(request: dict[str, Any], observe: Observer | None) -> torch.nn.Module:
    def pass_on(name: str, value: Any) -> Any:
        if observe:
            observe(name, value)
        return value

    source, widen = request["module"], request["widened"]
    tree = ast.parse(source)
    if widen:
        tree = _Widen().visit(tree)
    if observe:
        _report_assignments(tree)
    linecache.cache[_FILE_NAME] = (len(source), None, source.splitlines(True), _FILE_NAME)
    names: dict[str, Any] = {"__name__": "__main__", "_pith_observe": pass_on}
    if request["backend"] == "eager" and request["results"]:
        names.update(guard_contracts(tree))
    # pith wrote this source from its IR, after checking every call against an allow-list.
    exec(compile(ast.fix_missing_locations(tree), _FILE_NAME, "exec"), names)
    module: torch.nn.Module = names["Repro"]()
    return module.double() if widen else module


def _attach(module: torch.nn.Module, path: str, value: Any) -> None:
    *parents, leaf = path.split(".")
    for parent in parents:
        if not hasattr(module, parent):
            module.add_module(parent, torch.nn.Module())
        module = getattr(module, parent)
    if hasattr(module, leaf):
        delattr(module, leaf)
    if isinstance(value, torch.nn.Parameter) or not isinstance(value, torch.Tensor):
        setattr(module, leaf, value)
    else:
        module.register_buffer(leaf, value)


class Program:
    def __init__(self, request: dict[str, Any], observe: Observer | None = None) -> None:
        self.request = request
        self._check_devices()
        self.gpus = sorted(name for name in self.devices() if name.startswith("cuda"))
        if request["widened"]:
            torch.set_default_dtype(torch.float64)
        self.module = _make_module(request, observe)
        self.sources: list[Any] = []
        self.args: list[Any] = []
        decoder = Decoder(request["widened"])
        attached: dict[str, Any] = {}
        for source in request["sources"]:
            value = decoder.decode(source["value"])
            if not source["attribute"]:
                self.args.append(value)
            else:
                if getattr(value, "requires_grad", False):
                    value = torch.nn.Parameter(value)
                value = attached.setdefault(source["attribute"], value)
                _attach(self.module, source["attribute"], value)
            self.sources.append(value)

    def devices(self) -> set[str]:
        values = (source["value"] or {} for source in self.request["sources"])
        return {value["device"] for value in values if "device" in value}

    def wait_for_gpus(self) -> None:
        for gpu in self.gpus:
            torch.cuda.synchronize(gpu)

    def _check_devices(self) -> None:
        for name in self.devices() - {"cpu", "meta"}:
            kind, _, index = name.partition(":")
            count = getattr(getattr(torch, kind, None), "device_count", lambda: 0)()
            if int(index or 0) >= count:
                reason = f"the case is on {name}, which this PyTorch does not have"
                raise Unsupported(reason, "move it with --device cpu")

    @contextlib.contextmanager
    def modes(self) -> Iterator[None]:
        with contextlib.ExitStack() as stack:
            stack.enter_context(torch.set_grad_enabled(self.request["grad"]))
            if self.request["autocast"] and not self.request["widened"]:
                for kind in {name.partition(":")[0] for name in self.devices()}:
                    stack.enter_context(torch.autocast(kind))
            yield
