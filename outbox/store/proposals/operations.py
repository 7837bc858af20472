"""The client's logic, written once against a synchronous connection."""

import time
from collections.abc import Callable, Iterable, Mapping
from contextlib import nullcontext
from datetime import timedelta
from typing import Any, Concatenate, Literal, ParamSpec, TypeVar

import sqlalchemy as sa
from pydantic import InstanceOf, PositiveInt

from outbox.errors import InvalidInput, NotFound, WaitTimeout
from outbox.model.action import Action, Event
from outbox.model.actor import Actor
from outbox.model.proposal import Proposal, action_id
from outbox.model.states import OUTCOMES
from outbox.payloads.base import Payload
from outbox.payloads.encoding import check_value_count
from outbox.store.actions import rows
from outbox.store.actions.vouching import vouch_for
from outbox.store.connections.caller_transaction import (
    Transaction,
    all_or_nothing,
    connection_of,
    join,
)
from outbox.store.proposals import cancellations
from outbox.store.proposals.enqueue import enqueue, is_one_write
from outbox.store.proposals.submission import Submission
from outbox.store.proposals.watchers import watchers_of
from outbox.store.queries import actions
from outbox.store.queries.waits import TRIAGE, waiting_for
from outbox.store.schema.version import check_schema
from outbox.store.sql.home import choosing
from outbox.text.durations import Duration, PositiveDuration
from outbox.text.validation import FreeText, Model, Name, check_reason, validate

Until = Literal["final", "judged"]
P = ParamSpec("P")
T = TypeVar("T")


class Reopening(Model):
    payload: InstanceOf[Payload]
    reason: FreeText | None
    expires_in: PositiveDuration | None


def _at_home(
    method: Callable[Concatenate["Operations", Transaction, P], T],
) -> Callable[Concatenate["Operations", Transaction, P], T]:
    """Take the client's schema along to the caller's connection, for this one call."""

    def call(
        self: "Operations", transaction: Transaction, /, *args: P.args, **kwargs: P.kwargs
    ) -> T:
        connection = connection_of(transaction)
        with choosing(connection, self.home):
            return method(self, connection, *args, **kwargs)

    return call


class Operations(Model):
    """What a client can do, as one agent and with one default tenant."""

    agent: Name
    tenant: Name | None
    max_payload_bytes: PositiveInt
    home: str | None = None  # the chosen schema

    @property
    def _actor(self) -> Actor:
        return Actor(type="agent", name=self.agent)

    def check(self, given: Proposal | Mapping[str, Any]) -> Submission:
        payload = (
            given.get("payload") if isinstance(given, Mapping) else getattr(given, "payload", None)
        )
        check_value_count(payload, self.max_payload_bytes)
        proposal = validate(Proposal, given)
        if self.tenant and not proposal.tenant:
            proposal = proposal.model_copy(update={"tenant": self.tenant})
        return Submission.of(proposal, self.max_payload_bytes)

    def check_all(self, proposals: Iterable[Proposal | Mapping[str, Any]]) -> list[Submission]:
        submissions = []
        for position, proposal in enumerate(proposals):
            try:
                submissions.append(self.check(proposal))
            except InvalidInput as problem:
                placed = InvalidInput(f"proposals[{position}]: {problem}")
                placed.position = position
                raise placed from None
        return submissions

    @_at_home
    def enqueue(self, transaction: Transaction, submissions: list[Submission]) -> list[Action]:
        connection = connection_of(transaction)
        watchers = watchers_of(connection, submissions)
        join(connection)
        is_atomic = is_one_write(connection, submissions) and not watchers
        with nullcontext() if is_atomic else all_or_nothing(connection):
            enqueue(connection, self._actor, submissions)
            for watcher in watchers:
                watcher.enqueued(connection, self, submissions)
        unread = [submission.id for submission in submissions if not submission.row]
        read = iter(rows.read(connection, unread) if unread else ())
        stored = [(submission, submission.row or next(read)) for submission in submissions]
        replays = [row for submission, row in stored if not submission.created]
        vouch_for(connection, [row.id for row in replays])
        waits = waiting_for(connection, replays) if replays else {}
        return [
            actions.as_action(
                connection,
                row,
                TRIAGE if submission.created else waits.get(row.id),
                created=submission.created,
            )
            for submission, row in stored
        ]

    @_at_home
    def cancel(
        self, transaction: Transaction, action: Action | str, reason: str | None
    ) -> cancellations.Cancellation:
        check_reason(reason)
        with all_or_nothing(connection := join(transaction)):
            return cancellations.cancel(connection, self._actor, action_id(action), reason)

    @_at_home
    def reopen(
        self, transaction: Transaction, key: str, tenant: str | None, arguments: Mapping[str, Any]
    ) -> Action:
        checked = validate(Reopening, arguments)
        check_value_count(checked.payload, self.max_payload_bytes)
        connection = connection_of(transaction)
        watchers = watchers_of(connection)
        join(connection)
        found = rows.id_for_key(connection, key, tenant or self.tenant)
        if found is None:
            raise NotFound(f"no action has the key {key!r}")
        with all_or_nothing(connection):
            cancellations.reopen(
                connection,
                self._actor,
                found,
                max_payload_bytes=self.max_payload_bytes,
                **dict(checked),
            )
            for watcher in watchers:
                watcher.reopened(connection, found)
        return self.get(connection, found)

    def get(self, connection: sa.Connection, action: Action | str) -> Action:
        check_schema(connection)
        return actions.get_actions(connection, [action_id(action)])[0]

    @_at_home
    def get_within(self, transaction: Transaction, action: Action | str) -> Action:
        return self.get(connection_of(transaction), action)

    def find(self, connection: sa.Connection, key: str, tenant: str | None) -> Action | None:
        check_schema(connection)
        found = rows.id_for_key(connection, key, tenant or self.tenant)
        try:
            return self.get(connection, found) if found else None
        except NotFound:  # It is another agent's, and this login is bound to its own.
            return None

    def select(
        self,
        connection: sa.Connection,
        filters: actions.Filters,
        limit: int | None,
        before: Action | str | None,
    ) -> list[Action]:
        tenant = filters.get("tenant") or self.tenant
        selection = validate(actions.Selection, {**filters, "tenant": tenant})
        check_schema(connection)
        last = action_id(before) if before else None
        return actions.list_actions(connection, selection, limit, last)

    def events(self, connection: sa.Connection, action: Action | str) -> list[Event]:
        check_schema(connection)
        return actions.list_events(connection, action_id(action))


class _Waiting(Model):
    timeout: Duration | None
    until: Until


class Wait:
    """Decides when a call to `wait` looks again, and when it ends."""

    _FIRST_PAUSE, _LONGEST_PAUSE = 0.02, 0.5

    def __init__(self, timeout: timedelta | float | str | None, until: Until) -> None:
        limit = validate(_Waiting, {"timeout": timeout, "until": until}).timeout
        self._until = until
        self._seconds = float("inf") if limit is None else limit.total_seconds()
        self._started = time.monotonic()

    def pause_after(self, action: Action) -> float | None:
        """Seconds to sleep before looking again, or None if the wait is over."""
        if action.state in OUTCOMES or action.changes_requested:
            return None
        if self._until == "judged" and action.state != "proposed":
            return None
        waited = time.monotonic() - self._started
        if waited >= self._seconds:
            raise WaitTimeout(
                f"after {self._seconds:g}s, action {action.id} is still {action.state} "
                f"and waiting for {action.waiting_for}"
            )
        return min(self._FIRST_PAUSE + waited / 10, self._LONGEST_PAUSE, self._seconds - waited)
