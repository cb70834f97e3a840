"""Gives eager the random numbers that Inductor's code draws on a CPU.

That code takes a seed from PyTorch's generator for each draw, and gets each element from Philox,
with the element's position as the counter. A twin that does the same can be compared with the real
call, and nothing has to be compiled again. It is only a guess: if the two differ, the comparison
goes on with draws that both sides are given.
"""

from __future__ import annotations

import math
from typing import Any, Callable

import torch

_WORD = 0xFFFFFFFF
_MULTIPLIERS = (0xD2511F53, 0xCD9E8D57)
_KEY_STEPS = (0x9E3779B9, 0xBB67AE85)
_BLOCK = 1 << 14  # Its temporaries stay in the cache.


def _philox(seed: int, counters: Any) -> tuple[Any, Any]:
    """The first two words of Philox 4x32 with 10 rounds (Salmon et al., 2011)."""
    a, b, c, d = counters, 0, torch.zeros_like(counters), 0
    for turn in range(10):
        first, second = a * _MULTIPLIERS[0], c * _MULTIPLIERS[1]
        # The high halves of b and d are cleared with those of the words that they go into.
        a = (
            (second >> 32)
            .bitwise_xor_(b)
            .bitwise_xor_(seed + turn * _KEY_STEPS[0])
            .bitwise_and_(_WORD)
        )
        c = (first >> 32).bitwise_xor_(d).bitwise_xor_(turn * _KEY_STEPS[1]).bitwise_and_(_WORD)
        b, d = second, first
    return a, b & _WORD


def _unit(word: Any) -> Any:
    return (word & _WORD >> 1).float() * 4.6566127342e-10


def _fill(tensor: Any, formula: Callable[[Any, Any], Any]) -> Any:
    seed = int(torch.empty((), dtype=torch.int64, device="cpu").random_()) & _WORD
    values = torch.empty(tensor.numel(), dtype=tensor.dtype, device="cpu")
    for start in range(0, len(values), _BLOCK):
        counters = torch.arange(start, min(start + _BLOCK, len(values)), device="cpu")
        values[start : start + _BLOCK] = formula(*_philox(seed, counters))
    axes = [*range(tensor.dim())]
    if hasattr(torch._inductor.decomposition, "_get_shape_permutation_like"):
        axes.sort(key=lambda axis: -tensor.stride(axis))
    target = tensor.permute(axes)
    target.copy_(values.view(target.shape))
    return tensor


def draw_as_inductor() -> Any:
    """It holds while the result lives."""

    def keep(tensor: Any, p: float = 0.5, generator: Any = None) -> Any:
        return _fill(tensor, lambda a, _: _unit(a) > 1 - p)

    def uniform(tensor: Any, low: float = 0, high: float = 1, generator: Any = None) -> Any:
        return _fill(tensor, lambda a, _: low + (high - low) * _unit(a))

    def normal(tensor: Any, mean: float = 0, std: float = 1, generator: Any = None) -> Any:
        def box_muller(a: Any, b: Any) -> Any:
            angle = 2 * math.pi * (1 - _unit(b)).double()
            return mean + std * (-2 * (1 - _unit(a)).log()).sqrt() * angle.cos()

        return _fill(tensor, box_muller)

    def integers(tensor: Any, low: int, high: Any, generator: Any = None) -> Any:
        span = min((high or 2) - low, 2**31)
        return _fill(tensor, lambda a, b: low + (b % span * (2**32 % span) + a) % span)

    def dropout(tensor: Any, p: float, train: Any) -> Any:
        if train is False:
            return tensor.clone(), torch.ones_like(tensor, dtype=torch.bool)
        kept = keep(torch.empty_like(tensor, dtype=torch.bool), 1 - p)
        return tensor * kept * (1 / (1 - p) if p < 1 else 0), kept

    kernels = {
        "bernoulli_.float": keep,
        "uniform_": uniform,
        "normal_": normal,
        "random_.from": integers,
        "native_dropout": dropout,
    }
    library = torch.library.Library("aten", "IMPL")
    for name, kernel in kernels.items():
        library.impl(name, kernel, "CPU")
    return library
