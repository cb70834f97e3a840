"""Timing and memory for `pith bench`."""

from __future__ import annotations

import contextlib
import ctypes
import gc
import glob
import statistics
import time
from typing import Any, Callable

import torch

from ..launch.timing import run_times


def status_bytes(field: str) -> int:
    with open("/proc/self/status", encoding="utf-8") as status:
        lines = [line for line in status if line.startswith(field)]
    return 1024 * int(lines[0].split()[1]) if lines else 0


def seconds_waited_for_cores() -> float:
    """Since they started, by all threads together."""
    nanoseconds = 0
    for path in glob.glob("/proc/self/task/*/schedstat"):
        with contextlib.suppress(OSError), open(path, encoding="utf-8") as file:
            nanoseconds += int(file.read().split()[1])
    return nanoseconds * 1e-9


def measure(run: Callable[[], Any], seconds: float) -> dict[str, Any]:
    gc.collect()
    with contextlib.suppress(AttributeError):
        ctypes.CDLL(None).malloc_trim(0)
    # Makes the kernel's high-water mark start again from what is resident now.
    with contextlib.suppress(OSError), open("/proc/self/clear_refs", "w", encoding="utf-8") as file:
        file.write("5")
    idle = status_bytes("VmRSS:")
    run()
    peak = status_bytes("VmHWM:") - idle

    waited_before = seconds_waited_for_cores()
    began = time.perf_counter()
    times = run_times(run, seconds)
    waited = seconds_waited_for_cores() - waited_before
    return {
        "run_seconds": statistics.median(times),
        "fastest_seconds": min(times),
        "waiting_share": waited / (time.perf_counter() - began),
        "peak_bytes": peak,
        "runs": len(times),
    }


def peak_on_gpus(run: Callable[[], Any], gpus: list[str]) -> int:
    for gpu in gpus:
        torch.cuda.reset_peak_memory_stats(gpu)
    idle = sum(map(torch.cuda.memory_allocated, gpus))
    run()
    return int(sum(map(torch.cuda.max_memory_allocated, gpus)) - idle)


def inductor_vectorises() -> bool:
    try:
        from torch._inductor.cpu_vec_isa import pick_vec_isa
    except ImportError:
        from torch._inductor.codecache import pick_vec_isa
    return bool(pick_vec_isa())
