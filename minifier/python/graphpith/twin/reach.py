"""Finds all that a call can reach, and gives each piece a name that any run of it agrees on.

The walk is breadth first, so a name is a shortest path. It goes through containers, attributes,
closures, classes and the globals that a function names. It runs none of the program's code.
"""

from __future__ import annotations

import array
import collections
import contextvars
import copy
import enum
import functools
import io
import logging
import os
import random
import re
import sys
import threading
import types
import weakref
from typing import Any, Container, Iterator, NamedTuple

import torch

from . import holders
from .holders import Holder, Items
from .ownership import is_library, is_users
from .tensors import is_array
from .thread import Unrepeatable

_MOST_OBJECTS = 300_000
# A tensor is described under each of its names, and its attributes may lead back to it.
_MOST_VISITS_OF_A_TENSOR = 8
_LONG = 64
_SCALARS = {type(None), bool, int, float, complex, str, bytes}
_CONSTANT_MODULES = re.compile(
    r"(torch\.(_|fx\.(graph|node)$|library|cuda|distributed|export|utils\._|jit\._)|logging|typing"
    r"|_?thread|_?weakref|_?contextvars|re$|_?pytest|unittest|types$|_?functools|numpy|inspect)"
)
# No handler gets what a twin logs.
_CONSTANT_KINDS = (types.ModuleType, logging.Handler)
_OUTSIDE_MODULES = re.compile(
    r"_?(multiprocessing|socket|ssl|sqlite3|subprocess|concurrent|asyncio)|_queue"
)
_SHARED_MODULES = re.compile(r"queue|torch\.utils\.data\.dataloader")
_COPIED_ITERATORS = re.compile(r"\w+iterator|count|cycle|repeat|reversed")


class Role(enum.Enum):
    VALUE = "is compared by what it prints as"
    DATA = "is a tensor or an array"
    OBJECT = "is compared by what it holds"
    CODE = "only leads to state"
    CONSTANT = "is taken not to change"
    FILE = "gets nothing of what a twin writes"
    ITERATOR = "is copied for a twin"
    PRIVATE = "can be used by a forked twin, but not be put back"
    FOREIGN = "may reach outside the process, so no twin may use it"


class StandIn:
    """What a twin has in the place of an object that it must not use."""

    __slots__ = ()


class MethodOfStandIn:
    def __init__(self, method: Any, stand_in: Any) -> None:
        self.__self__, self.__name__ = stand_in, method.__name__
        self.__func__ = getattr(method, "__func__", None)

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        return getattr(self.__self__, self.__name__)(*args, **kwargs)


class Nature(NamedTuple):
    role: Role
    holders: tuple[Holder, ...] = ()


# A lazy module and its parameters get another class on their first call.
_OWN_CLASS = Holder(
    lambda it: [(None, type(it))],
    lambda it, items: object.__setattr__(it, "__class__", items[0][1]),
    lambda *_: "",
)
_BASES = Holder(lambda it: [(None, base) for base in it.__bases__], None, lambda *_: "")
_FUNCTION = (holders.CLOSURE, holders.GLOBALS, holders.ATTRIBUTES)
_DEFAULTS = holders.fields("__defaults__", "__kwdefaults__")
_WRAPPED = Holder(lambda it: [("module", it.module)], None, lambda it, *_: it + ".module")


_OTHER_HOLDERS: dict[type, Holder] = {
    **{
        type(view): holders.VIEW
        for it in ({"a": 0}, collections.OrderedDict(a=0))
        for view in (it.values(), it.items())
    },
    logging.Logger: holders.whole_state(lambda it: it.level, logging.Logger.setLevel),
    threading.local: holders.THREAD_LOCAL,
    weakref.ref: holders.REFERENT,
    contextvars.ContextVar: holders.CONTEXT,
    type(os.environ): holders.ENVIRONMENT,
    array.array: holders.whole_state(
        copy.copy, lambda it, state: it.__setitem__(slice(None), state)
    ),
}


def _nature_of_code(kind: type) -> Nature | None:
    parts = {
        types.MethodType: ("__self__", "__func__"),
        types.BuiltinMethodType: ("__self__", "__func__"),
        MethodOfStandIn: ("__self__", "__func__"),
        staticmethod: ("__func__",),
        classmethod: ("__func__",),
        property: ("fget", "fset"),
        functools.partial: ("func", "args", "keywords"),
    }.get(kind) or {
        "_lru_cache_wrapper": ("__wrapped__",),
        "CustomOpDef": ("_init_fn",),
    }.get(kind.__name__)
    if kind is types.FunctionType:
        return Nature(Role.CODE, (*_FUNCTION, _DEFAULTS))
    if issubclass(kind, type):
        return Nature(Role.CODE, (holders.CLASS, _BASES))
    return Nature(Role.CODE, (holders.fields(*parts),)) if parts else None


def _nature_of_generator(kind: type) -> Nature | None:
    numpy = sys.modules.get("numpy.random")
    if issubclass(kind, torch.Generator):
        holder = holders.TORCH_GENERATOR
    elif issubclass(kind, random.Random) and not issubclass(kind, random.SystemRandom):
        holder = holders.whole_state(random.Random.getstate, random.Random.setstate)
    elif numpy and issubclass(kind, numpy.RandomState):
        holder = holders.whole_state(lambda it: _with_lists(it.get_state(legacy=False)), _set_state)
    elif numpy and issubclass(kind, numpy.Generator):
        holder = holders.whole_state(lambda it: _with_lists(it.bit_generator.state), _set_state)
    else:
        return None
    return Nature(Role.OBJECT, (holder,))


def _with_lists(state: Any) -> Any:
    """NumPy's state with lists for arrays, so that equal states are pickled alike."""
    if isinstance(state, dict):
        return {sys.intern(key): _with_lists(item) for key, item in state.items()}
    return state.tolist() if is_array(state) else state


def _set_state(generator: Any, state: Any) -> None:
    if hasattr(generator, "set_state"):
        generator.set_state(state)
    else:
        generator.bit_generator.state = state


def _nature_of(kind: type, example: Any) -> Nature:
    module = str(kind.__module__)
    attributes = (*holders.attribute_holders(kind), _OWN_CLASS)
    if issubclass(kind, (*_SCALARS, enum.Enum, torch.dtype, torch.device, range, slice)):
        return Nature(Role.DATA if is_array(example) else Role.VALUE)
    if issubclass(kind, torch.Tensor):
        return Nature(Role.DATA, (holders.GRADIENT, *attributes))
    if is_array(example):
        return Nature(Role.DATA)
    if nature := _nature_of_code(kind) or _nature_of_generator(kind):
        return nature
    for base, holder in (*holders.MAPPINGS.items(), *holders.SEQUENCES.items()):
        if issubclass(kind, base):
            return Nature(Role.OBJECT, (holder,) if kind is base else (holder, *attributes))
    for other, holder in _OTHER_HOLDERS.items():
        if issubclass(kind, other):
            return Nature(Role.OBJECT, (holder,))
    if kind is bytearray:
        put = lambda it, state: it.__init__(state)  # noqa: E731
        return Nature(Role.OBJECT, (holders.whole_state(bytes, put),))
    if issubclass(kind, (io.StringIO, io.BytesIO)):
        return Nature(Role.OBJECT, (holders.BUFFER,))
    if issubclass(kind, (io.IOBase, StandIn)):
        return Nature(Role.FILE)
    if issubclass(kind, torch.nn.parallel.DistributedDataParallel):
        return Nature(Role.OBJECT, (_WRAPPED,))
    if issubclass(kind, (torch.nn.Module, types.SimpleNamespace)):
        return Nature(Role.OBJECT, attributes)
    return _nature_of_other(kind, module, attributes)


def _nature_of_other(kind: type, module: str, attributes: tuple[Holder, ...]) -> Nature:
    if kind is types.GeneratorType or _SHARED_MODULES.match(module) or kind is torch.ScriptObject:
        return Nature(Role.PRIVATE)
    if _OUTSIDE_MODULES.match(module) and not is_users(module):
        return Nature(Role.FOREIGN)
    if module in ("builtins", "itertools") and hasattr(kind, "__next__"):
        return Nature(Role.ITERATOR if _COPIED_ITERATORS.fullmatch(kind.__name__) else Role.PRIVATE)
    is_platforms = not (is_users(module) or is_library(module))
    is_pytests = module.startswith("_pytest")
    if module in ("builtins", "torch") or issubclass(kind, _CONSTANT_KINDS) or is_pytests:
        return Nature(Role.CONSTANT)
    if is_platforms and _CONSTANT_MODULES.match(module):
        return Nature(Role.CONSTANT)
    # A class that is written in Python adds only pointers to what `object` has.
    if len(attributes) > 1 or kind.__basicsize__ <= object.__basicsize__ + 16:
        return Nature(Role.OBJECT, attributes)
    if kind.__eq__ is not object.__eq__:
        return Nature(Role.VALUE)
    return Nature(
        Role.CONSTANT if any("__call__" in vars(b) for b in kind.__mro__) else Role.FOREIGN
    )


class Piece(NamedTuple):
    name: str
    value: Any
    role: Role
    first_name: str  # Another, if the walk has met this object before.
    contents: list[tuple[Holder, Items]]


def is_long_and_flat(items: Items) -> bool:
    """Such contents are compared as one value."""
    return len(items) >= _LONG and {type(item) for _, item in items} <= _SCALARS


def _is_dynamos_wrapper(value: Any) -> bool:
    return type(value) is types.FunctionType and "_torchdynamo_orig_callable" in vars(value)


class Walk:
    def __init__(self, known: Container[int] | None = None) -> None:
        """`known` has the ids of the objects that were there before the call."""
        self._known = known
        self._natures: dict[type, Nature] = {}
        self._seen: dict[int, tuple[str, Any]] = {}
        self._names: set[str] = set()
        self._visits: collections.Counter[int] = collections.Counter()

    def from_roots(self, roots: dict[str, Any]) -> Iterator[Piece]:
        queue = collections.deque(roots.items())
        while queue:
            name, value = queue.popleft()
            if name in self._names or value is holders.ABSENT:
                continue
            self._names.add(name)
            if len(self._names) > _MOST_OBJECTS:
                raise Unrepeatable(f"it reaches over {_MOST_OBJECTS:,} objects, such as {name}")
            piece = self._visit(name, value)
            yield piece
            if _is_dynamos_wrapper(value) and piece.first_name == name:
                # A twin may have what is inside in its place, so that goes by the same name.
                self._names.remove(name)
                queue.appendleft((name, value._torchdynamo_orig_callable))
            for holder, items in piece.contents:
                if holder is holders.GLOBALS or not is_long_and_flat(items):
                    queue.extend(self._children(piece, holder, items))

    def _visit(self, name: str, value: Any) -> Piece:
        kind = type(value)
        if kind not in self._natures:
            self._natures[kind] = _nature_of(kind, value)
        role, ways = self._natures[kind]
        if role is Role.VALUE or role is Role.CONSTANT:
            return Piece(name, value, role, name, [])
        first_name = self._seen.setdefault(id(value), (name, value))[0]
        if role is Role.DATA or issubclass(kind, (tuple, frozenset)):
            self._visits[id(value)] += 1
            is_endless = role is Role.DATA and self._visits[id(value)] > _MOST_VISITS_OF_A_TENSOR
            first_name, ways = name, () if is_endless else ways
        ways = () if _is_dynamos_wrapper(value) else ways
        contents = [(way, way.read(value)) for way in ways] if first_name == name else []
        return Piece(name, value, role, first_name, contents)

    def _children(self, piece: Piece, holder: Holder, items: Items) -> Iterator[tuple[str, Any]]:
        if holder in (holders.SEQUENCES[set], holders.SEQUENCES[frozenset]):
            yield from self._members(piece.name, [item for _, item in items], are_values=True)
            return
        if holder in holders.MAPPINGS.values():
            yield from self._members(piece.name, [key for key, _ in items], are_values=False)
        for position, (key, item) in enumerate(items):
            if issubclass(type(item), type):
                if id(item) not in self._seen and _has_state(item):
                    yield self._unused(item.__name__), item
                if holder in (_OWN_CLASS, _BASES):
                    continue
            yield holder.label(piece.name, key, position), item

    def _members(
        self, name: str, members: list[Any], are_values: bool
    ) -> Iterator[tuple[str, Any]]:
        """Those of a set have no order that two runs agree on, so only an old one has a name."""
        for member in members:
            kind = type(member)
            is_new = self._known is not None and id(member) not in self._known
            if issubclass(kind, torch.Tensor):
                if are_values and self._known is None:
                    yield f"the member {id(member):x} of {name}", member
                elif are_values and is_new:
                    raise Unrepeatable(f"{name} is a set of new tensors, which cannot be paired")
            elif kind not in _SCALARS and _has_state(kind) and not is_new:
                yield f"the member {id(member):x} of {name}", member

    def _unused(self, name: str) -> str:
        return name if name not in self._names else self._unused(name + "'")


def _has_state(kind: type) -> bool:
    return is_users(kind.__module__) or is_library(kind.__module__)
