"""Whether the audit record is being sealed, is bound from outside, and looks untouched."""

import json
from collections.abc import Iterator
from datetime import datetime, timedelta

import sqlalchemy as sa

from gate.seal.unsealed import LOGS, Progress, SealerAltered, read_progress
from gate.seal.verify_latest import verify_latest
from outbox.store.queries.relays import known_relays
from outbox.store.schema.tables import seals
from outbox.store.sql.dialect import read_clock
from outbox.text.durations import format_duration
from relay.doctor.finding import Finding

LATEST = 1_000
_LONG_UNSEALED = timedelta(minutes=15)  # Sealing gives way to sending for five.
FIRST_CHECKPOINT_WITHIN = timedelta(days=7)
_NEXT_CHECKPOINT_WITHIN = timedelta(days=35)  # Some write one a month.
_ALTERED = "Run `outbox verify`, with your latest --checkpoint, to see all that was altered."


def audit_record(connection: sa.Connection) -> Iterator[Finding]:
    try:
        progress = read_progress(connection)
    except SealerAltered as problem:
        yield Finding("error", "tampered", str(problem), _ALTERED)
        return
    moment = read_clock(connection)
    if problems := verify_latest(connection.engine, LATEST).problems:
        message = f"the audit record has been tampered with: {problems[0].message}"
        yield Finding("error", "tampered", message, _ALTERED)
    else:
        yield from _unbound(connection, progress, moment)
    if any(relay.running for relay in known_relays(connection)):  # Or `relays` says so.
        yield from _behind(connection, progress, moment)


def _behind(connection: sa.Connection, progress: Progress, moment: datetime) -> Iterator[Finding]:
    times = [
        connection.execute(sa.select(table.c.at).where(table.c.position == position)).scalar_one()
        for log, table in LOGS.items()
        for position in progress.reach[log].next_positions(connection, table, 1)
    ]
    if (wait := moment - min(times, default=moment)) > _LONG_UNSEALED:
        message = f"an entry of the audit record from {format_duration(wait)} ago isn't sealed yet"
        advice = "Run `outbox seal`. If this comes back, look in the relays' logs."
        yield Finding("warning", "unsealed", message, advice)


def _unbound(connection: sa.Connection, progress: Progress, moment: datetime) -> Iterator[Finding]:
    later = (seals.c.number >= progress.checkpointed) & seals.c.facts.is_not(None)
    oldest = sa.select(seals.c.facts).where(later).order_by(seals.c.number).limit(1)
    try:
        wait = moment - datetime.fromisoformat(json.loads(connection.scalar(oldest) or "")["at"])
    except (ValueError, TypeError, LookupError):  # There is none, or `verify` will name it.
        return
    if wait > (_NEXT_CHECKPOINT_WITHIN if progress.checkpointed else FIRST_CHECKPOINT_WITHIN):
        yield Finding(
            "warning",
            "checkpoint",
            f"no checkpoint binds the last {wait.days} days of the audit record, "
            "so the database's owner could rewrite them unnoticed",
            'Add [[notices]] with on = ["checkpoint"], or keep `outbox seal -o FILE` elsewhere.',
        )
