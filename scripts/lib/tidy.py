"""Runs clang-tidy on each source file whose text, headers or flags it has not yet passed."""

import functools
import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
# Earlier versions run each check over the system's headers too, which nearly doubles the time.
TIDY = "clang-tidy-22"
INCLUDE = re.compile(r'^#include "(.+)"', re.MULTILINE)


@functools.cache
def with_headers(path: Path) -> frozenset[Path]:
    headers = [ROOT / name for name in INCLUDE.findall(path.read_text())]
    return frozenset([path]).union(*(with_headers(header) for header in headers))


def flags_of(command: str) -> list[str]:
    """Without GCC's precompiled header, so that a missing #include shows too."""
    words = shlex.split(command)[1:]
    for option in ("-include", "-o", "-c"):
        if option in words:
            at = words.index(option)
            del words[at : at + 2]
    return [*words, "-Wno-unknown-warning-option"]


def fingerprint(source: Path, flags: list[str], version: str) -> str:
    digest = hashlib.sha256((version + " ".join(flags).replace(str(ROOT), "")).encode())
    for path in [ROOT / ".clang-tidy", *sorted(with_headers(source))]:
        digest.update(path.read_bytes())
    return digest.hexdigest()


def main(database: Path, cache: Path) -> int:
    cache.mkdir(parents=True, exist_ok=True)
    version = subprocess.check_output([TIDY, "--version"], text=True).split("\n")[0]

    def passes(entry: dict[str, str]) -> bool:
        source, flags = Path(entry["file"]).resolve(), flags_of(entry["command"])
        stamp = cache / fingerprint(source, flags, version)
        if stamp.exists():
            return True
        command = [TIDY, "--quiet", str(source), "--", *flags]
        result = subprocess.run(command, capture_output=True, text=True, check=False)
        if result.returncode == 0:
            stamp.touch()
        else:
            print(result.stdout or result.stderr, flush=True)
        return result.returncode == 0

    build = database.resolve().parent
    entries = json.loads(database.read_text())
    written = [entry for entry in entries if build not in Path(entry["file"]).resolve().parents]
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        failures = list(pool.map(passes, written)).count(False)
    print(f"{len(written)} files, {failures} with warnings")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]), Path(sys.argv[2])))
