"""Shrinks real bugs with pith and then with PyTorch's own minifier, and prints a table.

usage: python3 bench/shrinking/real_bugs.py BUG... --pythons '/envs/{torch}/bin/python'

A BUG is a folder with an after-AOT repro.py and a case.json, which gives "torch", "kind",
"signature", "run_args", "env" and "passes_on". The peer runs in its fastest mode that can work:
--no-isolate, unless the bug kills the process.
"""

from __future__ import annotations

import argparse
import json
import statistics
import sys
import tempfile
from pathlib import Path
from typing import Any

from runs import Result, exit_of, run_peer, run_pith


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
        self.shows_in([self.script, *self.facts["run_args"]], self.scratch / "stock")

    def ours(self) -> tuple[Result, bool, str]:
        """Also whether its script shows this bug and no other, and that in words."""
        folder = self.scratch / "pith"
        result = run_pith([self.script, "--python", self.python], folder, self.extra)
        is_solved = self.shows_in(["out/standalone.py"], folder)
        checks = "fails" if is_solved else "DOES NOT FAIL"
        if self.facts["passes_on"]:
            fixed = self.pythons.format(torch=self.facts["passes_on"])
            code, _ = exit_of([fixed, "out/standalone.py"], folder, self.variables_for(fixed))
            checks += ", passes when fixed" if code == 0 else ", DOES NOT PASS WHEN FIXED"
            is_solved &= code == 0
        return result, is_solved, checks

    def peers(self, limit: float) -> tuple[Result | None, bool]:
        folder, run_args = self.scratch / "peer", self.facts["run_args"]
        mode = "--isolate" if self.facts["kind"] == "signal" else "--no-isolate"
        command = [self.python, self.script, "minify", mode, *run_args[1:]]
        result = run_peer(command, folder, self.extra, limit)
        return result, result is not None and self.shows_in(["repro.py", *run_args], folder)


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
    parser.add_argument("--keep", type=Path, help="a new folder for the results and logs")
    options = parser.parse_args()

    print(
        "| Bug | Calls | Bytes | Seconds | standalone.py | Peer's calls | Bytes | Seconds "
        "| Seconds to the peer's size: pith, peer |\n" + "|---" * 9 + "|"
    )
    ratios, lost = [], []
    with tempfile.TemporaryDirectory() as scratch:
        for folder in options.bugs:
            bug = Bug(folder, options.pythons, (options.keep or Path(scratch)).resolve())
            if options.peer_limit:
                bug.warm_disk()
            ours, is_ours_solved, checks = bug.ours()
            peer, is_solved = bug.peers(options.peer_limit) if options.peer_limit else (None, False)
            race = "its script does not fail" if peer else "-"
            if peer and is_solved:
                mine, theirs = ours.seconds_to(peer.calls), peer.seconds_to(peer.calls)
                race = f"{mine or float('inf'):.0f}, {theirs:.0f}"
                if is_ours_solved and mine and theirs:
                    smaller = max(peer.input_bytes, 1) / max(ours.input_bytes, 1)
                    ratios.append((theirs / mine, peer.seconds / mine, smaller))
                else:
                    lost.append(folder.name)
            print(
                f"| {folder.name} | {cells(ours)} | {checks} | {cells(peer)} | {race} |", flush=True
            )
    if ratios:
        sooner, ended, smaller = (statistics.geometric_mean(column) for column in zip(*ratios))
        print(
            f"\nOver {len(ratios)} bugs, pith got to the peer's final size {sooner:.1f} times "
            f"sooner than the peer did ({ended:.1f} times sooner than the peer ended), "
            f"and its inputs are {smaller:.0f} times smaller."
        )
    if lost:
        sys.exit(f"The means leave out what only the peer got that far with: {', '.join(lost)}")


if __name__ == "__main__":
    main()
