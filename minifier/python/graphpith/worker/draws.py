"""Keeps count of a run's random draws, and follows them to the results that they reach.

minifier/judge/comparison.cpp says how the two sides of a comparison use this.
"""

from __future__ import annotations

import collections
import zlib
from typing import Any, Callable, Iterable

import torch
from torch.utils._python_dispatch import TorchDispatchMode

from ..launch.same_draws import share_draws
from .values import is_dense, tensors_in


class SharedDraws:
    """With `in_turn`, a draw is seeded by its turn among those of its kind and length."""

    def __init__(self, in_turn: bool) -> None:
        self.made: list[tuple[str, int]] = []
        self._turns: dict[str, dict[int, int]] = {}
        self._kernels = share_draws(self._next_seed) if in_turn else share_draws()

    def _next_seed(self, kind: str, count: int, generator: Any) -> int:
        device = "cpu" if generator is None else generator.device
        word = int(torch.empty((), dtype=torch.int64, device=device).random_(generator=generator))
        # A compiler draws too, for the inputs that it times kernels on.
        if generator is not None or torch._guards.detect_fake_mode() is not None:
            return word
        # Checkpointing restores the generator, and so gets an earlier turn again.
        turns = self._turns.setdefault(f"{kind}[{count}]", {})
        self.made.append((f"{kind}[{count}]", turns.setdefault(word, len(turns))))
        return zlib.crc32(repr(self.made[-1]).encode())

    def forget(self) -> None:
        self.made.clear()
        self._turns.clear()

    def end(self) -> None:
        remove_kernels(self._kernels)


def remove_kernels(library: Any) -> None:
    # Old versions would refuse new kernels for these ops until the library is collected.
    torch.library._impls.difference_update(library._op_impls)
    library._destroy()


def count_by_kind(draws: Iterable[tuple[str, int]]) -> dict[str, int]:
    """A draw that is repeated from a saved state, as under checkpointing, counts once."""
    return collections.Counter(kind for kind, _ in set(draws))


class DrawFollower(TorchDispatchMode):
    """Notes for each storage the draws that its values depend on, as one bit for each draw."""

    supports_higher_order_operators = True

    def __init__(self, shared: SharedDraws, random_state: Callable[[], Any]) -> None:
        super().__init__()
        self._shared = shared
        self._random_state = random_state
        self._by_storage: dict[int, int] = {}
        # Those that have become Python numbers or sizes, and so may reach anything later.
        self._escaped = 0
        self.unshared_ops: set[str] = set()

    def __torch_dispatch__(self, op: Any, _: Any, args: Any = (), kwargs: Any = None) -> Any:
        kwargs = kwargs or {}
        state, made = self._random_state(), len(self._shared.made)
        result = op(*args, **kwargs)
        draws = self._draws_in((args, kwargs))
        # Bit 0 stands for all draws that cannot be shared.
        draws |= (2 << len(self._shared.made)) - (2 << made)
        if len(self._shared.made) == made and self._random_state() != state:
            self.unshared_ops.add(str(op))
            draws |= 1
        if _reads_values_on_the_host(op):
            self._escaped |= draws
        for tensor in tensors_in((result, written_by(op, args, kwargs))):
            self._by_storage[_storage_of(tensor)] = draws
        return result

    def _draws_in(self, values: Any) -> int:
        draws = self._escaped
        for tensor in tensors_in(values):
            draws |= self._by_storage.get(_storage_of(tensor), 0)
        return draws

    def reaches(self, values: Any) -> bool:
        return self._draws_in(values) != 0

    def report(self, outputs: list[Any], sources: list[Any]) -> dict[str, Any]:
        def reached(values: list[Any]) -> list[int]:
            return [position for position, value in enumerate(values) if self._draws_in(value)]

        live = self._draws_in((outputs, sources))
        used = [draw for bit, draw in enumerate(self._shared.made, 1) if live >> bit & 1]
        return {
            "used": count_by_kind(used),
            "unshared_ops": sorted(self.unshared_ops),
            "outputs": reached(outputs),
            "sources": reached(sources),
            "sizes": self._escaped != 0,
        }


def _storage_of(tensor: Any) -> int:
    return int(tensor.untyped_storage()._cdata) if is_dense(tensor) else id(tensor)


def _reads_values_on_the_host(op: Any) -> bool:
    if not hasattr(op, "tags"):
        return op.name() in ("cond", "while_loop")
    return bool({torch.Tag.dynamic_output_shape, torch.Tag.data_dependent_output} & set(op.tags))


def written_by(op: Any, args: Any, kwargs: dict[str, Any]) -> Any:
    if not hasattr(op, "_schema"):
        return args, kwargs
    given = {**dict(zip((parameter.name for parameter in op._schema.arguments), args)), **kwargs}
    # Batch normalisation writes to its running statistics, and its schema does not say so.
    return [
        given.get(parameter.name)
        for parameter in op._schema.arguments
        if (parameter.alias_info and parameter.alias_info.is_write)
        or parameter.name.startswith("running_")
    ]
