"""What the current thread is doing. This imports none of PyTorch."""

from __future__ import annotations

import threading
from typing import Any


class _Thread(threading.local):
    call: Any = None  # The outermost compiled call that is running.
    trial: Any = None  # The plan of the extra run that is going on.
    output: Any = None  # Takes what the call or the extra run sends out.
    is_inside = False  # Of either, or of a check. Further compiled calls are then not watched.
    is_eager = False  # Compiled functions are to run as they were written.
    is_forked = False  # Whatever the extra run leaves behind is thrown away.
    is_silenced = False


current = _Thread()


class Unrepeatable(BaseException):
    """The call cannot be run again, or not be compared. The program's handlers must not take it."""
