"""The state that every call has, whatever it is given: PyTorch's modes and the generators."""

from __future__ import annotations

import contextlib
import random
import sys
from dataclasses import dataclass
from typing import Any, Iterator

import torch

from ..capture.context import autocast_dtypes
from .ownership import is_users

TORCH_GENERATOR = "torch's generator"
NUMPY_GENERATOR = "NumPy's generator"


def ambient_roots() -> dict[str, Any]:
    roots = {"Python's generator": vars(random)["_inst"], TORCH_GENERATOR: torch.default_generator}
    if numpy := sys.modules.get("numpy.random"):
        roots[NUMPY_GENERATOR] = numpy.mtrand._rand
    for number, generator in enumerate(torch.cuda.default_generators):
        roots[f"{TORCH_GENERATOR} of cuda:{number}"] = generator
    for kind in ("forward_pre", "forward", "backward_pre", "backward"):
        roots[f"the global {kind}_hooks"] = getattr(
            torch.nn.modules.module, f"_global_{kind}_hooks"
        )
    # A custom op is often called by its name, which leads to none of the user's code.
    for name, op in getattr(sys.modules.get("torch._library.custom_ops"), "OPDEFS", {}).items():
        if is_users(getattr(op._init_fn, "__module__", "torch")):
            roots[f"the op {name}"] = op
    return roots


def generator_states() -> list[Any]:
    generators = (torch.default_generator, *torch.cuda.default_generators)
    return [bytes(generator.get_state().tolist()) for generator in generators]


def has_saved_tensor_hooks() -> bool:
    if not torch._C._autograd._saved_tensors_hooks_is_enabled():
        return False
    with contextlib.suppress(RuntimeError), torch.autograd.graph.disable_saved_tensors_hooks(""):
        return False
    return True


def _set_autocast(dtypes: dict[str, Any]) -> None:
    """Leaving a `torch.autocast` would empty the program's cache of converted weights."""
    for kind in ("cpu", "cuda"):
        if hasattr(torch, "get_autocast_dtype"):
            torch.set_autocast_enabled(kind, kind in dtypes)
            torch.set_autocast_dtype(kind, dtypes.get(kind, torch.get_autocast_dtype(kind)))
            continue
        (torch.set_autocast_cpu_enabled if kind == "cpu" else torch.set_autocast_enabled)(
            kind in dtypes
        )
        if kind in dtypes:
            getattr(torch, f"set_autocast_{'cpu' if kind == 'cpu' else 'gpu'}_dtype")(dtypes[kind])


@dataclass(frozen=True)
class Modes:
    grad: bool
    inference: bool
    autocast: dict[str, Any]
    caches_casts: bool
    default_dtype: Any

    @staticmethod
    def now() -> Modes:
        return Modes(
            torch.is_grad_enabled(),
            torch.is_inference_mode_enabled(),
            autocast_dtypes(),
            torch.is_autocast_cache_enabled(),
            torch.get_default_dtype(),
        )

    def texts(self) -> dict[str, str]:
        return {
            "grad mode": "on" if self.grad else "off",
            "autocast": str(self.autocast or "off"),
            "the default dtype": str(self.default_dtype),
        }

    def _set(self) -> None:
        torch.set_grad_enabled(self.grad)
        _set_autocast(self.autocast)
        torch.set_autocast_cache_enabled(self.caches_casts)
        torch.set_default_dtype(self.default_dtype)

    @contextlib.contextmanager
    def entered(self) -> Iterator[None]:
        outer = Modes.now()
        with contextlib.ExitStack() as stack:
            stack.callback(outer._set)
            if self.inference != outer.inference:
                stack.enter_context(torch.inference_mode(self.inference))
            self._set()
            yield
