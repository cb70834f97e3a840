"""Runs `pith capture --accuracy` on the programs of corpus/programs, with both kinds of twin.

    python3 bench/programs/verdicts.py ENVIRONMENTS [--twin WAY] [--only WORD...]

ENVIRONMENTS holds a Python environment for each version of torch, in a folder named by it, such as
2.13.0. That one also needs transformers, timm and torchvision. A program with a bug has to exit 1
with that bug first. A healthy one has to exit 0. Each has to print what it prints without pith.
"""

from __future__ import annotations

import argparse
import json
import os
import re
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
PITH = os.environ.get("PITH_PROGRAM", str(ROOT / "build/bin/pith"))
HEALTHY = {"torch": "2.13.0", "env": {"LD_PRELOAD": "{prefix}/lib/libsleef.so.3"}, "kind": None}
TWO_RANKS = ["-m", "torch.distributed.run", "--nproc-per-node=2", "--master-addr=127.0.0.1"]


@dataclass
class Program:
    name: str
    path: Path
    case: dict[str, Any]


def programs() -> list[Program]:
    folder = ROOT / "corpus/programs"
    faulty = [
        Program(case.parent.name, case.with_name("program.py"), json.loads(case.read_text()))
        for case in sorted(folder.glob("*/case.json"))
    ]
    return faulty + [
        Program(f"healthy/{it.stem}", it, HEALTHY) for it in sorted(folder.glob("healthy/*.py"))
    ]


def is_right(case: dict[str, Any], status: int, reply: dict[str, Any], errors: str) -> bool:
    if not case["kind"]:
        return status == 0
    if case["kind"] == "wrong":
        return status == 1 and reply["kind"] == "mismatch"
    # The message is one line, and the program's traceback has the rest.
    return status == 1 and reply["kind"] == "exception" and case["signature"] in errors


def judge(program: Program, environments: Path, twins: list[str]) -> list[bool]:
    prefix = (environments / program.case["torch"]).resolve()
    variables = {name: value.format(prefix=prefix) for name, value in program.case["env"].items()}
    command = [
        f"{prefix}/bin/python",
        *(TWO_RANKS if "ddp" in program.name else []),
        str(program.path),
    ]
    outcomes = []
    with tempfile.TemporaryDirectory() as folder:
        cache = f"{tempfile.gettempdir()}/pith-bench-{program.case['torch']}-{len(variables)}"
        variables.update(TORCHINDUCTOR_CACHE_DIR=cache, PITH_DB=f"{folder}/pith.db")
        how: dict[str, Any] = {
            "env": {**os.environ, **variables},
            "cwd": folder,
            "capture_output": True,
            "text": True,
        }
        plain = subprocess.run(command, **how)
        for twin in twins:
            # Collectives rule a fork out.
            way = "auto" if twin == "fork" else twin
            run = subprocess.run(
                [PITH, "capture", "--accuracy", "--json", f"--twin={way}", "--", *command], **how
            )
            reply = json.loads(run.stdout)
            printed = iter(sorted(run.stderr.splitlines()))
            is_same = all(line in printed for line in sorted(plain.stdout.splitlines()))
            outcomes.append(is_same and is_right(program.case, run.returncode, reply, run.stderr))
            stage = next((f"{it['stage']}, call {it['call']}: " for it in reply["failures"]), "")
            mark = "right" if outcomes[-1] else "WRONG" if is_same else "OTHER OUTPUT"
            message = re.sub(r"\s+", " ", reply["message"])[:400]
            print(f"{mark}\t{program.name}\t{twin}\t{run.returncode}\t{stage}{message}", flush=True)
    return outcomes


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("environments", type=Path)
    parser.add_argument("--twin", choices=["fork", "in-process"])
    parser.add_argument("--only", nargs="+", default=[""], help="words in the programs' names")
    parser.add_argument("--jobs", type=int, default=2)
    given = parser.parse_args()
    twins = [given.twin] if given.twin else ["fork", "in-process"]
    chosen = [it for it in programs() if any(word in it.name for word in given.only)]
    with ThreadPoolExecutor(given.jobs) as pool:
        outcomes = [*pool.map(lambda it: judge(it, given.environments, twins), chosen)]
    print(f"\n| | {' | '.join(twins)} |\n|---|{'--:|' * len(twins)}")
    for title, has_bug in (("Bugs found", True), ("Healthy programs passed", False)):
        rows = [row for it, row in zip(chosen, outcomes) if bool(it.case["kind"]) == has_bug]
        counts = (f"{sum(row[at] for row in rows)} of {len(rows)}" for at in range(len(twins)))
        print(f"| {title} | {' | '.join(counts)} |")
    return 0 if all(map(all, outcomes)) else 1


if __name__ == "__main__":
    sys.exit(main())
