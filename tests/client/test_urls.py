"""A database's URL works as its provider prints it."""

import asyncio

import pytest
import sqlalchemy as sa

from outbox import AsyncOutbox, ConfigError, Outbox
from tests.support.programs import on_postgresql

BASE = "postgres://ana:hunter2@db.invalid:5432/shop"
USUAL = {"user": "ana", "password": "hunter2", "host": "db.invalid", "port": 5432, "dbname": "shop"}
REQUIRE = {"sslmode": "require"}
VERIFY = {"sslmode": "verify-full", "sslrootcert": __file__}
SOCKET = "/cloudsql/project:region:shop"


@pytest.fixture(autouse=True)
def system_roots(monkeypatch, tmp_path):
    monkeypatch.setenv("SSL_CERT_FILE", __file__)
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.delenv("PGSSLROOTCERT", raising=False)


@pytest.mark.parametrize(
    ("text", "options"),
    [
        (f"{BASE}?pgbouncer=true&sslmode=require&supa=base-pooler.x", REQUIRE),
        (f" {BASE}?schema=public&connection_limit=1&pool_timeout=0\n", {}),
        (f"{BASE}?sslmode=require&sslaccept=strict", VERIFY),
        (f"{BASE}?sslaccept=strict&sslcert=ca.pem", VERIFY | {"sslrootcert": "ca.pem"}),
        (f"{BASE}?channel_binding=require", {"channel_binding": "require"}),
        (f"{BASE}?options=endpoint%3Dep-1", {"options": "endpoint=ep-1"}),
        (f"{BASE}?ssl=true", VERIFY),
        (f"{BASE}?sslmode=verify-full", VERIFY),
        (f"{BASE}?sslmode=no-verify", REQUIRE),
        (f"{BASE}?ssl=true&sslmode=require", REQUIRE),
        ("postgres://ana@srv:hunter2@db.invalid:5432/shop", {"user": "ana@srv"}),
        (f"postgres://ana:hunter2@:5432/shop?host={SOCKET}", {"host": SOCKET}),
        (
            "postgres://ana:hunter2@%2Fcloudsql%2Fproject%3Aregion%3Ashop:5432/shop",
            {"host": SOCKET},
        ),
        ("jdbc:postgresql://db.invalid:5432/shop?user=ana&password=hunter2&ssl=true", VERIFY),
        ("host=db.invalid port=5432 dbname=shop user=ana password='hunter2'", {}),
    ],
)
def test_what_the_driver_is_told(text, options):
    engine = Outbox(text).engine
    _, told = engine.dialect.create_connect_args(engine.url)
    told.pop("context", None)
    assert told | {"port": int(told["port"])} == USUAL | options
    assert "hunter2" not in repr(engine)


@pytest.mark.parametrize(
    ("text", "hosts", "ports"),
    [
        ("postgres://ana:hunter2@a.invalid:1,b.invalid/shop", "a.invalid,b.invalid", "1,5432"),
        ("postgresql+asyncpg://ana:hunter2@[::1]:1,[::1]/shop", "::1,::1", "1,5432"),
        ("jdbc:postgresql://a:1,b:2/shop?user=ana&password=hunter2", "a,b", "1,2"),
        ("postgres://ana:hunter2@/shop?host=a:1&host=b:2", "a,b", "1,2"),
        ("host=a,b port=1 dbname=shop user=ana password=hunter2", "a,b", "1,1"),
    ],
)
def test_of_several_servers_the_one_that_takes_writes_is_wanted(text, hosts, ports):
    servers = {"host": hosts, "port": ports, "target_session_attrs": "read-write"}
    for engine in (Outbox(text).engine, AsyncOutbox(text).engine):
        _, told = engine.dialect.create_connect_args(engine.url)
        told.pop("context", None)
        assert (engine.driver, told) == ("psycopg", USUAL | servers)
        assert "hunter2" not in repr(engine.url)


def test_a_password_is_never_taken_for_a_list_of_servers():
    url = Outbox("postgres://ana:1,hunter2/x@db.invalid/shop").engine.url
    assert (url.password, url.host, url.query) == ("1,hunter2/x", "db.invalid", {})


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (f"{BASE}?sslmod=require", "unknown option, 'sslmod'"),
        (f"{BASE}?ssl=true&sslmode=disable", "disagree"),
        (f"{BASE}?sslmode=require&sslmode=disable", "twice"),
        ("postgres://ana:hunter2@a.invalid,b.invalid/shop?port=1", "not both"),
        (f"{BASE}?ssl=yes", "sslmode must be"),
        (f"{BASE}?sslidentity=me.p12", "sslcert=FILE"),
        ("jdbc:postgresql://db.invalid/shop?password=a&hunter2=b", "after password"),
        ("jdbc:postgresql://db.invalid:5432/shop?password=a@hunter2", "%40"),
        ("Server=db.invalid;Password=hunter2", "not a URL"),
        ("host=db.invalid;password=hunter2", "not a URL"),
        ("host=db.invalid password=a hunter2", "not a URL"),
    ],
)
def test_what_cannot_be_honoured_is_refused_without_the_password(text, message):
    for client in (Outbox, AsyncOutbox):
        with pytest.raises(ConfigError, match=message) as refusal:
            client(text)
        assert "hunter2" not in str(refusal.value)


@on_postgresql
def test_the_clients_the_daemon_and_the_commands_connect(site):
    def printed(driver, options):
        url = site.engine.url.set(drivername=driver).update_query_string(options)
        return url.render_as_string(hide_password=False)

    async def read(options):
        box = AsyncOutbox(printed("postgresql+asyncpg", options))
        try:
            return box.engine.driver, (await box.get(action)).state
        finally:
            await box.engine.dispose()

    action = site.propose()
    site.configure(top={"database": printed("postgres", "pgbouncer=true&supa=x&schema=public")})
    site.drain()
    assert "delivered" in site.cli("show", action.id).stdout
    assert asyncio.run(read("sslmode=prefer&connection_limit=1")) == ("asyncpg", "delivered")
    assert asyncio.run(read("channel_binding=prefer&pgbouncer=true")) == ("psycopg", "delivered")
    with pytest.raises(sa.exc.OperationalError, match=r"(?i)channel.binding"):
        asyncio.run(read("channel_binding=require&sslmode=disable"))
