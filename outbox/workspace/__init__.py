"""Checkpoints of an agent's files, and an exact restore that can itself be undone."""

from outbox.workspace.errors import (
    DamagedStore,
    ExpiredCheckpoint,
    UnknownCheckpoint,
    WorkspaceError,
)
from outbox.workspace.results import (
    Change,
    Checkpoint,
    Diff,
    GuardReport,
    RestoreReport,
    Status,
    Worktree,
)
from outbox.workspace.workspace import Workspace

__all__ = [
    "Change",
    "Checkpoint",
    "DamagedStore",
    "Diff",
    "ExpiredCheckpoint",
    "GuardReport",
    "RestoreReport",
    "Status",
    "UnknownCheckpoint",
    "Workspace",
    "WorkspaceError",
    "Worktree",
]
