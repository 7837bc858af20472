"""Every way into the outbox from an application's transaction, behind one synchronous interface.

To add a way, subclass `Caller` and list it in `WAYS`.
"""

import asyncio
import inspect
import sqlite3
from contextlib import ExitStack, contextmanager
from functools import partial
from unittest.mock import patch
from uuid import uuid4

import asyncpg
import django.db
import psycopg
import psycopg2
import sqlalchemy as sa
from django.apps import apps
from django.conf import settings
from django.db.transaction import atomic
from django.db.utils import ConnectionHandler
from django.utils.functional import empty
from sqlalchemy.ext.asyncio import AsyncSession, create_async_engine
from sqlalchemy.orm import Session

from outbox import AsyncOutbox, Outbox
from tests.support.plain_sql import SqlBox


class Caller(ExitStack):
    """An application with one connection, to be used on the thread that opened it.

    A subclass sets `box` and `connection`, and `error` to the base of its database errors.
    """

    def execute(self, sql):
        self.connection.cursor().execute(sql)

    @contextmanager
    def transaction(self):
        """Commit, unless the block raises."""
        try:
            yield
        except BaseException:
            self.connection.rollback()
            raise
        self.connection.commit()

    @contextmanager
    def savepoint(self):
        self.execute("SAVEPOINT mine")
        try:
            yield
        except BaseException:
            self.execute("ROLLBACK TO mine")
            raise
        finally:
            self.execute("RELEASE mine")

    def enqueue(self, payload, **arguments):
        return self.finish(self.box.enqueue(self.connection, payload, **arguments))

    def enqueue_many(self, proposals):
        return self.finish(self.box.enqueue_many(self.connection, proposals))

    def cancel(self, action, **arguments):
        return self.finish(self.box.cancel(self.connection, action, **arguments))

    def reopen(self, key, payload, **arguments):
        return self.finish(self.box.reopen(self.connection, key, payload, **arguments))

    def get(self, action):
        return self.finish(self.box.get(action, session=self.connection))

    def finish(self, result):
        return result


class AsyncCaller(Caller):
    def __init__(self):
        super().__init__()
        self.loop = asyncio.new_event_loop()
        self.callback(self.loop.close)

    def finish(self, result):
        return self.loop.run_until_complete(result) if inspect.isawaitable(result) else result

    def execute(self, sql):
        self.finish(self.connection.execute(sql))

    def transaction(self):
        return self.within(self.connection.transaction())

    savepoint = transaction

    def opened(self, url, connection):
        self.box, self.connection = AsyncOutbox(url, agent="bot"), self.finish(connection)
        self.callback(lambda: self.finish(self.connection.close()))

    @contextmanager
    def within(self, block):
        self.finish(block.__aenter__())
        try:
            yield
        except BaseException as error:
            self.finish(block.__aexit__(type(error), error, error.__traceback__))
            raise
        self.finish(block.__aexit__(None, None, None))


def for_driver(url, driver):
    url = sa.make_url(url)
    return url.set(drivername=f"{url.get_backend_name()}+{driver}")


def for_libpq(url):
    return sa.make_url(url).set(drivername="postgresql").render_as_string(hide_password=False)


class Alchemy(Caller):
    error = sa.exc.DBAPIError

    def __init__(self, driver, opener, url):
        super().__init__()
        engine = sa.create_engine(for_driver(url, driver), poolclass=sa.NullPool)
        self.box, self.connection = Outbox(engine, agent="bot"), self.enter_context(opener(engine))
        self.transaction, self.savepoint = self.connection.begin, self.connection.begin_nested

    def execute(self, sql):
        self.connection.execute(sa.text(sql))


class AsyncAlchemy(AsyncCaller):
    error = sa.exc.DBAPIError

    def __init__(self, driver, opener, url):
        super().__init__()
        url = for_driver(url, driver)
        if driver == "asyncpg" and (mode := url.query.get("sslmode")):
            url = url.set(query={"ssl": mode})
        engine = create_async_engine(url, poolclass=sa.NullPool)
        self.opened(engine, opener(engine))

    def execute(self, sql):
        super().execute(sa.text(sql))

    def transaction(self):
        return self.within(self.connection.begin())

    def savepoint(self):
        return self.within(self.connection.begin_nested())


class Sqlite(Caller):
    error = sqlite3.Error

    def __init__(self, url, **options):
        super().__init__()
        self.box = Outbox(url, agent="bot")
        self.connection = sqlite3.connect(sa.make_url(url).database, timeout=30, **options)
        self.callback(self.connection.close)


class Psycopg(Caller):
    error = psycopg.Error

    def __init__(self, url, **options):
        super().__init__()
        self.box = Outbox(url, agent="bot")
        self.connection = psycopg.connect(for_libpq(url), **options)
        self.callback(self.connection.close)
        self.transaction = self.savepoint = self.connection.transaction


class PlainSql(Psycopg):
    def __init__(self, url):
        super().__init__(url)
        self.box = SqlBox()

    def enqueue_many(self, proposals):
        return [self.enqueue(**proposal) for proposal in proposals]


class Psycopg2(Caller):
    error = psycopg2.Error

    def __init__(self, url, **options):
        super().__init__()
        self.box = Outbox(url, agent="bot")
        self.connection = psycopg2.connect(for_libpq(url), **options)
        self.callback(self.connection.close)

    def transaction(self):
        return self.connection


class AsyncPsycopg(AsyncCaller):
    error = psycopg.Error

    def __init__(self, url, **options):
        super().__init__()
        self.opened(url, psycopg.AsyncConnection.connect(for_libpq(url), **options))


class Asyncpg(AsyncCaller):
    error = asyncpg.PostgresError, asyncpg.InterfaceError

    def __init__(self, url, **options):
        super().__init__()
        self.opened(url, asyncpg.connect(for_libpq(url), **options))


class Django(Caller):
    error = django.db.Error

    def __init__(self, url, **options):
        super().__init__()
        if not settings.configured:
            settings.configure()
            self.callback(setattr, settings, "_wrapped", empty)
        self.enter_context(patch.object(apps, "ready", True))
        self.box, url, alias = Outbox(url, agent="bot"), sa.make_url(url), uuid4().hex
        backend = url.get_backend_name().replace("sqlite", "sqlite3")
        place = {"NAME": url.database, "HOST": url.host, "PORT": url.port, "USER": url.username}
        database = {"ENGINE": f"django.db.backends.{backend}", "PASSWORD": url.password, **place}
        self.connection = ConnectionHandler({"default": {}, alias: database | options})[alias]
        self.connection.features.minimum_database_version = None  # We support older servers.
        django.db.connections[alias] = self.connection
        self.callback(django.db.connections.__delitem__, alias)
        self.callback(self.connection.close)
        self.transaction = self.savepoint = partial(atomic, alias)


def _connect(engine):
    return engine.connect()


WAYS = {
    ("sqlite", "Session"): partial(Alchemy, "pysqlite", Session),
    ("sqlite", "AsyncConnection"): partial(AsyncAlchemy, "aiosqlite", _connect),
    ("sqlite", "sqlite3"): Sqlite,
    ("sqlite", "django"): Django,
    ("postgresql", "Connection"): partial(Alchemy, "psycopg", _connect),
    ("postgresql", "Session on psycopg2"): partial(Alchemy, "psycopg2", Session),
    ("postgresql", "AsyncConnection"): partial(AsyncAlchemy, "psycopg", _connect),
    ("postgresql", "AsyncSession on asyncpg"): partial(AsyncAlchemy, "asyncpg", AsyncSession),
    ("postgresql", "psycopg"): Psycopg,
    ("postgresql", "psycopg2"): Psycopg2,
    ("postgresql", "async psycopg"): AsyncPsycopg,
    ("postgresql", "asyncpg"): Asyncpg,
    ("postgresql", "django"): Django,
}
# Plain SQL has no whole `Action`, and its errors abort the transaction.
PYTHON_WAYS = list(WAYS)
WAYS["postgresql", "plain SQL"] = PlainSql
