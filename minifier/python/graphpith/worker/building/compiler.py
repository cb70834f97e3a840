"""Watches the C++ compiler that Inductor starts, without changing the code that it makes."""

from __future__ import annotations

import functools
import hashlib
import importlib
import os
import pathlib
import pickle
import re
import subprocess
from typing import Any, Callable, NamedTuple

from .headers import precompile_header_of

_run = subprocess.run
# Each run of the C++ compiler takes about a gigabyte.
_MOST_BUILDS = 4
_COMMENT = re.compile(rb"^\s*//.*$", re.MULTILINE)
_object_folder = ""
_failure_folder = ""


class Build(NamedTuple):
    words: list[str]
    source: str
    output: str

    def command_for(self, source: str, output: str) -> list[str]:
        return [{self.source: source, self.output: output}.get(word, word) for word in self.words]


def build_of(args: Any) -> Build | None:
    """What a command builds, if it is a call of the C++ compiler."""
    words = [str(word) for word in args] if isinstance(args, list) else []
    sources = [word for word in words if word.endswith((".cpp", ".h", ".hpp"))]
    if not sources or "-o" not in words[:-1]:
        return None
    output = words[words.index("-o") + 1]
    is_binary = os.path.isabs(output) and output.endswith((".so", ".o", ".gch", ".pch"))
    return Build(words, sources[0], output) if is_binary else None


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


def keep_failures_in(folder: str) -> None:
    global _failure_folder
    _failure_folder = folder


def _failing_once(start: Callable[[], Any], build: Build) -> Any:
    """Inductor keeps only the kernels that it could build. A kernel's name stands for its code."""
    kept = pathlib.Path(_failure_folder, f"{os.path.basename(build.output)}.failure")
    if kept.exists():
        raise pickle.loads(kept.read_bytes())
    try:
        return start()
    except subprocess.CalledProcessError as error:
        # A compiler that was killed may get through another time.
        if error.returncode == 1 and b"Killed" not in (error.output or b"Killed"):
            draft = pathlib.Path(f"{kept}.{os.getpid()}")
            draft.write_bytes(pickle.dumps(error))
            draft.replace(kept)
        raise


def _guarded_run(args: Any, *rest: Any, **kwargs: Any) -> Any:
    build = build_of(args)
    if not build:
        return _run(args, *rest, **kwargs)
    if build.output.endswith(".so"):
        precompile_header_of(*build)
    # A header is too large to leave a draft for each build that was killed. Inductor locks it.
    draft = f"{build.output}.{0 if build.output.endswith('.gch') else os.getpid()}.part"
    words = build.command_for(build.source, draft)
    start: Callable[[], Any] = functools.partial(_run, words, *rest, **kwargs)
    is_kept = _object_folder and build.output.endswith(".o")
    if is_kept:
        start = functools.partial(_built_once, start, words, build.source, draft)
    result = (
        _failing_once(start, build) if _failure_folder and build.output.endswith(".so") else start()
    )
    if result.returncode == 0:
        os.replace(draft, build.output)
    return result


def guard_builds() -> None:
    """Makes each build appear whole or not at all.

    Inductor trusts any file that it finds in its cache, and a test may be killed at any moment.
    """
    subprocess.run = _guarded_run


def parallel_builds() -> int:
    return min(len(os.sched_getaffinity(0)), _MOST_BUILDS)


def build_in_threads() -> None:
    """For a fork whose C++ has been generated. Any earlier, Inductor could start a process pool."""
    config: Any = importlib.import_module("torch._inductor.config")
    config.compile_threads = parallel_builds()
