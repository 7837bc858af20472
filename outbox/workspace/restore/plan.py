"""Deciding what a restore will change, and what it must leave. Nothing here writes."""

import os
from collections.abc import Callable, Container, Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from outbox.workspace.capture.survey import SQLITE_COMPANIONS, version
from outbox.workspace.files import disk
from outbox.workspace.files.ignores import Ignores
from outbox.workspace.files.tree import Entry, Omission, Tree, Why, ancestors, parent

GONE = "and is gone"
CHANGED = "and has changed"
_MOVED = f"it was {Why.MOVED}"
DAMAGED = "its stored copy is damaged or missing"


class Difference(NamedTuple):
    path: str
    before: Entry | None  # In the checkpoint
    now: Entry | None

    @property
    def is_only_a_folder(self) -> bool:
        return all(entry.kind == "folder" for entry in (self.before, self.now) if entry)


@dataclass
class Plan:
    changes: list[Difference] = field(default_factory=list)  # Folders come before what they hold
    skipped: dict[str, str] = field(default_factory=dict)  # Left different, and why
    left_out: dict[str, str] = field(default_factory=dict)  # Never the checkpoint's concern


def make_plan(
    target: Tree,
    now: Tree,
    is_intact: Callable[[str], bool],
    once_ignored: Container[str],
    was_moved_in: Callable[[str, Entry], bool],
) -> Plan:
    """Plan a restore. `once_ignored` has what was ignored before an earlier attempt at it."""
    plan = Plan()
    for path, omission in target.left_out.items():
        _account_for(plan, path, omission, now)
    restoring = _changes_to_restore(plan, target, now, is_intact)
    deleting = _changes_to_delete(plan, target, now, once_ignored)
    _spare_database_logs(plan, target, now, (*restoring, *deleting))
    moved = {
        change.path
        for change in (*restoring, *deleting)
        if change.now and was_moved_in(change.path, change.now)
    }
    plan.skipped |= dict.fromkeys(moved, _MOVED)
    if moved:  # One may stand where a folder was.
        restoring = [change for change in restoring if moved.isdisjoint(ancestors(change.path))]
    staying = (*plan.skipped, *plan.left_out)
    present = (path for path in staying if path in now.entries or path in now.left_out)
    occupied = {folder for path in present for folder in ancestors(path)}
    plan.changes = [change for change in deleting if change.path not in occupied]
    for change in restoring:
        if change.path in occupied and change.before and change.before.kind != "folder":
            plan.skipped[change.path] = "it is now a folder, with something in it that must stay"
        else:
            plan.changes.append(change)
    plan.changes = [change for change in plan.changes if change.path not in plan.skipped]
    plan.changes.sort(key=lambda change: change.path)
    return plan


def _spare_database_logs(
    plan: Plan, target: Tree, now: Tree, changes: Iterable[Difference]
) -> None:
    """Skip the logs of a database that is left out. Changing one loses commits or corrupts it."""
    for change in changes:
        if change.path.endswith((*SQLITE_COMPANIONS, "-journal")):
            database = change.path.rpartition("-")[0]
            omission = now.left_out.get(database) or target.left_out.get(database)
            if omission and not omission.is_folder and not change.is_only_a_folder:
                plan.skipped[change.path] = "it may be the log of a database that is left as it is"


def _account_for(plan: Plan, path: str, omission: Omission, now: Tree) -> None:
    """Report a path that the checkpoint left out, and whether it has changed."""
    said = f"wasn't captured ({omission.why})"
    if not any(outer in now.left_out for outer in (path, *ancestors(path))) and (
        path not in now.entries
    ):
        incidental = omission.why in (Why.IGNORED, Why.EXCLUDED, Why.SPECIAL)
        incidental |= _is_companion(path, omission)
        (plan.left_out if incidental else plan.skipped)[path] = f"{said}, {GONE}"
    elif omission.version and omission.version != _version(path):
        plan.skipped[path] = f"{said}, {CHANGED}"
    elif omission.why == Why.IGNORED and _was_written(omission, now.left_out.get(path)):
        plan.left_out[path] = f"{said}, {CHANGED}"
    else:
        plan.left_out[path] = str(omission.why)


def _was_written(then: Omission, now: Omission | None) -> bool:
    """Whether an ignored file has changed, going by the size and mtime in its identity."""
    if then.is_folder or not (now and now.identity and then.identity):
        return False
    return now.identity != then.identity


def _changes_to_restore(
    plan: Plan, target: Tree, now: Tree, is_intact: Callable[[str], bool]
) -> list[Difference]:
    changes, blocked = [], set[str]()
    for path, entry in sorted(target.entries.items()):
        if parent(path) in blocked:
            blocked.add(path)
        elif omission := now.left_out.get(path):
            plan.skipped[path] = _not_saved(omission)
            blocked.add(path)
        elif entry.same_as(now.entries.get(path)):
            continue
        elif entry.kind == "file" and not is_intact(entry.content):
            plan.skipped[path] = DAMAGED
        else:
            changes.append(Difference(path, entry, now.entries.get(path)))
    return changes


def _changes_to_delete(
    plan: Plan, target: Tree, now: Tree, once_ignored: Container[str]
) -> list[Difference]:
    # A new folder whose .gitignore ignores itself is a cache. In an old one, that hides changes.
    lasting = {
        folder: text
        for folder, text in now.ignores.files.items()
        if f"{folder}/.gitignore" in now.left_out and folder not in target.entries
    }
    absent = set(target.absent)
    afterwards = Ignores(target.ignores.bases, lasting | target.ignores.files)
    changes, kept = [], {*plan.skipped, *plan.left_out}
    for path in sorted((now.entries.keys() | now.left_out.keys()) - target.entries.keys()):
        omission = now.left_out.get(path)
        is_folder = omission.is_folder if omission else now.entries[path].kind == "folder"
        if path in kept or parent(path) in kept:
            pass
        elif path in target.excluded or path in now.excluded:
            plan.left_out[path] = Why.EXCLUDED.value
        elif path not in absent and target.ignores.cover(path, is_folder):
            plan.left_out[path] = Why.IGNORED.value
        elif omission and (_is_companion(path, omission) or afterwards.cover(path, is_folder)):
            plan.left_out[path] = str(omission.why)
        elif omission:
            plan.skipped[path] = _not_saved(omission)
        elif path in once_ignored:
            plan.skipped[path] = "it was ignored until this checkpoint was first restored"
        elif f"{path}/.git" in now.left_out:
            plan.skipped[path] = "it is a new git repository"
        else:
            changes.append(Difference(path, None, now.entries[path]))
            continue
        kept.add(path)
    return changes


def _not_saved(omission: Omission) -> str:
    if omission.why == Why.MOVED:
        return _MOVED
    return f"a safety checkpoint can't hold it ({omission.why})"


def _is_companion(path: str, omission: Omission) -> bool:
    return omission.why == Why.DATABASE and path.endswith(SQLITE_COMPANIONS)


def _version(path: str) -> str | None:
    with suppress(OSError), disk.open_parent(path) as (folder, name):
        return version(disk.stamp(os.lstat(name, dir_fd=folder)))
    return None
