import torch
import torch.nn as nn

CHILDREN = {
    "pelvis": ["spine", "left_hip", "right_hip"],
    "spine": ["neck"],
    "neck": ["head"],
    "left_hip": ["left_knee"],
    "right_hip": ["right_knee"],
}
JOINTS = ["pelvis", "spine", "neck", "head", "left_hip", "left_knee", "right_hip", "right_knee"]


class Skeleton(nn.Module):
    def __init__(self, latent):
        super().__init__()
        self.to_angles = nn.Sequential(nn.Linear(latent, 16), nn.Tanh(), nn.Linear(16, len(JOINTS)))
        self.lengths = nn.Parameter(torch.rand(len(JOINTS)) + 0.5)

    def forward(self, code):
        angles = self.to_angles(code)
        placed = [("pelvis", angles[:, 0], code.new_zeros(len(code), 2))]
        for name, heading, position in placed:
            for child in CHILDREN.get(name, []):
                i = JOINTS.index(child)
                turned = heading + angles[:, i]
                bone = torch.stack([turned.cos(), turned.sin()], -1) * self.lengths[i]
                placed.append((child, turned, position + bone))
        return torch.stack([position for _, _, position in placed], 1)


def describe(points):
    centre = points.mean(1)
    extent = points.amax(1) - points.amin(1)
    return centre.norm(dim=-1).mean().item(), extent.prod(-1).mean().item()


def main():
    torch.manual_seed(11)
    model = torch.compile(Skeleton(6).eval())
    with torch.no_grad():
        for spread in (0.5, 1.0, 2.0):
            offset, area = describe(model(spread * torch.randn(32, 6)))
            print(f"spread {spread}: centre offset {offset:.3f}, box area {area:.3f}")


if __name__ == "__main__":
    main()
