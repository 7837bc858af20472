"""Finding the actions that triage should judge next."""

import time
from collections import Counter
from collections.abc import Sequence
from typing import Any

import sqlalchemy as sa

from gate.triage.judge import Judged, Triage
from gate.triage.verdicts import POLICY
from outbox.model.states import State
from outbox.store.actions.batch_limits import fetch_batch
from outbox.store.actions.rows import WITH_CONTENT, ActionRow, lock
from outbox.store.actions.transitions import apply
from outbox.store.schema.tables import actions
from outbox.store.sql.dialect import among, in_index_order, locking, now

BATCH = 200
FAILURES_ALONE = 3
_FLOOD = BATCH // 10  # of one tenant's proposals in a full batch
# Looking past a flood can read all of it, so the flood then gets this many times as long.
_TIME_FOR_A_FLOOD = 10

IS_OURS_AND_DUE = among(actions.c.destination, "destinations") & (actions.c.due_at <= now())


def _first(state: State, condition: sa.ColumnElement[bool]) -> sa.Select[Any]:
    # A range of the index on both. With `state = ...`, PostgreSQL may walk through all history.
    place = actions.c.state, actions.c.position
    start = sa.tuple_(sa.literal(state), sa.bindparam("after", type_=sa.BigInteger))
    query = WITH_CONTENT.where(sa.tuple_(*place) > start, actions.c.state <= state, condition)
    locked: sa.Select[Any] = locking(query.order_by(*place).limit(BATCH), actions, skip_locked=True)
    return locked


_PROPOSALS = _first("proposed", IS_OURS_AND_DUE & ~among(actions.c.tenant, "resting"))
_IS_OUTDATED = actions.c.policy_version < sa.bindparam("version")
_REVISITED: tuple[State, ...] = ("approved", "pending")
_OUTDATED = {state: _first(state, _IS_OUTDATED) for state in _REVISITED}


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

    def next_batch(self, connection: sa.Connection) -> Judged:
        self._in_hand = []
        if len(self._failures) >= FAILURES_ALONE:
            return self._set_aside(connection)
        size, resting = 1 if self._suspects else BATCH, self._resting
        query = _PROPOSALS.limit(1) if self._suspects else _PROPOSALS
        wanted = {"destinations": self._destinations, "after": 0, "resting": list(resting)}
        began = time.monotonic()
        with in_index_order(connection):
            rows, is_cut = fetch_batch(connection, query, wanted)
        if resting:
            self._next_look_past = began + (time.monotonic() - began) * _TIME_FOR_A_FLOOD
        self._in_hand = [row.id for row in rows]
        judged = self._triage.judge(connection, rows)
        self._suspects = max(self._suspects - 1, 0) if rows else 0
        is_heavy = is_cut or not judged.is_complete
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


def judge_proposals(
    connection: sa.Connection, triage: Triage, destinations: Sequence[str]
) -> Judged:
    """One batch, the oldest first."""
    return Proposals(triage, destinations).next_batch(connection)


def cleared_to_send(
    connection: sa.Connection, triage: Triage, in_force: int, rows: Sequence[ActionRow]
) -> list[str] | None:
    """Judge locked, approved actions again where anything may have changed since.

    Return those that may still go now, or None if no look was needed.
    """
    policy = triage.policy_at(connection, in_force)
    ids = {
        row.id
        for row in rows
        if (policy.predicates or row.after or row.policy_version != policy.version)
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
