"""The state that a call can reach, saved so that it can be put back into the same objects."""

from __future__ import annotations

import contextlib
import copy
import functools
import operator
import types
from typing import Any, Iterator

import torch

from . import tensors
from .holders import Holder, Items
from .mappings import make_private
from .reach import MethodOfStandIn, Piece, Role, Walk
from .thread import Unrepeatable

# A check holds the saved state, and a twin changes as much again.
_SHARE_OF_FREE_MEMORY = 1 / 3
_ALWAYS_FITS = 64 << 20


def _free_bytes(device: Any) -> int:
    if device.type == "cuda":
        cached = torch.cuda.memory_reserved(device) - torch.cuda.memory_allocated(device)
        return int(torch.cuda.mem_get_info(device)[0] + cached)
    with open("/proc/meminfo", encoding="ascii") as file:
        return next(int(line.split()[1]) << 10 for line in file if line.startswith("MemAvailable"))


class Memory:
    """The part of one storage that the reachable tensors use."""

    def __init__(self, name: str, tensor: Any) -> None:
        self.name = name
        self.dtype = tensor.dtype
        self.storage = tensor.untyped_storage()
        self.start, self.end = tensors.span_of(tensor)
        self.saved: Any = None

    def cover(self, tensor: Any) -> None:
        start, end = tensors.span_of(tensor)
        self.start, self.end = min(self.start, start), max(self.end, end)

    def covers(self, tensor: Any) -> bool:
        start, end = tensors.span_of(tensor)
        return self.start <= start and end <= self.end

    def live(self) -> Any:
        return tensors.view_of(self.storage, torch.uint8)[self.start : self.end]

    def values(self) -> Any:
        live = self.live()
        return live[: len(live) - len(live) % self.dtype.itemsize].view(self.dtype)

    def is_unchanged(self) -> bool:
        live = self.live()
        return len(live) == len(self.saved) and tensors.have_same_bytes(live, self.saved)

    def restore(self) -> None:
        if not self.is_unchanged():
            if self.storage.nbytes() < self.end:
                self.storage.resize_(self.end)
            self.live().copy_(self.saved)

    def as_it_was(self, dtype: Any, offset: int, *layout: Any) -> Any:
        offset -= self.start // dtype.itemsize
        return tensors.view_of(self.saved.untyped_storage(), dtype, offset, *layout)


class _Header:
    """What an in-place op can change of a tensor, apart from its memory."""

    def __init__(self, tensor: Any) -> None:
        self.tensor = tensor
        self.alias = tensors.view_of(
            tensor.untyped_storage(), tensor.dtype, *tensors.layout_of(tensor)
        )
        self.version = None if tensor.is_inference() else tensor._version
        self.requires_grad = tensor.requires_grad

    def restore(self) -> None:
        tensor, alias = self.tensor, self.alias
        marks = [
            (tensors.storage_key(it), it.dtype, tensors.layout_of(it)) for it in (tensor, alias)
        ]
        if marks[0] != marks[1]:
            tensor.data = alias
        if tensor.requires_grad != self.requires_grad and tensor.is_leaf:
            tensor.requires_grad_(self.requires_grad)
        # Autograd refuses a saved tensor that seems to have been written to.
        if self.version is not None and tensor._version != self.version:
            set_version = torch._C._autograd._unsafe_set_version_counter
            if torch.__version__ >= (2, 7):
                set_version((tensor,), (self.version,))
            else:
                set_version(tensor, self.version)


class Snapshot:
    def __init__(self, roots: dict[str, Any], earlier: Snapshot | None = None) -> None:
        """With `earlier`, this also saves all that that one did, and shares what is unchanged."""
        self.roots = roots
        self.memories: dict[int, Memory] = {}
        self.pieces: dict[int, Piece] = {}  # By the id of the value.
        self._contents: list[tuple[Any, Holder, Items]] = []
        self._headers: list[_Header] = []
        self._unstrided: list[tuple[Any, Any]] = []
        self.iterators: dict[int, Any] = {}
        self.caches: dict[int, Any] = {}  # By id, the counts of each of functools.
        self._other_arrays: list[tuple[Any, Any]] = []
        self._spared: set[int] = set()
        self.leaves: set[int] = set()  # The ids of the tensors that had no history.
        dropped = {f"#{key}": it.value for key, it in earlier.pieces.items()} if earlier else {}
        with tensors.unnoticed():
            walk = Walk()
            for group in (roots, dropped):
                for piece in walk.from_roots(group):
                    if piece.role not in (Role.VALUE, Role.CONSTANT):
                        self._add(piece)
            self._save_memories(earlier.memories if earlier else {})

    def bytes(self) -> int:
        return sum(len(memory.saved) for memory in self.memories.values())

    def tensors(self) -> Iterator[Piece]:
        return (piece for piece in self.pieces.values() if tensors.is_tensor(piece.value))

    def _add(self, piece: Piece) -> None:
        value = piece.value
        if self.pieces.setdefault(id(value), piece) is not piece:
            return
        self._contents += [(value, way, items) for way, items in piece.contents if way.write]
        if piece.role is Role.ITERATOR:
            self.iterators[id(value)] = copy.copy(value)
        if type(value).__name__ == "_lru_cache_wrapper":
            self.caches[id(value)] = value.cache_info()
        if piece.role is not Role.DATA:
            return
        tensor = value if tensors.is_tensor(value) else tensors.tensor_of_array(value)
        if tensor is None:
            self._other_arrays += [(value, value.copy())] * bool(
                value.flags.writeable and value.shape
            )
            return
        if tensor.is_leaf:
            self.leaves.add(id(value))
        if tensor.is_meta:
            return
        if tensors.has_memory(tensor):
            self._headers += [_Header(tensor)] if tensor is value else []
            if tensor.numel():
                key = tensors.storage_key(tensor)
                self.memories.setdefault(key, Memory(piece.name, tensor)).cover(tensor)
        elif not tensors.is_wrapper(tensor):
            if tensors.dense_values(tensor) is None:
                raise Unrepeatable(f"the values of {piece.name} cannot be read")
            self._unstrided.append((tensor, tensor.detach().clone()))

    def _save_memories(self, earlier: dict[int, Memory]) -> None:
        new = []
        for key, memory in self.memories.items():
            memory.start -= memory.start % 16  # The copy is read with any dtype.
            known = earlier.get(key)
            if known and (known.start, known.end) == (memory.start, memory.end):
                memory.saved = known.saved if known.is_unchanged() else None
            new += [memory] if memory.saved is None else []
        for device in {memory.storage.device for memory in new}:
            sizes = {it.name: it.end - it.start for it in new if it.storage.device == device}
            total = sum(sizes.values())
            if total > _ALWAYS_FITS and total > _free_bytes(device) * _SHARE_OF_FREE_MEMORY:
                raise Unrepeatable(
                    f"its state is too large to copy: {total / 2**30:.1f} GiB on {device}, "
                    f"of which the most is {max(sizes, key=sizes.__getitem__)}"
                )
        for memory in new:
            memory.saved = memory.live().clone()

    def leave_shared_memory(self) -> None:
        """For a fork, whose writes to memory that processes share would reach the program."""
        foreign = (it for it in self.memories.values() if not it.storage.resizable())
        starts = {it: it.storage.data_ptr() for it in foreign}
        make_private([range(start + it.start, start + it.end) for it, start in starts.items()])

    def spare(self, shared: set[int]) -> None:
        """Other threads use the objects with these ids, and must not see them change."""
        self._spared = shared
        pieces = (self.pieces[key] for key in self.pieces if key in shared)
        unsafe = [it.name for it in pieces if it.role not in (Role.OBJECT, Role.CODE)]
        with tensors.unnoticed():
            unsafe += [
                self.pieces[id(target)].name
                for target, way, items in self._contents
                if id(target) in shared and not _are_equal(way.read(target), items)
            ]
        if unsafe:
            raise Unrepeatable(f"another thread can use {unsafe[0]} while eager runs")

    def restore(self) -> dict[str, Any]:
        """Returns the roots."""
        with tensors.unnoticed(), torch.no_grad():
            for memory in self.memories.values():
                memory.restore()
            for header in self._headers:
                header.restore()
            for array, saved in self._other_arrays:
                array[...] = saved
            for tensor, saved in self._unstrided:
                if not torch.equal(*map(tensors.dense_values, (tensor, saved))):
                    tensor.detach().copy_(saved)
        return self.restore_objects({})

    def restore_objects(self, stand_ins: dict[int, Any]) -> dict[str, Any]:
        """Puts a stand-in wherever the object with that id was held. Returns the roots."""
        swap = functools.partial(_swapped, stand_ins)
        with tensors.unnoticed():
            for target, way, items in self._contents:
                if id(target) in self._spared:
                    continue
                wanted = [(swap(key), swap(item)) for key, item in items] if stand_ins else items
                target = swap(target) if tensors.is_tensor(target) else target
                if way.write and not _are_same(way.read(target), wanted):
                    way.write(target, wanted)
        return {name: swap(value) for name, value in self.roots.items()}


def _are_same(a: Items, b: Items) -> bool:
    return len(a) == len(b) and all(
        x is y and (k is j or type(k) is tuple) for (k, x), (j, y) in zip(a, b)
    )


def _are_equal(a: Items, b: Items) -> bool:
    """The state of a generator is new bytes each time."""
    return _are_same(a, b) or ([type(item) for _, item in (*a, *b)] == [bytes, bytes] and a == b)


def _swapped(stand_ins: dict[int, Any], value: Any) -> Any:
    """What cannot be changed is made again around the stand-ins."""
    kind = type(value)
    if id(value) in stand_ins:
        return stand_ins[id(value)]
    if issubclass(kind, tuple):
        items = [_swapped(stand_ins, item) for item in tuple.__iter__(value)]
        if all(map(operator.is_, items, tuple.__iter__(value))):
            return value
        with contextlib.suppress(TypeError):
            return tuple.__new__(kind, items)
        return kind(items)  # PyTorch's own named tuples.
    if kind in (types.MethodType, types.BuiltinMethodType) and id(value.__self__) in stand_ins:
        return MethodOfStandIn(value, stand_ins[id(value.__self__)])
    if kind is functools.partial:
        parts = [_swapped(stand_ins, part) for part in (value.func, value.args)]
        if parts[0] is not value.func or parts[1] is not value.args:
            return functools.partial(parts[0], *parts[1], **value.keywords)
    return value
