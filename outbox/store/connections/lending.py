"""Presenting a driver's own connection to the store as a SQLAlchemy `Connection`.

SQLAlchemy compiles the statements and reads their rows. It gets only a way to run a statement, so
it can't commit, roll back, close or reconfigure the connection, and errors stay the driver's own.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import cache, lru_cache
from types import SimpleNamespace
from typing import Any, NamedTuple, cast

import sqlalchemy as sa
from sqlalchemy.engine.default import DefaultExecutionContext

from outbox.errors import UnsafeTransaction


class Database(NamedTuple):
    """Where a connection leads. The schema is checked once for each."""

    database: str
    host: str | None = None
    port: int | None = None
    username: str | None = None


class Answer(NamedTuple):
    description: Sequence[Sequence[Any]] | None  # as in the DB-API
    rows: list[Any]
    rowcount: int


class Driver(ABC):
    """All that the store needs of a caller's connection."""

    dialect: str  # as in a URL
    advice = "begin a transaction first"

    @abstractmethod
    def database(self) -> Database: ...

    @abstractmethod
    def autocommits(self) -> bool:
        """Whether a write would commit by itself. On SQLite, ask after taking the write lock."""

    @abstractmethod
    def run(self, sql: str, parameters: Any = None, *, only_counts: bool = False) -> Answer:
        """Run a statement, and return plain rows whatever the connection's own settings are."""


class _Cursor:
    def __init__(self, driver: Driver) -> None:
        self.driver = driver

    def execute(self, sql: str, parameters: Any, context: DefaultExecutionContext) -> None:
        only_counts = context.is_crud and not getattr(context.compiled, "effective_returning", None)
        self.description, rows, self.rowcount = self.driver.run(
            sql, parameters, only_counts=only_counts
        )
        self._rows = iter(rows)

    def executemany(self, sql: str, each: Sequence[Any], context: DefaultExecutionContext) -> None:
        self.description = None
        self.rowcount = sum(self.driver.run(sql, one, only_counts=True).rowcount for one in each)

    def fetchone(self) -> Any:
        return next(self._rows, None)

    def fetchall(self) -> list[Any]:
        return list(self._rows)

    def close(self) -> None:
        pass


class _Loan:
    """Stands where SQLAlchemy expects a connection from its pool."""

    is_valid = True

    def __init__(self, driver: Driver) -> None:
        self.driver = driver
        self.info: dict[str, object] = {}

    def cursor(self) -> _Cursor:
        return _Cursor(self.driver)

    def commit(self) -> None:
        raise UnsafeTransaction("only the owner of this transaction may commit it")

    def _leave_to_its_owner(self, *arguments: object, **options: object) -> None:
        pass

    rollback = close = invalidate = _close_special = _leave_to_its_owner


class LentConnection(sa.Connection):
    """Serves one call of the client, and needs no closing."""

    def __init__(self, driver: Driver) -> None:
        super().__init__(_engine(driver.dialect, driver.database()), cast(Any, _Loan(driver)))
        self.driver = driver

    @contextmanager
    def all_or_nothing(self) -> Iterator[None]:
        """Undo a block that is interrupted, as by a timeout, since its caller may yet commit."""
        self.driver.run("SAVEPOINT outbox_call")
        try:
            yield
        except BaseException:
            with suppress(Exception):  # The first error is the one to tell.
                self.driver.run("SELECT 1")  # A transaction that has failed stays so.
                self.driver.run("ROLLBACK TO outbox_call")
                self.driver.run("RELEASE outbox_call")
            raise
        self.driver.run("RELEASE outbox_call")


class _NeverRaised(Exception):
    """SQLAlchemy wraps only the errors of what it takes for the driver."""


@cache
def _dialect(name: str) -> sa.Dialect:
    dialect: Any = sa.make_url(f"{name}://").get_dialect()()
    dialect.loaded_dbapi = SimpleNamespace(Error=_NeverRaised)
    dialect.do_execute, dialect.do_executemany = _Cursor.execute, _Cursor.executemany
    return cast(sa.Dialect, dialect)


@lru_cache(maxsize=256)
def _engine(dialect: str, database: Database) -> sa.Engine:
    def refuse() -> Any:
        raise UnsafeTransaction("a driver's connection gives no way to open another")

    url = sa.URL.create(dialect, **database._asdict())
    return sa.Engine(sa.NullPool(refuse), _dialect(dialect), url, hide_parameters=True)
