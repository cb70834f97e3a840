"""Trains a bilinear texture model on random data.

A kernel that Inductor in torch 2.14.1 makes for it writes past its output, and the process
soon dies by a signal. With conda-forge's build, set LD_PRELOAD to its libsleef.so.3 first.

    pith capture --shrink -- python train_textures.py
"""

import torch
from torch import nn


class Texture(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.head = nn.Linear(18, 3)

    def forward(self, patches: torch.Tensor) -> torch.Tensor:
        features = nn.functional.gelu(patches)
        rows = nn.functional.pad(features, (0, 0, 0, 0, 0, 10), value=0.5)
        columns = nn.functional.pad(features.permute(3, 2, 1, 0), (0, 0, 0, 10), value=0.5)
        return self.head((rows @ columns).squeeze(-1)).mean((0, 1))


torch.manual_seed(0)
model = Texture()
compiled = torch.compile(model)
optimiser = torch.optim.SGD(model.parameters(), lr=0.01)
for _ in range(200):
    patches = torch.randn(1, 8, 18, 18).contiguous(memory_format=torch.channels_last)
    optimiser.zero_grad()
    compiled(patches).square().sum().backward()
    optimiser.step()
print("done")
