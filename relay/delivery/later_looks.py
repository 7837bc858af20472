"""Looking at delivered refunds again, since one can fail weeks after it succeeded."""

import asyncio
import logging
import time
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import partial

import sqlalchemy as sa

from gate.admin.provider_reports import payload_of, record_reports
from outbox.errors import NotFound
from outbox.payloads.base import Payload
from outbox.plugins.destination import LiveAttempt
from outbox.plugins.outcomes import Accepted, Delivered, Refused
from outbox.plugins.provider_events import Reversed, TakesEvents
from outbox.store.actions.rows import ActionRow, PrunedRow, read
from outbox.store.actions.watches import LOOKS, next_look
from outbox.store.schema.watches import watches
from outbox.store.sql.dialect import locking, now
from relay.attempts.dispatch import cleaned, failure_code
from relay.attempts.in_flight import attempt_for
from relay.context import Context
from relay.worker import Worker

log = logging.getLogger("relay")

_AFTER_NO_ANSWER = timedelta(hours=6)
_PATIENCE = LOOKS[-1] + timedelta(days=7)
_UNDER_WAY = ("approved", "sending", "accepted", "unknown")


def due_looks(destination: str) -> sa.Select[tuple[str]]:
    is_due = (watches.c.destination == destination) & (watches.c.due_at <= now())
    return sa.select(watches.c.action_id).where(is_due).order_by(watches.c.due_at)


@dataclass(frozen=True, slots=True)
class _Look:
    watch: sa.ColumnElement[bool]
    since: datetime
    row: ActionRow
    destination: TakesEvents
    payload: Payload | None
    attempt: LiveAttempt


class LaterLookWorker(Worker):
    """Makes one destination's looks one at a time, so that they take little from delivery."""

    def __init__(self, name: str, context: Context) -> None:
        super().__init__()
        self._name = name
        self._context = context
        self._database = context.database
        self._is_looking = False

    @property
    def is_idle(self) -> bool:
        return not self._is_looking

    async def run(self) -> None:
        while await self._wake.wait():
            self._is_looking = True
            try:
                if look := await self._database.write(self._take):
                    await self._make(look)
            except Exception as error:
                await self._database.recover_from(error)
            self._wake.clear()
            self._is_looking = False

    def _take(self, connection: sa.Connection) -> _Look | None:
        """Go through the due watches, up to the first that needs a question, and put each off."""
        due = due_looks(self._name).add_columns(
            *watches.c["generation", "since", "due_at"], now().label("at")
        )
        for due_now in connection.execute(locking(due.limit(50), watches, skip_locked=True)).all():
            id, generation, since, due_at, at = due_now
            watch = (watches.c.action_id == id) & (watches.c.generation == generation)
            try:
                [row] = read(connection, [id])
            except NotFound:
                _put_off(connection, watch, since, None)
                continue
            if at - due_at > _AFTER_NO_ANSWER:  # Time without a relay uses up no patience.
                since = max(since, at - LOOKS[-1])
            look, then = None, at + _AFTER_NO_ANSWER if at - since < _PATIENCE else None
            # The tenant's settings may be away, and a user's validator can raise anything.
            with suppress(Exception):
                destination = self._context.destinations.resolve(self._name, row.tenant)
                is_current = isinstance(row, PrunedRow) or row.generation == generation
                if not (
                    is_current and isinstance(destination, TakesEvents) and destination.looks_again
                ):
                    then = None
                elif row.state in _UNDER_WAY:  # The bank's weeks have yet to begin.
                    since, then = at, at + _AFTER_NO_ANSWER
                elif row.state != "delivered":
                    then = None
                else:
                    deadline = time.monotonic() + destination.timeout.total_seconds()
                    attempt = attempt_for(row, destination, self._context.installation, deadline)
                    look = _Look(watch, since, row, destination, payload_of(row), attempt)
            _put_off(connection, watch, since, then)
            if look:
                return look
        return None

    async def _make(self, look: _Look) -> None:
        try:
            async with asyncio.timeout(look.destination.timeout.total_seconds()):
                finding = await look.destination.look_again(look.payload, look.attempt)
        except Exception as error:
            id, code = look.attempt.action_id, failure_code(error)
            log.warning("%s: looking at refund %s again failed (%s)", self._name, id, code)
            return
        if finding:
            await self._database.write(
                partial(self._record, look, cleaned(finding, look.destination))
            )

    def _record(
        self, look: _Look, finding: Delivered | Accepted | Refused, connection: sa.Connection
    ) -> None:
        row, relay = look.row, self._context.relay
        match finding:
            case Refused(code=code, detail=detail):
                if record_reports(
                    connection, relay, row, row.provider_id, [Reversed(code, detail)]
                ):
                    _put_off(connection, look.watch, look.since, None)
            case Accepted():  # It came back, and the provider is trying to place it again.
                _put_off(connection, look.watch, row.now, row.now + LOOKS[1])
            case Delivered():
                if not row.provider_id:
                    record_reports(connection, relay, row, finding.provider_id, [finding])
                _put_off(connection, look.watch, look.since, next_look(look.since, row.now))


def _put_off(
    connection: sa.Connection,
    watch: sa.ColumnElement[bool],
    since: datetime,
    until: datetime | None,
) -> None:
    change = watches.update().values(since=since, due_at=until) if until else watches.delete()
    connection.execute(change.where(watch))
