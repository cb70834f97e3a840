"""Checks and shrinks a function or a module under `torch.compile`, through the program `pith`.

Importing this does not import torch.
"""

from .api import check, shrink
from .results import Call, CheckResult, PithError, ShrinkResult, Size

__all__ = ["Call", "CheckResult", "PithError", "ShrinkResult", "Size", "check", "shrink"]
