"""What `pith capture` adds to the time and the memory of a healthy training run.

    python3 bench/programs/overhead.py PYTHON [--cold] [--repeats N] [--only MODEL...] [--ways N]

Inductor's cache is warm unless --cold is given, so that compiling hides little. The commands take
turns, and each figure is a median. Memory is the peak of the proportional set sizes of all the
command's processes together, so a page that a fork shares counts once.
"""

from __future__ import annotations

import argparse
import contextlib
import os
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

HERE = Path(__file__).resolve().parent
PITH = os.environ.get("PITH_PROGRAM", str(HERE.parents[1] / "build/bin/pith"))
WAYS = {
    "Alone": [],
    "`capture`": [PITH, "capture", "--"],
    "`--accuracy`": [PITH, "capture", "--accuracy", "--"],
    "`--twin in-process`": [PITH, "capture", "--accuracy", "--twin=in-process", "--"],
}


def bytes_of_tree(pid: int) -> int:
    with contextlib.suppress(OSError, IndexError):
        own = int(Path(f"/proc/{pid}/smaps_rollup").read_text().split("Pss:")[1].split()[0]) << 10
        lists = Path(f"/proc/{pid}/task").glob("*/children")
        return own + sum(
            bytes_of_tree(int(it)) for path in lists for it in path.read_text().split()
        )
    return 0


def measure(command: list[str], cache: str | None, watches_memory: bool) -> float:
    """Seconds, or else the peak in bytes: looking at the memory slows the run."""
    with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryFile("w+") as log:
        variables = {"TORCHINDUCTOR_CACHE_DIR": cache or folder, "PITH_DB": f"{folder}/pith.db"}
        start, peak = time.monotonic(), 0
        run = subprocess.Popen(
            command, cwd=folder, env={**os.environ, **variables}, stdout=log, stderr=log
        )
        while watches_memory and run.poll() is None:
            peak = max(peak, bytes_of_tree(run.pid))
            time.sleep(0.05)
        if run.wait() != 0:
            log.seek(0)
            raise SystemExit(log.read())
        return peak if watches_memory else time.monotonic() - start


def row(model: str, python: str, cache: str | None, repeats: int, ways: list[str]) -> str:
    commands = [[*WAYS[way], python, str(HERE / "train.py"), model] for way in ways]
    measure(commands[0], cache, False)
    rounds = [[measure(it, cache, False) for it in commands] for _ in range(repeats)]
    seconds = [*map(statistics.median, zip(*rounds))]
    peaks = [measure(it, cache, True) for it in commands]
    cells = [f"{seconds[0]:.1f} s, {peaks[0] / 2**20:.0f} MiB"]
    cells += [f"{a / seconds[0]:.2f}, {b / peaks[0]:.2f}" for a, b in zip(seconds[1:], peaks[1:])]
    return f"| {model} | {' | '.join(cells)} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("python")
    parser.add_argument("--cold", action="store_true")
    parser.add_argument("--repeats", type=int, default=3)
    parser.add_argument("--only", nargs="+", default=["mlp", "convnet", "transformer"])
    parser.add_argument("--ways", type=int, help="how many of the columns to measure")
    given = parser.parse_args()
    ways = [*WAYS][: given.ways]
    print(f"| Model | {' | '.join(ways)} |\n|---|{'--:|' * len(ways)}")
    with tempfile.TemporaryDirectory() as cache:
        for model in given.only:
            print(
                row(model, given.python, None if given.cold else cache, given.repeats, ways),
                flush=True,
            )


if __name__ == "__main__":
    main()
