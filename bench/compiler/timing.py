"""Runs the built program on one graph."""

from __future__ import annotations

import json
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

PROJECT = Path(__file__).resolve().parents[2]


def pith(command: str, file: Path, *flags: str) -> Any:
    with tempfile.TemporaryDirectory() as scratch:
        store = ["--db", f"{scratch}/pith.db"] if command == "check" else []
        words = [str(PROJECT / "build/bin/pith"), command, str(file), "--json", *store, *flags]
        done = subprocess.run(words, capture_output=True, text=True)
    # The caller compares such a graph with another reference.
    is_uncompared = command == "check" and '"only_run": true' in done.stdout
    if done.returncode != 0 and not is_uncompared:
        sys.exit(f"{' '.join(words)} failed\n{done.stdout}{done.stderr}")
    return json.loads(done.stdout)


def on_pytorch(python: str) -> list[str]:
    # Without this, conda-forge's Inductor silently makes scalar code.
    sleef = Path(python).parents[1] / "lib/libsleef.so.3"
    preload = ["--env", f"LD_PRELOAD={sleef}"] if sleef.exists() else []
    return ["--device", "cpu", "--python", python, *preload]


def time_ours(file: Path) -> Any:
    return pith("bench", file, "--backend", "cpu")
