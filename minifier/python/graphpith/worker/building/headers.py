"""Has Inductor's header precompiled once, and keeps tests from waiting for that."""

from __future__ import annotations

import contextlib
import fcntl
import hashlib
import importlib
import os
import re
import signal
import socket
import sys
import threading
from subprocess import run
from typing import Any

_FIRST_INCLUDE = re.compile(r'\s*#include "(/[^"]+\.h)"')
_precompiles = False
_waits = True
_builder: socket.socket | None = None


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
        if run(build, capture_output=True).returncode != 0:
            open(f"{draft}.failed", "w").close()
            return
        os.makedirs(os.path.dirname(target), exist_ok=True)
        os.replace(draft, target)


def precompile_headers() -> None:
    """Before 2.8, Inductor has its header parsed again for every kernel."""
    global _precompiles
    _precompiles = True


def precompile_header_of(command: list[str], source: str, output: str) -> None:
    if _precompiles and _waits:
        with contextlib.suppress(OSError):
            _precompile(command, source, output)


def pin_header_cache() -> None:
    """From 2.8, precompiled headers lie in the temporary folder, and must not move with it."""
    with contextlib.suppress(Exception):
        module: Any = importlib.import_module("torch._inductor.runtime.cache_dir_utils")
        folder = module.default_cache_dir()
        for name in (module.__name__, "torch._inductor.runtime.runtime_utils"):
            vars(importlib.import_module(name))["default_cache_dir"] = lambda: folder


def remember_headers(folder: str) -> None:
    """From 2.8, each process preprocesses the header just to find its precompiled copy.

    This has a fork leave the answer in `folder` for the forks after it.
    """
    caches = sys.modules.get("torch._inductor.codecache")
    find = getattr(caches, "_precompile_header", None)
    if find is None:
        return

    def remembered(*args: Any, **kwargs: Any) -> Any:
        link = os.path.join(folder, hashlib.sha256(repr((args, kwargs)).encode()).hexdigest())
        if os.path.exists(link):
            return os.readlink(link)
        if not _waits:
            return None
        header = find(*args, **kwargs)
        with contextlib.suppress(OSError):
            os.symlink(header, link)
        return header

    vars(caches)["_precompile_header"] = remembered


def wait_for_no_header() -> None:
    """A kernel takes a second longer without it, which pays only while a core would be idle."""
    global _waits
    _waits = _builder is None


def expect_header_builder() -> socket.socket:
    """Through this socket, any later fork can stop the builder."""
    global _builder
    _builder, builders_end = socket.socketpair()
    return builders_end


def _end_when_told(channel: socket.socket) -> None:
    channel.recv(1)
    os.killpg(0, signal.SIGKILL)


def become_header_builder(channel: socket.socket) -> None:
    """For a fork that goes on to build a kernel, and then exits."""
    os.setpgid(0, 0)
    threading.Thread(target=_end_when_told, args=(channel,), daemon=True).start()
    precompile_headers()


def do_without_header() -> None:
    """For a search that builds next to no kernels."""
    wait_for_no_header()
    if _builder is not None:
        with contextlib.suppress(OSError):
            _builder.send(b"x", socket.MSG_NOSIGNAL | socket.MSG_DONTWAIT)
