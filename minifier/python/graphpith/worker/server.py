"""A worker, which answers each line of JSON on standard input from a fork."""

from __future__ import annotations

import functools
import json
import os
import resource
import runpy
import sys
import tempfile
from typing import Any, Callable, Iterator

from .forking import run_in_fork
from .headers import stop_header_builder
from .protocol import Request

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


def keep_temporary_files_in(folder: str) -> None:
    os.environ["TMPDIR"] = tempfile.tempdir = folder


def _run_script(path: str) -> None:
    sys.argv = [path]
    runpy.run_path(path, run_name="__main__")


def _test(request: Request, pipe: int) -> None:
    # Whatever the compiler drops in these goes away with the job.
    os.chdir(request["folder"])
    keep_temporary_files_in(request["folder"])
    if request["memory_bytes"]:
        resource.setrlimit(resource.RLIMIT_DATA, (request["memory_bytes"],) * 2)

    if "script" in request:
        _run_script(request["script"])
    else:
        from .job import run_job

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


def serve(send: Send, is_warm: bool) -> None:
    requests = Requests()
    for serial, request in enumerate(requests):
        request["serial"], request["is_warm"] = serial, is_warm
        if request.get("stop_after") not in (None, "", "build"):
            stop_header_builder()
        send({} if requests.unread else _answer(request))
