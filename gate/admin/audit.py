"""The record from proposal to receipt: one flat entry for each event and each operation."""

import heapq
import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import asdict, dataclass, field
from datetime import datetime, timedelta
from functools import lru_cache, partial
from operator import itemgetter
from typing import Any

import sqlalchemy as sa

from gate.admin.stored_json import parsed
from gate.policy.reviews import rules_named
from gate.policy.versions import stored_policy
from outbox.errors import NotAllowed
from outbox.payloads.base import ForeignPayload
from outbox.payloads.differences import differences
from outbox.payloads.encoding import decode_for_reading, digest
from outbox.store.actions.batch_limits import PAYLOAD_BYTES, RESULT_BYTES
from outbox.store.actions.in_batches import split
from outbox.store.connections.engines import reading
from outbox.store.connections.snapshots import outwait_writers
from outbox.store.queries.actions import Selection, who
from outbox.store.schema.tables import (
    actions,
    events,
    notes,
    operations,
    policies,
    results,
    revisions,
    seals,
)
from outbox.store.sql.dialect import among, among_numbers, as_iso, one_of, read_clock

Entry = dict[str, Any]
_Rules = Callable[[str | None, int], list[str]]  # by a verdict's code and its policy's version

FIELDS = (
    *("at", "record", "position", "type", "by", "by_type"),
    *("action_id", "revision", "from_state", "to_state", "code", "rules", "policy_version", "note"),
    *("tenant", "key", "destination", "kind", "agent", "on_behalf_of", "case", "about", "labels"),
    *("after", "digest", "payload", "reason", "changes", "claim", "provider_id", "erased"),
    *("details", "login", "receiver", "grounds", "editor", "editors_reason", "payload_before"),
    "seal",
)
# Later events can change these in the action's row, so a seal keeps them.
SEALED_AS_IT_WAS = ("kind", "after")
_OF_A_REVISION = ("payload", "with_defaults", "reason", "editors_reason")
_NOT_SHOWN = dict.fromkeys(_OF_A_REVISION)
_BLANK = dict.fromkeys(FIELDS)
_ROWS_AT_ONCE = 10  # A payload can be a megabyte.

_event, _earlier = events.c, revisions.alias("earlier")
_MOVES = _event.from_state != _event.to_state
_REVISES = one_of(_event.type, "edited", "reread")
_SHOWS_PAYLOAD = one_of(_event.type, "proposed", "reopened", "edited", "reread") | (
    _MOVES & one_of(_event.to_state, "delivered")
)
# A verdict also shows what triage has made of a proposal's text.
_MAY_SHOW = _SHOWS_PAYLOAD | (revisions.c.rewrites.is_not(None) & (_event.from_state == "proposed"))
_PAYLOAD_BEFORE = sa.select(sa.func.coalesce(_earlier.c.with_defaults, _earlier.c.payload)).where(
    _earlier.c.action_id == _event.action_id, _earlier.c.revision == _event.revision - 1
)
_ITS_REVISION = (revisions.c.action_id == _event.action_id) & (
    revisions.c.revision == _event.revision
)
_SEAL = seals.c["number", "facts", "salt", "subjects_salt"]
_SEAL_NAMES = _SEAL.keys()
_BARE_EVENTS = (
    sa.select(
        *(column for column in events.c if column.name in FIELDS),
        *who(events),
        *actions.c["tenant", "key", "destination", "kind", "agent", "on_behalf_of", "case"],
        *actions.c["about", "labels", "after"],
        notes.c.text.label("note"),
        *revisions.c["digest", "rewrites"],
        revisions.c.payload.is_(None).label("erased"),
        sa.case((_SHOWS_PAYLOAD, sa.true()), else_=sa.false()).label("shows_payload"),
        *(sa.case((_MAY_SHOW, revisions.c[name])).label(name) for name in _OF_A_REVISION),
        sa.case((_SHOWS_PAYLOAD, revisions.c.editor)).label("editor"),
        sa.case((_REVISES, _PAYLOAD_BEFORE.scalar_subquery())).label("payload_before"),
    )
    # Outer joins, so that no event is left out for want of anything else.
    .outerjoin_from(events, actions, actions.c.id == _event.action_id)
    .outerjoin(revisions, _ITS_REVISION)
    .outerjoin(notes, (notes.c.action_id == _event.action_id) & (notes.c.id == _event.note_id))
    .order_by(_event.position)
)
_EVENTS = _BARE_EVENTS.add_columns(*_SEAL).outerjoin(seals, seals.c.event == _event.position)
_TO_SEAL = _BARE_EVENTS.add_columns((actions.c.state == _event.to_state).label("may_be_latest"))
_OPERATIONS = (
    sa.select(*operations.c["position", "at", "type", "subject", "login"], *who(operations), *_SEAL)
    .outerjoin_from(operations, seals, seals.c.operation == operations.c.position)
    .order_by(operations.c.position)
)
_SIZES = (
    sa.select(_event.position, PAYLOAD_BYTES + RESULT_BYTES)
    .outerjoin_from(events, revisions, _ITS_REVISION)
    .outerjoin(results, results.c.action_id == _event.action_id)
)


@dataclass(frozen=True, slots=True, kw_only=True)
class Scope:
    """What to export. Operations concern no one action, so only the times apply to them."""

    since: datetime | None = None
    until: datetime | None = None  # not included, so that periods can be laid end to end
    selection: Selection = field(default_factory=Selection)
    ids: Sequence[str] = ()
    within: Sequence[sa.ColumnElement[bool]] = ()  # the actions that the reader may see


def entries(connection: sa.Connection, scope: Scope) -> Iterator[Entry]:
    """Yield the entries in order. Give it a `snapshot`, or a late commit could be skipped."""
    about_actions = [*scope.selection.conditions(), *scope.within]
    if scope.ids:
        about_actions.append(among(_event.action_id, scope.ids))
    rules = _rule_finder(connection)
    found = _stream(connection, _EVENTS.where(*about_actions, *_during(events, scope)))
    streams = [(_event_entry(row, rules) for row in found)]
    if not about_actions:
        done = _stream(connection, _OPERATIONS.where(*_during(operations, scope)))
        streams.append(_operation_entry(connection, row) for row in done)
    for entry in heapq.merge(*streams, key=itemgetter("at")):
        entry["changes"] = changes_in(entry)
        yield entry


def pages_of(connection: sa.Connection, record: str, positions: list[int]) -> Iterator[list[int]]:
    """Split positions of events or of operations, so that each page's payloads fit in memory."""
    sizes = {}
    if positions and record == "event":
        sizes = dict(connection.execute(_SIZES.where(_at(events, positions))).all())
    return split((position, sizes.get(position, 0)) for position in positions)


def entries_at(
    connection: sa.Connection, record: str, positions: list[int], *, to_seal: bool = False
) -> list[Entry]:
    """Return one page's entries. They lack `changes`, which no seal holds.

    Events `to_seal` aren't searched for a seal, and say whether they `may_be_latest` of an action.
    """
    if not positions:
        return []
    if record == "operation":
        done = connection.execute(_OPERATIONS.where(_at(operations, positions)))
        return [_operation_entry(connection, row) for row in _named(done.keys(), done.all())]
    rules = _rule_finder(connection)
    found = connection.execute((_TO_SEAL if to_seal else _EVENTS).where(_at(events, positions)))
    return [_event_entry(row, rules) for row in _named(found.keys(), found.all())]


def changes_in(entry: Entry) -> list[dict[str, object]] | None:
    """Work out an edit's `changes` from the entry's two payloads."""
    sides = entry["payload_before"], entry["payload"]
    if not all(sides):
        return None
    # A class that has changed would fill the same new defaults into both sides.
    read = ForeignPayload.model_validate_json if entry["type"] == "reread" else decode_for_reading
    before, after = (read(one if isinstance(one, str) else json.dumps(one)) for one in sides)
    return [
        asdict(change) | {"before": parsed(change.before), "after": parsed(change.after)}
        for change in differences(before, after)
    ]


def close_period(engine: sa.Engine, until: datetime, patience: timedelta) -> bool:
    """Wait for open transactions, or a row that commits late would be in no period's export.

    Return False if the period isn't over.
    """
    with reading(engine) as connection:
        is_over = until <= read_clock(connection)
    if is_over and not outwait_writers(engine, until, patience):
        raise NotAllowed(
            "a transaction that is still open could add to this period; export it later"
        )
    return is_over


def _during(table: sa.Table, scope: Scope) -> Iterator[sa.ColumnElement[bool]]:
    if scope.since:
        yield table.c.at >= scope.since
    if scope.until:
        yield table.c.at < scope.until


def _at(table: sa.Table, positions: list[int]) -> sa.ColumnElement[bool]:
    first, last = min(positions), max(positions)
    if last - first + 1 == len(set(positions)):  # A run is cheaper to send, and to look up.
        return table.c.position.between(first, last)
    return among_numbers(table.c.position, positions)


def _stream(connection: sa.Connection, query: sa.Select[Any]) -> Iterator[Entry]:
    result = connection.execute(query.execution_options(yield_per=_ROWS_AT_ONCE))
    return _named(result.keys(), result)


def _named(columns: Iterable[str], rows: Iterable[Sequence[object]]) -> Iterator[Entry]:
    """Lay each row over a blank entry, which the functions below finish in place."""
    names = tuple(columns)
    for row in rows:
        entry = _BLANK.copy()
        entry.update(zip(names, row, strict=True))
        yield entry


def _finish(entry: Entry, record: str) -> None:
    """Read a row's own fields and its seal."""
    entry["record"], entry["at"] = record, as_iso(entry["at"])
    for name in ("about", "labels", "after", "payload", "payload_before", "grounds"):
        if entry[name] is not None:
            entry[name] = parsed(entry[name])
    if "number" in entry and (
        seal := {name: value for name in _SEAL_NAMES if (value := entry.pop(name)) is not None}
    ):
        facts = parsed(seal.pop("facts", None))
        entry["seal"] = seal = (facts if isinstance(facts, dict) else {}) | seal
        entry |= {name: seal.pop(name, None) for name in SEALED_AS_IT_WAS}


def _event_entry(entry: Entry, rules: _Rules) -> Entry:
    _show_revision(entry)
    _finish(entry, "event")
    entry["tenant"] = entry["tenant"] or None
    if entry["by_type"] == "policy" and entry["policy_version"]:
        entry["rules"] = list(rules(entry["code"], entry["policy_version"]))
        if entry["rules"]:
            entry["code"] = None
    elif isinstance(entry["grounds"], dict):
        entry["rules"] = entry["grounds"].get("rules", [])
    return entry


def _show_revision(row: Entry) -> None:
    """Leave the revision in an event's row as it was then, or only its digest."""
    is_shown, rewrites = row.pop("shows_payload"), row.pop("rewrites")
    for until, was in reversed(json.loads(rewrites)) if rewrites else ():
        if row["position"] <= until:
            row |= {name: was[name] for name in was.keys() & {"digest", *_OF_A_REVISION[:2]}}
        else:
            is_shown |= row["from_state"] == "proposed"
    if not is_shown:
        row |= _NOT_SHOWN
    if row["erased"]:  # It would confirm a guess.
        row["digest"] = None
    elif is_shown:  # Of the text itself, whose defaults may be all that the entry shows.
        row["digest"] = digest(row["payload"])
    row["payload"] = row.pop("with_defaults") or row["payload"]


def _operation_entry(connection: sa.Connection, entry: Entry) -> Entry:
    details = entry["details"] = parsed(entry.pop("subject"))
    _finish(entry, "operation")
    if entry["type"] == "policy_applied" and isinstance(details, dict):
        is_named = sa.cast(policies.c.version, sa.Text) == json.dumps(details.get("version"))
        if text := connection.scalar(sa.select(policies.c.text).where(is_named)):
            entry["policy_version"], details["policy"] = details["version"], parsed(text)
    return entry


def _rule_finder(connection: sa.Connection) -> _Rules:
    titles = lru_cache(maxsize=32)(partial(_rule_titles, connection))
    return lru_cache(maxsize=256)(lambda code, version: rules_named(code, titles(version)))


def _rule_titles(connection: sa.Connection, version: int) -> set[str]:
    try:
        stored = stored_policy(connection, version)
    except ValueError:  # It was written by hand.
        return set()
    return {rule.title for rule in stored.text.rules} if stored else set()
