"""Eager with other rounding, for the accuracy rule. docs/accuracy.md says what each run shows.

core/compare/nudging.cpp does the same to a graph. Here there is no graph, so each op is changed
as it runs.
"""

from __future__ import annotations

import contextlib
import re
from typing import Any, Iterator

import torch
from torch._decomp import decomposition_table
from torch.utils._python_dispatch import TorchDispatchMode
from torch.utils._pytree import tree_flatten, tree_map

from ..worker.draws import written_by
from ..worker.rounding import RandomRounding, dtype_of, only_computes
from ..worker.values import tensors_in, widened
from . import tensors
from .silence import replaced
from .snapshot import Snapshot

_NARROW = (torch.float16, torch.bfloat16)
_WORDS = {torch.float32: torch.int32, torch.float64: torch.int64}
_SUBTRACTS = re.compile(r".*(_norm|fft|grid_sampler_\dd_backward)|aten::(var|std)(_mean)?\b")
_AVERAGES = re.compile(
    r".*(softmax|avg_pool|grid_sampler|attention|upsample(?!_nearest))|aten::(mean|logsumexp|lerp)\b"
)
# A compiler rounds the sum inside these in its own way, which moves all elements alike.
_SUBTRACTS_A_SUM = re.compile(r"aten::(native_\w+_norm_backward|_(log_)?softmax_backward_data)")
# Added in turn, 400 like terms of such a sum come out over 30 epsilons off.
_EPSILONS, _EPSILONS_OF_A_LONG_SUM = 8, 64
_SUMS = re.compile(r".*convolution|aten::(sum|cumsum|b?mm|addmm|baddbmm|mv|dot)\b")


def _has_subclass(kinds: Any) -> bool:
    plain = torch.Tensor.__torch_dispatch__
    return any(kind.__torch_dispatch__ is not plain for kind in kinds)


def _is_plain(value: Any) -> bool:
    return tensors.is_tensor(value) and tensors.has_memory(value)


class InFloat64(TorchDispatchMode):
    """Keeps a wide shadow of each storage. The program sees only its usual values and dtypes."""

    supports_higher_order_operators = True

    def __init__(self) -> None:
        super().__init__()
        self.is_coarse = False
        self._shadows: dict[int, tuple[Any, Any, Any]] = {}
        self._sweep_at = 64

    def values_of(self, tensor: Any) -> Any:
        if not _is_plain(tensor) or tensor.is_conj() or tensor.is_neg():
            values = tensors.dense_values(tensor)
            return values if values is None else values.to(widened(values.dtype))
        _, dtype, shadow = self._shadows.get(tensors.storage_key(tensor), (None, None, None))
        if dtype != tensor.dtype or tensors.span_of(tensor)[1] > len(shadow) * dtype.itemsize:
            return tensors.dense_values(tensor).to(widened(tensor.dtype), copy=True)
        return shadow.as_strided(tensor.shape, tensor.stride(), tensor.storage_offset())

    @contextlib.contextmanager
    def showing_wide(self) -> Iterator[None]:
        """These read a tensor's memory without an op."""
        text_of, list_of = torch._tensor_str._str, torch.Tensor.tolist

        def wide(tensor: Any) -> Any:
            with tensors.unnoticed():
                return (
                    self.values_of(tensor)
                    if _is_plain(tensor) and type(tensor) is torch.Tensor
                    else tensor
                )

        torch.Tensor.tolist = lambda it: list_of(wide(it))
        try:
            with replaced(
                torch._tensor_str, "_str", lambda it, **named: text_of(wide(it), **named)
            ):
                yield
        finally:
            del torch.Tensor.tolist

    def _keep(self, tensor: Any, wide: Any, is_new: bool) -> None:
        key, storage = tensors.storage_key(tensor), tensor.untyped_storage()
        _, dtype, shadow = self._shadows.get(key, (None, None, None))
        if is_new or dtype != tensor.dtype or len(shadow) * dtype.itemsize != storage.nbytes():
            shadow = tensors.view_of(storage, tensor.dtype).to(widened(tensor.dtype), copy=True)
            weak = torch.multiprocessing.reductions.StorageWeakRef(storage)
            self._shadows[key] = (weak, tensor.dtype, shadow)
        with contextlib.suppress(RuntimeError):
            self.values_of(tensor).copy_(wide)
        if len(self._shadows) > self._sweep_at:
            self._shadows = {key: it for key, it in self._shadows.items() if not it[0].expired()}
            self._sweep_at = len(self._shadows) + 16

    def _widened(self, value: Any) -> Any:
        if isinstance(value, torch.dtype):
            return widened(value)
        return self.values_of(value) if tensors.is_tensor(value) else value

    def __torch_dispatch__(self, op: Any, kinds: Any, args: Any = (), kwargs: Any = None) -> Any:
        if _has_subclass(kinds):
            return NotImplemented
        kwargs = kwargs or {}
        written = [it for it in tensors_in(written_by(op, args, kwargs)) if _is_plain(it)]
        is_aten = getattr(op, "namespace", "") in ("aten", "prims")
        draws = (
            is_aten and torch.Tag.nondeterministic_seeded in op.tags and "_for_cpu" not in op.name()
        )
        is_view = is_aten and (op.is_view or torch.Tag.inplace_view in op.tags)
        wide = None
        if is_aten and not (draws or is_view or "empty" in op.name()):
            # An op with no float64 kernel, like one that draws, keeps its narrow result.
            with contextlib.suppress(RuntimeError, IndexError), torch._C._DisableAutocast():
                wide_args, wide_kwargs = tree_map(self._widened, (args, kwargs))
                wide = (
                    op(*wide_args, **wide_kwargs),
                    tensors_in(written_by(op, wide_args, wide_kwargs)),
                )
        result = op(*args, **kwargs)
        self.is_coarse |= any(dtype_of(it) in _NARROW for it in tensors_in((args, result)))
        if is_view:
            return result
        if wide and type(result) is float:
            return wide[0]
        old = {tensors.storage_key(it) for it in tensors_in((args, kwargs)) if _is_plain(it)}
        for tensor, values in zip(written, wide[1] if wide else written):
            if wide or tensors.storage_key(tensor) in self._shadows:
                self._keep(tensor, values, is_new=False)
        for tensor, values in zip(tensors_in(result), tensors_in(wide[0]) if wide else []):
            is_new = _is_plain(tensor) and tensors.storage_key(tensor) not in old
            if is_new and tensor.numel() and tensor.shape == values.shape:
                self._keep(tensor, values, is_new=True)
        return result


def nudge_state(snapshot: Snapshot, round_: int) -> None:
    """Moves each float by up to 64 epsilons. Equal numbers stay equal, and whole ones whole."""
    for memory in snapshot.memories.values():
        if memory.dtype not in _WORDS:
            continue
        values = memory.values()
        mixed = values.view(_WORDS[memory.dtype]) * (0x2545F491 + 0x1234568 * (round_ // 2))
        shares = (mixed >> 8 * memory.dtype.itemsize - 16).to(memory.dtype)
        shares *= (-64 if round_ % 2 else 64) * torch.finfo(memory.dtype).eps / 2**15
        values.copy_(values.where(values == values.floor(), values.addcmul(values, shares)))


def change_state(snapshot: Snapshot) -> None:
    """Moves each float far enough to show in the few digits that are printed."""
    for memory in snapshot.memories.values():
        if memory.dtype in (*_WORDS, *_NARROW):
            memory.values().mul_(0.75).add_(0.125)


class Nudged(RandomRounding):
    """Also moves what ops of several roundings give, and fills fresh memory with 0 or NaN."""

    def __init__(self, round_: int) -> None:
        super().__init__(round_)
        self._round = round_
        self._epsilons_of_sums = _EPSILONS
        source = torch.Generator().manual_seed(round_ // 2)
        # Of a prime length, so that it lines up with no axis.
        words = torch.empty(65521, dtype=torch.int32, device="cpu")
        # The other ways to draw may have been replaced, by ones that use the program's generator.
        self._noise = words.random_(generator=source).double() / 2**30 - 1

    def _jittered(self, value: Any, is_sum: bool = False) -> Any:
        if not _is_plain(value) or value.dtype not in _WORDS or value.numel() == 0:
            return value
        reach = self._epsilons_of_sums if is_sum else _EPSILONS
        share = (-reach if self._round % 2 else reach) * torch.finfo(value.dtype).eps
        self._noise = self._noise.roll(4099)
        noise = self._noise[: value.numel()].to(value).repeat(value.numel() // len(self._noise) + 1)
        factors = noise[: value.numel()].view(value.shape).mul_(share).add_(1)
        if is_sum:
            is_small = value.abs() < 1 / torch.finfo(value.dtype).eps
            factors.masked_fill_((value == value.floor()) & is_small, 1)
        return torch.mul(value, factors, out=torch.empty_like(value))

    def __torch_dispatch__(self, op: Any, kinds: Any, args: Any = (), kwargs: Any = None) -> Any:
        if _has_subclass(kinds):
            return NotImplemented
        name = op.name() if only_computes(op) else ""
        if self._round >= 2 and _SUBTRACTS_A_SUM.match(name) and op in decomposition_table:
            with self, replaced(self, "_epsilons_of_sums", _EPSILONS_OF_A_LONG_SUM):
                return decomposition_table[op](*args, **(kwargs or {}))
        if _SUBTRACTS.match(name):
            args = (self._jittered(args[0]), *args[1:])
        result = super().__torch_dispatch__(op, kinds, args, kwargs)
        if op.name().startswith(("aten::empty", "aten::new_empty")) and _is_plain(result):
            result.fill_(torch.nan if self._round % 2 and result.is_floating_point() else 0)
        is_sum = bool(_SUMS.match(name))
        if is_sum or _SUBTRACTS.match(name) or _AVERAGES.match(name):
            for leaf in tree_flatten(result)[0]:
                if (moved := self._jittered(leaf, is_sum)) is not leaf:
                    leaf.copy_(moved)
        return result
