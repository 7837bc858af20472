"""Comparing the files with a checkpoint, for a diff or a restore."""

from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from outbox.workspace.capture.location import Place
from outbox.workspace.capture.moved_files import MovedFiles
from outbox.workspace.capture.save import Capture
from outbox.workspace.capture.survey import Scope, Survey
from outbox.workspace.capture.uncommitted import uncommitted_work
from outbox.workspace.errors import DamagedStore
from outbox.workspace.files.tree import Tree, Why
from outbox.workspace.git.command import GitError
from outbox.workspace.restore.patches import patch_of
from outbox.workspace.restore.plan import DAMAGED, Difference, Plan, make_plan
from outbox.workspace.results import Change, Comparison, Diff, RestoreReport
from outbox.workspace.store.folder import Store
from outbox.workspace.store.manifests import read_left_out, read_tree
from outbox.workspace.store.records import Record
from outbox.workspace.store.stamps import forget_stamps


class Comparer:
    """Compares the files with one checkpoint. The caller must have the store's lock."""

    def __init__(self, scope: Scope, store: Store, record: Record) -> None:
        self._scope, self._store, self._record = scope, store, record
        self.target = target = read_tree(store.objects, record)
        excluded = tuple(dict.fromkeys((*scope.excluded, *target.excluded)))
        # What the target holds is captured even if ignored by now, so that it can be put back.
        wanted = {*target.entries, *target.absent}
        survey = Survey(replace(scope, excluded=excluded), wanted, target.left_out)
        self.capture = Capture(survey, store, whole=True)
        self.moved_files = MovedFiles(store, record, target, survey)

    def plan(self, now: Tree) -> Plan:
        objects, once_ignored = self._store.objects, set[str]()
        for attempt in self._store.records():
            if attempt.before_restoring == self._record.id:
                with suppress(DamagedStore):
                    left_out = read_left_out(objects, attempt).items()
                    once_ignored.update(path for path, was in left_out if was.why == Why.IGNORED)
        plan = make_plan(
            self.target, now, objects.is_intact, once_ignored, self.moved_files.includes
        )
        if DAMAGED in plan.skipped.values():
            forget_stamps(self._store)
        return plan

    def report(self, plan: Plan, *, patch: bool = False) -> Comparison:
        return Comparison(
            checkpoint=self._record.checkpoint(),
            changes=[self._change(difference, patch) for difference in plan.changes],
            skipped=self.shown(plan.skipped),
            left_out=self.shown(plan.left_out),
        )

    def shown(self, paths: dict[str, str]) -> dict[str, str]:
        return {self._scope.shown(path): text for path, text in sorted(paths.items())}

    def _change(self, difference: Difference, patch: bool) -> Change:
        before, now, detail = difference.before, difference.now, None
        if before and now and before.kind != now.kind:
            detail = f"was a {before.kind}, is a {now.kind}"
        elif before and now and before.mode != now.mode:
            detail = f"mode was {before.mode:o}, is {now.mode:o}"
        path = self._scope.shown(difference.path)
        return Change(
            path=path,
            kind="added" if not before else "modified" if now else "deleted",
            is_folder=difference.is_only_a_folder,
            detail=detail,
            patch=patch_of(difference, path, self._store.objects) if patch else None,
        )


class Preview(NamedTuple):
    result: RestoreReport
    plan: Plan


def preview(place: Place, checkpoint_id: str) -> Preview:
    """Work out what a restore would do, and change nothing."""
    with place.locked_checkpoint(checkpoint_id) as (store, record):
        comparer = Comparer(place.scope, store, record)
        plan = comparer.plan(comparer.capture.tree())
        return Preview(RestoreReport(**vars(comparer.report(plan)), safety=None), plan)


def diff(place: Place, checkpoint_id: str, *, patch: bool) -> Diff:
    with place.locked_checkpoint(checkpoint_id) as (store, record):
        comparer = Comparer(place.scope, store, record)
        report = comparer.report(comparer.plan(comparer.capture.tree()), patch=patch)
        try:
            earlier = comparer.shown(uncommitted_work(record, comparer.target, store.objects))
        except (GitError, DamagedStore) as error:
            return Diff(**vars(report), earlier={}, earlier_unknown=str(error))
        return Diff(**vars(report), earlier=earlier, earlier_unknown=None)
