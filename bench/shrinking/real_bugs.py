"""Shrinks real bugs with pith and then with PyTorch's own minifier, and prints two tables.

usage: python3 bench/shrinking/real_bugs.py BUG... --pythons '/envs/{torch}/bin/python'

A BUG is a folder with an after-AOT repro.py and a case.json, which gives "torch", "kind",
"signature", "run_args", "env" and "passes_on". The peer runs in its fastest mode that can work:
--no-isolate, unless the bug kills the process. Each run starts with empty caches. A peer that had
to be stopped, or that solved nothing, is not run again.
"""

from __future__ import annotations

import argparse
import json
import statistics
import sys
import tempfile
from pathlib import Path
from typing import Any

from runs import Result, exit_of, median_of, run_peer, run_pith


class Bug:
    def __init__(self, folder: Path, pythons: str, scratch: Path) -> None:
        self.script = str(folder.resolve() / "repro.py")
        self.facts: dict[str, Any] = json.loads((folder / "case.json").read_text())
        self.pythons, self.scratch = pythons, scratch / folder.name
        self.python = pythons.format(torch=self.facts["torch"])
        self.extra = self.variables_for(self.python)

    def variables_for(self, python: str) -> dict[str, str]:
        prefix = Path(python).parents[1]
        return {name: value.format(prefix=prefix) for name, value in self.facts["env"].items()}

    def shows_in(self, command: list[str], folder: Path) -> bool:
        code, output = exit_of([self.python, *command], folder, self.extra)
        if self.facts["kind"] == "signal":
            return code < 0
        if self.facts["kind"] == "accuracy":
            return code != 0 and (self.facts["signature"] in output or "are not " in output)
        return code != 0 and self.facts["signature"] in output

    def warm_disk(self) -> None:
        """So that whichever runs first does not alone pay for reading PyTorch from the disk."""
        exit_of([self.python, "-c", "import torch._inductor.compile_fx"], self.scratch, self.extra)

    def ours(self, repeat: int) -> Result:
        return run_pith([self.script, "--python", self.python], self.ours_in(repeat), self.extra)

    def ours_in(self, repeat: int) -> Path:
        return self.scratch / f"pith-{repeat}"

    def second_start(self) -> float:
        """When the first test begins, with the caches that a shrink has left."""
        arguments = [str(self.ours_in(0) / "out/case.pith"), "--python", self.python]
        again = run_pith(
            [*arguments, "--passes", "drop-calls"], self.ours_in(0), self.extra, "again"
        )
        return float(again.summary["start_seconds"])

    def faults_of_script(self) -> str:
        """Empty if pith's script shows this bug and no other."""
        folder = self.ours_in(0)
        if not self.shows_in(["out/standalone.py"], folder):
            return "DOES NOT FAIL"
        if not self.facts["passes_on"]:
            return ""
        fixed = self.pythons.format(torch=self.facts["passes_on"])
        shared = self.scratch.parent / "fixed"
        script = str(folder / "out/standalone.py")
        code, _ = exit_of([fixed, script], shared, self.variables_for(fixed))
        return "DOES NOT PASS WHEN FIXED" if code else ""

    def peers(self, repeat: int, limit: float) -> Result | None:
        """None unless its script shows the bug."""
        folder, run_args = self.scratch / f"peer-{repeat}", self.facts["run_args"]
        mode = "--isolate" if self.facts["kind"] == "signal" else "--no-isolate"
        command = [self.python, self.script, "minify", mode, *run_args[1:]]
        result = run_peer(command, folder, self.extra, limit)
        is_solved = result and (repeat > 0 or self.shows_in(["repro.py", *run_args], folder))
        return result if is_solved else None

    def race(self, repeats: int, limit: float) -> tuple[Result, Result | None]:
        """The run of each that took the median time. They take turns."""
        self.warm_disk()
        ours: list[Result] = []
        theirs: list[Result] = []
        for repeat in range(repeats):
            ours.append(self.ours(repeat))
            goes_on = len(theirs) == repeat and not any(it.summary["stopped"] for it in theirs)
            if limit and goes_on and (result := self.peers(repeat, limit)):
                theirs.append(result)
        return median_of(ours), median_of(theirs) if theirs else None


def phases(result: Result) -> str:
    summary = result.summary
    ends = [summary[key] for key in ("start_seconds", "first_test_seconds", "search_seconds")]
    spans = [end - start for start, end in zip([0, *ends], [*ends, result.seconds])]
    return " | ".join(f"{span:.1f}" for span in spans) + f" | {summary['tests']}"


def cells(result: Result | None) -> str:
    if not result:
        return "- | - | -"
    stopped = " (stopped)" if result.summary.get("stopped") else ""
    return f"{result.calls} | {result.input_bytes:,} | {result.seconds:.0f}{stopped}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bugs", nargs="+", type=Path)
    parser.add_argument("--pythons", required=True, help="a path with {torch} for the version")
    parser.add_argument("--peer-limit", type=float, default=360, help="0 leaves the peer out")
    parser.add_argument("--repeats", type=int, default=3)
    parser.add_argument("--keep", type=Path, help="a new folder for the results and logs")
    options = parser.parse_args()

    print("| Bug | Calls | Bytes | Seconds | Peer's calls | Bytes | Seconds | Ratio |")
    print("|---" * 8 + "|")
    ratios, breakdown, faults = [], [], []
    with tempfile.TemporaryDirectory() as scratch:
        for folder in options.bugs:
            bug = Bug(folder, options.pythons, (options.keep or Path(scratch)).resolve())
            ours, peer = bug.race(options.repeats, options.peer_limit)
            ratios += [peer.seconds / ours.seconds] if peer else []
            ratio = f"{ratios[-1]:.1f}" if peer else "-"
            print(f"| {folder.name} | {cells(ours)} | {cells(peer)} | {ratio} |", flush=True)
            breakdown.append(f"| {folder.name} | {phases(ours)} | {bug.second_start():.1f} |")
            if fault := bug.faults_of_script():
                faults.append(f"pith's script for {folder.name} {fault}")
    print("\n| Bug | Start | First test | Search | Rest of confirming | Tests | Second start |")
    print("|---" * 7 + "|", *breakdown, sep="\n")
    if ratios:
        print(
            f"\nOver {len(ratios)} bugs, the peer's whole command takes "
            f"{statistics.geometric_mean(ratios):.2f} times as long; at least {min(ratios):.2f}."
        )
    if faults:
        sys.exit("\n".join(faults))


if __name__ == "__main__":
    main()
