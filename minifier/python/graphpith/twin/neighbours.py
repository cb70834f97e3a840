"""The program's other threads, which go on while a call is checked."""

from __future__ import annotations

import sys
import threading
import traceback
from typing import Any

from . import tensors
from .ambient import ambient_roots
from .ownership import is_library, is_users
from .reach import Walk


def _frames_of_others() -> list[Any]:
    tops = [top for thread, top in sys._current_frames().items() if thread != threading.get_ident()]
    return [frame for top in tops for frame, _ in traceback.walk_stack(top)]


def has_busy_threads() -> bool:
    """Whether another thread is in code of the program's or of a library's."""
    modules = (frame.f_globals.get("__name__", "") for frame in _frames_of_others())
    return any(is_users(it) or (is_library(it) and not it.startswith("tqdm")) for it in modules)


def reach_of_other_threads() -> set[int]:
    """The ids of all that the user's own code in them can get at."""
    roots: dict[str, Any] = {}
    for number, frame in enumerate(_frames_of_others()):
        space = frame.f_globals
        if is_users(space.get("__name__", "torch")):
            named = {name: space[name] for name in frame.f_code.co_names if name in space}
            roots.update({f"{number} {key}": it for key, it in {**named, **frame.f_locals}.items()})
    with tensors.unnoticed():
        return {id(it.value) for it in Walk().from_roots(roots and {**roots, **ambient_roots()})}
