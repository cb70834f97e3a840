"""A compiled optimiser with a schedule, and a loader with workers."""

import torch
import torchvision

torch.manual_seed(0)
body = torchvision.models.squeezenet1_1().features[:5]
model = torch.nn.Sequential(
    body, torch.nn.AdaptiveAvgPool2d(1), torch.nn.Flatten(), torch.nn.Linear(128, 4)
)
optimiser = torch.optim.AdamW(model.parameters(), torch.tensor(1e-3))
schedule = torch.optim.lr_scheduler.LinearLR(optimiser, total_iters=4)
data = torch.utils.data.TensorDataset(torch.randn(16, 3, 24, 24), torch.randint(0, 4, (16,)))
compiled = torch.compile(model, backend="aot_eager")


@torch.compile
def update():
    optimiser.step()
    schedule.step()


for images, labels in torch.utils.data.DataLoader(data, 4, shuffle=True, num_workers=1):
    loss = torch.nn.functional.cross_entropy(compiled(images), labels)
    loss.backward()
    update()
    optimiser.zero_grad()
    print(loss.item())
