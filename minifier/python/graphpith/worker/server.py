"""Imports torch once, then answers each line of JSON on standard input from a fork."""

from __future__ import annotations

import contextlib
import ctypes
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
from typing import Any, Callable, NoReturn

_PR_SET_PDEATHSIG = 1
_LOG_TAIL_BYTES = 1 << 16

Send = Callable[["dict[str, Any]"], None]


def _sender(descriptor: int) -> Send:
    stream = os.fdopen(descriptor, "w", encoding="utf-8")

    def send(message: dict[str, Any]) -> None:
        # A lone surrogate, as from a file name, is not valid JSON for the other side.
        text = json.dumps(message, ensure_ascii=False).encode("utf-8", "replace").decode()
        stream.write(text + "\n")
        stream.flush()

    return send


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
    """What the fork wrote, and whether its time ran out."""
    deadline = time.monotonic() + seconds
    received = b""
    while not seconds or time.monotonic() < deadline:
        if select.select([pipe], [], [], 0.1)[0]:
            block = os.read(pipe, 1 << 20)
            if not block:
                return received, False
            received += block
        # A process that it started may hold the pipe open after it has died.
        elif os.waitid(os.P_PID, child, os.WEXITED | os.WNOHANG | os.WNOWAIT):
            return received, False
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
        reply.update(json.loads(line))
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
    for module in ["torch", *sys.argv[1:]]:
        try:
            _load(module)
        except Exception as error:
            send({"pith": 1, "module": module, "error": f"{type(error).__name__}: {error}"})
            return
        # The user's modules may be in the working folder, but a stray `torch` there is not wanted.
        sys.path.append(os.getcwd())

    import torch

    from .warm_up import warm_up

    send({"pith": 1, "versions": f"torch {torch.__version__}, Python {platform.python_version()}"})
    for serial, line in enumerate(sys.stdin.buffer):
        request = {**json.loads(line), "serial": serial}
        if request.get("warm_up"):
            send({"can_fork": warm_up(request["backend"], request["level"])})
        else:
            send(_answer(request))
