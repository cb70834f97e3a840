"""Has the kernel keep a process from the user's files, the network and other processes.

Landlock refuses writes outside the given folders. It does not cover sockets, modes, owners and
times, so a seccomp filter does. With a network namespace the process gets a loopback of its own,
which a process group of one rank needs.
"""

from __future__ import annotations

import ctypes
import errno
import fcntl
import glob
import os
import platform
import socket
import struct

_LIBC = ctypes.CDLL(None, use_errno=True)
_CREATE_RULESET, _ADD_RULE, _RESTRICT_SELF = 444, 445, 446
_SET_SECCOMP, _SET_NO_NEW_PRIVILEGES = 22, 38
_NEW_USERS_AND_NETWORK = 0x10000000 | 0x40000000
_SET_INTERFACE_FLAGS, _UP = 0x8914, 1
# Landlock's rights: to write a file, to remove and make one of any kind, to move and to truncate.
_WRITE, _REMOVE_AND_MAKE, _REFER, _TRUNCATE = 1 << 1, 0b1_1111_1111_0000, 1 << 13, 1 << 14
_SIGNALS_STAY_INSIDE = 2
_DEVICES = ("/dev/null", "/dev/nvidia*", "/dev/kfd", "/dev/dri")
# By processor, the numbers of socket, of truncate, and of the calls that change a file's metadata.
_CALLS = {
    "x86_64": (
        41,
        76,
        (*range(90, 95), 132, *range(188, 191), *range(197, 200), 235, 260, 261, 268, 280, 452),
    ),
    "aarch64": (198, 45, (5, 6, 7, 14, 15, 16, 52, 53, 54, 55, 88, 452)),
}
_LOAD, _JUMP_IF_EQUAL, _RETURN = 0x20, 0x15, 0x06
_ALLOW, _ANSWER = 0x7FFF0000, 0x50000


def _version() -> int:
    return int(_LIBC.syscall(_CREATE_RULESET, None, 0, 1))


def is_offered() -> bool:
    return _version() > 0 and platform.machine() in _CALLS


def _require(result: int) -> int:
    if result < 0:
        raise OSError(ctypes.get_errno(), "the kernel did not confine the process")
    return result


def _enter_own_network() -> bool:
    user, group = os.getuid(), os.getgid()
    if _LIBC.unshare(_NEW_USERS_AND_NETWORK) != 0:
        return False
    maps = {"setgroups": "deny", "uid_map": f"{user} {user} 1", "gid_map": f"{group} {group} 1"}
    try:
        for name, text in maps.items():
            with open(f"/proc/self/{name}", "w") as file:
                file.write(text)
        with socket.socket() as handle:
            fcntl.ioctl(handle, _SET_INTERFACE_FLAGS, struct.pack("16sH22x", b"lo", _UP))
    except OSError:
        return False
    return True


def _write_only_in(folders: list[str]) -> None:
    version = _version()
    of_files = _WRITE | _TRUNCATE * (version >= 3)
    rights = of_files | _REMOVE_AND_MAKE | _REFER * (version >= 2)
    handled = struct.pack("QQQ", rights, 0, _SIGNALS_STAY_INSIDE * (version >= 6))
    ruleset = _require(_LIBC.syscall(_CREATE_RULESET, handled, len(handled), 0))
    devices = {path: of_files for pattern in _DEVICES for path in glob.glob(pattern)}
    for path, allowed in {**devices, **dict.fromkeys(folders, rights)}.items():
        place = os.open(path, os.O_PATH)
        _require(_LIBC.syscall(_ADD_RULE, ruleset, 1, struct.pack("=Qi", allowed, place), 0))
        os.close(place)
    _require(_LIBC.syscall(_RESTRICT_SELF, ruleset, 0))
    os.close(ruleset)


def _filter_calls(has_own_network: bool) -> None:
    make_socket, truncate, of_metadata = _CALLS[platform.machine()]
    refuse = (_RETURN, 0, 0, _ANSWER | errno.EACCES)
    steps = [(_LOAD, 0, 0, 0), (_JUMP_IF_EQUAL, 0, 1, truncate), refuse]
    for number in of_metadata:
        # These seem to succeed, since a copy within the scratch folder makes them too.
        steps += [(_JUMP_IF_EQUAL, 0, 1, number), (_RETURN, 0, 0, _ANSWER)]
    # A socket in the file system leads out of any network namespace.
    families = [socket.AF_INET, socket.AF_INET6, socket.AF_NETLINK] if has_own_network else []
    steps += [(_JUMP_IF_EQUAL, 0, len(families) + 2, make_socket), (_LOAD, 0, 0, 16)]
    steps += [(_JUMP_IF_EQUAL, len(families) - at, 0, it) for at, it in enumerate(families)]
    steps += [refuse, (_RETURN, 0, 0, _ALLOW)]
    code = ctypes.create_string_buffer(b"".join(struct.pack("HBBI", *step) for step in steps))
    program = struct.pack("HP", len(steps), ctypes.addressof(code))
    _require(_LIBC.prctl(_SET_SECCOMP, 2, program, 0, 0))


def confine(folders: list[str], is_trusted: bool) -> None:
    if is_trusted and not is_offered():
        return
    has_own_network = _enter_own_network()
    _require(_LIBC.prctl(_SET_NO_NEW_PRIVILEGES, 1, 0, 0, 0))
    _write_only_in(folders)
    _filter_calls(has_own_network)
