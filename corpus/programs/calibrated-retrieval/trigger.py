import torch
s = torch.ones(1, requires_grad=True)
torch.compile(lambda x, s: x.div_(s), backend="aot_eager")(s * 2, s).backward()
