"""Watches the C++ compiler that Inductor starts, without changing the code that it makes."""

from __future__ import annotations

import contextlib
import ctypes
import fcntl
import functools
import hashlib
import importlib
import os
import pathlib
import pickle
import re
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from typing import Any, Callable, Iterator

_run = subprocess.run
_FIRST_INCLUDE = re.compile(r'\s*#include "(/[^"]+\.h)"')
_LOADED_LIBRARY = re.compile(r'cdll\.LoadLibrary\("(/[^"\\]+)"\)')
_SECONDS_TO_LOAD = 60
# Each run of the C++ compiler takes about a gigabyte.
_MOST_BUILDS = 4
_COMMENT = re.compile(rb"^\s*//.*$", re.MULTILINE)
_precompiles = False
_object_folder = ""


def _precompile(command: list[str], source: str, output: str) -> None:
    """GCC finds a precompiled header that lies beside the header and has the same flags."""
    with open(source, encoding="utf-8", errors="replace") as file:
        include = _FIRST_INCLUDE.match(file.read(4096))
    # Only Inductor's own copy in its cache, beside the kernels.
    cache = os.path.dirname(os.path.dirname(source))
    if not include or not include[1].startswith(cache) or "clang" in command[0]:
        return
    linking = ("-l", "-L", "-Wl,", "-shared")
    flags = [w for w in command if w not in (source, "-o", output) and not w.startswith(linking)]
    name = hashlib.sha256(" ".join(flags).encode()).hexdigest()[:16]
    target, draft = f"{include[1]}.gch/{name}", f"{include[1]}.{name}"
    with open(f"{draft}.lock", "w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if os.path.exists(target) or os.path.exists(f"{draft}.failed"):
            return
        build = [*flags, "-x", "c++-header", "-c", include[1], "-o", draft]
        if _run(build, capture_output=True).returncode != 0:
            open(f"{draft}.failed", "w").close()
            return
        os.makedirs(os.path.dirname(target), exist_ok=True)
        os.replace(draft, target)


def _built_once(build: Callable[[], Any], command: list[str], source: str, output: str) -> Any:
    """AOTInductor has no cache, and many candidates give it the same C++ but for the comments."""
    flags = [word for word in command if word not in (source, output)]
    with open(source, "rb") as file:
        code = b" ".join(_COMMENT.sub(b"", file.read()).split())
    kept = os.path.join(_object_folder, hashlib.sha256(repr(flags).encode() + code).hexdigest())
    if not os.path.exists(kept):
        try:
            outcome = build()
            built = pathlib.Path(output).read_bytes() if outcome.returncode == 0 else b""
        except subprocess.CalledProcessError as error:
            outcome, built = error, b""
        pathlib.Path(f"{kept}.{os.getpid()}").write_bytes(pickle.dumps((outcome, built)))
        os.replace(f"{kept}.{os.getpid()}", kept)
    outcome, built = pickle.loads(pathlib.Path(kept).read_bytes())
    if isinstance(outcome, Exception):
        raise outcome
    pathlib.Path(output).write_bytes(built)
    return outcome


def keep_objects_in(folder: str) -> None:
    global _object_folder
    _object_folder = folder


def _guarded_run(args: Any, *rest: Any, **kwargs: Any) -> Any:
    words = [str(word) for word in args] if isinstance(args, list) else []
    sources = [word for word in words if word.endswith((".cpp", ".h", ".hpp"))]
    if not sources or "-o" not in words[:-1]:
        return _run(args, *rest, **kwargs)
    at = words.index("-o") + 1
    output = words[at]
    if not os.path.isabs(output) or not output.endswith((".so", ".o", ".gch", ".pch")):
        return _run(args, *rest, **kwargs)
    if _precompiles and output.endswith(".so"):
        with contextlib.suppress(OSError):
            _precompile(words, sources[0], output)
    words[at] = f"{output}.{os.getpid()}.part"
    build = functools.partial(_run, words, *rest, **kwargs)
    is_kept = _object_folder and output.endswith(".o")
    result = _built_once(build, words, sources[0], words[at]) if is_kept else build()
    if result.returncode == 0:
        os.replace(words[at], output)
    return result


def guard_builds() -> None:
    """Makes each build appear whole or not at all.

    Inductor trusts any file that it finds in its cache, and a test may be killed at any moment.
    """
    subprocess.run = _guarded_run


def pin_header_cache() -> None:
    """From 2.8, precompiled headers lie in the temporary folder, and must not move with it."""
    with contextlib.suppress(Exception):
        module: Any = importlib.import_module("torch._inductor.runtime.cache_dir_utils")
        folder = module.default_cache_dir()
        for name in (module.__name__, "torch._inductor.runtime.runtime_utils"):
            vars(importlib.import_module(name))["default_cache_dir"] = lambda: folder


def precompile_headers() -> None:
    """Before 2.8, Inductor has its header parsed again for every kernel."""
    global _precompiles
    _precompiles = True


def _inductor_precompiler() -> Any:
    return getattr(sys.modules.get("torch._inductor.codecache"), "_precompile_header", None)


def gains_from_early_header() -> bool:
    """Whether the header is ours to precompile, with a core to spare for it."""
    return _inductor_precompiler() is None and _parallel_builds() > 1


def remember_headers(folder: str) -> None:
    """From 2.8, each process preprocesses the header just to find its precompiled copy.

    This has a fork leave the answer in `folder` for the forks after it.
    """
    find = _inductor_precompiler()
    if find is None:
        return

    def remembered(*args: Any, **kwargs: Any) -> Any:
        link = os.path.join(folder, hashlib.sha256(repr((args, kwargs)).encode()).hexdigest())
        if os.path.exists(link):
            return os.readlink(link)
        header = find(*args, **kwargs)
        with contextlib.suppress(OSError):
            os.symlink(header, link)
        return header

    vars(sys.modules["torch._inductor.codecache"])["_precompile_header"] = remembered


def _parallel_builds() -> int:
    return min(len(os.sched_getaffinity(0)), _MOST_BUILDS)


def build_in_threads() -> None:
    """For a fork whose C++ has been generated. Any earlier, Inductor could start a process pool."""
    config: Any = importlib.import_module("torch._inductor.config")
    config.compile_threads = _parallel_builds()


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


@contextlib.contextmanager
def _loading_in_forks() -> Iterator[None]:
    """Inductor starts a Python that imports torch to see if a sample loads. A fork can tell too."""

    def sparing(start: Callable[..., Any]) -> Callable[..., Any]:
        def run(args: Any, *rest: Any, **kwargs: Any) -> Any:
            is_python = isinstance(args, list) and args[:-1] == [sys.executable, "-c"]
            library = _LOADED_LIBRARY.search(args[-1]) if is_python else None
            if not library:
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


def probe_instruction_sets() -> None:
    """Inductor builds a sample for each set in turn. This has it do so for all at once."""
    with contextlib.suppress(Exception), open("/proc/cpuinfo") as cpu:
        flags = set(cpu.read().replace("avx512f", "avx512").split())
        module: Any = importlib.import_module("torch._inductor.codecache")
        if not hasattr(module, "supported_vec_isa_list"):
            module = importlib.import_module("torch._inductor.cpu_vec_isa")
        present = [isa for isa in module.supported_vec_isa_list if {*str(isa).split()} <= flags]
        with _loading_in_forks(), ThreadPoolExecutor(_MOST_BUILDS) as threads:
            list(threads.map(bool, present))
