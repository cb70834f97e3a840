import timm
import torch

torch.manual_seed(0)
m = timm.create_model("test_resnet", num_classes=10).to(memory_format=torch.channels_last).train()
c = torch.compile(m)
opt = torch.optim.SGD(m.parameters(), 0.01)
for _ in range(2):
    x = torch.randn(4, 3, 64, 64).to(memory_format=torch.channels_last)
    loss = torch.nn.functional.cross_entropy(c(x), torch.randint(0, 10, (4,)))
    loss.backward()
    opt.step()
    opt.zero_grad()
    print(loss.item(), flush=True)
