"""Written by pith. It exits with status 0 where the bug is absent."""
# Shrunk by pith. RuntimeError: mat_b must be col_major, got stride [2, 1]
import torch


def fn(x, y, z):
    scaled_mm = torch.ops.aten._scaled_mm.default(x, y, z, z)
    return (scaled_mm,)


def make_inputs():
    x = torch.tensor([[0.0]], dtype=torch.float8_e4m3fn)
    y = torch.tensor([[0.0, 0.0]], dtype=torch.float8_e4m3fn)
    z = torch.zeros(())
    return [x, y, z]


torch.set_grad_enabled(False)
compiled = torch.compile(fn, backend='inductor', fullgraph=True, dynamic=False)
compiled(*make_inputs())
