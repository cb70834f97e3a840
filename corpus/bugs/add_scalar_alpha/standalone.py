"""Written by pith. It exits with status 0 where the bug is absent."""
# Shrunk by pith. TypeError: add() takes 2 positional arguments but 3 were given
import torch


def fn(ints):
    add = torch.ops.aten.add.Scalar(ints, 1, 2)
    return (add,)


def make_inputs():
    ints = torch.zeros((), dtype=torch.int64)
    return [ints]


torch.set_grad_enabled(False)
compiled = torch.compile(fn, backend='inductor', fullgraph=True, dynamic=False)
compiled(*make_inputs())
