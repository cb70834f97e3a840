#!/usr/bin/env python3
"""Checks each package of this bundle against the reference, and times some against PyTorch.

It stops in time and keeps what it has, so run it again until it says that it is done.
Exit status: 0 all agree, 1 some do not, 3 not done yet, 125 there is no GPU.
"""

from __future__ import annotations

import argparse
import importlib.util
import json
import os
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

HERE = Path(__file__).resolve().parent
COULD_NOT_TEST = 125
NOT_DONE = 3
# A graph with larger inputs is bound by memory, and not by launches or the cache.
LARGER_THAN_CACHES = 256 << 20


def runner_environment() -> dict[str, str]:
    """With the bundle's libraries, and the cuBLAS and cuDNN that PyTorch's wheels bring."""
    wheels = importlib.util.find_spec("nvidia")
    roots = (wheels and wheels.submodule_search_locations) or []
    folders = [HERE / "lib", *(lib for root in roots for lib in sorted(Path(root).glob("*/lib")))]
    inherited = filter(None, [os.environ.get("LD_LIBRARY_PATH")])
    return {**os.environ, "LD_LIBRARY_PATH": ":".join([*map(str, folders), *inherited])}


class Steps:
    """Commands that print JSON, each run once over all the starts of this script."""

    def __init__(self, file: Path, seconds: float) -> None:
        self.results: dict[str, Any] = json.loads(file.read_text()) if file.exists() else {}
        self.are_all_done = True
        self._file = file
        self._seconds = seconds
        self._deadline = time.monotonic() + seconds
        self._lock = threading.Lock()

    def run(self, name: str, words: list[str], environment: dict[str, str] | None = None) -> None:
        if name in self.results:
            return
        result = self._attempt(words, environment)
        with self._lock:
            if result is None:
                self.are_all_done = False
                return
            self.results[name] = result
            self._file.with_suffix(".new").write_text(json.dumps(self.results, indent=1))
            self._file.with_suffix(".new").replace(self._file)
            print(f"{name}: {result['status']} {result.get('message', '')}", flush=True)

    def _attempt(self, words: list[str], environment: dict[str, str] | None) -> Any:
        left = self._deadline - time.monotonic()
        if left <= 0:
            return None
        try:
            done = subprocess.run(
                words, cwd=HERE, env=environment, capture_output=True, text=True, timeout=left
            )
        except subprocess.TimeoutExpired:
            # One that had nearly all of the time would never end.
            had_its_chance = left > 0.9 * self._seconds and self._seconds >= 60
            return {"status": "too slow"} if had_its_chance else None
        if done.returncode == COULD_NOT_TEST and "has no GPU" in done.stderr:
            print(f"{done.stderr}--simulate rehearses the check without one", file=sys.stderr)
            sys.exit(COULD_NOT_TEST)
        try:
            # PyTorch may have printed something first.
            return json.loads("{" + f"\n{done.stdout}".rpartition("\n{")[2])
        except ValueError:
            return {"status": "fail", "message": f"exit {done.returncode}: {done.stderr[-600:]}"}


def print_timings(graphs: list[Any], results: dict[str, Any]) -> None:
    def seconds(step: str, key: str = "run_seconds") -> float | None:
        return results.get(step, {}).get(key)  # type: ignore[no-any-return]

    print("\n| Graph | Runs, ms: pith | Inductor | with CUDA graphs | Eager | with CUDA graphs |")
    print("|---" * 6 + "|")
    for name in (graph["name"] for graph in graphs):
        theirs = ("inductor", "inductor_recorded", "eager", "eager_recorded")
        times = [seconds(f"time {name}"), *(seconds(f"pytorch {name}", key) for key in theirs)]
        print(f"| {name} | " + " | ".join(f"{1e3 * t:.3f}" if t else "-" for t in times) + " |")
    best = seconds("bandwidth", "bytes_per_second")
    for graph in graphs:
        ours = seconds(f"time {graph['name']}")
        if best and ours and graph["input_bytes"] > LARGER_THAN_CACHES:
            rate = graph["input_bytes"] / ours
            print(
                f"\n{graph['name']} reads its inputs at {rate / 1e9:.0f} GB/s: {rate / best:.0%} "
                f"of the {best / 1e9:.0f} that a copy reads and writes."
            )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--simulate", action="store_true", help="rehearse with no GPU or timing")
    parser.add_argument("--seconds", type=float, default=540, help="when to stop for now")
    options = parser.parse_args()
    graphs = json.loads((HERE / "graphs.json").read_text())
    steps = Steps(HERE / ("simulated.json" if options.simulate else "gpu.json"), options.seconds)
    environment = runner_environment()

    def run_package(step: str, name: str, *flags: str) -> None:
        words = ["./pith-run", f"cases/{name}.pithpkg", "--json", *flags]
        steps.run(f"{step} {name}", words, environment)

    def check(name: str) -> None:
        where = ["--simulate"] if options.simulate else []
        run_package("check", name, "--check", f"cases/{name}.pith", *where)

    # The reference is what takes the time, and it uses several cores itself.
    with ThreadPoolExecutor(max(len(os.sched_getaffinity(0)) // 3, 1)) as pool:
        largest_first = sorted(graphs, key=lambda graph: -graph["input_bytes"])
        list(pool.map(check, [graph["name"] for graph in largest_first]))

    def agrees(name: str) -> bool:
        return bool(steps.results.get(f"check {name}", {}).get("status") == "pass")

    # The time of a wrong result means nothing.
    timed = [g for g in graphs if g["timed"] and agrees(g["name"]) and not options.simulate]
    if timed:
        steps.run("bandwidth", [sys.executable, "time_pytorch.py"])
    for name in (graph["name"] for graph in timed):
        run_package("time", name, "--time")
        script = f"cases/{name}/standalone.py"
        steps.run(f"pytorch {name}", [sys.executable, "time_pytorch.py", script])
    if not steps.are_all_done:
        print("not done yet; run the same command again")
        return NOT_DONE

    checks = {graph["name"]: steps.results[f"check {graph['name']}"] for graph in graphs}
    wrong = [name for name in checks if not agrees(name)]
    devices = " and ".join(sorted({c["device"] for c in checks.values() if "device" in c}))
    print(
        f"\ndone: {len(checks) - len(wrong)} of {len(checks)} agree with the reference: {devices}"
    )
    for name in wrong:
        print(f"  {name}: {checks[name]['status']} {checks[name].get('message', '')}")
    if timed:
        print_timings(timed, steps.results)
    return 1 if wrong else 0


if __name__ == "__main__":
    sys.exit(main())
