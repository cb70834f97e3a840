"""Calls of single ops with eager PyTorch's answers, as lines of JSON. records.h has the format.

As a program, it adds the answers to a file of calls: records.py CALLS ANSWERS
"""

import base64
import builtins
import ctypes
import importlib
import json
import math
import operator
import os
import sys
import warnings
from collections.abc import Callable
from pathlib import Path
from typing import Any

import torch
from substitutes import substitute

Json = Any


class Storages:
    """Numbers the storages of one call, so that a record shows which tensors share one."""

    def __init__(self, known: list[torch.UntypedStorage]) -> None:
        self.known = known

    def number(self, storage: torch.UntypedStorage) -> int:
        for number, known in enumerate(self.known):
            if known is storage:
                return number
        self.known.append(storage)
        return len(self.known) - 1

    def contents(self) -> list[str]:
        return [
            base64.b64encode(ctypes.string_at(s.data_ptr(), s.nbytes())).decode()
            for s in self.known
        ]


def encode(value: object, storages: Storages) -> Json:
    if value is None or isinstance(value, (bool, int, str)):
        return value
    if isinstance(value, float):
        return {"float": repr(value)}
    if isinstance(value, complex):
        return {"float": repr(value.real), "imag": repr(value.imag)}
    if isinstance(value, (list, tuple)):
        return [encode(item, storages) for item in value]
    if isinstance(value, torch.dtype):
        return {"dtype": str(value).removeprefix("torch.")}
    if isinstance(value, torch.device):
        return {"device": str(value)}
    if isinstance(value, (torch.layout, torch.memory_format)):
        return {"name": str(value)}
    if isinstance(value, torch.Tensor) and value.layout == torch.strided:
        tensor = value.resolve_conj().resolve_neg()
        return {
            "tensor": str(tensor.dtype).removeprefix("torch."),
            "sizes": list(tensor.shape),
            "strides": list(tensor.stride()),
            "offset": tensor.storage_offset(),
            "storage": storages.number(tensor.untyped_storage()),
        }
    raise TypeError(f"a record cannot hold a {type(value).__name__}")


def decode(value: Json, storages: Storages) -> object:
    if isinstance(value, list):
        return [decode(item, storages) for item in value]
    if not isinstance(value, dict):
        return value
    if "tensor" in value:
        return torch.empty(0, dtype=getattr(torch, value["tensor"])).set_(
            storages.known[value["storage"]], value["offset"], value["sizes"], value["strides"]
        )
    if "imag" in value:
        return complex(float(value["float"]), float(value["imag"]))
    if "float" in value:
        return float(value["float"])
    if "device" in value:
        return torch.device(value["device"])
    return getattr(torch, value.get("dtype") or value["name"].removeprefix("torch."))


def find_target(target: str) -> Callable[..., object]:
    modules = {"operator": operator, "math": math, "builtins": builtins, "torch": torch}
    first, *rest = target.split(".")
    found: Any = modules.get(first) or getattr(torch.ops, first)
    for part in rest:
        found = getattr(found, part)
    function: Callable[..., object] = found
    return function


def answer(call: dict[str, Json]) -> dict[str, Json]:
    """The record with what eager makes of it. The call runs on fresh copies of its storages."""
    storages = Storages(
        [
            torch.UntypedStorage.from_buffer(base64.b64decode(text), dtype=torch.uint8)
            for text in call["before"]
        ]
    )
    args = [decode(item, storages) for item in call["args"]]
    keywords = {name: decode(item, storages) for name, item in call["keywords"].items()}
    function = substitute(call["target"]) or find_target(call["target"])
    try:
        result = function(*args, **keywords)
    except (RuntimeError, IndexError, ValueError, TypeError, ArithmeticError) as error:
        return call | {"error": str(error).partition("\n")[0]}
    return call | {"result": encode(result, storages), "after": storages.contents()}


def main() -> None:
    warnings.simplefilter("ignore")
    # The collectives' group of one rank still opens a socket.
    os.environ["GLOO_SOCKET_IFNAME"] = "lo"
    # Importing it registers its ops.
    importlib.import_module("torch._inductor.inductor_prims")
    calls, answers = (Path(name) for name in sys.argv[1:])
    with answers.open("w") as out:
        for line in calls.read_text().splitlines():
            print(json.dumps(answer(json.loads(line))), file=out)


if __name__ == "__main__":
    main()
