"""Telling idle relays of an approval at once. It is only a hint: polling is the guarantee."""

import zlib
from collections.abc import Iterable

import sqlalchemy as sa

from outbox.store.sql.home import home_of

CHANNEL = "outbox_approved"

_NOTIFY = sa.select(
    sa.func.pg_notify(*(sa.bindparam(name, type_=sa.Text) for name in ("channel", "destination")))
)


def channel_of(connection: sa.Connection) -> str:
    """Each installation has its own. A schema's name could be too long to be part of it."""
    home = home_of(connection) or "public"
    return CHANNEL if home == "public" else f"{CHANNEL}_{zlib.crc32(home.encode()):x}"


def hint_at(connection: sa.Connection, destinations: Iterable[str]) -> None:
    """Wake idle relays. Never use a caller's transaction: those that notify commit in turn."""
    if connection.dialect.name == "postgresql":
        for destination in destinations:
            connection.execute(
                _NOTIFY, {"channel": channel_of(connection), "destination": destination}
            )
