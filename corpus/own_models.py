"""Small models written for the corpus."""

from __future__ import annotations

import torch
from torch import Tensor, nn
from torch.nn import functional


class Block(nn.Module):
    """A pre-norm transformer layer with its attention written out."""

    def __init__(self, width: int, heads: int) -> None:
        super().__init__()
        self.heads = heads
        self.norms = nn.ModuleList([nn.LayerNorm(width), nn.LayerNorm(width)])
        self.mix_in, self.mix_out = nn.Linear(width, 3 * width), nn.Linear(width, width)
        self.grow, self.shrink = nn.Linear(width, 4 * width), nn.Linear(4 * width, width)

    def forward(self, x: Tensor) -> Tensor:
        parts = self.mix_in(self.norms[0](x)).split(x.shape[-1], -1)
        q, k, v = (part.unflatten(-1, (self.heads, -1)).transpose(1, 2) for part in parts)
        weights = torch.softmax(torch.tanh(q @ k.transpose(-1, -2) / 8) * 4, -1)
        x = x + self.mix_out((weights @ v).transpose(1, 2).flatten(2))
        return x + self.shrink(functional.gelu(self.grow(self.norms[1](x))))


class SessionRanker(nn.Module):
    """Scores items from the sequence of those that a user has seen."""

    def __init__(self) -> None:
        super().__init__()
        self.items = nn.Embedding(500, 32)
        self.blocks = nn.Sequential(Block(32, 4), Block(32, 4))
        self.score = nn.Linear(32, 50)

    def forward(self, seen: Tensor) -> Tensor:
        interest = torch.relu(self.blocks(self.items(seen))).sum(1)
        return torch.sigmoid(self.score(interest * 0.05))


class BranchingEncoder(nn.Module):
    """An encoder that decides at run time whether to skip each layer."""

    def __init__(self, layers: int = 4) -> None:
        super().__init__()
        self.blocks = nn.ModuleList([Block(32, 4) for _ in range(layers)])

    def forward(self, x: Tensor, keep: Tensor) -> Tensor:
        for number, block in enumerate(self.blocks):
            x = torch.cond(keep[number] > 0, block, torch.clone, (x,))
        return x


class ExpertMixture(nn.Module):
    """Routes each token to its two best experts."""

    def __init__(self, width: int = 32, experts: int = 6) -> None:
        super().__init__()
        self.attention = Block(width, 4)
        self.router = nn.Linear(width, experts)
        self.up = nn.Parameter(torch.randn(experts, width, 2 * width))
        self.down = nn.Parameter(torch.randn(experts, 2 * width, width))

    def forward(self, x: Tensor) -> Tensor:
        tokens = self.attention(x).flatten(0, 1)
        scores, chosen = self.router(tokens).topk(2, -1)
        hidden = functional.silu(torch.einsum("td,tkdh->tkh", tokens, self.up[chosen]))
        answers = torch.einsum("tkh,tkhd->tkd", hidden, self.down[chosen])
        return x + (answers * scores.softmax(-1)[..., None]).sum(1).view_as(x)


class Lstm(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.cells = nn.ModuleList([nn.LSTMCell(32, 32), nn.LSTMCell(32, 32)])

    def forward(self, x: Tensor) -> Tensor:
        for cell in self.cells:
            state, steps = None, []
            for step in x.unbind(1):
                state = cell(step, state)
                steps.append(state[0])
            x = torch.stack(steps, 1)
        return x


class Dlrm(nn.Module):
    """Dense features and bags of embeddings, joined by their pairwise products."""

    def __init__(self) -> None:
        super().__init__()
        self.bags = nn.ModuleList([nn.EmbeddingBag(200, 16, mode="sum") for _ in range(6)])
        self.bottom = nn.Sequential(nn.Linear(13, 64), nn.ReLU(), nn.Linear(64, 16), nn.ReLU())
        self.top = nn.Sequential(nn.Linear(37, 64), nn.ReLU(), nn.Linear(64, 1), nn.Sigmoid())

    def forward(self, dense: Tensor, sparse: Tensor) -> Tensor:
        base = self.bottom(dense)
        features = torch.stack([base, *(bag(ids) for bag, ids in zip(self.bags, sparse))], 1)
        rows, columns = torch.tril_indices(7, 7, -1)
        products = (features @ features.transpose(1, 2))[:, rows, columns]
        return self.top(torch.cat([base, products], 1))


def _twice(inputs: int, outputs: int) -> nn.Module:
    layers: list[nn.Module] = []
    for channels in (inputs, outputs):
        layers += [nn.Conv2d(channels, outputs, 3, padding=1), nn.BatchNorm2d(outputs), nn.ReLU()]
    return nn.Sequential(*layers)


class UNet(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.down = nn.ModuleList([_twice(3, 16), _twice(16, 32), _twice(32, 64)])
        self.up = nn.ModuleList([_twice(96, 32), _twice(48, 16)])
        self.head = nn.Conv2d(16, 2, 1)

    def forward(self, x: Tensor) -> Tensor:
        skips = [self.down[0](x)]
        for stage in self.down[1:]:
            skips.append(stage(functional.max_pool2d(skips[-1], 2)))
        x = skips.pop()
        for stage in self.up:
            x = functional.interpolate(x, scale_factor=2, mode="bilinear", align_corners=True)
            x = stage(torch.cat([x, skips.pop()], 1))
        return self.head(x)


def dcgan() -> nn.Module:
    """A generator, followed by the discriminator of its images."""
    layers: list[nn.Module] = [nn.ConvTranspose2d(32, 64, 4), nn.BatchNorm2d(64), nn.ReLU()]
    for width in (64, 32):
        layers += [nn.ConvTranspose2d(width, width // 2, 4, 2, 1), nn.BatchNorm2d(width // 2)]
        layers.append(nn.ReLU())
    layers += [nn.ConvTranspose2d(16, 3, 4, 2, 1), nn.Tanh()]
    for inputs, outputs in ((3, 16), (16, 32), (32, 64)):
        layers += [nn.Conv2d(inputs, outputs, 4, 2, 1), nn.BatchNorm2d(outputs), nn.LeakyReLU(0.2)]
    return nn.Sequential(*layers, nn.Conv2d(64, 1, 4), nn.Sigmoid())
