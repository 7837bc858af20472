"""Running a statement on a connection of asyncpg or of psycopg's asyncio, from a greenlet."""

from functools import lru_cache
from typing import Any

from sqlalchemy.util import await_only

from outbox.store.connections.drivers import Psycopg, is_a
from outbox.store.connections.lending import Answer, Database, Driver


def async_driver_of(connection: object) -> Driver | None:
    if is_a(connection, "psycopg", "AsyncConnection"):
        return AsyncPsycopg(connection)
    # A pool's proxy counts as one too.
    return Asyncpg(connection) if is_a(connection, "asyncpg", "Connection") else None


class AsyncPsycopg(Psycopg):
    advice = "use `async with connection.transaction():`"

    def run(self, sql: str, parameters: Any = None, *, only_counts: bool = False) -> Answer:
        return await_only(self._run(sql, parameters))

    async def _run(self, sql: str, parameters: Any) -> Answer:
        async with self._cursor(self._psycopg.AsyncCursor) as cursor:
            async with self._answered():
                await cursor.execute(sql, parameters, prepare=self._prepare, binary=True)
            description = cursor.description
            rows = await cursor.fetchall() if description else []
            return Answer(description, rows, cursor.rowcount)


class Asyncpg(Driver):
    dialect = "postgresql+asyncpg"
    advice = "use `async with connection.transaction():`"

    def __init__(self, connection: Any) -> None:
        self._connection = connection

    def database(self) -> Database:
        if not (known := _database_with(self._connection.get_settings())):
            where = "current_database(), host(inet_server_addr()), inet_server_port(), session_user"
            known.append(Database(*self.run(f"SELECT {where}").rows[0]))
        return known[0]

    def autocommits(self) -> bool:
        return not self._connection.is_in_transaction()

    def run(self, sql: str, parameters: Any = None, *, only_counts: bool = False) -> Answer:
        # Not `prepare`, which names its statement even where the cache is off for PgBouncer.
        if only_counts:
            status = await_only(self._connection.execute(sql, *parameters))
            return Answer(None, [], int(status.rpartition(" ")[2]))
        records = await_only(self._connection.fetch(sql, *parameters or ()))
        names = records[0].keys() if records else ["unknown"]  # Only a record tells them.
        return Answer([(name, None) for name in names], list(map(tuple, records)), len(records))


@lru_cache(maxsize=1024)
def _database_with(settings: object) -> list[Database]:
    """A place to remember it. A connection keeps one settings object, whichever proxy it wears."""
    return []
