"""Imports torch once, then answers each line of JSON on standard input from a fork."""

from __future__ import annotations

import functools
import gc
import importlib
import json
import os
import platform
import resource
import runpy
import sys
import tempfile
from typing import Any, Callable, Iterator

from .forking import run_in_fork
from .protocol import Request

_ALLOCATIONS_PER_COLLECTION = 100_000

Send = Callable[["dict[str, Any]"], None]


def sender(descriptor: int) -> Send:
    stream = os.fdopen(descriptor, "w", encoding="utf-8")

    def send(message: dict[str, Any]) -> None:
        # A lone surrogate, as from a file name, is not valid JSON for the other side.
        text = json.dumps(message, ensure_ascii=False).encode("utf-8", "replace").decode()
        stream.write(text + "\n")
        stream.flush()

    return send


class Requests:
    """Lines of standard input. One that arrives during a test calls that test off."""

    def __init__(self) -> None:
        self.unread = b""

    def __iter__(self) -> Iterator[Request]:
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


def _keep_temporary_files_in(folder: str) -> None:
    os.environ["TMPDIR"] = tempfile.tempdir = folder


def _test(request: Request, pipe: int) -> None:
    # Whatever the compiler drops in these goes away with the job.
    os.chdir(request["folder"])
    _keep_temporary_files_in(request["folder"])
    if request["memory_bytes"]:
        resource.setrlimit(resource.RLIMIT_DATA, (request["memory_bytes"],) * 2)

    from .job import run_job
    from .warm_up import precompile_in_background

    if request["is_warm"] and request["serial"] == 0 and not request["stop_after"]:
        precompile_in_background(request["backend"], request["level"])
    run_job(request, sender(pipe))


def _answer(request: Request) -> dict[str, Any]:
    ending = run_in_fork(functools.partial(_test, request), request["seconds"])
    reply: dict[str, Any] = {"stage": ""}
    for line in ending.received.split(b"\n")[:-1]:
        message = json.loads(line)
        if "rewrite" in message:
            reply.setdefault("rewrites", []).append(message.pop("rewrite"))
        reply.update(message)
    if not reply.pop("finished", False):
        reply["death"] = {
            "code": ending.code,
            "signal": ending.signal,
            "timed_out": ending.timed_out,
            "log": ending.log.decode(errors="replace"),
        }
    return reply


def main() -> None:
    # Keep standard output for the protocol, and send what anything prints to standard error.
    send = sender(os.dup(1))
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

    from .toolchain import guard_builds, pin_header_cache, remember_headers
    from .warm_up import warm_up

    guard_builds()
    pin_header_cache()
    own_folder = os.path.dirname(sys.argv[0])
    _keep_temporary_files_in(own_folder)
    level, _, backend = warm_up_for.partition(" ")
    can_fork = not backend or warm_up(backend, level)
    remember_headers(own_folder)
    # A collection in a fork would touch, and so copy, every page of the heap.
    gc.freeze()
    gc.set_threshold(_ALLOCATIONS_PER_COLLECTION)
    gc.enable()
    versions = f"torch {torch.__version__}, Python {platform.python_version()}"
    send({"pith": 1, "versions": versions, "can_fork": can_fork})
    requests = Requests()
    for serial, request in enumerate(requests):
        request["serial"], request["is_warm"] = serial, bool(backend)
        send({} if requests.unread else _answer(request))
