"""Imports torch once, then answers each line of JSON on standard input from a fork."""

from __future__ import annotations

import contextlib
import ctypes
import gc
import importlib
import json
import os
import platform
import resource
import runpy
import select
import signal
import sys
import time
import traceback
from typing import Any, Callable, Iterator, NoReturn

from .heap import HeapWatch

_PR_SET_PDEATHSIG = 1
_LOG_TAIL_BYTES = 1 << 16
_ALLOCATIONS_PER_COLLECTION = 100_000

Send = Callable[["dict[str, Any]"], None]


def _sender(descriptor: int) -> Send:
    stream = os.fdopen(descriptor, "w", encoding="utf-8")

    def send(message: dict[str, Any]) -> None:
        # A lone surrogate, as from a file name, is not valid JSON for the other side.
        text = json.dumps(message, ensure_ascii=False).encode("utf-8", "replace").decode()
        stream.write(text + "\n")
        stream.flush()

    return send


class _Requests:
    """Lines of standard input. One that arrives during a test calls that test off."""

    def __init__(self) -> None:
        self.unread = b""

    def __iter__(self) -> Iterator[dict[str, Any]]:
        while block := os.read(0, 1 << 20):
            self.unread += block
            while b"\n" in self.unread:
                line, _, self.unread = self.unread.partition(b"\n")
                if line:
                    yield json.loads(line)


def _load(module: str) -> None:
    if module.endswith(".py"):
        runpy.run_path(module, run_name="pith_import")
    else:
        importlib.import_module(module)


def _run_in_fork(request: dict[str, Any], pipe: int) -> NoReturn:
    try:
        os.setpgid(0, 0)
        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, int(signal.SIGKILL))
        log = os.open(os.path.join(request["folder"], "log"), os.O_WRONLY | os.O_CREAT)
        os.dup2(log, 1)
        os.dup2(log, 2)
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        # Whatever the compiler drops in its working folder goes away with the job.
        os.chdir(request["folder"])
        if request["memory_bytes"]:
            resource.setrlimit(resource.RLIMIT_DATA, (request["memory_bytes"],) * 2)

        from .job import run_job

        run_job(request, _sender(pipe))
    except BaseException:
        traceback.print_exc()
        sys.stderr.flush()
        os._exit(1)
    os._exit(0)


def _read_until_exit(child: int, pipe: int, seconds: float) -> tuple[bytes, bool]:
    """What the fork wrote, and whether its time ran out or it was called off."""
    deadline = time.monotonic() + seconds
    received = b""
    heap = HeapWatch(child)
    while not seconds or time.monotonic() < deadline:
        ready = select.select([pipe, 0], [], [], 0.1)[0]
        if 0 in ready:
            break
        if ready:
            block = os.read(pipe, 1 << 20)
            if not block:
                return received, False
            received += block
        # A process that it started may hold the pipe open after it has died.
        elif os.waitid(os.P_PID, child, os.WEXITED | os.WNOHANG | os.WNOWAIT):
            return received, False
        else:
            heap.abort_if_stuck()
    return received, True


def _log_tail(folder: str) -> str:
    with contextlib.suppress(OSError), open(os.path.join(folder, "log"), "rb") as log:
        log.seek(max(0, os.fstat(log.fileno()).st_size - _LOG_TAIL_BYTES))
        return log.read().decode(errors="replace")
    return ""


def _answer(request: dict[str, Any]) -> dict[str, Any]:
    reading, writing = os.pipe()
    child = os.fork()
    if child == 0:
        os.close(reading)
        _run_in_fork(request, writing)
    os.close(writing)
    received, timed_out = _read_until_exit(child, reading, request["seconds"])
    os.close(reading)
    if not timed_out:
        os.waitid(os.P_PID, child, os.WEXITED | os.WNOWAIT)
    for kill in (os.kill, os.killpg):
        with contextlib.suppress(ProcessLookupError):
            kill(child, signal.SIGKILL)
    status = os.waitpid(child, 0)[1]

    reply: dict[str, Any] = {"stage": ""}
    for line in received.split(b"\n")[:-1]:
        message = json.loads(line)
        if "rewrite" in message:
            reply.setdefault("rewrites", []).append(message.pop("rewrite"))
        reply.update(message)
    if not reply.pop("finished", False):
        reply["death"] = {
            "code": os.WEXITSTATUS(status) if os.WIFEXITED(status) else 0,
            "signal": os.WTERMSIG(status) if os.WIFSIGNALED(status) else 0,
            "timed_out": timed_out,
            "log": _log_tail(request["folder"]),
        }
    return reply


def main() -> None:
    # Keep standard output for the protocol, and send what anything prints to standard error.
    send = _sender(os.dup(1))
    os.dup2(2, 1)
    # Collecting while PyTorch loads frees next to nothing, and takes a third of the time.
    gc.disable()
    warm_up_for, *imports = sys.argv[1:]
    for module in ["torch", *imports]:
        try:
            _load(module)
        except Exception as error:
            send({"pith": 1, "module": module, "error": f"{type(error).__name__}: {error}"})
            return
        # The user's modules may be in the working folder, but a stray `torch` there is not wanted.
        sys.path.append(os.getcwd())
    # The heap checks are for this process, and would only slow the C++ compiler down.
    os.environ.pop("MALLOC_CHECK_", None)

    import torch

    from .toolchain import guard_builds
    from .warm_up import warm_up

    guard_builds()
    level, _, backend = warm_up_for.partition(" ")
    can_fork = not backend or warm_up(backend, level)
    # A collection in a fork would touch, and so copy, every page of the heap.
    gc.freeze()
    gc.set_threshold(_ALLOCATIONS_PER_COLLECTION)
    gc.enable()
    versions = f"torch {torch.__version__}, Python {platform.python_version()}"
    send({"pith": 1, "versions": versions, "can_fork": can_fork})
    requests = _Requests()
    for serial, request in enumerate(requests):
        send({} if requests.unread else _answer({**request, "serial": serial}))
