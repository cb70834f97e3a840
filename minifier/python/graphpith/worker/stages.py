"""Follows a compilation through its stages, so that a test can end once the bug's stage is over.

The hooks are found by probing. Where one is missing, tests only run further than they had to.
"""

from __future__ import annotations

import functools
import importlib
from typing import Any, Callable

_ORDER = ["load", "trace", "lower", "schedule", "codegen", "build", "run", "report"]

# Module, class, method, the stage that it begins and the stage that follows it.
_HOOKS = [
    ("torch._inductor.graph", "GraphLowering", "run", "lower", None),
    ("torch._inductor.scheduler", "Scheduler", "__init__", "schedule", "codegen"),
    ("torch._inductor.graph", "GraphLowering", "codegen", None, "build"),
]


class Stop(BaseException):
    """Ends a compilation early. It is no Exception, so that PyTorch lets it through."""


class Stages:
    def __init__(self, announce: Callable[[dict[str, Any]], None], stop_after: str = "") -> None:
        self._announce = announce
        self._furthest = _ORDER[0]
        self._last = _ORDER.index(stop_after) if stop_after else len(_ORDER)
        self.on_build: Callable[[], None] | None = None
        self._originals: list[tuple[Any, str, Any]] = []

    def enter(self, stage: str) -> None:
        if _ORDER.index(stage) > self._last:
            raise Stop
        self._furthest = max(self._furthest, stage, key=_ORDER.index)
        self._announce({"stage": stage, "furthest": self._furthest})
        if stage == "build" and self.on_build:
            self.on_build()

    def hook_inductor(self) -> None:
        for module, owner_name, method, begins, follows in _HOOKS:
            try:
                owner = getattr(importlib.import_module(module), owner_name)
                original = getattr(owner, method)
            except (ImportError, AttributeError):
                continue
            self._originals.append((owner, method, original))
            setattr(owner, method, self._wrap(original, begins, follows))

    def unhook(self) -> None:
        for owner, method, original in self._originals:
            setattr(owner, method, original)
        self._originals.clear()

    def _wrap(
        self, original: Callable[..., Any], begins: str | None, follows: str | None
    ) -> Callable[..., Any]:
        @functools.wraps(original)
        def hooked(*args: Any, **kwargs: Any) -> Any:
            if begins:
                self.enter(begins)
            result = original(*args, **kwargs)
            if follows:
                self.enter(follows)
            return result

        return hooked
