"""Taking a database connection away from code that is stuck and can't be stopped."""

import socket
import sqlite3
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

import sqlalchemy as sa

from outbox.system.user_calls import start_thread

_STEPS_BETWEEN_CHECKS = 100_000


class Cutter:
    """Lets the event loop cut the connection on which a thread or a task is stuck."""

    def __init__(self) -> None:
        self._socket: socket.socket | None = None
        self._sqlite: SeverableSqlite | None = None
        self._is_cut = False
        self._lock = threading.Lock()

    @contextmanager
    def holding(self, connection: sa.Connection) -> Iterator[None]:
        driver: Any = connection.connection.driver_connection
        driver = getattr(driver, "_conn", driver)  # aiosqlite has no public name for sqlite3's.
        with self._lock:
            if self._is_cut:
                raise TimeoutError
            if isinstance(driver, SeverableSqlite):
                self._sqlite = driver
            elif hasattr(driver, "fileno"):
                self._socket = socket.fromfd(driver.fileno(), socket.AF_INET, socket.SOCK_STREAM)
        try:
            yield
        finally:
            with self._lock:
                self._sqlite = None
                if self._socket:
                    self._socket.close()

    def cut(self) -> None:
        with self._lock, suppress(OSError):
            self._is_cut = True
            if self._sqlite:
                self._sqlite.sever()
            if self._socket:
                self._socket.shutdown(socket.SHUT_RDWR)


def _guarded(method: Callable[..., Any]) -> Any:
    def guarded(self: Any, *arguments: Any, **options: Any) -> Any:
        connection: Any = self.connection if isinstance(self, sqlite3.Cursor) else self
        with connection.in_use:
            if connection.is_severed:
                raise sqlite3.OperationalError("the relay has ended this transaction")
            return method(self, *arguments, **options)

    return guarded


class _Cursor(sqlite3.Cursor):
    execute = _guarded(sqlite3.Cursor.execute)
    executemany = _guarded(sqlite3.Cursor.executemany)
    fetchone = _guarded(sqlite3.Cursor.fetchone)
    fetchmany = _guarded(sqlite3.Cursor.fetchmany)
    fetchall = _guarded(sqlite3.Cursor.fetchall)


class SeverableSqlite(sqlite3.Connection):
    """A connection that another thread can roll back, and make useless from then on.

    SQLite has no socket to shut. Closing a connection that is in use can crash the interpreter,
    and after `interrupt()` one half-read cursor makes even ROLLBACK fail.
    """

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.in_use = threading.RLock()
        self.is_severed = False
        self.set_progress_handler(lambda: self.is_severed, _STEPS_BETWEEN_CHECKS)

    commit = _guarded(sqlite3.Connection.commit)
    rollback = _guarded(sqlite3.Connection.rollback)

    def cursor(self, factory: Any = _Cursor) -> Any:
        return super().cursor(factory)

    def sever(self) -> None:
        self.is_severed = True
        start_thread(self._give_up_locks)  # It waits for the statement under way to notice.

    def close(self) -> None:
        with self.in_use:
            self._give_up_locks()  # Closing alone keeps them for as long as any cursor lives.
            super().close()

    def _give_up_locks(self) -> None:
        with self.in_use, suppress(sqlite3.ProgrammingError):  # It is closed already.
            super().rollback()
