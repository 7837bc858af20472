"""Finding what time or a crash has left behind. Each sweep looks first, and locks only to act."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from functools import lru_cache

import sqlalchemy as sa

from outbox.model.actor import Actor
from outbox.model.states import STOPPED, UNKNOWN_DESTINATION
from outbox.plugins.destination import Destination
from outbox.plugins.destinations import Destinations, TenantUnresolved
from outbox.store.actions import lapses
from outbox.store.actions.blockers import BLOCKER, WAITS_IN_VAIN
from outbox.store.actions.rows import BARE, ActionRow, Values
from outbox.store.actions.transitions import Change, apply, judge_again, stop, stop_follower
from outbox.store.schema.tables import (
    CAN_EXPIRE,
    HAS_PARENTS,
    IS_BLOCKED,
    REVIEW_CAN_EXPIRE,
    actions,
    claims,
    keys,
)
from outbox.store.sql.dialect import among, locking, now, one_of, seconds_ago
from outbox.text.validation import suggestion
from relay.attempts.next_state import Interrupted, after_attempt

_BATCH = 500
# An agent can be deployed before the relay that has its destination.
_WAIT_FOR_DESTINATION = timedelta(days=1)

_HAS_LAPSED = among(actions.c.destination, "destinations") & actions.c.id.in_(
    sa.select(claims.c.action_id).where(
        claims.c.lease_until < now(), ~among(claims.c.token, "in_hand")
    )
)
_HAS_EXPIRED = (CAN_EXPIRE & (actions.c.expires_at <= now())) | (
    REVIEW_CAN_EXPIRE & (actions.c.due_at <= now())
)
_HAS_STOPPED_PARENT = HAS_PARENTS & WAITS_IN_VAIN
_IS_UNBLOCKED = IS_BLOCKED & BLOCKER.is_(None)
_IS_MISDIRECTED_STILL = (
    ~among(actions.c.destination, "known")
    & (actions.c.generation == 0)  # No provider has seen its key.
    & (
        actions.c.error.is_distinct_from(UNKNOWN_DESTINATION)
        | (actions.c.updated_at <= seconds_ago(int(_WAIT_FOR_DESTINATION.total_seconds())))
    )
)
_IS_MISDIRECTED = one_of(actions.c.state, "proposed") & _IS_MISDIRECTED_STILL
_KEEPS_A_MISDIRECTED_KEY = (
    one_of(actions.c.state, "cancelled", "expired")
    & (actions.c.error == UNKNOWN_DESTINATION)
    & _IS_MISDIRECTED_STILL
    & sa.exists().where(
        keys.c.tenant == actions.c.tenant,
        keys.c.key == actions.c.key,
        keys.c.action_id == actions.c.id,
    )
)


@dataclass(frozen=True)
class Sweep:
    condition: sa.ColumnElement[bool]
    change: Callable[[ActionRow], Change]
    parameters: Mapping[str, object] = field(default_factory=dict)

    def find(self, connection: sa.Connection) -> Sequence[str]:
        return connection.scalars(_first_batch(self.condition), self.parameters).all()

    def carry_out(
        self, connection: sa.Connection, relay: Actor, ids: Sequence[str]
    ) -> tuple[int, list[str]]:
        """Change those that still qualify. Return how many, and the followers to go on with."""
        wanted = sa.select(actions.c.id).where(among(actions.c.id, ids))
        locked = connection.scalars(locking(wanted, actions, skip_locked=True)).all()
        # Asked again under the lock: a claim may have been settled, or replaced, meanwhile.
        # As a column, so that the rows are found by id and not by the condition's index.
        still = BARE.add_columns(self.condition.label("still")).where(among(actions.c.id, locked))
        rows = [row for row in connection.execute(still, self.parameters) if row.still]
        changes = [self.change(row) for row in rows]
        followers = apply(connection, relay, changes)
        if abandoned := [row.id for row in rows if row.state == "sending"]:
            connection.execute(claims.delete().where(among(claims.c.action_id, abandoned)))
        for one in changes:
            if one.to in STOPPED and one.code == UNKNOWN_DESTINATION:
                key = keys.c.tenant == one.row.tenant, keys.c.key == one.row.key
                connection.execute(keys.delete().where(*key, keys.c.action_id == one.row.id))
        return len(rows), followers


@lru_cache(maxsize=16)  # Building it would cost an idle relay more than running it.
def _first_batch(condition: sa.ColumnElement[bool]) -> sa.Select[str]:
    return sa.select(actions.c.id).where(condition).limit(_BATCH)


def lapsed_claims(destinations: Destinations, in_hand: Collection[str]) -> Sweep:
    """Settle claims whose lease ran out, as attempts that may have arrived.

    Only a relay that has the destination knows whether it may be repeated.
    """
    return Sweep(
        _HAS_LAPSED,
        lambda row: after_attempt(
            row, Interrupted("claim_lapsed"), _destination_of(row, destinations)
        ),
        {"destinations": list(destinations), "in_hand": list(in_hand)},
    )


def _destination_of(row: ActionRow, destinations: Destinations) -> Destination | None:
    try:
        return destinations.resolve(row.destination, row.tenant)
    except TenantUnresolved:
        return None


def expired(relay: Actor) -> Sweep:
    return Sweep(_HAS_EXPIRED, lambda row: stop(row, "expired", relay))


def children_of_stopped(relay: Actor) -> Sweep:
    """Stop the children that the transaction which stopped their parent didn't reach."""
    return Sweep(_HAS_STOPPED_PARENT, lambda row: stop_follower(row, relay))


def misdirected(relay: Actor, known: Collection[str]) -> Sweep:
    """Proposals for a destination that no relay has: marked first, and rejected a day later.

    The day runs from the mark, so relays that return from an outage one by one reject nothing.
    A rejection is final, so its key can be freed for the same intent with the right destination.
    """

    def change(row: ActionRow) -> Change:
        why = f"unknown destination {row.destination!r}; {suggestion(row.destination, known)}"
        if row.error == UNKNOWN_DESTINATION:
            return stop(row, "rejected", relay, code=UNKNOWN_DESTINATION, note=why)
        values: Values = {"error": UNKNOWN_DESTINATION, "detail": why}
        return Change(row, "put_off", "proposed", values, UNKNOWN_DESTINATION, why)

    return Sweep(_IS_MISDIRECTED, change, {"known": list(known)})


def misdirected_keys(known: Collection[str]) -> Sweep:
    """Free the keys of misdirected actions that were cancelled or expired, a day later.

    Until then the destination may yet come, and a replay must not bring the action back.
    """
    return Sweep(
        _KEEPS_A_MISDIRECTED_KEY,
        lambda row: Change(row, None, row.state, code=UNKNOWN_DESTINATION),
        {"known": list(known)},
    )


def unblocked() -> Sweep:
    return Sweep(_IS_UNBLOCKED, lambda row: Change(row, None, "approved", {"blocked": False}))


def lapsed_approvals(long_ago: datetime) -> Sweep:
    """Lapse old approvals, so that reviewers see them during a pause and not only after it."""
    return Sweep(lapses.HAS_LAPSED, lapses.lapse, {"long_ago": long_ago})


def repointed(name: str, receivers: Collection[str]) -> Sweep:
    """Actions that are bound to a receiver which no running relay has.

    Reviewers should decide about the receiver that would really get the action.
    """
    return Sweep(
        one_of(actions.c.state, "pending", "approved")
        & (actions.c.destination == name)
        & actions.c.receiver.not_in(sorted(receivers))
        # Its claim will stop it, whereas a return to triage would forget that it was cancelled.
        & ~actions.c.cancel_requested,
        lambda row: judge_again(row, "receiver_changed"),
    )
