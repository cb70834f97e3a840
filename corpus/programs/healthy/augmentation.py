"""Random transforms of images, with several kinds of draw."""

import random

import torch
from torchvision.transforms import v2

torch.manual_seed(0)
random.seed(0)
transforms = v2.Compose(
    [v2.RandomHorizontalFlip(), v2.GaussianNoise(sigma=0.05), v2.Normalize([0.5] * 3, [0.2] * 3)]
)


@torch.compile
def augment(images):
    mixed = torch.lerp(images, images.roll(1, 0), torch.rand(len(images), 1, 1, 1) * 0.3)
    return transforms(mixed) * (1.1 if random.random() < 0.5 else 0.9)


for _ in range(5):
    print(augment(torch.rand(4, 3, 8, 8)).mean().item())
