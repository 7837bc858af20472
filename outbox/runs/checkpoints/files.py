"""A run's workspace. An entry's facts name a checkpoint of it, and say where that is kept."""

import asyncio
import json
import logging
import os
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import takewhile
from typing import Final, TypeVar

import sqlalchemy as sa
from sqlalchemy.exc import SQLAlchemyError

from outbox.errors import InvalidInput, NotAllowed
from outbox.runs.journal.storage import ENTRIES, Journal, read_entries
from outbox.runs.model.entries import Entry, Facts, Tier
from outbox.runs.model.invoke import invoke
from outbox.store.erasure.runs import ENDED
from outbox.store.schema.tables import actions, journal, runs
from outbox.store.sql.dialect import among, one_of
from outbox.text.escape import visible
from outbox.workspace import Workspace, WorkspaceError
from outbox.workspace.capture.location import Place, SavedPlace
from outbox.workspace.capture.save import take
from outbox.workspace.restore.apply import restore
from outbox.workspace.workspace import place_of

Result = TypeVar("Result")

_FACT: Final = "workspace"
_HAS_FILES = journal.c.facts.contains(f'"{_FACT}": {{')
_MOST_NAMED = 20


class RunFiles:
    def __init__(self, run_journal: Journal) -> None:
        self._journal = run_journal
        self._workspace: Place | None = None
        if (given := run_journal.opening.workspace) is None:
            return
        if isinstance(given, str | os.PathLike):
            given = Workspace(given)
        if not isinstance(given, Workspace):
            raise InvalidInput("workspace: takes a folder or a Workspace")
        if not run_journal.opening.dry_run:
            self._workspace = self._rebuilt(place_of(given).to_dict())

    def resume(self) -> None:
        """Take up the workspace that the run had, if none was given and this machine has it."""
        if not self._workspace and (first := self._first(_HAS_FILES)):
            with suppress(WorkspaceError):
                workspace = self._rebuilt(first.facts[_FACT]["place"])
                self._workspace = workspace if workspace.records() else None

    def snapshot(self, label: str) -> Facts:
        """Checkpoint the files, pinned until the run ends, and return the facts for an entry."""
        if not (workspace := self._workspace):
            return {}
        run, holder = self._journal.opening.id, _pin_name(self._journal.ref)
        checkpoint = self._off_loop(lambda: take(workspace, label=label, run=run, pin=holder))
        return {_FACT: {"checkpoint": checkpoint.id, "place": workspace.to_dict()}}

    def snapshot_if_possible(self, label: str) -> Facts:
        """Like `snapshot`, but never fail, since a rollback must still stop its actions."""
        try:
            return self.snapshot(label)
        except WorkspaceError:
            return {}

    def put_back(self, entry: Entry) -> list[str]:
        """Restore the files to what they were at that entry. Returns what remains different."""
        if not (saved := entry.facts.get(_FACT)):
            return [f"{entry.step!r} has no checkpoint of the files"] if self._workspace else []
        try:
            workspace = self._rebuilt(saved["place"])
            if self._others_edited(workspace, entry):
                return [
                    "the files weren't restored: another run has edited them since; "
                    f"`outbox workspace restore {saved['checkpoint']}` takes its work back too"
                ]
            restored = self._off_loop(lambda: restore(workspace, saved["checkpoint"]))
        except WorkspaceError as error:
            return [visible(f"the files weren't restored: {error}")]
        if restored.safety and restored.safety.pinned:
            logging.getLogger("outbox.runs").warning(
                "workspace checkpoint %s is pinned: it may have the only copy of a moved file",
                restored.safety.id,
            )
        skipped = restored.skipped
        named = [visible(f"{path}: {why}") for path, why in skipped.items()][:_MOST_NAMED]
        more = len(skipped) - len(named)
        return [*named, f"and {more:,} more files"] if more else named

    def roll_back(self, position: int) -> list[str]:
        """Restore the first checkpoint of the files from that entry on. Zero is the start."""
        first = self._first(_HAS_FILES, journal.c.number >= position)
        return self.put_back(first) if first else []

    def clear_up_after(self, attempt: Entry) -> None:
        """Take back what an unfinished tool wrote, or raise so that it doesn't run again."""
        if _FACT not in attempt.facts:
            return
        later = journal.c.number > attempt.number
        restores = one_of(journal.c.type, "restored") & journal.c.facts.contains('"files": true')
        if self._first(later, restores | one_of(journal.c.type, "rolled_back")):
            return  # The files are already where somebody chose them to be.
        edits = one_of(journal.c.type, "began", "done") & (journal.c.tier == int(Tier.FILES))
        if other := self._first(later, edits):
            raise NotAllowed(
                f"files that step {other.step!r} has edited since its last attempt, and that "
                "clearing up would lose; restore a checkpoint first"
            )
        if remaining := self.put_back(attempt):
            raise NotAllowed(f"what its last attempt left: {'; '.join(remaining)}")

    def unpin_ended_runs(self) -> None:
        """Unpin the checkpoints of every run here that has ended and has nothing in review.

        That covers runs which were decided later, or whose process died before it got here.
        """
        if not (workspace := self._workspace):
            return
        undecided = sa.exists().where(
            journal.c.run == runs.c.ref,
            journal.c.action_id == actions.c.id,
            one_of(actions.c.state, "proposed", "pending"),
        )
        has_ended = one_of(runs.c.state, *ENDED) & ~undecided
        with suppress(WorkspaceError, SQLAlchemyError):  # The next run will try again.
            ids = {
                record.run
                for record in self._off_loop(workspace.records)
                if record.pinned and record.run
            }
            query = sa.select(runs.c.ref).where(among(runs.c.id, sorted(ids)))
            with self._journal.reading() as connection:
                refs = connection.scalars(query.where(has_ended | runs.c.erased)).all()
            for ref in refs:
                self._off_loop(partial(workspace.release, _pin_name(ref)))

    def _others_edited(self, workspace: Place, since: Entry) -> bool:
        """Whether another run has edited the files since, so that a restore would lose its work."""
        records, ours = self._off_loop(workspace.records), since.facts[_FACT]["checkpoint"]
        later = list(takewhile(lambda record: record.id != ours, records))
        ids = sorted({record.run for record in later if record.run})
        query = sa.select(journal.c.facts).where(
            journal.c.run == runs.c.ref,
            among(runs.c.id, ids),
            runs.c.ref != self._journal.ref,
            ~one_of(runs.c.state, "rolled_back"),
            one_of(journal.c.type, "began") & _HAS_FILES,
        )
        with self._journal.reading() as connection:
            edits = {json.loads(facts)[_FACT]["checkpoint"] for facts in connection.scalars(query)}
        return len(later) < len(records) and any(record.id in edits for record in later)

    def _first(self, *conditions: sa.ColumnElement[bool]) -> Entry | None:
        query = ENTRIES.where(journal.c.run == self._journal.ref, *conditions).limit(1)
        with self._journal.reading() as connection:
            return next(iter(list(read_entries(connection, query))), None)

    def _rebuilt(self, place: SavedPlace) -> Place:
        """Rebuild a place, without the journal's SQLite file: reading it would drop its locks."""
        url, ours = self._journal.engine.url, []
        if url.get_backend_name() == "sqlite" and url.database:
            database = os.path.realpath(url.database.removeprefix("file:"))
            ours = [database + suffix for suffix in ("", "-wal", "-shm", "-journal")]
        return Place.from_dict(place | {"exclude": [*place["exclude"], *ours]})

    def _off_loop(self, work: Callable[[], Result]) -> Result:
        """Call `work` in a thread if the run is async, so as not to block the event loop."""
        if not self._journal.engine.dialect.is_async:
            return work()
        result: Result = invoke(self._journal.engine, asyncio.to_thread, work)
        return result


def has_files(connection: sa.Connection, ref: str) -> bool:
    """Whether the run has a checkpoint of files that a rollback could restore."""
    return bool(connection.scalar(sa.select(sa.exists().where(journal.c.run == ref, _HAS_FILES))))


def _pin_name(ref: str) -> str:
    return f"run {ref}"
