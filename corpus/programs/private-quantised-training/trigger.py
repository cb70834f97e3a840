import torch
class Round(torch.autograd.Function):
    forward = staticmethod(lambda x: x.round())
    setup_context = staticmethod(lambda ctx, inputs, output: None)
    backward = staticmethod(lambda ctx, g: g)
f = torch.func.grad(lambda x: Round.apply(x))
assert torch.compile(f, backend="eager")(torch.tensor(1.0)) == 1
