import random

import torch
import torch.nn as nn
import torch.nn.functional as F

BENCHMARK_SEED = 2024


def corrupt(images):
    random.seed(BENCHMARK_SEED)
    gain_percent = random.randint(40, 160)
    haze_percent = random.randint(0, 50)
    return ((images * gain_percent + haze_percent) / 100).clamp(0, 1)


def make_data(n):
    labels = torch.randint(3, (n,))
    images = 0.5 * torch.rand(n, 3, 6, 6)
    return images + 0.3 * F.one_hot(labels, 3)[:, :, None, None], labels


def train_epoch(model, optimiser, batches):
    random.shuffle(batches)
    for images, labels in batches:
        optimiser.zero_grad()
        F.cross_entropy(model(images), labels).backward()
        optimiser.step()


@torch.compile
def evaluate(model, images, labels):
    clean = F.cross_entropy(model(images), labels)
    shifted = F.cross_entropy(model(corrupt(images)), labels)
    return clean, shifted


def main():
    random.seed(1)
    torch.manual_seed(1)
    model = nn.Sequential(nn.Flatten(), nn.Linear(108, 16), nn.ReLU(), nn.Linear(16, 3))
    optimiser = torch.optim.SGD(model.parameters(), lr=0.2)
    batches = [make_data(32) for _ in range(8)]
    held_out = make_data(64)
    for epoch in range(3):
        train_epoch(model, optimiser, batches)
        with torch.no_grad():
            clean, shifted = evaluate(model, *held_out)
        print(f"epoch {epoch}: clean loss {clean:.3f}, corrupted loss {shifted:.3f}")


if __name__ == "__main__":
    main()
