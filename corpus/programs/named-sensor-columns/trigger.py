import torch
class Row(torch.Tensor):
    def __getattr__(self, name): return self[0] if name == "first" else None
torch.compile(lambda x: x.first * 2, backend="eager")(torch.ones(2).as_subclass(Row))
