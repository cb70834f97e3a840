"""Keeps a fork from writing to memory that it shares with the program or with a file."""

from __future__ import annotations

import ctypes
import mmap
import os

from .thread import Unrepeatable

_LIBC = ctypes.CDLL(None)
_ADDRESS, _SIZE, _INT = ctypes.c_void_p, ctypes.c_size_t, ctypes.c_int
_LIBC.mmap.argtypes = [_ADDRESS, _SIZE, _INT, _INT, _INT, _SIZE]
_LIBC.mremap.argtypes = [_ADDRESS, _SIZE, _SIZE, _INT, _ADDRESS]
_LIBC.mprotect.argtypes = [_ADDRESS, _SIZE, _INT]
_LIBC.mmap.restype = _LIBC.mremap.restype = _ADDRESS
_TO_THAT_ADDRESS = 3


def _replace_by_copy(start: int, end: int) -> None:
    start, end = start - start % mmap.PAGESIZE, end + -end % mmap.PAGESIZE
    size, private = end - start, mmap.MAP_PRIVATE | mmap.MAP_ANONYMOUS
    copy = _LIBC.mmap(None, size, mmap.PROT_READ | mmap.PROT_WRITE, private, -1, 0)
    ctypes.memmove(copy, start, size)
    if _LIBC.mremap(copy, size, size, _TO_THAT_ADDRESS, start) != start:
        raise Unrepeatable("its shared memory cannot be copied")


def make_private(spans: list[range]) -> None:
    """These become copies. A write to the rest of a mapped file then ends the fork."""
    with open("/proc/self/maps", "rb") as file:
        rows = [os.fsdecode(line).split() for line in file if b" rw-s " in line]
    for row in rows:
        start, end = (int(it, 16) for it in row[0].split("-"))
        # Locks lie there, and have to be written to.
        if not row[-1].startswith(("/dev/", "(deleted)")):
            _LIBC.mprotect(start, end - start, mmap.PROT_READ)
        for span in (it for it in spans if it.start < end and start < it.stop):
            _replace_by_copy(max(start, span.start), min(end, span.stop))
