"""Imports torch and warms up once, then forks a worker for each connection to one of its sockets.

The workers of the socket `warm` have compiled a sample. Those of `cold` have compiled nothing.
"""

from __future__ import annotations

import gc
import importlib
import os
import platform
import runpy
import signal
import socket
import sys
import traceback
from typing import NoReturn

from .forking import die_with_parent, keep_temporary_files_in
from .server import sender, serve

_ALLOCATIONS_PER_COLLECTION = 100_000


def _load(module: str) -> None:
    if module.endswith(".py"):
        runpy.run_path(module, run_name="pith_import")
    else:
        importlib.import_module(module)


def _listener(folder: str, name: str) -> socket.socket:
    listener = socket.socket(socket.AF_UNIX)
    # An address holds 107 bytes, and the folder's path may have more.
    handle = os.open(folder, os.O_PATH)
    listener.bind(f"/proc/self/fd/{handle}/{name}")
    os.close(handle)
    listener.listen(socket.SOMAXCONN)
    return listener


def _fork_workers(listener: socket.socket, is_warm: bool) -> NoReturn:
    # A collection in a fork would touch, and so copy, every page of the heap.
    gc.freeze()
    gc.set_threshold(_ALLOCATIONS_PER_COLLECTION)
    gc.enable()
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)
    while True:
        connection = listener.accept()[0]
        if os.fork() == 0:
            try:
                die_with_parent()
                signal.signal(signal.SIGCHLD, signal.SIG_DFL)
                listener.close()
                os.dup2(connection.fileno(), 0)
                serve(sender(connection.detach()), is_warm, has_users_code=len(sys.argv) > 2)
            except BaseException:
                traceback.print_exc()
            os._exit(0)
        connection.close()


def _start_warm_zygote(folder: str, backend: str, level: str) -> None:
    """If the warm-up leaves it unfit to be forked, it ends, and its connections with it."""
    from ..building.headers import expect_header_builder
    from ..warm_up import warm_up

    with _listener(folder, "warm") as listener, expect_header_builder() as header_builder:
        if os.fork() != 0:
            return
        try:
            die_with_parent()
            if warm_up(backend, level, header_builder=header_builder):
                header_builder.close()
                _fork_workers(listener, is_warm=True)
        finally:
            os._exit(1)


def main() -> None:
    # Keep standard output for the greeting, and send what anything prints to standard error.
    send = sender(os.dup(1))
    os.dup2(2, 1)
    # Collecting while PyTorch loads frees next to nothing, and takes a third of the time.
    gc.disable()
    warm_up_for, *imports = sys.argv[1:]
    for module in ["torch", *imports]:
        try:
            _load(module)
        except Exception as error:
            send({"pith": 1, "module": module, "error": f"{type(error).__name__}: {error}"})
            return
        # The user's modules may be in the working folder, but a stray `torch` there is not wanted.
        sys.path.append(os.getcwd())
    # The heap checks are for this process, and would only slow the C++ compiler down.
    os.environ.pop("MALLOC_CHECK_", None)

    import torch

    from ..building.compiler import guard_builds
    from ..building.headers import pin_header_cache, remember_headers
    from ..building.instruction_sets import begin_probing, load_as_inductor_does
    from ..warm_up import builds_cpp, load_compiler

    importlib.import_module("..job", __package__)
    guard_builds()
    pin_header_cache()
    folder = os.path.dirname(sys.argv[0])
    keep_temporary_files_in(folder)
    level, _, backend = warm_up_for.partition(" ")
    if imports:
        load_as_inductor_does()
    if builds_cpp(backend):
        begin_probing()
        load_compiler()
    remember_headers(folder)
    if backend:
        _start_warm_zygote(folder, backend, level)
    cold = _listener(folder, "cold")
    send({"pith": 1, "versions": f"torch {torch.__version__}, Python {platform.python_version()}"})
    _fork_workers(cold, is_warm=False)
