import torch
from torch.nn.attention.flex_attention import flex_attention

q = torch.randn(1, 1, 16, 16)


def f(s, b, h, i, j):
    return s + (i - j) * 0.1


with torch.no_grad():
    torch.testing.assert_close(
        torch.compile(flex_attention)(q, q, q, score_mod=f),
        flex_attention(q, q, q, score_mod=f),
        atol=1e-4,
        rtol=1e-4,
    )
print("compiled == eager")
