"""Opening the database for asyncio. It is apart from `engines`, since it loads the slow ORM."""

from typing import Any

import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine

from outbox.store.connections.engines import ask_for_iso_times, engine_options
from outbox.store.connections.failover import ready_for_failover
from outbox.store.connections.urls import ASYNCPG, PSYCOPG, parse_url
from outbox.store.schema.qualify import qualify_on
from outbox.store.sql.home import without_schema


def open_async_engine(text: str | sa.URL, **options: Any) -> AsyncEngine:
    url = parse_url(text).difference_update_query(["schema"])
    if url.get_backend_name() == "sqlite":
        url = url.set(drivername="sqlite+aiosqlite")
    elif url.drivername != ASYNCPG:
        url = url.set(drivername=PSYCOPG)
    elif mode := url.query.get("sslmode"):
        url = url.difference_update_query(["sslmode"]).update_query_dict({"ssl": str(mode)})
    engine = create_async_engine(without_schema(url), **engine_options(url) | options)
    engine.sync_engine.url = url  # With its schema
    qualify_on(engine.sync_engine)
    ready_for_failover(engine.sync_engine)
    ask_for_iso_times(engine.sync_engine)
    return engine
