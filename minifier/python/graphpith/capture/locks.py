"""Keeps a later pith away from the folders that a program still uses after its own pith died."""

from __future__ import annotations

import contextlib
import fcntl
import os


def join_locks(scratch: str, graphs: str) -> None:
    """Holds, until this process ends, the locks of pith's ScratchFolder and ClaimedFolder."""
    for path in (f"{scratch}.lock", f"{os.path.dirname(graphs)}/.pith-lock"):
        with contextlib.suppress(OSError):
            fcntl.flock(os.open(path, os.O_RDONLY), fcntl.LOCK_SH | fcntl.LOCK_NB)
