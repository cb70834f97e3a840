"""The backward pass of a case that trains."""

from typing import Any

import torch


def gradients(outputs: Any, inputs: Any) -> Any:
    heads = [value for value in outputs if getattr(value, "requires_grad", False)]
    leaves = [value for value in inputs if getattr(value, "requires_grad", False)]
    if not heads or not leaves:
        return []
    # Uneven weights: the gradient of a plain mean is zero through a softmax, and hides bugs.
    generator = torch.Generator().manual_seed(0)
    weights = [torch.randint(1, 8, head.shape, generator=generator).to(head) / 8 for head in heads]
    found = torch.autograd.grad(heads, leaves, weights, allow_unused=True)
    return [torch.zeros_like(leaf) if grad is None else grad for leaf, grad in zip(leaves, found)]
