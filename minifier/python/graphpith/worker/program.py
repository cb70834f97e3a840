"""Builds a case's module and inputs from a request."""

from __future__ import annotations

import contextlib
import functools
from typing import Any, Iterator, Sequence

import torch

from .errors import Unsupported
from .protocol import Request
from .source import CallHook, Observer, load_source, recording_dtypes, widening
from .values import Decoder, memory_of


def _attach(module: torch.nn.Module, path: str, value: Any) -> None:
    *parents, leaf = path.split(".")
    for parent in parents:
        if not hasattr(module, parent):
            module.add_module(parent, torch.nn.Module())
        module = getattr(module, parent)
    if hasattr(module, leaf):
        delattr(module, leaf)
    if isinstance(value, torch.nn.Parameter) or not isinstance(value, torch.Tensor):
        setattr(module, leaf, value)
    else:
        module.register_buffer(leaf, value)


class Program:
    def __init__(
        self,
        request: Request,
        observe: Observer | None = None,
        on_call: CallHook | None = None,
    ) -> None:
        self.request = request
        self._check_devices()
        self.gpus = sorted(name for name in self.devices() if name.startswith("cuda"))
        self._written_default = torch.get_default_dtype()
        if request["widened"]:
            on_call = widening(functools.lru_cache(self._dtypes_as_written))
        self.names = load_source(request, observe, on_call)
        self.module: torch.nn.Module = self.names["Repro"]()
        if request["widened"]:
            # Only now, so that layers get the same random weights at either width.
            self.module.double()
            torch.set_default_dtype(torch.float64)
        self.sources: list[Any] = []
        self.args: list[Any] = []
        self.attributes: list[Any] = []
        decoder = Decoder(request["widened"])
        attached: dict[str, Any] = {}
        for source in request["calls"][0]:
            value = decoder.decode(source["value"])
            if not source["attribute"]:
                self.args.append(value)
            else:
                if getattr(value, "requires_grad", False):
                    value = torch.nn.Parameter(value)
                value = attached.setdefault(source["attribute"], value)
                _attach(self.module, source["attribute"], value)
                self.attributes.append(value)
            self.sources.append(value)

    def load_call(self, index: int) -> list[int]:
        """Makes a later call's arguments, and returns their positions among the sources."""
        decoder = Decoder(self.request["widened"])
        sources = self.request["calls"][index]
        positions = [at for at, source in enumerate(sources) if not source["attribute"]]
        for position in positions:
            self.sources[position] = decoder.decode(sources[position]["value"])
        self.args = [self.sources[position] for position in positions]
        return positions

    def _dtypes_as_written(self) -> dict[int, Sequence[Any]]:
        """Of the operands of each call, from a run that is not widened."""
        dtypes: dict[int, Sequence[Any]] = {}
        torch.set_default_dtype(self._written_default)
        with torch.random.fork_rng(self.gpus):
            twin = Program({**self.request, "widened": False}, on_call=recording_dtypes(dtypes))
            with twin.modes():
                twin.module(*twin.args)
        torch.set_default_dtype(torch.float64)
        return dtypes

    def random_state(self) -> list[bytes]:
        states = [torch.get_rng_state(), *map(torch.cuda.get_rng_state, self.gpus)]
        return [bytes(memory_of(state.untyped_storage())) for state in states]

    def devices(self) -> set[str]:
        values = (source["value"] or {} for call in self.request["calls"] for source in call)
        return {value["device"] for value in values if "device" in value}

    def wait_for_gpus(self) -> None:
        for gpu in self.gpus:
            torch.cuda.synchronize(gpu)

    def _check_devices(self) -> None:
        for name in self.devices() - {"cpu", "meta"}:
            kind, _, index = name.partition(":")
            count = getattr(getattr(torch, kind, None), "device_count", lambda: 0)()
            if int(index or 0) >= count:
                reason = f"the case is on {name}, which this PyTorch does not have"
                raise Unsupported(reason, "move it with --device cpu")

    @contextlib.contextmanager
    def modes(self) -> Iterator[None]:
        with contextlib.ExitStack() as stack:
            stack.enter_context(torch.set_grad_enabled(self.request["grad"]))
            if self.request["autocast"] and not self.request["widened"]:
                for kind in {name.partition(":")[0] for name in self.devices()}:
                    stack.enter_context(torch.autocast(kind))
            yield
