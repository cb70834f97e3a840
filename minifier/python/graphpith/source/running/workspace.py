"""A working folder that reads as the program's own, and that a candidate may write to.

It begins as links to the entries of the real one. Before Python changes a path, the links on the
way to it are replaced by copies. This is a convenience: it is the kernel that keeps files safe.
"""

from __future__ import annotations

import contextlib
import os
import shutil
import sys
from typing import Any

_WRITES = os.O_WRONLY | os.O_RDWR | os.O_CREAT
_CHANGES = {"os.mkdir", "os.remove", "os.rename", "os.rmdir"}


def link_entries(source: str, folder: str) -> None:
    os.mkdir(folder)
    with contextlib.suppress(OSError):
        for name in os.listdir(source):
            os.symlink(os.path.join(source, name), os.path.join(folder, name))


class Workspace:
    def __init__(self, source: str, folder: str) -> None:
        self._folder = folder
        self._is_busy = False
        link_entries(source, folder)
        os.chdir(folder)
        sys.addaudithook(self._audit)

    def _audit(self, event: str, details: tuple[Any, ...]) -> None:
        if event in _CHANGES or (event == "open" and details[2] & _WRITES):
            self.make_own(details[0], keeps_bytes=event != "open" or not details[2] & os.O_TRUNC)

    def make_own(self, path: Any, keeps_bytes: bool) -> None:
        if self._is_busy or not isinstance(path, (str, os.PathLike)):
            return
        parts = os.path.relpath(path, self._folder).split(os.sep)
        place, self._is_busy = self._folder, True
        with contextlib.suppress(OSError):
            for part in parts if parts[0] != os.pardir else ():
                place = os.path.join(place, part)
                if os.path.islink(place):
                    source = os.readlink(place)
                    os.remove(place)
                    if os.path.isdir(source):
                        link_entries(source, place)
                    elif keeps_bytes:
                        shutil.copyfile(source, place)
        self._is_busy = False
