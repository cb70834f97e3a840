"""Refuses calls that eager tolerates but a compiler may do anything with."""

from __future__ import annotations

import ast
from typing import Any, Callable

import torch

from .errors import Unsupported

_MASKED_INDEX = "_unsafe_masked_index"
_GUARD = "_pith_masked_index"


def _reads_outside(x: Any, mask: Any, indices: list[Any]) -> bool:
    """Has the op itself read a table that is true past the end of an axis, for each axis."""
    used = [axis for axis, index in enumerate(indices) if index is not None]
    sizes = [2 if axis in used else size for axis, size in enumerate(x.shape)]
    outside = [
        None if index is None else ((index < 0) | (index >= size)).long()
        for index, size in zip(indices, x.shape)
    ]
    for axis in used:
        table = torch.tensor([False, True], device=x.device)
        table = table.view([2 if other == axis else 1 for other in range(x.dim())]).expand(sizes)
        if getattr(torch.ops.aten, _MASKED_INDEX)(table, mask, outside, False).any():
            return True
    return False


def _masked_index(op: Callable[..., Any], *args: Any, **kwargs: Any) -> Any:
    result = op(*args, **kwargs)
    given = {**dict(zip(("self", "mask", "indices"), args)), **kwargs}
    # A subgraph may be traced even in eager, and then has no values.
    has_values = not torch.compiler.is_compiling() and type(result) is torch.Tensor
    if has_values and _reads_outside(given["self"], given["mask"], given["indices"]):
        reason = f"{_MASKED_INDEX} has an index out of range where its mask is true"
        raise Unsupported(reason, "its result is undefined; mend the data")
    return result


def guard_contracts(tree: ast.Module) -> dict[str, Any]:
    """Routes such calls through a check. Returns the names that the tree then needs."""
    for call in ast.walk(tree):
        if isinstance(call, ast.Call) and _MASKED_INDEX in _attributes(call.func):
            call.args.insert(0, call.func)
            call.func = ast.Name(_GUARD, ast.Load())
    return {_GUARD: _masked_index}


def _attributes(node: ast.expr) -> list[str]:
    return [*_attributes(node.value), node.attr] if isinstance(node, ast.Attribute) else []
