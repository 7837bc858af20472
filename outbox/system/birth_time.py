"""When a path was made, which on Linux `os.stat` doesn't say."""

import os
import struct
from collections.abc import Callable
from functools import cache

# From statx(2). Its layout is the same on every architecture.
_PRESENT_FOLDER = -100
_NO_FOLLOW = 0x100
_BIRTH_TIME = 0x800
_ANSWER = struct.Struct("=I76xqI164x")  # Which fields are known, and the birth time's two parts


def birth_time(name: str, details: os.stat_result, folder: int = _PRESENT_FOLDER) -> int:
    """When the file was made, in nanoseconds, or 0 if the system doesn't keep that."""
    if (born := getattr(details, "st_birthtime", None)) is not None:
        return max(0, int(born * 10**9))
    known, seconds, nanoseconds = _ANSWER.unpack(_statx()(folder, os.fsencode(name)))
    return int(seconds * 10**9 + nanoseconds) if known & _BIRTH_TIME else 0


@cache
def _statx() -> Callable[[int, bytes], bytes]:
    """A function that calls `statx`, and returns zeros if that is missing or fails."""
    try:
        import ctypes

        call = ctypes.CDLL(None).statx
    except (ImportError, OSError, AttributeError):
        return lambda _folder, _name: bytes(_ANSWER.size)

    def ask(folder: int, name: bytes) -> bytes:
        answer = ctypes.create_string_buffer(_ANSWER.size)
        call(folder, name, _NO_FOLLOW, _BIRTH_TIME, answer)
        return answer.raw

    return ask
