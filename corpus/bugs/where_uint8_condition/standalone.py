"""Written by pith. It exits with status 0 where the bug is absent."""
# Shrunk by pith. TorchRuntimeError: RuntimeError('expected predicate to be bool, got torch.uint8')
import torch


def fn(x, ints):
    where = torch.ops.aten.where.ScalarOther(ints, x, 1.0)
    return (where,)


def make_inputs():
    x = torch.zeros((0,)).as_strided((0,), (1,), 0)
    ints = torch.zeros((0,), dtype=torch.uint8).as_strided((0,), (1,), 0)
    return [x, ints]


torch.set_grad_enabled(False)
compiled = torch.compile(fn, backend='inductor', fullgraph=True, dynamic=False)
compiled(*make_inputs())
