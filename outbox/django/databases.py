"""Reading the outbox's database from Django's settings."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

import sqlalchemy as sa
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.db import DEFAULT_DB_ALIAS, connections

# The OPTIONS that are for Django or psycopg. All others are libpq's.
_NOT_FOR_LIBPQ = {
    *("assume_role", "isolation_level", "pool", "server_side_binding"),
    *("autocommit", "context", "cursor_factory", "prepare_threshold", "row_factory"),
}


def alias() -> str:
    name: str = getattr(settings, "OUTBOX_DATABASE_ALIAS", DEFAULT_DB_ALIAS)
    if not isinstance(name, str) or name not in connections:
        raise ImproperlyConfigured(f"OUTBOX_DATABASE_ALIAS: DATABASES has no {name!r}")
    return name


def url() -> sa.URL:
    """The database as the settings name it at this moment. A test run changes them."""
    connection = connections[alias()]
    if connection.vendor not in ("postgresql", "sqlite"):
        raise ImproperlyConfigured(
            f"outbox.django needs PostgreSQL or SQLite, which DATABASES[{alias()!r}] isn't"
        )
    return url_of(connection.vendor, connection.settings_dict)


def url_of(vendor: str, given: Mapping[str, Any]) -> sa.URL:
    if vendor == "sqlite":
        name = str(given["NAME"])
        if name == ":memory:" or "mode=memory" in name:
            return sa.URL.create("sqlite", database=":memory:")
        file = unquote(urlsplit(name).path) if name.startswith("file:") else name
        return sa.URL.create("sqlite", database=str(Path(file).absolute()))
    options = {
        name: str(value)
        for name, value in given["OPTIONS"].items()
        if name not in _NOT_FOR_LIBPQ and value is not None
    }
    if role := given["OPTIONS"].get("assume_role"):
        escaped = role.replace("\\", "\\\\").replace(" ", "\\ ")
        options["options"] = f"{options.get('options', '')} -c role={escaped}".strip()
    # Which of the two wins is as in Django.
    name = options.pop("dbname", given["NAME"])
    user, password, host, port = (
        str(given[key.upper()] or "") or fallback
        for key in ("user", "password", "host", "port")
        for fallback in [options.pop(key, "")]
    )
    if host.startswith(("/", "@")) or "," in host + port:  # a socket, or several hosts
        options |= {"host": host} | ({"port": port} if port else {})
        host = port = ""
    return sa.URL.create(
        "postgresql+psycopg",
        user or None,
        password or None,
        host or None,
        int(port) if port else None,
        name or None,
        options,
    )


def is_same(one: sa.URL, other: sa.URL) -> bool:
    """Whether both name one database, whoever signs in to it."""
    return _place(one) == _place(other)


def _place(url: sa.URL) -> tuple[object, ...]:
    if url.get_backend_name() == "sqlite":
        return (Path(url.database or "").resolve(),)
    host, port = url.query.get("host", url.host), url.query.get("port", url.port)
    return host, str(port or 5432), url.database, url.query.get("service")
