"""What a twin gets in the place of the objects that it must not use."""

from __future__ import annotations

import copy
import functools
import itertools
import time
import types
from typing import Any

import torch

from . import tensors
from .output import send, uncompiled
from .reach import Role, StandIn
from .snapshot import Snapshot
from .thread import Unrepeatable, current


class _Sink(StandIn):
    """For a file that is written to."""

    __slots__ = ("_file", "write", "writelines")

    def __init__(self, file: Any) -> None:
        def write(data: Any) -> int:
            send(file, data)
            return len(data)

        self._file = file
        self.write = uncompiled(write)
        self.writelines = uncompiled(lambda lines: [*map(write, lines)])

    def __getattr__(self, name: str) -> Any:
        if name in ("flush", "close"):
            return lambda: None
        if name.startswith(("read", "seek", "truncate", "fileno", "buffer", "raw")):
            raise Unrepeatable(f"it uses {name} of an open file")
        return getattr(self._file, name)


class Tripwire(StandIn):
    """For an object that is harmless as long as the call does not use it."""

    __slots__ = ("_why",)

    def __init__(self, name: str, value: Any) -> None:
        self._why = f"it uses {name}, a {type(value).__name__}, which cannot be used twice"

    def __getattr__(self, _: Any = None, *__: Any) -> Any:
        raise Unrepeatable(self._why)

    __call__ = __iter__ = __next__ = __enter__ = __getitem__ = __setitem__ = __getattr__


def fast_clocks() -> dict[Any, Any]:
    """For each of Python's clocks, one that gains over an hour whenever a twin reads it."""
    readings = itertools.count(1)

    def fast(clock: Any) -> Any:
        gain = 4001 * 10**9 if clock.__name__.endswith("_ns") else 4001.37
        return lambda: clock() + (gain * next(readings) if current.trial else 0)

    names = ("time", "monotonic", "perf_counter", "process_time")
    clocks = [getattr(time, name + end) for name in names for end in ("", "_ns")]
    return {clock: fast(clock) for clock in clocks}


def _fresh_leaf(tensor: Any) -> Any:
    """It has the same memory, and a backward pass stops at it."""
    if not tensors.has_memory(tensor):
        leaf = tensor.detach()
        return (
            torch.nn.Parameter(leaf)
            if isinstance(tensor, torch.nn.Parameter)
            else leaf.requires_grad_()
        )
    with tensors.unnoticed():
        return torch.Tensor._make_subclass(type(tensor), tensor.detach(), True)


class _SameMemory(torch.autograd.Function):
    """Makes a tensor that is no leaf and no view, and so may be written to."""

    @staticmethod
    def forward(_: Any, leaf: Any) -> Any:
        return leaf.detach()

    @staticmethod
    def backward(_: Any, gradient: Any) -> Any:
        return gradient


def cut_tensors(snapshot: Snapshot, cuts_leaves: bool) -> tuple[dict[int, Any], dict[str, Any]]:
    """Stand-ins by the id of the tensor; and by name, the leaves that gradients then arrive at.

    A tensor with a history is always cut from it. Cutting the leaves too keeps a backward pass
    from the program's hooks and `.grad`, but then guards on their identity fail.
    """
    stand_ins, leaves = {}, {}
    with torch.enable_grad(), torch._C.DisableTorchFunction():
        for name, tensor, *_ in snapshot.tensors():
            if not tensor.requires_grad:
                continue
            was_leaf = id(tensor) in snapshot.leaves
            leaf = leaves[name] = tensor if was_leaf and not cuts_leaves else _fresh_leaf(tensor)
            if leaf is not tensor:
                cut = stand_ins[id(tensor)] = leaf if was_leaf else _SameMemory.apply(leaf)
                cut.__class__ = type(tensor)
                vars(cut).update({**vars(tensor), **vars(cut)})
    return stand_ins, leaves


def stand_ins_for(snapshot: Snapshot, is_pristine: bool, is_eager: bool) -> dict[int, Any]:
    """By the id of what each stands for.

    A pristine twin is a fork from before the call, so it has even what cannot be put back.
    """
    stand_ins: dict[int, Any] = {}
    for key, (name, value, role, *_) in snapshot.pieces.items():
        marks = vars(value) if type(value) is types.FunctionType else {}
        if role is Role.ITERATOR:
            stand_ins[key] = copy.copy(snapshot.iterators[key])
        elif is_eager and "get_compiler_config" in marks and "_pith_watched" not in marks:
            # It was compiled before pith began to watch.
            stand_ins[key] = marks["_torchdynamo_orig_callable"]
        elif is_eager and not is_pristine and (before := snapshot.caches.get(key)):
            if not before.currsize:
                stand_ins[key] = functools.lru_cache(before.maxsize)(value.__wrapped__)
            elif before.misses != value.cache_info().misses:
                stand_ins[key] = Tripwire(name, value)
        elif role is Role.FOREIGN or (role is Role.PRIVATE and not is_pristine):
            stand_ins[key] = Tripwire(name, value)
        elif role is Role.FILE and not value.closed and value.writable():
            stand_ins[key] = _Sink(value)
        elif role is Role.FILE and not is_pristine:
            stand_ins[key] = Tripwire(name, value)
    return stand_ins
