"""The one way to change an action: a guarded UPDATE, and its event in the same transaction."""

import time
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import timedelta
from typing import Any, Self

import sqlalchemy as sa

from outbox.model.actor import Actor
from outbox.model.states import CHANGES_REQUESTED, QUEUED, STOPPED, TRANSITIONS, State
from outbox.store.actions.follow_ups import announce_events, is_news, leave_follow_ups, leave_news
from outbox.store.actions.grounds import Grounds
from outbox.store.actions.objections import QUESTIONS, forget_questions, remember
from outbox.store.actions.rows import BARE, ActionRow, PrunedRow, Values, fetch, new_id, with_values
from outbox.store.schema.tables import actions, dependencies, events, notes, unlisted
from outbox.store.sql.batches import Writes
from outbox.store.sql.dialect import among, locking, now
from outbox.text.validation import storable

_LOOK_AGAIN = timedelta(seconds=30)
_WAITING = ("proposed", "pending")
_SENT = ("accepted", "delivered", "reversed")
CLEARED_FOR_TRIAGE: Values = {
    "receiver": None,
    "approved_digest": None,
    "policy_version": None,
    "terms": None,
    "votes": None,
    "decided_by": None,
    "decided_by_type": None,
    "decided_at": None,
    "decision_reason": None,
    "first_attempt_at": None,
    "provider_id": None,
    "error": None,
    "detail": None,
}

# One transaction cancels no more followers than this, so that it keeps nobody waiting.
MOST_FOLLOWERS = 500
_SECONDS_FOR_FOLLOWERS = 1

_CHILDREN = (
    sa.select(dependencies.c.action_id)
    .where(among(dependencies.c.parent_id, "ids"))
    .limit(MOST_FOLLOWERS)
)
# By id alone. Given a state too, the database may read all that is queued for each link of a chain.
_UNLOCKED = locking(BARE.where(among(actions.c.id, "ids")), actions, skip_locked=True)


@dataclass(slots=True)
class Change:
    """What happens to a locked action. `to` may be the state that it is in already."""

    row: ActionRow
    event: str | None  # None for bookkeeping, which can't change the state
    to: State
    values: Values = field(default_factory=Values)
    code: str | None = None
    note: str | None = None
    claim: str | None = None
    policy_version: int | None = None
    grounds: Grounds | None = None
    # A change that is yet to be written, and whose it is. Ours starts from the row that it leaves.
    follows: "tuple[Actor, Change] | None" = None

    def row_after(self) -> ActionRow:
        """Return the row as this change would leave it."""
        return with_values(self.row, {**self.values, "state": self.to})

    def decided_by(self, actor: Actor) -> Self:
        """Show this change as the action's decision, with its note as the reason."""
        self.values |= {
            "decided_by": actor.name,
            "decided_by_type": actor.type,
            "decided_at": self.row.now,
            "decision_reason": self.note and storable(self.note),
        }
        return self

    def keep_no_content(self) -> None:
        """Drop the note and free text, which after an erasure could quote what was erased."""
        self.note = None
        for name in ("detail", "decision_reason"):
            if name in self.values:
                self.values[name] = None


def stop(
    row: ActionRow, to: State, actor: Actor, *, code: str | None = None, note: str | None = None
) -> Change:
    """Stop a queued action. One in doubt may have gone already, so it becomes `unknown`."""
    if row.in_doubt:
        change = Change(row, "unknown", "unknown", {"due_at": row.now}, code or to, note)
    else:
        change = Change(row, to, to, {"approved_digest": None}, code, note)
    return change.decided_by(actor)


def stop_follower(row: ActionRow, actor: Actor) -> Change:
    note = "an action that it was to follow was rejected, cancelled or expired"
    return stop(row, "cancelled", actor, code="parent_stopped", note=note)


def obey_cancel(row: ActionRow, actor: Actor) -> Change:
    """Cancel an approved action with `cancel_requested`, in place of any other change."""
    return stop(row, "cancelled", actor, note="cancelled while an attempt was under way")


def put_off(row: ActionRow, code: str, detail: str) -> Change:
    """Leave an action that this process can't handle in its state, say why, and look later."""
    values: Values = {"due_at": row.now + _LOOK_AGAIN, "error": code, "detail": storable(detail)}
    repeated = row.error == code
    return Change(row, None if repeated else "put_off", row.state, values, code, detail)


def back_to_triage(row: ActionRow, event: str) -> Change:
    """Have the gate judge the action afresh. No earlier verdict or approval carries over."""
    values = CLEARED_FOR_TRIAGE | {"due_at": row.now, "blocked": False, "cancel_requested": False}
    if row.attempts or row.first_attempt_at:
        # Nothing arrived, but the provider may have cached its refusal under the old key.
        values |= {"generation": row.generation + 1, "attempts": 0}
    return Change(row, event, "proposed", values)


def judge_again(row: ActionRow, code: str, review_required: str | None = None) -> Change:
    """Void an approval and return the action to triage, or make it `unknown` if in doubt."""
    if row.in_doubt:
        change = Change(row, "unknown", "unknown", {"due_at": row.now})
    else:
        change = back_to_triage(row, "approval_voided")
    change.code = code
    if review_required:
        change.values["review_required"] = review_required
    return change


def apply(
    connection: sa.Connection, actor: Actor, changes: Iterable[Change], along: Writes | None = None
) -> list[str]:
    """Write at most one change for each action, and cancel the followers of those that stop.

    The relay's sweep cancels the followers that are locked, not yet committed, or too many. None
    can be sent meanwhile, since its parent isn't delivered. Returns the ids that were next.

    What `along` holds is written with the changes, if there are any.
    """
    # Nothing can send a pruned action, so a cancel of one needs no record to be true.
    own = [change for change in changes if not isinstance(change.row, PrunedRow)]
    _write(connection, actor, own, along)
    followers: dict[str, Change] = {}
    stop_at = time.monotonic() + _SECONDS_FOR_FOLLOWERS
    ids = children_of(connection, _stopped(own))
    while ids and (room := MOST_FOLLOWERS - len(followers)) and time.monotonic() < stop_at:
        rows = fetch(connection, _UNLOCKED, {"ids": ids[:room]})
        new = [stop_follower(row, actor) for row in rows if row.state in QUEUED]
        followers |= {change.row.id: change for change in new}
        following = dict.fromkeys(ids[room:] + children_of(connection, _stopped(new)))
        ids = [id for id in following if id not in followers]
    _write(connection, actor, list(followers.values()))
    return ids


def children_of(connection: sa.Connection, parents: list[str]) -> list[str]:
    """Return the ids that name one of these in `after`, up to one transaction's share."""
    return list(dict.fromkeys(connection.scalars(_CHILDREN, {"ids": parents}))) if parents else []


def has_followers_to_cancel(connection: sa.Connection, stopped: str) -> bool:
    """Whether it had more children than one transaction cancels, and some are still queued."""
    if len(children_of(connection, [stopped])) < MOST_FOLLOWERS:
        return False
    queued = sa.exists().where(
        dependencies.c.parent_id == stopped,
        dependencies.c.action_id == actions.c.id,
        actions.c.state.in_(QUEUED),
    )
    return bool(connection.scalar(sa.select(queued)))


def _stopped(changes: list[Change]) -> list[str]:
    return [
        change.row.id
        for change in changes
        if change.to in STOPPED and change.to != change.row.state
    ]


def _write(
    connection: sa.Connection, actor: Actor, changes: list[Change], along: Writes | None = None
) -> None:
    if not changes:
        return
    # These may have the agent's role, whose guards check each write against the one before.
    writes = along or Writes(connection, one_by_one=actor.type in ("agent", "operator"))
    steps = [one.follows for one in changes if one.follows] + [(actor, one) for one in changes]
    for _, change in steps:
        _check(change)
    updates: dict[tuple[str, ...], list[dict[str, Any]]] = defaultdict(list)
    for change in changes:
        first = change.follows[1] if change.follows else change
        values = first.values | change.values
        if change.to != first.row.state or values:
            updates[tuple(values)].append(
                {"id": first.row.id, "was": first.row.state, "state": change.to, **values}
            )
    for rows in updates.values():
        writes.add(_update, actions, rows)
    _add_events(writes, steps)
    stale = [{"action_id": one.row.id} for by, one in steps if _outdates_listing(one, by)]
    writes.insert(unlisted, stale)
    # One that is held for review again, for a new reason, is news although it stays pending.
    moves = [
        (change.row, change.to)
        for _, change in steps
        if change.to != change.row.state or change.event in ("held_for_review", "withdrawn")
    ]
    leave_follow_ups(writes, moves)
    if writes.run() != sum(map(len, updates.values())):
        raise RuntimeError("an action changed although this transaction should have locked it")
    if actor.type in ("operator", "reviewer"):
        _keep_objections(connection, changes)
    leave_news(connection, [row.id for row, to in moves if is_news(row.state, to)])


def _keep_objections(connection: sa.Connection, by_people: list[Change]) -> None:
    cancelled, sent_back, answered = [], [], []
    for change in by_people:
        row = change.row
        if (change.code or change.event) in ("cancelled", "cancel_requested"):
            cancelled.append(row.id)
        elif change.event == CHANGES_REQUESTED or (
            change.event == "withdrawn" and row.state == "approved"
        ):
            sent_back.append(row.id)
        elif change.event == "approved" and (
            row.review_required or any(f'"{name}:' in (row.terms or "") for name in QUESTIONS)
        ):
            answered.append(row.id)
    remember(connection, "cancelled", cancelled)
    remember(connection, "sent back", sent_back)
    forget_questions(connection, answered)


def _check(change: Change) -> None:
    """Refuse an illegal move, and take from the change what an erased action can't keep."""
    row = change.row
    if change.to != row.state and (change.to not in TRANSITIONS[row.state] or not change.event):
        raise RuntimeError(f"action {row.id} can't go from {row.state} to {change.to}")
    if change.values.get("erased", row.erased):
        change.keep_no_content()


def _add_events(writes: Writes, steps: list[tuple[Actor, Change]]) -> None:
    new_events, new_notes = [], []
    for actor, change in steps:
        if not change.event:
            continue
        row, note_id = change.row, new_id() if change.note else None
        if change.note:
            new_notes.append({"action_id": row.id, "id": note_id, "text": storable(change.note)})
        new_events.append(
            {
                "action_id": row.id,
                "revision": change.values.get("revision") or row.revision,
                "type": change.event,
                "actor": actor.name,
                "actor_type": actor.type,
                "from_state": row.state,
                "to_state": change.to,
                "code": change.code,
                "policy_version": change.policy_version,
                "claim": change.claim,
                "note_id": note_id,
                "grounds": change.grounds and change.grounds.written(),
                **({} if actor.type == "agent" else _captured(change)),
            }
        )
    writes.insert(notes, new_notes)
    writes.insert(events, new_events)
    announce_events(writes, new_events)


def _captured(change: Change) -> dict[str, str | None]:
    """The receiver and the receipt that the event concerns. An agent's role can set neither."""
    row, values, moves = change.row, change.values, change.to != change.row.state
    receiver, receipt = values.get("receiver"), values.get("provider_id")
    if change.event == "voted" or (moves and change.to in ("approved", "sending", *_SENT)):
        receiver = receiver or getattr(row, "receiver", None)
    if moves and change.to in _SENT and "provider_id" not in values:
        receipt = getattr(row, "provider_id", None)
    return {"receiver": receiver, "provider_id": receipt}


def _outdates_listing(change: Change, actor: Actor) -> bool:
    """Whether the search index must look again. A claim or a delivery never asks it to."""
    was_or_is_waiting = change.row.state in _WAITING or change.to in _WAITING
    return bool(was_or_is_waiting or (change.note and actor.type != "relay"))


def _update(batch: sa.Subquery) -> sa.Update:
    assigned = {name: column for name, column in batch.c.items() if name not in ("id", "was")}
    return (
        actions.update()
        .where(actions.c.id == batch.c.id, actions.c.state.is_not_distinct_from(batch.c.was))
        .values(assigned | {"updated_at": now()})
    )
