"""Written by pith. It exits with status 0 where the bug is absent."""
# Shrunk by pith. RuntimeError: Expected index [2] to be no larger than self [1] apart from dimension 0 and to be no larger size than src [1]
import torch


def fn(ints, x):
    scatter = torch.ops.aten.scatter.value_reduce(x, 0, ints, 1, reduce='add')
    return (scatter,)


def make_inputs():
    ints = torch.zeros((2,), dtype=torch.int64)
    x = torch.zeros((1,))
    return [ints, x]


torch.set_grad_enabled(False)
compiled = torch.compile(fn, backend='inductor', fullgraph=True, dynamic=False)
compiled(*make_inputs())
