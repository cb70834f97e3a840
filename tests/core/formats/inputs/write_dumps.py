"""Has PyTorch write one model's dumps into the current folder."""
import io

import torch
from torch._dynamo.debug_utils import InputWriter
from torch._dynamo.repro import after_aot
from torch.fx.experimental.proxy_tensor import make_fx


class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.weight = torch.nn.Parameter(torch.tensor([[1.0, 2.0], [3.0, 4.0]]).t())
        self.register_buffer('shift', torch.tensor([0.5, -0.5]))

    def forward(self, x):
        y = x @ self.weight + self.shift
        return torch.cond(y.sum() > 0, lambda a: a * 2, lambda a: a - 1, (y,))


def plain(x):
    return (torch.cat([x, x.neg()]).sum(0),)


x = torch.arange(6.0).view(3, 2)
program = torch.export.export(Model(), (x,), dynamic_shapes=({0: torch.export.Dim('n')},))
torch.export.save(program, 'exported_program.pt2')
with open('exported.txt', 'w') as out:
    out.write(str(program))

# The default hash is computed by a compiled kernel, which takes a long time to build.
after_aot.InputWriter = lambda folder, **_: InputWriter(folder, stable_hash=True)
script = io.StringIO()
after_aot.save_graph_repro(script, make_fx(plain)(x), [x], 'inductor', save_dir='checkpoints')
with open('launcher.py', 'w') as out:
    out.write(script.getvalue())

with open('traced.txt', 'w') as out:
    out.write(str(torch.jit.trace(plain, x).graph))
