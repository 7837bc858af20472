"""Following Django's tests: into their database, and into a TestCase's transaction."""

import sqlite3
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from itertools import count
from pathlib import Path
from typing import Any

import psycopg
import sqlalchemy as sa
from django.db.backends.base.base import BaseDatabaseWrapper

from outbox.django import databases
from outbox.django.drivers import Borrowed
from outbox.errors import ConfigError

_TURN_SECONDS = 30

# The connection that tests run on, though a framework may call a tool on another thread.
_main: BaseDatabaseWrapper
_real: dict[str, Any]
_turn = threading.RLock()
_numbers = count()


def remember(connection: BaseDatabaseWrapper) -> None:
    """Note the application's own database, before a test run replaces it."""
    global _main, _real
    _main, _real = connection, dict(connection.settings_dict)


def real_url() -> sa.URL:
    return databases.url_of(_main.vendor, _real)


def is_running() -> bool:
    # Django's runner and pytest-django both set this. Nothing public tells it for certain.
    state = getattr(sys.modules.get("django.test.utils"), "_TestState", None)
    return hasattr(state, "saved_data")


def is_in_test_case() -> bool:
    return any(map(is_of_test_case, _main.atomic_blocks))


def is_of_test_case(block: object) -> bool:
    return getattr(block, "_from_testcase", False)


def is_in_memory() -> bool:
    return databases.url().database == ":memory:"


def refuse_real_database() -> None:
    """Raise unless Django has switched to a test database, which it does only on demand."""
    is_meant = str(_real["TEST"]["NAME"]) == str(_real["NAME"])
    if databases.is_same(databases.url(), real_url()) and not (is_meant or is_in_memory()):
        raise ConfigError(
            "this test has no test database, so a real relay could send its actions; "
            "make it a TestCase, or mark it with pytest.mark.django_db"
        )


class Shared(Borrowed):
    """The tests' connection. Our transactions are savepoints on it, for one thread at a time."""

    autocommit, in_transaction, isolation_level = False, True, ""

    def __init__(self) -> None:
        if _main.connection is None:
            _main.ensure_connection()
        super().__init__(_main.connection)
        self._savepoint: str | None = None
        self._began = False
        if _main.vendor == "postgresql":
            self.adapt(psycopg.adapters, psycopg.Cursor)

    def cursor(self, name: str | None = None, **options: Any) -> Any:
        if not self._savepoint:
            if not _turn.acquire(timeout=_TURN_SECONDS):
                raise ConfigError(
                    "another thread keeps the test's one connection; use a TransactionTestCase"
                )
            try:
                self._begin(f"outbox_{next(_numbers)}")
            except BaseException:
                _turn.release()
                raise
        return super().cursor(name, **options)

    def _begin(self, savepoint: str) -> None:
        # On SQLite a savepoint begins a transaction by itself.
        status = _main.vendor == "postgresql" and self.driver.info.transaction_status
        self._began = status is psycopg.pq.TransactionStatus.IDLE and self.driver.autocommit
        self.driver.execute("BEGIN" if self._began else f"SAVEPOINT {savepoint}")
        self._savepoint = savepoint

    def commit(self) -> None:
        self._end(*(["COMMIT"] if self._began else ["RELEASE {}"]))

    def rollback(self) -> None:
        self._end(*(["ROLLBACK"] if self._began else ["ROLLBACK TO {}", "RELEASE {}"]))

    close = rollback

    def _end(self, *statements: str) -> None:
        if savepoint := self._savepoint:
            self._savepoint = None
            try:
                for statement in statements:
                    self.driver.execute(statement.format(savepoint))
            finally:
                _turn.release()

    def add_notice_handler(self, handler: object) -> None:
        """Add none: it would outlive us."""

    remove_notice_handler = add_notice_handler

    def create_function(self, name: str, *arguments: object, **options: object) -> None:
        """Add only our own: SQLAlchemy's would replace Django's."""
        if name.startswith("outbox_"):
            self.driver.create_function(name, *arguments, **options)


def defer(callback: Callable[[], object], robust: bool) -> None:
    """Leave an `on_commit` callback where `captureOnCommitCallbacks` finds it."""
    _main.on_commit(callback, robust)


@contextmanager
def database_for_kit(folder: Path) -> Iterator[sa.URL | None]:
    """Yield the test database. One in memory moves to a file meanwhile, for the relay to read."""
    if not is_running():
        yield None
        return
    if is_in_test_case():
        raise ConfigError(
            "the relay sees only what is committed, so the test kit needs a TransactionTestCase"
        )
    refuse_real_database()
    if not is_in_memory():
        yield databases.url()
        return
    _main.ensure_connection()
    memory, name, file = _main.connection, _main.settings_dict["NAME"], folder / "django.db"
    with closing(sqlite3.connect(file)) as copy:
        memory.backup(copy)
    _main.connection, _main.settings_dict["NAME"] = None, str(file)
    try:
        yield databases.url()
    finally:
        _main.close()
        _main.connection, _main.settings_dict["NAME"] = memory, name
