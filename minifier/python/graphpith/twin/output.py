"""Notes what a run of a call prints, logs, writes to a file, saves with torch or puts in a queue.

The standard streams, logging, `torch.save` and queues get taps, which pass everything on. A tap
stays once it is there, since Dynamo's guards would notice it come and go. What the real call has
written to a file is read back from it. A twin's stand-ins report here too.
"""

from __future__ import annotations

import contextlib
import functools
import io
import logging
import os
import queue
import re
import sys
import weakref
from typing import Any, Callable, Collection, Iterator, Tuple, TypeVar, cast

import torch
import torch._dynamo

from .ownership import is_library, is_users
from .reach import Piece, Role
from .thread import Unrepeatable, current

PRINTED, WRITTEN = "what it prints", "what it writes to "
Sender = Tuple[str, str]  # The file and the name of a function.
Function = TypeVar("Function", bound=Callable[..., Any])

_ON_STDERR, _LOGGED = PRINTED + " to stderr", "what it logs"
_NAME_OF_OUTPUT = re.compile(r"((value|item) \d+ (in|of) )?what it ")
_USUAL_FIELDS = {"message", "asctime", *vars(logging.LogRecord("", 0, "", 0, "", (), None))}
_LARGEST_FILE = 64 << 20
# What these send out on a function's behalf is not that function's output.
_MACHINERY = re.compile(
    r"torch\.(_inductor|_dynamo\.convert_frame|serialization)|triton|_?(frozen_)?importlib"
    rf"|(_py_)?warnings|logging|traceback|{__name__.partition('.')[0]}\.capture"
)
_CHANGES_OUTPUT = (
    "reorderable_logging_functions",
    "ignore_logger_methods",
    "ignore_logging_functions",
)
# These ran while PyTorch traced. Their graph is all that is left of them, as PyTorch documents.
traced_senders: set[Sender] = set()


def uncompiled(function: Function) -> Function:
    """Dynamo would take up any Python that runs inside a compiled call."""
    return cast(Function, torch._dynamo.disable(function))


def is_output(name: str) -> bool:
    return bool(_NAME_OF_OUTPUT.match(name))


def _module_of(frame: Any) -> Any:
    return frame.f_globals.get("__name__")


def _caller(library: str = "") -> Any:
    """The frame that has called a tap or a stand-in, perhaps through that library."""
    frame: Any = sys._getframe()
    while str(_module_of(frame)).startswith(
        (__package__, "torch._dynamo.eval_frame", library or __name__)
    ):
        frame = frame.f_back
    return frame


def _sender(frame: Any, through_libraries: bool = True) -> Sender | None:
    """The nearest function of the user's."""
    while frame and not is_users(_module_of(frame)):
        module = _module_of(frame)
        if _MACHINERY.match(module) or (is_library(module) and not through_libraries):
            return None
        frame = frame.f_back
    return (frame.f_code.co_filename, frame.f_code.co_name) if frame else ("", "")


class Output:
    def __init__(self, channels: dict[int, str], describe: Callable[[str, Any], Any]) -> None:
        """`describe` gives the leaves of an object, which may change after it is sent."""
        self.channels = channels
        self._describe = describe
        self._sent: list[tuple[Sender, str, Any]] = []
        self._files: dict[str, int] = {}  # Where the call's part of each starts.
        self._open_files: list[Any] = []
        self.made: set[str] = set()  # Files and folders that were not there before.
        self._failure = ""

    def follow_files(self, pieces: Collection[Piece]) -> None:
        """Those that are open before the real call."""
        for piece in pieces:
            if self.channels.get(id(piece.value), "").startswith(WRITTEN):
                piece.value.flush()
                self._open_files.append(piece.value)
                self._files[_path_of(piece.value)] = os.fstat(piece.value.fileno()).st_size

    def is_empty(self) -> bool:
        return not (self._sent or self._files)

    def begin(self) -> None:
        current.output = self if self.channels else None

    @contextlib.contextmanager
    def recording(self) -> Iterator[None]:
        self.begin()
        try:
            yield
        finally:
            current.output = None

    def add(self, frame: Any, target: Any, value: Any) -> None:
        """`target` is a stream, a queue, or the name of a channel. This never raises."""
        name = target if type(target) is str else self.channels.get(id(target), "")
        # Libraries show their progress there.
        if not (sender := _sender(frame, through_libraries=name != _ON_STDERR)):
            return
        try:
            if torch._guards.TracingContext.try_get():
                traced_senders.add(sender)
            elif not name:
                raise Unrepeatable("it writes to a stream that pith does not follow")
            elif name.startswith((PRINTED, WRITTEN, _LOGGED)):
                self._sent.append((sender, name, value if type(value) is str else bytes(value)))
            else:
                number = 1 + sum(it[1] == name for it in self._sent)
                self._sent.append((sender, name, self._describe(f"item {number} of {name}", value)))
        except (Unrepeatable, Exception) as error:
            self._failure = self._failure or str(error)

    @uncompiled
    def note_making(self, path: Any) -> None:
        is_path = isinstance(path, (str, bytes, os.PathLike))
        if is_path and _sender(_caller("torch.serialization")) and not os.path.lexists(path):
            self.made.add(os.path.abspath(os.fsdecode(path)))

    @uncompiled
    def add_file(self, path: Any, flags: int) -> None:
        if _sender(_caller()) and not torch._guards.TracingContext.try_get():
            self.note_making(path)
            path = os.path.abspath(os.fsdecode(path))
            if flags & os.O_APPEND and os.path.isfile(path):
                self._files.setdefault(path, os.path.getsize(path))
            else:
                self._files[path] = 0

    def contents(self, muted: Collection[Sender]) -> Iterator[tuple[str, Any]]:
        """For each channel its bytes, and for each object its leaves."""
        if self._failure:
            raise Unrepeatable(self._failure)
        streams: dict[str, list[bytes]] = {}
        for sender, name, value in self._sent:
            if sender in muted:
                continue
            if type(value) is dict:
                yield name, value
            else:
                data = value.encode(errors="replace") if type(value) is str else value
                streams.setdefault(name, []).append(data)
        for file in self._open_files:
            if not file.closed:
                file.flush()
        for path, start in self._files.items():
            if os.path.isfile(path):
                streams.setdefault(WRITTEN + os.path.basename(path), []).append(_read(path, start))
        yield from ((name, b"".join(parts)) for name, parts in streams.items())


def _read(path: str, start: int) -> bytes:
    if os.path.getsize(path) - start > _LARGEST_FILE:
        raise Unrepeatable(f"it writes over {_LARGEST_FILE >> 20} MiB to {os.path.basename(path)}")
    with open(path, "rb") as file:
        file.seek(start)
        return file.read()


@contextlib.contextmanager
def _unrecorded() -> Iterator[Any]:
    output, current.output = current.output, None
    try:
        yield output
    finally:
        current.output = output


def send(target: Any, value: Any, library: str = "") -> None:
    with _unrecorded() as output:
        if output:
            output.add(_caller(library), target, value)


@uncompiled
def _note_and_run(note: Callable[..., None], real: Any, args: Any, named: Any) -> Any:
    note(*args, *named.values())
    # What one stream passes on to another counts once.
    with _unrecorded():
        return real(*args, **named)


def _tap(real: Callable[..., Any], note: Callable[..., None], is_stream: bool = False) -> Any:
    # A tap may be used while Python ends, when the globals are gone.
    run, thread = _note_and_run, current

    def tap(*args: Any, **named: Any) -> Any:
        if is_stream and thread.trial:
            return run(note, len, args, named)
        if thread.output:
            return run(note, real, args, named)
        return real(*args, **named)

    torch._dynamo.eval_frame.skip_code(tap.__code__)
    vars(tap).update(_torchdynamo_disable=True, _pith_tap=True)
    return tap


def _tap_stream(stream: Any) -> None:
    if hasattr(stream.write, "_pith_tap"):
        return
    # A file has to be closed as soon as the program drops it.
    weak = weakref.ref(stream)

    def write(text: Any) -> Any:
        return type(weak()).write(weak(), text)  # type: ignore[union-attr]

    torch._dynamo.eval_frame.skip_code(write.__code__)
    real = write if isinstance(stream, io.IOBase) and "write" not in vars(stream) else stream.write
    vars(stream)["write"] = _tap(real, lambda text: send(weak(), text), is_stream=True)


def note_record(_: Any, record: logging.LogRecord) -> None:
    # Logging itself reports a message that cannot be formatted.
    with contextlib.suppress(Exception):
        if current.output and is_users(_module_of(_caller("logging"))):
            extra = {name: it for name, it in vars(record).items() if name not in _USUAL_FIELDS}
            send(_LOGGED, f"{record.levelname}: {record.getMessage()} {extra or ''}\n", "logging")


def _note_saved(value: Any, *_: Any) -> None:
    send("what it saves", value, "torch.serialization")


def _note_archive(path: Any) -> None:
    current.output.note_making(path)


def _note_put(target: Any, item: Any = None, *_: Any) -> None:
    if id(target) in current.output.channels:
        send(target, item, "queue")


@functools.lru_cache(maxsize=None)
def _tap_libraries() -> None:
    for owner, name, note in (
        (logging.Logger, "handle", note_record),
        (queue.Queue, "put", _note_put),
        (torch.serialization, "_open_zipfile_writer", _note_archive),
        (torch.serialization, "_save", _note_saved),
        (torch.serialization, "_legacy_save", _note_saved),
    ):
        setattr(owner, name, _tap(getattr(owner, name), note))


def tap_streams() -> dict[int, str]:
    """Returns a name for each, by its id."""
    _tap_libraries()
    names = {}
    streams = (sys.__stderr__, sys.stderr, sys.__stdout__, sys.stdout)
    for stream, name in zip(streams, (_ON_STDERR, _ON_STDERR, PRINTED, PRINTED)):
        if hasattr(stream, "write") and hasattr(stream, "__dict__"):
            _tap_stream(stream)
            names[id(stream)] = name
    return names


def _path_of(file: Any) -> str:
    """Of an open file that is written to as it is. Empty for all else."""
    raw = file.buffer if type(file) is io.TextIOWrapper else file
    raw = raw.raw if type(raw) in (io.BufferedWriter, io.BufferedRandom) else raw
    if type(raw) is not io.FileIO or raw.closed or not raw.writable():
        return ""
    # A temporary file may have no other name.
    link = f"/proc/self/fd/{raw.fileno()}"
    return next(filter(os.path.isfile, (os.path.realpath(link), link)), "")


def channels_among(pieces: Collection[Piece]) -> dict[int, str]:
    # What is logged is compared before it gets there.
    logs = {id(getattr(it(), "stream", None)) for it in vars(logging)["_handlerList"]}
    names = {}
    for name, value, role, *_ in pieces:
        if issubclass(type(value), queue.Queue):
            names[id(value)] = f"what it puts in {name}"
        elif role is Role.FILE and id(value) not in logs and (path := _path_of(value)):
            names[id(value)] = WRITTEN + os.path.basename(path)
    return names


def is_output_rearranged() -> bool:
    """The program has told Dynamo to move or drop calls such as `print`."""
    return any(getattr(torch._dynamo.config, name, None) for name in _CHANGES_OUTPUT)
