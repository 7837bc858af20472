"""Checkpoint, run a command, and restore unless all went well."""

import os
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from outbox.errors import InvalidInput
from outbox.workspace.capture.location import Place
from outbox.workspace.capture.save import take
from outbox.workspace.errors import WorkspaceError
from outbox.workspace.files.roots import real
from outbox.workspace.files.tree import ancestors, is_within
from outbox.workspace.guard.jobs import Jobs
from outbox.workspace.guard.protected_paths import fingerprints, matching
from outbox.workspace.guard.worktree import add_worktree, environment_for_worktree
from outbox.workspace.restore.apply import restore
from outbox.workspace.restore.compare import preview
from outbox.workspace.restore.patches import contents
from outbox.workspace.results import Checkpoint, GuardReport, RestoreReport
from outbox.workspace.store.manifests import read_tree

_LARGEST_COUNTED = 2**24


@dataclass(frozen=True)
class Guard:
    checks: Sequence[str]
    protect: Sequence[str]
    max_changed_files: int | None
    max_changed_lines: int | None
    worktree: bool

    def __post_init__(self) -> None:
        if isinstance(self.checks, str) or isinstance(self.protect, str):
            raise InvalidInput("checks and protect are lists of text")
        for limit in (self.max_changed_files, self.max_changed_lines):
            if limit is not None and (type(limit) is not int or limit < 0):
                raise InvalidInput("a limit on changes must be a whole number, zero or more")

    def unmatched(self, place: Place) -> list[str]:
        """The protected patterns that name nothing yet, and so may be misspelt."""
        return [pattern for pattern in self.protect if not matching(place.roots, pattern)]

    def run(
        self,
        place: Place,
        command: Sequence[str],
        *,
        label: str | None = None,
        run: str | None = None,
        stdout: int | None = None,
    ) -> GuardReport:
        if not command or isinstance(command, str):
            raise InvalidInput("the command is a list: a program, then its arguments")
        self.unmatched(place)  # A bad pattern is refused before anything is made.
        worktree, environment, patterns = None, dict(os.environ), self.protect
        if self.worktree:
            worktree, environment = add_worktree(place), environment_for_worktree()
            patterns = [pattern.removeprefix(f"{place.roots[0]}/") for pattern in patterns]
            place = _moved(place, worktree.root)
        # A lone root is where protected paths start, so it is where the command runs.
        folder = place.roots[0] if len(place.roots) == 1 else real(".")
        jobs, holder = Jobs(folder, environment, stdout), f"guard {os.urandom(8).hex()}"
        survey = place.survey()
        protected = fingerprints(patterns, survey)
        label = label or f"guard: {os.path.basename(command[0])}"[:200]
        checkpoint = take(place, label=label, run=run, pin=holder, include=_with_folders(protected))

        def touched(*, or_added: bool = True) -> list[str]:
            now = fingerprints(patterns, survey)
            watched = {*now, *protected} if or_added else protected
            paths = (path for path in watched if now.get(path) != protected.get(path))
            return sorted(map(survey.scope.shown, paths))

        def judge() -> str | None:
            if failure := jobs.run(command):
                return f"the command {failure}"
            if paths := touched():
                return f"the protected path {paths[0]} changed"
            if failure := self._too_large(place, checkpoint) or self._failed_check(jobs):
                return failure
            # A check runs what the command wrote. It may leave caches, but change nothing.
            if self.checks and (paths := touched(or_added=False)):
                return f"the protected path {paths[0]} changed during a check"
            return jobs.interrupted and f"the guard {jobs.interrupted}"

        with jobs.passing_signals_on():
            try:
                failure = judge()
            except (WorkspaceError, OSError) as error:
                failure = f"the changes couldn't be checked ({error})"
            restored = None
            if failure:
                restored = _restore(place, checkpoint, failure)
                for path in touched():
                    restored.skipped.setdefault(path, "protected, and a restore doesn't cover it")
            if not (restored and _has_the_only_copy(place, restored)):
                place.release(holder)
                checkpoint = replace(checkpoint, pinned=False)
        return GuardReport(
            checkpoint=checkpoint, failure=failure, restored=restored, worktree=worktree
        )

    def _failed_check(self, jobs: Jobs) -> str | None:
        for check in self.checks:
            if failure := jobs.run(["/bin/sh", "-c", check]):
                return f"the check `{check}` {failure}"
        return None

    def _too_large(self, place: Place, checkpoint: Checkpoint) -> str | None:
        if self.max_changed_files is None and self.max_changed_lines is None:
            return None
        plan = preview(place, checkpoint.id).plan
        changes = [change for change in plan.changes if not change.is_only_a_folder]
        count = len(changes) + len(plan.skipped)
        if self.max_changed_files is not None and count > self.max_changed_files:
            return f"{count:,} files changed, over the limit of {self.max_changed_files:,}"
        if self.max_changed_lines is None:
            return None
        if plan.skipped:
            return f"the changed lines of {place.scope.shown(min(plan.skipped))} can't be counted"
        room = self.max_changed_lines
        for change in changes:
            with place.open_store() as store:
                both = contents(change, store.objects, _LARGEST_COUNTED)
            if not both:
                path = place.scope.shown(change.path)
                return f"{path} is too large for its changed lines to be counted"
            old, new = (Counter(content.splitlines(keepends=True)) for content in both)
            room -= (old - new).total() + (new - old).total()
            if room < 0:
                return f"more than the limit of {self.max_changed_lines:,} lines changed"
        return None


def _moved(place: Place, root: str) -> Place:
    (old,) = place.roots
    excluded = [root + path.removeprefix(old) for path in place.exclude if is_within(path, old)]
    return Place([root], excluded, place.limits, place.home)


def _restore(place: Place, checkpoint: Checkpoint, failure: str) -> RestoreReport:
    try:
        return restore(place, checkpoint.id)
    except WorkspaceError as error:
        raise WorkspaceError(
            f"{failure}, and the files were NOT restored: {error}. Checkpoint {checkpoint.id} of "
            f"{', '.join(place.roots)} stays pinned"
        ) from None


def _has_the_only_copy(place: Place, restored: RestoreReport) -> bool:
    """Whether something that the checkpoint holds wasn't put back. Pruning would lose it."""
    if not restored.skipped:
        return False
    with place.locked_checkpoint(restored.checkpoint.id) as (store, record):
        saved = read_tree(store.objects, record).entries
    return any(place.scope.shown(path) in restored.skipped for path in saved)


def _with_folders(paths: Iterable[str]) -> set[str]:
    return {outer for path in paths for outer in (path, *ancestors(path))}
