"""How a run is timed."""

import time
from typing import Any


def run_times(run: Any, seconds: float) -> Any:
    times: Any = []
    began = time.perf_counter()
    while len(times) < 3 or time.perf_counter() < began + seconds:
        start = time.perf_counter()
        run()
        times.append(time.perf_counter() - start)
    return times
