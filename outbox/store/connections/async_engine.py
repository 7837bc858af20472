"""Opening the database for asyncio. It is apart from `engines`, since it loads the slow ORM."""

from typing import Any

import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine

from outbox.store.connections.engines import engine_options, parse_url


def open_async_engine(text: str | sa.URL, **options: Any) -> AsyncEngine:
    url = parse_url(text)
    if url.get_backend_name() == "sqlite":
        url = url.set(drivername="sqlite+aiosqlite")
    elif url.drivername != "postgresql+asyncpg":
        url = url.set(drivername="postgresql+psycopg")
    return create_async_engine(url, **engine_options(url) | options)
