"""Tells pith what the program is doing, in files that outlast its death.

`events` has a line of JSON for each event, from all processes. `where-ID` holds what that thread
is inside of right now. minifier/programs/journal.cpp reads both.
"""

from __future__ import annotations

import contextlib
import itertools
import json
import os
import threading
from typing import Any, Iterator

_WHERE_BYTES = 64


class Journal:
    def __init__(self, folder: str) -> None:
        self._folder = folder
        self._bytes_taken = 0
        self._numbers = itertools.count(1)
        self._where: dict[int, str] = {}
        self._where_files: dict[int, int] = {}

    def add(self, event: str, **fields: Any) -> None:
        text = json.dumps({"event": event, **fields}, ensure_ascii=False) + "\n"
        # pith may be gone, and the program has to go on as it would without it.
        with contextlib.suppress(OSError), open(f"{self._folder}/events", "ab", 0) as file:
            file.write(text.encode(errors="replace"))

    def take(self) -> list[dict[str, Any]]:
        """The events that are new, for a process that reads its own journal."""
        with contextlib.suppress(FileNotFoundError), open(f"{self._folder}/events", "rb") as file:
            file.seek(self._bytes_taken)
            lines = [line for line in file if line.endswith(b"\n")]
            self._bytes_taken += sum(map(len, lines))
            return [*map(json.loads, lines)]
        return []

    def claim_number(self) -> int:
        """One that no other process has."""
        while True:
            number = next(self._numbers)
            try:
                os.mkdir(f"{self._folder}/graph-{number}")
            except FileExistsError:
                continue
            except OSError:
                return os.getpid() * 1000 + number
            return number

    @contextlib.contextmanager
    def inside(self, stage: str, graph: str) -> Iterator[None]:
        outer = self._where.get(threading.get_native_id(), "")
        self._move_to(f"{stage} {graph}")
        try:
            yield
        finally:
            self._move_to(outer)

    def _move_to(self, where: str) -> None:
        thread = threading.get_native_id()
        self._where[thread] = where
        with contextlib.suppress(OSError):
            if thread not in self._where_files:
                path = f"{self._folder}/where-{thread}"
                self._where_files[thread] = os.open(path, os.O_WRONLY | os.O_CREAT, 0o600)
            os.pwrite(self._where_files[thread], where.encode().ljust(_WHERE_BYTES), 0)
