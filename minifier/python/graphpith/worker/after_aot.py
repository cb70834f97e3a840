"""Traces a graph for Inductor, if it is one that AOTAutograd could have made."""

from __future__ import annotations

import functools
import operator
from typing import Any, Callable

import torch

from .blame import marking_lines
from .values import copies_of

# Inductor replaces these before it splits off the backward graph, and cannot lower them.
_REPLACED_EARLY = {"aten.rand", "aten.randn", "aten.randint"}


def trace_for_inductor(module: Any, args: list[Any], tracing_mode: str) -> Any:
    """The graph, or None if AOTAutograd could not have given such a graph to Inductor."""
    from torch._inductor.decomposition import select_decomp_table
    from torch._inductor.lowering import lowerings
    from torch.fx.experimental.proxy_tensor import make_fx

    decomposed = set()

    def noting(op: Any, decompose: Callable[..., Any], *args: Any, **kwargs: Any) -> Any:
        result = decompose(*args, **kwargs)
        if result is not NotImplemented:
            decomposed.add(op)
        return result

    table = {op: functools.partial(noting, op, f) for op, f in select_decomp_table().items()}
    try:
        with marking_lines():
            graph = make_fx(module, table, tracing_mode=tracing_mode)(*copies_of(args))
    except Exception:
        # This tracing is pith's own, so its error says nothing about the compiler.
        return None
    # AOTAutograd drops these, and a higher-order op may be lowered without its unused results.
    unused = [
        node
        for node in graph.graph.nodes
        if node.target is operator.getitem and not node.users and _is_higher_order(node.args[0])
    ]
    for node in unused:
        graph.graph.erase_node(node)
    if unused:
        graph.recompile()
    return graph if decomposed <= set(lowerings) and _is_functional(graph) else None


def _is_higher_order(node: Any) -> bool:
    return isinstance(node.target, torch._ops.HigherOrderOperator)


def has_higher_order_ops(module: Any) -> bool:
    return any(map(_is_higher_order, module.graph.nodes))


def _is_functional(module: Any) -> bool:
    """Whether it draws only in Inductor's way, and writes only to inputs that it is done with."""
    order = {node: position for position, node in enumerate(module.graph.nodes)}
    for node in module.graph.nodes:
        if not isinstance(node.target, torch._ops.OpOverload):
            continue
        name = str(node.target.overloadpacket)
        if name in _REPLACED_EARLY and not torch._inductor.config.fallback_random:
            return False
        if name == "aten.copy_" and node.args[0].op in ("placeholder", "get_attr"):
            later = [user for user in node.args[0].users if order[user] > order[node]]
            if any(user.op != "output" for user in later):
                return False
        elif node.target._schema.is_mutable and not name.endswith((".set_", "storage_bytes_")):
            return False
    return True
