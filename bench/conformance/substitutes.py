"""Answers for ops that the tested PyTorch cannot run on a CPU.

The CUDA attention ops get their layouts from PyTorch's meta device and their values from its CPU
attention op. Ops that only older versions have are run as the ops that replaced them.
"""

from collections.abc import Callable
from typing import Any

import torch
from torch.utils._pytree import tree_map_only

aten = torch.ops.aten


def attention_values(op: Any, given: dict[str, Any]) -> list[torch.Tensor]:
    def laid(tensor: torch.Tensor) -> torch.Tensor:
        return tensor if "scaled_dot_product" in str(op) else tensor.transpose(1, 2)

    query, key, value = (laid(given[name]) for name in ("query", "key", "value"))
    bias = given.get("attn_bias", given.get("bias"))
    causal = bool(given.get("is_causal") or given.get("custom_mask_type"))
    options = {"attn_mask": bias, "scale": given.get("scale")}
    if "backward" not in str(op):
        forward = aten._scaled_dot_product_flash_attention_for_cpu
        output, totals = forward(query, key, value, 0.0, causal, **options)
        return [laid(output), totals]

    gradient = laid(given["grad_out"] if "grad_out" in given else given["grad_out_"])
    output = laid(given["out"])
    totals = given["logsumexp"].flatten(2)[:, :, : query.shape[2]].contiguous()
    gradients = aten._scaled_dot_product_flash_attention_for_cpu_backward(
        gradient, query, key, value, output, totals, 0.0, causal, **options
    )
    values = [laid(tensor) for tensor in gradients]
    if bias is not None:
        # The CPU op has no gradient for the bias, so this one is from the definition.
        weights = (query @ key.mT / query.shape[3] ** 0.5 + bias - totals[..., None]).exp()
        values.append(weights * (gradient @ value.mT - (gradient * output).sum(3, keepdim=True)))
    return values


def cuda_attention(op: Any) -> Callable[..., object]:
    def blank(layout: torch.Tensor) -> torch.Tensor:
        return torch.empty_strided(layout.shape, layout.stride(), dtype=layout.dtype).zero_()

    def run(*args: object, **keywords: object) -> object:
        meta_args = tree_map_only(torch.Tensor, lambda tensor: tensor.to("meta"), args)
        results = tree_map_only(torch.Tensor, blank, op(*meta_args, **keywords))
        names = [argument.name for argument in op._schema.arguments]
        values = attention_values(op, dict(zip(names, args, strict=False)) | keywords)
        for result, value in zip(results, values, strict=False):
            if result is not None and result.numel() > 0:
                # The totals may have padding or a last axis of size 1.
                part = result[:, :, : value.shape[2]]
                part.copy_(value.reshape(part.shape))
        return results

    return run


def old_offsets_to_indices(
    offsets: torch.Tensor, kernel: int, width: int, stride: list[int], padding: list[int]
) -> object:
    op = torch.ops.prims._low_memory_max_pool_offsets_to_indices
    return op(offsets, [kernel, kernel], [width, width], stride, padding, [1, 1])


def collective(op: Any) -> Callable[..., object]:
    def run(*args: object, **keywords: object) -> object:
        distributed = torch.distributed
        if not distributed.is_initialized():
            distributed.init_process_group(
                "gloo", store=distributed.HashStore(), rank=0, world_size=1
            )
        return torch.ops._c10d_functional.wait_tensor(op(*args, **keywords))

    return run


def substitute(target: str) -> Callable[..., object] | None:
    space, name, *_ = target.split(".")
    if name == "_low_memory_max_pool2d_with_offsets":
        replacement: Callable[..., object] = torch.ops.prims._low_memory_max_pool_with_offsets
        return replacement
    if name == "_low_memory_max_pool2d_offsets_to_indices":
        return old_offsets_to_indices
    if space == "_c10d_functional":
        return collective(getattr(torch.ops._c10d_functional, name).default)
    if name.startswith("_") and "attention" in name and "for_cpu" not in name:
        return cuda_attention(getattr(aten, name).default)
    return None
