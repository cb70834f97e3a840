import torch
import torch.nn as nn
import torch.nn.functional as F

DIM = 12


class Tower(nn.Module):
    def __init__(self, features):
        super().__init__()
        self.net = nn.Sequential(nn.Linear(features, 24), nn.GELU(), nn.Linear(24, DIM))

    def forward(self, x):
        return F.normalize(self.net(x), dim=-1)


class ContrastiveLoss(nn.Module):
    def __init__(self):
        super().__init__()
        self.log_temperature = nn.Parameter(torch.tensor(-1.5))

    def forward(self, similarity):
        similarity /= self.log_temperature.exp()
        targets = torch.arange(len(similarity))
        return (F.cross_entropy(similarity, targets) + F.cross_entropy(similarity.T, targets)) / 2


def make_pairs(n, mixing):
    queries = torch.randn(n, mixing.shape[0])
    return queries, queries @ mixing + 0.1 * torch.randn(n, mixing.shape[1])


def main():
    torch.manual_seed(7)
    mixing = torch.randn(8, 10)
    query_tower, item_tower, criterion = Tower(8), Tower(10), ContrastiveLoss()
    parameters = nn.ModuleList([query_tower, item_tower, criterion]).parameters()
    optimiser = torch.optim.Adam(parameters, lr=0.01)
    loss_fn = torch.compile(criterion)
    for step in range(1, 13):
        queries, items = make_pairs(16, mixing)
        loss = loss_fn(query_tower(queries) @ item_tower(items).T)
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        if step % 4 == 0:
            print(f"step {step}: loss {loss.item():.3f}")


if __name__ == "__main__":
    main()
