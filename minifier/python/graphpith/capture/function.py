"""Saves the graphs that Dynamo makes of some calls, without compiling them."""

from __future__ import annotations

import copy
import os
from typing import Any, Callable, Sequence

import torch
import torch._dynamo
from torch.utils._pytree import tree_flatten, tree_unflatten

from ..results import Call
from ..worker.values import copies_of
from .case_file import CaseFile


def options_of(function: Any) -> dict[str, Any]:
    """Those that its `torch.compile` got, if it is compiled, as settings of Inductor's."""
    read = getattr(function, "get_compiler_config", None)
    read = read or getattr(
        getattr(function, "_compiled_call_impl", None), "get_compiler_config", None
    )
    given = (read() if read else None) or {}
    usual = torch._inductor.config.get_config_copy() if given else {}
    return {key: value for key, value in given.items() if key in usual and value != usual[key]}


def save_graphs(
    function: Callable[..., Any],
    calls: Sequence[Call],
    folder: str,
    backend: str,
    dynamic: bool | None,
) -> list[str]:
    """Each call runs once in eager, on copies of its tensors and of a module."""
    paths: list[str] = []
    options = options_of(function)

    def save(graph: Any, values: Sequence[Any]) -> Any:
        paths.append(os.path.join(folder, f"{len(paths) + 1}-dynamo.pith"))
        CaseFile(paths[-1], graph, "dynamo", backend, options).write(values)
        return graph.forward

    function = getattr(function, "_orig_mod", function)
    if isinstance(function, torch.nn.Module):
        function = copy.deepcopy(function)
    leaves, structure = tree_flatten([(tuple(call.args), dict(call.kwargs)) for call in calls])
    gpus = {leaf.device for leaf in leaves if getattr(leaf, "is_cuda", False)}
    # Dynamo would otherwise use what it knows of the function, and in the end stop tracing it.
    torch._dynamo.reset()
    try:
        with torch.random.fork_rng(devices=gpus), torch._dynamo.config.patch(suppress_errors=False):
            compiled = torch.compile(function, backend=save, dynamic=dynamic)
            for args, kwargs in tree_unflatten(copies_of(leaves), structure):
                compiled(*args, **kwargs)
    finally:
        torch._dynamo.reset()
    return paths
