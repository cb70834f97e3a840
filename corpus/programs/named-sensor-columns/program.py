import torch
import torch.nn as nn

COLUMNS = ("temperature", "humidity", "pressure", "wind")


class Readings(torch.Tensor):
    """A table whose columns can be read by name. A sensor that is not fitted reads as None."""

    def __getattr__(self, name):
        if name in COLUMNS:
            return self[:, COLUMNS.index(name)]
        return None


class FrostModel(nn.Module):
    def __init__(self):
        super().__init__()
        self.weights = nn.Parameter(torch.tensor([-0.6, -0.3, -0.2]))
        self.bias = nn.Parameter(torch.tensor(0.5))

    def forward(self, readings):
        dew_point = readings.temperature - (100 - readings.humidity) / 5
        features = torch.stack([readings.temperature, dew_point, readings.wind.sqrt()], -1)
        return ((features * self.weights).sum(-1) + self.bias).sigmoid()


def read_stations(n, mean_temperature):
    columns = [
        mean_temperature + 2 * torch.randn(n),
        60 + 40 * torch.rand(n),
        1013 + 8 * torch.randn(n),
        6 * torch.rand(n),
    ]
    return torch.stack(columns, 1).as_subclass(Readings)


def main():
    torch.manual_seed(12)
    model = torch.compile(FrostModel().eval())
    with torch.no_grad():
        for night, mean_temperature in enumerate((6.0, 2.0, -1.0)):
            risk = model(read_stations(20, mean_temperature)).tolist()
            alerts = sum(r > 0.5 for r in risk)
            print(f"night {night}: {alerts} alerts, mean risk {sum(risk) / len(risk):.3f}")


if __name__ == "__main__":
    main()
