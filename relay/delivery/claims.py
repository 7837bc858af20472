"""Claiming due actions, in one short transaction, before anything is sent."""

import time
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import timedelta

import sqlalchemy as sa

from gate.policy.evaluation import Policy
from gate.triage.backlog import cleared_to_send
from gate.triage.judge import Triage
from gate.triage.verdicts import POLICY
from outbox.errors import describe_error
from outbox.model.actor import Actor
from outbox.payloads.base import Payload
from outbox.payloads.time_limit import TooSlow, decode_in_time
from outbox.plugins.destinations import Destinations, TenantUnresolved
from outbox.store.actions.batch_limits import STAGE_SECONDS, while_there_is_time
from outbox.store.actions.blockers import blockers_of, overtaken
from outbox.store.actions.calls import judged_text
from outbox.store.actions.lapses import lapsed
from outbox.store.actions.rows import ActionRow, Values, new_id, with_values
from outbox.store.actions.sent_ids import record_sent_ids
from outbox.store.actions.transitions import Change, apply, judge_again, put_off
from outbox.store.queries.waits import NO_SETTINGS
from outbox.store.schema.tables import claims
from outbox.store.sql.batches import Writes
from outbox.store.sql.dialect import read_clock, take_named_lock
from relay.attempts.in_flight import Claim, attempt_for, is_too_late_to_start
from relay.delivery.due_actions import Slots, pick, still_due
from relay.delivery.fresh_proposals import Approval, FreshProposals
from relay.delivery.last_check import Obstacles, if_misread, instead_of_sending
from relay.delivery.other_relays import OtherRelays
from relay.delivery.preconditions import Preconditions, read_preconditions
from relay.delivery.suspects import Suspects
from relay.delivery.tool_check import approved_tool
from relay.limits.breaker import reserve_probe
from relay.limits.pauses import Brakes
from relay.limits.rate import Allowance

# The lease outlasts the attempt's one deadline by this much, so no heartbeat is needed.
LEASE_MARGIN = timedelta(seconds=3)
BATCH = 128


@dataclass(slots=True)
class Claimed:
    claims: list[Claim] = field(default_factory=list)
    last_tenant: str | None = None  # of the last action picked, claimed or not
    may_find_more: bool = False  # if it is asked again at once
    rate_limited_for: float | None = None  # seconds


@dataclass(slots=True)
class _Claiming:
    """What the claims of one transaction share."""

    connection: sa.Connection
    writes: Writes
    policy: Policy
    slots: Slots
    began: float = field(default_factory=time.monotonic)  # before the database reads its clock
    token: str = field(default_factory=new_id)


class Claimant:
    """Claims one destination's actions for one relay."""

    def __init__(
        self,
        name: str,
        destinations: Destinations,
        triage: Triage,
        relay: Actor,
        installation: str,
        fresh: FreshProposals | None = None,
    ) -> None:
        """With `fresh`, it turns to the proposals when no approved action is due."""
        self._triage = triage
        self._name = name
        self._flow = destinations[name]
        self._lease = self._flow.timeout + LEASE_MARGIN
        self._destinations = destinations
        self._others = OtherRelays(name, destinations)
        self._suspects = Suspects()
        self._relay = relay
        self._installation = installation
        self._fresh = fresh

    def claim(
        self,
        connection: sa.Connection,
        room: int,
        in_use: Counter[str],
        from_tenant: str,
        unseen: int = 0,
        along: Writes | None = None,
    ) -> Claimed:
        """Claim due actions for `room` free slots, a batch at most, beside those `in_use`.

        What `along` holds is written with the claims, if there are any.
        """
        given = read_preconditions(connection, self._name, from_tenant, list(self._destinations))
        brakes = Brakes.on(self._name, given.pauses)
        if brakes.stop_everything or not given.lineage.allows_claims_by(self._installation):
            return Claimed()
        slots = Slots(room + in_use.total(), in_use, brakes, unseen)
        slots.allow_only(BATCH)
        rate = self._flow.rate
        allowance = Allowance.take(connection, self._name, rate) if rate else None
        if allowance:
            slots.allow_only(allowance.count)
        policy = self._triage.policy_at(connection, given.policy_version)
        claimed = self._fill(
            _Claiming(connection, along or Writes(connection), policy, slots), given
        )
        if claimed.claims:
            self._suspects.note_a_claim()
        if allowance:
            claimed.rate_limited_for = allowance.spend(connection, len(claimed.claims))
        return claimed

    def _fill(self, turn: _Claiming, given: Preconditions) -> Claimed:
        connection, slots, fresh = turn.connection, turn.slots, self._fresh
        positions = fresh.within_reach(given, turn.policy) if fresh else range(0)
        if given.next_tenant is not None:
            return self._claim_due(turn, given.next_tenant)
        if not (fresh and positions and slots.wanted):
            return Claimed()
        with fresh.watching():
            going, others_approved = fresh.approve(connection, turn.policy, positions, slots)
            won = self._claim_rows(turn, _as_of_now(turn, [one.row for one in going]), going)
        return Claimed(won, None, others_approved or len(won) < len(going) or len(won) == BATCH)

    def _claim_due(self, turn: _Claiming, start: str) -> Claimed:
        theirs = self._others.receivers(turn.connection)
        picked = self._suspects.narrow(pick(turn.connection, self._name, turn.slots, start, theirs))
        if not picked:
            return Claimed()
        with self._suspects.watching(picked):
            won = self._claim_rows(turn, self._cleared(turn, picked))
        # More may be due behind those passed over, or behind a full batch.
        return Claimed(won, picked[-1].tenant, len(won) in (0, BATCH))

    def _cleared(self, turn: _Claiming, picked: list[ActionRow]) -> list[ActionRow]:
        """Return those that are no suspects, and that the policy still approves."""
        if change := self._suspects.set_aside(picked):
            apply(turn.connection, self._relay, [change])
            return []
        cleared = cleared_to_send(turn.connection, self._triage, turn.policy, picked)
        if cleared is None:
            return picked
        turn.began = time.monotonic()  # The user's predicates may have taken a while.
        return still_due(turn.connection, cleared)

    def _claim_rows(
        self, turn: _Claiming, rows: list[ActionRow], unwritten: Sequence[Approval] = ()
    ) -> list[Claim]:
        """Give each approved action its last checks, and claim those that pass."""
        if not rows:
            return []
        connection = turn.connection
        if any(row.ordering_key for row in rows):
            # Or two relays could each see the other's action as not yet under way.
            take_named_lock(connection, "ordering")
        blockers, passed = blockers_of(connection, rows), overtaken(connection, rows)
        too_old = lapsed(connection, rows, turn.policy.text.approvals_last)
        approvals = {one.row.id: one for one in unwritten}
        won, changes = [], []
        for row in while_there_is_time(rows):
            id, approval = row.id, approvals.get(row.id)
            obstacles = Obstacles(id in too_old, blockers.get(id), id in passed)
            outcome = self._claim_row(turn, row, obstacles, approval.payload if approval else None)
            if isinstance(outcome, Claim):
                won.append(outcome)
                outcome = _sending(row, turn.token)
            if outcome:
                outcome.follows = (POLICY, approvals.pop(id).change) if approval else None
                changes.append(outcome)
        self._triage.record(connection, [one.change for one in approvals.values()])
        leaving = [change.row for change in changes if change.to == "sending"]
        record_sent_ids(turn.writes, self._installation, leaving)
        until = rows[0].now + self._lease
        terms = {"token": turn.token, "relay": self._relay.name, "lease_until": until}
        turn.writes.insert(claims, [{"action_id": row.id, **terms} for row in leaving])
        apply(connection, self._relay, changes, turn.writes)
        if won and is_too_late_to_start(won[0].attempt):
            _renew(connection, turn.token, self._lease)
        return won

    def _claim_row(
        self, turn: _Claiming, row: ActionRow, obstacles: Obstacles, payload: Payload | None
    ) -> Claim | Change | None:
        """Return the claim, or the change to make in its place, or None to pass it over."""
        connection = turn.connection
        try:
            destination = self._destinations.resolve(self._name, row.tenant)
        except TenantUnresolved as problem:
            return put_off(row, NO_SETTINGS, str(problem))
        is_ours = row.receiver == destination.fingerprint
        if not is_ours and self._others.can_send_to(connection, row.receiver):
            return None
        if instead := instead_of_sending(row, destination, self._relay, obstacles):
            return instead
        tool = approved_tool(connection, row, destination, self._relay.name)
        if isinstance(tool, Change):
            return tool
        try:
            if payload is None:
                payload = decode_in_time(row.kind, judged_text(row))
            if instead := if_misread(row, payload):
                return instead
        except TooSlow as problem:
            return judge_again(row, "too_slow", review_required=str(problem))
        except Exception as error:  # A user's validator can raise anything.
            return put_off(row, "unreadable", describe_error(error))
        breaker = turn.slots.brakes.breaker_for(row.tenant)
        if breaker and not reserve_probe(connection, breaker, self._lease):
            return None
        deadline = turn.began + self._flow.timeout.total_seconds()  # inside the lease
        attempt = attempt_for(row, destination, self._installation, deadline)
        attempt.tool_digest = tool
        return Claim(turn.token, row.tenant, row.generation, payload, attempt, breaker)


def _as_of_now(turn: _Claiming, rows: list[ActionRow]) -> list[ActionRow]:
    """After slow judging, read the clock again. It decides expiry, the lease and the deadline."""
    if not rows or time.monotonic() - turn.began < STAGE_SECONDS:
        return rows
    turn.began = time.monotonic()
    moment = read_clock(turn.connection)
    return [with_values(row, {"now": moment}) for row in rows]


def _renew(connection: sa.Connection, token: str, lease: timedelta) -> None:
    """Extend the lease after a stall, so that claims go back unsent and don't lapse into doubt."""
    until = read_clock(connection) + lease
    connection.execute(claims.update().where(claims.c.token == token).values(lease_until=until))


def _sending(row: ActionRow, token: str) -> Change:
    first = row.first_attempt_at or row.now
    values: Values = {"attempts": row.attempts + 1, "first_attempt_at": first}
    return Change(row, "claimed", "sending", values, claim=token)
