"""Shrinks an after-AOT repro with pith and then with PyTorch's own minifier, and prints a table.

usage: python3 bench/shrink_speed.py FILE --python PYTHON [--peer-limit SECONDS]

Both start with an empty Inductor cache. The peer runs in its fastest mode, --no-isolate, on the
script that `pith convert` makes of FILE, since FILE may be a whole page.
"""

from __future__ import annotations

import argparse
import json
import os
import resource
import subprocess
import tempfile
import time
from pathlib import Path
from typing import Any

PITH = str(Path(__file__).resolve().parents[1] / "build/bin/pith")


def _cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def _timed(command: list[str], folder: Path, limit: float | None = None) -> str:
    """Runs a command in a folder of its own, and returns the table's cells for its time."""
    folder.mkdir(exist_ok=True)
    own = {"TORCHINDUCTOR_CACHE_DIR": str(folder / "cache"), "PITH_DB": str(folder / "pith.db")}
    wall, cpu, remark = time.monotonic(), _cpu_seconds(), ""
    try:
        done = subprocess.run(
            command, cwd=folder, env={**os.environ, **own}, capture_output=True, timeout=limit
        )
        if done.returncode != 0:
            remark = f" (exit {done.returncode})"
    except subprocess.TimeoutExpired:
        remark = " (stopped)"
    return f"{time.monotonic() - wall:.0f}{remark} | {_cpu_seconds() - cpu:.0f}"


def _size(script: Path) -> str:
    if not script.exists():
        return "- | -"
    info: Any = json.loads(subprocess.check_output([PITH, "info", str(script), "--json"]))
    return f"{info['graphs'][-1]['nodes']} | {info['graphs'][-1]['input_bytes']:,}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=lambda path: str(Path(path).resolve()))
    parser.add_argument("--python", required=True, type=os.path.abspath)
    parser.add_argument("--peer-limit", type=float, default=900)
    options = parser.parse_args()

    print("| Tool | Calls out | Input bytes out | Seconds | CPU seconds |\n|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as scratch:
        ours, peer = Path(scratch, "pith"), Path(scratch, "peer")
        took = _timed([PITH, "shrink", options.file, "--python", options.python, "-o", "out"], ours)
        print(f"| pith | {_size(ours / 'out/repro.py')} | {took} |", flush=True)

        script = str(peer / "start.py")
        subprocess.run([PITH, "convert", options.file, "-o", script], check=True)
        took = _timed([options.python, script, "minify", "--no-isolate"], peer, options.peer_limit)
        print(f"| PyTorch's minifier | {_size(peer / 'repro.py')} | {took} |")


if __name__ == "__main__":
    main()
