"""Has the kernel keep a process from the user's files, the network and other processes.

Landlock refuses writes outside the given folders. It does not cover sockets, modes, owners and
times, so a seccomp filter does. With a network namespace the process gets a loopback of its own,
which a process group of one rank needs.
"""

from __future__ import annotations

import ctypes
import errno
import fcntl
import os
import platform
import socket
import struct

from ... import landlock

_LIBC = ctypes.CDLL(None, use_errno=True)
_SET_SECCOMP = 22
_NEW_USERS_AND_NETWORK = 0x10000000 | 0x40000000
_SET_INTERFACE_FLAGS, _UP = 0x8914, 1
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


def is_offered() -> bool:
    return landlock.version() > 0 and platform.machine() in _CALLS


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
    landlock.require(_LIBC.prctl(_SET_SECCOMP, 2, program, 0, 0))


def confine(folders: list[str], is_trusted: bool) -> None:
    if is_trusted and not is_offered():
        return
    has_own_network = _enter_own_network()
    landlock.write_only_in(folders)
    _filter_calls(has_own_network)
