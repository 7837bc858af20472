"""Reading the workspace without following a link at any step of a path."""

import errno
import hashlib
import os
import stat
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from typing import BinaryIO

from outbox.system.birth_time import birth_time
from outbox.workspace.files.tree import Entry

# Missing on Windows, where a workspace is refused but the module is still imported.
_NO_FOLLOW = getattr(os, "O_NOFOLLOW", 0)
_NO_WAIT = getattr(os, "O_NONBLOCK", 0)
FOLDER = os.O_RDONLY | getattr(os, "O_DIRECTORY", 0) | _NO_FOLLOW
_PASS_THROUGH = FOLDER | getattr(os, "O_PATH", 0)
_CHUNK = 2**20

Stamp = tuple[int, int, int, int, int]


class Changed(OSError):
    def __init__(self) -> None:
        super().__init__(errno.EAGAIN, "it changed meanwhile")


def stamp(details: os.stat_result) -> Stamp:
    """Return the details that change with a file. ctime shows an edit that puts mtime back."""
    return (
        details.st_mode,
        details.st_size,
        details.st_mtime_ns,
        details.st_ctime_ns,
        details.st_ino,
    )


def identity(item: os.DirEntry[str], folder: int) -> str:
    """Identify a file across renames. A time is part of it, since inodes are soon used again."""
    details = item.stat(follow_symlinks=False)
    if stat.S_ISDIR(details.st_mode):
        # Its size and mtime change whenever something is put into it.
        if born := birth_time(item.name, details, folder):
            return f"{details.st_ino}@{born}"
    elif details.st_nlink > 1:
        return ""  # It has other names without having moved.
    return f"{details.st_ino}:{details.st_size}@{details.st_mtime_ns}"


@contextmanager
def closing(descriptor: int) -> Iterator[int]:
    try:
        yield descriptor
    finally:
        os.close(descriptor)


@contextmanager
def open_parent(path: str) -> Iterator[tuple[int, str]]:
    """Open the path's folder without following a link. Yield it, and the path's name in it."""
    *steps, name = path.split("/")[1:]
    folder = os.open("/", _PASS_THROUGH)
    try:
        for step in steps:
            outer, folder = folder, os.open(step, _PASS_THROUGH, dir_fd=folder)
            os.close(outer)
        yield folder, name
    finally:
        os.close(folder)


def open_folder(path: str) -> AbstractContextManager[int]:
    with open_parent(path) as (outer, name):
        return closing(os.open(name, FOLDER, dir_fd=outer))


def open_file(name: str, folder: int | None = None) -> BinaryIO:
    """Open a plain file for reading. Refuse a link, and never wait on a pipe."""
    descriptor = os.open(name, os.O_RDONLY | _NO_FOLLOW | _NO_WAIT, dir_fd=folder)
    if not stat.S_ISREG(os.fstat(descriptor).st_mode):
        os.close(descriptor)
        raise OSError(errno.EINVAL, "not a plain file")
    return open(descriptor, "rb")


def read_small(name: str, limit: int, folder: int | None = None) -> bytes:
    with open_file(name, folder) as file:
        if os.fstat(file.fileno()).st_size > limit:
            raise OSError(errno.EFBIG, os.strerror(errno.EFBIG))
        return file.read()


def digest_of(file: BinaryIO, copy: Callable[[bytes], object] | None = None) -> str:
    """Hash a file up to its present end, however fast it grows, and pass each chunk to `copy`."""
    digest, left = hashlib.sha256(), os.fstat(file.fileno()).st_size
    while chunk := file.read(min(left, _CHUNK)):
        left -= len(chunk)
        digest.update(chunk)
        if copy:
            copy(chunk)
    return digest.hexdigest()


def folder_entry(details: os.stat_result) -> Entry:
    return Entry("folder", stat.S_IMODE(details.st_mode), "", 0, details.st_uid, details.st_gid)


def read_entry(path: str, copy: Callable[[bytes], object] | None = None) -> Entry:
    """Describe what is at the path. Raise `Changed` for a file that is half rewritten."""
    with open_parent(path) as (folder, name):
        details = os.lstat(name, dir_fd=folder)
        owner = details.st_uid, details.st_gid
        if stat.S_ISDIR(details.st_mode):
            return folder_entry(details)
        if stat.S_ISLNK(details.st_mode):
            return Entry("link", 0, os.readlink(name, dir_fd=folder), 0, *owner)
        with open_file(name, folder) as file:
            digest = digest_of(file, copy)
        if stamp(os.lstat(name, dir_fd=folder)) != stamp(details):
            raise Changed
        return Entry("file", stat.S_IMODE(details.st_mode), digest, details.st_size, *owner)


def flush(paths: Sequence[str]) -> None:
    """Wait until these files and folders would survive a power cut."""

    def flush_all(share: Sequence[str]) -> None:
        for path in share:
            with closing(os.open(path, os.O_RDONLY | _NO_FOLLOW | _NO_WAIT)) as descriptor:
                os.fsync(descriptor)

    if len(paths) < 64:
        flush_all(paths)
        return
    from concurrent.futures import ThreadPoolExecutor

    # A file system commits the requests that wait together in one write.
    with ThreadPoolExecutor(16) as threads:
        list(threads.map(flush_all, (paths[first::16] for first in range(16))))
