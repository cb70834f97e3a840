"""Trains a small keypoint detector on random images.

Inductor in torch 2.14.1 returns the indices of `adaptive_max_pool2d` transposed when its input is,
so this learns the wrong thing without any error:

    pith capture --accuracy --shrink -- python train_keypoints.py
"""

import torch
from torch import nn


class Detector(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.features = nn.Sequential(
            nn.Conv2d(3, 8, 3, padding=1),
            nn.BatchNorm2d(8),
            nn.ReLU(),
            nn.Conv2d(8, 4, 3, padding=1),
        )
        self.head = nn.Linear(4 * 2 * 2 * 2, 6)

    def forward(self, images: torch.Tensor) -> torch.Tensor:
        by_column = self.features(images).transpose(2, 3)
        peaks, places = nn.functional.adaptive_max_pool2d(by_column, 2, return_indices=True)
        return self.head(torch.cat([peaks, places / 144], dim=1).flatten(1))


torch.manual_seed(0)
model = Detector()
compiled = torch.compile(model)
optimiser = torch.optim.SGD(model.parameters(), lr=0.05)
for step in range(3):
    loss = nn.functional.mse_loss(compiled(torch.randn(4, 3, 12, 12)), torch.randn(4, 6))
    optimiser.zero_grad()
    loss.backward()
    optimiser.step()
    print(f"step {step}: loss {loss.item():.6f}")
