"""How many graphs the fuzzer needs to find each planted fault that changes a result.

A find counts only if its graph passes without the fault. Arguments name the faults to try.
"""

from __future__ import annotations

import json
import re
import subprocess
import sys
import tempfile
from pathlib import Path

PITH = str(Path(__file__).resolve().parents[2] / "build/bin/pith")
GPU_FAULTS = {"missing-barrier", "wrong-tail-guard"}
# A graph that is only slow must not count as a find, so the check has the same limit.
LIMIT = ("--timeout", "2")
BATCH = 100
MOST_BATCHES = 400


def pith(folder: str, *words: str) -> subprocess.CompletedProcess[str]:
    command = [PITH, *words, "--db", "pith.db"]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True)


def passes_without_fault(folder: str, case: Path) -> bool:
    case.write_text(re.sub(r"^fault .*\n", "", case.read_text(), flags=re.MULTILINE))
    return pith(folder, "check", str(case), *LIMIT).returncode == 0


def graphs_needed(fault: str) -> str:
    flags = ["--inject", fault, "--sanitize", *LIMIT, "--no-shrink", "--json"]
    flags += ["--backend", "cuda-sim" if fault in GPU_FAULTS else "cpu"]
    for seed in range(MOST_BATCHES):
        with tempfile.TemporaryDirectory() as folder:
            done = pith(folder, "fuzz", "--seed", str(seed), "--count", str(BATCH), *flags)
            for failure in json.loads(done.stdout)["failures"]:
                if passes_without_fault(folder, Path(folder, failure["folder"], "case.pith")):
                    return str(seed * BATCH + int(failure["folder"].rpartition("-")[2]) + 1)
    return "NOT FOUND"


def main() -> None:
    usage = pith(".", "fuzz", "--help").stdout
    print("| Planted fault | Graphs |\n|---|---|")
    for fault in sys.argv[1:] or re.findall(r"^\s+([a-z]+(?:-[a-z]+)+): ", usage, re.MULTILINE):
        if fault != "slow-run":
            print(f"| {fault} | {graphs_needed(fault)} |", flush=True)


if __name__ == "__main__":
    main()
