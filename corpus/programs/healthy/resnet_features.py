"""Hooks collect features from a residual network, which trains and is then evaluated."""

import torch
from torchvision.models.resnet import BasicBlock

torch.manual_seed(0)
model = torch.nn.Sequential(
    torch.nn.Conv2d(3, 8, 3), BasicBlock(8, 8), BasicBlock(8, 8), torch.nn.AdaptiveAvgPool2d(1)
)
features = {}
model[1].register_forward_hook(lambda module, args, output: features.update(middle=output))
compiled, optimiser = torch.compile(model), torch.optim.SGD(model.parameters(), 0.05)
for training in (True, True, True, False, False):
    model.train(training)
    with torch.set_grad_enabled(training):
        loss = compiled(torch.randn(4, 3, 12, 12)).square().mean() + features["middle"].abs().mean()
    if training:
        loss.backward()
        optimiser.step()
        optimiser.zero_grad()
    print(loss.item())
