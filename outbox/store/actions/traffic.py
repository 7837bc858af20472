"""Counting attempts by the hour as they end, so that the overview never has to read history."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cache

import sqlalchemy as sa

from outbox.store.schema.relay import ALL_TENANTS, traffic
from outbox.store.sql.batches import Statement, Writes
from outbox.store.sql.dialect import seconds_ago, upsert

KEPT = timedelta(days=14)
LATEST = 10
WENT_WELL, WENT_WRONG = "+", "-"


@dataclass(frozen=True, slots=True)
class Ended:
    """An attempt that has ended."""

    tenant: str
    error: str | None  # None if the receiver took it
    is_notice: bool


def hour_of(moment: datetime) -> datetime:
    return moment.replace(minute=0, second=0, microsecond=0)


def count_attempts(
    writes: Writes, destination: str, relay: str, at: datetime, ended: Sequence[Ended]
) -> None:
    """Add these attempts, given the oldest first. It goes with the last write of a turn."""
    by_tenant = defaultdict(list)
    for one in reversed(ended):
        by_tenant[one.tenant].append(one)
        by_tenant[ALL_TENANTS].append(one)
    rows = [
        {
            "tenant": tenant,
            "hour": hour_of(at),
            "destination": destination,
            "relay": relay,
            "sent": sum(not (one.error or one.is_notice) for one in own),
            "troubled": sum(bool(one.error) and not one.is_notice for one in own),
            "latest": "".join(WENT_WRONG if one.error else WENT_WELL for one in own[:LATEST]),
            "tried_at": at,
            "sent_at": None if all(one.error for one in own) else at,
            "error": next((one.error for one in own if one.error), None),
        }
        for tenant, own in sorted(by_tenant.items())  # Locked in one order by every turn.
    ]
    writes.add(_addition(writes.dialect), traffic, rows)


def forget_old_traffic(connection: sa.Connection) -> None:
    connection.execute(traffic.delete().where(traffic.c.hour < seconds_ago(KEPT.total_seconds())))


@cache
def _addition(dialect: str) -> Statement:
    def statement(batch: sa.Subquery) -> sa.Executable:
        rows = sa.select(batch).where(sa.true())
        insert = upsert(dialect, traffic).from_select(batch.c.keys(), rows)
        old, new = traffic.c, insert.excluded
        sums = {
            "sent": old.sent + new.sent,
            "troubled": old.troubled + new.troubled,
            "latest": sa.func.substr(new.latest + old.latest, 1, LATEST),
            "tried_at": new.tried_at,
            "sent_at": sa.func.coalesce(new.sent_at, old.sent_at),
            "error": sa.func.coalesce(new.error, old.error),
        }
        return insert.on_conflict_do_update(index_elements=list(traffic.primary_key), set_=sums)

    return statement
