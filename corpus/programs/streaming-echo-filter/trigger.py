import torch
g = torch.compile(lambda a, b: a.mul_(3) + b, backend="aot_eager")
g(torch.ones(2), torch.ones(2))
x = torch.ones(3)
assert g(x[1:], x[:2]).tolist() == [4, 6]
