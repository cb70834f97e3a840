"""Gives eager and compiled code the same random numbers."""

import warnings
from typing import Any

import torch


def share_draws(seed_of: Any = lambda kind, count, generator: 0) -> Any:
    """While the result lives, a draw depends on its seed and length, not its layout or dtype."""

    def words(kind: str, x: Any, generator: Any) -> Any:
        source = torch.Generator().manual_seed(seed_of(kind, x.numel(), generator))
        drawn = torch.empty(x.shape, dtype=torch.int64, device="cpu").random_(generator=source)
        return drawn.to(x.device)

    def filling(kind: str, formula: Any) -> Any:
        return lambda x, *args, generator=None: x.copy_(
            formula((words(kind, x, generator) % 2**23 + 0.5).double() / 2**23, *args)
        )

    def integers(x: Any, low: int, high: Any, generator: Any = None) -> Any:
        return x.copy_(low + words("integers", x, generator) % min((high or 2) - low, 2**62))

    def permutation(n: int, generator: Any, out: Any) -> Any:
        return out.copy_(words("permutation", out.resize_(n), generator).argsort())

    def dropout(x: Any, p: float, train: Any) -> Any:
        if train is False:
            return x.clone(), torch.ones_like(x, dtype=torch.bool)
        kept = torch.empty_like(x, dtype=torch.bool).bernoulli_(1 - p)
        return x * kept * (1 / (1 - p) if p < 1 else 0), kept

    # A compiler may draw a mask as uniform numbers, so those are one kind.
    kernels = {
        "bernoulli_.float": filling("uniform", lambda u, p=0.5: u < p),
        "bernoulli_.Tensor": filling("uniform", lambda u, p: u < p),
        "uniform_": filling("uniform", lambda u, low=0, high=1: low + (high - low) * u),
        "normal_": filling("normal", lambda u, mean=0, std=1: mean + std * torch.special.ndtri(u)),
        "exponential_": filling("exponential", lambda u, rate=1: -u.log() / rate),
        "random_.from": integers,
        "randperm.generator_out": permutation,
        "native_dropout": dropout,
    }
    library = torch.library.Library("aten", "IMPL")
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        for name, kernel in kernels.items():
            for device in ("CPU", "CUDA"):
                library.impl(name, kernel, device)
    return library
