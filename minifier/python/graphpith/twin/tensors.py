"""Reads tensors of any kind without the program's subclasses and modes noticing."""

from __future__ import annotations

import contextlib
import ctypes
import sys
from typing import Any, Iterator

import torch

_LIBC = ctypes.CDLL(None)
_LIBC.memcmp.argtypes = [ctypes.c_void_p, ctypes.c_void_p, ctypes.c_size_t]


@contextlib.contextmanager
def unnoticed() -> Iterator[None]:
    no_functions, no_modes = torch._C.DisableTorchFunction(), torch._C._DisableTorchDispatch()
    with no_functions, no_modes, torch._C._DisableAutocast():
        yield


def is_tensor(value: Any) -> bool:
    # isinstance() would ask a proxy for its class, which runs the program's code.
    return issubclass(type(value), torch.Tensor)


def is_array(value: Any) -> bool:
    numpy = sys.modules.get("numpy")
    return numpy is not None and issubclass(type(value), (numpy.ndarray, numpy.generic))


def is_wrapper(tensor: Any) -> bool:
    """A subclass that keeps its values in other tensors, which are among its attributes."""
    return torch._C._dispatch_keys(tensor).has(torch._C.DispatchKey.Python) and not has_memory(
        tensor
    )


def has_memory(tensor: Any) -> bool:
    if tensor.layout != torch.strided or tensor.is_meta or tensor.is_nested or tensor.is_quantized:
        return False
    try:
        storage = tensor.untyped_storage()
        is_empty = tensor.numel() == 0 and not hasattr(tensor, "__tensor_flatten__")
        return is_empty or (storage.data_ptr() != 0 and span_of(tensor)[1] <= storage.nbytes())
    except RuntimeError:
        return False


def span_of(tensor: Any) -> tuple[int, int]:
    """The bytes of its storage from its first element to its last."""
    width, first = tensor.element_size(), tensor.storage_offset()
    reach = sum((size - 1) * stride for size, stride in zip(tensor.size(), tensor.stride()))
    return (first * width, (first + reach + 1) * width) if tensor.numel() else (0, 0)


def storage_key(tensor: Any) -> int:
    return int(tensor.untyped_storage()._cdata)


def layout_of(tensor: Any) -> tuple[int, tuple[int, ...], tuple[int, ...]]:
    return tensor.storage_offset(), tuple(tensor.size()), tensor.stride()


def view_of(storage: Any, dtype: Any, *layout: Any) -> Any:
    """Writing to it counts as no write to any tensor of the program's."""
    return torch.empty(0, dtype=dtype, device=storage.device).set_(storage, *layout)


def have_same_bytes(a: Any, b: Any) -> bool:
    if a.is_cpu:
        return bool(_LIBC.memcmp(a.data_ptr(), b.data_ptr(), a.numel()) == 0)
    return bool(torch.equal(a, b))


def tensor_of_array(array: Any) -> Any:
    """One in the same memory if that can be, and None if the elements are no numbers."""
    numpy = sys.modules["numpy"]
    if array.dtype.kind not in "biufc":
        return None
    can_share = array.flags.writeable and min(array.strides, default=0) >= 0
    with contextlib.suppress(TypeError, ValueError):
        return torch.from_numpy(numpy.asarray(array) if can_share else numpy.array(array))
    return None


def dense_values(tensor: Any) -> Any:
    """A strided tensor with its values, or None if they cannot be read."""
    if has_memory(tensor):
        values = view_of(tensor.untyped_storage(), tensor.dtype, *layout_of(tensor))
        values = values.conj().resolve_conj() if tensor.is_conj() else values
        return -values if tensor.is_neg() else values
    if torch._C._functorch.is_functorch_wrapped_tensor(tensor):
        return None
    if tensor.is_quantized:
        return tensor.dequantize()
    if tensor.is_nested:
        return torch.cat([part.flatten() for part in tensor.detach().unbind()])
    return tensor.detach().to_dense() if tensor.layout != torch.strided else None
