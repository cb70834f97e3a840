import torch
import torch.nn as nn

FRAME = 32
HOP = 16


class EchoFilter(nn.Module):
    def __init__(self):
        super().__init__()
        self.gain = nn.Sequential(nn.Linear(FRAME, 8), nn.Tanh(), nn.Linear(8, 1), nn.Sigmoid())
        self.register_buffer("window", torch.hann_window(FRAME))

    def forward(self, frame, earlier):
        frame.sub_(frame.mean())
        frame.mul_(0.5 + self.gain(frame))
        overlap = (frame * earlier).sum() / (earlier.square().sum() + 1e-3)
        return (frame - overlap * earlier) * self.window


def make_signal(n):
    t = torch.arange(n)
    voice = torch.sin(0.21 * t) * torch.sin(0.013 * t) + 0.1 * torch.randn(n)
    return voice + 0.6 * voice.roll(HOP) + 0.3


def run(model, signal):
    out = torch.zeros_like(signal)
    earlier = torch.zeros(FRAME)
    for start in range(0, len(signal) - FRAME + 1, HOP):
        frame = signal[start : start + FRAME]
        out[start : start + FRAME] += model(frame, earlier)
        earlier = frame
    return out


def main():
    torch.manual_seed(6)
    model = torch.compile(EchoFilter().eval())
    with torch.no_grad():
        cleaned = run(model, make_signal(16 * HOP))
    for i, part in enumerate(cleaned.chunk(4)):
        print(f"quarter {i}: rms {part.square().mean().sqrt():.3f}, peak {part.abs().max():.3f}")


if __name__ == "__main__":
    main()
