"""Shrinks cases that are hard by their size or their form, and prints a table.

usage: python3 bench/shrinking/hard_cases.py [--long] [--large FILE] [--aoti PYTHON]
                                             [--page FILE PYTHON [--peer-limit SECONDS]]

--long    a fault of three nodes, planted in the middle of 10,000
--large   FILE on the built-in compiler, with a fault planted in accumulating index_put
--aoti    an encoder with a cond around each of 12 layers, with Inductor's test-only relu fault
--page    the after-AOT and after-Dynamo repros of one page, the first beside PyTorch's minifier
"""

from __future__ import annotations

import argparse
import os
import random
import subprocess
import tempfile
from pathlib import Path

from runs import PITH, Result, median_of, run_peer, run_pith

EXPORT_ENCODER = """
import torch

class Encoder(torch.nn.Module):
    def __init__(self):
        super().__init__()
        layer = lambda: torch.nn.TransformerEncoderLayer(32, 4, 64, 0.0, batch_first=True)
        self.layers = torch.nn.ModuleList(layer() for _ in range(12))

    def forward(self, x, gates):
        for i, layer in enumerate(self.layers):
            x = torch.cond(gates[i], lambda x: layer(x).contiguous(), lambda x: x.clone(), (x,))
        return x

torch.manual_seed(0)
torch.backends.mha.set_fastpath_enabled(False)
example = (torch.randn(2, 10, 32), torch.arange(12) % 3 != 0)
torch.export.save(torch.export.export(Encoder().eval(), example), "encoder.pt2")
"""


def long_graph(count: int) -> str:
    """A chain that damps errors, and a running total into which one exp of a difference goes."""
    choose = random.Random(0)
    lines = ["pith 1", "v0 = input f32[4,6]", "v1 = input f32[4,6]"]
    total = "v0"
    for i in range(2, count * 10 // 11):
        last, other = f"v{i - 1}", f"v{choose.randrange(max(0, i - 20), i)}"
        if i % 2:
            lines.append(f"v{i} = aten.{choose.choice(['add', 'sub'])}.Tensor({last}, {other})")
        else:
            lines.append(
                f"v{i} = aten.{choose.choice(['sigmoid', 'sigmoid', 'cos'])}.default({last})"
            )
        if i == count // 20 * 10:
            lines.append(f"shifted = aten.sub.Tensor({last}, {other})")
            lines.append("grown = aten.exp.default(shifted)")
            lines.append("summed = aten.sum.dim_IntList(grown, [0, 1])")
            last = "summed"
        if i % 10 == 0:
            lines.append(f"t{i} = aten.add.Tensor({total}, {last})")
            total = f"t{i}"
    return "\n".join([*lines, f"return {total}", ""])


def report(name: str, result: Result | None) -> None:
    if not result:
        print(f"| {name} | - | - | - | - | - |", flush=True)
        return
    first = result.summary.get("first_test_seconds")
    print(
        f"| {name} | {result.calls} | {result.input_bytes:,} | {result.summary.get('tests', '-')} "
        f"| {result.seconds:.0f}{' (stopped)' if result.summary.get('stopped') else ''} "
        f"| {'-' if first is None else round(first)} |",
        flush=True,
    )


def shrink_page(page: str, python: str, scratch: Path, peer_limit: float) -> None:
    runs = [run_pith([page, "--python", python], scratch / f"aot-{n}", {}) for n in range(3)]
    report("page, after AOT, median of 3", median_of(runs))
    dynamo = [page, "--graph", "1", "--python", python]
    report("page, after Dynamo", run_pith(dynamo, scratch / "dynamo", {}))
    if peer_limit:
        script = str(scratch / "start.py")
        subprocess.run([PITH, "convert", page, "-o", script], check=True, capture_output=True)
        command = [python, script, "minify", "--no-isolate"]
        report("page, after AOT, by the peer", run_peer(command, scratch / "peer", {}, peer_limit))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--long", action="store_true")
    parser.add_argument("--large", type=os.path.abspath)
    parser.add_argument("--aoti", type=os.path.abspath)
    parser.add_argument("--page", nargs=2, type=os.path.abspath)
    parser.add_argument("--peer-limit", type=float, default=900, help="0 leaves the peer out")
    parser.add_argument("--keep", type=Path, help="a new folder for the results and logs")
    options = parser.parse_args()

    print(
        "| Case | Calls | Bytes | Tests | Seconds | Of those, the first test |\n" + "|---" * 6 + "|"
    )
    with tempfile.TemporaryDirectory() as folder:
        scratch = (options.keep or Path(folder)).resolve()
        scratch.mkdir(exist_ok=True)
        if options.long:
            (scratch / "long.pith").write_text(long_graph(10_020))
            arguments = [str(scratch / "long.pith"), "--inject", "fused-shift-lost"]
            report("10,000 nodes, planted", run_pith(arguments, scratch / "long", {}))
        if options.large:
            arguments = [options.large, "--backend", "cpu", "--inject", "scatter-overwrites"]
            report("large inputs, planted", run_pith(arguments, scratch / "large", {}))
        if options.aoti:
            subprocess.run([options.aoti, "-c", EXPORT_ENCODER], cwd=scratch, check=True)
            fault = ["--set", "cpp.inject_relu_bug_TESTING_ONLY=accuracy"]
            arguments = [str(scratch / "encoder.pt2"), "--python", options.aoti, *fault]
            report("12 conds under AOTInductor, planted", run_pith(arguments, scratch / "aoti", {}))
        if options.page:
            shrink_page(options.page[0], options.page[1], scratch, options.peer_limit)


if __name__ == "__main__":
    main()
