"""Turns the calls of `torch.nn` layers, which Dynamo keeps before torch 2.5, into functions.

The weights then are tensors like any other, and keep their values.
"""

from __future__ import annotations

import copy
from typing import Any, Callable

import torch
from torch.fx.node import map_aggregate, map_arg

from .inputs import hint, layout_of

_META = torch.device("meta")


def _shadow(value: Any) -> Any:
    if not isinstance(value, torch.Tensor):
        return hint(value)
    dtype, sizes, strides = layout_of(value)
    return torch.empty_strided(sizes, strides, dtype=dtype, device=_META)


class _Recorder(torch.overrides.TorchFunctionMode):
    """Adds a node for each function that returns tensors, while a layer runs on shadows."""

    def __init__(self, graph: torch.fx.Graph) -> None:
        super().__init__()
        self._graph = graph
        self._device = torch.device("cpu")
        self._nodes: dict[int, tuple[Any, Any]] = {}

    def shadow(self, value: Any, node: Any) -> Any:
        self._device = getattr(value, "device", self._device)
        shadow = _shadow(value)
        self._name(shadow, node)
        return shadow

    def nodes_of(self, values: Any) -> Any:
        def node_of(value: Any) -> Any:
            if isinstance(value, torch.Tensor):
                return self._nodes[id(value)][1]
            return self._device if isinstance(value, torch.device) else value

        return map_aggregate(values, node_of)

    def _name(self, value: Any, node: Any) -> None:
        if isinstance(value, torch.Tensor):
            self._nodes[id(value)] = (value, node)
        elif isinstance(value, (tuple, list)):
            for position, item in enumerate(value):
                self._name(item, torch.fx.Proxy(node)[position].node)

    def __torch_function__(
        self, function: Callable[..., Any], _: Any, args: Any = (), kwargs: Any = None
    ) -> Any:
        result = function(*args, **(kwargs or {}))
        items = result if isinstance(result, (tuple, list)) else [result]
        if any(isinstance(item, torch.Tensor) for item in items):
            operands = self.nodes_of(args), self.nodes_of(kwargs or {})
            if getattr(torch.Tensor, function.__name__, None) is function:
                self._name(result, self._graph.call_method(function.__name__, *operands))
            else:
                self._name(result, self._graph.call_function(function, *operands))
        return result


def _inline(graph: Any, call: Any, layer: Any, copies: dict[Any, Any]) -> Any:
    recorder = _Recorder(graph)
    state = {
        id(tensor): recorder.shadow(tensor, graph.get_attr(f"{call.target}.{name}"))
        for name, tensor in [*layer.named_parameters(), *layer.named_buffers()]
    }
    twin = copy.deepcopy(layer, state)
    args, kwargs = map_arg(
        (call.args, call.kwargs), lambda n: recorder.shadow(n.meta["example_value"], copies[n])
    )
    with recorder:
        result = twin.forward(*args, **kwargs)
    return recorder.nodes_of(result)


def without_layers(module: Any) -> Any:
    """A graph over the attributes of `module`, which is left as it is."""

    def is_layer(node: Any) -> bool:
        return node.op == "call_module" and not hasattr(module.get_submodule(node.target), "graph")

    if not any(map(is_layer, module.graph.nodes)):
        return module.graph
    graph = torch.fx.Graph()
    copies: dict[Any, Any] = {}
    for node in module.graph.nodes:
        if is_layer(node):
            copies[node] = _inline(graph, node, module.get_submodule(node.target), copies)
        else:
            copies[node] = graph.node_copy(node, copies.__getitem__)
    return graph
