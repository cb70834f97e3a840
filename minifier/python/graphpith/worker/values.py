"""Tensors and numbers as pith describes them; minifier/toolchains/protocol.h has the format."""

from __future__ import annotations

import ctypes
import hashlib
import os
from typing import Any

import torch
from torch.utils._pytree import tree_flatten

_NUMBER_KINDS = [bool, int, float, complex]


def memory_of(storage: Any) -> Any:
    """A CPU storage's bytes, without a copy and without NumPy."""
    if storage.nbytes() == 0:
        return bytearray()
    return (ctypes.c_char * storage.nbytes()).from_address(storage.data_ptr())


def fingerprint(value: Any) -> bytes:
    if not isinstance(value, torch.Tensor):
        return b""
    storage = value.untyped_storage().cpu()
    layout = (value.shape, value.stride(), value.storage_offset())
    return hashlib.blake2b(memory_of(storage)).digest() + repr(layout).encode()


def tensors_in(values: Any) -> list[Any]:
    return [leaf for leaf in tree_flatten(values)[0] if isinstance(leaf, torch.Tensor)]


def place_of(value: Any) -> dict[str, Any] | None:
    """Where its elements lie, by which pith tells which values alias."""
    if not is_dense(value):
        return None
    layout = {"sizes": list(value.shape), "strides": list(value.stride())}
    return {"address": value.data_ptr(), "width": value.element_size(), **layout}


def copies_of(args: list[Any]) -> list[Any]:
    """For tracing, which runs the program and so would write to the real inputs."""
    storages: dict[int, Any] = {}

    def copy(arg: Any) -> Any:
        if not isinstance(arg, torch.Tensor):
            return arg
        storage = arg.untyped_storage()
        if storage.data_ptr() not in storages:
            storages[storage.data_ptr()] = storage.clone()
        layout = (arg.storage_offset(), arg.shape, arg.stride())
        twin = arg.new_empty(0).detach().set_(storages[storage.data_ptr()], *layout)
        # These two change a tensor's values, and are not in its storage.
        twin = twin.conj() if arg.is_conj() else twin
        twin = torch._neg_view(twin) if arg.is_neg() else twin
        return twin.requires_grad_(arg.requires_grad)

    return [copy(arg) for arg in args]


def widened(dtype: torch.dtype) -> torch.dtype:
    if dtype.is_complex:
        return torch.complex128
    return torch.float64 if dtype.is_floating_point else dtype


class Decoder:
    """Makes fresh inputs, keeping their layouts and aliasing."""

    def __init__(self, widen: bool) -> None:
        self._widen = widen
        self._storages: dict[Any, Any] = {}

    def decode(self, value: dict[str, Any] | None) -> Any:
        if value is None:
            return None
        if "number" in value:
            parts = value["number"].split()
            if value["kind"] <= 1:
                return _NUMBER_KINDS[value["kind"]](int(parts[0]))
            return float(parts[0]) if value["kind"] == 2 else complex(*map(float, parts))

        stored = getattr(torch, value["dtype"])
        dtype = widened(stored) if self._widen else stored
        key = (value["storage"], None if dtype == stored else stored)
        if key not in self._storages:
            self._storages[key] = self._read(value, stored, dtype)
        tensor = torch.empty(0, dtype=dtype, device=value["device"])
        tensor.set_(self._storages[key], value["offset"], value["sizes"], value["strides"])
        return tensor.requires_grad_(value["requires_grad"])

    @staticmethod
    def _read(value: dict[str, Any], stored: torch.dtype, dtype: torch.dtype) -> Any:
        flat = torch.empty(os.path.getsize(value["file"]), dtype=torch.uint8)
        with open(value["file"], "rb") as file:
            file.readinto(memory_of(flat.untyped_storage()))
        if dtype != stored:
            flat = torch.empty(0, dtype=stored).set_(flat.untyped_storage()).to(dtype)
        return flat.to(value["device"]).untyped_storage()


class Encoder:
    """Describes values, and saves their storages as files in a folder."""

    def __init__(self, folder: str) -> None:
        self._folder = folder
        # Holding each tensor keeps its address from being given to another.
        self._saved: dict[Any, tuple[str, torch.Tensor]] = {}
        self._files = 0
        self.bytes_saved = 0

    def forget_storages(self) -> None:
        """The next call may reuse their memory, with no sign of that in a tensor's version."""
        self._saved.clear()

    def encode(self, value: Any, with_data: bool = True) -> dict[str, Any] | None:
        if value is None:
            return None
        if isinstance(value, (list, tuple)):
            return {"items": [self.encode(item, with_data) for item in value]}
        for kind, number_type in enumerate(_NUMBER_KINDS):
            if isinstance(value, number_type):
                number: Any = value
                text = str(int(number)) if kind <= 1 else f"{number.real!r} {number.imag!r}"
                return {"number": text, "kind": kind}
        if not is_dense(value):
            return {"opaque": True}

        tensor = value.detach().resolve_conj().resolve_neg()
        described = {
            "dtype": str(tensor.dtype).replace("torch.", ""),
            "sizes": list(tensor.shape),
            "strides": list(tensor.stride()),
            "offset": tensor.storage_offset(),
            "device": str(tensor.device),
            "requires_grad": value.requires_grad,
        }
        if with_data:
            described["file"] = self._save(tensor)
        return described

    def _save(self, tensor: torch.Tensor) -> str:
        key = (tensor.untyped_storage().data_ptr(), 0 if tensor.is_inference() else tensor._version)
        if key not in self._saved:
            name = str(self._files)
            self._files += 1
            storage = tensor.untyped_storage().cpu()
            with open(os.path.join(self._folder, name), "wb") as file:
                file.write(memory_of(storage))
            self._saved[key] = (name, tensor)
            self.bytes_saved += storage.nbytes()
        return self._saved[key][0]


def is_dense(value: Any) -> bool:
    return (
        type(value) in (torch.Tensor, torch.nn.Parameter)
        and value.layout == torch.strided
        and not (value.is_meta or value.is_nested)
    )
