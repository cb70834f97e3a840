import torch
import torch.nn as nn


def make_meter():
    totals = {"macs": 0}

    class Metered:
        def __init__(self, layer):
            self.layer = layer

        def run(self, x):
            totals["macs"] += x.shape[0] * self.layer.weight.numel()
            return self.layer(x)

    return Metered, totals


class Ranker(nn.Module):
    def __init__(self, meter, width=24):
        super().__init__()
        self.meter = meter
        self.stem = nn.Linear(10, width)
        self.blocks = nn.ModuleList(nn.Linear(width, width) for _ in range(3))
        self.score = nn.Linear(width, 1)

    def forward(self, x, deep):
        h = self.meter(self.stem).run(x).relu()
        if deep:
            for block in self.blocks:
                h = h + self.meter(block).run(h).tanh()
        return self.meter(self.score).run(h).squeeze(-1)


def serve(model, totals, budget, requests):
    for i, candidates in enumerate(requests):
        scores = model(candidates, totals["macs"] < budget)
        best = scores.argmax().item()
        print(f"request {i}: item {best}, score {scores[best]:.3f}")


def main():
    torch.manual_seed(3)
    meter, totals = make_meter()
    model = torch.compile(Ranker(meter).eval())
    with torch.no_grad():
        serve(model, totals, 50_000, [torch.randn(16, 10) for _ in range(4)])
    print(f"spent {totals['macs'] / 1000:.1f} thousand multiply-adds")


if __name__ == "__main__":
    main()
