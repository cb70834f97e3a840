"""`check` and `shrink`. The compiler runs in other processes, where a crash does no harm."""

from __future__ import annotations

import dataclasses
import itertools
import os
from pathlib import Path
from typing import Any, Callable, Mapping, Sequence

from . import program
from .results import Call, CheckResult, PithError, ShrinkResult, Size
from .scratch import scratch_folder
from .source import replay

_NOTHING_FAILS = 1
_FIELDS_OF_CHECK = ("status", "kind", "signature", "message", "only_run", "grade")
_NO_GRAPH = "Dynamo made no graph of this call, so nothing would be compiled"
# These flags change a graph or what counts as its failure, so with them only graphs are tested.
_FOR_GRAPHS = {"--against", "--backend", "--device", "--dtype", "--env", "--fails-on", "--inject"}
_FOR_GRAPHS |= {"--sanitize", "--seed", "--shapes", "--slower-than", "--test", "--unset"}
# `capture` takes these, each with a value.
_FOR_CALLS = {"--atol", "--db", "--import", "--memory", "--rtol", "--rule", "--set", "--timeout"}
_AS_PYTORCH_CHOOSES: Any = object()


class _Task:
    def __init__(
        self,
        function: Callable[..., Any],
        calls: Sequence[Any],
        backend: str,
        dynamic: bool | None,
        flags: Sequence[str],
    ) -> None:
        self.function = function
        self.calls = [*map(Call.of, calls)]
        if not self.calls:
            raise PithError("the list of calls is empty")
        if dynamic is _AS_PYTORCH_CHOOSES:
            dynamic = None if len(self.calls) > 1 else False
        self.how: dict[str, Any] = {"backend": backend.replace("torch:", "", 1), "dynamic": dynamic}
        self.flags = [
            part
            for flag in flags
            for part in (flag.split("=", 1) if flag.startswith("--") else [flag])
        ]
        self.is_for_graphs = bool(_FOR_GRAPHS & {*self.flags})

    def graph_files(self, folder: str) -> list[str]:
        """Dynamo's graphs, which this saves without compiling them."""
        from .capture.function import save_graphs

        return save_graphs(self.function, self.calls, folder, **self.how)

    def check_graphs(self, folder: str) -> CheckResult:
        """That of the first graph that fails, else of the first that could not be tested."""
        from .capture.context import unrecorded_state
        from .capture.function import options_of

        paths, results = self.graph_files(folder), []
        if not paths:
            raise PithError(_NO_GRAPH)
        for number, path in enumerate(paths, 1):
            reply = program.run("check", path, *self.flags).json
            fields = {key: reply[key] for key in _FIELDS_OF_CHECK}
            results.append(CheckResult(**fields, graph=number, graphs=len(paths)))
            if results[-1].failed:
                return results[-1]
        result = min(results, key=lambda result: result.passed)
        if result.passed and (left_out := unrecorded_state(options_of(self.function))):
            message = f"it passes, but without {' and '.join(left_out)}, which a case cannot hold"
            return dataclasses.replace(result, status="unsupported", message=message)
        return result

    def failure_to_fear(self, folder: str) -> CheckResult | None:
        """Where the calls have to be made in this process, a crash has to be ruled out first."""
        from .capture.inputs import Unwritable
        from .twin.forks import can_fork

        try:
            result = None if can_fork() else self.check_graphs(folder)
        except (Unwritable, RuntimeError):
            return None
        return result if result and result.failed else None

    def check_calls(self, words: list[str], entry: dict[str, Any] | None = None) -> program.Reply:
        """`words` are further flags for `capture`."""
        from .capture.beside import make_calls
        from .twin.thread import Unrepeatable

        words = words + ([] if "--no-accuracy" in self.flags else ["--accuracy", "--all-calls"])
        words += [
            f"{flag}={value}"
            for flag, value in zip(self.flags, self.flags[1:])
            if flag in _FOR_CALLS
        ]
        words += ["--trust"] if "--trust" in self.flags else []
        calls = [(call.args, call.kwargs) for call in self.calls]
        try:
            reply = program.capture(
                words, lambda request: make_calls(request, self.function, calls, self.how, entry)
            )
        except Unrepeatable as error:
            raise PithError(f"the call cannot be checked, since {error}") from None
        if reply.json["status"] != "fail" and "compiled no graph" in reply.json["message"]:
            raise PithError(_NO_GRAPH)
        return reply


def _result_of(reply: Any) -> CheckResult:
    failure: Any = next(iter(reply["failures"]), {})
    graphs = [graph for graph in reply["graphs"] if not graph["parent"]]
    blamed: Any = next(
        (it for it in reply["graphs"] if it["file"] and it["file"] == failure.get("file")), {}
    )
    names = [graph["name"] for graph in graphs]
    return CheckResult(
        **{key: reply[key] for key in _FIELDS_OF_CHECK},
        graph=names.index(blamed["parent"] or blamed["name"]) + 1
        if blamed
        else min(1, len(graphs)),
        graphs=len(graphs),
        **{key: failure.get(key) for key in ("call", "stage", "value", "hint")},
    )


def _task(
    function: Callable[..., Any],
    args: Any,
    kwargs: Any,
    calls: Any,
    backend: str,
    dynamic: Any,
    flags: list[str],
) -> _Task:
    if calls is not None and (kwargs or not isinstance(args, tuple) or args):
        raise PithError("give either `calls`, or `args` and `kwargs`")
    return _Task(
        function,
        [Call(Call.of(args).args, kwargs or {})] if calls is None else calls,
        backend,
        dynamic,
        flags,
    )


def check(
    function: Callable[..., Any],
    args: Any = (),
    backend: str = "inductor",
    *,
    kwargs: Mapping[str, Any] | None = None,
    calls: Sequence[Any] | None = None,
    dynamic: bool | None = _AS_PYTORCH_CHOOSES,
    accuracy: bool = True,
    flags: Sequence[str] = (),
) -> CheckResult:
    """Does `function(*args, **kwargs)` fail under `torch.compile`, forward or backward?

    `calls` gives several calls instead, each as its `args` or as a `Call`. `flags` are further
    words for `pith check`, such as ["--timeout", "60"].
    """
    words = [*flags, *([] if accuracy else ["--no-accuracy"])]
    task = _task(function, args, kwargs, calls, backend, dynamic, words)
    result = None
    try:
        with scratch_folder() as folder:
            result = (
                task.check_graphs(folder) if task.is_for_graphs else task.failure_to_fear(folder)
            )
            result = result or _result_of(task.check_calls([f"--output={folder}/capture"]).json)
        return result
    finally:
        replay.note_result(result)


def _files_to_shrink(task: _Task, folder: str) -> list[str] | None:
    """None if no graph shows the failure."""
    if task.is_for_graphs or task.failure_to_fear(folder):
        return task.graph_files(folder)
    reply = task.check_calls([f"--output={folder}/capture"]).json
    failure = next(iter(reply["failures"]), None)
    if not failure:
        raise PithError("nothing fails" if reply["status"] == "pass" else reply["message"])
    if not failure["reproduced"]:
        return None
    # Dynamo's graph is the nearest to what the user wrote.
    graph = next(it for it in reply["graphs"] if it["file"] == failure["file"])
    return [
        *(it["file"] for it in reply["graphs"] if it["name"] == graph["parent"] and it["file"]),
        graph["file"],
    ]


def _shrunk(reply: Any) -> ShrinkResult:
    return ShrinkResult(
        Size(**reply["before"]),
        Size(**reply["after"]),
        **{k: reply[k] for k in ("kind", "signature", "message", "tests", "seconds")},
        needs=tuple(reply["needs"]),
        folder=Path(reply["folder"]).absolute(),
    )


def _shrink_graph(paths: list[str], words: list[str]) -> ShrinkResult:
    reasons = []
    for path in paths:
        status, reply, log = program.run("shrink", path, *words)
        if status == 0:
            return _shrunk(reply)
        if status != _NOTHING_FAILS:
            reasons.append(log)
    raise PithError("\n".join(reasons) or ("nothing fails" if paths else _NO_GRAPH))


def _shrink_source(task: _Task, stand_in: Path, words: list[str]) -> ShrinkResult:
    from .capture.entry import describe_entry

    entry = describe_entry()
    if not (entry.get("text") or os.path.isfile(entry["file"] or "")):
        raise PithError("no graph shows the failure, and this program has no source to shrink")
    entry["modules"][__package__] = str(stand_in)
    reply = task.check_calls(["--shrink", *words], entry)
    if not (reply.json.get("shrink") or {}).get("confirmed"):
        raise PithError(reply.log)
    return _shrunk(reply.json["shrink"])


def _new_result_folder() -> str:
    names = (f"pith-result{f'-{it}' * (it > 1)}" for it in itertools.count(1))
    return next(it for it in names if not os.path.lexists(it))


def shrink(
    function: Callable[..., Any],
    args: Any = (),
    backend: str = "inductor",
    *,
    kwargs: Mapping[str, Any] | None = None,
    calls: Sequence[Any] | None = None,
    dynamic: bool | None = _AS_PYTORCH_CHOOSES,
    accuracy: bool = True,
    folder: str | os.PathLike[str] | None = None,
    time_limit: float | None = None,
    flags: Sequence[str] = (),
) -> ShrinkResult:
    """Shrinks the first failure, into `folder` or a new `pith-result`.

    If no graph shows it, this shrinks the source of the calling program, which it runs again,
    confined. Raises PithError if nothing fails, or if the result cannot be confirmed.
    """
    words = [*flags, *([] if accuracy else ["--no-accuracy"])]
    own = [] if time_limit is None else [f"--time-limit={time_limit}"]
    own += [] if folder is None else [f"--output={os.fspath(folder)}"]
    result = None
    try:
        task = _task(function, args, kwargs, calls, backend, dynamic, words)
        with scratch_folder() as scratch:
            if (paths := _files_to_shrink(task, scratch)) is not None:
                return (result := _shrink_graph(paths, words + own))
            own += [f"--output={_new_result_folder()}"] if folder is None else []
            stand_in = Path(scratch, "graphpith.py")
            stand_in.write_text(replay.stand_in_text(args, calls, task.how), encoding="utf-8")
            return (result := _shrink_source(task, stand_in, own))
    finally:
        replay.note_result(result)
