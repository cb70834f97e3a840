"""Times pith's compiler, Inductor and eager PyTorch on the same inputs and threads.

It takes the corpus and any files that are named. A graph counts only if pith's results agree with
eager's, and only against an Inductor that vectorises. It then measures how compile time grows, and
checks the corpus with rewrites refused and at other sizes.
"""

from __future__ import annotations

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import scaling
from timing import PROJECT, on_pytorch, pith, time_ours

# Linux counts resident pages in batches, so a smaller peak cannot be told from none.
SMALLEST_MEASURABLE_PEAK = 256 << 10
LARGER_THAN_CACHES = 256 << 20


@dataclass
class Row:
    name: str
    input_bytes: int
    ours: Any
    inductor: Any
    eager: Any

    def advantage(self, key: str) -> float:
        return float(self.inductor[key] / self.ours[key])

    def memory_ratio(self) -> float:
        ours, theirs = self.ours["peak_bytes"], self.inductor["peak_bytes"]
        return float(max(ours, SMALLEST_MEASURABLE_PEAK) / max(theirs, SMALLEST_MEASURABLE_PEAK))

    def text(self) -> str:
        compiled = (self.ours, self.inductor)
        cells = [f"{timing['compile_seconds']:.2f}" for timing in compiled]
        cells += [f"{1e3 * timing['run_seconds']:.2f}" for timing in (*compiled, self.eager)]
        cells += [f"{timing['peak_bytes'] / 1e6:.2f}" for timing in compiled]
        return f"| {self.name} | {' | '.join(cells)} |"


def measure(file: Path, python: str) -> Row:
    eager = ["--device", "cpu", "--python", python]
    checked = pith("check", file, "--backend", "cpu", "--against", "torch:eager", *eager)
    if checked["only_run"]:
        pith("check", file, "--backend", "cpu", "--against", "ref")
    row = Row(
        file.stem,
        pith("info", file)["graphs"][-1]["input_bytes"],
        time_ours(file),
        pith("bench", file, "--backend", "torch:inductor", *on_pytorch(python)),
        pith("bench", file, "--backend", "torch:eager", *eager),
    )
    if any("scalar code" in note for note in row.inductor["notes"]):
        sys.exit("this Inductor does not vectorise, so a comparison would be void")
    return row


def bytes_per_second(python: str) -> float:
    """The best that pith or PyTorch reaches in summing a gigabyte."""
    with tempfile.TemporaryDirectory() as scratch:
        file = Path(scratch) / "sum.pith"
        file.write_text(f"pith 1\nx = input f64[{1 << 27}]\ns = aten.sum.default(x)\nreturn s\n")
        eager = pith("bench", file, "--backend", "torch:eager", "--python", python)
        return float((1 << 30) / min(eager["run_seconds"], time_ours(file)["run_seconds"]))


def summarise(rows: list[Row], python: str) -> None:
    compiling, running = (
        statistics.geometric_mean(row.advantage(key) for row in rows)
        for key in ("compile_seconds", "run_seconds")
    )
    slowest = min(rows, key=lambda row: row.advantage("run_seconds"))
    largest = max(rows, key=Row.memory_ratio)
    print(
        f"\nOver {len(rows)} graphs, pith compiles {compiling:.0f} times as fast as Inductor, and "
        f"runs {running:.2f} times as fast. The worst is {slowest.name}, at "
        f"{slowest.advantage('run_seconds'):.2f}. It needs "
        f"{statistics.geometric_mean(map(Row.memory_ratio, rows)):.2f} times the memory; the worst "
        f"is {largest.name}, at {largest.memory_ratio():.2f}.\n"
    )
    for row in rows:
        if row.input_bytes > LARGER_THAN_CACHES:
            rate, best = row.input_bytes / row.ours["run_seconds"], bytes_per_second(python)
            print(
                f"{row.name} runs {row.advantage('run_seconds'):.2f} times as fast, and reads "
                f"{rate / 1e9:.1f} GB/s: {rate / best:.0%} of the {best / 1e9:.1f} of a sum.\n"
            )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path)
    parser.add_argument("--python", required=True, type=os.path.abspath)
    parser.add_argument("--only", action="store_true", help="just time the files that are named")
    options = parser.parse_args()

    print(
        "| Graph | Compiles, s: pith | Inductor | Runs, ms: pith | Inductor | Eager "
        "| Peak, MB: pith | Inductor |\n" + "|---" * 8 + "|"
    )
    corpus = [] if options.only else sorted((PROJECT / "corpus/models").glob("*.py"))
    rows = []
    for file in [*options.files, *corpus]:
        rows.append(measure(file, options.python))
        print(rows[-1].text(), flush=True)
    summarise(rows, options.python)
    if options.only:
        return
    scaling.main()
    sys.stdout.flush()
    on_cpu = "--gtest_filter=*Corpus*-*Gpu*"
    tests = [f"{PROJECT}/build/tests/compiler_tests", on_cpu, "--gtest_brief=1"]
    sys.exit(subprocess.run(tests, env={**os.environ, "PITH_WHOLE_CORPUS": "1"}).returncode)


if __name__ == "__main__":
    main()
