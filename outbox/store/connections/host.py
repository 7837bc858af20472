"""The web framework that this process runs in, if it has a database and an ORM of its own."""

from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import TYPE_CHECKING

import sqlalchemy as sa
from sqlalchemy.exc import DBAPIError, IntegrityError

if TYPE_CHECKING:
    from sqlalchemy.orm import Session


class Host:
    """No framework. `outbox.django` replaces `current` when Django loads it."""

    has_database = False
    folder: Path | None = None  # the project's
    database_errors: tuple[type[Exception], ...] = (DBAPIError,)
    integrity_errors: tuple[type[Exception], ...] = (IntegrityError,)

    def database(self, configured: sa.URL | None) -> sa.URL | None:
        """The outbox's database, given the one that the configuration names."""
        return configured

    def test_database(self, folder: Path) -> AbstractContextManager[sa.URL | None]:
        """Lend the test kit the framework's test database."""
        return nullcontext()

    def prepare(self, engine: sa.Engine) -> sa.Engine:
        """Fit a new engine for `joining`."""
        return engine

    def joining(self, session: "Session") -> AbstractContextManager[None]:
        """Have the framework's ORM work in this session's transaction, during the block."""
        return nullcontext()

    def transaction(self, engine: sa.Engine) -> object | None:
        """The framework's connection, if it is in a transaction on this engine's database."""
        return None

    def lender(self, transaction: object) -> sa.Connection | None:
        """Our connection, if this is the framework's stand-in for it."""
        return None


current = Host()
