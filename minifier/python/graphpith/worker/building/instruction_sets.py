"""Has Inductor find out which vector instructions it can use, in less time than it would take.

It builds a sample for each set in turn, and starts a Python that imports torch to see if that
loads. Here all are built at once, and loaded in forks.
"""

from __future__ import annotations

import contextlib
import ctypes
import fcntl
import hashlib
import importlib
import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile
from typing import Any, Callable, ContextManager, Iterator

from .compiler import Build, build_of

_LOADED_LIBRARY = re.compile(r'cdll\.LoadLibrary\("(/[^"\\]+)"\)')
_SECONDS_TO_LOAD = 60
_SAMPLE_BYTES = 4096
_has_begun = False
_forks_can_tell = True
_answers: list[bool] = []


def load_as_inductor_does() -> None:
    """For a process with the user's modules, whose libraries a new Python would lack."""
    global _forks_can_tell
    _forks_can_tell = False


def _loads_in_fork(library: str) -> bool:
    child = os.fork()
    if child == 0:
        try:
            signal.alarm(_SECONDS_TO_LOAD)
            ctypes.CDLL(library)
            os._exit(0)
        finally:
            os._exit(1)
    return os.waitpid(child, 0)[1] == 0


def _is_sample(build: Build) -> bool:
    with open(build.source, "rb") as file:
        return b"_chk_kernel" in file.read(_SAMPLE_BYTES)


def _built_once(build: Build, start: Callable[[list[str]], Any]) -> str:
    """Early versions build each sample anew in every process. Returns a lasting copy."""
    compiler = os.stat(shutil.which(build.words[0]) or build.words[0])
    identity = repr((build.words, compiler.st_mtime_ns, sys.modules["torch"].__version__))
    kept = f"{build.output}.{hashlib.sha256(identity.encode()).hexdigest()[:16]}.so"
    with open(f"{kept}.lock", "w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not os.path.exists(kept):
            start(build.command_for(build.source, kept))
    return kept


def _rebuilds_samples() -> bool:
    return "torch._inductor.cpu_vec_isa" not in sys.modules


@contextlib.contextmanager
def quick_probes(only_builds: bool = False) -> Iterator[None]:
    def sparing(start: Callable[..., Any]) -> Callable[..., Any]:
        def run(args: Any, *rest: Any, **kwargs: Any) -> Any:
            if _rebuilds_samples() and (build := build_of(args)) and _is_sample(build):
                kept = _built_once(build, lambda words: start(words, *rest, **kwargs))
                if only_builds:
                    os._exit(0)
                os.replace(shutil.copy(kept, f"{kept}.{os.getpid()}"), build.output)
                return subprocess.CompletedProcess(args, 0, b"", b"")
            is_python = isinstance(args, list) and args[:-1] == [sys.executable, "-c"]
            library = _LOADED_LIBRARY.search(args[-1]) if is_python else None
            if not library or not _forks_can_tell:
                return start(args, *rest, **kwargs)
            if not _loads_in_fork(library[1]):
                raise subprocess.CalledProcessError(1, args)
            return subprocess.CompletedProcess(args, 0)

        return run

    originals: Any = subprocess.run, subprocess.check_call
    subprocess.run, subprocess.check_call = map(sparing, originals)
    try:
        yield
    finally:
        subprocess.run, subprocess.check_call = originals


def _sets_of_this_processor() -> list[Any]:
    with contextlib.suppress(Exception), open("/proc/cpuinfo") as cpu:
        flags = set(cpu.read().replace("avx512f", "avx512").split())
        try:
            module: Any = importlib.import_module("torch._inductor.cpu_vec_isa")
        except ImportError:
            module = importlib.import_module("torch._inductor.codecache")
        return [isa for isa in module.supported_vec_isa_list if {*str(isa).split()} <= flags]
    return []


def _start_probe(instruction_set: Any) -> None:
    if os.fork() == 0:
        try:
            if _rebuilds_samples():
                # All sets would take turns at one lock.
                vars(sys.modules["torch._inductor.codecache"])["get_lock_dir"] = tempfile.mkdtemp
            with quick_probes(only_builds=True):
                bool(instruction_set)
        finally:
            os._exit(0)


def begin_probing() -> None:
    """Forks build the samples. Whoever then probes waits for them, and finds them built."""
    global _has_begun
    if not _has_begun:
        _has_begun = True
        for instruction_set in _sets_of_this_processor():
            _start_probe(instruction_set)


def quick_probes_if_begun() -> ContextManager[None]:
    return quick_probes() if _has_begun and not _answers else contextlib.nullcontext()


def probe_instruction_sets() -> None:
    begin_probing()
    with contextlib.suppress(Exception), quick_probes():
        _answers[:] = map(bool, _sets_of_this_processor())


def probe_results() -> dict[str, Any]:
    """From 2.8, Inductor takes the answer from a variable if it is the same for all sets."""
    agree = len({*_answers}) == 1
    return {
        "variables": {"TORCHINDUCTOR_VEC_ISA_OK": str(int(_answers[0]))} if agree else {},
        "are_rebuilt": bool(_answers) and _rebuilds_samples(),
    }
