"""When glibc's checks find the heap damaged, they may wait for their own lock to say so."""

from __future__ import annotations

import contextlib
import glob
import os
import signal
import time

_SECONDS_STUCK = 2


def _allocators_addresses() -> range:
    with open("/proc/self/maps", encoding="utf-8", errors="replace") as maps:
        spans = [line.split()[0].split("-") for line in maps if "libc_malloc_debug" in line]
    return range(int(spans[0][0], 16), int(spans[-1][1], 16)) if spans else range(0)


def _read(path: str) -> str:
    with open(path, encoding="utf-8", errors="replace") as file:
        return file.read()


class HeapWatch:
    """For a fork of this process, which has the allocator at the same addresses."""

    def __init__(self, child: int) -> None:
        self._child = child
        self._since = time.monotonic()
        self._waiters: set[str] = set()

    def _waiting_threads(self) -> set[str]:
        """Each with how often it has slept, which changes if it ever gets the lock."""
        addresses, waiting = _allocators_addresses(), set()
        for thread in glob.glob(f"/proc/{self._child}/task/*"):
            with contextlib.suppress(OSError, IndexError):
                if int(_read(f"{thread}/syscall").split()[1], 16) in addresses:
                    waiting.add(thread + _read(f"{thread}/status").partition("voluntary_ctxt")[2])
        return waiting

    def abort_if_stuck(self) -> None:
        """Ends the test as the allocator meant to."""
        if time.monotonic() < self._since + _SECONDS_STUCK:
            return
        earlier, self._waiters = self._waiters, self._waiting_threads()
        self._since = time.monotonic()
        if earlier & self._waiters:
            os.kill(self._child, signal.SIGABRT)
