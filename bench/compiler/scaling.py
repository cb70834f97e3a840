"""How compile time grows with the graph. speed.py runs this too."""

from __future__ import annotations

import random
import statistics
import tempfile
from pathlib import Path

from timing import pith, time_ours

FIVE_NODES = """pith 1
x = input f32[64,64]
y = input f32[64]
a = aten.add.Tensor(x, y)
b = aten.tanh.default(a)
c = aten.mm.default(b, x)
d = aten.relu.default(c)
e = aten.sum.dim_IntList(d, [1])
return e
"""


def deep_graph(calls: int) -> str:
    """Seeded blocks with constants of their own, so that hardly two kernels are alike."""
    draw = random.Random(0)
    lines = ["pith 1", "w = input f32[48,48] = normal(0, 0.1)", "v0 = input f32[48,48]"]

    def add(call: str) -> str:
        lines.append(f"v{len(lines) - 2} = aten.{call}")
        return f"v{len(lines) - 3}"

    kept = ["v0"]
    while len(lines) - 3 < calls:
        x = add(f"mul.Tensor({kept[-1]}, {draw.uniform(0.5, 0.7):.4f})")
        kind = draw.randrange(4)
        if kind == 0:
            x = add(f"mm.default({x}, w)")
        elif kind == 1:
            x = add(f"sub.Tensor({x}, {add(f'mean.dim({x}, [{draw.randrange(2)}], True)')})")
        elif kind == 2:
            x = add(f"permute.default({x}, [1, 0])")
        x = add(f"{draw.choice(['tanh', 'relu', 'sigmoid'])}.default({x})")
        kept.append(add(f"lerp.Scalar({x}, {draw.choice(kept[-20:])}, 0.25)"))
    return "\n".join([*lines, f"return {kept[-1]}", ""])


def main() -> None:
    print("| Calls | Kernels | Compiles and runs in, median of five |\n|---|---|---|")
    seconds = []
    with tempfile.TemporaryDirectory() as scratch:
        file = Path(scratch) / "graph.pith"
        for text in (FIVE_NODES, deep_graph(1_000), deep_graph(10_000)):
            file.write_text(text)
            pith("check", file, "--backend", "cpu")
            made = pith("compile", file)
            seconds.append(statistics.median(time_ours(file)["compile_seconds"] for _ in range(5)))
            print(f"| {made['nodes']:,} | {made['kernels']:,} | {seconds[-1]:.3f} s |", flush=True)
    print(f"\nTen times the calls take {seconds[2] / seconds[1]:.1f} times as long.\n")


if __name__ == "__main__":
    main()
