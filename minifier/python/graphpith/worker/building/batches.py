"""Builds all of a graph's new kernels in one call of the C++ compiler.

Even with its header precompiled, a call costs ten times what a kernel's own code does. So:

1. The builds that Inductor submits are held back until it wants the first result.
2. Each is then rehearsed, which tells its command and runs nothing.
3. Kernels with the same flags are built as one library, each in a namespace of its own.
4. Inductor's tasks run as usual, and find their kernels built. A kernel that the compiler
   complains of, or that cannot be loaded, is left to its own command, so an error is always
   Inductor's own.

A library lies under names that Inductor does not know, so that no other process loads one.
"""

from __future__ import annotations

import collections
import contextlib
import ctypes
import hashlib
import importlib
import os
import pathlib
import re
import subprocess
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, Callable

from .compiler import Build, build_of, parallel_builds

_ENTRY = "PyInit_kernel"
_PREAMBLE = re.compile(r"^\s*#\s*(?:include\b.*|define PY_SSIZE_T_CLEAN)$", re.MULTILINE)
_CONDITIONAL_INCLUDE = re.compile(r"^\s*#\s*if.*\n(?:(?!\s*#\s*endif).*\n)*?\s*#\s*include", re.M)
# Fewer are not worth another call of the compiler, even on an idle core.
_KERNELS_PER_CALL = 8


class _Rehearsed(BaseException):
    """Ends a task at its build. It is no Exception, so that Inductor lets it through."""


def _link_for(output: str) -> str:
    return f"{output}.batch"


def _name_of(output: str) -> str:
    return "kernel_" + re.sub(r"\W", "_", os.path.basename(output))


def _code_of(build: Build) -> str:
    return pathlib.Path(build.source).read_text(encoding="utf-8", errors="replace")


def _wrapped(build: Build) -> str:
    name = _name_of(build.output)
    return (
        f"#define kernel {name}\n#define {_ENTRY} PyInit_{name}\n"
        f'namespace of_{name} {{\n#include "{build.source}"\n}}\n'
        f"#undef kernel\n#undef {_ENTRY}\n"
    )


def _loads(library: str) -> bool:
    """A symbol that one kernel lacks must not fail the others."""
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def _is_built(output: str) -> bool:
    return os.path.exists(_link_for(output)) and _loads(os.path.realpath(_link_for(output)))


def _build_together(builds: list[Build], preamble: str) -> None:
    while len(builds) > 1:
        text = "\n".join([preamble, *map(_wrapped, builds)])
        digest = hashlib.sha256(text.encode()).hexdigest()[:32]
        stem = os.path.join(os.path.dirname(builds[0].source), f"batch-{digest}-{os.getpid()}")
        pathlib.Path(f"{stem}.cpp").write_text(text, encoding="utf-8")
        command = builds[0].command_for(f"{stem}.cpp", f"{stem}.so")
        done = subprocess.run(command, capture_output=True, errors="replace")
        if done.returncode == 0 and _loads(f"{stem}.so"):
            for build in builds:
                with contextlib.suppress(FileExistsError):
                    os.symlink(f"{stem}.so", _link_for(build.output))
            return
        # Inductor gives up at its first error, and so needs no kernel after that.
        errors = "\n".join(line for line in done.stderr.splitlines() if " warning: " not in line)
        named = [
            at for at, build in enumerate(builds) if done.returncode and build.source in errors
        ]
        builds = builds[: min(named, default=0)]


def _build_all(builds: list[Build]) -> None:
    groups = collections.defaultdict(list)
    for build in {build.output: build for build in builds}.values():
        code = _code_of(build)
        if not _CONDITIONAL_INCLUDE.search(code):
            preamble = "\n".join(line.strip() for line in _PREAMBLE.findall(code))
            groups[preamble, tuple(build.command_for("", ""))].append(build)
    with ThreadPoolExecutor(parallel_builds()) as threads:
        for (preamble, _), group in groups.items():
            calls = max(1, min(parallel_builds(), len(group) // _KERNELS_PER_CALL))
            for first in range(calls):
                threads.submit(_build_together, group[first::calls], preamble)


class _HeldBack(Future):  # type: ignore[type-arg]
    def __init__(self, task: Callable[[], Any], release: Callable[[], None]) -> None:
        super().__init__()
        self.task, self._release = task, release
        self.started: Any = None

    def result(self, timeout: float | None = None) -> Any:
        if self.started is None:
            self._release()
        return self.started.result(timeout)


class _Batches:
    def __init__(self, submit: Callable[..., Any]) -> None:
        self._submit = submit
        self._run = subprocess.run
        self._held: list[_HeldBack] = []
        self._rehearsed: list[Build] | None = None

    def hold_back(self, task: Callable[[], Any]) -> _HeldBack:
        self._held.append(_HeldBack(task, self._release))
        return self._held[-1]

    def run(self, args: Any, *rest: Any, **kwargs: Any) -> Any:
        build = build_of(args)
        if not build or not build.output.endswith(".so"):
            return self._run(args, *rest, **kwargs)
        if _is_built(build.output):
            return subprocess.CompletedProcess(args, 0, b"", b"")
        # Inductor may also probe the compiler from inside a task.
        if self._rehearsed is None or _ENTRY not in _code_of(build):
            return self._run(args, *rest, **kwargs)
        self._rehearsed.append(build)
        raise _Rehearsed

    def _release(self) -> None:
        held, self._held = self._held, []
        builds: list[Build] = []
        self._rehearsed = builds
        for future in held if len(held) > 1 else []:
            with contextlib.suppress(_Rehearsed, Exception):
                future.task()
        self._rehearsed = None
        _build_all(builds)
        for future in held:
            future.started = self._submit(future.task)


def build_in_batches() -> None:
    """For a fork in which Inductor builds in threads. Does nothing where a hook is missing."""
    with contextlib.suppress(ImportError, AttributeError):
        caches = importlib.import_module("torch._inductor.codecache")
        owner = caches if hasattr(caches, "AsyncCompile") else None
        compiler = (owner or importlib.import_module("torch._inductor.async_compile")).AsyncCompile
        kernels = caches.CppPythonBindingsCodeCache
        load = kernels._load_library_inner.__func__
        if kernels.entry_function != "kernel" or load.__module__ == __name__:
            return

        def load_from_batch(cls: Any, path: str, key: str) -> Any:
            if os.path.exists(path) or not _is_built(path):
                return load(cls, path, key)
            named = type(cls.__name__, (cls,), {"entry_function": _name_of(path)})
            return load(named, os.path.realpath(_link_for(path)), key)

        batches = _Batches(compiler.submit)
        kernels._load_library_inner = classmethod(load_from_batch)
        compiler.submit = staticmethod(batches.hold_back)
        subprocess.run = batches.run
