"""Writes a value as an expression that makes one like it."""

from __future__ import annotations

import builtins
import enum
import inspect
import math
from typing import Any

import torch

from ...twin import tensors

_PLAIN = (type(None), bool, int, str, bytes, torch.dtype)
_PUBLIC = ("torch", "torch.nn", "torch.nn.functional", "torch.optim", "torch.func")
_MOST_ITEMS = 32
_MOST_EXACT_ELEMENTS = 64
LONGEST = 400


class NoExpression(Exception):
    pass


def _numbers(values: Any) -> str:
    if isinstance(values, list):
        return f"[{', '.join(map(_numbers, values))}]"
    if not isinstance(values, float):
        return repr(values)
    return repr(float(f"{values:.7g}")) if math.isfinite(values) else f"float('{values}')"


def _filling(values: Any, sizes: str, is_exact: bool) -> tuple[str, Any]:
    """A call without its closing bracket, and the dtype that it gives unless told otherwise."""
    is_float = values.is_floating_point()
    usual = torch.float32 if is_float else torch.bool if values.dtype == torch.bool else torch.int64
    if values.numel() and values.numel() <= (_MOST_EXACT_ELEMENTS if is_exact else 1):
        return f"torch.tensor({_numbers(values.tolist())}", usual
    if values.is_complex() or not values.numel():
        return f"torch.randn({sizes}" if values.numel() else f"torch.zeros({sizes}", torch.float32
    low, high = (it.item() for it in values.double().aminmax())
    if low == high and low in (0, 1):
        return f"torch.{'ones' if low else 'zeros'}({sizes}", torch.float32
    largest = max(abs(low), abs(high)) if low == low else low
    # For a large tensor, that is as exact as a script can be.
    if is_exact and is_float and not 0.01 < largest < 100:
        extreme = _numbers(high if abs(high) >= abs(low) else low)
        return f"torch.full({tuple(values.shape)}, {extreme}", torch.float32
    if is_float:
        return f"torch.{'rand' if low >= 0 else 'randn'}({sizes}", torch.float32
    bounds = f"{int(low)}, {int(high) + 1}" if low else f"{int(high) + 1}"
    return f"torch.randint({bounds}, {tuple(values.shape)}", torch.int64


class Renderer:
    def __init__(self, namespace: dict[str, Any], scratch: str) -> None:
        self._namespace = namespace
        self._scratch = scratch
        self.made: dict[int, tuple[Any, str]] = {}  # By id, an object and the call that made it.
        self.has_data = False  # The last expression stands for its value, but does not equal it.

    def code(self, value: Any, is_exact: bool = False) -> str | None:
        self.has_data = False
        try:
            with tensors.unnoticed():
                text = self._code(value, is_exact, 0)
        except (NoExpression, RuntimeError, TypeError, ValueError):
            return None
        return text if len(text) <= LONGEST * (3 if is_exact else 1) else None

    def _code(self, value: Any, is_exact: bool, depth: int) -> str:
        kind = type(value)
        if kind is float:
            return repr(value) if math.isfinite(value) else f"float('{value}')"
        if kind in _PLAIN and not (kind is str and self._scratch in value):
            return repr(value)
        if issubclass(kind, enum.Enum):
            return f"{self.name_of(kind)}.{value._name_}"
        if kind is torch.device:
            return repr(str(value))
        if kind in (slice, range):
            return (
                f"range({value.stop})"
                if kind is range and value == range(value.stop)
                else repr(value)
            )
        if tensors.is_tensor(value):
            return self._tensor(value, is_exact)
        if tensors.is_array(value) and (tensor := tensors.tensor_of_array(value)) is not None:
            return f"{self._tensor(tensor, is_exact)}.numpy()"
        if kind in (list, tuple, torch.Size, dict) or hasattr(kind, "_fields"):
            return self._container(value, is_exact, depth + 1)
        if id(value) in self.made:
            self.has_data = True
            is_evaluating = issubclass(kind, torch.nn.Module) and not vars(value).get("training")
            return self.made[id(value)][1] + ".eval()" * is_evaluating
        return self.name_of(value)

    def _container(self, value: Any, is_exact: bool, depth: int) -> str:
        if len(value) > _MOST_ITEMS or depth > 4:
            raise NoExpression
        if type(value) is dict:
            pairs = ([self._code(it, is_exact, depth) for it in pair] for pair in value.items())
            return f"{{{', '.join(map(': '.join, pairs))}}}"
        items = ", ".join(self._code(item, is_exact, depth) for item in value)
        if hasattr(value, "_fields"):
            return f"{self.name_of(type(value))}({items})"
        return f"[{items}]" if type(value) is list else f"({items}{',' * (len(value) == 1)})"

    def name_of(self, value: Any) -> str:
        """Of a class or a function."""
        if not issubclass(type(value), type) and not inspect.isroutine(value):
            raise NoExpression
        name = getattr(value, "__name__", "")
        known = self._namespace.get(name, vars(builtins).get(name))
        if known is value or (known and getattr(known, "pith_original", None) is value):
            return name
        for path in _PUBLIC:
            if vars(__import__(path, fromlist=["_"])).get(name) is value:
                return f"{path}.{name}"
        raise NoExpression

    def _tensor(self, tensor: Any, is_exact: bool) -> str:
        if not tensors.has_memory(tensor):
            raise NoExpression
        self.has_data = True
        values, axes = tensors.dense_values(tensor), [*range(tensor.dim())]
        order = sorted(axes, key=lambda axis: -tensor.stride(axis))
        is_permuted = not values.is_contiguous() and values.permute(order).is_contiguous()
        values = values.permute(order) if is_permuted else values
        text, usual = _filling(values, ", ".join(map(str, values.shape)) or "()", is_exact)
        is_parameter = type(tensor) is torch.nn.Parameter
        text += f", dtype={tensor.dtype}" if tensor.dtype != usual else ""
        text += f", device={str(tensor.device)!r}" if not tensor.is_cpu else ""
        text += ", requires_grad=True)" if tensor.requires_grad and not is_parameter else ")"
        text += f".permute({', '.join(str(order.index(it)) for it in axes)})" if is_permuted else ""
        text += ".clone()" if not tensor.is_leaf and not is_permuted else ""
        if is_parameter:
            return f"torch.nn.Parameter({text})"
        if type(tensor) is not torch.Tensor:
            return f"{text}.as_subclass({self.name_of(type(tensor))})"
        return text
