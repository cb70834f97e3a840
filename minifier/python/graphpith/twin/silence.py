"""Keeps what a twin prints and writes from the world. Other threads are left as they are.

Output is noted and dropped, and a file that is opened for writing is a copy. Any other effect that
Python announces to an audit hook ends the twin before it happens.
"""

from __future__ import annotations

import builtins
import contextlib
import functools
import hashlib
import io
import logging
import os
import re
import shutil
import sys
import tempfile
import warnings
from typing import Any, Callable, Collection, Iterator

import torch
import torch._dynamo

from .output import note_record, send, uncompiled
from .thread import Unrepeatable, current

_EFFECT = re.compile(
    r"os\.(remove|rename|rmdir|truncate|link|symlink|chmod|chown|utime|system|exec|posix_spawn|fork"
    r"|kill|chdir)|subprocess\.Popen|socket\.(connect|send|bind)|sqlite3\.connect|builtins\.input"
)
_WRITES = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC
_IGNORE_ALL = ("ignore", None, Warning, None, 0)


@contextlib.contextmanager
def silenced(is_on: bool) -> Iterator[None]:
    outer, current.is_silenced = current.is_silenced, is_on
    try:
        yield
    finally:
        current.is_silenced = outer


def _audit(event: str, details: tuple[Any, ...]) -> None:
    if not (current.is_silenced or current.output):
        return
    writes = event == "open" and details[2] & _WRITES and not isinstance(details[0], int)
    # Another thread would not be silenced, which only a fork makes up for.
    starts_thread = event.startswith("_thread.start_") and not current.is_forked
    if current.is_silenced and (writes or starts_thread or _EFFECT.match(event)):
        raise Unrepeatable(
            f"it calls {event}({details[0] if details else ''!r:.80}), which must not happen twice"
        )
    if current.output and event == "os.mkdir":
        current.output.note_making(details[0])
    if writes:
        current.output.add_file(details[0], details[2])


@functools.lru_cache(maxsize=None)
def begin_auditing() -> None:
    torch._dynamo.eval_frame.skip_code(_audit.__code__)
    sys.addaudithook(_audit)


class _Stream:
    def __init__(self, stream: Any) -> None:
        self._stream = stream

    @uncompiled
    def write(self, text: Any) -> Any:
        if not current.trial:
            return self._stream.write(text)
        send(self._stream, text)
        return len(text)

    @uncompiled
    def writelines(self, lines: Any) -> None:
        if not current.trial:
            self._stream.writelines(lines)
        for line in lines if current.trial else ():
            send(self._stream, line)

    def __getattr__(self, name: str) -> Any:
        value = getattr(self._stream, name)
        return _Stream(value) if name == "buffer" else value


class _Copies:
    def __init__(self, folder: str, hidden: Collection[str]) -> None:
        self._folder = folder
        self._hidden = hidden

    def path_for(self, path: Any, mode: str) -> Any:
        if not isinstance(path, (str, bytes, os.PathLike)) or path == os.devnull:
            return path
        digest = hashlib.blake2b(os.fsencode(os.path.abspath(path)), digest_size=16).hexdigest()
        folder = os.path.join(self._folder, digest)
        copy = os.path.join(folder, os.path.basename(os.fsdecode(path)))
        if {*mode} & {*"wax+"}:
            os.makedirs(folder, exist_ok=True)
        if os.path.abspath(os.fsdecode(path)) in self._hidden:
            return copy
        if "+" in mode and os.path.isfile(path) and not os.path.exists(copy):
            shutil.copyfile(path, copy)
        return copy if {*mode} & {*"wax+"} or os.path.exists(copy) else path

    def stat(self, real: Callable[..., Any], path: Any, **named: Any) -> Any:
        return real(self.path_for(path, "r"), **named)

    def make_folder(self, _: Any, path: Any, *__: Any, **___: Any) -> None:
        if os.path.abspath(os.fsdecode(path)) in self._hidden:
            os.makedirs(self.path_for(path, "w"), exist_ok=True)

    def open(
        self, real: Callable[..., Any], file: Any, mode: str = "r", *rest: Any, **named: Any
    ) -> Any:
        if isinstance(file, int) and mode.strip("bt") != "r":
            raise Unrepeatable("it opens a file descriptor for writing")
        return real(self.path_for(file, mode), mode, *rest, **named)


@contextlib.contextmanager
def replaced(owner: Any, name: str, value: Any) -> Iterator[None]:
    real = getattr(owner, name)
    setattr(owner, name, value)
    try:
        yield
    finally:
        setattr(owner, name, real)


def _diverted(owner: Any, name: str, instead: Callable[..., Any]) -> Any:
    real = getattr(owner, name)

    @uncompiled
    def diverted(*args: Any, **kwargs: Any) -> Any:
        if not current.is_silenced:
            return real(*args, **kwargs)
        with silenced(False):
            return instead(real, *args, **kwargs)

    return replaced(owner, name, diverted)


@contextlib.contextmanager
def no_warnings() -> Iterator[None]:
    """`catch_warnings` would make the program repeat those that it has already shown."""
    filters: Any = warnings.filters
    filters.insert(0, _IGNORE_ALL)
    try:
        yield
    finally:
        with contextlib.suppress(ValueError):
            filters.remove(_IGNORE_ALL)


@contextlib.contextmanager
def leaving_no_trace(scratch: str, keeps_guards: bool, hidden: Collection[str]) -> Iterator[None]:
    """`hidden` are the files that the real call has made, and that the twin must not find there.

    Compiled code has guards on the built-in functions, which hold only if `open` stays.
    """
    begin_auditing()
    copies = _Copies(tempfile.mkdtemp(dir=scratch), hidden)
    handle = logging.Logger.handle

    @uncompiled
    def drop_record(logger: logging.Logger, record: logging.LogRecord) -> None:
        if current.trial:
            note_record(logger, record)
        else:
            handle(logger, record)

    def drop_bytes(_: Any, descriptor: int, data: bytes) -> int:
        send(descriptor, data)
        return len(data)

    save = lambda real, path: real(copies.path_for(path, "w"))  # noqa: E731
    with contextlib.ExitStack() as stack:
        for change in (
            no_warnings(),
            replaced(sys, "stdout", _Stream(sys.stdout)),
            replaced(sys, "stderr", _Stream(sys.stderr)),
            replaced(sys, "dont_write_bytecode", True),
            replaced(logging.Logger, "handle", drop_record),
            _diverted(io, "open", copies.open),
            *([] if keeps_guards else [_diverted(builtins, "open", copies.open)]),
            _diverted(os, "mkdir", copies.make_folder),
            *([_diverted(os, "stat", copies.stat)] if hidden else []),
            _diverted(os, "write", drop_bytes),
            _diverted(torch.serialization, "_open_zipfile_writer", save),
            silenced(True),
        ):
            stack.enter_context(change)
        yield
