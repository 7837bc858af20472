"""What the pages show of a run, within the tenants of whoever is looking."""

import json
from dataclasses import dataclass
from typing import Any

import sqlalchemy as sa

from gate.authorized.reader import Reader
from gate.web.views.action_row import Entry, entries
from outbox.errors import NotFound
from outbox.model.states import QUEUED
from outbox.runs.journal.chunks import is_packed
from outbox.runs.journal.lease import RUNS, RunRow
from outbox.runs.views import timeline
from outbox.runs.views.timeline import Checkpoint, note_facts, stored_value
from outbox.store.schema.tables import journal, runs
from outbox.text.validation import storable

PAGE = 100
_MOST_RUNS = 5
_CONTEXT_SHOWN = 20_000
_VALUE_SHOWN = 200_000
_LABELS = {"inputs": "Inputs", "output": "Result", "undo": "Way back"}
_LABELS_BY_TYPE = {
    "checkpoint": {"inputs": "Note", "output": "Context"},
    "recovery": {"output": "Plan"},
    "remembered": {"inputs": "Value"},
    "sent": {"inputs": "As proposed"},
}


@dataclass(frozen=True, slots=True)
class Excerpt:
    """The end of a value, which in a conversation is what led here."""

    text: str
    left_out: int

    @classmethod
    def of(cls, value: Any, most: int) -> "Excerpt":
        # Laid out only while that is cheap: each level of nesting multiplies the indentation.
        text = json.dumps(value, ensure_ascii=False)
        if len(text) <= _VALUE_SHOWN and text.count("[") + text.count("{") < 2000:
            text = json.dumps(value, ensure_ascii=False, indent=2)
        return cls(text[-most:], max(len(text) - most, 0))


@dataclass(frozen=True, slots=True)
class Line:
    row: Any  # of the journal
    action: Entry | None
    is_hidden: bool  # It is about an action that isn't theirs to see.
    values: dict[str, Excerpt | None]  # None for one that is too long for a list


@dataclass(frozen=True, slots=True)
class Origin:
    """A run that proposed an action, and for one that can be decided, the checkpoint before it."""

    run: RunRow
    number: int
    checkpoint: Checkpoint | None = None
    noted: Checkpoint | None = None  # the latest with a note

    @property
    def page_start(self) -> int:
        return page_start(self.number)

    @property
    def note(self) -> list[tuple[str, str]]:
        note = self.noted.note if self.noted else None
        return list(note_facts(note)) if note else []

    @property
    def context(self) -> Excerpt | None:
        context = self.checkpoint and self.checkpoint.context
        return None if context is None else Excerpt.of(context, _CONTEXT_SHOWN)


def page_start(number: int) -> int:
    """The `after` of the page that has this entry."""
    return max(number - 1, 0) // PAGE * PAGE


def visible_run(reader: Reader, ref: str) -> RunRow:
    run = reader.connection.execute(
        RUNS.where(runs.c.ref == storable(ref), reader.visible_runs)
    ).first()
    if not run or run.state == "pruned":
        raise NotFound("there is no such run: it was pruned, or isn't yours to see")
    return run


def origins(reader: Reader, entry: Entry) -> list[Origin]:
    action, whose = entry.action, reader.visible_runs
    found = timeline.runs_behind(reader.connection, action.id, whose, limit=_MOST_RUNS)
    others = [Origin(run, number) for run, number in found]
    # A deleted action's words are all over the context, until its run has ended and is erased.
    if not found or action.state not in QUEUED:
        return others
    run, number = found[0]
    noted = checkpoint = timeline.checkpoint_before(reader.connection, run.ref, number)
    if checkpoint and not checkpoint.note:  # An automatic one seldom has a note of its own.
        noted = timeline.checkpoint_before(reader.connection, run.ref, number, with_note=True)
    return [Origin(run, number, checkpoint, noted), *others[1:]]


def lines(reader: Reader, ref: str, after: int, *, in_full: bool = False) -> list[Line]:
    """A page of the journal, or with `in_full` one entry and all of its values."""
    query = sa.select(journal).where(journal.c.run == ref, journal.c.number > after)
    rows = reader.connection.execute(
        query.order_by(journal.c.number).limit(1 if in_full else PAGE)
    ).all()
    ids = [row.action_id for row in rows if row.action_id]
    known = {entry.action.id: entry for entry in entries(reader, ids)}

    def excerpt(stored: str) -> Excerpt | None:
        if not in_full and (is_packed(stored) or len(stored) > _CONTEXT_SHOWN):
            return None
        return Excerpt.of(stored_value(reader.connection, ref, stored), _VALUE_SHOWN)

    def line(row: Any) -> Line:
        action = known.get(row.action_id)
        if row.action_id and not (action and action.action.payload):
            return Line(row, action, action is None, {})
        labels = _LABELS | _LABELS_BY_TYPE.get(row.type, {})
        stored = {label: getattr(row, name) for name, label in labels.items()}
        values = {label: excerpt(text) for label, text in stored.items() if text and text != "null"}
        return Line(row, action, False, values)

    return list(map(line, rows))
