"""Back ends of torch.compile with planted faults, for `--backend torch:NAME --import FILE`."""

import os

import torch
import torch._inductor.config
from torch._dynamo import register_backend


def editing_results(name, edit):
    def backend(graph, examples):
        return lambda *inputs: [edit(x) if x.is_floating_point() else x for x in graph(*inputs)]

    register_backend(backend, name=name)


editing_results("nan", lambda x: x * float("nan"))
editing_results("shape", lambda x: x.flatten()[:1].double())
editing_results("adds_dropout", lambda x: torch.nn.functional.dropout(x, 0.5, True))
editing_results("two_percent", lambda x: x * 1.02)
editing_results("three_percent", lambda x: x * 1.03)
editing_results("copies", lambda x: x.clone())
editing_results("transposes_memory", lambda x: x.t().contiguous().t())


class DoublesItsGradient(torch.autograd.Function):
    forward = staticmethod(lambda context, x: x.clone())
    backward = staticmethod(lambda context, gradient: 2 * gradient)


editing_results("wrong_gradient", DoublesItsGradient.apply)


def editing_graph(edit):
    def backend(graph, examples):
        edit(graph.graph, [node for node in graph.graph.nodes if node.op == "call_function"])
        graph.recompile()
        return graph.forward

    register_backend(backend, name=edit.__name__)


@editing_graph
def drops_clone(graph, calls):
    for node in calls:
        if "clone" in str(node.target):
            node.replace_all_uses_with(node.args[0])
            graph.erase_node(node)


@editing_graph
def drops_more(graph, calls):
    for node in calls:
        if "dropout" in str(node.target):
            node.update_arg(1, 0.9)


@editing_graph
def merges_draws(graph, calls):
    calls[1].replace_all_uses_with(calls[0])
    graph.erase_node(calls[1])


@editing_graph
def swaps_draws(graph, calls):
    """No fault: the order of two draws is free."""
    calls[0].prepend(calls[1])


@editing_graph
def reuses_draw(graph, calls):
    calls[1].replace_all_uses_with(calls[0])


@register_backend
def broken_generator(graph, examples):
    factor = 1 if torch._inductor.config.fallback_random else float("nan")
    return lambda *inputs: [x * factor for x in graph(*inputs)]


@register_backend
def skips_transpose(graph, examples):
    return lambda x: graph(x.clone())


@register_backend
def worsens(graph, examples):
    """Output 0 has a wrong dtype. With WORSE=1, output 1 is wrong too."""

    def run(x):
        first, second = graph(x)
        return first.double(), second * (-7 if os.environ.get("WORSE") else 1)

    return run


@register_backend
def wide_with_nan(graph, examples):
    """It rounds less than eager, which is no fault. Unless FIXED=1, its largest result is NaN."""

    def run(*inputs):
        (result,) = graph(*(x.float() for x in inputs))
        is_hit = (result == result.max()) & (not os.environ.get("FIXED"))
        return [result.masked_fill(is_hit, float("nan")).bfloat16()]

    return run


editing_results("zero_row", lambda x: x.index_fill(0, torch.tensor([3]), 0))


@register_backend
def crash(graph, examples):
    raise RuntimeError("this back end always fails")


@register_backend
def stale_gain(graph, examples):
    """Once an input was below -10, the results for an input above 10 are doubled."""

    def run(*inputs):
        outputs = graph(*inputs)
        tensors = [x for x in inputs if torch.is_tensor(x)]
        if stale_gain.was_negative and any((x > 10).any() for x in tensors):
            outputs = [2 * output for output in outputs]
        stale_gain.was_negative |= any((x < -10).any() for x in tensors)
        return outputs

    return run


stale_gain.was_negative = False


@register_backend
def reuses_outputs(graph, examples):
    buffers = []

    def run(*inputs):
        outputs = graph(*inputs)
        buffers.extend([] if buffers else map(torch.empty_like, outputs))
        return [buffer.copy_(output) for buffer, output in zip(buffers, outputs)]

    return run


@register_backend
def wrong_in_a_mode(graph, examples, mode=None):
    return lambda *inputs: [(2 if mode else 1) * output for output in graph(*inputs)]


@register_backend
def wrong_if_dynamic(graph, examples):
    gain = 2 if any(isinstance(example, torch.SymInt) for example in examples) else 1
    return lambda *inputs: [gain * output for output in graph(*inputs)]
