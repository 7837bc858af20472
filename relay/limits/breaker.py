"""The circuit breaker: a destination in trouble is left alone, and probed until it is back."""

import logging
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from datetime import timedelta

import sqlalchemy as sa

from gate.admin.brake import has_scope, pauses_for_claiming, record_pause
from outbox.model.actor import Actor
from outbox.model.tool import TOOL_ERROR
from outbox.plugins.outcomes import Accepted, Delivered, MayHaveArrived, TryLater
from outbox.store.actions.pauses import ANY, Pause, Scope
from outbox.store.actions.rows import ActionRow
from outbox.store.schema.tables import pauses
from outbox.store.sql.dialect import among, now, read_clock, upsert
from relay.attempts.accounts import WRONG_ACCOUNT
from relay.attempts.backoff import LONGEST_RETRY_AFTER
from relay.attempts.in_flight import Claim, Finished
from relay.attempts.next_state import Interrupted, Released, after_attempt

log = logging.getLogger("relay")

FAILURES_TO_OPEN = 5
_FIRST_REST, _LONGEST_REST = timedelta(seconds=1), timedelta(minutes=1)
_LONGEST_REST_AFTER_UNKNOWN = timedelta(hours=1)

_Failure = TryLater | MayHaveArrived


class Breaker:
    """One relay's view of one destination. An open breaker is a row that all relays see."""

    def __init__(self, destination: str, relay: Actor, *, per_tenant: bool) -> None:
        self._destination = destination
        self._relay = relay
        self._per_tenant = per_tenant
        self._failures_in_a_row: Counter[Scope] = Counter()
        self._failing_tenants: set[str] = set()  # since the last attempt that met no trouble
        self._credentials_work_for: set[str] = set()  # tenants, or ANY

    def observe(
        self, connection: sa.Connection, finished: Sequence[Finished], rows: Mapping[str, ActionRow]
    ) -> dict[Claim, timedelta]:
        """Open or close the breaker on these results.

        Return those that the destination is to blame for, and how long each action must wait.
        """
        excused: dict[Claim, timedelta] = {}
        troubled: dict[Scope, list[tuple[Claim, _Failure]]] = defaultdict(list)
        for claim, ending in finished:
            # A probe that ends in doubt has shown no recovery, unless a tool has answered.
            is_doubt = isinstance(ending, MayHaveArrived) and ending.code != TOOL_ERROR
            is_vain_probe = claim.probes and is_doubt
            if isinstance(ending, _Failure) and (ending.trouble or is_vain_probe):
                row = rows[claim.attempt.action_id]
                if ending.trouble == "throttled" and row.error == ending.code and not claim.probes:
                    # The breaker has closed since its last try, so the limit may be its own.
                    tried_for = row.now - (row.first_attempt_at or row.now)
                    backoff = min(max(tried_for, _FIRST_REST), _LONGEST_REST)
                    excused[claim] = max(_long_wait(ending), _short_wait(ending), backoff)
                    continue
                if ending.trouble == "credentials":
                    if self._is_alone_in_failing(claim, ending, row):
                        continue
                    self._credentials_work_for.discard(self._tenant_of(claim))
                scope = claim.probes.scope if claim.probes else self._scope_of(claim)
                troubled[scope].append((claim, ending))
                if not self._per_tenant:
                    self._failing_tenants.add(claim.tenant)
                self._failures_in_a_row[self._scope_of(claim)] += 1
            elif isinstance(ending, Released | Interrupted):
                if claim.probes:
                    _probe_after(connection, claim.probes, timedelta(0), spent=0)
            else:
                if isinstance(ending, Delivered | Accepted):
                    self._credentials_work_for.add(self._tenant_of(claim))
                self._failing_tenants.clear()
                if self._failures_in_a_row:
                    self._failures_in_a_row.pop(self._scope_of(claim), None)
                if claim.probes:
                    connection.execute(pauses.delete().where(_is_breaker(claim.probes.scope)))
                    log.info("%s has recovered", claim.probes.scope)
        if not troubled:
            return excused
        # The lock before the row, as `pause` takes them, or the two could deadlock.
        in_force = pauses_for_claiming(connection, {claim.tenant for claim, _ in finished})
        already_open = {pause.scope: pause for pause in in_force if pause.probe_at}
        for widest, failures in troubled.items():
            scope = widest if widest in already_open else self._narrowed(widest, failures)
            if self._react(connection, scope, failures, already_open.get(scope), rows):
                excused |= {claim: _long_wait(failure) for claim, failure in failures}
        return excused

    def _narrowed(self, scope: Scope, failures: list[tuple[Claim, _Failure]]) -> Scope:
        """Narrow a shared destination's trouble to one tenant, until another meets it too."""
        tenants = self._failing_tenants | {claim.tenant for claim, _ in failures}
        is_shared = any(
            claim.probes or failure.code == WRONG_ACCOUNT for claim, failure in failures
        )
        if scope.tenant or is_shared or len(tenants) > 1:
            return scope
        return Scope(self._destination, tenant=tenants.pop())

    def _is_alone_in_failing(self, claim: Claim, failure: _Failure, row: ActionRow) -> bool:
        """Whether only this action is refused its credentials, as when one path answers 401."""
        others_succeed = self._tenant_of(claim) in self._credentials_work_for
        return others_succeed and row.error == failure.code and not claim.probes

    def _react(
        self,
        connection: sa.Connection,
        scope: Scope,
        failures: list[tuple[Claim, _Failure]],
        opened: Pause | None,
        rows: Mapping[str, ActionRow],
    ) -> bool:
        worst = max((failure for _, failure in failures), key=_severity)
        asked = max(_short_wait(failure) for _, failure in failures)
        if worst.trouble == "gone":
            gone = f"the receiver is gone ({worst.code})"
            why = worst.detail if worst.code == WRONG_ACCOUNT else gone
            record_pause(connection, self._relay, scope, why)
            log.warning("%s is paused: %s", scope, why)
            return True
        for claim, failure in failures:
            if claim.probes:
                row, destination = rows[claim.attempt.action_id], claim.attempt.destination
                change = after_attempt(row, failure, destination, excused_for=_long_wait(failure))
                is_unknown = change.to == "unknown"
                _rest_longer(connection, claim.probes, asked, after_unknown=is_unknown)
                return True
        if opened:
            if asked and opened.probe_at and opened.probe_at < opened.read_at + asked:
                _probe_after(connection, opened, asked, spent=0)
            return True
        in_a_row = self._failures_in_a_row[self._scope_of(failures[0][0])]
        if worst.trouble == "outage" and in_a_row < FAILURES_TO_OPEN:
            return False
        self._open(connection, scope, worst, asked or _FIRST_REST)
        return True

    def _open(
        self, connection: sa.Connection, scope: Scope, cause: _Failure, rest: timedelta
    ) -> None:
        row = scope.as_dict() | {
            "is_breaker": True,
            "paused_by": self._relay.name,
            "reason": cause.code,
            "trouble": cause.trouble,
            "probe_at": read_clock(connection) + rest,
        }
        connection.execute(
            upsert(connection.dialect.name, pauses).values(row).on_conflict_do_nothing()
        )
        self._failures_in_a_row.pop(scope, None)
        log.warning("%s is resting after %s (%s)", scope, cause.code, cause.trouble)

    def _scope_of(self, claim: Claim) -> Scope:
        return Scope(self._destination, tenant=self._tenant_of(claim))

    def _tenant_of(self, claim: Claim) -> str:
        return claim.tenant if self._per_tenant else ANY


def reserve_probe(connection: sa.Connection, breaker: Pause, lease: timedelta) -> bool:
    """Become the one relay that probes. If it dies, another may once the lease is over."""
    unchanged = _is_breaker(breaker.scope) & (pauses.c.probe_at == breaker.probe_at)
    reserve = pauses.update().where(unchanged).values(probe_at=breaker.read_at + lease)
    return bool(connection.execute(reserve).rowcount)


def probe_afresh(connection: sa.Connection, destinations: Sequence[str]) -> None:
    """Probe the breakers on credentials at once, since a starting relay may have new ones."""
    ours = among(pauses.c.destination, destinations) & (pauses.c.trouble == "credentials")
    connection.execute(pauses.update().where(ours).values(probe_at=now()))


def _short_wait(failure: _Failure) -> timedelta:
    """Return the `Retry-After` if the breaker can rest for that long, or else zero."""
    asked = failure.retry_after
    return max(asked, _FIRST_REST) if asked and asked <= _LONGEST_REST else timedelta(0)


def _long_wait(failure: _Failure) -> timedelta:
    """Return a `Retry-After` too long to rest for, or zero. It delays only its own action."""
    asked = failure.retry_after
    return min(asked, LONGEST_RETRY_AFTER) if asked and asked > _LONGEST_REST else timedelta(0)


def _rest_longer(
    connection: sa.Connection, breaker: Pause, asked: timedelta, *, after_unknown: bool
) -> None:
    """Lengthen the rest after a failed probe. `probes` counts how often it has doubled."""
    last = _FIRST_REST * 2 ** min(breaker.probes, 20)
    if after_unknown:
        # It cost a person's time, so not even `Retry-After` brings the next one forward.
        rest = max(min(last * 4, _LONGEST_REST_AFTER_UNKNOWN), asked)
        _probe_after(connection, breaker, rest, spent=2)
    else:
        # Doubling stops at the limit, or one `unknown` as a long outage ends would cost an hour.
        rest = asked or min(last * 2, _LONGEST_REST)
        _probe_after(connection, breaker, rest, spent=int(last < _LONGEST_REST))


def _probe_after(connection: sa.Connection, breaker: Pause, rest: timedelta, *, spent: int) -> None:
    moment = read_clock(connection)
    values = {"probe_at": moment + rest, "probes": breaker.probes + spent}
    connection.execute(pauses.update().where(_is_breaker(breaker.scope)).values(values))


def _is_breaker(scope: Scope) -> sa.ColumnElement[bool]:
    return has_scope(scope) & pauses.c.is_breaker


def _severity(failure: _Failure) -> int:
    return ("outage", "throttled", "credentials", "gone").index(failure.trouble or "outage")
