"""Lets a case refuse single decisions of Inductor's, as it can those of pith's own compiler.

A decision is named `rule@site`. The hooks are found by probing; without one, nothing is asked.
"""

from __future__ import annotations

import collections
import contextlib
import importlib
import re
from typing import Any, Callable

from .protocol import Request


class Gate:
    def __init__(self, request: Request, send: Callable[[dict[str, Any]], None]) -> None:
        self._refused = set(request["refused"])
        self._allowed = set(request["allowed"])
        self._send = send if request["lists_rewrites"] else None
        self._asked: set[str] = set()
        self._counts: collections.Counter[str] = collections.Counter()

    def install(self) -> None:
        if not self._refused and not self._send:
            return
        for hook in (self._hook_fusion, self._hook_bisector):
            with contextlib.suppress(ImportError, AttributeError):
                hook()

    def _allows(self, rule: str, site: str) -> bool:
        name = rule + "@" + re.sub(r"[^\w.+]+", "_", site)
        if self._refused & {"all", rule, name} and not self._allowed & {rule, name}:
            return False
        if self._send and name not in self._asked:
            self._asked.add(name)
            self._send({"rewrite": name})
        return True

    def _hook_fusion(self) -> None:
        """Groups change as fusions are refused, so a site is a pair of their members."""
        scheduler: Any = importlib.import_module("torch._inductor.scheduler").Scheduler
        can_fuse = scheduler.can_fuse

        def gated(owner: Any, one: Any, other: Any, *rest: Any, **named: Any) -> bool:
            return bool(can_fuse(owner, one, other, *rest, **named)) and all(
                self._allows("fuse", "+".join(sorted([_name_of(a), _name_of(b)])))
                for a in one.get_nodes()
                for b in other.get_nodes()
            )

        scheduler.can_fuse = gated

    def _hook_bisector(self) -> None:
        """Its own switches keep their state in files, and take effect only at start-up."""
        module: Any = importlib.import_module("torch._inductor.compiler_bisector")

        def is_off(backend: str, subsystem: str, debug_info: Any = None) -> bool:
            self._counts[subsystem] += 1
            site = str(debug_info() if debug_info else self._counts[subsystem])
            return backend == "inductor" and not self._allows(subsystem, site)

        module.CompilerBisector.disable_subsystem = staticmethod(is_off)


def _name_of(member: Any) -> str:
    origin = getattr(getattr(member, "node", None), "origin_node", None)
    return str(origin.name if origin is not None else member.get_name())
