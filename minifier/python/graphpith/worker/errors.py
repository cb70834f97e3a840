"""What ends a test without a verdict."""

from __future__ import annotations

import contextlib
from typing import Iterator

# Dynamo raises these to break a graph, to skip a function or to start again.
_CONTROL_FLOW = {
    "Unsupported",
    "UserError",
    "SkipFrame",
    "RestartAnalysis",
    "UncapturedHigherOrderOpError",
}


def is_control_flow(error: BaseException) -> bool:
    kinds = [kind for kind in type(error).__mro__ if kind is not Unsupported]
    return any(kind.__name__ in _CONTROL_FLOW for kind in kinds)


class Unsupported(Exception):
    """This PyTorch cannot run the case, which says nothing about its compiler."""

    def __init__(self, reason: str, hint: str) -> None:
        super().__init__(reason)
        self.hint = hint


class HarnessFault(Exception):
    """A step of pith's own failed. The message names the step, and the cause is its error."""


@contextlib.contextmanager
def own_step(name: str) -> Iterator[None]:
    """For work that only a replay does, so that its errors are not taken for the compiler's."""
    try:
        yield
    except Unsupported:
        raise
    except Exception as error:
        raise HarnessFault(name) from error
