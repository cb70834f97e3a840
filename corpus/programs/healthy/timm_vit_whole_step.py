"""The whole step is compiled, with its backward pass, its clipping and its optimiser."""

import timm
import torch

torch.manual_seed(0)
model = timm.models.VisionTransformer(
    img_size=16, patch_size=8, embed_dim=16, depth=1, num_heads=2, num_classes=4
)
optimiser = torch.optim.SGD(model.parameters(), 0.05, momentum=0.9)
losses = []


@torch.compile
def step(images, labels):
    optimiser.zero_grad()
    loss = torch.nn.functional.cross_entropy(model(images), labels)
    loss.backward()
    torch.nn.utils.clip_grad_norm_(model.parameters(), 1.0)
    optimiser.step()
    losses.append(loss.item())
    print(f"{len(losses)}: {losses[-1]}")


for _ in range(4):
    step(torch.randn(4, 3, 16, 16), torch.randint(0, 4, (4,)))
