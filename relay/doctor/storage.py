"""Whether the database can keep the promises: its settings, its snapshots and its schema."""

from collections.abc import Iterator
from datetime import timedelta
from pathlib import Path

import sqlalchemy as sa

from outbox.errors import SchemaError
from outbox.store.connections.engines import sqlite_file
from outbox.store.schema.tables import installation, metadata
from outbox.store.schema.version import check_schema
from outbox.store.sql.home import home_of
from outbox.text.durations import format_duration
from relay.doctor.finding import Finding

OLD_SNAPSHOT = timedelta(minutes=10)
OLD_SNAPSHOT_TRANSACTIONS = 1_000_000
LARGE_WAL_BYTES = 256 * 1024**2
_SQLITE_FULL = 2

_TURN_ON = "Turn it on for the server, the database and the role, then `SELECT pg_reload_conf()`."
_UNSAFE = {
    ("fsync", "off"): Finding(
        "error",
        "fsync",
        "fsync is off, so a power cut can lose actions, and claims of what was sent",
        "Turn it on in the server's configuration, then `SELECT pg_reload_conf()`.",
    ),
    ("synchronous_commit", "off"): Finding(
        "error",
        "synchronous_commit",
        "synchronous_commit is off, so a crash can lose a proposal, a rejection or a cancellation",
        _TURN_ON,
    ),
    ("synchronous_commit", "local"): Finding(
        "warning",
        "synchronous_commit",
        "synchronous_commit is local, so a failover can lose a proposal, a rejection or a "
        "cancellation",
        _TURN_ON,
    ),
    ("full_page_writes", "off"): Finding(
        "warning",
        "full_page_writes",
        "full_page_writes is off, so a power cut can corrupt the tables",
        "Turn it on, unless the storage never writes part of a page.",
    ),
    ("autovacuum", "off"): Finding(
        "warning",
        "autovacuum",
        "autovacuum is off, so claims get slower with every action",
        "Turn it on, or VACUUM the outbox's tables every few minutes.",
    ),
    ("default_transaction_read_only", "on"): Finding(
        "error",
        "read_only",
        "default_transaction_read_only is on, so no relay can claim",
        "Turn it off for this role, or point `database` at the primary.",
    ),
}

# `reset_val`, because our own transaction overrides synchronous_commit.
_SETTINGS = sa.text("SELECT name, reset_val FROM pg_settings")
# Other roles' times are hidden without pg_read_all_stats, but their transaction ids are not.
_SNAPSHOTS = sa.text("""
SELECT holder, remedy, lasted, behind FROM (
    SELECT 'process ' || pid AS holder, 'SELECT pg_terminate_backend(' || pid || ')' AS remedy,
        clock_timestamp() - xact_start AS lasted,
        greatest(age(backend_xmin), age(backend_xid)) AS behind
    FROM pg_stat_activity
    WHERE pid <> pg_backend_pid() AND (datname = current_database() OR datname IS NULL)
        AND backend_type IS DISTINCT FROM 'autovacuum worker'
    UNION ALL
    SELECT 'a prepared transaction', 'ROLLBACK PREPARED ' || quote_literal(gid),
        clock_timestamp() - prepared, age(transaction)
    FROM pg_prepared_xacts WHERE database = current_database()
    UNION ALL
    SELECT 'replication slot ' || slot_name,
        'SELECT pg_drop_replication_slot(' || quote_literal(slot_name) || ')', NULL, age(xmin)
    FROM pg_replication_slots
) holders
WHERE behind IS NOT NULL AND (lasted > :lasted OR behind > :behind) ORDER BY behind DESC LIMIT 5""")


def settings(connection: sa.Connection) -> Iterator[Finding]:
    if connection.dialect.name == "sqlite":
        yield from _sqlite_settings(connection)
        return
    if connection.scalar(sa.text("SELECT pg_is_in_recovery()")):
        advice = "Point `database` at the primary, or add ?target_session_attrs=read-write."
        yield Finding("error", "standby", "this server is a standby, so no relay can claim", advice)
    for name, value in connection.execute(_SETTINGS):
        if finding := _UNSAFE.get((name, value)):
            yield finding


def _sqlite_settings(connection: sa.Connection) -> Iterator[Finding]:
    if (mode := connection.scalar(sa.text("PRAGMA journal_mode"))) != "wal":
        message = f"SQLite's journal mode is {mode}, so readers and the writer block each other"
        yield Finding("warning", "journal_mode", message, "Run `outbox migrate`, which sets WAL.")
    if connection.execute(sa.text("PRAGMA synchronous")).scalar_one() < _SQLITE_FULL:
        message = "SQLite's synchronous mode is below FULL, so a power cut can lose commits"
        advice = "Use a build of SQLite whose default is FULL, or PostgreSQL."
        yield Finding("error", "synchronous", message, advice)


def old_snapshots(connection: sa.Connection) -> Iterator[Finding]:
    if connection.dialect.name == "sqlite":
        yield from _large_log(connection)
        return
    limits = {"lasted": OLD_SNAPSHOT, "behind": OLD_SNAPSHOT_TRANSACTIONS}
    for holder, remedy, lasted, behind in connection.execute(_SNAPSHOTS, limits):
        age = format_duration(lasted) if lasted else f"{behind:,} transactions"
        message = f"{holder} has held a snapshot for {age}, which stops vacuum and slows claims"
        yield Finding("warning", "old_snapshot", message, f"If nobody needs it: `{remedy}`.")


def _large_log(connection: sa.Connection) -> Iterator[Finding]:
    """Warn of a large write-ahead log, which is SQLite's only sign of an old reader."""
    file = sqlite_file(connection.engine.url)
    log = Path(f"{file}-wal")
    if file and log.exists() and (size := log.stat().st_size) > LARGE_WAL_BYTES:
        message = f"{log.name} has grown to {size // 1024**2:,} MiB, as when a reader stays open"
        advice = "End long transactions, then run `PRAGMA wal_checkpoint(TRUNCATE)`."
        yield Finding("warning", "old_snapshot", message, advice)


def schema(connection: sa.Connection) -> Iterator[Finding]:
    try:
        check_schema(connection, "gate")
    except SchemaError as problem:
        message, _, advice = str(problem).rpartition("; ")
        yield Finding("error", "schema", message, f"{advice[:1].upper()}{advice[1:]}.")
        return
    advice = "Restore it from a backup. `outbox migrate` doesn't repair a schema."
    if missing := list(_missing(connection)):
        yield Finding("error", "schema", f"the schema lacks {', '.join(missing)}", advice)
    elif not connection.scalar(sa.select(installation.c.id)):
        yield Finding("error", "schema", "the installation's id is missing", advice)


def _missing(connection: sa.Connection) -> Iterator[str]:
    inspector, home = sa.inspect(connection), home_of(connection)
    for name, table in metadata.tables.items():
        if not inspector.has_table(name, home):
            yield f"table {name}"
            continue
        columns = {column["name"] for column in inspector.get_columns(name, home)}
        indexes = {index["name"] for index in inspector.get_indexes(name, home)}
        yield from (f"column {name}.{col.name}" for col in table.c if col.name not in columns)
        yield from sorted(
            f"index {index.name}" for index in table.indexes if index.name not in indexes
        )
