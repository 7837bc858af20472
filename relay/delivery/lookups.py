"""Asking providers what became of `accepted` and `unknown` actions. It has no effect on them."""

import asyncio
import logging
import time
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import timedelta
from functools import partial

import sqlalchemy as sa

from outbox.model.states import State
from outbox.payloads.base import Payload
from outbox.payloads.defaults import with_stored_values
from outbox.payloads.time_limit import decode_in_time
from outbox.plugins.destination import Destination, LiveAttempt
from outbox.plugins.outcomes import Accepted, Delivered, Finding, Refused
from outbox.store.actions.batch_limits import while_there_is_time
from outbox.store.actions.blockers import release_followers
from outbox.store.actions.recovery_marks import marks
from outbox.store.actions.rows import WITH_CONTENT, ActionRow, Values, fetch, lock, payload_text
from outbox.store.actions.transitions import Change, apply
from outbox.store.actions.values import keep_values
from outbox.store.schema.tables import CAN_BE_LOOKED_UP, NO_TENANT, actions
from outbox.store.sql.dialect import among, locking, now
from relay.attempts.dispatch import cleaned, failure_code
from relay.attempts.in_flight import attempt_for
from relay.attempts.next_state import accepted, delivered
from relay.context import Context
from relay.worker import Worker

log = logging.getLogger("relay")

# Bank transfers can take two weeks.
PATIENCE = timedelta(days=21)
_SHORTEST_GAP, _LONGEST_GAP = timedelta(seconds=1), timedelta(hours=6)
_PER_TURN, _AT_ONCE = 4, 16
# In the history that a recovered action lost, it may have been tried again under new keys.
_LOST_GENERATIONS = 2

IS_DUE_FOR_LOOKUP = CAN_BE_LOOKED_UP & (actions.c.due_at <= now())
_DUE = locking(
    WITH_CONTENT.where(IS_DUE_FOR_LOOKUP, among(actions.c.destination, "destinations"))
    .where(~among(actions.c.tenant, "busy_tenants"))
    .order_by(actions.c.due_at)
    .limit(_PER_TURN),
    actions,
    skip_locked=True,
)


@dataclass(frozen=True, slots=True, eq=False)
class _Question:
    generation: int
    payload: Payload
    attempt: LiveAttempt
    is_guess: bool  # about a key that may never have been used


class LookupWorker(Worker):
    """Looks up one destination's actions, by tenant, so that one that hangs delays no other."""

    def __init__(self, name: str, context: Context) -> None:
        super().__init__()
        self._name = name
        self._context = context
        self._database = context.database
        self._asking: set[_Question] = set()
        self._is_taking = False
        self.outcomes: Counter[str] = Counter()

    @property
    def is_idle(self) -> bool:
        return not (self._asking or self._is_taking)

    def offer(self) -> None:
        if len(self._asking) <= _AT_ONCE - _PER_TURN:
            super().offer()

    async def run(self) -> None:
        async with asyncio.TaskGroup() as tasks:
            while await self._wake.wait():
                self._is_taking = True
                busy = [asked.attempt.tenant or NO_TENANT for asked in self._asking]
                try:
                    taken, questions = await self._database.write(partial(self._take, busy))
                except Exception as error:
                    await self._database.recover_from(error)
                    taken, questions = 0, []
                self._wake.clear()
                self._is_taking = False
                self._asking.update(questions)
                for question in questions:
                    tasks.create_task(self._follow_up(question))
                if taken == _PER_TURN:
                    self.offer()

    def _take(self, busy: list[str], connection: sa.Connection) -> tuple[int, list[_Question]]:
        """Take due actions and put off their next look. None is claimed: two looks do no harm."""
        rows = fetch(connection, _DUE, {"destinations": [self._name], "busy_tenants": busy})
        recovered = marks(connection, rows)
        questions, changes = [], []
        for row in while_there_is_time(rows):
            obstacle = None
            # The tenant's settings may be away, and a user's validator can raise anything.
            with suppress(Exception):
                destination = self._context.destinations.resolve(self._name, row.tenant)
                if not (obstacle := _obstacle(row, destination)):
                    questions += self._questions(row, destination, row.id in recovered)
            changes.append(_look_again(row, obstacle))
        apply(connection, self._context.relay, changes)
        return len(rows), questions

    def _questions(
        self, row: ActionRow, destination: Destination, is_recovered: bool
    ) -> list[_Question]:
        deadline = time.monotonic() + destination.timeout.total_seconds()
        text = payload_text(row)
        return [
            _Question(
                row.generation,
                with_stored_values(decode_in_time(row.kind, text), text, row.with_defaults),
                attempt_for(row, destination, self._context.installation, deadline, ahead),
                is_guess=ahead > 0,
            )
            for ahead in range(_LOST_GENERATIONS + 1 if is_recovered else 1)
        ]

    async def _follow_up(self, question: _Question) -> None:
        try:
            if finding := await self._ask(question):
                state = await self._database.write(partial(self._record, question, finding))
                self.outcomes.update([state] if state else [])
        except Exception as error:
            await self._database.recover_from(error)
        self._asking.remove(question)
        if all(asked.attempt.tenant != question.attempt.tenant for asked in self._asking):
            self.offer()

    async def _ask(self, question: _Question) -> Finding:
        destination = question.attempt.destination
        try:
            async with asyncio.timeout(destination.timeout.total_seconds()):
                finding = await destination.lookup(question.payload, question.attempt)
            return finding and cleaned(finding, destination)
        except Exception as error:
            action_id = question.attempt.action_id
            log.warning(
                "%s: looking up action %s failed (%s)", self._name, action_id, failure_code(error)
            )
            return None

    def _record(
        self, question: _Question, finding: Finding, connection: sa.Connection
    ) -> State | None:
        [row] = lock(connection, [question.attempt.action_id])
        if isinstance(finding, Refused) and marks(connection, [row]):
            change = None if question.is_guess else _no_proof(row, finding)
        else:
            change = _conclusion(row, finding)
        if change and row.generation == question.generation:
            change.code = change.code or "lookup"
            apply(connection, self._context.relay, [change])
            keep_values(connection, [(change, finding)])
            release_followers(connection, [row])
            return change.to
        return None


def _age(row: ActionRow) -> timedelta:
    return row.now - (row.first_attempt_at or row.created_at)


def _obstacle(row: ActionRow, destination: Destination) -> str | None:
    if not destination.offers_lookup or row.payload is None:
        return "no_lookup"
    # It has no receiver if it was recovered before triage.
    return None if row.receiver in (None, destination.fingerprint) else "receiver_changed"


def _look_again(row: ActionRow, obstacle: str | None) -> Change:
    if _age(row) > PATIENCE:
        obstacle = "never_finished"
    gap = min(max(_age(row) / 2, _SHORTEST_GAP), _LONGEST_GAP)
    # The old receiver may come back, or be another relay's still.
    due_at = row.now + gap if obstacle in (None, "receiver_changed") else None
    if obstacle and row.state == "accepted":
        # Nobody will tell us how it ends, and a person can resolve only what is unknown.
        values: Values = {"in_doubt": True, "error": obstacle, "due_at": due_at}
        return Change(row, "unknown", "unknown", values, obstacle)
    return Change(row, None, row.state, {"due_at": due_at})


def _no_proof(row: ActionRow, finding: Refused) -> Change | None:
    """Keep a recovered action in doubt: this key was refused, but a later one may have gone."""
    values: Values = {"in_doubt": True, "error": finding.code, "detail": finding.detail}
    change = Change(row, "unknown", "unknown", values, finding.code, finding.detail)
    return change if row.state == "accepted" else None


def _conclusion(row: ActionRow, finding: Finding) -> Change | None:
    if row.state not in ("accepted", "unknown"):
        return None
    match finding:
        case Delivered():
            return delivered(
                row, replace(finding, provider_id=finding.provider_id or row.provider_id)
            )
        case Refused():
            # The provider's record of this very key is proof, which a refused repeat is not.
            values: Values = {"in_doubt": False, "error": finding.code, "detail": finding.detail}
            return Change(row, "failed", "failed", values, finding.code, finding.detail)
        case Accepted() if row.state == "unknown" and _age(row) < PATIENCE:
            return accepted(row, finding)
    return None
