"""The messages between pith and the worker. minifier/toolchains/protocol.h is the other side."""

from __future__ import annotations

from typing import Any, Dict, Optional, TypedDict

# None, a number, a list of values or a tensor's layout, as values.py reads and writes them.
Value = Optional[Dict[str, Any]]


class Source(TypedDict):
    attribute: str  # Its path below the module, or "" for an argument.
    value: Value


class Request(TypedDict):
    # The job, as the built-in child gets it too.
    backend: str
    results: bool
    widened: bool
    stop_after: str
    bench_seconds: float
    trace: list[int] | None
    trace_bytes: int
    lower: bool
    lists_rewrites: bool
    draws: str
    follows_draws: bool
    rounding_seed: int | None
    # The program.
    module: str  # Python that defines `Repro`, and what the back end's launcher needs.
    positions: dict[str, int]  # Of the nodes, by name.
    calls: list[list[Source]]
    level: str
    settings: dict[str, str]  # These two hold Python literals.
    compile_options: dict[str, str]
    compile_name: str
    tracing_mode: str
    grad: bool
    runs_backward: bool
    autocast: bool
    refused: list[str]
    allowed: list[str]
    # The process.
    folder: str
    seconds: float
    memory_bytes: int
    is_in_search: bool  # Its verdict need not be exactly that of a new process.
    is_first: bool  # Of that search.
    serial: int  # The server adds this.
    script: str  # A file to run instead. Of the other keys, only those of the process come with it.


class CallReply(TypedDict, total=False):
    outputs: list[Value]
    written: dict[str, Value]
    places: dict[str, Any]
    draws: dict[str, Any]
    failed_guard: str


class Reply(TypedDict, total=False):
    calls: list[CallReply]
    overwritten: list[tuple[int, int]]  # The call and position of outputs that changed later.
    trace: dict[str, Value]
    compile_seconds: float
    timing: dict[str, Any]
    lowered: list[Any]
    notes: list[str]
    keeps_views: bool
    reports_guards: bool
    left_to_eager: str
    refusal: dict[str, str]  # reason, message and hint.
    error: dict[str, str]  # traceback, and own_step if pith's part broke.
    suspects: list[str]  # Nodes at which the compiler raised its error, or results go wrong.
