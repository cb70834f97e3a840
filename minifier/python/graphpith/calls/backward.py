"""Watches the program's own backward pass go through a call.

The autograd nodes that a call made get a mark. When a backward pass starts, each edge into those
nodes gets a hook that notes the gradient which arrives, and so does each edge out of them. The twin
then gets the first, and has to give the second. Nothing is compiled or run that the program would
not have compiled or run.
"""

from __future__ import annotations

import functools
from typing import Any, Iterable, Iterator

import torch

from ..twin import tensors
from ..twin.snapshot import Snapshot

_KEY = "pith"


class Mark:
    """Only a call's nodes hold it, so it is gone when they are."""

    def __init__(self) -> None:
        self.has_nested_pass = False
        self.hooked: set[str] = set()  # The results that the call itself has put a hook on.


def _edge_of(tensor: Any) -> tuple[Any, int]:
    if isinstance(tensor, torch.Tensor):
        with tensors.unnoticed():
            return tensor.grad_fn, tensor.output_nr
    return tensor.node, tensor.output_nr


class Boundary:
    """Where gradients leave a call. Made before the call, which may give a tensor a new history."""

    def __init__(self, snapshot: Snapshot) -> None:
        self._first_node = torch.autograd._get_sequence_nr()
        with tensors.unnoticed():
            self.inputs = {it.name: it.value for it in snapshot.tensors() if it.value.requires_grad}
        self._leaves = {
            id(it): name for name, it in self.inputs.items() if id(it) in snapshot.leaves
        }
        self._edges = {
            _edge_of(it): name for name, it in self.inputs.items() if id(it) not in self._leaves
        }

    def name_of(self, node: Any, number: int) -> str | None:
        if type(node).__name__ == "AccumulateGrad":
            return self._leaves.get(id(node.variable))
        return self._edges.get((node, number))

    def _is_inside(self, node: Any, number: int) -> bool:
        is_end = (
            node is None or type(node).__name__ == "AccumulateGrad" or (node, number) in self._edges
        )
        return not is_end and node._sequence_nr() >= self._first_node

    def mark_nodes(self, outputs: dict[str, Any]) -> Mark | None:
        """None if no gradient can arrive."""
        mark = Mark()
        heads = {
            name: edge for name, it in outputs.items() if self._is_inside(*(edge := _edge_of(it)))
        }
        nodes = [node for node, _ in heads.values()]
        for node in nodes:
            if _KEY not in node.metadata:
                node.metadata[_KEY] = (mark, {})
                mark.has_nested_pass |= "CheckpointFunction" in type(node).__name__
                nodes += [edge[0] for edge in node.next_functions if self._is_inside(*edge)]
        for name, (node, number) in heads.items():
            node.metadata[_KEY][1].setdefault(number, name)
            mark.hooked |= {name} if outputs[name]._backward_hooks else set()
        return mark if heads else None


class Passage:
    """What one backward pass took into one call and out of it."""

    def __init__(self, boundary: Boundary) -> None:
        self.boundary = boundary
        self.tangents: dict[str, Any] = {}
        self.gradients: dict[str, Any] = {}
        self.inner: dict[str, Any] = {}  # What reaches a result from within the call.
        self.enters_unseen = False  # At a tensor that the walk did not find.
        self.leaves_unseen = False
        self.unfinished = 0  # Nodes that have begun.


def _add(sums: dict[str, Any], name: str, gradient: Any) -> None:
    with torch._C.DisableTorchFunction(), torch.no_grad():
        sums[name] = sums[name] + gradient if name in sums else gradient.detach().clone()


def _is_near(a: Any, b: Any) -> bool:
    """As two sums of the same terms are."""
    return bool((a - b).abs().sum() <= 8 * torch.finfo(a.dtype).eps * b.abs().sum())


def _nodes_from(roots: Iterable[Any]) -> Iterator[Any]:
    nodes = [*filter(None, roots)]
    seen = {*nodes}
    for node in nodes:
        yield node
        for earlier, _ in node.next_functions:
            if earlier is not None and earlier not in seen:
                seen.add(earlier)
                nodes.append(earlier)


class Tap:
    """The hooks for one backward pass."""

    def __init__(self, passages: dict[Mark, Passage]) -> None:
        self._passages = passages
        self._handles: list[Any] = []

    def place(self, roots: Any, gradients: Any) -> None:
        edges = [*map(_edge_of, roots)]
        for edge, gradient in zip(edges, gradients):
            self._cross(None, edge, gradient)
        for node in _nodes_from(dict.fromkeys(node for node, _ in edges)):
            inside = self._passage_of(node)
            ends = (earlier for earlier, _ in node.next_functions if earlier is not None)
            if inside or any(map(self._passage_of, ends)):
                after = functools.partial(self._after_node, inside, node.next_functions)
                self._handles.append(node.register_hook(after))
            if inside:
                self._handles.append(
                    node.register_prehook(
                        functools.partial(self._before_node, inside, *node.metadata[_KEY])
                    )
                )

    def remove(self) -> None:
        for handle in self._handles:
            handle.remove()

    def _passage_of(self, node: Any) -> Passage | None:
        return self._passages.get(node.metadata.get(_KEY, [None])[0]) if node is not None else None

    def _before_node(
        self, inside: Passage, mark: Mark, heads: dict[int, str], arrived: Any
    ) -> None:
        inside.unfinished += 1
        # A hook that the program has put on a result since may have changed its gradient.
        for number, name in heads.items():
            if arrived[number] is None or name in mark.hooked:
                continue
            with torch._C.DisableTorchFunction(), torch.no_grad():
                got, inner = arrived[number].detach(), inside.inner.get(name)
                if inner is None and name in inside.tangents:
                    inside.tangents[name] = got.clone()
                elif inner is not None and not _is_near(got, inner + inside.tangents.get(name, 0)):
                    inside.tangents[name] = got - inner

    def _after_node(self, inside: Passage | None, edges: Any, gradients: Any, _: Any) -> None:
        if inside:
            inside.unfinished -= 1
        for edge, gradient in zip(edges, gradients):
            self._cross(inside, edge, gradient)

    def _cross(self, source: Passage | None, edge: tuple[Any, int], gradient: Any) -> None:
        target = self._passage_of(edge[0])
        if gradient is None or edge[0] is None:
            return
        if source is target:
            if target and (name := edge[0].metadata[_KEY][1].get(edge[1])):
                _add(target.inner, name, gradient)
            return
        if source and (name := source.boundary.name_of(*edge)):
            _add(source.gradients, name, gradient)
        elif source:
            source.leaves_unseen = True
        if target and (name := edge[0].metadata[_KEY][1].get(edge[1])):
            _add(target.tangents, name, gradient)
        elif target:
            target.enters_unseen = True
