"""Has the kernel refuse writes outside some folders, for this thread and all that it starts."""

from __future__ import annotations

import ctypes
import glob
import os
import struct

_LIBC = ctypes.CDLL(None, use_errno=True)
_CREATE_RULESET, _ADD_RULE, _RESTRICT_SELF = 444, 445, 446
_SET_NO_NEW_PRIVILEGES = 38
# The rights to write a file, to remove and make one of any kind, to move and to truncate.
_WRITE, _REMOVE_AND_MAKE, _REFER, _TRUNCATE = 1 << 1, 0b1_1111_1111_0000, 1 << 13, 1 << 14
_SIGNALS_STAY_INSIDE = 2
_DEVICES = ("/dev/null", "/dev/nvidia*", "/dev/kfd", "/dev/dri")


def version() -> int:
    """Negative where the kernel has no Landlock."""
    return int(_LIBC.syscall(_CREATE_RULESET, None, 0, 1))


def require(result: int) -> int:
    if result < 0:
        raise OSError(ctypes.get_errno(), "the kernel did not confine the process")
    return result


def write_only_in(folders: list[str]) -> None:
    of_files = _WRITE | _TRUNCATE * (version() >= 3)
    rights = of_files | _REMOVE_AND_MAKE | _REFER * (version() >= 2)
    handled = struct.pack("QQQ", rights, 0, _SIGNALS_STAY_INSIDE * (version() >= 6))
    ruleset = require(_LIBC.syscall(_CREATE_RULESET, handled, len(handled), 0))
    devices = {path: of_files for pattern in _DEVICES for path in glob.glob(pattern)}
    for path, allowed in {**devices, **dict.fromkeys(folders, rights)}.items():
        place = os.open(path, os.O_PATH)
        require(_LIBC.syscall(_ADD_RULE, ruleset, 1, struct.pack("=Qi", allowed, place), 0))
        os.close(place)
    require(_LIBC.prctl(_SET_NO_NEW_PRIVILEGES, 1, 0, 0, 0))
    require(_LIBC.syscall(_RESTRICT_SELF, ruleset, 0))
    os.close(ruleset)
