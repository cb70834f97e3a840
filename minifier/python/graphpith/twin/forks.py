"""Runs a function in a fork of this process, now or later, cut off from the program's files."""

from __future__ import annotations

import contextlib
import contextvars
import ctypes
import fcntl
import gc
import os
import pickle
import signal
import socket
import stat
import threading
from multiprocessing.connection import Connection
from typing import Any, Callable, NoReturn

import torch

from .ranks import has_ranks
from .silence import no_warnings, silenced
from .thread import Unrepeatable

_LIBC = ctypes.CDLL(None)
_SET_DEATH_SIGNAL = 1


def can_fork() -> bool:
    """CUDA and autograd's threads for it do not survive a fork, and collectives need the ranks."""
    return not (has_ranks() or torch.cuda.is_initialized() or torch.cuda.device_count() > 0)


def has_gnu_openmp() -> bool:
    """In a fork, it waits for ever for the workers that the forking thread had."""
    with open("/proc/self/maps", "rb") as maps:
        return b"/libgomp" in maps.read()


def on_new_thread(function: Callable[[], Any]) -> Any:
    """A new thread gets new workers from OpenMP."""
    outcome: list[Any] = []
    threads = torch.get_num_threads()

    def run() -> None:
        try:
            torch.set_num_threads(threads)
            outcome.extend([function(), None])
        except BaseException as error:
            outcome.extend([None, error])

    threading.stack_size(64 << 20)
    thread = threading.Thread(target=contextvars.copy_context().run, args=[run])
    thread.start()
    thread.join()
    if outcome[1]:
        raise outcome[1]
    return outcome[0]


def release_free_memory() -> None:
    """The heap keeps the pages of a step's activations, which a twin needs as many of again."""
    getattr(_LIBC, "malloc_trim", int)(0)


def _cut_descriptors(kept: int) -> None:
    """A file that is read gets a position of its own. All others lead nowhere."""
    for descriptor in map(int, os.listdir("/proc/self/fd")):
        with contextlib.suppress(OSError):
            is_read = fcntl.fcntl(descriptor, fcntl.F_GETFL) & os.O_ACCMODE == os.O_RDONLY
            if is_read and stat.S_ISREG(os.fstat(descriptor).st_mode):
                other = os.open(f"/proc/self/fd/{descriptor}", os.O_RDONLY)
                os.lseek(other, os.lseek(descriptor, 0, os.SEEK_CUR), os.SEEK_SET)
            else:
                other = os.open(os.devnull, os.O_RDWR)
            if descriptor != kept:
                os.dup2(other, descriptor)
            os.close(other)


class Died(Unrepeatable):
    def __init__(self, status: int) -> None:
        super().__init__(status)
        self.status = status

    def __str__(self) -> str:
        if self.status < 0:
            return f"its twin was killed by {signal.Signals(-self.status).name}"
        return "its twin ended the process"


class Fork:
    """Both processes get one, and `is_child` tells them apart."""

    def __init__(self) -> None:
        ends = [Connection(end.detach()) for end in socket.socketpair()]
        with no_warnings(), silenced(False):
            self._pid = os.fork()
        self.is_child = self._pid == 0
        self._line = ends.pop(self.is_child)
        ends[0].close()
        if self.is_child:
            # A finalizer might delete a file of the program's.
            gc.disable()
            for number in signal.valid_signals():
                if callable(signal.getsignal(number)):
                    signal.signal(number, signal.SIG_DFL)
            _cut_descriptors(self._line.fileno())

    def answer(self, function: Callable[[Any], Any]) -> NoReturn:
        """In the child: answers each question, until the parent is gone."""
        try:
            while True:
                question = self._line.recv()
                try:
                    reply = function(question)
                except Unrepeatable as error:
                    reply = error
                except BaseException as error:
                    reply = Unrepeatable(f"pith's own step failed: {error!r}")
                self._line.send_bytes(pickle.dumps(reply))
        finally:
            os._exit(0)

    def ask(self, question: Any, seconds: float | None) -> Any:
        try:
            self._line.send(question)
            if not self._line.poll(seconds):
                raise Unrepeatable(f"its twin did not end within {seconds:.0f} s")
            reply = self._line.recv()
        except (EOFError, ConnectionError):
            raise Died(self.end(seems_dead=True)) from None
        if isinstance(reply, Unrepeatable):
            raise reply
        return reply

    def end(self, seems_dead: bool = False) -> int:
        """Returns the exit status, which is negative for a signal."""
        if self._line.closed:
            return 0
        self._line.close()
        # The program may have collected it with its own children.
        with contextlib.suppress(ChildProcessError, ProcessLookupError):
            pid, status = os.waitpid(self._pid, 0 if seems_dead else os.WNOHANG)
            if pid == 0:
                os.kill(self._pid, signal.SIGKILL)
                status = os.waitpid(self._pid, 0)[1]
            return -os.WTERMSIG(status) if os.WIFSIGNALED(status) else os.WEXITSTATUS(status)
        return 0


def in_fork(function: Callable[[], Any], seconds: float | None) -> Any:
    fork = Fork()
    if fork.is_child:
        _LIBC.prctl(_SET_DEATH_SIGNAL, signal.SIGKILL)
        fork.answer(lambda _: function())
    try:
        return fork.ask(None, seconds)
    finally:
        fork.end()
