"""Checking actions' own rows, which the pages show, against their events."""

import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

import sqlalchemy as sa

from gate.seal.findings import Fault, Verification
from gate.seal.leaves import missing_content, removes, salted
from gate.seal.shown_rows import ShownRow, shown_rows
from outbox.errors import OutboxError
from outbox.store.actions.batch_limits import RESULT_BYTES
from outbox.store.actions.in_batches import split
from outbox.store.actions.terms import read_votes
from outbox.store.schema.relay import pruned
from outbox.store.schema.tables import actions, events, results, revisions, seals
from outbox.store.sql.dialect import among

# What a row that was written by hand can raise, as it is read or hashed.
UNREADABLE = (ValueError, TypeError, LookupError, AttributeError, RecursionError, OutboxError)

Row = Any  # Its columns are those of the queries below.

_ACTIONS = sa.select(
    *actions.c["id", "state", "revision", "votes", "decided_by", "decided_by_type"],
    actions.c.provider_id,
    sa.exists().where(pruned.c.id == actions.c.id).label("was_pruned"),
).where(among(actions.c.id, "ids"))
_SIZES = sa.select(results.c.action_id, RESULT_BYTES).where(among(results.c.action_id, "ids"))
_EVENTS = (
    sa.select(*events.c["action_id", "position", "type", "code", "revision", "to_state"])
    .add_columns(*events.c["actor", "actor_type", "provider_id"])
    .add_columns(*seals.c["facts", "salt", "subjects_salt"])
    .outerjoin_from(events, seals, seals.c.event == events.c.position)
    .where(among(events.c.action_id, "ids"))
)
_REVISIONS = sa.select(
    *revisions.c["action_id", "revision", "rewrites"],
    revisions.c.payload.is_(None).label("is_gone"),
).where(among(revisions.c.action_id, "ids"))


def check_actions(connection: sa.Connection, ids: Sequence[str], found: Verification) -> None:
    sizes = dict(connection.execute(_SIZES, {"ids": ids}).all())
    for batch in split((id, sizes.get(id, 0)) for id in ids):
        try:
            faults = list(_faults(connection, batch))
        except UNREADABLE:
            faults = [("changed", batch[0], "can't be read")] if len(batch) == 1 else []
            for id in batch if len(batch) > 1 else ():
                check_actions(connection, [id], found)
        for fault, id, what in faults:
            found.blame(fault, {"action_id": id}, what)


def _faults(connection: sa.Connection, ids: Sequence[str]) -> Iterator[tuple[Fault, str, str]]:
    histories, contents = (_by_action(connection, query, ids) for query in (_EVENTS, _REVISIONS))
    shown = shown_rows(connection, ids)
    for action in connection.execute(_ACTIONS, {"ids": ids}).all():
        history = sorted(histories[action.id], key=lambda event: event.position)
        if not history:
            yield "inserted", action.id, "has no events"
        elif action.was_pruned and history[0].to_state != "reversed":  # Only that brings one back.
            yield "removed", action.id, "is said to be pruned, but some of its events are left"
        elif what := _disagreement(action, history, shown[action.id]):
            yield "changed", action.id, what
        elif _has_odd_revisions(history, contents[action.id]):
            yield "changed", action.id, "has a payload that no event accounts for"
        elif not action.was_pruned and (part := _unexplained_loss(history, contents[action.id])):
            yield "removed", action.id, f"has lost its {part}, and no erasure explains that"


def _by_action(
    connection: sa.Connection, query: sa.Select[Any], ids: Sequence[str]
) -> dict[str, list[Row]]:
    grouped = defaultdict(list)
    for row in connection.execute(query, {"ids": ids}):
        grouped[row.action_id].append(row)
    return grouped


def _disagreement(action: Row, history: list[Row], shown: ShownRow) -> str | None:
    last = history[-1]
    if (action.state, action.revision) != (last.to_state, last.revision):
        return (
            f"is {action.state} at revision {action.revision}, "
            f"but its last event left it {last.to_state} at revision {last.revision}"
        )
    # These hold before the last event is sealed too, so adding an event covers up no name.
    actors = {(event.actor, event.actor_type) for event in history}
    if action.decided_by is not None and (action.decided_by, action.decided_by_type) not in actors:
        return f"names {action.decided_by!r} as having decided, and no event does"
    voters = {event.actor for event in history if event.type in ("voted", "approved")}
    for vote in read_votes(action.votes):
        if vote.by not in voters:
            return f"has a vote by {vote.by!r}, and no event does"
    receipts = {event.provider_id for event in history} - {None}
    if receipts and action.provider_id not in {None, *receipts}:
        return f"has the provider's id {action.provider_id!r}, and no event does"
    if last.facts and json.loads(last.facts).get("row") != salted(last.salt, shown.values):
        return f"was changed after its last event, {last.position}"
    return None


def _has_odd_revisions(history: list[Row], contents: list[Row]) -> bool:
    # Triage rewrites only what it has yet to judge.
    unjudged = {(one.revision, one.position) for one in history if one.to_state == "proposed"}
    rewrites = {
        (one.revision, until) for one in contents for until, _ in json.loads(one.rewrites or "[]")
    }
    known = {event.revision for event in history}
    return not (rewrites <= unjudged and {one.revision for one in contents} == known)


def _unexplained_loss(history: list[Row], contents: list[Row]) -> str | None:
    removals = [one._asdict() for one in history if removes(one._asdict(), "payload")]
    for event in history:
        if event.facts and not (event.salt and event.subjects_salt):
            salts = {
                name: one for name in ("salt", "subjects_salt") if (one := getattr(event, name))
            }
            for part in missing_content({"seal": json.loads(event.facts) | salts}):
                if not any(
                    one["position"] > event.position and removes(one, part) for one in removals
                ):
                    return part
    # It may have gone before it was sealed.
    emptied_to = max((one["revision"] for one in removals), default=0)
    return "payload" if any(one.is_gone and one.revision > emptied_to for one in contents) else None
