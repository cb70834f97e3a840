"""Measures the accuracy rule both ways: false alarms on healthy graphs, and planted errors caught.

usage: ninja -C build pith judge_graphs
       python3 bench/accuracy/rates.py PYTHON FOLDER [NAME...]

PYTHON has torch, transformers, timm and torchvision. Each architecture gives Dynamo's graph of a
training step, in three dtypes at three seeds. At the first seed its forward and backward ATen
graphs are checked too, and errors are planted.
FOLDER keeps the graphs and the verdicts, so a stopped run goes on.
It exits 1 if a healthy graph does not pass, or if an error in every result is missed.
"""

from __future__ import annotations

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
DTYPES = ["float32", "bfloat16", "float16"]
GRAPHS = ["1-dynamo.pith", "aten.pith", "aten.backward.pith"]
ERRORS = {"bias": "A bias of 2%", "row": "A row of zeros", "element": "One element 5% off"}
TARGETS = {"every": "every result", "first": "the first result", "largest": "the largest result"}


@dataclass(frozen=True)
class Row:
    file: str
    error: str
    target: str
    status: str
    summary: str

    @property
    def dtype(self) -> str:
        return Path(self.file).parent.name.split("-")[1]


def judge(python: str, step: Path) -> list[Row]:
    verdicts = step / "verdicts.tsv"
    if not verdicts.exists():
        dynamo, forward, backward = (str(step / name) for name in GRAPHS)
        is_first_seed = step.name.endswith("-0")
        if is_first_seed and not os.path.exists(backward):
            lowering = ["convert", dynamo, "--lower", "--python", python, "-o", forward]
            subprocess.run([f"{ROOT}/build/bin/pith", *lowering], check=True, capture_output=True)
        work = ["plant", dynamo, forward, backward] if is_first_seed else ["healthy", dynamo]
        command = [f"{ROOT}/build/bin/judge_graphs", python, *work]
        verdicts.write_bytes(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)
    return [Row(*line.split("\t", 4)) for line in verdicts.read_text().splitlines()]


def shares(rows: list[Row], status: str) -> str:
    cells = []
    for dtype in DTYPES:
        statuses = [row.status for row in rows if row.dtype == dtype]
        cells.append(f"{statuses.count(status)} of {len(statuses)}")
    return " | ".join(cells)


def report(rows: list[Row]) -> bool:
    healthy = [row for row in rows if row.error == "healthy"]
    print(f"| | {' | '.join(DTYPES)} |\n|---|--:|--:|--:|")
    print(f"| False alarms | {shares(healthy, 'fail')} |")
    print(f"| Left uncompared | {shares(healthy, 'unsupported')} |")
    for target, words in TARGETS.items():
        for error, title in ERRORS.items():
            chosen = [row for row in rows if (row.error, row.target) == (error, target)]
            print(f"| {title}, in {words} | {shares(chosen, 'fail')} |")
    required = [
        row
        for row in rows
        if row.error in ERRORS
        and row.target == "every"
        and (row.error != "element" or row.dtype == "float32")
    ]
    bad = [row for row in healthy if row.status != "pass"]
    bad += [row for row in required if row.status != "fail"]
    for row in bad:
        print(row.file, row.error, row.status, row.summary)
    return not bad


def main(python: str, folder: str, *names: str) -> int:
    writing = [python, str(ROOT / "bench/accuracy/write_graphs.py"), folder, "0,1,2", *names]
    subprocess.run(writing, check=True, env={**os.environ, "PYTHONPATH": f"{ROOT}/minifier/python"})
    steps = [step for name in names or ["*"] for step in Path(folder).glob(f"{name}-*-[012]")]
    steps.sort(key=lambda step: (step.name[-1], step.name))
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        rows = [row for found in pool.map(lambda step: judge(python, step), steps) for row in found]
    return 0 if report(rows) else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
