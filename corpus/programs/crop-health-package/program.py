import os
import tempfile

import torch
import torch.nn as nn

BANDS = 4
SIZE = 12


class CropHealth(nn.Module):
    def __init__(self):
        super().__init__()
        self.register_buffer("dark", torch.tensor([0.02, 0.03, 0.02, 0.05]).view(1, BANDS, 1, 1))
        self.head = nn.Sequential(nn.Linear(BANDS + 1, 8), nn.Tanh(), nn.Linear(8, 1))

    def forward(self, tiles):
        reflectance = (tiles - self.dark).clamp(min=0)
        red, infrared = reflectance[:, 2], reflectance[:, 3]
        greenness = ((infrared - red) / (infrared + red + 1e-3)).mean((1, 2))
        features = torch.cat([reflectance.mean((2, 3)), greenness[:, None]], 1)
        return greenness, self.head(features).sigmoid().squeeze(1)


def read_tiles(n):
    soil = torch.tensor([0.15, 0.2, 0.3, 0.35])
    leaf = torch.tensor([0.05, 0.15, 0.06, 0.7])
    cover = torch.linspace(0.1, 0.9, n).view(n, 1, 1, 1)
    pixels = torch.lerp(soil, leaf, cover) + 0.02 * torch.randn(n, SIZE, SIZE, BANDS)
    return pixels.permute(0, 3, 1, 2)


def build(model, folder):
    exported = torch.export.export(model, (torch.rand(4, BANDS, SIZE, SIZE),))
    path = os.path.join(folder, "crop_health.pt2")
    return torch._inductor.aoti_compile_and_package(exported, package_path=path)


def main():
    torch.manual_seed(4)
    model = CropHealth().eval()
    tiles = read_tiles(4)
    with tempfile.TemporaryDirectory() as folder, torch.no_grad():
        deployed = torch._inductor.aoti_load_package(build(model, folder))
        greenness, health = deployed(tiles)
    for field, (g, h) in enumerate(zip(greenness.tolist(), health.tolist())):
        print(f"field {field}: greenness {g:.3f}, health {h:.3f}")


if __name__ == "__main__":
    main()
