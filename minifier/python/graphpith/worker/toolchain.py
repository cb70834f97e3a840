"""Watches the C++ compiler that Inductor starts, without changing the code that it makes."""

from __future__ import annotations

import contextlib
import fcntl
import hashlib
import os
import re
import subprocess
from typing import Any

_run = subprocess.run
_FIRST_INCLUDE = re.compile(r'\s*#include "(/[^"]+\.h)"')
_precompiles = False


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


def _guarded_run(command: Any, *args: Any, **kwargs: Any) -> Any:
    words = [str(word) for word in command] if isinstance(command, list) else []
    sources = [word for word in words if word.endswith((".cpp", ".h", ".hpp"))]
    if not sources or "-o" not in words[:-1]:
        return _run(command, *args, **kwargs)
    at = words.index("-o") + 1
    output = words[at]
    if not os.path.isabs(output) or not output.endswith((".so", ".o", ".gch", ".pch")):
        return _run(command, *args, **kwargs)
    if _precompiles and output.endswith(".so"):
        with contextlib.suppress(OSError):
            _precompile(words, sources[0], output)
    words[at] = f"{output}.{os.getpid()}.part"
    result = _run(words, *args, **kwargs)
    if result.returncode == 0:
        os.replace(words[at], output)
    return result


def guard_builds() -> None:
    """Makes each build appear whole or not at all.

    Inductor trusts any file that it finds in its cache, and a test may be killed at any moment.
    """
    subprocess.run = _guarded_run  # type: ignore[assignment]


def precompile_headers() -> None:
    """Before 2.8, Inductor has its header parsed again for every kernel."""
    global _precompiles
    _precompiles = True
