"""A module for each back end that is not entered through `torch.compile`, named as the back end.

It defines `launch` for scripts. For the worker it defines `compile_program(program)`, which calls
`launch` and refuses what the back end cannot do, and `warm_up()`.
"""

from __future__ import annotations

import importlib
import pkgutil
from typing import Any


def find_launcher(backend: str) -> Any:
    """The module, or None for a back end of `torch.compile`."""
    if backend not in {module.name for module in pkgutil.iter_modules(__path__)}:
        return None
    return importlib.import_module(f"{__name__}.{backend}")
