import torch
import torch.distributed as dist
from torch import nn

dist.init_process_group("gloo")
r = dist.get_rank()
torch.manual_seed(0)
m = nn.Sequential(nn.Linear(16, 32), nn.GELU(), nn.Linear(32, 4))
c = torch.compile(nn.parallel.DistributedDataParallel(m))
opt = torch.optim.SGD(m.parameters(), 0.1)


@torch.compile
def mean_loss(loss):
    loss = loss.clone()
    dist.all_reduce(loss)
    return loss / 2


torch.manual_seed(r)
for _ in range(2):
    loss = c(torch.randn(8, 16)).square().mean()
    loss.backward()
    opt.step()
    opt.zero_grad()
    print(r, mean_loss(loss.detach()).item(), flush=True)
dist.destroy_process_group()
