"""A worker, which answers each line of JSON on standard input from a fork."""

from __future__ import annotations

import functools
import json
import os
import runpy
import select
import sys
from typing import Any, Callable, Iterator

from ..building.headers import do_without_header
from ..building.instruction_sets import probe_results, quick_probes_if_begun
from ..protocol import Request
from .forking import enter_job, run_in_fork
from .reuse import KeptProcesses, stops_before_build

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


def _run_script(path: str) -> None:
    sys.argv = [path]
    runpy.run_path(path, run_name="__main__")


def _test(request: Request, pipe: int) -> None:
    enter_job(request)
    if "script" in request:
        _run_script(request["script"])
    else:
        from ..job import run_job

        with quick_probes_if_begun():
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


def serve(send: Send, is_warm: bool, has_users_code: bool) -> None:
    send({"pith": 1, "probe_results": probe_results()})
    requests = Requests()
    kept = KeptProcesses(is_allowed=is_warm and not has_users_code)

    def is_called_off() -> bool:
        return bool(requests.unread or select.select([0], [], [], 0)[0])

    for serial, request in enumerate(requests):
        request["serial"] = serial
        if stops_before_build(request):
            do_without_header()
        answer = {} if is_called_off() else kept.answer(request)
        if answer is None and not is_called_off():
            answer = _answer(request)
            kept.learn_from(request, answer)
        send(answer or {})
