"""The test's database: borrowed empty, given back empty, and with a clock that can be moved."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from datetime import timedelta
from pathlib import Path

import sqlalchemy as sa
from sqlalchemy.exc import OperationalError
from sqlalchemy.ext.asyncio import AsyncEngine

from gate.policy.evaluation import Policy
from gate.policy.versions import put_in_force
from outbox.errors import ConfigError
from outbox.migrations import migrate
from outbox.model.actor import Actor
from outbox.plugins.destinations import Destinations
from outbox.store.actions.rows import lock
from outbox.store.connections.engines import (
    SQLITE_BUSY_SECONDS,
    describe_failure,
    parse_url,
    sqlite_file,
    writing,
)
from outbox.store.connections.restore_detection import record_place
from outbox.store.schema.tables import claims, installation, metadata
from outbox.store.schema.version import stored_version
from outbox.store.sql.dialect import Moment, take_named_lock
from outbox.store.sql.home import choosing, chosen_schema, home_of, home_to_migrate
from relay.housekeeping.sweeps import lapsed_claims

Given = sa.Engine | AsyncEngine | sa.URL | str

KIT = Actor(type="operator", name="test kit")
_TABLES = [table for table in metadata.sorted_tables if table is not installation]


def url_of(given: Given | None, folder: Path) -> sa.URL:
    if given is None:
        return sa.URL.create("sqlite", database=str(folder / "outbox.db"))
    if not isinstance(given, Given):
        raise ConfigError(
            f"gated_outbox_database: got a {type(given).__name__}; return an Engine, an "
            "AsyncEngine or a URL, since the relay sees only what is really committed"
        )
    url = parse_url(given.url if isinstance(given, sa.Engine | AsyncEngine) else given)
    file = sqlite_file(url)
    return url.set(database=str(file.absolute())) if file else url


@contextmanager
def borrowed(engine: sa.Engine, given: Given | None, policy: Policy) -> Iterator[None]:
    """Lend the database to a test. One in use is refused: its relays would send our actions."""
    with engine.connect() as connection:
        is_sqlite = connection.dialect.name == "sqlite"
        home = None if is_sqlite else home_to_migrate(connection)
        with choosing(connection, home):
            _refuse_if_used(connection)  # Before a migration can change it.
    migrate(engine.url)
    chosen = chosen_schema(engine)
    if isinstance(given, sa.Engine) and _installation(given, chosen) != _installation(engine, home):
        raise ConfigError(
            "gated_outbox_database: the relay connects by this engine's URL, which leads to other "
            "tables than the engine does; put options such as search_path in the URL"
        )
    with writing(engine) as connection:
        take_named_lock(connection, "test kit")
        _refuse_if_used(connection)
        record_place(connection)  # It may be a copy of a template, and has no backlog to repeat.
        put_in_force(connection, policy, KIT)  # By this row, a parallel test finds it taken.
    try:
        yield
    finally:
        if given is not None:
            _empty(engine)


def _empty(engine: sa.Engine) -> None:
    try:
        with writing(engine) as connection:
            if connection.dialect.name == "postgresql":  # It would wait for ever.
                connection.exec_driver_sql(f"SET LOCAL lock_timeout = '{SQLITE_BUSY_SECONDS}s'")
            for table in reversed(_TABLES):
                connection.execute(table.delete())
    except OperationalError as error:
        raise ConfigError(
            f"gated_outbox_database: can't empty the outbox's tables ({describe_failure(error)}); "
            "has the test left a transaction open?"
        ) from None


def _refuse_if_used(connection: sa.Connection) -> None:
    present = set(sa.inspect(connection).get_table_names(home_of(connection)))
    for table in (table for table in _TABLES if table.name in present):
        if connection.scalar(sa.select(sa.exists().select_from(table))):
            raise ConfigError(
                f"gated_outbox_database: {table.name} has rows, so this may be a real outbox; "
                "each test needs an empty one, and each parallel worker a database of its own"
            )


def _installation(engine: sa.Engine, schema: str | None) -> str | None:
    with engine.connect() as connection, choosing(connection, schema):
        return connection.scalar(sa.select(installation)) if stored_version(connection) else None


def pass_time(
    connection: sa.Connection, duration: timedelta, tables: Collection[sa.Table] = _TABLES
) -> None:
    """Move every stored time back, since the database's clock can't go forward."""
    for table in tables:
        for column in (column for column in table.c if isinstance(column.type, Moment)):
            # The earliest first, or a moment could land on one that has yet to move.
            moments = sa.select(column).where(column.is_not(None)).distinct().order_by(column)
            for moment in connection.scalars(moments).all():
                move = table.update().where(column == moment).values({column: moment - duration})
                connection.execute(move)


def abandon_claim(connection: sa.Connection, action_id: str, destinations: Destinations) -> None:
    """End the lease now, and let the sweep find it as it finds a dead relay's."""
    [row] = lock(connection, [action_id])
    lapse = claims.update().where(claims.c.action_id == action_id)
    connection.execute(lapse.values(lease_until=row.now - timedelta(seconds=1)))
    lapsed_claims(destinations, in_hand=()).carry_out(connection, KIT, [action_id])
