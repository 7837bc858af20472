"""What a person is shown of a run. An agent wrote all of it, so none is taken to be well formed."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from typing import Any

import sqlalchemy as sa

from outbox.errors import InvalidInput
from outbox.runs.errors import RunErased
from outbox.runs.journal.chunks import unpack_json
from outbox.runs.journal.lease import RUNS, RunRow
from outbox.runs.model.advice import CheckpointNote
from outbox.store.schema.runs import IS_A_CONVERSATION
from outbox.store.schema.tables import journal, runs
from outbox.store.sql.dialect import one_of
from outbox.text.validation import storable, validate

UNREADABLE = "(this can't be read)"
# Nothing can open an erased run, so nobody is asked to.
NEEDS_A_PERSON = one_of(runs.c.state, "escalated") & ~runs.c.erased

_entry = journal.c


@dataclass(frozen=True, slots=True, kw_only=True)
class Escalation:
    id: str
    tenant: str | None
    agent: str
    ref: str
    since: datetime
    step: str | None
    why: str
    is_in_rollback: bool  # A compensation failed, and not a step.


@dataclass(frozen=True, slots=True, kw_only=True)
class Checkpoint:
    number: int
    name: str
    at: datetime
    note: CheckpointNote | None
    context: Any


def escalations(
    connection: sa.Connection, *conditions: sa.ColumnElement[bool], limit: int
) -> list[Escalation]:
    """List the runs that wait for a person, the oldest first."""
    its_cause = (_entry.run == runs.c.ref) & (_entry.number == runs.c.state_since)
    query = RUNS.add_columns(*_entry["at", "type", "step", "error", "output"])
    query = query.join(journal, its_cause).where(NEEDS_A_PERSON, *conditions)
    return [
        Escalation(
            id=row.id,
            tenant=row.tenant or None,
            agent=row.agent,
            ref=row.ref,
            since=row.at,
            step=row.step,
            why=row.error or _text_field(stored_value(connection, row.ref, row.output), "reason"),
            is_in_rollback=row.type == "rollback_failed",
        )
        for row in connection.execute(query.order_by(runs.c.position).limit(limit)).all()
    ]


def count_escalated(connection: sa.Connection, *conditions: sa.ColumnElement[bool]) -> int:
    query = sa.select(sa.func.count()).select_from(runs).where(NEEDS_A_PERSON, *conditions)
    return connection.execute(query).scalar_one()


def runs_behind(
    connection: sa.Connection, action_id: str, *conditions: sa.ColumnElement[bool], limit: int
) -> list[tuple[RunRow, int]]:
    """List the runs that proposed this action, earliest first, each with that entry's number."""
    proposals = (
        sa.select(_entry.run, sa.func.min(_entry.number).label("number"))
        .add_columns(sa.func.min(_entry.at).label("at"))
        .where(_entry.action_id == action_id, one_of(_entry.type, "sent", "compensating"))
        .group_by(_entry.run)
        .subquery()
    )
    query = RUNS.add_columns(proposals.c.number).join(proposals, proposals.c.run == runs.c.ref)
    query = query.where(~one_of(runs.c.state, "pruned"), ~IS_A_CONVERSATION, *conditions)
    found = connection.execute(query.order_by(proposals.c.at).limit(limit))
    return [(row, row.number) for row in found]


def checkpoint_before(
    connection: sa.Connection, ref: str, number: int, *, with_note: bool = False
) -> Checkpoint | None:
    """Find the latest checkpoint before that entry, or the one whose context was restored since."""
    marks = sa.select(journal).where(_entry.run == ref, _entry.number < number)
    brought_back = one_of(_entry.type, "restored") & _entry.facts.contains('"context": true')
    is_checkpoint = one_of(_entry.type, "checkpoint")
    wanted = is_checkpoint & _entry.inputs.is_not(None) if with_note else is_checkpoint
    latest = marks.where(wanted | brought_back).order_by(_entry.number.desc()).limit(1)
    row = connection.execute(latest).first()
    if row and row.type == "restored":
        restored = _text_field(stored_value(connection, ref, row.facts), "checkpoint")
        its_number = sa.cast(_entry.number, sa.Text) == restored
        row = connection.execute(marks.where(is_checkpoint, its_number)).first()
    if not row:
        return None
    note, context = None, stored_value(connection, ref, row.output)
    with suppress(InvalidInput):
        note = validate(CheckpointNote, stored_value(connection, ref, row.inputs))
    return Checkpoint(number=row.number, name=row.step or "", at=row.at, note=note, context=context)


def note_facts(note: CheckpointNote) -> Iterable[tuple[str, str]]:
    """Yield a label and a text for each part of the note that isn't empty."""
    for name, said in note:
        if text := said if isinstance(said, str) else "\n".join(said):
            yield name.replace("_", " ").capitalize(), text


def stored_value(connection: sa.Connection, ref: str, stored: str | None) -> Any:
    try:
        return unpack_json(connection, ref, stored)
    except (ValueError, RecursionError, InvalidInput, RunErased):
        return UNREADABLE


def _text_field(data: object, name: str) -> str:
    return storable(str(data.get(name, ""))) if isinstance(data, dict) else ""
