"""Listing runs, and reading their journals and memory."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from itertools import islice
from typing import Annotated, Any, TypedDict

import sqlalchemy as sa
from pydantic import Field, StrictBool, field_validator

from outbox.errors import InvalidInput
from outbox.model.actor import ActorType
from outbox.model.record import Record
from outbox.model.states import FINAL
from outbox.runs.journal import memory
from outbox.runs.journal.chunks import unpack_json
from outbox.runs.journal.lease import RUNS, RunRow, find_run, lease_left
from outbox.runs.journal.storage import ENTRIES, read_entries
from outbox.runs.model.advice import CheckpointNote
from outbox.runs.model.entries import Entry, EntryType, RunState
from outbox.runs.model.history import History
from outbox.store.actions.rows import AWAITS_CHANGES
from outbox.store.schema import tables
from outbox.store.schema.runs import IS_A_CONVERSATION
from outbox.store.schema.tables import actions, run_subjects, runs
from outbox.store.sql.dialect import among, one_of
from outbox.text.validation import Model, Name, validate

_PAGE = 200
_Number = Annotated[int, Field(strict=True, ge=1, lt=2**31 - 1)]

_entry = tables.journal.c
PARKS_IT = (
    (_entry.run == runs.c.ref)
    & (_entry.number >= runs.c.state_since)
    & one_of(_entry.type, "parked")
)
WOULD_REVISE = _entry.facts.contains('"revise"')
HAS_AN_ANSWER = sa.exists().where(
    PARKS_IT,
    actions.c.id == _entry.action_id,
    one_of(actions.c.state, *FINAL) | (AWAITS_CHANGES & WOULD_REVISE),
)
# Unless somebody holds it, which `lease_left` tells.
CAN_GO_ON = ~runs.c.erased & sa.or_(
    one_of(runs.c.state, "running"),
    one_of(runs.c.state, "failed") & runs.c.token.is_not(None),
    one_of(runs.c.state, "parked", "rolling_back") & (HAS_AN_ANSWER | ~sa.exists().where(PARKS_IT)),
)


class RunFilters(TypedDict, total=False):
    """The arguments of `list_runs`. Each one narrows it; `state` takes one state or several."""

    state: str | Sequence[str] | None
    ready: bool
    agent: str | None
    tenant: str | None
    about: str | None


class _Request(Model):
    """The validated arguments of `RunReader`'s methods."""

    id: Name | None = None
    tenant: Name | None = None
    state: tuple[RunState, ...] = ()
    ready: StrictBool = False
    agent: Name | None = None
    about: Name | None = None
    limit: _Number | None = None
    entry: _Number | None = None
    before: _Number | None = None
    after: _Number | None = None

    @field_validator("state", mode="before")
    @classmethod
    def _one_or_several(cls, given: object) -> object:
        return [given] if isinstance(given, str) else given or ()

    def conditions(self) -> list[sa.ColumnElement[bool]]:
        equal = self.model_dump(include={"tenant", "agent"}, exclude_none=True)
        conditions = [~IS_A_CONVERSATION, *(runs.c[name] == value for name, value in equal.items())]
        if self.state:
            conditions.append(one_of(runs.c.state, *self.state))
        else:
            conditions.append(~one_of(runs.c.state, "pruned"))
        if self.about:
            concerned = sa.select(run_subjects.c.run).filter_by(subject=self.about)
            conditions.append(runs.c.ref.in_(concerned))
        return [*conditions, CAN_GO_ON] if self.ready else conditions


@dataclass(frozen=True, slots=True, kw_only=True)
class RunSummary(Record):
    id: str
    tenant: str | None
    agent: str
    version: str | None
    state: RunState
    parked_on: tuple[str, ...]  # the ids of the actions that it is parked on
    holder: str | None  # the host and process that has it open
    entries: int
    erased: bool
    created_at: datetime
    updated_at: datetime
    _position: int = field(repr=False)  # for `cursor`


@dataclass(frozen=True, slots=True, kw_only=True)
class JournalEntry(Record):
    number: int
    at: datetime
    type: EntryType
    by: str
    by_type: ActorType
    trace_id: str | None
    step: str | None
    tier: int | None
    tool: str | None
    seconds: float | None
    action_id: str | None
    effect: int | None  # the number of the earlier entry whose effect this is about
    state: RunState | None  # the run's, if this changed it
    memory_key: str | None  # the one that it wrote or reversed
    # None once erased. A checkpoint's inputs are its note, and its output is the context.
    inputs: Any
    output: Any
    error: str | None
    undo: Any


@dataclass(frozen=True, slots=True, kw_only=True)
class RunSnapshot(Record):
    """A run as it was just after one entry. Its values are plain JSON data."""

    id: str
    tenant: str | None
    entry: int
    state: RunState
    results: dict[str, Any]  # by step
    actions: dict[str, str]  # their ids, by step
    checkpoint: str | None  # the latest, or the one that was restored since
    context: Any
    note: CheckpointNote | None
    memory: dict[str, Any]  # the keys that it had written, as it had left them


class RunReader:
    """Reads one tenant's runs and memory. Without a tenant, `list_runs` covers them all."""

    def __init__(self, connection: sa.Connection, tenant: str | None) -> None:
        self._connection = connection
        self._tenant = validate(_Request, {"tenant": tenant}).tenant

    def list_runs(
        self, filters: RunFilters, limit: int | None, before: RunSummary | None
    ) -> list[RunSummary]:
        asked = validate(_Request, {**filters, "tenant": self._tenant, "limit": limit})
        if not isinstance(before, RunSummary | None):
            raise InvalidInput("before: pass the last run of the previous page")
        rows = _pages(self._connection, RUNS.where(*asked.conditions()), before)
        found = list(islice((row for row in rows if not (asked.ready and lease_left(row))), limit))
        return _summaries(self._connection, found)

    def journal(self, id: str, limit: int | None, after: int | None) -> list[JournalEntry]:
        validate(_Request, {"id": id, "limit": limit, "after": after or None})
        ref = find_run(self._connection, id, self._tenant).ref
        query = ENTRIES.where(_entry.run == ref, _entry.number > (after or 0)).limit(limit)
        entries = list(read_entries(self._connection, query))
        return [_journal_entry(self._connection, ref, entry) for entry in entries]

    def run_at(self, id: str, entry: int | None) -> RunSnapshot:
        validate(_Request, {"id": id, "entry": entry})
        return _snapshot(self._connection, find_run(self._connection, id, self._tenant), entry)

    def recall(self, key: str) -> Any:
        return memory.read(self._connection, self._tenant, key)

    def memory_versions(
        self, key: str, limit: int | None, before: int | None
    ) -> list[memory.MemoryVersion]:
        validate(_Request, {"limit": limit, "before": before})
        return memory.versions(self._connection, self._tenant, key, limit, before)


def summary_of(connection: sa.Connection, ref: str) -> RunSummary:
    return _summaries(connection, [connection.execute(RUNS.where(runs.c.ref == ref)).one()])[0]


def _summaries(connection: sa.Connection, found: Sequence[RunRow]) -> list[RunSummary]:
    awaited: dict[str, list[str]] = {row.ref: [] for row in found}
    parkings = sa.select(_entry.run, _entry.action_id).order_by(_entry.number)
    for ref, action_id in connection.execute(
        parkings.where(PARKS_IT, among(runs.c.ref, list(awaited)))
    ):
        awaited[ref].append(action_id)
    return [_summary(row, awaited[row.ref]) for row in found]


def _pages(
    connection: sa.Connection, query: sa.Select[Any], before: RunSummary | None
) -> Iterator[RunRow]:
    page = query.order_by(runs.c.position.desc()).limit(_PAGE)
    last = before._position if before else None
    while rows := connection.execute(page.where(runs.c.position < last) if last else page).all():
        yield from rows
        last = rows[-1].position


def _summary(row: RunRow, awaited: list[str]) -> RunSummary:
    same = ("id", "agent", "version", "state", "erased", "created_at", "updated_at")
    return RunSummary(
        **{name: getattr(row, name) for name in same},
        tenant=row.tenant or None,
        parked_on=tuple(awaited),
        holder=row.holder if lease_left(row) else None,
        entries=row.length,
        _position=row.position,
    )


def _journal_entry(connection: sa.Connection, ref: str, entry: Entry) -> JournalEntry:
    same = JournalEntry.__dataclass_fields__.keys() - {"by", "by_type", "memory_key"}
    values = {name: getattr(entry, name) for name in same}
    content = {
        name: unpack_json(connection, ref, values[name]) for name in ("inputs", "output", "undo")
    }
    return JournalEntry(
        **values | content,
        by=entry.actor,
        by_type=entry.actor_type,
        memory_key=entry.facts.get("key"),
    )


def _snapshot(connection: sa.Connection, run: RunRow, number: int | None) -> RunSnapshot:
    history, written, saved = History(), {}, None
    query = ENTRIES.where(_entry.run == run.ref, _entry.number <= (number or run.length))
    for entry in read_entries(connection, query):
        history.add(entry)
        if "version" in entry.facts:
            written[entry.facts["key"]] = entry.facts["version"]
        elif entry.type == "checkpoint":
            saved = entry
        elif entry.type == "restored" and entry.facts["context"]:
            saved = next(
                taken for taken in history.checkpoints if taken.number == entry.facts["checkpoint"]
            )
    steps, tenant = history.steps.items(), run.tenant or None
    note = saved and unpack_json(connection, run.ref, saved.inputs)
    return RunSnapshot(
        id=run.id,
        tenant=tenant,
        entry=history.length,
        state=history.state,
        results={
            step: unpack_json(connection, run.ref, result.output)
            for step, result in steps
            if result.type == "done"
        },
        actions={step: result.action_id or "" for step, result in steps if result.type == "sent"},
        checkpoint=saved.step if saved else None,
        context=saved and unpack_json(connection, run.ref, saved.output),
        note=validate(CheckpointNote, note) if note else None,
        memory={key: memory.read(connection, tenant, key, at=at) for key, at in written.items()},
    )
