"""Runs eager with other rounding, which shows how far rounding alone can move each result."""

from __future__ import annotations

import contextlib
from typing import Any, Callable, Sequence

import torch
from torch.utils._python_dispatch import TorchDispatchMode
from torch.utils._pytree import tree_flatten, tree_map, tree_unflatten

from .values import is_dense, widened

# How many bits of a float32 each 16-bit float lacks.
_BITS_DROPPED = {torch.bfloat16: 16, torch.float16: 13}
# From this seed on, up and down are equally likely, and two seeds in a row go opposite ways.
# A value just past a threshold is then sure to be seen on both sides of it.
_FIRST_TOSSING_SEED = 6


def dtype_of(value: Any) -> Any:
    return value if isinstance(value, torch.dtype) else getattr(value, "dtype", None)


def _converted(value: Any, dtype: Any) -> Any:
    if isinstance(value, torch.dtype):
        return dtype
    return value.to(dtype) if isinstance(value, torch.Tensor) else value


def _in_float64(value: Any) -> Any:
    return _converted(value, widened(dtype_of(value))) if is_dense(value) else value


def call_in_float64(
    call: Callable[..., Any],
    operands: tuple[Any, dict[str, Any]],
    written_dtypes: Callable[[], Sequence[Any]],
    reads_bits: bool,
) -> Any:
    """Makes a call on widened operands. If it has no kernel for those, only it is run narrower.

    `written_dtypes` gives the dtype that each operand has in the case as it was written.
    """
    leaves, structure = tree_flatten(operands)

    def attempt(dtypes: Sequence[Any]) -> Any:
        narrow = [_converted(leaf, dtype) for leaf, dtype in zip(leaves, dtypes)]
        args, kwargs = tree_unflatten(narrow, structure)
        result = call(*args, **kwargs)
        for leaf, copy in zip(leaves, narrow):
            if is_dense(leaf) and copy is not leaf and copy._version > 0:
                leaf.copy_(copy)
        return tree_map(_in_float64, result)

    if not reads_bits:
        with contextlib.suppress(Exception):
            return tree_map(_in_float64, call(*operands[0], **operands[1]))
        single = {torch.float64: torch.float32, torch.complex128: torch.complex64}
        with contextlib.suppress(Exception):
            return attempt([single.get(dtype, dtype) for dtype in map(dtype_of, leaves)])
    return attempt(written_dtypes())


class RandomRounding(TorchDispatchMode):
    """Computes each 16-bit result in float32, and rounds it up or down by chance unless it fits."""

    supports_higher_order_operators = True

    def __init__(self, seed: int) -> None:
        super().__init__()
        self._tosses = seed >= _FIRST_TOSSING_SEED
        self._is_mirrored = self._tosses and seed % 2 == 1
        self._generator = torch.Generator().manual_seed(seed - self._is_mirrored)

    def __torch_dispatch__(self, op: Any, _: Any, args: Any = (), kwargs: Any = None) -> Any:
        kwargs = kwargs or {}
        result = op(*args, **kwargs)
        leaves = tree_flatten(result)[0]
        if not only_computes(op) or not any(dtype_of(leaf) in _BITS_DROPPED for leaf in leaves):
            return result
        with contextlib.suppress(RuntimeError):
            wide_args, wide_kwargs = tree_map(_copy_in_float32, (args, kwargs))
            for leaf, wide in zip(leaves, tree_flatten(op(*wide_args, **wide_kwargs))[0]):
                if dtype_of(leaf) in _BITS_DROPPED and leaf.shape == wide.shape:
                    leaf.copy_(self._rounded(wide.float(), _BITS_DROPPED[leaf.dtype]))
        return result

    def _rounded(self, values: Any, dropped: int) -> Any:
        bits = values.contiguous().view(torch.int32)
        words = torch.empty(bits.shape, dtype=torch.int32).random_(generator=self._generator)
        noise = words.to(bits.device) % (1 << dropped)
        if self._tosses:
            noise = (noise + self._is_mirrored) % 2 * ((1 << dropped) - 1)
        rounded = (bits + noise >> dropped << dropped).view(torch.float32)
        return rounded.where(values.isfinite(), values)


def _copy_in_float32(value: Any) -> Any:
    """A copy, since batch normalisation would otherwise update its statistics twice."""
    if dtype_of(value) in _BITS_DROPPED:
        return _converted(value, torch.float32)
    return value.clone() if is_dense(value) and value.dim() == 1 else value


def only_computes(op: Any) -> bool:
    if getattr(op, "namespace", "") not in ("aten", "prims") or not hasattr(op, "_schema"):
        return False
    # These return or write to memory that is not theirs, or give undefined values.
    aliases = any(parameter.alias_info for parameter in op._schema.arguments)
    is_view_or_empty = any(word in op.name() for word in ("empty", "view", "as_strided"))
    # The CPU's attention has the tag, but no dropout.
    draws = torch.Tag.nondeterministic_seeded in op.tags and "_for_cpu" not in op.name()
    return not (aliases or is_view_or_empty or draws)
