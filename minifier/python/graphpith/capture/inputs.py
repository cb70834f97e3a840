"""Tensors and sizes in the .pith form. Looking at a symbolic size here never adds a guard."""

from __future__ import annotations

import contextlib
import hashlib
import os
import re
from typing import Any, Iterator, Sequence

import torch

from ..worker.values import is_dense, memory_of

# For a size that depends on data, and so has no value while its graph is compiled.
_UNKNOWN_SIZE = 8
# A batch is often a view of a whole data set.
_MOST_UNUSED_BYTES = 16 << 20
_ALIGNMENT = 64
_SHORT_NAMES = {"bool": "b8", "bfloat": "bf", "float": "f", "uint": "u", "int": "i", "complex": "c"}


class Unwritable(Exception):
    """The .pith form cannot hold this."""


def short_name(dtype: torch.dtype) -> str:
    name = str(dtype).replace("torch.", "").replace("_", "")
    return re.sub("^[a-z]+", lambda word: _SHORT_NAMES.get(word[0], word[0]), name)


def _symbol_values(size: Any) -> dict[Any, Any]:
    shapes = size.node.shape_env
    known = getattr(shapes, "backed_var_to_val", None) or shapes.var_to_val
    return {symbol: known.get(symbol, _UNKNOWN_SIZE) for symbol in size.node.expr.free_symbols}


def hint(number: Any) -> Any:
    kinds = {torch.SymInt: int, torch.SymFloat: float, torch.SymBool: bool}
    if type(number) not in kinds:
        return number
    return kinds[type(number)](number.node.expr.xreplace(_symbol_values(number)))


def layout_of(value: Any) -> Any:
    if not isinstance(value, torch.Tensor):
        return hint(value)
    return value.dtype, [*map(hint, value.shape)], [*map(hint, value.stride())]


def write_atomically(path: str, content: Any) -> None:
    draft = f"{path}.{os.getpid()}.part"
    with open(draft, "wb") as file:
        file.write(content)
    os.replace(draft, path)


@contextlib.contextmanager
def unobserved() -> Iterator[None]:
    """Keeps what is done inside from the modes that PyTorch traces with."""
    with torch._C.DisableTorchFunction(), torch._C._DisableTorchDispatch():
        yield


def _byte_range(tensor: Any) -> tuple[int, int]:
    sizes, strides = map(hint, tensor.shape), map(hint, tensor.stride())
    reaches = [(size - 1) * stride if size else None for size, stride in zip(sizes, strides)]
    first = hint(tensor.storage_offset()) * tensor.element_size()
    if None in reaches:
        return first, first
    return first, first + (1 + sum(filter(None, reaches))) * tensor.element_size()


class Inputs:
    """Declares tensors, and saves the data of real ones in a folder, named by content."""

    def __init__(self, data_folder: str, prefix: str) -> None:
        self._folder = data_folder
        self._prefix = prefix
        self._symbols: dict[str, int] = {}
        self._storages: list[str] = []

    def declarations(self) -> list[str]:
        symbols = [f"symbol {name} = {value}" for name, value in self._symbols.items()]
        return symbols + self._storages

    def describe(self, values: Sequence[Any], traced: Sequence[Any]) -> list[str]:
        """`traced` holds what the tracer saw in the place of each value, for its symbols."""
        sharers: dict[int, list[Any]] = {}
        for value in values:
            if isinstance(value, torch.Tensor):
                self._require_plain(value)
                sharers.setdefault(value.untyped_storage()._cdata, []).append(value)
        storages = {key: self._declare(tensors) for key, tensors in sharers.items()}
        return [
            self._tensor(value, twin, *storages[value.untyped_storage()._cdata])
            if isinstance(value, torch.Tensor)
            else self._number(value, twin)
            for value, twin in zip(values, traced)
        ]

    @staticmethod
    def _require_plain(tensor: Any) -> None:
        is_fake = type(tensor).__name__ == "FakeTensor" and tensor.layout == torch.strided
        if not (is_fake or is_dense(tensor)) or tensor.is_conj() or tensor.is_neg():
            raise Unwritable(f"a {type(tensor).__name__} is not a plain, dense tensor")

    def _size(self, value: Any, twin: Any) -> str:
        if not isinstance(twin, torch.SymInt) or hint(twin) != hint(value):
            return str(hint(value))
        self._symbols.update({str(name): int(n) for name, n in _symbol_values(twin).items()})
        return str(twin.node.expr)

    def _number(self, value: Any, twin: Any) -> str:
        if value is not None and not isinstance(hint(value), (int, float)):
            raise Unwritable(f"an input is a {type(value).__name__}")
        return self._size(value, twin)

    def _tensor(self, value: Any, twin: Any, storage: str, skipped_bytes: int) -> str:
        if not isinstance(twin, torch.Tensor) or twin.dim() != value.dim():
            twin = value
        sizes = ", ".join(map(self._size, value.shape, twin.shape))
        strides = ", ".join(map(self._size, value.stride(), twin.stride()))
        offset = hint(value.storage_offset()) - skipped_bytes // value.element_size()
        layout = f"[{sizes}] strides [{strides}] offset {offset}"
        learns = " grad" if value.requires_grad else ""
        return f"{short_name(value.dtype)}{layout}{learns} in {storage}"

    def _declare(self, tensors: list[Any]) -> tuple[str, int]:
        """The name of their storage, and how many bytes at its start are left out."""
        starts, ends = zip(*map(_byte_range, tensors))
        start, end, content = 0, max(ends), "  # stand-in data"
        if is_dense(tensors[0]):
            storage = tensors[0].untyped_storage()
            if storage.nbytes() - (end - min(starts)) > _MOST_UNUSED_BYTES:
                start = min(starts) // _ALIGNMENT * _ALIGNMENT
                storage = storage[start:end]
            else:
                end = storage.nbytes()
            content = f" = stored('{self._save(storage.cpu())}')"
        name, dtype = f"{self._prefix}{len(self._storages)}", short_name(tensors[0].dtype)
        device = f"on '{tensors[0].device}'"
        self._storages.append(f"storage {name} = {end - start} bytes of {dtype} {device}{content}")
        return name, start

    def _save(self, storage: Any) -> str:
        name = hashlib.blake2b(memory_of(storage), digest_size=16).hexdigest()
        os.makedirs(self._folder, exist_ok=True)
        if not os.path.exists(os.path.join(self._folder, name)):
            write_atomically(os.path.join(self._folder, name), memory_of(storage))
        return name
