"""Runs the harmless jobs of a search one after another in a process that is kept.

For a small graph, forking and then touching the fork's pages takes several times as long as the
job does. Two kinds of job run no generated code, and so can share a process if their graph has
only plain ops:

- Runs in eager, unless the user has loaded code of their own.
- Compilations that stop before any C++ is built. What an earlier one has left behind could hide
  the bug, so a process is believed only after it has raised a known error twice in a row.

A pass counts, and so does that error again. Whatever else happens, the job is run again in a fork
of its own.
"""

from __future__ import annotations

import contextlib
import json
import os
import re
import select
import signal
import sys
import time
from typing import Any, Dict, NoReturn

from ..protocol import Request
from .forking import die_with_parent, enter_job

Answer = Dict[str, Any]

_STAGES_BEFORE_BUILD = ("trace", "lower", "schedule", "codegen")
# Beyond these, the cost of a fork is lost in that of the job.
_MOST_NODES = {"eager": 5000, "inductor": 60}
_MOST_JOBS = 500
# Unlike an op, it could change the state of the process, as `_enter_autocast` does.
_FUNCTION_CALL = re.compile(r"\btorch\.(?!ops\.(aten|prims)\.|device\()[\w.]+\(")
_SECONDS_FOR_A_JOB = 5
_SECONDS_WHEN_CALLED_OFF = 0.1


def stops_before_build(request: Request) -> bool:
    return request.get("stop_after") in _STAGES_BEFORE_BUILD


def _run_jobs(requests: int, answers: int) -> NoReturn:
    import torch

    from ..job import run_job

    try:
        die_with_parent()
        for stream in range(3):
            os.dup2(os.open(os.devnull, os.O_RDWR), stream)
        dtype = torch.get_default_dtype()
        with open(requests, "rb") as lines, open(answers, "wb") as replies:
            for line in lines:
                request = json.loads(line)
                answer: Answer = {"stage": ""}
                enter_job(request)
                torch.set_default_dtype(dtype)
                if request["backend"] != "eager" and "torch._dynamo" in sys.modules:
                    torch._dynamo.reset()
                run_job(request, answer.update)
                replies.write(json.dumps(answer).encode() + b"\n")
                replies.flush()
    finally:
        os._exit(0)


class _KeptProcess:
    def __init__(self, settings: dict[str, str]) -> None:
        self._settings = settings
        self._jobs = 0
        self.known_error = ""
        (hears, self._tells), (self._hears, tells) = os.pipe(), os.pipe()
        self._process = os.fork()
        if self._process == 0:
            _run_jobs(hears, tells)
        os.close(hears)
        os.close(tells)

    def is_fit_for(self, request: Request) -> bool:
        return self._settings == request["settings"] and self._jobs < _MOST_JOBS

    def ask(self, request: Request) -> Answer | None:
        """None if it has died or takes too long."""
        self._jobs += 1
        with contextlib.suppress(OSError), open(self._tells, "wb", closefd=False) as pipe:
            pipe.write(json.dumps(request).encode() + b"\n")
        seconds = min(request["seconds"] or _SECONDS_FOR_A_JOB, _SECONDS_FOR_A_JOB)
        deadline, watched, line = time.monotonic() + seconds, [self._hears, 0], bytearray()
        while not line.endswith(b"\n"):
            ready = select.select(watched, [], [], max(deadline - time.monotonic(), 0))[0]
            if 0 in ready:
                deadline, watched = time.monotonic() + _SECONDS_WHEN_CALLED_OFF, [self._hears]
            elif not ready or not (block := os.read(self._hears, 1 << 20)):
                return None
            else:
                line += block
        answer: Answer = json.loads(line)
        return answer if answer.pop("finished", False) else None

    def end(self) -> None:
        os.kill(self._process, signal.SIGKILL)
        os.waitpid(self._process, 0)
        os.close(self._tells)
        os.close(self._hears)


def _error_of(answer: Answer | None) -> str:
    """Where it was raised, and its type."""
    trace = (answer or {}).get("error", {}).get("traceback", "")
    places = re.findall(r"^  File .*(?:\n .*)*\n[\w.]+", trace, re.MULTILINE)
    return "\n".join(place.rpartition("  File ")[2] for place in places)


class KeptProcesses:
    def __init__(self, is_allowed: bool) -> None:
        self._is_allowed = is_allowed
        self._kept: dict[str, _KeptProcess] = {}
        self._has_failed: set[str] = set()  # The back ends for which one hung or died.

    def _can_take(self, request: Request) -> bool:
        backend = request.get("backend", "")
        if not self._is_allowed or not request["is_in_search"]:
            return False
        if backend not in _MOST_NODES or backend in self._has_failed:
            return False
        values = (source["value"] or {} for call in request["calls"] for source in call)
        return (
            (backend == "eager" or stops_before_build(request))
            and len(request["positions"]) <= _MOST_NODES[backend]
            and not _FUNCTION_CALL.search(request["module"])
            and all(value.get("device", "cpu") == "cpu" for value in values)
            and not (request["draws"] or request["refused"] or request["lists_rewrites"])
            and not (request["bench_seconds"] or request["lower"])
        )

    def _process_for(self, request: Request) -> _KeptProcess:
        kept = self._kept.get(request["backend"])
        if kept and not kept.is_fit_for(request):
            self._kept.pop(request["backend"]).end()
        if request["backend"] not in self._kept:
            self._kept[request["backend"]] = _KeptProcess(request["settings"])
        return self._kept[request["backend"]]

    def _ask(self, request: Request) -> Answer | None:
        answer = self._process_for(request).ask(request)
        if answer is None:
            self._kept.pop(request["backend"]).end()
            if not select.select([0], [], [], 0)[0]:
                self._has_failed.add(request["backend"])
        return answer

    def _known_error(self, request: Request) -> str:
        kept = self._kept.get(request["backend"])
        return kept.known_error if kept and kept.is_fit_for(request) else ""

    def answer(self, request: Request) -> Answer | None:
        """None if the job needs a fork of its own."""
        if not self._can_take(request):
            return None
        known = self._known_error(request)
        answer = self._ask(request) if known or request["backend"] == "eager" else None
        if answer is None or "refusal" in answer:
            return None
        return answer if "error" not in answer or (known and _error_of(answer) == known) else None

    def learn_from(self, request: Request, answer: Answer) -> None:
        """`answer` is from a fork of its own."""
        error = _error_of(answer)
        is_news = error and stops_before_build(request) and self._can_take(request)
        if not is_news or self._known_error(request):
            return
        if all(_error_of(self._ask(request)) == error for _ in range(2)):
            self._process_for(request).known_error = error
