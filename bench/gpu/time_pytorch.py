"""Times the graph of a standalone script on the GPU under Inductor and eager, or else a copy."""

from __future__ import annotations

import ast
import json
import statistics
import sys
import time
from pathlib import Path
from typing import Any, Callable

import torch


def seconds_of(run: Callable[[], object]) -> float:
    """By events, as pith-run does."""
    start, stop = (torch.cuda.Event(enable_timing=True) for _ in range(2))
    times: list[float] = []
    run()
    began = time.monotonic()
    while len(times) < 3 or time.monotonic() - began < 1:
        start.record()
        run()
        stop.record()
        stop.synchronize()
        times.append(start.elapsed_time(stop) / 1e3)
    return statistics.median(times)


def recorded(run: Callable[[], object]) -> Callable[[], object]:
    graph = torch.cuda.CUDAGraph()
    with torch.cuda.graph(graph):
        run()
    return graph.replay  # type: ignore[no-any-return]


def definitions_of(script: Path) -> dict[str, Any]:
    """Runs the script that pith wrote as far as it compiles, and not its comparison."""
    module = ast.parse(script.read_text())
    is_compiled = [ast.unparse(line).startswith("compiled =") for line in module.body]
    del module.body[is_compiled.index(True) + 1 :]
    names: dict[str, Any] = {"__file__": str(script)}
    exec(compile(module, script, "exec"), names)
    return names


def time_graph(script: Path) -> dict[str, float]:
    # As in pith, unless it is asked for.
    torch.backends.cudnn.allow_tf32 = False
    names = definitions_of(script)
    inputs = names["make_inputs"]()
    runs = {"inductor": lambda: names["compiled"](*inputs), "eager": lambda: names["fn"](*inputs)}
    times = {name: seconds_of(run) for name, run in runs.items()}
    for name, run in runs.items():
        try:
            times[f"{name}_recorded"] = seconds_of(recorded(run))
        except RuntimeError:
            # A graph that waits for the device cannot be recorded, and leaves the stream unusable.
            break
    return times


def time_copy() -> dict[str, float]:
    source = torch.rand(1 << 28, device="cuda")
    target = torch.empty_like(source)
    return {"bytes_per_second": 2 * source.nbytes / seconds_of(lambda: target.copy_(source))}


if __name__ == "__main__":
    found = time_graph(Path(sys.argv[1]).resolve()) if sys.argv[1:] else time_copy()
    print(json.dumps({"status": "pass", "message": f"torch {torch.__version__}", **found}))
