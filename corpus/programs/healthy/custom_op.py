import torch
from torch import nn


@torch.library.custom_op("mylib::softclip", mutates_args=())
def softclip(x: torch.Tensor, k: float) -> torch.Tensor:
    return torch.tanh(x / k) * k


@softclip.register_fake
def _(x, k):
    return torch.empty_like(x)


class M(nn.Module):
    def __init__(s):
        super().__init__()
        s.l = nn.Linear(8, 8)

    def forward(s, x):
        return softclip(s.l(x).relu(), 3.0) + 1


torch.manual_seed(0)
with torch.no_grad():
    print(torch.compile(M())(torch.randn(4, 8)).sum())
