"""How each of the daemon's transactions begins on PostgreSQL, in two round trips."""

from functools import cache

import sqlalchemy as sa

from outbox.store.connections.restore_detection import LINEAGE, Lineage, as_lineage
from outbox.store.schema.tables import VERSION_TABLE, installation
from outbox.store.schema.version import SCHEMA_VERSION, begin_writing, check_schema
from outbox.store.sql.dialect import lock_calls, note_shared
from outbox.store.sql.home import home_of

# Local to the transaction, so they hold behind a pooler and leak to nobody. The timeouts free the
# locks of a frozen relay. A queue's statistics are always stale, so the planner is held to indexes.
# A claim that a crash or a failover could forget would be sent twice, so commits are synchronous,
# and the warning that one wasn't must reach us.
_SETTINGS = """SELECT
    set_config('statement_timeout', '15s', true),
    set_config('idle_in_transaction_session_timeout', '15s', true),
    set_config('enable_seqscan', 'off', true),
    set_config('jit', 'off', true),
    set_config('client_min_messages', 'warning', true),
    set_config('synchronous_commit',
        regexp_replace(current_setting('synchronous_commit'), 'off|local', 'on'), true)"""

_version = sa.table(VERSION_TABLE, sa.column("version_num"))


def begin(connection: sa.Connection) -> None:
    """Begin on a connection in AUTOCOMMIT. The driver's own BEGIN would be a round trip more."""
    connection.exec_driver_sql(f"BEGIN ISOLATION LEVEL READ COMMITTED; {_SETTINGS}")


def read_lineage_and_lock(connection: sa.Connection, shared: tuple[str, ...]) -> Lineage:
    """Do what `begin_writing`, `read_lineage` and `take_named_lock` do, in one statement."""
    check_schema(connection, "gate")  # An older schema would fail the next with no good message.
    row = connection.execute(_version_and_lineage(shared), {"home": home_of(connection)}).one()
    if row.version_num != SCHEMA_VERSION:
        begin_writing(connection)
    note_shared(connection, shared)
    return as_lineage(row)


@cache
def _version_and_lineage(shared: tuple[str, ...]) -> sa.Executable:
    # The version's table comes first, since a migration locks it first.
    return (
        LINEAGE["postgresql"]
        .add_columns(_version.c.version_num, *lock_calls(shared, shared=True))
        .select_from(_version.join(installation, sa.true()))
    )
