"""SQLAlchemy's engines, and the set-ups in which an action could outlive a rollback."""

import asyncio
import inspect
import subprocess
import sys
from contextlib import suppress

import pytest
import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncSession, create_async_engine
from sqlalchemy.orm import Session, scoped_session, sessionmaker

from outbox import (
    AsyncOutbox,
    ConfigError,
    InvalidInput,
    Outbox,
    UnsafeTransaction,
    Webhook,
)
from tests.support.programs import on_sqlite

SYNC = [("sqlite", "pysqlite"), ("postgresql", "psycopg"), ("postgresql", "psycopg2")]
ASYNC = [("sqlite", "aiosqlite"), ("postgresql", "psycopg"), ("postgresql", "asyncpg")]
sync_drivers = pytest.mark.parametrize(("backend", "driver"), SYNC)
async_drivers = pytest.mark.parametrize(("backend", "driver"), ASYNC)

PAYLOAD = Webhook(event="e", data={"text": "Zoë \x00 100% :name"})


def url_for(site, driver):
    url = site.engine.url
    return url.set(drivername=f"{url.get_backend_name()}+{driver}")


def sync_engine(site, driver="pysqlite", **options):
    return sa.create_engine(url_for(site, driver), poolclass=sa.NullPool, **options)


def async_engine(site, driver="aiosqlite", **options):
    return create_async_engine(url_for(site, driver), poolclass=sa.NullPool, **options)


def enqueue(box, session, key="k", payload=PAYLOAD, **options):
    return box.enqueue(session, payload, destination="partner", key=key, **options)


def keys(site):
    return sorted(action.key for action in site.box.list())


def emit_begin(engine):
    """What SQLAlchemy's manual recommends for savepoints on SQLite."""
    sa.event.listen(engine, "connect", lambda driver, _: setattr(driver, "isolation_level", None))
    sa.event.listen(engine, "begin", lambda connection: connection.exec_driver_sql("BEGIN"))


@pytest.mark.parametrize(("backend", "driver"), sorted({*SYNC, *ASYNC}))
def test_reading_on_every_driver(site, driver):
    action = site.propose(PAYLOAD, key="k", about=["a"])
    site.drain()
    expected = [site.box.get(action)] * 2 + [site.box.list(), site.box.events(action)]

    def read(box):
        delivered = box.list(about="a", state="delivered")
        return [box.wait(action), box.find("k"), delivered, box.events(action)]

    async def read_awaited(box):
        return [await one for one in read(box)]

    if (site.engine.name, driver) in SYNC:
        assert read(Outbox(sync_engine(site, driver))) == expected
    if (site.engine.name, driver) in ASYNC:
        assert asyncio.run(read_awaited(AsyncOutbox(async_engine(site, driver)))) == expected


def test_the_async_client_opens_the_same_url(site):
    async def find():
        box = AsyncOutbox(site.url)
        found = await box.find("k")
        await box.engine.dispose()
        return found

    assert site.propose(key="k").id == asyncio.run(find()).id


@sync_drivers
def test_autocommit_is_refused(site, driver):
    plain = sync_engine(site, driver)
    for engine in (
        sync_engine(site, driver, isolation_level="AUTOCOMMIT"),
        plain.execution_options(isolation_level="AUTOCOMMIT"),
    ):
        box = Outbox(engine)
        for opener in (engine.begin, sessionmaker(engine).begin):
            with opener() as session, pytest.raises(UnsafeTransaction, match="AUTOCOMMIT"):
                enqueue(box, session)
    assert keys(site) == []


@async_drivers
def test_async_autocommit_is_refused(site, driver):
    async def use(box):
        async with box.engine.begin() as connection:
            await enqueue(box, connection)

    with pytest.raises(UnsafeTransaction, match="AUTOCOMMIT"):
        asyncio.run(use(AsyncOutbox(async_engine(site, driver, isolation_level="AUTOCOMMIT"))))
    assert keys(site) == []


@on_sqlite
@pytest.mark.parametrize("recipe", [False, True])
@pytest.mark.parametrize(("ending", "kept"), [("rollback", []), ("commit", ["released"])])
class TestSqliteSavepoints:
    @pytest.mark.parametrize("opener", [Session, sa.Engine.connect])
    def test_sqlite3(self, site, recipe, ending, kept, opener):
        box = Outbox(sync_engine(site))
        if recipe:
            emit_begin(box.engine)
        with opener(box.engine) as session:
            with session.begin_nested(), session.begin_nested():
                enqueue(box, session, "released")
            with suppress(ZeroDivisionError), session.begin_nested():
                enqueue(box, session, "undone")
                raise ZeroDivisionError
            assert keys(site) == []
            getattr(session, ending)()
        assert keys(site) == kept

    def test_aiosqlite(self, site, recipe, ending, kept):
        async def use(box):
            async with AsyncSession(box.engine) as session:
                async with session.begin_nested():
                    await enqueue(box, session, "released")
                await getattr(session, ending)()

        box = AsyncOutbox(async_engine(site))
        if recipe:
            emit_begin(box.engine.sync_engine)
        asyncio.run(use(box))
        assert keys(site) == kept


@on_sqlite
@pytest.mark.parametrize("autocommit", [False, True])
def test_a_savepoint_that_would_commit_on_release_is_refused(site, autocommit):
    engine = sync_engine(site, **{"isolation_level": "AUTOCOMMIT"} if autocommit else {})
    box = Outbox(engine) if autocommit else site.box
    with Session(engine) as session, session.begin_nested(), pytest.raises(UnsafeTransaction):
        enqueue(box, session)
    assert keys(site) == []


@on_sqlite
def test_a_session_with_several_binds_must_name_its_connection(site, tmp_path):
    class Routing(Session):
        def get_bind(self, *arguments, **options):
            return other

    other = sa.create_engine(f"sqlite:///{tmp_path}/other.db")
    orders = sa.Table("orders", sa.MetaData())
    for session in (Session(site.engine, binds={orders: other}), Routing(site.engine), Session()):
        with pytest.raises(UnsafeTransaction, match=r"session\.connection"):
            enqueue(site.box, session)
    with Session(other, binds={orders: site.engine}) as session, session.begin():
        enqueue(site.box, session.connection(bind_arguments={"bind": site.engine}), "named")
    scoped = scoped_session(sessionmaker(binds={orders: site.engine}))
    enqueue(site.box, scoped, "only")
    scoped.commit()
    assert keys(site) == ["named", "only"]


@on_sqlite
def test_the_wrong_kind_of_engine_or_transaction_is_named(site):
    with pytest.raises(ConfigError, match="there is AsyncOutbox"):
        Outbox(async_engine(site))
    with pytest.raises(ConfigError, match="there is Outbox"):
        AsyncOutbox(site.engine)
    with pytest.raises(InvalidInput, match="got Engine"):
        enqueue(site.box, site.engine)
    with pytest.raises(InvalidInput, match="got Session"):
        asyncio.run(enqueue(AsyncOutbox(async_engine(site)), Session(site.engine)))


def test_both_clients_have_the_same_signatures():
    def signatures(client):
        return {
            name: [
                one.replace(annotation=None) if one.name in ("session", "engine") else one
                for one in inspect.signature(method).parameters.values()
            ]
            + [inspect.signature(method).return_annotation]
            for name, method in vars(client).items()
            if name == "__init__" or not (name.startswith("_") or name == "run")  # `async with`
        }

    assert signatures(Outbox) == signatures(AsyncOutbox)
    for name in signatures(Outbox).keys() - {"__init__", "hold", "joining"}:
        assert inspect.iscoroutinefunction(getattr(AsyncOutbox, name))


def test_importing_the_client_loads_nothing_that_only_the_daemon_needs():
    program = "from outbox import Outbox; import sys; print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", program], text=True).split())
    assert "outbox.client" in loaded
    heavy = "aiohttp alembic apscheduler cel click fastapi gate httpx relay rich uvicorn"
    assert loaded.isdisjoint(heavy.split())
