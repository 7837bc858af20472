"""A set of folders that can be checkpointed and restored."""

import builtins
import math
import os
from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import timedelta

from outbox.workspace.capture import save
from outbox.workspace.capture.location import Place
from outbox.workspace.capture.status import describe
from outbox.workspace.errors import DamagedStore, WorkspaceError
from outbox.workspace.files.roots import PathLike
from outbox.workspace.guard.command import Guard
from outbox.workspace.limits import Limits
from outbox.workspace.restore import apply, compare
from outbox.workspace.results import Checkpoint, Diff, GuardReport, RestoreReport, Status
from outbox.workspace.store import retention

_USER_PIN = "user"


class Workspace:
    """Folders to checkpoint and restore: the current one, unless `roots` are given.

    What `exclude` names, from each root, is never read or changed. A limit that is None has its
    default, or the higher value that the store remembers. Sizes and the age may be text, as in
    "2GiB" and "7d". Any checkpoint's id may be shortened to four characters.
    """

    def __init__(
        self,
        *roots: PathLike,
        exclude: Iterable[PathLike] = (),
        max_file_size: int | str | None = None,
        max_files: int | None = None,
        max_store_size: int | str | None = None,
        max_checkpoints: int | None = None,
        max_age: timedelta | float | str | None = None,
    ) -> None:
        given = {
            "max_file_size": max_file_size,
            "max_files": max_files,
            "max_store_size": max_store_size,
            "max_checkpoints": max_checkpoints,
            "max_age": max_age,
        }
        chosen = {name: limit for name, limit in given.items() if limit is not None}
        excluded = [exclude] if isinstance(exclude, str | os.PathLike) else [*exclude]
        self._place = Place(roots or ["."], excluded, Limits.parse(**chosen), chosen=chosen)

    def status(self) -> Status:
        """The kind of workspace, and what a checkpoint of it won't cover."""
        return describe(self._place)

    def create(
        self, *, label: str | None = None, run: str | None = None, if_changed: bool = False
    ) -> Checkpoint:
        """Take a checkpoint. With `if_changed`, return the newest if it matches the files."""
        return save.take(self._place, label=label, run=run, if_changed=if_changed)

    def list(self) -> builtins.list[Checkpoint]:
        """List the checkpoints, the newest first."""
        return [record.checkpoint() for record in self._place.records()]

    def get(self, checkpoint_id: str) -> Checkpoint:
        with self._place.open_store() as store:
            return store.find(checkpoint_id).checkpoint()

    def diff(self, checkpoint_id: str, *, patch: bool = False) -> Diff:
        """Report what has changed since a checkpoint. `patch` adds the lines."""
        return compare.diff(self._place, checkpoint_id, patch=patch)

    def restore(self, checkpoint_id: str, *, dry_run: bool = False) -> RestoreReport:
        """Put the files back, after a safety checkpoint. Look at the result's `skipped`."""
        if dry_run:
            return compare.preview(self._place, checkpoint_id).result
        return apply.restore(self._place, checkpoint_id)

    def guard(
        self,
        command: Sequence[str],
        *,
        checks: Sequence[str] = (),
        protect: Sequence[str] = (),
        max_changed_files: int | None = None,
        max_changed_lines: int | None = None,
        worktree: bool = False,
        label: str | None = None,
        run: str | None = None,
    ) -> GuardReport:
        """Take a checkpoint, run a command, and restore unless all went well.

        `checks` are shell commands that must succeed afterwards. `protect` has paths or globs,
        from the root, that must not change.
        """
        guard = Guard(checks, protect, max_changed_files, max_changed_lines, worktree)
        return guard.run(self._place, command, label=label, run=run)

    def pin(self, checkpoint_id: str) -> Checkpoint:
        """Keep a checkpoint from being pruned or dropped."""
        with self._place.locked_checkpoint(checkpoint_id) as (store, record):
            store.pin(record.id, _USER_PIN)
            return store.find(record.id).checkpoint()

    def unpin(self, checkpoint_id: str) -> Checkpoint:
        """Remove all of a checkpoint's pins, a run's or a guard's included."""
        with self._place.locked_checkpoint(checkpoint_id) as (store, record):
            store.unpin(record.id, None)
            return store.find(record.id).checkpoint()

    def drop(self, checkpoint_id: str) -> Checkpoint:
        """Remove a checkpoint for good."""
        with self._place.locked_checkpoint(checkpoint_id) as (store, record):
            if record.pinned:
                raise WorkspaceError(
                    f"checkpoint {record.id} is pinned, so something may still need it; "
                    f"`outbox workspace unpin {record.id}` lets it go"
                )
            store.retire(record, "dropped")
            with suppress(DamagedStore):
                retention.sweep(store, math.inf)
            return record.checkpoint()

    def prune(self) -> builtins.list[Checkpoint]:
        """Remove the checkpoints that are beyond the limits, and return them."""
        if not self._place.store_folder.exists():
            return []
        with self._place.locked_store() as store:
            limits = self._place.limits
            pruned = retention.expire(store, limits) + retention.sweep(store, limits.max_store_size)
            return [record.checkpoint() for record in pruned]


def place_of(workspace: Workspace) -> Place:
    """Return a workspace's `Place`, for runs and commands, which need more than users do."""
    return workspace._place
