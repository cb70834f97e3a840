"""All that a run of a call gave and left behind, by name, in a form that leaves its process."""

from __future__ import annotations

import copy
import enum
import hashlib
import io
import itertools
import os
import sys
import tempfile
import traceback
from dataclasses import dataclass, field
from typing import Any, Callable, Collection, Iterable, NamedTuple

import torch

from ..capture.inputs import short_name
from ..worker.values import memory_of, place_of
from . import holders, tensors
from .ambient import Modes, generator_states
from .output import Output, Sender
from .printed import Number, split_text
from .reach import Piece, Role, Walk, is_long_and_flat
from .silence import silenced
from .snapshot import Snapshot
from .thread import Unrepeatable

RESULT = "the result"
_READ_BY_PITH = {"bool", "uint8", "int8", "int16", "int32", "int64", "float16", "bfloat16"}
_READ_BY_PITH |= {"float32", "float64", "complex64", "complex128"}
# Dynamo wraps these methods of the classes that it meets.
_PATCHED = (".__init__", ".__setattr__", ".__setstate__")
_LONGEST_TEXT = 200


class Leaf(NamedTuple):
    text: str  # This has to be equal.
    number: Any = None  # These two are judged by the accuracy rule.
    tensor: dict[str, Any] | None = None  # As minifier/toolchains/protocol.h has it.
    kept: Any = None  # For `tensor`: where the snapshot has the values, which did not change.
    storage: int = 0
    place: dict[str, Any] | None = None
    is_drawn: bool = False
    printed: tuple[Number, ...] = ()  # Judged like a tensor, but for their last digits.


class Raised(NamedTuple):
    kinds: tuple[str, ...]  # Its class, and the bases.
    headline: str
    text: str

    @staticmethod
    def of(error: BaseException) -> Raised:
        lines = traceback.format_exception(type(error), error, error.__traceback__)
        headline = f"{type(error).__name__}: {error}".splitlines()[0]
        return Raised(
            tuple(kind.__name__ for kind in type(error).__mro__), headline, "".join(lines)
        )


@dataclass
class Observation:
    leaves: dict[str, Leaf] = field(default_factory=dict)
    raised: Raised | None = None
    generators: list[Any] = field(default_factory=generator_states)
    is_coarse: bool = False  # Some step is known to round to 16 bits.
    draws: dict[str, int] = field(default_factory=dict)  # The shared ones, by kind and length.
    unshared_ops: list[str] = field(default_factory=list)


def save_values(values: Any, folder: str) -> dict[str, Any]:
    if str(values.dtype).partition(".")[2] not in _READ_BY_PITH:
        is_float = values.dtype.is_floating_point and "x2" not in str(values.dtype)
        values = values.float() if is_float else values.contiguous().view(-1).view(torch.uint8)
    values = values.cpu().contiguous()
    start, end = tensors.span_of(values)
    descriptor, path = tempfile.mkstemp(dir=folder)
    with open(descriptor, "wb") as file:
        file.write(memoryview(memory_of(values.untyped_storage())).cast("B")[start:end])
    layout = {"sizes": [*values.shape], "strides": [*values.stride()], "offset": 0}
    return {"dtype": str(values.dtype).partition(".")[2], **layout, "file": os.path.basename(path)}


def _shortened(text: str) -> str:
    if len(text) <= _LONGEST_TEXT:
        return text
    digest = hashlib.blake2b(text.encode(errors="replace"), digest_size=4).hexdigest()
    return f"{text[:60]}... (digest {digest})"


def _a(kind: type) -> str:
    return f"{'an' if kind.__name__[0] in 'AEIOUaeiou' else 'a'} {kind.__name__}"


def _type_of(tensor: Any) -> str:
    return f"{short_name(tensor.dtype)}{'' if tensor.is_nested else [*tensor.size()]}"


class Observer:
    """Made when the state is as the call finds it."""

    def __init__(self, snapshot: Snapshot, folder: str, stand_ins: dict[int, Any]) -> None:
        self._snapshot = snapshot
        self._folder = folder
        self._stand_ins = stand_ins
        self._old_names = {
            id(stand_ins.get(key, piece.value)): piece.name
            for key, piece in snapshot.pieces.items()
        }
        with tensors.unnoticed():
            self._old_storages = {
                piece.name: tensor.untyped_storage()
                for piece in snapshot.tensors()
                if tensors.has_memory(tensor := stand_ins.get(id(piece.value), piece.value))
            }
        self._is_unchanged: dict[int, bool] = {}
        self.tensors: dict[str, Any] = {}  # All that it has met.
        # These let a run that shows the rounding save only what is asked for, and in its own way.
        self.only: frozenset[str] | None = None
        self.values_of: Callable[[Any], Any] = tensors.dense_values
        self.is_drawn: Callable[[Any], bool] = lambda _: False

    def after_call(self, roots: dict[str, Any], result: Any) -> Observation:
        walk = Walk(self._old_names)
        seen = Observation({name: Leaf(text) for name, text in Modes.now().texts().items()})
        with tensors.unnoticed():
            pieces = itertools.chain(walk.from_roots(roots), walk.from_roots({RESULT: result}))
            seen.leaves.update(self._leaves(pieces))
        return seen

    def of_sent(self, name: str, value: Any) -> dict[str, Leaf]:
        """An object that the call sends out, with the values that it has just now."""
        leaves = {}
        with tensors.unnoticed(), silenced(False):
            for piece in Walk(self._old_names).from_roots({name: value}):
                values = piece.value
                if tensors.is_array(values):
                    values = tensors.tensor_of_array(values)
                if not tensors.is_tensor(values):
                    leaves[piece.name] = self._leaf(piece)
                elif not (values.is_meta or tensors.is_wrapper(values)):
                    leaves[piece.name] = self._with_values(piece.name, values, "a tensor", True)
        return leaves

    def of_output(self, output: Output, muted: Collection[Sender]) -> dict[str, Leaf]:
        leaves = {}
        for name, content in output.contents(muted):
            if type(content) is dict:
                leaves.update(content)
            elif content.startswith(b"\x93NUMPY"):
                leaves.update(self.of_sent(name, sys.modules["numpy"].load(io.BytesIO(content))))
            elif b"\0" in content or content.startswith(b"\x80"):
                leaves[name] = self._value(name, content)._replace(is_drawn=self.is_drawn(None))
            elif content:
                leaves.update(self._of_text(name, content.decode(errors="replace")))
        return leaves

    def _of_text(self, name: str, text: str) -> dict[str, Leaf]:
        words, groups = split_text(text)
        leaves = {name: Leaf(_shortened(repr(words)), is_drawn=self.is_drawn(None))}
        for number, group in enumerate(groups, 1):
            floats = tuple(it for it in group if isinstance(it, Number))
            text = f"{len(floats)} numbers" if floats else _shortened(", ".join(map(str, group)))
            leaves[f"value {number} in {name}"] = leaves[name]._replace(text=text, printed=floats)
        return leaves

    def written_since(self) -> list[str]:
        """What the call left as it was, but is no longer so. Gradients are meant to change."""
        memories = (self._snapshot.memories[key] for key, was in self._is_unchanged.items() if was)
        with tensors.unnoticed():
            return [
                it.name
                for it in memories
                if not it.name.endswith(".grad") and not it.is_unchanged()
            ]

    def of_gradients(self, gradients: dict[str, Any]) -> Observation:
        """A gradient is compared by its values, whichever class holds them."""
        seen = Observation()
        with tensors.unnoticed():
            for piece in Walk().from_roots(gradients):
                if tensors.is_tensor(piece.value) and not tensors.is_wrapper(piece.value):
                    seen.leaves[piece.name] = self._with_values(piece.name, piece.value, "a tensor")
        return seen

    def _leaves(self, pieces: Iterable[Piece]) -> dict[str, Leaf]:
        return {
            piece.name: self._leaf(piece)
            for piece in pieces
            if not any(method in piece.name for method in _PATCHED)
        }

    def _leaf(self, piece: Piece) -> Leaf:
        leaf = self._tensor(piece) if piece.role is Role.DATA else self._object(piece)
        return leaf if piece.role is Role.DATA else leaf._replace(is_drawn=self.is_drawn(None))

    def _object(self, piece: Piece) -> Leaf:
        value, kind = piece.value, type(piece.value)
        is_new = id(value) not in self._old_names
        if piece.role in (Role.FILE, Role.FOREIGN, Role.PRIVATE):
            if is_new and piece.role is not Role.FILE:
                raise Unrepeatable(f"{piece.name} is {_a(kind)}, which pith cannot look into")
            if is_new and not value.closed:
                value.flush()
            return Leaf("a file" if is_new else f"what was {self._old_names[id(value)]}")
        if piece.role is Role.VALUE:
            return self._value(piece.name, value)
        if piece.role is Role.CONSTANT:
            return Leaf(_a(kind))
        if piece.role is Role.CODE:
            return Leaf("code")
        if piece.role is Role.ITERATOR:
            state = copy.copy(value).__reduce__()[1:]
            counts = [item for part in state for item in (part if type(part) is tuple else [part])]
            return Leaf(f"{_a(kind)} at {[count for count in counts if type(count) is int]}")
        if piece.first_name != piece.name:
            return Leaf(f"the same object as {piece.first_name}")
        return self._container(piece, "" if is_new else self._old_names[id(value)])

    def _value(self, name: str, value: Any) -> Leaf:
        kind = type(value)
        if kind is bytes:
            return Leaf(
                f"bytes with the digest {hashlib.blake2b(value, digest_size=4).hexdigest()}"
            )
        if kind in (bool, float, complex) or (kind is int and abs(value) < 2**63):
            return Leaf(_a(kind), number=value)
        return Leaf(
            f"{kind.__name__}.{value._name_}"
            if isinstance(value, enum.Enum)
            else _shortened(repr(value))
        )

    def _container(self, piece: Piece, old_name: str) -> Leaf:
        kind = type(piece.value)
        is_mutable = not issubclass(kind, (tuple, frozenset))
        text = _a(kind)
        if is_mutable and old_name != piece.name:
            text = f"{text} (what was {old_name})" if old_name else f"a new {kind.__name__}"
        way, items = piece.contents[0] if piece.contents else (None, [])
        values = [item for _, item in items]
        if way in (holders.SEQUENCES[set], holders.SEQUENCES[frozenset]):
            plain = [repr(it) if type(it) in (str, int, bool) else _a(type(it)) for it in values]
            return Leaf(f"{text} of {_shortened(str(sorted(plain)))}")
        if way and way in holders.MAPPINGS.values():
            keys = [way.label(piece.name, key, at) for at, (key, _) in enumerate(items)]
            text += (
                f" with {_shortened(' '.join(key[len(piece.name) :] for key in keys) or 'no keys')}"
            )
        elif way in holders.SEQUENCES.values():
            text += f" of {len(items)}"
        if not is_long_and_flat(items):
            return Leaf(text)
        if {*map(type, values)} == {float}:
            return self._with_values(
                piece.name, torch.tensor(values, dtype=torch.float64, device="cpu"), text
            )
        return Leaf(f"{text}: {_shortened(repr(values))}")

    def _tensor(self, piece: Piece) -> Leaf:
        name, tensor = piece.name, piece.value
        if not tensors.is_tensor(tensor):
            values = tensors.tensor_of_array(tensor)
            if values is None:
                return Leaf(f"an array of {_shortened(repr(tensor.tolist()))}")
            return self._with_values(name, values, "an array")
        if type(tensor).__name__ == "AsyncCollectiveTensor":
            tensor = tensor.trigger_wait()
        self.tensors[name] = tensor
        text = f"{_a(type(tensor))} on {tensor.device}"
        text += " that requires grad" if tensor.requires_grad else ""
        if tensor.is_meta or tensors.is_wrapper(tensor):
            return Leaf(f"{text} ({_type_of(tensor)})")
        if not tensors.has_memory(tensor):
            return self._with_values(name, tensor, f"{text}, {tensor.layout}")
        key, old = tensors.storage_key(tensor), self._old_storages.get(name)
        text += " in new memory" if old is not None and old._cdata != key else ""
        alias = tensors.view_of(tensor.untyped_storage(), tensor.dtype, *tensors.layout_of(tensor))
        return self._with_values(name, tensor, text)._replace(storage=key, place=place_of(alias))

    def _with_values(self, name: str, tensor: Any, text: str, may_change: bool = False) -> Leaf:
        leaf = Leaf(f"{text} ({_type_of(tensor)})", is_drawn=self.is_drawn(tensor))
        if self.only is not None and name not in self.only:
            return leaf
        if self.only is None and not may_change and self._is_kept(tensor):
            return leaf._replace(
                kept=(tensors.storage_key(tensor), tensor.dtype, *tensors.layout_of(tensor))
            )
        values = self.values_of(tensor)
        if values is None:
            raise Unrepeatable(f"the values of {name} cannot be read")
        return leaf._replace(tensor=save_values(values, self._folder))

    def _is_kept(self, tensor: Any) -> bool:
        if not tensors.has_memory(tensor) or tensor.is_conj() or tensor.is_neg():
            return False
        key = tensors.storage_key(tensor)
        memory = self._snapshot.memories.get(key)
        if memory is None or not memory.covers(tensor):
            return False
        if key not in self._is_unchanged:
            self._is_unchanged[key] = memory.is_unchanged()
        return self._is_unchanged[key]
