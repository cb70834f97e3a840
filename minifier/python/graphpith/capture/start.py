"""Runs as `sitecustomize` in every Python that the program starts. It imports none of PyTorch."""

from __future__ import annotations

import importlib.machinery
import importlib.util
import json
import os
import sys
from typing import Any

from ..calls.entries import Entries
from ..calls.exports import Exports
from ..calls.options import Options
from . import entry
from .after_import import hook_modules
from .hooks import Hooks
from .journal import Journal
from .locks import join_locks


def _run_hidden_sitecustomize(own_folder: str) -> None:
    others = [folder for folder in sys.path if folder != own_folder]
    spec = importlib.machinery.PathFinder.find_spec("sitecustomize", others)
    if spec and spec.loader:
        sys.modules["sitecustomize"] = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(sys.modules["sitecustomize"])


def watch(request: dict[str, Any], watches_exports: bool = True) -> Entries:
    """`request` is what minifier/programs/recording.cpp gives the program."""
    scratch, graphs = request.pop("journal"), request.pop("graphs")
    join_locks(scratch, graphs)
    journal = Journal(scratch)
    journal.add("started")
    entries = Entries(Options(**request), journal, scratch)
    tables = [Hooks(journal, graphs).by_module(), entries.by_module()]
    for table in tables + [Exports(entries).by_module()] * watches_exports:
        hook_modules(table, lambda name: journal.add("unhooked", text=name))
    return entries


def start(own_folder: str) -> None:
    entry.hook_folders.append(own_folder)
    watch(json.loads(os.environ["PITH_CAPTURE"]))
    _run_hidden_sitecustomize(own_folder)
