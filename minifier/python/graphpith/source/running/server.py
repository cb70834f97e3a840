"""Imports torch and the program's libraries once, then answers each line of JSON from forks."""

from __future__ import annotations

import contextlib
import functools
import gc
import getpass
import importlib
import json
import os
import pickle
import platform
import random
import resource
import select
import shutil
import sys
import tempfile
import time
import traceback
import types
from typing import Any, Callable, Dict, NoReturn

from ...calls.options import Options
from ...worker.building.compiler import guard_builds, keep_objects_in
from ...worker.building.headers import pin_header_cache, precompile_headers, remember_headers
from ...worker.serving.forking import run_in_fork
from ...worker.serving.server import Requests, sender
from .sandbox import confine, is_offered
from .workspace import Workspace, link_entries

Reply = Dict[str, Any]
_BACKEND_FOR = {"AOTAutograd": "aot_eager", "Inductor": "inductor", "AOTInductor": "inductor"}
_GRAPH_CACHES = ("aotautograd", "fxgraph")


def _peak_bytes() -> int:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss << 10


class _Run:
    """One run of a text, inside its fork."""

    def __init__(self, setup: Reply, text: str, folder: str, pipe: int) -> None:
        self.setup, self.text, self.folder, self._pipe = setup, text, folder, pipe
        self.path = os.path.join(folder, "standalone.py")
        main = sys.modules["__main__"] = types.ModuleType("__main__")
        self.namespace = vars(main)
        self.namespace["__file__"] = self.path

    def enter(self) -> None:
        confine([self.folder, self.setup["cache"], self.setup["objects"]], self.setup["is_trusted"])
        keep_objects_in(self.setup["objects"])
        os.environ["TMPDIR"] = tempfile.tempdir = self.folder
        with open(self.path, "w", encoding="utf-8") as file:
            file.write(self.text)
        workspace = Workspace(self.setup["folder"], os.path.join(self.folder, "work"))
        torch = sys.modules["torch"]
        save = torch.serialization._open_zipfile_writer

        def save_own(path: Any) -> Any:
            workspace.make_own(path, keeps_bytes=False)
            return save(path)

        torch.serialization._open_zipfile_writer = save_own
        sys.argv, sys.path[:] = [self.path], self.setup["path"]
        random.seed(0)
        torch.manual_seed(0)
        if numpy := sys.modules.get("numpy.random"):
            numpy.seed(0)

    def end(self, reply: Reply) -> NoReturn:
        with open(self._pipe, "wb") as pipe:
            pipe.write(json.dumps(reply).encode())
        os._exit(0)


class Server:
    def __init__(self, setup: Reply) -> None:
        self._setup = setup
        self._is_warm = {"eager"}

    def _in_fork(self, text: str, work: Callable[[_Run], Reply], seconds: float) -> Reply:
        folder = tempfile.mkdtemp(dir=self._setup["scratch"])

        def test(pipe: int) -> None:
            run = _Run(self._setup, text, folder, pipe)
            try:
                run.enter()
                run.end(work(run))
            except BaseException:
                run.end({"fault": traceback.format_exc()})

        ending = run_in_fork(test, seconds)
        shutil.rmtree(folder, ignore_errors=True)
        with contextlib.suppress(ValueError):
            return dict(json.loads(ending.received))
        return (
            {"timed_out": True} if ending.timed_out else {"signal": ending.signal, "exit": "early"}
        )

    def trace(self, request: Reply) -> Reply:
        """Says why the text is not valid in eager, if it is not."""
        from .trace import Tracer

        def work(run: _Run) -> Reply:
            before = _peak_bytes()
            trace = Tracer(run.text, run.path, run.namespace, request.get("stop")).run()
            return {**trace, "bytes": _peak_bytes() - before}

        start = time.monotonic()
        trace = self._in_fork(request["text"], work, request["eager_seconds"])
        if "ran" not in trace:
            return {"invalid": trace.get("fault") or "it does not end in eager"}
        if 0 < request["eager_bytes"] < trace["bytes"]:
            return {"invalid": "it needs far more memory than the program did"}
        with open(f"{request['trace']}.{os.getpid()}", "w") as file:
            json.dump(trace, file)
        os.replace(file.name, request["trace"])
        raised = trace.get("raised")
        if raised and not (raised["is_inside"] and self._setup["type"] == "lost exception"):
            return {"invalid": raised["text"]}
        return {
            "seconds": time.monotonic() - start,
            "bytes": trace["bytes"],
            "calls": len(trace["calls"]),
        }

    def warm_up(self, backend: str) -> None:
        from ...worker.warm_up import warm_up

        if backend not in self._is_warm:
            self._is_warm.add(backend)
            warm_up(backend, "dynamo")
            gc.freeze()

    def _compiled(self, request: Reply, work: Callable[[_Run], Reply]) -> Reply:
        from .compiled import forget_other_runs

        self.warm_up(request["backend"])

        def afresh(run: _Run) -> Reply:
            forget_other_runs(run.folder)
            return work(run)

        return self._in_fork(request["text"], afresh, request["seconds"])

    def test(self, request: Reply) -> Reply:
        from .compiled import run_plainly, watch_calls

        def work(twin: str, run: _Run) -> Reply:
            if not request["compares"]:
                return run_plainly(run.text, run.path, run.namespace)
            pith, rule = self._setup["pith"], self._setup["rule"]
            options = Options(pith, all_calls=True, blames=False, twin=twin, rule=rule)
            journal = watch_calls(run.folder, options, run.end)
            run_plainly(run.text, run.path, run.namespace)
            return {"uncompared": True} if journal.has_uncompared else {}

        eager = self.trace(request)
        if "invalid" in eager or select.select([0], [], [], 0)[0]:
            return {"invalid": "it was called off", **eager}
        if not eager["calls"]:
            return {}
        # A twin within the process is several times as fast, but cannot take every state.
        reply = self._compiled(request, functools.partial(work, "in-process"))
        if "uncompared" in reply:
            return self._compiled(request, functools.partial(work, self._setup["twin"]))
        return reply

    def probe(self, request: Reply) -> Reply:
        from .compiled import PROBE, Probes, run_plainly
        from .eager import Eager

        def values(run: _Run) -> Probes:
            probes = run.namespace[PROBE] = Probes()
            run_plainly(run.text, run.path, run.namespace)
            return probes

        def in_eager(run: _Run) -> Reply:
            Eager(lambda call, _, args, named: call(*args, **named), lambda: None).install()
            return {"values": pickle.dumps(values(run).values).hex()}

        eager = self._in_fork(request["text"], in_eager, request["eager_seconds"]).get("values")

        def compare(run: _Run) -> Reply:
            return {
                "differences": values(run).differences(pickle.loads(bytes.fromhex(eager or "")))
            }

        return self._compiled(request, compare) if eager else {}

    def confirm(self, request: Reply) -> Reply:
        """In a new interpreter, with nothing of pith's or of the program's on its path."""
        import subprocess

        def work(run: _Run) -> Reply:
            cache, shared = os.path.join(run.folder, "cache"), self._setup["cache"]
            link_entries(shared, cache)
            for name in set(_GRAPH_CACHES) & {*os.listdir(cache)}:
                os.remove(os.path.join(cache, name))
            headers = f"torchinductor_{getpass.getuser()}"
            os.makedirs(os.path.join(shared, headers), exist_ok=True)
            os.symlink(os.path.join(shared, headers), os.path.join(run.folder, headers))
            variables = {
                k: v for k, v in os.environ.items() if k not in self._setup["own_variables"]
            }
            variables.update(TORCHINDUCTOR_CACHE_DIR=cache)
            ended = subprocess.run(
                [sys.executable, run.path], env=variables, stderr=subprocess.PIPE, errors="replace"
            )
            if ended.returncode <= 0:
                return {"signal": -ended.returncode}
            return {"traceback": ended.stderr[-(1 << 20) :]}

        return self._in_fork(request["text"], work, request["seconds"])


def _import_all(setup: Reply) -> None:
    os.environ["TMPDIR"] = tempfile.tempdir = setup["cache"]
    import torch._dynamo
    import torch._inductor.config

    from ...worker.warm_up import warm_up_compile

    guard_builds()
    pin_header_cache()
    precompile_headers()
    setup["objects"] = os.path.join(setup["scratch"], "objects")
    os.makedirs(setup["objects"], exist_ok=True)
    own = [
        f"...{name}"
        for name in (
            "calls.watcher",
            "calls.check",
            "source.running.trace",
            "source.running.compiled",
        )
    ]
    for name in (*own, *setup["libraries"], "torch._inductor.codecache"):
        with contextlib.suppress(Exception):
            importlib.import_module(name, __package__)
    remember_headers(setup["scratch"])
    warm_up_compile("eager")
    torch._dynamo.reset()


def main() -> None:
    send = sender(os.dup(1))
    os.dup2(2, 1)
    with open(sys.argv[1], encoding="utf-8") as file:
        setup = json.load(file)
    gc.disable()
    _import_all(setup)
    # A collection in a fork would copy every page of the heap.
    gc.freeze()
    gc.set_threshold(100_000)
    gc.enable()
    versions = f"torch {sys.modules['torch'].__version__}, Python {platform.python_version()}"
    send({"pith": 1, "versions": versions, "can_confine": is_offered()})
    server, requests = Server(setup), Requests()
    # All workers do this at once, and not each before its first test.
    server.warm_up(_BACKEND_FOR.get(setup["stage"], "eager"))
    request: Any
    for request in requests:
        send({} if requests.unread else getattr(server, request["do"])(request))
