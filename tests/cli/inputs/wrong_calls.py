"""Planted faults. Each function differs from eager in the one way that its name says."""

import contextlib
import random

import torch
from torch._dynamo.backends.common import aot_autograd

TOTAL = 0


def planted(change):
    return torch.compile(backend=lambda graph, _: lambda *inputs: change(graph, *inputs))


runs = []


@planted(lambda graph, x: [graph(x)[0] + (len(runs) > 2)])
def later_result(x):
    return x.sin()


@planted(lambda graph, x: graph(x.clone()))
def lost_write(x):
    return x.add_(1) * 2


@planted(lambda graph, x: [x])
def alias(x):
    return x.clone()


@planted(lambda graph, x, i: graph(x, i % 3))
def lost_error(x, i):
    return x[i]


@planted(lambda graph, x: [graph(x), torch.rand(1), random.random()][0])
def extra_draw(x):
    return x + 1


@planted(lambda graph, x: [graph(x)[0] + 1])
def view_of_values(x):
    return {"twice": x * 2}.values()


class Meter:
    last = None


@planted(lambda graph, x: [it + (it.dim() == 0) for it in graph(x)])
def class_state(x):
    Meter.last = x.sum()
    return x + 1


@planted(lambda graph, x: [it + (it.dim() == 0) for it in graph(x)])
def global_state(x):
    global TOTAL
    TOTAL = x.sum()
    return x + 1


def doubling(graph, _):
    return lambda *inputs: [2 * it for it in graph(*inputs)]


@torch.compile(backend=aot_autograd(fw_compiler=lambda graph, _: graph, bw_compiler=doubling))
def gradient(w):
    return w.sin()


@torch.compile(backend="aot_eager")
def second_derivative(w):
    return w.sin().sum()


x = torch.tensor([0.5, 1.5, 2.5])
for _ in range(3):
    runs.append(None)
    later_result(x)
lost_write(x.clone())
alias(x)
lost_error(x, torch.tensor([7]))
extra_draw(x)
view_of_values(x)
class_state(x)
global_state(x)
w = x.clone().requires_grad_()
gradient(w).sum().backward()
(slope,) = torch.autograd.grad(second_derivative(w), w, create_graph=True)
with contextlib.suppress(RuntimeError):
    slope.sum().backward()
