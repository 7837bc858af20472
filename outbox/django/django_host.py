"""Django's answers to what the rest of the package asks of a framework."""

from contextlib import AbstractContextManager
from pathlib import Path
from typing import TYPE_CHECKING

import sqlalchemy as sa
from django.conf import settings
from django.db import Error, IntegrityError, connections

from outbox.django import databases, engines, orm, testing
from outbox.errors import ConfigError
from outbox.store.connections.host import Host
from outbox.store.connections.urls import parse_url

if TYPE_CHECKING:
    from sqlalchemy.orm import Session


class DjangoHost(Host):
    has_database = True
    database_errors = (*Host.database_errors, Error)
    integrity_errors = (*Host.integrity_errors, IntegrityError)

    def __init__(self) -> None:
        if folder := getattr(settings, "BASE_DIR", None):
            self.folder = Path(folder)

    def database(self, configured: sa.URL | None) -> sa.URL:
        ours = parse_url(databases.url())
        if testing.is_running():
            testing.refuse_real_database()
        if configured and databases.is_same(configured, ours):
            return configured  # It may sign in under the daemon's role.
        if configured and not databases.is_same(configured, testing.real_url()):
            raise ConfigError(
                "`database` or OUTBOX_DATABASE_URL names another database than Django's "
                f"DATABASES[{databases.alias()!r}], where the actions are; remove it"
            )
        return ours

    def test_database(self, folder: Path) -> AbstractContextManager[sa.URL | None]:
        return testing.database_for_kit(folder)

    def prepare(self, engine: sa.Engine) -> sa.Engine:
        return engines.prepare(engine)

    def joining(self, session: "Session") -> AbstractContextManager[None]:
        return orm.joining(session)

    def transaction(self, engine: sa.Engine) -> object | None:
        connection = connections[databases.alias()]
        if not connection.in_atomic_block:
            return None
        is_ours = engine is engines.following_settings() or databases.is_same(
            engine.url, databases.url()
        )
        return connection if is_ours else None

    def lender(self, transaction: object) -> sa.Connection | None:
        return orm.lender(transaction)
