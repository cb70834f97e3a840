"""What is wrong with a call, or why that is not known."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal


@dataclass
class Finding:
    status: Literal["fail", "unsupported", "invalid"]  # The last if eager raises too.
    summary: str
    what: str = ""  # The name of the value or the piece of state.
    type: str = ""  # Of a mismatch, as in its signature.
    grade: str = "bug"
    traceback: str = ""  # Of an exception that only the compiled side raises.
    stage: str = ""
    hint: str = ""
    eager_raises: bool = False

    @property
    def failed(self) -> bool:
        return self.status == "fail"


def uncompared(why: str, hint: str = "") -> Finding:
    # The accuracy rule's grade is for a difference that is known to be the compiler's.
    return Finding("unsupported", why.replace("; that is a bug, not rounding", ""), hint=hint)
