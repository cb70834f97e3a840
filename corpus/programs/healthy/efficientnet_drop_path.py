"""Dropout beside stochastic depth, with an average of the weights."""

import timm
import timm.utils
import torch

torch.manual_seed(0)
model = timm.create_model(
    "test_efficientnet", num_classes=5, drop_rate=0.2, drop_path_rate=0.2
).train()
average = timm.utils.ModelEmaV3(model)
compiled, optimiser = torch.compile(model), torch.optim.SGD(model.parameters(), 0.01, 0.9)
for _ in range(3):
    loss = torch.nn.functional.cross_entropy(
        compiled(torch.randn(4, 3, 48, 48)), torch.randint(0, 5, (4,))
    )
    loss.backward()
    optimiser.step()
    optimiser.zero_grad()
    average.update(model)
    print(loss.item())
