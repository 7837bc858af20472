"""Running a statement on a connection of sqlite3, psycopg, psycopg2 or Django."""

import sys
from contextlib import closing, nullcontext
from typing import Any

from outbox.errors import InvalidInput
from outbox.store.connections.lending import Answer, Database, Driver

_IDLE = 0  # libpq's status outside a transaction


def driver_of(connection: object) -> Driver | None:
    if is_a(connection, "psycopg", "Connection"):
        return Psycopg(connection)
    if is_a(connection, "sqlite3", "Connection"):
        return Sqlite(connection)
    if is_a(connection, "psycopg2.extensions", "connection"):
        return Psycopg2(connection)
    if is_a(connection, "django.db.backends.base.base", "BaseDatabaseWrapper"):
        return Django(connection)
    if is_a(connection, "django.utils.connection", "ConnectionProxy"):
        return driver_of(sys.modules["django.db"].connections[getattr(connection, "alias", "")])
    return None


def has_work_under_way(connection: Any) -> bool:
    """Whether a rollback could undo something. It sends nothing, and is False for other drivers."""
    if is_a(connection, "sqlite3", "Connection"):
        return bool(connection.in_transaction and connection.total_changes)
    is_libpq = isinstance(driver_of(connection), Psycopg | Psycopg2)
    return is_libpq and connection.info.transaction_status != _IDLE


def is_a(value: object, module: str, name: str) -> bool:
    """`isinstance` without an import: whoever has such a value has loaded its module."""
    return isinstance(value, getattr(sys.modules.get(module), name, ()))


def _answer(cursor: Any) -> Answer:
    description = cursor.description
    return Answer(description, cursor.fetchall() if description else [], cursor.rowcount)


class Sqlite(Driver):
    dialect = "sqlite"
    advice = "execute BEGIN first"

    def __init__(self, connection: Any) -> None:
        self._connection = connection

    def database(self) -> Database:
        return Database(self.run("PRAGMA database_list").rows[0][2])

    def autocommits(self) -> bool:
        return not self._connection.in_transaction

    def run(self, sql: str, parameters: Any = None, *, only_counts: bool = False) -> Answer:
        connection = self._connection
        # A cursor has no such setting of its own.
        theirs, connection.text_factory = connection.text_factory, str
        try:
            with closing(connection.cursor()) as cursor:
                cursor.row_factory = None
                cursor.execute(sql, parameters or ())
                return _answer(cursor)
        finally:
            connection.text_factory = theirs


class Psycopg(Driver):
    dialect = "postgresql+psycopg"
    advice = "use `with connection.transaction():`"

    def __init__(self, connection: Any) -> None:
        self._connection = connection
        self._psycopg = psycopg = sys.modules["psycopg"]
        # Binding in the client is one way to do without prepared statements, as for PgBouncer.
        in_client = psycopg.ClientCursor, psycopg.AsyncClientCursor
        factory = connection.cursor_factory
        binds_in_client = isinstance(factory, type) and issubclass(factory, in_client)
        self._prepare = False if binds_in_client else None

    def database(self) -> Database:
        libpq = self._connection.pgconn
        port = int(libpq.port) if libpq.port else None
        return Database(libpq.db.decode(), libpq.host.decode(), port, libpq.user.decode())

    def autocommits(self) -> bool:
        if not self._connection.autocommit:
            return False
        if self._connection.pgconn.pipeline_status:
            self.run("SELECT 1")  # The status is known only once the pipeline has caught up.
        return bool(self._connection.pgconn.transaction_status == _IDLE)

    def run(self, sql: str, parameters: Any = None, *, only_counts: bool = False) -> Answer:
        with self._cursor(self._psycopg.Cursor) as cursor:
            with self._answered():
                # In binary, times depend on neither DateStyle nor the loader that Django sets.
                cursor.execute(sql, parameters, prepare=self._prepare, binary=True)
            return _answer(cursor)

    def _cursor(self, kind: Any) -> Any:
        return kind(self._connection, row_factory=self._psycopg.rows.tuple_row)

    def _answered(self) -> Any:
        """In pipeline mode, wait for the answer: a nested pipeline does so as it ends."""
        is_pipelined = self._connection.pgconn.pipeline_status
        return self._connection.pipeline() if is_pipelined else nullcontext()


class Psycopg2(Driver):
    dialect = Psycopg.dialect  # The same SQL serves, and its own would reach for the connection.
    advice = "use `with connection:`"

    def __init__(self, connection: Any) -> None:
        self._connection = connection

    def database(self) -> Database:
        info = self._connection.info
        return Database(info.dbname, info.host, info.port, info.user)

    def autocommits(self) -> bool:
        if not self._connection.autocommit:
            return False
        self.run("SELECT 1")  # `with connection:` sends its BEGIN only before a statement.
        return bool(self._connection.info.transaction_status == _IDLE)

    def run(self, sql: str, parameters: Any = None, *, only_counts: bool = False) -> Answer:
        extensions = sys.modules["psycopg2.extensions"]
        with self._connection.cursor(cursor_factory=extensions.cursor) as cursor:
            for usual in (extensions.UNICODE, extensions.PYDATETIMETZ):
                extensions.register_type(usual, cursor)
            cursor.execute(sql, parameters)
            return _answer(cursor)


class Django(Driver):
    """Goes past Django's cursor, which would put payloads in its log of queries."""

    advice = "use `with transaction.atomic():`, for this same database"

    def __init__(self, connection: Any) -> None:
        connection.validate_thread_sharing()
        connection.validate_no_broken_transaction()
        connection.ensure_connection()
        driver = driver_of(connection.connection)
        if driver is None:
            raise InvalidInput(f"{connection.vendor} isn't supported; use PostgreSQL or SQLite")
        self._connection, self._driver, self.dialect = connection, driver, driver.dialect

    def database(self) -> Database:
        with self._connection.wrap_database_errors:
            return self._driver.database()

    def autocommits(self) -> bool:
        with self._connection.wrap_database_errors:
            return self._driver.autocommits()

    def run(self, sql: str, parameters: Any = None, *, only_counts: bool = False) -> Answer:
        try:
            with self._connection.wrap_database_errors:
                return self._driver.run(sql, parameters)
        except Exception as error:
            # As after a failed write of the ORM. SQLite's missing table becomes a refusal of ours.
            if self._connection.in_atomic_block and "no such table" not in str(error):
                self._connection.set_rollback(True)
            raise
