"""Runs pith or PyTorch's minifier on one case, from an empty cache, and measures the result."""

from __future__ import annotations

import json
import os
import re
import signal
import subprocess
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any

PITH = str(Path(__file__).resolve().parents[2] / "build/bin/pith")


@dataclass
class Result:
    calls: int  # Without getitem.
    input_bytes: int
    seconds: float
    steps: list[tuple[float, int]]  # When it got to how many calls.
    summary: dict[str, Any]

    def seconds_to(self, calls: int) -> float | None:
        return min((when for when, size in self.steps if size <= calls), default=None)


def environment(folder: Path, extra: dict[str, str]) -> dict[str, str]:
    folder.mkdir(parents=True, exist_ok=True)
    own = {"TORCHINDUCTOR_CACHE_DIR": str(folder / "cache"), "PITH_DB": str(folder / "pith.db")}
    return {**os.environ, **own, **extra}


def size_of(script: Path) -> tuple[int, int]:
    info = subprocess.run([PITH, "info", str(script), "--json"], capture_output=True, check=True)
    graph = json.loads(info.stdout)["graphs"][-1]
    items = re.findall(r"^\s+\w+ = \w+\[\d+\]", script.read_text(), re.MULTILINE)
    return graph["nodes"] - len(items), graph["input_bytes"]


def run_pith(arguments: list[str], folder: Path, extra: dict[str, str]) -> Result:
    variables, start = environment(folder, extra), time.monotonic()
    command = [PITH, "shrink", *arguments, "-o", "out", "--json"]
    done = subprocess.run(command, cwd=folder, env=variables, capture_output=True, text=True)
    seconds = time.monotonic() - start
    (folder / "log.txt").write_text(done.stderr)
    if done.returncode != 0:
        raise RuntimeError(f"pith exited {done.returncode}: {done.stderr[-600:]}")
    summary = json.loads(done.stdout)
    steps = [(step["seconds"], step["calls"]) for step in summary["steps"]]
    return Result(steps[-1][1], summary["after"]["input_bytes"], seconds, steps, summary)


def run_peer(
    command: list[str], folder: Path, extra: dict[str, str], limit: float
) -> Result | None:
    """Returns None if it wrote no script. `command` starts with the interpreter."""
    variables = environment(folder, extra)
    # Its isolated tests start the `python` on PATH.
    variables["PATH"] = os.path.dirname(command[0]) + os.pathsep + variables["PATH"]
    seen: dict[bytes, float] = {}
    script, start = folder / "repro.py", time.monotonic()
    with (folder / "log.txt").open("w") as log:
        peer = subprocess.Popen(
            command, cwd=folder, env=variables, stdout=log, stderr=log, start_new_session=True
        )
    while True:
        has_ended = peer.poll() is not None
        seconds = time.monotonic() - start
        if script.exists():
            seen.setdefault(script.read_bytes(), seconds)
        if has_ended:
            break
        if seconds > limit:
            os.killpg(peer.pid, signal.SIGKILL)
        time.sleep(0.1)
    steps = []
    for text, when in seen.items():
        if b"run_repro(" in text:
            (folder / "step.py").write_bytes(text)
            steps.append((when, size_of(folder / "step.py")[0]))
    return Result(*size_of(script), seconds, steps, {"stopped": seconds > limit}) if steps else None


def exit_of(command: list[str], folder: Path, extra: dict[str, str]) -> tuple[int, str]:
    variables = environment(folder, extra)
    done = subprocess.run(command, cwd=folder, env=variables, capture_output=True, text=True)
    return done.returncode, done.stdout + done.stderr
