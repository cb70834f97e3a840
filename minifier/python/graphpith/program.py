"""Finds and runs the program `pith`."""

from __future__ import annotations

import contextlib
import json
import os
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path
from typing import Any, Callable, Iterator, NamedTuple, Sequence

from .results import PithError

_MARK = "pith asks for: "
# It stands for the calls that this process makes: it passes on the request, and ends as told.
_RELAY = f'printf "%s" "{_MARK}$PITH_CAPTURE"; read -r status; exit "$status"'


class Reply(NamedTuple):
    status: int
    json: Any
    log: str


def find_program() -> str:
    folders = [
        str(Path(__file__).parents[1] / "bin"),  # Where `pip install --target` puts it.
        sysconfig.get_path("scripts"),  # A notebook's environment is often not on PATH.
        os.environ.get("PATH", ""),
        sysconfig.get_path("scripts", "posix_user"),
    ]
    program = os.environ.get("PITH_PROGRAM") or shutil.which("pith", path=os.pathsep.join(folders))
    if not program:
        raise PithError("the program pith is not on PATH; $PITH_PROGRAM can name it")
    return program


@contextlib.contextmanager
def _started(command: str, words: Sequence[str]) -> Iterator[subprocess.Popen[str]]:
    pipes: dict[str, Any] = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    line = [find_program(), command, "--json", "--python", sys.executable, *words]
    with subprocess.Popen(line, encoding="utf-8", errors="replace", **pipes) as process:
        try:
            yield process
        except BaseException:
            # Not a kill, which would leave its scratch files behind.
            process.terminate()
            process.communicate()
            raise


def _reply_of(process: subprocess.Popen[str], answer: str = "", log: str = "") -> Reply:
    output, errors = process.communicate(answer)
    if not output:
        raise PithError((log + errors).strip())
    return Reply(process.returncode, json.loads(output), (log + errors).strip())


def run(command: str, *words: str) -> Reply:
    with _started(command, words) as process:
        return _reply_of(process)


def capture(words: Sequence[str], make_calls: Callable[[dict[str, Any]], int]) -> Reply:
    """Runs `pith capture` with `make_calls` in the place of a program."""
    with _started("capture", [*words, "--", "sh", "-c", _RELAY]) as process:
        log = ""
        for line in process.stderr or ():
            if line.startswith(_MARK):
                return _reply_of(process, f"{make_calls(json.loads(line[len(_MARK) :]))}\n", log)
            log += line
        return _reply_of(process, log=log)
