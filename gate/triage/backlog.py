"""Finding the actions that triage should judge next."""

import time
from collections import Counter
from collections.abc import Collection, Sequence
from typing import Any

import sqlalchemy as sa

from gate.access.standing import may_be_standing
from gate.policy.evaluation import Policy
from gate.triage.judge import Judged, Triage
from gate.triage.verdicts import POLICY
from outbox.model.states import State
from outbox.store.actions.batch_limits import fetch_batch
from outbox.store.actions.light_rows import lightly, with_payloads
from outbox.store.actions.rows import WITH_CONTENT, ActionRow, fetch, lock
from outbox.store.actions.transitions import apply
from outbox.store.schema.tables import actions
from outbox.store.sql.dialect import (
    among,
    first_row,
    first_rows,
    in_index_order,
    locking,
    now,
    one_of,
)

BATCH = 200
FAILURES_ALONE = 3
_FLOOD = BATCH // 10  # of one tenant's proposals in a full batch
# Looking past a flood can read all of it, so the flood then gets this many times as long.
TIME_FOR_A_FLOOD = 10

_IS_OURS_AND_DUE = among(actions.c.destination, "destinations") & (actions.c.due_at <= now())


_PLACE = actions.c.state, actions.c.position


def _in_state(state: State) -> sa.ColumnElement[bool]:
    """Those after the position `after`, as a range of the index on `_PLACE`.

    With `state = ...`, PostgreSQL may walk through all history.
    """
    constant: sa.ColumnElement[str] = sa.literal_column(f"'{state}'")
    start = sa.tuple_(constant, sa.bindparam("after", 0, type_=sa.BigInteger))
    return (sa.tuple_(*_PLACE) > start) & (actions.c.state <= constant)


def _locked(query: sa.Select[Any]) -> sa.Select[Any]:
    locked: sa.Select[Any] = locking(query.order_by(*_PLACE), actions, skip_locked=True)
    return locked


# Hidden from PostgreSQL, which without statistics expects a row or two to pass, and so sorts them.
_IS_TO_JUDGE = _in_state("proposed") & sa.func.coalesce(_IS_OURS_AND_DUE, sa.false())
OLDEST_PROPOSAL = first_row(sa.select(actions.c.position).where(_IS_TO_JUDGE).order_by(*_PLACE))
_TO_JUDGE = _locked(first_rows(lightly(WITH_CONTENT).where(_IS_TO_JUDGE)))
_UNLESS_RESTING = _TO_JUDGE.where(~among(actions.c.tenant, "resting"))
# Not as a comparison of `_PLACE`, at whose end neither database stops reading.
_IN_A_STRETCH = _locked(
    first_rows(lightly(WITH_CONTENT)).where(
        one_of(actions.c.state, "proposed"),
        actions.c.position > sa.bindparam("after"),
        actions.c.position < sa.bindparam("before"),
        _IS_OURS_AND_DUE,
        ~actions.c.hold_repeats,
    )
)
_BY_IDS = WITH_CONTENT.where(among(actions.c.id, "ids"))

_IS_OUTDATED = actions.c.policy_version < sa.bindparam("version")
_REVISITED: tuple[State, ...] = ("approved", "pending")
_OUTDATED = {
    state: _locked(WITH_CONTENT.where(_in_state(state), _IS_OUTDATED).limit(BATCH))
    for state in _REVISITED
}


def proposals_among(
    connection: sa.Connection, positions: range, destination: str, limit: int
) -> list[ActionRow]:
    """Lock a batch of the destination's proposals at these positions, the oldest first.

    Possible repeats are left to `Proposals`, since twins that are judged at once are both held.
    """
    wanted = {"after": positions.start - 1, "before": positions.stop, "limit": limit}
    light = fetch(connection, _IN_A_STRETCH, wanted | {"destinations": [destination]})
    return with_payloads(connection, light, _BY_IDS)


class Proposals:
    """The proposals for our destinations, a batch at a time. Others are left to other daemons.

    The oldest go first, but tenants whose proposals overflowed a batch let the rest by.
    """

    def __init__(self, triage: Triage, destinations: Sequence[str]) -> None:
        self._triage = triage
        self._destinations = destinations
        self._resting: set[str] = set()
        self._next_look_past = 0.0
        self._in_hand: list[str] = []
        self._suspects = 0  # how many to judge one at a time, since their batch failed
        self._failures: list[str] = []  # the id of the one that is failing alone, for each time
        self._problem = ""

    def next_batch(self, connection: sa.Connection, but_for: Collection[str] = ()) -> Judged:
        """Judge the next batch, in which there is none for the destinations in `but_for`."""
        self._in_hand = []
        if len(self._failures) >= FAILURES_ALONE:
            return self._set_aside(connection)
        size, resting = 1 if self._suspects else BATCH, self._resting
        destinations = [name for name in self._destinations if name not in but_for]
        wanted = {"destinations": destinations, "limit": size, "resting": list(resting)}
        began = time.monotonic()
        with in_index_order(connection):
            light = fetch(connection, _UNLESS_RESTING, wanted)
        rows = with_payloads(connection, light, _BY_IDS)
        if resting:
            self._next_look_past = began + (time.monotonic() - began) * TIME_FOR_A_FLOOD
        self._in_hand = [row.id for row in rows]
        judged = self._triage.judge(connection, rows)
        self._suspects = max(self._suspects - 1, 0) if rows else 0
        is_heavy = len(rows) < len(light) or not judged.is_complete
        served = {change.row.tenant for change in judged.changes}
        self._resting = resting | served if is_heavy else set()
        if not is_heavy and len(rows) == BATCH and (resting or began > self._next_look_past):
            shares = Counter(row.tenant for row in rows)
            if floods := {tenant for tenant, count in shares.items() if count >= _FLOOD}:
                self._resting = resting | floods
        return Judged(judged.changes, not (is_heavy or resting) and len(rows) < size)

    def blame(self, problem: str) -> None:
        """Note that the last batch failed, so that its actions are next judged one at a time."""
        ids, self._problem = self._in_hand, problem
        self._suspects = max(self._suspects, len(ids))
        if len(ids) == 1:
            self._failures = [id for id in self._failures if id in ids] + ids

    def _set_aside(self, connection: sa.Connection) -> Judged:
        [row] = lock(connection, [self._failures.pop()])
        change = self._triage.set_aside(row, self._problem) if row.state == "proposed" else None
        changes = [change] if change else []
        apply(connection, POLICY, changes)
        self._failures, self._suspects = [], 0
        return Judged(changes, is_complete=False)


def cleared_to_send(
    connection: sa.Connection, triage: Triage, policy: Policy, rows: Sequence[ActionRow]
) -> list[str] | None:
    """Judge locked, approved actions again where anything may have changed since.

    Return those that may still go now, or None if no look was needed.
    """
    can_change = policy.predicates or policy.checklists
    ids = {
        row.id
        for row in rows
        if (can_change or row.after or row.policy_version != policy.version or may_be_standing(row))
        and not (row.cancel_requested or row.payload is None)  # The relay stops those itself.
    }
    if not ids:
        return None
    whole = WITH_CONTENT.where(among(actions.c.id, list(ids))).order_by(actions.c.position)
    changes = triage.judge(connection, fetch_batch(connection, whole, {})[0]).changes
    passed = {
        change.row.id for change in changes if change.to == "approved" and change.policy_version
    }
    return [row.id for row in rows if row.id in passed or row.id not in ids]


class Revisit:
    """One pass over the unsent actions that an earlier policy judged.

    It only keeps the queue's picture current. Whatever it skips gets its second look before a vote
    or a claim.
    """

    def __init__(self, triage: Triage) -> None:
        self._triage = triage
        self._reached = dict.fromkeys(_OUTDATED, 0)
        self._in_hand: dict[State, int] = {}

    @property
    def is_done(self) -> bool:
        return not self._reached

    def next_batch(self, connection: sa.Connection) -> Judged:
        self._in_hand = {}
        state, after = next(iter(self._reached.items()))
        wanted = {"version": self._triage.policy(connection).version, "after": after}
        with in_index_order(connection):
            rows, is_cut = fetch_batch(connection, _OUTDATED[state], wanted)
        self._in_hand = {state: rows[-1].position} if rows else {}
        judged = self._triage.judge(connection, rows)
        if judged.is_complete and len(rows) < BATCH and not is_cut:
            del self._reached[state]
        elif judged.is_complete:
            self._reached |= self._in_hand
        return Judged(judged.changes, self.is_done)

    def skip_batch(self) -> None:
        """Go on past the batch that has just failed."""
        self._reached |= self._in_hand
