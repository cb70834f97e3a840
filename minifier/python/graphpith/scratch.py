"""A temporary folder that a later pith removes if this process is killed.

core/support/scratch.cpp says how.
"""

from __future__ import annotations

import contextlib
import fcntl
import os
import shutil
import tempfile
from typing import Iterator


@contextlib.contextmanager
def scratch_folder() -> Iterator[str]:
    parent = os.path.abspath(os.environ.get("TMPDIR") or "/tmp")
    folder = tempfile.mkdtemp(prefix="pith-", dir=parent)
    claim = f"{os.path.basename(folder)} is scratch of pith on {os.uname().nodename}\n"
    with open(f"{folder}.lock", "xb", buffering=0) as lock:
        with contextlib.suppress(OSError):  # Some file systems have no locks.
            fcntl.flock(lock, fcntl.LOCK_SH)
            lock.write(claim.encode())
        try:
            yield folder
        finally:
            shutil.rmtree(folder, ignore_errors=True)
            with contextlib.suppress(OSError):
                os.unlink(lock.name)
