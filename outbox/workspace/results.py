"""What a workspace's methods return. Paths are relative to the root, unless there are several."""

from dataclasses import asdict, dataclass, field
from datetime import datetime
from typing import Any


@dataclass(frozen=True, kw_only=True)
class _Result:
    def to_dict(self) -> dict[str, Any]:
        """Plain JSON data, as `--json` prints it."""
        return asdict(self, dict_factory=_plain)


def _plain(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    return {name: item.isoformat() if isinstance(item, datetime) else item for name, item in pairs}


@dataclass(frozen=True, kw_only=True)
class Checkpoint(_Result):
    id: str
    created_at: datetime
    label: str | None = None
    run: str | None = None
    heads: dict[str, str] = field(default_factory=dict)  # Commits, by their folders' whole paths
    files: int = 0
    size: int = 0
    left_out: dict[str, str] = field(default_factory=dict)  # The first few, with why
    left_out_count: int = 0
    before_restoring: str | None = None  # In a safety checkpoint, the one that was restored
    pinned: bool = False


@dataclass(frozen=True, kw_only=True)
class Change(_Result):
    """What has happened to a path since a checkpoint."""

    path: str
    kind: str  # added, deleted or modified
    is_folder: bool  # A folder, and nothing else either then or now
    detail: str | None  # A change of mode or type, in words
    patch: str | None = None  # The changed lines, if `diff` was asked for them


@dataclass(frozen=True, kw_only=True)
class Comparison(_Result):
    checkpoint: Checkpoint
    changes: list[Change]
    skipped: dict[str, str]  # What differs from the checkpoint and is left so, with why
    left_out: dict[str, str]  # What the checkpoint never meant to hold, with why


@dataclass(frozen=True, kw_only=True)
class RestoreReport(Comparison):
    safety: Checkpoint | None  # None in a dry run


@dataclass(frozen=True, kw_only=True)
class Diff(Comparison):
    earlier: dict[str, str]  # What was already added, deleted or modified, and uncommitted
    earlier_unknown: str | None  # Why that couldn't be worked out


@dataclass(frozen=True, kw_only=True)
class Status(_Result):
    roots: list[str]
    kinds: list[str]  # All that apply, the most particular first
    files: int
    size: int
    left_out: dict[str, str]  # With why
    warnings: list[str]
    store: str
    checkpoints: int
    limits: dict[str, float]  # Sizes in bytes, and the age in seconds


@dataclass(frozen=True, kw_only=True)
class Worktree(_Result):
    path: str
    branch: str
    root: str  # What stands for the workspace's root in it


@dataclass(frozen=True, kw_only=True)
class GuardReport(_Result):
    checkpoint: Checkpoint
    failure: str | None  # None if the changes were kept
    restored: RestoreReport | None
    worktree: Worktree | None
