"""Hearing of approvals from PostgreSQL, sooner than the next poll would find them."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING, Any

import sqlalchemy as sa

from outbox.store.connections.engines import engine_options
from outbox.store.sql.home import without_schema
from relay.database.prepared_statements import ASK_FOR_PROCESS, is_direct

if TYPE_CHECKING:
    from psycopg.pq.abc import PGconn

_RETRY_SECONDS = 2


async def listen(engine: sa.Engine, channel: str, on_hint: Callable[[str], None]) -> None:
    """Pass on each destination's name, until cancelled. Behind a pooler it leaves it to polling."""
    if engine.dialect.name != "postgresql":
        return
    import psycopg

    _, from_url = engine.dialect.create_connect_args(without_schema(engine.url))
    ours = engine_options(engine.url)["connect_args"]
    options: dict[str, Any] = {**from_url, **ours, "autocommit": True}
    while True:
        with suppress(psycopg.Error, OSError):  # The polls report an outage.
            driver = await psycopg.AsyncConnection.connect(**options)
            try:
                _heed_cancellation()
                if not is_direct(driver, int(await _ask(driver.pgconn, ASK_FOR_PROCESS))):
                    return
                await _ask(driver.pgconn, f"LISTEN {channel}")
                while True:
                    while hint := driver.pgconn.notifies():
                        on_hint(hint.extra.decode(errors="replace"))
                    await _receive(driver.pgconn)
            finally:
                await driver.close()
        _heed_cancellation()
        await asyncio.sleep(_RETRY_SECONDS)


def _heed_cancellation() -> None:
    """Raise a pending cancellation, which psycopg or another error may have swallowed."""
    if (task := asyncio.current_task()) and task.cancelling():
        raise asyncio.CancelledError


# These use libpq itself. psycopg wakes ten times a second while it waits, and once cancelled it
# still waits for the answer, which on a silent connection would keep the relay from stopping.


async def _ask(line: "PGconn", statement: str) -> bytes:
    """Run the statement, and return the first value of its answer, if any."""
    line.send_query(statement.encode())
    value = None
    while True:
        while line.is_busy():
            await _receive(line)
        if (answer := line.get_result()) is None:
            return value or b""
        if answer.error_message:
            raise ConnectionError("refused, as on a standby")
        if answer.ntuples:
            value = answer.get_value(0, 0)


async def _receive(line: "PGconn") -> None:
    loop, socket, is_readable = asyncio.get_running_loop(), line.socket, asyncio.Event()
    loop.add_reader(socket, is_readable.set)
    try:
        await is_readable.wait()
    finally:
        loop.remove_reader(socket)
    line.consume_input()
