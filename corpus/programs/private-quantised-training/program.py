import torch
import torch.nn.functional as F
from torch.func import grad, vmap

LEVELS = 8
CLIP = 1.0


class Quantise(torch.autograd.Function):
    generate_vmap_rule = True

    @staticmethod
    def forward(weight):
        return (weight * LEVELS).round() / LEVELS

    @staticmethod
    def setup_context(ctx, inputs, output):
        pass

    @staticmethod
    def backward(ctx, upstream):
        return upstream


def example_loss(params, x, y):
    hidden = torch.tanh(Quantise.apply(params["hidden"]) @ x + params["bias"])
    return F.softplus(-y * (params["head"] @ hidden))


@torch.compile
def clipped_gradients(params, xs, ys):
    grads = vmap(grad(example_loss), in_dims=(None, 0, 0))(params, xs, ys)
    norms = sum(g.flatten(1).square().sum(1) for g in grads.values()).sqrt()
    scale = (CLIP / (norms + 1e-6)).clamp(max=1)
    return {name: torch.tensordot(scale, g, 1) / len(xs) for name, g in grads.items()}


def main():
    torch.manual_seed(2)
    xs = torch.randn(64, 6)
    ys = (xs @ torch.randn(6)).sign()
    params = {"hidden": 0.3 * torch.randn(5, 6), "bias": torch.zeros(5), "head": torch.randn(5)}
    for step in range(1, 21):
        for name, g in clipped_gradients(params, xs, ys).items():
            params[name] -= 0.5 * (g + 0.01 * CLIP * torch.randn_like(g))
        if step % 5 == 0:
            loss = vmap(example_loss, in_dims=(None, 0, 0))(params, xs, ys).mean()
            print(f"step {step}: loss {loss:.3f}")


if __name__ == "__main__":
    main()
