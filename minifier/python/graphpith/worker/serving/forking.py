"""Runs one test in a fork of a warm process. Input on standard input calls the test off."""

from __future__ import annotations

import contextlib
import ctypes
import os
import resource
import select
import signal
import sys
import tempfile
import time
import traceback
from typing import Callable, NamedTuple, NoReturn

from ..protocol import Request
from .heap import HeapWatch

_PR_SET_PDEATHSIG = 1
_LOG_TAIL_BYTES = 1 << 16


class Ending(NamedTuple):
    received: bytes
    log: bytes  # The end of what it printed.
    timed_out: bool
    code: int
    signal: int


def die_with_parent() -> None:
    ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, int(signal.SIGKILL))


def keep_temporary_files_in(folder: str) -> None:
    os.environ["TMPDIR"] = tempfile.tempdir = folder


def enter_job(request: Request) -> None:
    # Whatever the compiler drops in these goes away with the job.
    os.chdir(request["folder"])
    keep_temporary_files_in(request["folder"])
    if request["memory_bytes"]:
        resource.setrlimit(resource.RLIMIT_DATA, (request["memory_bytes"],) * 2)


def _be_the_fork(test: Callable[[int], object], pipe: int, log: int) -> NoReturn:
    try:
        os.setpgid(0, 0)
        die_with_parent()
        os.dup2(log, 1)
        os.dup2(log, 2)
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        test(pipe)
    except BaseException:
        traceback.print_exc()
        sys.stderr.flush()
        os._exit(1)
    os._exit(0)


def _read_until_exit(child: int, pipe: int, log: int, seconds: float) -> tuple[bytes, bytes, bool]:
    """The fork's messages, the end of what it printed, and whether it had to be given up."""
    deadline = time.monotonic() + seconds
    received = {pipe: bytearray(), log: bytearray()}
    unfinished = [pipe, log]
    heap = HeapWatch(child)
    is_over = False
    while not is_over and (not seconds or time.monotonic() < deadline):
        # A process that it started may hold the pipes open after it has died.
        has_died = os.waitid(os.P_PID, child, os.WEXITED | os.WNOHANG | os.WNOWAIT) is not None
        ready = select.select([*unfinished, 0], [], [], 0 if has_died else 0.1)[0]
        if 0 in ready:
            break
        for stream in ready:
            block = os.read(stream, 1 << 20)
            received[stream] += block
            if not block:
                unfinished.remove(stream)
        del received[log][:-_LOG_TAIL_BYTES]
        is_over = not unfinished or (has_died and pipe not in ready)
        heap.abort_if_stuck()
    return bytes(received[pipe]), bytes(received[log]), not is_over


def run_in_fork(test: Callable[[int], object], seconds: float) -> Ending:
    """`test` gets a pipe for its messages. Nothing that it starts outlives it."""
    # What a test prints goes through a pipe too, so that a flood cannot fill the disk.
    reading, writing = zip(os.pipe(), os.pipe())
    child = os.fork()
    for end in writing if child else reading:
        os.close(end)
    if child == 0:
        _be_the_fork(test, writing[0], writing[1])
    received, log, timed_out = _read_until_exit(child, reading[0], reading[1], seconds)
    if not timed_out:
        os.waitid(os.P_PID, child, os.WEXITED | os.WNOWAIT)
    for kill in (os.kill, os.killpg):
        with contextlib.suppress(ProcessLookupError):
            kill(child, signal.SIGKILL)
    status = os.waitpid(child, 0)[1]
    for end in reading:
        os.close(end)
    code = os.WEXITSTATUS(status) if os.WIFEXITED(status) else 0
    return Ending(
        received, log, timed_out, code, os.WTERMSIG(status) if os.WIFSIGNALED(status) else 0
    )
