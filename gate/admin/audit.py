"""The record from proposal to receipt: one flat entry for each event and each operation."""

import heapq
import json
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import asdict, dataclass, field
from datetime import datetime, timedelta
from functools import lru_cache, partial
from operator import itemgetter
from typing import Any

import sqlalchemy as sa

from gate.policy.versions import stored_policy
from outbox.errors import NotAllowed
from outbox.payloads.base import ForeignPayload
from outbox.payloads.differences import differences
from outbox.payloads.encoding import decode_for_reading
from outbox.store.connections.engines import reading
from outbox.store.connections.snapshots import outwait_writers
from outbox.store.queries.actions import Selection, who
from outbox.store.schema.tables import actions, events, notes, operations, revisions
from outbox.store.sql.dialect import among, now, one_of

Entry = dict[str, Any]

FIELDS = (
    *("at", "record", "position", "type", "by", "by_type"),
    *("action_id", "revision", "from_state", "to_state", "code", "rules", "policy_version", "note"),
    *("tenant", "key", "destination", "kind", "agent", "on_behalf_of", "case", "about", "labels"),
    *("after", "digest", "payload", "reason", "changes", "claim", "provider_id", "erased"),
    *("details", "login"),
)
_BLANK = dict.fromkeys(FIELDS)
_ROWS_AT_ONCE = 10  # A payload can be a megabyte.

_event, _earlier, _later = events.c, revisions.alias("earlier"), events.alias("later")
_MOVES = _event.from_state != _event.to_state
_REVISES = one_of(_event.type, "edited", "reread")
_SHOWS_PAYLOAD = one_of(_event.type, "proposed", "reopened", "edited", "reread") | (
    _MOVES & one_of(_event.to_state, "delivered")
)
# An action keeps only the provider's latest id, which isn't that of an attempt before a retry.
_HAS_RECEIPT = (
    _MOVES
    & one_of(_event.to_state, "accepted", "delivered")
    & ~sa.exists().where(
        _later.c.action_id == _event.action_id,
        _later.c.position > _event.position,
        one_of(_later.c.to_state, "proposed"),
    )
)
_EVERY_VALUE = sa.func.coalesce(revisions.c.with_defaults, revisions.c.payload)
_PAYLOAD_BEFORE = sa.select(sa.func.coalesce(_earlier.c.with_defaults, _earlier.c.payload)).where(
    _earlier.c.action_id == _event.action_id, _earlier.c.revision == _event.revision - 1
)
_ITS_REVISION = (revisions.c.action_id == _event.action_id) & (
    revisions.c.revision == _event.revision
)
_EVENTS = (
    sa.select(
        *(column for column in events.c if column.name in FIELDS),
        *who(events),
        *actions.c["tenant", "key", "destination", "kind", "agent", "on_behalf_of", "case"],
        *actions.c["about", "labels", "after"],
        notes.c.text.label("note"),
        revisions.c.digest,
        revisions.c.payload.is_(None).label("erased"),
        sa.case((_SHOWS_PAYLOAD, _EVERY_VALUE)).label("payload"),
        sa.case((_SHOWS_PAYLOAD, revisions.c.reason)).label("reason"),
        sa.case((_REVISES, _PAYLOAD_BEFORE.scalar_subquery())).label("before"),
        sa.case((_HAS_RECEIPT, actions.c.provider_id)).label("provider_id"),
    )
    # Outer joins, so that no event is left out for want of anything else.
    .outerjoin_from(events, actions, actions.c.id == _event.action_id)
    .outerjoin(revisions, _ITS_REVISION)
    .outerjoin(notes, (notes.c.action_id == _event.action_id) & (notes.c.id == _event.note_id))
    .order_by(_event.position)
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
    titles = lru_cache(maxsize=32)(partial(_rule_titles, connection))
    found = _stream(connection, _EVENTS.where(*about_actions, *_during(events, scope)))
    streams = [(_event_entry(row, titles) for row in found)]
    if not about_actions:
        columns = operations.c["position", "at", "type", "subject", "login"]
        query = sa.select(*columns, *who(operations))
        query = query.where(*_during(operations, scope))
        done = _stream(connection, query.order_by(operations.c.position))
        streams.append(_operation_entry(connection, row) for row in done)
    for entry in heapq.merge(*streams, key=itemgetter("at")):
        entry["at"] = entry["at"].isoformat(timespec="microseconds")
        yield entry


def close_period(engine: sa.Engine, until: datetime, patience: timedelta) -> bool:
    """Wait for open transactions, or a row that commits late would be in no period's export.

    Return False if the period isn't over.
    """
    with reading(engine) as connection:
        is_over = until <= connection.execute(sa.select(now())).scalar_one()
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


def _stream(connection: sa.Connection, query: sa.Select[Any]) -> Iterator[Entry]:
    result = connection.execute(query.execution_options(yield_per=_ROWS_AT_ONCE))
    names = tuple(result.keys())
    return (dict(zip(names, row, strict=True)) for row in result)


def _event_entry(row: Entry, titles: Callable[[int], Collection[str]]) -> Entry:
    before, payload = row.pop("before"), row["payload"]
    entry = _BLANK | row | {"record": "event", "tenant": row["tenant"] or None}
    for name in ("about", "labels", "after", "payload"):
        entry[name] = _parsed(row[name])
    if before and payload:
        # A class that has changed would fill the same new defaults into both sides.
        read = ForeignPayload.model_validate_json if row["type"] == "reread" else decode_for_reading
        changes = differences(read(before), read(payload))
        entry["changes"] = [
            asdict(change) | {"before": _parsed(change.before), "after": _parsed(change.after)}
            for change in changes
        ]
    if row["by_type"] == "policy" and row["policy_version"]:
        entry["rules"] = _rules_named(row["code"], titles(row["policy_version"]))
        if entry["rules"]:
            entry["code"] = None
    return entry


def _operation_entry(connection: sa.Connection, row: Entry) -> Entry:
    details = json.loads(row.pop("subject"))
    entry = _BLANK | row | {"record": "operation", "details": details}
    if row["type"] == "policy_applied" and (
        stored := stored_policy(connection, details["version"])
    ):
        entry["policy_version"] = stored.version
        details["policy"] = stored.text.model_dump(mode="json", exclude_defaults=True)
    return entry


def _rule_titles(connection: sa.Connection, version: int) -> set[str]:
    stored = stored_policy(connection, version)
    return {rule.title for rule in stored.text.rules} if stored else set()


def _rules_named(code: str | None, titles: Collection[str]) -> list[str]:
    """Split a verdict's code into its rules' titles, which can themselves hold commas."""
    rules, rest = [], f"{code}, " if code else ""
    while rest:
        fitting = [title for title in titles if rest.startswith(f"{title}, ")]
        if not fitting:
            return []
        rules.append(max(fitting, key=len))
        rest = rest[len(rules[-1]) + 2 :]
    return rules


def _parsed(text: str | None) -> object:
    """Parse JSON, or return the text, so that a row written by hand can't stop an export."""
    try:
        return text and json.loads(text, parse_constant=_finite, parse_float=_finite)
    except (ValueError, RecursionError):
        return text


def _finite(text: str) -> float:
    if not abs(number := float(text)) < float("inf"):
        raise ValueError("JSON has no such number")
    return number
