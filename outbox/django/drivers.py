"""A driver's connection, as whoever borrows it from the other library sees it."""

from typing import Any

import psycopg
from psycopg.adapt import AdaptersMap


class Borrowed:
    """A connection with cursors of the borrower's own, which leaves the owner's as they are."""

    def __init__(self, driver: Any) -> None:
        self.driver = driver

    def __getattr__(self, name: str) -> Any:
        return getattr(self.driver, name)

    def adapt(self, adapters: AdaptersMap, cursor_factory: type[psycopg.Cursor[Any]]) -> None:
        """On PostgreSQL, say how values are converted. Django and SQLAlchemy differ in that."""
        self.adapters, self.cursor_factory = AdaptersMap(adapters), cursor_factory

    def cursor(self, name: str | None = None, **options: Any) -> Any:
        connection: Any = self
        if not isinstance(self.driver, psycopg.Connection):
            return self.driver.cursor(**options)
        if name:
            return psycopg.ServerCursor(connection, name, **options)
        return self.cursor_factory(connection, **options)
