"""What differs between PostgreSQL and SQLite in the SQL that we run."""

import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from datetime import UTC, datetime
from functools import lru_cache
from typing import TYPE_CHECKING, Any

import sqlalchemy as sa
from sqlalchemy.ext.compiler import compiles
from sqlalchemy.sql.compiler import SQLCompiler
from sqlalchemy.sql.functions import FunctionElement

from outbox.store.sql.home import home_of

if TYPE_CHECKING:
    from sqlalchemy.dialects import postgresql, sqlite

# Compared byte by byte, so indexes are quick and both databases sort alike.
Identifier = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")
# SQLite counts upwards by itself only in a column that is declared INTEGER.
Serial = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


class Moment(sa.TypeDecorator[datetime]):
    """An aware time in UTC. SQLite holds it as ISO 8601 text, which sorts correctly."""

    impl = sa.DateTime(timezone=True)
    cache_ok = True

    def load_dialect_impl(self, dialect: sa.Dialect) -> sa.types.TypeEngine[Any]:
        return sa.Text() if dialect.name == "sqlite" else self.impl_instance

    def process_bind_param(self, value: datetime | None, dialect: sa.Dialect) -> Any:
        return as_iso(value) if value and dialect.name == "sqlite" else value

    def result_processor(self, dialect: sa.Dialect, coltype: Any) -> Callable[[Any], Any]:
        # Not `process_result_value`, which costs a second call for every time in every row.
        if dialect.name == "sqlite":
            return lambda text: text and datetime.fromisoformat(text)
        return lambda moment: moment and moment.astimezone(UTC)


@lru_cache(maxsize=64)  # The rows of a batch share their times.
def as_iso(moment: datetime) -> str:
    return moment.astimezone(UTC).isoformat(timespec="microseconds")


class now(FunctionElement[datetime]):
    """The database's clock, the only one that hosts share."""

    type = Moment()
    inherit_cache = True


@compiles(now, "postgresql")
def _now_on_postgresql(element: now, compiler: SQLCompiler, **options: Any) -> str:
    # now() stands still in a transaction, and clock_timestamp() can't bound an index scan.
    return "statement_timestamp()"


@compiles(now, "sqlite")
def _now_on_sqlite(element: now, compiler: SQLCompiler, **options: Any) -> str:
    return "(strftime('%Y-%m-%dT%H:%M:%f', 'now') || '000+00:00')"


class seconds_ago(FunctionElement[datetime]):
    """The time so many seconds ago, by the database's clock."""

    type = Moment()
    inherit_cache = True


@compiles(seconds_ago, "postgresql")
def _seconds_ago_on_postgresql(element: seconds_ago, compiler: SQLCompiler, **options: Any) -> str:
    seconds = compiler.process(element.clauses, **options)
    return f"(statement_timestamp() - {seconds} * interval '1 second')"


@compiles(seconds_ago, "sqlite")
def _seconds_ago_on_sqlite(element: seconds_ago, compiler: SQLCompiler, **options: Any) -> str:
    seconds = compiler.process(element.clauses, **options)
    return f"(strftime('%Y-%m-%dT%H:%M:%f', 'now', -{seconds} || ' seconds') || '000+00:00')"


class login(FunctionElement[str]):
    """The name that signed in to the database, whatever role it has set. NULL on SQLite."""

    inherit_cache = True


@compiles(login)
def _login(element: login, compiler: SQLCompiler, **options: Any) -> str:
    return "NULL" if compiler.dialect.name == "sqlite" else "SESSION_USER"


class _Membership(FunctionElement[bool]):
    inherit_cache = True


@compiles(_Membership)
def _membership(element: _Membership, compiler: SQLCompiler, **options: Any) -> str:
    column, values = (compiler.process(part, **options) for part in element.clauses)
    if compiler.dialect.name == "sqlite":
        return f"({column} IN (SELECT value FROM json_each({values})))"
    return f"({column} = ANY({values}))"


def among(column: sa.ColumnElement[str], values: str | Sequence[str]) -> sa.ColumnElement[bool]:
    """`column IN values` as one parameter, however many there are. A string names the parameter."""
    texts = sa.ARRAY(sa.Text).with_variant(sa.JSON(), "sqlite")
    if isinstance(values, str):
        return _Membership(column, sa.bindparam(values, type_=texts))
    return _Membership(column, sa.bindparam(None, list(values), type_=texts))


def among_numbers(column: sa.ColumnElement[int], values: Sequence[int]) -> sa.ColumnElement[bool]:
    numbers = sa.ARRAY(sa.BigInteger).with_variant(sa.JSON(), "sqlite")
    return _Membership(column, sa.bindparam(None, list(values), type_=numbers))


def one_of(column: sa.ColumnElement[Any], *constants: str) -> sa.ColumnElement[bool]:
    """Compare with our own constants, written out: a parameter can't match a partial index."""
    literals: list[Any] = [sa.literal_column(f"'{constant}'") for constant in constants]
    return column == literals[0] if len(literals) == 1 else column.in_(literals)


def first_row(query: sa.Select[Any]) -> sa.Select[Any]:
    """LIMIT 1, written out: with a parameter there, PostgreSQL would plan it afresh each time."""
    return query.limit(sa.literal_column("1"))


def first_rows(query: sa.Select[Any]) -> sa.Select[Any]:
    """LIMIT by the parameter `limit`, whose value the planner isn't shown.

    PostgreSQL then keeps one plan, and favours one that starts quickly. With stale statistics it
    may still sort a whole backlog, which only `in_index_order` forbids.
    """
    return query.limit(sa.select(sa.bindparam("limit", type_=sa.Integer)).scalar_subquery())


def upsert(dialect: str, table: sa.Table) -> "postgresql.Insert | sqlite.Insert":
    """An INSERT that offers `on_conflict_do_...`."""
    # Only the dialect in use is imported, since each is slow to load.
    if dialect == "sqlite":
        from sqlalchemy.dialects import sqlite

        return sqlite.insert(table)
    from sqlalchemy.dialects import postgresql

    return postgresql.insert(table)


def locking(query: sa.Select[Any], table: sa.Table, *, skip_locked: bool = False) -> Any:
    """Lock the selected rows. SQLite ignores this: there, `take_write_lock` has locked them all."""
    return query.with_for_update(of=table, key_share=True, skip_locked=skip_locked)


def take_write_lock(connection: sa.Connection) -> None:
    """On SQLite, become the one writer before reading, as BEGIN IMMEDIATE would.

    A write that changes nothing also works inside a transaction that somebody else began.
    """
    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql(
            "UPDATE main.outbox_version SET version_num = version_num WHERE 0"
        )


def forbid_writes(connection: sa.Connection) -> None:
    """Make the transaction read-only, or on SQLite the connection for as long as it lasts."""
    is_sqlite = connection.dialect.name == "sqlite"
    connection.exec_driver_sql(
        "PRAGMA query_only = ON" if is_sqlite else "SET TRANSACTION READ ONLY"
    )


def read_clock(connection: sa.Connection) -> datetime:
    """The database's time, which all processes go by, whatever their own clocks say."""
    return connection.execute(sa.select(now())).scalar_one()


def take_named_lock(
    connection: sa.Connection, *names: str, shared: bool = False, wait: bool = True
) -> bool:
    """Lock each name until the transaction ends. SQLite's one writer needs no such lock.

    Without `wait`, it returns False if somebody else has one of them.
    """
    if connection.dialect.name != "postgresql":
        return True
    if shared and set(names) <= set(connection.get_execution_options().get("outbox_shares", ())):
        return True
    answers = connection.execute(_locks(names, shared, wait), {"home": home_of(connection) or ""})
    return wait or all(answers.one())


def note_shared(connection: sa.Connection, names: tuple[str, ...]) -> None:
    """Say that this connection shares these locks for as long as it is in use."""
    connection.execution_options(outbox_shares=names)


def lock_calls(names: Sequence[str], *, shared: bool, wait: bool = True) -> list[sa.TextClause]:
    """The schema, in the parameter `home`, keeps two installations from waiting for each other."""
    function = f"pg_{'' if wait else 'try_'}advisory_xact_lock{'_shared' if shared else ''}"
    ours = zlib.crc32(b"gated-outbox") << 31
    keys = (ours | zlib.crc32(name.encode()) >> 1 for name in names)
    return [sa.text(f"{function}({key} # hashtext(:home))") for key in keys]


@lru_cache(maxsize=256)
def _locks(names: tuple[str, ...], shared: bool, wait: bool) -> sa.Executable:
    return sa.select(*lock_calls(names, shared=shared, wait=wait))


@contextmanager
def undone_on_error(connection: sa.Connection) -> Iterator[None]:
    """Undo a block that loses a race with another writer.

    SQLite has no other writer, and a savepoint there could commit the caller's transaction.
    """
    with connection.begin_nested() if connection.dialect.name == "postgresql" else nullcontext():
        yield


@contextmanager
def in_index_order(connection: sa.Connection) -> Iterator[None]:
    """Forbid sorting in the block. For ORDER BY with LIMIT, PostgreSQL may sort the backlog."""
    is_postgresql = connection.dialect.name == "postgresql"
    if is_postgresql:
        connection.exec_driver_sql("SET LOCAL enable_sort = off")
    yield
    if is_postgresql:
        connection.exec_driver_sql("SET LOCAL enable_sort TO DEFAULT")
