"""What the user asked for. minifier/programs/recording.cpp writes it."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True)
class Options:
    pith: str  # The program, which has the accuracy rule.
    compares: bool = True  # Else eager is tried only on a call that raises.
    all_calls: bool = False
    blames: bool = True  # Finds the layer of a failure.
    describes_entry: bool = False  # For shrinking the source.
    twin: str = "auto"  # Or "fork" or "in-process".
    seconds: float | None = 900  # For one run of a forked twin.
    rule: dict[str, Any] = field(default_factory=dict)
    backend: str = ""  # In the place of the program's own.
    settings: dict[str, str] = field(default_factory=dict)  # Literals, by full name.
