import numpy as np
import torch

BLOCK = 16


def cosine_basis(n):
    k = np.arange(n)
    basis = np.cos(np.pi * (k[None] + 0.5) * k[:, None] / n) * np.sqrt(2 / n)
    basis[0] /= np.sqrt(2)
    return basis


def record(rng, hours):
    t = np.arange(hours)
    tide = 1.4 * np.sin(2 * np.pi * t / 12.42) + 0.5 * np.sin(2 * np.pi * t / 23.93)
    return tide + 0.1 * rng.standard_normal(hours)


@torch.compile
def encode(levels, basis, steps):
    blocks = levels.reshape(-1, BLOCK)
    means = blocks.mean(axis=1, keepdims=True)
    spectrum = (blocks - means) @ basis.T
    return np.fix(spectrum / steps), means


def decode(codes, means, basis, steps):
    spectrum = (codes + 0.5 * np.sign(codes)) * steps
    return (spectrum @ basis + means).reshape(-1)


def entropy(codes):
    _, counts = np.unique(codes, return_counts=True)
    p = counts / counts.sum()
    return -(p * np.log2(p)).sum()


def main():
    rng = np.random.default_rng(8)
    basis = cosine_basis(BLOCK)
    levels = record(rng, 20 * BLOCK)
    for coarseness in (0.05, 0.2, 0.6):
        steps = coarseness * np.linspace(1, 2, BLOCK)
        codes, means = encode(levels, basis, steps)
        error = np.sqrt(np.mean((decode(codes, means, basis, steps) - levels) ** 2))
        print(f"step {coarseness}: {entropy(codes):.2f} bits a sample, rms error {error:.3f} m")


if __name__ == "__main__":
    main()
