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
    summary: dict[str, Any]


def median_of(results: list[Result]) -> Result:
    return sorted(results, key=lambda result: result.seconds)[len(results) // 2]


def environment(folder: Path, extra: dict[str, str]) -> dict[str, str]:
    """Every cache is in the folder. Precompiled headers go by the temporary folder."""
    (folder / "tmp").mkdir(parents=True, exist_ok=True)
    places = {"TORCHINDUCTOR_CACHE_DIR": "cache", "XDG_CACHE_HOME": "xdg", "TMPDIR": "tmp"}
    own = {name: str(folder / place) for name, place in {**places, "PITH_DB": "pith.db"}.items()}
    return {**os.environ, **own, **extra}


def size_of(script: Path) -> tuple[int, int]:
    info = subprocess.run([PITH, "info", str(script), "--json"], capture_output=True, check=True)
    graph = json.loads(info.stdout)["graphs"][-1]
    items = re.findall(r"^\s+\w+ = \w+\[\d+\]", script.read_text(), re.MULTILINE)
    return graph["nodes"] - len(items), graph["input_bytes"]


def run_pith(arguments: list[str], folder: Path, extra: dict[str, str], out: str = "out") -> Result:
    variables, start = environment(folder, extra), time.monotonic()
    command = [PITH, "shrink", *arguments, "-o", out, "--json"]
    done = subprocess.run(command, cwd=folder, env=variables, capture_output=True, text=True)
    seconds = time.monotonic() - start
    (folder / "log.txt").write_text(done.stderr)
    if done.returncode != 0:
        raise RuntimeError(f"pith exited {done.returncode}: {done.stderr[-600:]}")
    summary = json.loads(done.stdout)
    calls = summary["steps"][-1]["calls"] if summary["steps"] else summary["after"]["nodes"]
    return Result(calls, summary["after"]["input_bytes"], seconds, summary)


def run_peer(
    command: list[str], folder: Path, extra: dict[str, str], limit: float
) -> Result | None:
    """Returns None if it wrote no script. `command` starts with the interpreter."""
    variables = environment(folder, extra)
    # Its isolated tests start the `python` on PATH.
    variables["PATH"] = os.path.dirname(command[0]) + os.pathsep + variables["PATH"]
    script, start = folder / "repro.py", time.monotonic()
    with (folder / "log.txt").open("w") as log:
        peer = subprocess.Popen(
            command, cwd=folder, env=variables, stdout=log, stderr=log, start_new_session=True
        )
    try:
        peer.wait(limit)
    except subprocess.TimeoutExpired:
        os.killpg(peer.pid, signal.SIGKILL)
        peer.wait()
    seconds = time.monotonic() - start
    has_script = script.exists() and b"run_repro(" in script.read_bytes()
    return Result(*size_of(script), seconds, {"stopped": seconds > limit}) if has_script else None


def exit_of(command: list[str], folder: Path, extra: dict[str, str]) -> tuple[int, str]:
    variables = environment(folder, extra)
    done = subprocess.run(command, cwd=folder, env=variables, capture_output=True, text=True)
    return done.returncode, done.stdout + done.stderr
