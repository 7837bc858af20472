"""What a checkpoint knows of each path. Paths are absolute, and pass through no link."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Literal, NamedTuple

from outbox.workspace.files.ignores import Ignores


class Entry(NamedTuple):
    kind: Literal["file", "link", "folder"]
    mode: int
    content: str  # A file's SHA-256, or a link's target
    size: int
    user: int
    group: int

    def same_as(self, other: "Entry | None") -> bool:
        return other is not None and self[:3] == other[:3]


class Why(StrEnum):
    """Why a path was left out of a checkpoint. The values are stored, and shown."""

    IGNORED = "ignored"
    GIT = "git's own data"
    EXCLUDED = "excluded"
    DATABASE = "a database in use"
    OUTBOX = "an outbox's database"
    MOUNT = "another file system"
    SPECIAL = "a socket, pipe or device"
    TOO_LARGE = "over the size limit"
    TOO_DEEP = "nested too deep"
    UNREADABLE = "unreadable"
    UNKNOWN_RULES = "its .gitignore can't be read"
    CHANGING = "changing while it was read"
    MOVED = "moved here from a path that wasn't captured"


EXPECTED = (Why.IGNORED, Why.GIT)  # Nobody needs to be told that these were left out.


class Omission(NamedTuple):
    """A path that exists and wasn't captured. Nothing is known of what a folder holds."""

    why: str
    is_folder: bool = False
    version: str = ""  # Size and time of a file that should have been captured
    identity: str = ""  # What it would be known by under another name


@dataclass
class Tree:
    entries: dict[str, Entry] = field(default_factory=dict)
    left_out: dict[str, Omission] = field(default_factory=dict)
    ignores: Ignores = field(default_factory=Ignores)
    excluded: list[str] = field(default_factory=list)
    # Looked for in spite of the ignore rules, and known not to have existed
    absent: list[str] = field(default_factory=list)


def parent(path: str) -> str:
    return path.rpartition("/")[0]


def ancestors(path: str) -> Iterator[str]:
    while path := parent(path):
        yield path


def is_within(path: str, folder: str) -> bool:
    return f"{path}/".startswith(f"{folder.rstrip('/')}/")
