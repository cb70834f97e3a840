"""A healthy training run of 200 steps, for overhead.py. The argument names the model."""

from __future__ import annotations

import sys
from typing import Any

import torch
from torch import nn

CLASSES = 10


def mlp() -> tuple[Any, tuple[int, ...]]:
    layers = [nn.Linear(784, 512), nn.ReLU(), nn.Linear(512, 512), nn.ReLU()]
    return nn.Sequential(*layers, nn.Linear(512, CLASSES)), (128, 784)


def convnet() -> tuple[Any, tuple[int, ...]]:
    layers = []
    for given, made in ((3, 32), (32, 64), (64, 128), (128, 256)):
        layers += [nn.Conv2d(given, made, 3, padding=1), nn.BatchNorm2d(made)]
        layers += [nn.ReLU(), nn.MaxPool2d(2)]
    return nn.Sequential(*layers, nn.Flatten(), nn.Linear(1024, CLASSES)), (64, 3, 32, 32)


def transformer() -> tuple[Any, tuple[int, ...]]:
    layers = [nn.TransformerEncoderLayer(256, 4, 1024, 0.1, batch_first=True) for _ in range(2)]
    return nn.Sequential(*layers, nn.Flatten(), nn.Linear(64 * 256, CLASSES)), (16, 64, 256)


torch.manual_seed(0)
model, shape = {"mlp": mlp, "convnet": convnet, "transformer": transformer}[sys.argv[1]]()
compiled, optimizer = torch.compile(model), torch.optim.AdamW(model.parameters(), 1e-4)
for _ in range(200):
    logits = compiled(torch.randn(shape))
    nn.functional.cross_entropy(logits, torch.randint(CLASSES, shape[:1])).backward()
    optimizer.step()
    optimizer.zero_grad()
