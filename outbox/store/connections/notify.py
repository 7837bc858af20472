"""Telling idle relays of an approval at once. It is only a hint: polling is the guarantee."""

from collections.abc import Iterable

import sqlalchemy as sa

CHANNEL = "outbox_approved"

_NOTIFY = sa.select(sa.func.pg_notify(CHANNEL, sa.bindparam("destination", type_=sa.Text)))


def hint_at(connection: sa.Connection, destinations: Iterable[str]) -> None:
    """Wake idle relays. Never use a caller's transaction: those that notify commit in turn."""
    if connection.dialect.name == "postgresql":
        for destination in destinations:
            connection.execute(_NOTIFY, {"destination": destination})
