"""When to look again at a refund, which a bank can return for 30 days after it succeeded."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from outbox.payloads.money import Refund
from outbox.store.actions.rows import ActionRow
from outbox.store.schema.watches import watches
from outbox.store.sql.batches import Writes

LOOKS = (timedelta(hours=1), *(timedelta(days=days) for days in (1, 3, 7, 14, 21, 35)))


def watch_refunds(writes: Writes, rows: Sequence[ActionRow]) -> None:
    """Begin to watch each of these that is a refund, in its present generation."""
    new = [
        {
            "action_id": row.id,
            "generation": row.generation,
            "destination": row.destination,
            "since": row.now,
            "due_at": row.now + LOOKS[0],
        }
        for row in rows
        if row.kind == Refund.kind
    ]
    writes.insert(watches, new, if_absent=True)


def next_look(since: datetime, now: datetime) -> datetime | None:
    return next((since + age for age in LOOKS if since + age > now), None)
