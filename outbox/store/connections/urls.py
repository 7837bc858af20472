"""Reading a database's URL as its provider prints it, into the options that libpq knows."""

import os
import re
from collections.abc import Mapping
from pathlib import Path
from urllib.parse import unquote

import sqlalchemy as sa
from sqlalchemy.exc import ArgumentError

from outbox.errors import ConfigError
from outbox.store.sql.home import OPTION

ASYNCPG, PSYCOPG = "postgresql+asyncpg", "postgresql+psycopg"
ASYNCPG_CACHE = "prepared_statement_cache_size"

# They tune another client's pool or prepared statements, or are a provider's own label.
_FOR_OTHER_CLIENTS = {
    *("pgbouncer", "supa", "workaround", "uselibpqcompat"),
    *("connection_limit", "pool_timeout", "socket_timeout"),
    *("max_connection_lifetime", "max_idle_connection_lifetime"),
    *("statement_cache_size", ASYNCPG_CACHE, "prepare_threshold", "prepareThreshold"),
}
_JDBC_NAMES = {
    "ApplicationName": "application_name",
    "channelBinding": "channel_binding",
    "connectTimeout": "connect_timeout",
    "sslNegotiation": "sslnegotiation",
}
_INSTEAD = {
    "currentSchema": "options=-csearch_path%3DNAME",
    "search_path": "options=-csearch_path%3DNAME",
    "sslidentity": "sslcert=FILE&sslkey=FILE, in PEM",
    "sslfactory": "sslmode=verify-full, or sslmode=require to accept any certificate",
    "targetServerType": "target_session_attrs=read-write",
    "unix_sock": "host=FOLDER, with the folder that holds the socket",
}
_TRANSLATED = {"ssl", "sslaccept", "schema", "plugin", OPTION}
# What SQLAlchemy can hand to asyncpg, which takes no other option of libpq's from it.
_FOR_ASYNCPG = {"host", "port", "sslmode", "passfile", "target_session_attrs", "schema", OPTION}
_ENCRYPTING = ("require", "verify-ca", "verify-full")

# A URL up to its hosts, and then two or more of them. A password may hold any character but @.
_SERVER = r"(?:\[[\w:.%]+\]|[\w.%-]+)(?::\d+)?"
_SERVERS = re.compile(rf"([\w+]+://(?:[^@]*@)?)({_SERVER}(?:,{_SERVER})+)(?=[/?][^@]*$|$)")

_Options = dict[str, str | tuple[str, ...]]


def parse_url(text: str | sa.URL) -> sa.URL:
    """Return the URL in libpq's terms. No error quotes the text, which may hold a password."""
    url = _read(text.strip().removeprefix("jdbc:")) if isinstance(text, str) else text
    if not isinstance(url, sa.URL):
        raise _not_a_url()
    if url.get_backend_name() == "postgres":
        url = url.set(drivername=url.drivername.replace("postgres", "postgresql"))
    if url.drivername == "postgresql":
        url = url.set(drivername=PSYCOPG)
    check_supported(url)
    return url if url.get_backend_name() == "sqlite" else _for_libpq(url)


def check_supported(url: sa.URL) -> None:
    backend = url.get_backend_name()
    if backend not in ("postgresql", "sqlite"):
        raise ConfigError(f"database: {backend} isn't supported; use PostgreSQL or SQLite")
    if backend == "sqlite" and (url.host or url.username or url.port):
        raise ConfigError("database: a SQLite URL has three slashes, as in sqlite:///outbox.db")
    in_memory = ":memory:" in (url.database or ":memory:") or url.query.get("mode") == "memory"
    if backend == "sqlite" and in_memory:
        raise ConfigError("database: no relay could read an in-memory SQLite; use a file")


def names_several_servers(options: Mapping[str, str | tuple[str, ...]]) -> bool:
    hosts = options.get("host") or options.get("hostaddr", "")
    return isinstance(hosts, tuple) or "," in hosts


def _read(text: str) -> sa.URL:
    if re.match(r"[a-z_]+\s*=", text):
        return _read_pairs(text)
    several = _SERVERS.match(text)  # SQLAlchemy reads them only as options.
    try:
        url = sa.make_url(several[1] + text[several.end() :] if several else text)
    except (ArgumentError, ValueError):
        raise _not_a_url() from None
    # Part of a password would be taken for the host, and quoted in errors.
    if url.password and text.split(":", 2)[2].count("@") > 1:
        raise ConfigError("database: write each @ as %40, except the one before the host")
    if re.match(r"[\w+]+://[^@?]*\?\w+=[^@]*@", text) and url.username:
        raise ConfigError("database: write ? in a password as %3F, and @ in an option as %40")
    return _with_servers(url, several[2].split(",")) if several else url


def _with_servers(url: sa.URL, servers: list[str]) -> sa.URL:
    if url.query.keys() & {"host", "port"}:
        raise ConfigError("database: name the servers before the URL's ? or after it, not both")
    parts = [re.split(r":(?=\d+$)", server) for server in servers]
    hosts = ",".join(unquote(host.strip("[]")) for host, *_ in parts)
    ports = ",".join(port[0] if port else "5432" for _, *port in parts)
    return url.update_query_dict({"host": hosts, "port": ports})


def _read_pairs(text: str) -> sa.URL:
    """Read libpq's other form, `host=db dbname=shop`."""
    from psycopg import Error, conninfo  # Slow to import, and SQLite does without.

    try:
        pairs = {name: str(value) for name, value in conninfo.conninfo_to_dict(text).items()}
    except Error:
        raise _not_a_url() from None
    if ";" in pairs.get("host", ""):  # .NET's form, all of which would be quoted as the host
        raise _not_a_url()
    return sa.URL.create(PSYCOPG, query=pairs)


def _for_libpq(url: sa.URL) -> sa.URL:
    options = _known_options(url)
    _translate_tls(options)
    if url.host and unquote(url.host).startswith("/"):  # the folder of a socket
        options.setdefault("host", unquote(url.host))
        url = url._replace(host=None)
    # In their usual places, where a printed URL hides the password and shows the database.
    for option, part in (("user", "username"), ("password", "password"), ("dbname", "database")):
        if option in options:
            url = url.set(**{part: options.pop(option)})  # type: ignore[arg-type]
    if url.password:
        url = url.set(username=url.username or "")  # Or it is lost when the URL is printed.
    if several := names_several_servers(options):
        # Or whichever answers first is taken, though it be a standby.
        options.setdefault("target_session_attrs", "read-write")
        port = options.get("port", str(url.port or ""))
        if isinstance(hosts := options.get("host"), str) and port and "," not in port:
            options["port"] = ",".join(str(port) for _ in hosts.split(","))  # as libpq reads it
    if url.drivername == ASYNCPG:
        needs_no_statements = url.query.keys() & {"pgbouncer", "statement_cache_size"}
        # asyncpg spends its one time limit on the first server, if that is silent.
        if needs_no_statements or several or options.keys() - _FOR_ASYNCPG:
            # psycopg honours them all, and to drop one such as channel_binding would weaken TLS.
            url = url.set(drivername=PSYCOPG)
        elif ASYNCPG_CACHE in url.query:
            options[ASYNCPG_CACHE] = url.query[ASYNCPG_CACHE]
    return url.set(query=options)


def _known_options(url: sa.URL) -> _Options:
    if not url.query:
        return {}
    from psycopg import pq

    known = {option.keyword.decode() for option in pq.Conninfo.get_defaults()} | _TRANSLATED
    options: _Options = {}
    previous = ""
    for written, value in url.query.items():
        name = _JDBC_NAMES.get(written, written)
        if name in _INSTEAD:
            raise ConfigError(f"database: in place of the option {name}, write {_INSTEAD[name]}")
        if name not in known | _FOR_OTHER_CLIENTS:
            if previous.endswith("password"):  # It may be the rest of that password.
                raise ConfigError(
                    f"database: the option after {previous} is unknown; write & in a value as %26"
                )
            raise ConfigError(f"database: the URL has an unknown option, {name[:60]!r}")
        if name in options or (isinstance(value, tuple) and name not in ("host", "plugin")):
            raise ConfigError(f"database: the URL has the option {name} twice")
        if name in known:
            options[name] = value
        previous = name
    return options


def _translate_tls(options: _Options) -> None:
    """Turn other clients' settings into an `sslmode` that checks no less than they would."""
    mode, switch = (str(options.pop(name, "")).lower() for name in ("sslmode", "ssl"))
    mode, switch = ("require" if each == "no-verify" else each for each in (mode, switch))
    if switch in ("true", "1"):  # node-postgres and JDBC verify the server, unless told not to.
        switch = mode if mode in _ENCRYPTING else "verify-full"
    elif switch in ("false", "0"):
        switch = "disable"
    if mode and switch and mode != switch:
        raise ConfigError("database: the options ssl and sslmode disagree; keep only sslmode")
    mode = mode or switch
    if mode not in ("", "disable", "allow", "prefer", *_ENCRYPTING):
        raise ConfigError(
            "database: sslmode must be disable, allow, prefer, require, verify-ca or verify-full"
        )
    if accepts := options.pop("sslaccept", None):  # Prisma's
        if accepts not in ("strict", "accept_invalid_certs"):
            raise ConfigError("database: sslaccept must be strict or accept_invalid_certs")
        if "sslcert" in options and "sslkey" not in options:  # There it is the authority's.
            options.setdefault("sslrootcert", options.pop("sslcert"))
        if accepts == "strict" and mode != "disable":
            mode = "verify-full"
    if mode:
        options["sslmode"] = mode
    if mode == "verify-full" and not (options.keys() & {"sslrootcert", "service"} or _has_roots()):
        import ssl

        # By its path, since the OpenSSL in psycopg's wheels may look in another place.
        options["sslrootcert"] = ssl.get_default_verify_paths().cafile or "system"


def _has_roots() -> bool:
    """Whether the user has told libpq which authorities to trust, outside the URL."""
    folder = Path(os.environ.get("APPDATA", ""), "postgresql") if os.name == "nt" else None
    file = os.path.expanduser((folder or Path("~/.postgresql")) / "root.crt")  # noqa: PTH111
    return bool(os.environ.keys() & {"PGSSLROOTCERT", "PGSERVICE"}) or os.path.exists(file)  # noqa: PTH110


def _not_a_url() -> ConfigError:
    return ConfigError(
        "database: not a URL; write sqlite:///outbox.db or postgresql://user@host/name"
    )
