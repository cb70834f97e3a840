"""Times pith's compiler, Inductor and eager PyTorch on the same inputs, and prints a table.

usage: python3 bench/compiler_speed.py FILE... --python PYTHON

A graph counts only if pith's results agree with eager's, and only against an Inductor that
vectorises.
"""

from __future__ import annotations

import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

PITH = str(Path(__file__).resolve().parents[1] / "build/bin/pith")


def _pith(command: str, file: str, python: str, *flags: str) -> Any:
    # Without this, conda-forge's Inductor silently makes scalar code.
    sleef = Path(python).parents[1] / "lib/libsleef.so.3"
    preload = ["--env", f"LD_PRELOAD={sleef}"] if sleef.exists() and "cpu" not in flags else []
    common = ["--device", "cpu", "--python", python, "--json", *preload]
    done = subprocess.run([PITH, command, file, *common, *flags], capture_output=True, text=True)
    if done.returncode != 0:
        sys.exit(f"{file}: pith {command} {' '.join(flags)} failed\n{done.stdout}{done.stderr}")
    return json.loads(done.stdout)


def _measure(file: str, python: str) -> list[Any]:
    with tempfile.TemporaryDirectory() as scratch:
        flags = ["--backend", "cpu", "--against", "torch:eager", "--db", f"{scratch}/pith.db"]
        _pith("check", file, python, *flags)
    backends = ("cpu", "torch:inductor", "torch:eager")
    timings = [_pith("bench", file, python, "--backend", backend) for backend in backends]
    if any("scalar code" in note for note in timings[1]["notes"]):
        sys.exit("this Inductor does not vectorise, so a comparison would be void")
    return timings


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+")
    parser.add_argument("--python", required=True, type=os.path.abspath)
    options = parser.parse_args()

    print("| Graph | pith compiles | Inductor compiles | pith runs | Inductor runs | Eager runs |")
    print("|---|---|---|---|---|---|")
    ratios: dict[str, list[float]] = {"compile_seconds": [], "run_seconds": []}
    for file in options.files:
        ours, inductor, eager = _measure(file, options.python)
        cells = [f"{timing['compile_seconds']:.2f} s" for timing in (ours, inductor)]
        cells += [f"{1e3 * timing['run_seconds']:.2f} ms" for timing in (ours, inductor, eager)]
        print(f"| {Path(file).stem} | {' | '.join(cells)} |", flush=True)
        for key, found in ratios.items():
            found.append(inductor[key] / ours[key])
    compiling, running = (statistics.geometric_mean(found) for found in ratios.values())
    print(f"\nInductor's time over pith's: {compiling:.1f} to compile, {running:.2f} to run")


if __name__ == "__main__":
    main()
