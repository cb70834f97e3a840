"""Runs as `sitecustomize` in every Python that the program starts. It imports none of PyTorch."""

from __future__ import annotations

import importlib.machinery
import importlib.util
import os
import sys
from typing import Any, Callable

from .hooks import Hooks
from .journal import Journal
from .locks import join_locks


class _AfterImport:
    """Leaves finding to the others, and passes some modules to a function once they are loaded."""

    def __init__(self, actions: dict[str, Callable[[Any], None]], journal: Journal) -> None:
        self._actions = actions
        self._journal = journal

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> Any:
        if name not in self._actions:
            return None
        specs = (f.find_spec(name, path, target) for f in sys.meta_path if f is not self)
        spec: Any = next(filter(None, specs), None)
        if spec is None:
            return None
        load = spec.loader.exec_module

        def load_and_hook(module: Any) -> None:
            load(module)
            try:
                self._actions[name](module)
            except AttributeError:
                self._journal.add("unhooked", text=name)

        spec.loader.exec_module = load_and_hook
        return spec


def _run_hidden_sitecustomize(own_folder: str) -> None:
    others = [folder for folder in sys.path if folder != own_folder]
    spec = importlib.machinery.PathFinder.find_spec("sitecustomize", others)
    if spec and spec.loader:
        sys.modules["sitecustomize"] = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(sys.modules["sitecustomize"])


def start(own_folder: str) -> None:
    join_locks(os.environ["PITH_CAPTURE_JOURNAL"], os.environ["PITH_CAPTURE_GRAPHS"])
    journal = Journal(os.environ["PITH_CAPTURE_JOURNAL"])
    journal.add("started")
    hooks = Hooks(journal, os.environ["PITH_CAPTURE_GRAPHS"])
    sys.meta_path.insert(0, _AfterImport(hooks.by_module(), journal))
    _run_hidden_sitecustomize(own_folder)
