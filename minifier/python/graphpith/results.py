"""What `check` and `shrink` take and give."""

from __future__ import annotations

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal, Mapping, Sequence


class PithError(RuntimeError):
    """Nothing could be found out, or there was nothing to shrink."""


@dataclass(frozen=True)
class Call:
    args: Sequence[Any] = ()
    kwargs: Mapping[str, Any] = field(default_factory=dict)

    @staticmethod
    def of(given: Any) -> Call:
        """From a `Call`, a tuple or list of arguments, or a single argument."""
        if isinstance(given, Call):
            return given
        return Call(given if isinstance(given, (tuple, list)) else [given])


@dataclass(frozen=True)
class CheckResult:
    status: Literal["pass", "fail", "invalid", "unsupported"]
    kind: str | None  # Of a failure: "exception", "signal", "timeout", "mismatch" and so on.
    signature: str | None
    message: str
    only_run: bool  # It is "unsupported" because some result could not be compared.
    graph: int  # Which of the function's graphs this is about, from 1.
    graphs: int
    grade: Literal["rounding", "doubtful", "bug"] | None = None  # Of a difference from eager.
    call: int | None = None  # The first that fails, from 1.
    stage: str | None = None  # "Dynamo", "AOTAutograd", "Inductor" and so on.
    value: str | None = None  # What is wrong: "the result", "self.cache".
    hint: str | None = None

    @property
    def passed(self) -> bool:
        return self.status == "pass"

    @property
    def failed(self) -> bool:
        return self.status == "fail"


@dataclass(frozen=True)
class Size:
    """That of a graph, or the lines of a program."""

    nodes: int = 0
    input_bytes: int = 0
    times_called: int = 1
    lines: int = 0


@dataclass(frozen=True)
class ShrinkResult:
    before: Size
    after: Size
    kind: str
    signature: str
    message: str
    tests: int
    seconds: float
    needs: tuple[str, ...]
    folder: Path

    @property
    def standalone(self) -> str:
        """The text of the script that shows the failure."""
        return (self.folder / "standalone.py").read_text(encoding="utf-8")

    @property
    def report(self) -> str:
        return (self.folder / "report.md").read_text(encoding="utf-8")

    def _repr_markdown_(self) -> str:
        return self.report
