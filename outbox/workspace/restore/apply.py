"""Carrying out a plan. This is the only module that changes a workspace."""

import os
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace

from outbox.workspace.capture.location import Place
from outbox.workspace.capture.survey import Survey
from outbox.workspace.errors import DamagedStore, WorkspaceError
from outbox.workspace.files import disk
from outbox.workspace.files.tree import Entry, parent
from outbox.workspace.restore.compare import Comparer
from outbox.workspace.restore.only_copies import may_remove_only_copy
from outbox.workspace.restore.plan import Difference, Plan
from outbox.workspace.results import RestoreReport
from outbox.workspace.store.manifests import read_tree
from outbox.workspace.store.objects import Objects


def restore(place: Place, checkpoint_id: str, *, expect: Plan | None = None) -> RestoreReport:
    """Take a safety checkpoint and restore. Given a plan to `expect`, do that or nothing."""
    with place.locked_checkpoint(checkpoint_id) as (store, record):
        comparer = Comparer(place.scope, store, record)
        label = f"before restoring {record.id}"
        safety = comparer.capture.save(label=label, run=record.run, before_restoring=record.id)
        # Read back, so that the plan rests on what the store really holds.
        plan = comparer.plan(read_tree(store.objects, safety))
        if expect and expect.changes != plan.changes:
            raise WorkspaceError("files changed after the plan was shown; nothing was restored")
        survey = comparer.capture.survey
        if may_remove_only_copy(plan, comparer.target, survey, comparer.moved_files.seen_at):
            store.pin(safety.id, "restore")
            safety = replace(safety, pinned=True)
        done = Restorer(plan, survey, store.objects).run()
        return RestoreReport(**vars(comparer.report(done)), safety=safety.checkpoint())


class Restorer:
    """Applies a plan. Each path is always either old or restored, so a rerun finishes the job."""

    def __init__(self, plan: Plan, survey: Survey, objects: Objects) -> None:
        self._plan = plan
        self._survey = survey
        self._objects = objects
        self._failed: dict[str, str] = {}
        self._modes: dict[str, int] = {}  # What each folder that was opened up must end with

    def run(self) -> Plan:
        """Apply the changes, and return those made, with whatever failed among the skipped."""
        changes = self._plan.changes
        try:
            for path in self._survey.scratch_files:
                with self._attempt(path), self._open_parent(path) as (folder, name):
                    os.unlink(name, dir_fd=folder)
            for change in reversed(changes):
                if change.now and _must_go_first(change):
                    with self._attempt(change.path):
                        self._remove(change.path, change.now)
            for change in changes:
                if change.before and change.path not in self._failed:
                    with self._attempt(change.path):
                        in_place = None if _must_go_first(change) else change.now
                        self._put(change.path, change.before, in_place)
        finally:
            for path, mode in sorted(self._modes.items(), reverse=True):
                with self._attempt(path), disk.open_folder(path) as folder:
                    os.fchmod(folder, mode)
        done = [change for change in changes if change.path not in self._failed]
        _flush(done)
        return Plan(done, self._plan.skipped | self._failed, self._plan.left_out)

    def _remove(self, path: str, entry: Entry) -> None:
        with self._open_parent(path) as (folder, name):
            if entry.kind == "folder":
                os.rmdir(name, dir_fd=folder)
                self._modes.pop(path, None)
            else:
                self._check_saved(path, entry)
                os.unlink(name, dir_fd=folder)

    def _put(self, path: str, entry: Entry, in_place: Entry | None) -> None:
        if entry.kind == "folder":
            if not in_place:
                with self._open_parent(path) as (folder, name):
                    os.mkdir(name, 0o700, dir_fd=folder)
                    _give_owner(name, folder, entry)
            self._modes[path] = entry.mode
            return
        # Even a change of mode makes a new file, as the old one may have a hard link elsewhere.
        scratch = self._survey.scope.scratch_name
        with self._open_parent(path) as (folder, name):
            try:
                self._write(scratch, folder, entry)
                self._check_saved(path, in_place)
                os.rename(scratch, name, src_dir_fd=folder, dst_dir_fd=folder)
            finally:
                with suppress(FileNotFoundError):
                    os.unlink(scratch, dir_fd=folder)

    def _write(self, name: str, folder: int, entry: Entry) -> None:
        if entry.kind == "link":
            os.symlink(entry.content, name, dir_fd=folder)
            _give_owner(name, folder, entry)
            return
        flags = os.O_WRONLY | os.O_CREAT | os.O_EXCL
        with open(os.open(name, flags, 0o600, dir_fd=folder), "wb") as file:
            self._objects.copy_out(entry.content, file.write)
            file.flush()
            _give_owner(name, folder, entry)
            os.fchmod(file.fileno(), entry.mode)

    def _check_saved(self, path: str, saved: Entry | None) -> None:
        """Compare what is about to go with the safety checkpoint's copy, byte for byte."""
        if saved and saved.kind == "file" and not self._objects.is_intact(saved.content):
            self._objects.add_file(path)
            self._objects.commit()
        try:
            found = disk.read_entry(path)
        except FileNotFoundError:
            return
        if not found.same_as(saved):
            raise disk.Changed

    @contextmanager
    def _open_parent(self, path: str) -> Iterator[tuple[int, str]]:
        """Like `disk.open_parent`, but make the folder writable until the restore ends."""
        with disk.open_parent(path) as (folder, name):
            mode = stat.S_IMODE(os.fstat(folder).st_mode)
            if not mode & stat.S_IWUSR and path not in self._survey.scope.roots:
                with disk.open_folder(parent(path)) as locked:
                    os.fchmod(locked, mode | stat.S_IWUSR)
                self._modes.setdefault(parent(path), mode)
            yield folder, name

    @contextmanager
    def _attempt(self, path: str) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            self._failed[path] = error.strerror or str(error)
        except DamagedStore as error:
            self._failed[path] = str(error)


def _must_go_first(change: Difference) -> bool:
    """Whether the path must be removed first: a rename can't swap a folder and a file."""
    before, now = change.before, change.now
    return not before or not now or (before.kind == "folder") != (now.kind == "folder")


def _give_owner(name: str, folder: int, entry: Entry) -> None:
    try:
        os.chown(name, entry.user, entry.group, dir_fd=folder, follow_symlinks=False)
    except OSError:
        # Such a program would run with our rights in place of its owner's.
        if entry.kind == "file" and entry.mode & (stat.S_ISUID | stat.S_ISGID):
            raise


def _flush(done: list[Difference]) -> None:
    """Flush the changes if possible. After a power cut, the checkpoints still hold everything."""
    removed = {
        change.path for change in done if not change.before or change.before.kind != "folder"
    }
    files = [change.path for change in done if change.before and change.before.kind == "file"]
    with suppress(OSError):
        disk.flush([*files, *{parent(change.path) for change in done} - removed])
