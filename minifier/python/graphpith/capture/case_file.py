"""Writes an FX graph as a .pith file."""

from __future__ import annotations

import functools
import os
import re
from typing import Any, Sequence

import torch

from .context import autocast_dtypes, context_lines
from .inputs import Inputs, Unwritable, hint, unobserved, write_atomically
from .layers import without_layers

_OPS = (torch._ops.OpOverload, torch._ops.OpOverloadPacket)
_USUAL_AUTOCAST = {"cpu": torch.bfloat16, "cuda": torch.float16}
_AUTOCAST = "torch.amp.autocast_mode"
_FRAME = re.compile(r'File "([^"\n]+)", line (\d+), in \S+\n\s*(.*)')
# Stands where a call's own line number goes, once that is known.
_LINE = "\0"


def _target(function: Any) -> str:
    if isinstance(function, _OPS):
        return str(function)
    if isinstance(function, torch._ops.HigherOrderOperator):
        return f"higher_order.{function.name()}"
    name = str(torch.fx.node._get_qualified_name(function)).replace("_operator.", "operator.")
    return name if name.startswith(("torch.", "operator.", "math.")) else f"builtins.{name}"


def _source_of(node: Any) -> str:
    frames = _FRAME.findall(node.meta.get("stack_trace") or "")
    own = [frame for frame in frames if not frame[0].startswith(torch.__path__[0] + os.sep)]
    if not own:
        return ""
    path, line, code = own[-1]
    return "".join(filter(str.isprintable, f"  # {os.path.basename(path)}:{line}: {code}"))


def _needs_copy(value: Any, traced: Any) -> bool:
    """A case's inputs are leaves, and autograd lets nothing write to one that needs a gradient."""
    if not getattr(value, "requires_grad", False) or value.is_leaf or not torch.is_grad_enabled():
        return False
    return bool(getattr(traced, "_version", 0))


class _Body:
    """The statements of one graph, apart from its inputs."""

    def __init__(self, module: Any, constants: Inputs) -> None:
        self._module = module
        self._constants = constants
        self._names: dict[Any, str] = {}
        self.inputs: list[Any] = []
        self.lines: list[str] = []
        for node in without_layers(module).nodes:
            self._add(node)

    def _add(self, node: Any) -> None:
        self._names[node] = node.name
        if node.op == "placeholder":
            self.inputs.append(node)
        elif node.op == "output":
            self.lines.append(f"return exactly {self._text(node.args[0])}")
        elif node.op == "get_attr":
            self._add_attribute(node)
        else:
            operands = [*map(self._text, node.args)]
            operands += [f"{key}={self._text(value)}" for key, value in node.kwargs.items()]
            if node.op == "call_module":
                operands.insert(0, self._subgraph(node.target))
                callee = "operator.call"
            else:
                is_method = node.op == "call_method"
                callee = f"method {node.target!r}" if is_method else _target(node.target)
            call = f"{node.name} = {callee}({', '.join(operands)})"
            self.lines.append(f"{call} line {_LINE}{_source_of(node)}")

    def _member(self, path: str) -> Any:
        return functools.reduce(getattr, path.split("."), self._module)

    def _add_attribute(self, node: Any) -> None:
        value = self._member(node.target)
        if isinstance(value, torch.fx.GraphModule):
            self._names[node] = self._subgraph(node.target)
        else:
            with unobserved():
                (described,) = self._constants.describe([value], [None])
            self.lines.append(f"{node.name} = attribute {node.name!r} {described}")

    def _subgraph(self, path: str) -> str:
        body = _Body(self._member(path), self._constants)
        lines = [f"{node.name} = input" for node in body.inputs] + body.lines
        self.lines += [f"graph {path!r} {{", *(f"  {line}" for line in lines), "}"]
        return f"graph({path!r})"

    def _text(self, value: Any) -> str:
        value = hint(value)
        if isinstance(value, torch.fx.Node):
            return self._names[value]
        if isinstance(value, tuple):
            return f"({''.join(self._text(item) + ', ' for item in value).rstrip()})"
        if isinstance(value, list):
            return f"[{', '.join(map(self._text, value))}]"
        if isinstance(value, dict):
            pairs = (f"{self._text(key)}: {self._text(item)}" for key, item in value.items())
            return f"{{{', '.join(pairs)}}}"
        if isinstance(value, slice):
            return f"slice{self._text((value.start, value.stop, value.step))}"
        if isinstance(value, complex):
            return f"complex({value.real!r}, {value.imag!r})"
        if isinstance(value, _OPS):
            return f"torch.ops.{value}"
        named = (torch.dtype, torch.device, torch.layout, torch.memory_format, type(...))
        if value is None or type(value) in (bool, int, float, str, *named):
            return repr(value)
        raise Unwritable(f"an argument is a {type(value).__name__}")


class CaseFile:
    """Takes the graph and the context at once, since compiling changes both."""

    def __init__(
        self, path: str, module: Any, level: str, backend: str, options: dict[str, Any]
    ) -> None:
        self._path = path
        self._data_folder = os.path.join(os.path.dirname(path), "data")
        self._context = context_lines(level, backend, options)
        self._constants = Inputs(self._data_folder, "constant")
        body = _Body(module, self._constants)
        self._names = [node.name for node in body.inputs]
        self._traced = [n.meta.get("val", n.meta.get("example_value")) for n in body.inputs]
        self._statements = body.lines
        self._is_dynamos = level == "dynamo"
        # AOTAutograd has already turned autocast into conversions.
        if self._is_dynamos:
            self._keep_autocast()

    def _keep_autocast(self) -> None:
        for kind, dtype in autocast_dtypes().items():
            if dtype == _USUAL_AUTOCAST[kind]:
                self._context.append("autocast True")
                continue
            enter = f"{_AUTOCAST}._enter_autocast({kind!r}, {dtype}, True, None)"
            self._statements.insert(0, f"{kind}_autocast = {enter}")
            self._statements.insert(
                -1, f"{kind}_done = {_AUTOCAST}._exit_autocast({kind}_autocast)"
            )

    def write(self, values: Sequence[Any]) -> None:
        """Fake tensors get stand-in data."""
        inputs = Inputs(self._data_folder, "memory")
        with unobserved():
            described = inputs.describe(values, self._traced)
        declarations = inputs.declarations() + self._constants.declarations()
        is_symbolic = any(line.startswith("symbol ") for line in declarations)
        lines = ["pith 1", *self._context, *(["tracing 'symbolic'"] if is_symbolic else [])]
        lines += [*declarations, ""]
        triples = zip(self._names, values, self._traced) if self._is_dynamos else []
        copied = [name for name, value, traced in triples if _needs_copy(value, traced)]
        for name, text in zip(self._names, described):
            lines.append(f"{name}{'_leaf' if name in copied else ''} = input {text}")
        lines += [f"{name} = method 'clone'({name}_leaf)" for name in copied]
        lines += self._statements
        text = "".join(line.replace(_LINE, str(n)) + "\n" for n, line in enumerate(lines, 1))
        write_atomically(self._path, text.encode())
