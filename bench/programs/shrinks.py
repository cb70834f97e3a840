"""Runs `pith capture --accuracy --shrink` on corpus/programs, and judges each script.

    python3 bench/programs/shrinks.py ENVIRONMENTS [--only WORD...] [--peer SHRINKRAY] [--buried]

ENVIRONMENTS is as for verdicts.py. A script has to fail on the program's PyTorch, and to pass in
eager and on the version that has the fix. --buried takes the projects of buried.py instead. --peer
gives Shrink Ray as much time as pith took, on the programs that raise. It gets no network, but is
not kept from writing, so give it only programs that write nothing.
"""

from __future__ import annotations

import argparse
import contextlib
import json
import os
import shlex
import shutil
import signal
import statistics
import subprocess
import tempfile
import time
from pathlib import Path
from typing import Any

from buried import TRIGGERS, write_project
from verdicts import PITH, Program, programs


def lines_of(path: Path) -> int:
    lines = (line.strip() for line in path.read_text().splitlines())
    return sum(bool(line) and not line.startswith("#") for line in lines)


class Trial:
    def __init__(self, program: Program, environments: Path, folder: Path) -> None:
        self.program, self.environments, self.folder = program, environments, folder
        self.version = program.case["torch"]

    def python(self, version: str) -> str:
        return str((self.environments / version).resolve() / "bin/python")

    def run(self, command: list[str], version: str, **more: str) -> Any:
        prefix = (self.environments / version).resolve()
        own = {name: it.format(prefix=prefix) for name, it in self.program.case["env"].items()}
        cache = f"{tempfile.gettempdir()}/pith-bench-{version}-{len(own)}"
        own.update(TORCHINDUCTOR_CACHE_DIR=cache, PITH_DB=f"{self.folder}/pith.db", **more)
        how: dict[str, Any] = {"cwd": self.folder, "capture_output": True, "text": True}
        return subprocess.run(command, env={**os.environ, **own}, **how)

    def shrink(self) -> tuple[Any, float]:
        start, flags = time.monotonic(), ["--accuracy", "--shrink", "--json", "-o", "out"]
        command = [PITH, "capture", *flags, "--", self.python(self.version), str(self.program.path)]
        reply = json.loads(self.run(command, self.version).stdout or "{}")
        return reply.get("shrink") or {}, time.monotonic() - start

    def faults(self, script: Path) -> list[str]:
        def passes(version: str, **variables: str) -> bool:
            command = [self.python(version), str(script)]
            return bool(self.run(command, version, **variables).returncode == 0)

        found = ["passes on stock PyTorch"] * passes(self.version)
        # No variable turns an export off. pith has run those modules in eager.
        if "torch.compile" in script.read_text() and not passes(
            self.version, TORCHDYNAMO_DISABLE="1"
        ):
            found.append("fails in eager")
        if (fixed := self.program.case.get("passes_on")) and not passes(fixed):
            found.append(f"fails on {fixed}")
        return found

    def lines_by_peer(self, peer: str, seconds: float) -> int:
        copy, test = self.folder / "peer.py", self.folder / "still-fails"
        shutil.copy(self.program.path, copy)
        python, signature = self.python(self.version), shlex.quote(self.program.case["signature"])
        test.write_text(
            f'#!/bin/sh\n{python} "$1" 2>&1 | grep -qF {signature} &&\n'
            f'TORCHDYNAMO_DISABLE=1 {python} "$1"\n'
        )
        test.chmod(0o755)
        flags = ["--no-llm", "--ui=basic", "--parallelism=2", "--timeout=60"]
        command = ["unshare", "-rn", peer, *flags, str(test), str(copy)]
        quiet: dict[str, Any] = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
        with subprocess.Popen(command, cwd=self.folder, start_new_session=True, **quiet) as run:
            with contextlib.suppress(subprocess.TimeoutExpired):
                if run.wait(seconds) != 0:
                    raise SystemExit(f"this failed: {shlex.join(command)}")
            with contextlib.suppress(ProcessLookupError):
                os.killpg(run.pid, signal.SIGKILL)
        return lines_of(copy)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("environments", type=Path)
    parser.add_argument("--only", nargs="+", default=[""], help="words in the programs' names")
    parser.add_argument("--peer")
    parser.add_argument("--buried", action="store_true")
    parser.add_argument("--keep", type=Path, help="a folder for the scripts")
    given = parser.parse_args()
    buried = [Program(it, Path("train.py"), {"torch": "2.13.0", "env": {}}) for it in TRIGGERS]
    chosen = buried if given.buried else [it for it in programs() if it.case["kind"]]
    print("| Program | Lines before | After | Bar | Seconds | Shrunk as | Remarks |")
    print("|---|--:|--:|--:|--:|---|---|")
    times = []
    for program in (it for it in chosen if any(word in it.name for word in given.only)):
        with tempfile.TemporaryDirectory() as name:
            trial, folder = Trial(program, given.environments, Path(name)), Path(name)
            if given.buried:
                write_project(folder, program.name, trial.python(trial.version))
            before = sum(map(lines_of, folder.rglob("*.py") if given.buried else [program.path]))
            bar = 40 if given.buried else max(20, program.case["trigger_lines"] + 8)
            (result, seconds), script = trial.shrink(), folder / "out/standalone.py"
            times.append(seconds)
            remarks = trial.faults(script) if result.get("confirmed") else ["NOT CONFIRMED"]
            is_source = "lines" in result.get("after", {})
            remarks += result["needs"] if is_source else []
            if given.peer and program.case["kind"] == "exception":
                remarks.append(f"Shrink Ray: {trial.lines_by_peer(given.peer, seconds)} lines")
            after = lines_of(script) if script.exists() else "-"
            if given.keep and script.exists():
                shutil.copy(script, given.keep / f"{program.name}.py")
            cells = [program.name, before, after, bar, f"{seconds:.0f}"]
            cells += ["source" if is_source else "graph", "; ".join(remarks)]
            print(f"| {' | '.join(map(str, cells))} |", flush=True)
    print(f"\nThe median is {statistics.median(times):.0f} s, and the longest {max(times):.0f} s.")


if __name__ == "__main__":
    main()
