"""An action's row: what each column means, and how rows are found and locked."""

import base64
import re
import secrets
from collections import namedtuple
from collections.abc import Mapping, Sequence
from datetime import datetime
from functools import cache
from types import SimpleNamespace
from typing import Any, Protocol, TypedDict

import sqlalchemy as sa

from outbox.errors import InvalidInput, NotAllowed, NotFound, StaleRevision
from outbox.model.actor import ActorType
from outbox.model.states import State
from outbox.store.schema.relay import pruned
from outbox.store.schema.tables import NO_TENANT, actions, keys, revisions
from outbox.store.sql.dialect import among, locking, now, one_of
from outbox.text.validation import is_storable


class ActionRow(Protocol):
    """A row of `outbox_actions`, joined to its current revision.

    A query selects only the columns that its readers need, and reading any other raises
    `AttributeError`. See `select_columns`.
    """

    now: datetime  # the database's time when the row was read
    position: int  # the order of insertion, which isn't always the order of commits
    id: str
    state: State
    revision: int  # from 1; an edit or a reopen adds one
    created_at: datetime
    updated_at: datetime

    # What the agent proposed.
    tenant: str  # or `NO_TENANT`
    key: str
    destination: str
    kind: str
    agent: str
    on_behalf_of: str | None
    case: str | None
    about: str | None  # a JSON list of subjects
    labels: str | None  # a JSON object
    after: str | None  # a JSON list of the ids that must be delivered first
    ordering_key: str | None
    not_before: datetime | None
    expires_at: datetime | None  # counts only while it is queued
    traceparent: str | None
    hold_repeats: bool  # The same payload under another key is held for review.
    submission: str | None  # the likeness digest of what its agent last proposed
    edited_submission: str | None  # the same, of the latest edit

    # The latest revision of which a reviewer asked for changes. Its event has who, and the words.
    changes_asked_of: int | None

    # What the gate decided. A return to `proposed` keeps only the first and the last.
    review_required: str | None  # why no rule may approve it, until people have
    receiver: str | None  # the destination's fingerprint at triage, which an approval binds
    approved_digest: str | None  # of the payload; always set in `approved` and `sending`
    policy_version: int | None  # None before triage, if triage set it aside, and for a notice
    terms: str | None  # `Terms`, as JSON
    votes: str | None  # JSON, for `read_votes`
    decided_by: str | None
    decided_by_type: ActorType | None
    decided_at: datetime | None
    decision_reason: str | None
    sendable_since: datetime | None  # when people's approval let it go; the approval ages from then

    assignee: str | None  # the name of the reviewer who looks after it, whatever its revision

    # How delivery stands. The meaning of `due_at` depends on the state:
    #   proposed            when triage may judge it; never None
    #   pending             when its review runs out of time; None if there is no limit
    #   approved            when a relay may claim it; never None
    #   accepted, unknown   when to ask the provider about it; None if nobody will
    #   any other           nothing
    due_at: datetime | None
    parked: bool  # A pause on its tenant or agent covers it, so claims pass it over.
    in_doubt: bool  # An attempt may have arrived. Only in `approved`, `sending` and `unknown`.
    # In `sending` and `approved`, no further attempt may start. In `cancelled` and `expired`,
    # somebody cancelled it after it had stopped.
    cancel_requested: bool
    erased: bool
    was_reversed: bool  # It was sent once, whatever its state has become since.
    generation: int  # part of the idempotency key; it grows when a tried action starts afresh
    attempts: int  # in this generation, with the one under way in `sending`
    first_attempt_at: datetime | None  # in this generation; never None in `sending`
    provider_id: str | None
    error: str | None  # the code of the last failure, or of why it was put off
    detail: str | None  # the words that go with `error`, or with the receipt

    # Its current revision.
    payload: str | None  # JSON; None once it is deleted, erased or pruned
    with_defaults: str | None  # the same with every default, where `payload` leaves some out
    revised_at: datetime
    reason: str | None  # the agent's
    editor: str | None  # set if a person wrote this revision
    editors_reason: str | None
    unchecked: bool  # It came through SQL, and no class has read it yet.

    # Each of these is computed by the one query that needs it.
    is_paused: bool  # for a claim: a pause on its tenant or agent covers it
    has_breaker: bool  # for a claim: its tenant's breaker is open
    size: int  # for a claim: the bytes of its payload
    has_children: bool  # for a result: another action names it in `after`
    was_ours: bool  # for a result: its claim still bore the token of the attempt
    moved_at: datetime | None  # for the totals: when it was held for review or sent
    was: State | None  # for an operator's plan: the state in which a recovery found it
    is_wanted: bool  # for a replay: it is reported, and not only counted


class Values(TypedDict, total=False):
    """The columns that a `Change` may set. `ActionRow` says what they mean."""

    revision: int
    kind: str
    after: str
    ordering_key: str | None
    expires_at: datetime | None
    submission: str
    edited_submission: str
    changes_asked_of: int | None
    review_required: str | None
    receiver: str | None
    approved_digest: str | None
    policy_version: int | None
    terms: str | None
    votes: str | None
    decided_by: str | None
    decided_by_type: ActorType | None
    decided_at: datetime | None
    decision_reason: str | None
    sendable_since: datetime | None
    assignee: str | None
    due_at: datetime | None
    blocked: bool  # In `approved`, another action must go first, so claims pass it over.
    in_doubt: bool
    cancel_requested: bool
    erased: bool
    was_reversed: bool
    generation: int
    attempts: int
    first_attempt_at: datetime | None
    provider_id: str | None
    error: str | None
    detail: str | None


ID_LENGTH = 24
USUAL_PREFIX = 8
SHORTEST_PREFIX = 4

CURRENT_REVISION = (revisions.c.action_id == actions.c.id) & (
    revisions.c.revision == actions.c.revision
)

AWAITS_CHANGES = one_of(actions.c.state, "pending") & (
    actions.c.changes_asked_of.is_not_distinct_from(actions.c.revision)
)


def select_columns(*names: str, with_payload: bool = False) -> sa.Select[Any]:
    """Select what every change needs, and these columns. Narrow rows are quicker to read."""
    names = (*names, "kind") if with_payload else names
    columns = dict.fromkeys(("id", "state", "revision", "in_doubt", "erased", *names))
    query = sa.select(*(actions.c[name] for name in columns), now().label("now"))
    if not with_payload:
        return query
    content = *revisions.c["payload", "with_defaults"], revisions.c.created_at.label("revised_at")
    return query.add_columns(*content).join_from(actions, revisions, CURRENT_REVISION)


BARE = select_columns(*actions.c.keys())
WITH_CONTENT = select_columns(*actions.c.keys(), with_payload=True).add_columns(
    *revisions.c["reason", "editor", "editors_reason", "unchecked"]
)

_BY_IDS = WITH_CONTENT.where(among(actions.c.id, "ids"))
# Always locked in one order, so that two bulk decisions can't deadlock.
_LOCK = locking(
    sa.select(actions.c.id).where(among(actions.c.id, "ids")).order_by(actions.c.id), actions
)


class PrunedRow(SimpleNamespace):
    """Stands in for an action that retention has removed. It reads as finished and erased."""


BLANK = (
    dict.fromkeys(WITH_CONTENT.selected_columns.keys())
    | dict.fromkeys(("parked", "in_doubt", "cancel_requested", "erased", "was_reversed"), False)
    | {"revision": 1, "attempts": 0, "generation": 0}
)
_PRUNED = sa.select(pruned, now().label("now")).where(among(pruned.c.id, "ids"))


def new_id() -> str:
    """Make an id that is random from its first character, so that a short prefix names it."""
    return base64.b32encode(secrets.token_bytes(ID_LENGTH * 5 // 8)).decode().lower()


def fetch(
    connection: sa.Connection, query: sa.Executable, parameters: Mapping[str, Any]
) -> list[ActionRow]:
    """Fetch rows as named tuples, whose fields are many times quicker to read than a `Row`'s."""
    result = connection.execute(query, parameters)
    return list(map(_row_type(tuple(result.keys()))._make, result.all()))


@cache
def _row_type(names: tuple[str, ...]) -> Any:
    return namedtuple("ActionRow", names)


def with_values(row: ActionRow, values: Mapping[str, object]) -> ActionRow:
    """Return a copy of a fetched row, in which these columns have other values."""
    old: Any = row
    new: ActionRow = _row_type(old._fields)._make(map(values.get, old._fields, old))
    return new


def payload_text(row: ActionRow) -> str:
    """Return the payload's JSON, or raise `InvalidInput` if it has been erased."""
    if row.payload is None:
        raise InvalidInput("payload: erased")
    return row.payload


def due_time(row: ActionRow) -> datetime:
    """Return `due_at` of a proposed or approved action, which always has one."""
    return row.due_at or row.now


def expiry(row: ActionRow) -> datetime | None:
    """Return when it expires: at the agent's limit, or when its review runs out if sooner."""
    limits = row.expires_at, row.due_at if row.state == "pending" else None
    return min(filter(None, limits), default=None)


def has_expired(row: ActionRow) -> bool:
    return (limit := expiry(row)) is not None and limit <= row.now


def awaits_changes(row: ActionRow) -> bool:
    """Whether a reviewer has asked for changes, and no revision has come since."""
    return row.state == "pending" and row.changes_asked_of == row.revision


def read(connection: sa.Connection, ids: Sequence[str]) -> list[ActionRow]:
    """Read the actions with these ids, in this order, or raise `NotFound`."""
    found: dict[str, ActionRow] = {
        row.id: row for row in connection.execute(_BY_IDS, {"ids": _checked(ids)})
    }
    if missing := [id for id in ids if id not in found]:
        for remains in connection.execute(_PRUNED, {"ids": missing}).mappings():
            found[remains["id"]] = PrunedRow(**{**BLANK, "erased": True, **remains})
    for action_id in ids:
        if action_id not in found:
            raise NotFound(_nothing_by_id(action_id))
    return [found[action_id] for action_id in ids]


def _nothing_by_id(given: str) -> str:
    advice = (
        "if you have just proposed it, commit first"
        if could_be_an_id(given)
        else "that isn't a whole id, and a key is looked up with `find`"
    )
    return f"no committed action has the id {given!r}; {advice}"


def could_be_an_id(text: str) -> bool:
    return len(text) == ID_LENGTH and could_start_an_id(text)


def could_start_an_id(text: str) -> bool:
    return re.fullmatch(f"[a-zA-Z2-7]{{0,{ID_LENGTH}}}", text) is not None


def lock(connection: sa.Connection, ids: Sequence[str]) -> list[ActionRow]:
    """Read the actions, and keep others from changing them until this transaction ends."""
    # Two statements, because a join can't see a revision that was added while we waited.
    lock_unread(connection, ids)
    return read(connection, ids)


def lock_unread(connection: sa.Connection, ids: Sequence[str]) -> None:
    connection.execute(_LOCK, {"ids": _checked(ids)})


def check_revision(row: ActionRow, seen: int | None) -> None:
    """Refuse a decision about any revision but the one that the person was shown."""
    if seen is None and row.revision > 1:
        raise NotAllowed(
            f"action {row.id} has been changed; look at it, then name revision {row.revision} "
            f"({row.id[:USUAL_PREFIX]}@{row.revision})"
        )
    if seen is not None and seen != row.revision:
        raise StaleRevision.of(row.id, row.revision, seen)


def id_for_key(connection: sa.Connection, key: str, tenant: str | None) -> str | None:
    key, tenant = _checked([key, tenant or NO_TENANT])
    query = sa.select(keys.c.action_id).where(keys.c.tenant == tenant, keys.c.key == key)
    found: str | None = connection.scalar(query)
    return found


def id_for_key_of_any_tenant(connection: sa.Connection, key: str) -> str:
    query = sa.select(keys.c.tenant, keys.c.action_id).where(keys.c.key == _checked([key])[0])
    found = connection.execute(query.order_by(keys.c.tenant).limit(5)).all()
    if len(found) > 1:
        choices = ", ".join(f"{id} ({tenant or 'no tenant'})" for tenant, id in found)
        raise NotFound(f"several tenants have the key {key!r}, so give an id: {choices}")
    if not found:
        raise NotFound(f"no action has the id or the key {key!r}")
    return str(found[0].action_id)


def id_for_prefix(connection: sa.Connection, prefix: str) -> str:
    [start] = _checked([prefix.lower()])
    if len(start) < SHORTEST_PREFIX:
        raise NotFound(f"{prefix!r} is too short; give {SHORTEST_PREFIX} characters of an id")
    for id in (actions.c.id, pruned.c.id):
        query = sa.select(id).where(_starts_with(id, start)).order_by(id).limit(5)
        found: Sequence[str] = connection.scalars(query).all()
        if found:
            break
    if len(found) > 1:
        raise NotFound(f"{prefix!r} starts several ids: {', '.join(found)}")
    if not found:
        raise NotFound(f"no action's id starts with {prefix!r}")
    return found[0]


def short_ids(connection: sa.Connection, ids: Sequence[str]) -> dict[str, str]:
    """Shorten each id to its usual prefix, unless another action's starts the same."""
    other = actions.alias("other")
    start = sa.func.substr(actions.c.id, 1, USUAL_PREFIX, type_=sa.Text)
    shared = sa.exists().where(_starts_with(other.c.id, start), other.c.id != actions.c.id)
    ambiguous = set(
        connection.scalars(sa.select(actions.c.id).where(among(actions.c.id, ids), shared))
    )
    return {id: id if id in ambiguous else id[:USUAL_PREFIX] for id in ids}


def _starts_with(column: sa.ColumnElement[str], prefix: Any) -> sa.ColumnElement[bool]:
    # A range can use the index, which LIKE can't on SQLite.
    return sa.and_(column >= prefix, column < prefix + "~")


def _checked(texts: Sequence[str]) -> list[str]:
    for text in texts:
        if not isinstance(text, str) or not is_storable(text):
            raise InvalidInput(f"{text!r:.80} is not an id or a key")
    return list(texts)
