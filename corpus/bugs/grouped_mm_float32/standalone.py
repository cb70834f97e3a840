"""Written by pith. It exits with status 0 where the bug is absent."""
# Shrunk by pith. TorchRuntimeError: RuntimeError('Expected mat_a to be BFloat16 or supported Float16 matrix, got torch.float32.')
import torch


def fn(x, y, ints):
    grouped_mm = torch.ops.aten._grouped_mm.default(x, y, ints)
    return (grouped_mm,)


def make_inputs():
    x = torch.zeros((1, 4))
    y = torch.zeros((4, 4))
    ints = torch.zeros((1,), dtype=torch.int32)
    return [x, y, ints]


torch.set_grad_enabled(False)
compiled = torch.compile(fn, backend='inductor', fullgraph=True, dynamic=False)
compiled(*make_inputs())
