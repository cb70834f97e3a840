"""`check` and `shrink`. The compiler runs in other processes, where a crash does no harm."""

from __future__ import annotations

import contextlib
import dataclasses
import json
import os
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path
from typing import Any, Callable, Iterator, Mapping, Sequence

from .results import CheckResult, PithError, ShrinkResult, Size
from .scratch import scratch_folder

_NOTHING_FAILS = 1
_FIELDS_OF_CHECK = ("status", "kind", "signature", "message", "only_run", "grade")


def _program() -> str:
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


def _run(*words: str) -> tuple[int, Any, str]:
    with subprocess.Popen(
        [_program(), *words, "--json", "--python", sys.executable],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        encoding="utf-8",
        errors="replace",
    ) as process:
        try:
            output, errors = process.communicate()
        except BaseException:
            # Not a kill, which would leave its scratch files behind.
            process.terminate()
            process.communicate()
            raise
    if not output:
        raise PithError(errors.strip())
    return process.returncode, json.loads(output), errors.strip()


@contextlib.contextmanager
def _graphs_of(
    function: Callable[..., Any], args: Any, kwargs: Any, backend: str, dynamic: bool
) -> Iterator[list[str]]:
    from .capture.function import save_graphs

    call = (args if isinstance(args, (tuple, list)) else [args], kwargs or {})
    with scratch_folder() as folder:
        paths = save_graphs(function, call, folder, backend.replace("torch:", "", 1), dynamic)
        if not paths:
            raise PithError("Dynamo made no graph of this call, so nothing would be compiled")
        yield paths


def _check_each(paths: Sequence[str], flags: Sequence[str]) -> CheckResult:
    """That of the first graph that fails, else of the first that could not be tested."""
    results: list[CheckResult] = []
    for number, path in enumerate(paths, 1):
        reply = _run("check", path, *flags)[1]
        fields = {key: reply[key] for key in _FIELDS_OF_CHECK}
        results.append(CheckResult(**fields, graph=number, graphs=len(paths)))
        if results[-1].failed:
            return results[-1]
    return min(results, key=lambda result: result.passed)


def check(
    function: Callable[..., Any],
    args: Any = (),
    backend: str = "inductor",
    *,
    kwargs: Mapping[str, Any] | None = None,
    dynamic: bool = False,
    accuracy: bool = True,
    flags: Sequence[str] = (),
) -> CheckResult:
    """Does `function(*args, **kwargs)` fail under `torch.compile`, forward or backward?

    `flags` are further words for `pith check`, such as ["--timeout", "60"].
    """
    from .capture.context import unrecorded_state
    from .capture.function import options_of

    with _graphs_of(function, args, kwargs, backend, dynamic) as paths:
        result = _check_each(paths, [*flags, *([] if accuracy else ["--no-accuracy"])])
    if result.passed and (left_out := unrecorded_state(options_of(function))):
        message = f"it passes, but without {' and '.join(left_out)}, which a case cannot hold"
        return dataclasses.replace(result, status="unsupported", message=message)
    return result


def shrink(
    function: Callable[..., Any],
    args: Any = (),
    backend: str = "inductor",
    *,
    kwargs: Mapping[str, Any] | None = None,
    dynamic: bool = False,
    accuracy: bool = True,
    folder: str | os.PathLike[str] | None = None,
    time_limit: float | None = None,
    flags: Sequence[str] = (),
) -> ShrinkResult:
    """Shrinks the first graph of the call that fails, into `folder` or a new `pith-result`.

    Raises PithError if nothing fails, or if the result cannot be confirmed.
    """
    words = [*flags, *([] if accuracy else ["--no-accuracy"])]
    words += [] if folder is None else [f"--output={os.fspath(folder)}"]
    words += [] if time_limit is None else [f"--time-limit={time_limit}"]
    reasons = []
    with _graphs_of(function, args, kwargs, backend, dynamic) as paths:
        for path in paths:
            status, reply, log = _run("shrink", path, *words)
            if status == 0:
                return ShrinkResult(
                    Size(**reply["before"]),
                    Size(**reply["after"]),
                    **{k: reply[k] for k in ("kind", "signature", "message", "tests", "seconds")},
                    needs=tuple(reply["needs"]),
                    folder=Path(reply["folder"]).absolute(),
                )
            if status != _NOTHING_FAILS:
                reasons.append(log)
    raise PithError("\n".join(reasons) or "nothing fails")
