"""What is known of a SQLite file from outside it, and so isn't copied or restored with its bytes.

Nothing here opens the file: closing it again would drop SQLite's locks for the whole process.
"""

import os
from contextlib import suppress
from pathlib import Path

import sqlalchemy as sa

from outbox.system.birth_time import birth_time

_MARK_SUFFIX, _MARK_BYTES = "-outbox_mark", 64
# Others may write in the folder, and must not steer a relay to another file.
_ONLY_A_FILE = getattr(os, "O_NOFOLLOW", 0) | getattr(os, "O_NONBLOCK", 0)


def file_of(connection: sa.Connection) -> Path:
    """Return the database's path as SQLite resolved it, whatever the URL and present folder."""
    if "outbox_file" not in connection.info:
        main = connection.exec_driver_sql("PRAGMA database_list").all()[0]
        connection.info["outbox_file"] = Path(main.file)
    file: Path = connection.info["outbox_file"]
    return file


def identify(file: Path) -> tuple[str, str]:
    """Return the file's inode, and its time of birth if the file system keeps one.

    Inodes are reused, and each volume has the same ones. The device's number would tell volumes
    apart too, but a reboot or a container can change it.
    """
    try:
        status = file.stat()
    except OSError:
        return "missing", ""
    return str(status.st_ino), str(birth_time(str(file), status) or "")


def read_mark(file: Path) -> dict[str, int]:
    """Read how many commits relays are known to have made here, by the installation's id."""
    try:
        with open(f"{file}{_MARK_SUFFIX}", "rb", buffering=0, opener=_open_plain) as mark:
            installation, commits = mark.read(_MARK_BYTES).decode().split()
        return {installation: int(commits)}
    except (OSError, ValueError):
        return {}


def write_mark(file: Path, installation: str, commits: int) -> None:
    """Record the count of commits. Call it after the commit: a mark that is ahead is an alarm."""

    def in_place(path: str, _flags: int) -> int:
        return os.open(path, os.O_WRONLY | os.O_CREAT | _ONLY_A_FILE, file.stat().st_mode & 0o666)

    with suppress(OSError), open(f"{file}{_MARK_SUFFIX}", "wb", opener=in_place) as mark:
        mark.write(f"{installation} {commits}".ljust(_MARK_BYTES).encode())


def _open_plain(path: str, flags: int) -> int:
    return os.open(path, flags | _ONLY_A_FILE)
