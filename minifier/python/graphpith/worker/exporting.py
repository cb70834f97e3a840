"""Exports a case for a back end whose own first step is the export."""

from __future__ import annotations

import traceback
from typing import Any, Callable

from .errors import HarnessFault
from .program import Program

_REFUSALS_OF_SIZES = {"UserError", "ConstraintViolationError"}


def exporter(program: Program) -> Callable[..., Any]:
    """A case does not keep the ranges of its symbols, so pith's guess at them may be refused."""

    def export(module: Any, example: Any) -> Any:
        try:
            return program.names["export"](module, example)
        except Exception as error:
            frames = traceback.extract_tb(error.__traceback__)
            is_in_export = any(frame.filename.endswith("export/_trace.py") for frame in frames)
            is_about_sizes = type(error).__name__ in _REFUSALS_OF_SIZES or not is_in_export
            if program.request["tracing_mode"] == "symbolic" and is_about_sizes:
                raise HarnessFault("choosing the dynamic sizes to export with") from error
            raise

    return export
