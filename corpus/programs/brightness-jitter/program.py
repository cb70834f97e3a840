"""Train on images whose brightness is jittered inside the model."""

import random

import torch
import torch.nn.functional as F
from torch import nn


class Jittered(nn.Module):
    def __init__(self):
        super().__init__()
        self.conv = nn.Conv2d(1, 4, 3)
        self.out = nn.Linear(4, 2)

    def forward(self, images):
        if self.training:
            images = images * random.uniform(0.9, 1.1)
        return self.out(self.conv(images).tanh().mean((2, 3)))


random.seed(0)
torch.manual_seed(0)
model = torch.compile(Jittered())
optimiser = torch.optim.SGD(model.parameters(), 0.5)
for step in range(4):
    labels = torch.randint(0, 2, (8,))
    loss = F.cross_entropy(model(torch.rand(8, 1, 6, 6) + labels.view(-1, 1, 1, 1)), labels)
    loss.backward()
    optimiser.step()
    optimiser.zero_grad()
    print(f"step {step}: loss {loss.item():.3f}")
