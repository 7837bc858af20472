"""Claiming due actions, in one short transaction, before anything is sent."""

import time
from collections import Counter
from dataclasses import dataclass, field
from datetime import timedelta

import sqlalchemy as sa

from gate.triage.backlog import cleared_to_send
from gate.triage.judge import Triage
from outbox.errors import describe_error
from outbox.model.actor import Actor
from outbox.payloads.time_limit import TooSlow, decode_in_time
from outbox.plugins.destinations import Destinations, TenantUnresolved
from outbox.store.actions.batch_limits import while_there_is_time
from outbox.store.actions.blockers import blockers_of, overtaken
from outbox.store.actions.lapses import lapsed
from outbox.store.actions.rows import ActionRow, Values, new_id, payload_text
from outbox.store.actions.sent_ids import record_sent_ids
from outbox.store.actions.transitions import Change, apply, judge_again, put_off
from outbox.store.queries.waits import NO_SETTINGS
from outbox.store.schema.tables import NO_TENANT, claims
from outbox.store.sql.batches import insert_rows
from outbox.store.sql.dialect import now, take_named_lock
from relay.attempts.in_flight import Claim, attempt_for, is_too_late_to_start
from relay.delivery.due_actions import Slots, pick, still_due
from relay.delivery.last_check import if_misread, instead_of_sending
from relay.delivery.other_relays import OtherRelays
from relay.delivery.preconditions import read_preconditions
from relay.delivery.suspects import Suspects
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
    rate_limited_for: float | None = None  # seconds


class Claimant:
    """Claims one destination's actions for one relay."""

    def __init__(
        self, name: str, destinations: Destinations, triage: Triage, relay: Actor, installation: str
    ) -> None:
        self._triage = triage
        self._name = name
        self._flow = destinations[name]
        self._destinations = destinations
        self._others = OtherRelays(name, destinations)
        self._suspects = Suspects()
        self._relay = relay
        self._installation = installation

    def claim(
        self,
        connection: sa.Connection,
        room: int,
        in_use: Counter[str],
        from_tenant: str,
        unseen: int = 0,
    ) -> Claimed:
        """Claim due actions for `room` free slots, a batch at most, beside those `in_use`."""
        given = read_preconditions(connection, self._name, from_tenant)
        brakes = Brakes.on(self._name, given.pauses)
        if brakes.stop_everything or not given.lineage.allows_claims_by(self._installation):
            return Claimed()
        slots = Slots(room + in_use.total(), in_use, brakes, unseen)
        slots.allow_only(BATCH)
        rate = self._flow.rate
        allowance = Allowance.take(connection, self._name, rate) if rate else None
        if allowance:
            slots.allow_only(allowance.count)
        # Read before the database reads its clock, so our deadline falls inside the lease.
        began = time.monotonic()
        start, theirs = given.next_tenant or NO_TENANT, self._others.receivers(connection)
        picked = self._suspects.narrow(pick(connection, self._name, slots, start, theirs))
        with self._suspects.watching(picked):
            won = self._claim_picked(connection, picked, brakes, given.policy_version, began)
        if won:
            self._suspects.note_a_claim()
        wait = allowance.spend(connection, len(won)) if allowance else None
        return Claimed(won, picked[-1].tenant if picked else None, wait)

    def _claim_picked(
        self,
        connection: sa.Connection,
        rows: list[ActionRow],
        brakes: Brakes,
        version: int,
        began: float,
    ) -> list[Claim]:
        if change := self._suspects.set_aside(rows):
            apply(connection, self._relay, [change])
            return []
        cleared = cleared_to_send(connection, self._triage, version, rows)
        if cleared is not None:
            began = time.monotonic()  # The user's predicates may have taken a while.
            rows = still_due(connection, cleared)
        deadline = began + self._flow.timeout.total_seconds()
        lifetime = self._triage.policy_at(connection, version).text.approvals_last
        return self._claim_rows(connection, rows, brakes, lifetime, deadline) if rows else []

    def _claim_rows(
        self,
        connection: sa.Connection,
        rows: list[ActionRow],
        brakes: Brakes,
        approvals_last: timedelta,
        deadline: float,
    ) -> list[Claim]:
        if any(row.ordering_key for row in rows):
            # Or two relays could each see the other's action as not yet under way.
            take_named_lock(connection, "ordering")
        blockers, passed = blockers_of(connection, rows), overtaken(connection, rows)
        too_old = lapsed(connection, rows, approvals_last)
        token, lease = new_id(), self._flow.timeout + LEASE_MARGIN
        won, changes = [], []
        for row in while_there_is_time(rows):
            try:
                destination = self._destinations.resolve(self._name, row.tenant)
            except TenantUnresolved as problem:
                changes.append(put_off(row, NO_SETTINGS, str(problem)))
                continue
            is_ours = row.receiver == destination.fingerprint
            if not is_ours and self._others.can_send_to(connection, row.receiver):
                continue
            if instead := instead_of_sending(
                row,
                destination,
                self._relay,
                row.id in too_old,
                blockers.get(row.id),
                row.id in passed,
            ):
                changes.append(instead)
                continue
            try:
                payload = decode_in_time(row.kind, payload_text(row))
                if instead := if_misread(row, payload):
                    changes.append(instead)
                    continue
            except TooSlow as problem:
                changes.append(judge_again(row, "too_slow", review_required=str(problem)))
                continue
            except Exception as error:  # A user's validator can raise anything.
                changes.append(put_off(row, "unreadable", describe_error(error)))
                continue
            breaker = brakes.breaker_for(row.tenant)
            if not breaker or reserve_probe(connection, breaker, lease):
                attempt = attempt_for(row, destination, self._installation, deadline)
                won.append(Claim(token, row.tenant, row.generation, payload, attempt, breaker))
                changes.append(_sending(row, token))
        apply(connection, self._relay, changes)
        leaving = [change.row for change in changes if change.to == "sending"]
        record_sent_ids(connection, self._installation, leaving)
        terms = {"token": token, "relay": self._relay.name, "lease_until": rows[0].now + lease}
        insert_rows(
            connection, claims, [{"action_id": claim.attempt.action_id} | terms for claim in won]
        )
        if won and is_too_late_to_start(won[0].attempt):
            _renew(connection, token, lease)
        return won


def _renew(connection: sa.Connection, token: str, lease: timedelta) -> None:
    """Extend the lease after a stall, so that claims go back unsent and don't lapse into doubt."""
    until = connection.execute(sa.select(now())).scalar_one() + lease
    connection.execute(claims.update().where(claims.c.token == token).values(lease_until=until))


def _sending(row: ActionRow, token: str) -> Change:
    first = row.first_attempt_at or row.now
    values: Values = {"attempts": row.attempts + 1, "first_attempt_at": first}
    return Change(row, "claimed", "sending", values, claim=token)
