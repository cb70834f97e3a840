"""The ways in which a Python object holds others: how to read each, and how to put it back."""

from __future__ import annotations

import ast
import collections
import contextlib
import functools
import os
import pickle
import re
import types
from typing import Any, Callable, Iterator, List, NamedTuple, Tuple

import torch

from .ownership import is_library, is_users

Items = List[Tuple[Any, Any]]

# PyTorch's own marks on the program's objects.
_BOOKKEEPING = re.compile(
    r"_+(torch)?dynamo|___needs|_has_dynamo|_is_torch_compile|_compiled_call_impl|dynamo_ctx"
    r"|get_compiler_config|_pith|_abc_|_warned_|_specialize_on|__\w+__$"
)
_SET_BY_PYTORCH = re.compile(r"_|(PY)?TORCH|TRITON|CUDA|KMP|OMP|MKL")
_MEMBER_TABLES = ("._modules", "._parameters", "._buffers")
_PLAIN_KEYS = (str, int, float, bool, type(None))
ABSENT = type("Absent", (), {})()


class Holder(NamedTuple):
    read: Callable[[Any], Items]
    write: Callable[[Any, Items], object] | None  # None if it cannot change.
    label: Callable[[str, Any, int], str]  # From the object's name, a key and its position.


@functools.lru_cache(maxsize=4096)
def _is_state(name: Any) -> bool:
    return type(name) is str and not _BOOKKEEPING.match(name)


def _dotted(name: str, key: Any, _: int) -> str:
    return f"{name}.{key}"


def _indexed(name: str, _: Any, position: int) -> str:
    return f"{name}[{position}]"


def _keyed(name: str, key: Any, position: int) -> str:
    if name.endswith(_MEMBER_TABLES):
        return f"{name.rpartition('.')[0]}.{key}"
    # The keys of a table of hooks count all hooks of the process.
    is_plain = type(key) in _PLAIN_KEYS and "_hooks" not in name.rpartition(".")[2]
    return f"{name}[{key!r}]" if is_plain else f"{name}[#{position}]"


def _sequence(kind: Any) -> Holder:
    def write(target: Any, items: Items) -> None:
        kind.clear(target)
        (kind.update if kind is set else kind.extend)(target, [item for _, item in items])

    def read(target: Any) -> Items:
        return [(None, item) for item in kind.__iter__(target)]

    return Holder(read, write if hasattr(kind, "clear") else None, _indexed)


def _mapping(kind: Any) -> Holder:
    def write(target: Any, items: Items) -> None:
        kind.clear(target)
        for key, item in items:
            kind.__setitem__(target, key, item)

    return Holder(lambda target: [*kind.items(target)], write, _keyed)


def _attributes_of(target: Any) -> Any:
    return object.__getattribute__(target, "__dict__")


def _read_attributes(target: Any) -> Items:
    attributes = _attributes_of(target)
    return [(name, attributes[name]) for name in sorted(filter(_is_state, attributes))]


def _write_attributes(target: Any, items: Items) -> None:
    attributes = _attributes_of(target)
    for name in {*filter(_is_state, attributes)} - {name for name, _ in items}:
        del attributes[name]
    attributes.update(items)


def _members_of(kind: type) -> dict[str, Any]:
    return {
        name: member
        for base in kind.__mro__
        if "__slots__" in vars(base)
        for name, member in vars(base).items()
        if type(member) is types.MemberDescriptorType and _is_state(name)
    }


def _slots(members: dict[str, Any]) -> Holder:
    def read(target: Any) -> Items:
        items = dict.fromkeys(members, ABSENT)
        for name, member in members.items():
            with contextlib.suppress(AttributeError):
                items[name] = member.__get__(target)
        return [*items.items()]

    def write(target: Any, items: Items) -> None:
        for name, item in items:
            with contextlib.suppress(AttributeError):
                member = members[name]
                member.__delete__(target) if item is ABSENT else member.__set__(target, item)

    return Holder(read, write, _dotted)


def is_code(value: Any) -> bool:
    return issubclass(type(value), (types.FunctionType, type, staticmethod, classmethod, property))


def _read_class(kind: type) -> Items:
    """Of a library's class, only the methods that a call starts in are followed. A class that is
    made in a function has that function's state in all its methods.
    """
    own = is_users(kind.__module__) or "<locals>" in kind.__qualname__
    return [
        (name, item)
        for name, item in sorted(vars(kind).items())
        if (own or name in ("forward", "__call__") if is_code(item) else _is_state(name))
        and (is_code(item) or not hasattr(type(item), "__get__"))
    ]


def _write_class(kind: type, items: Items) -> None:
    """Methods stay as they are, since Dynamo replaces some."""
    wanted = {name: item for name, item in items if not is_code(item)}
    for name, item in _read_class(kind):
        if name not in wanted and not is_code(item):
            delattr(kind, name)
    for name, item in wanted.items():
        if vars(kind).get(name, ABSENT) is not item:
            setattr(kind, name, item)


def _names_in(code: types.CodeType) -> Iterator[str]:
    yield from filter(_is_state, code.co_names)
    for constant in code.co_consts:
        if type(constant) is types.CodeType:
            yield from _names_in(constant)


def _read_globals(function: Any) -> Items:
    """Those that it names, in its own module and in the user's modules that it names."""
    module = function.__globals__.get("__name__")
    own = is_users(module)
    names = sorted({*_names_in(function.__code__)}) if own or is_library(module) else []
    spaces = [function.__globals__]
    items: Items = [((vars(os), "environ"), os.environ)] if own and "environ" in names else []
    if own and "globals" in names:
        names = sorted({*names, *(it for it in spaces[0] if not it.startswith("__"))})
    for space in spaces:
        for name in names:
            item = space.get(name, ABSENT)
            if not issubclass(type(item), types.ModuleType):
                items += [((space, name), item)] if own or not callable(item) else []
            elif own and is_users(item.__name__) and all(vars(item) is not it for it in spaces):
                spaces.append(vars(item))
    return items


def _write_globals(_: Any, items: Items) -> None:
    for (space, name), item in items:
        space.pop(name, None) if item is ABSENT else space.update({name: item})


def _global_name(_: str, key: Any, __: int) -> str:
    module = key[0].get("__name__", "__main__")
    return f"global {key[1]}" if module == "__main__" else f"global {module}.{key[1]}"


def _read_closure(function: Any) -> Items:
    items = dict.fromkeys(function.__code__.co_freevars, ABSENT)
    for name, cell in zip(items, function.__closure__ or ()):
        with contextlib.suppress(ValueError):
            items[name] = cell.cell_contents
    return [*items.items()]


def _write_closure(function: Any, items: Items) -> None:
    for cell, (_, item) in zip(function.__closure__ or (), items):
        if item is ABSENT:
            del cell.cell_contents
        else:
            cell.cell_contents = item


def _write_gradient(tensor: Any, items: Items) -> None:
    for _, gradient in items:
        tensor.grad = gradient


def fields(*names: str) -> Holder:
    return Holder(lambda it: [(name, getattr(it, name, None)) for name in names], None, _dotted)


def whole_state(get: Callable[[Any], Any], put: Callable[[Any, Any], Any]) -> Holder:
    """For an object whose state is of one piece, such as a generator of random numbers."""
    return Holder(
        lambda it: [("state", pickle.dumps(get(it)))],
        lambda it, items: put(it, pickle.loads(items[0][1])),
        lambda name, *_: f"the state of {name}",
    )


def _write_locals(local: Any, items: Items) -> None:
    vars(local).clear()
    vars(local).update(items)


def _own_variables(_: Any) -> dict[str, str]:
    return {name: it for name, it in sorted(os.environ.items()) if not _SET_BY_PYTORCH.match(name)}


def _set_variables(_: Any, variables: dict[str, str]) -> None:
    for name in _own_variables(None).keys() - variables.keys():
        del os.environ[name]
    os.environ.update(variables)


THREAD_LOCAL = Holder(lambda it: sorted(vars(it).items()), _write_locals, _dotted)
VIEW = Holder(lambda it: [(None, item) for item in it], None, _indexed)
REFERENT = Holder(lambda it: [(None, it())], None, lambda name, *_: f"{name}()")
CONTEXT = Holder(
    lambda it: [(None, it.get(ABSENT))],
    lambda it, items: items[0][1] is ABSENT or it.set(items[0][1]),
    lambda name, *_: f"{name}.get()",
)
ENVIRONMENT = whole_state(
    lambda it: repr(_own_variables(it)),
    lambda it, state: _set_variables(it, ast.literal_eval(state)),
)
# Of a file in memory, without its attributes.
BUFFER = whole_state(
    lambda it: (*it.__getstate__()[:-1], None), lambda it, state: it.__setstate__(state)
)
SEQUENCES = {kind: _sequence(kind) for kind in (list, tuple, collections.deque, set, frozenset)}
MAPPINGS = {kind: _mapping(kind) for kind in (collections.OrderedDict, dict)}
ATTRIBUTES = Holder(_read_attributes, _write_attributes, _dotted)
CLASS = Holder(_read_class, _write_class, _dotted)
GLOBALS = Holder(_read_globals, _write_globals, _global_name)
CLOSURE = Holder(_read_closure, _write_closure, lambda name, key, _: f"{name}'s {key}")
GRADIENT = Holder(lambda it: [("grad", it.grad)] if it.is_leaf else [], _write_gradient, _dotted)
TORCH_GENERATOR = whole_state(
    lambda it: bytes(it.get_state().tolist()),
    lambda it, state: it.set_state(torch.tensor([*state], dtype=torch.uint8, device="cpu")),
)


def attribute_holders(kind: type) -> list[Holder]:
    members = _members_of(kind)
    return [*([ATTRIBUTES] if kind.__dictoffset__ else []), *([_slots(members)] if members else [])]
