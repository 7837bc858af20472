"""Drivers' own connections, as applications set them up and misuse them."""

import asyncio
import sqlite3
import traceback
from contextlib import closing, nullcontext, suppress
from functools import partial

import asyncpg
import django.db
import psycopg
import psycopg2.errors
import psycopg2.extras
import pytest
import sqlalchemy as sa
from psycopg.rows import dict_row, namedtuple_row
from psycopg.types.json import set_json_loads

from outbox import (
    AsyncOutbox,
    InvalidInput,
    KeyConflict,
    SchemaError,
    UnsafeTransaction,
    Webhook,
)
from tests.support.pgbouncer import PgBouncer, find_pgbouncer
from tests.support.postgres import temporary_database
from tests.support.programs import on_postgresql, on_sqlite, require
from tests.support.waiting import eventually
from tests.support.ways_in import (
    Asyncpg,
    AsyncPsycopg,
    Django,
    Psycopg,
    Psycopg2,
    Sqlite,
    for_libpq,
)

PAYLOAD = Webhook(event="e", data={"secret": "Zoë's 100%"})
LATER = "2131-02-03T12:00:00+02:00"


def proposal(key, **options):
    return {"payload": PAYLOAD, "destination": "partner", "key": key, **options}


def keys(site):
    return sorted(key for (key,) in site.sql("SELECT key FROM outbox_keys"))


def use_every_method(site, app, name="k", around=nullcontext):
    with around(), app.transaction():
        action = app.enqueue(**proposal(name, about=["a"], not_before=LATER))
        assert [one.created for one in app.enqueue_many([proposal(name)] * 2)] == [False] * 2
        with pytest.raises(KeyConflict):
            app.enqueue(**proposal(name, payload=Webhook(event="other")))
        assert app.cancel(action) == "stopped"
        reopened = app.reopen(name, PAYLOAD, expires_in="1h")
    assert reopened == site.box.get(action)
    assert action.created_at == reopened.created_at


@on_postgresql
def test_the_settings_of_a_postgresql_connection_change_nothing(site):
    cursors = psycopg2.extras
    for number, connect in enumerate(
        [
            partial(Psycopg, row_factory=dict_row, cursor_factory=psycopg.RawCursor),
            partial(Psycopg, row_factory=namedtuple_row, cursor_factory=psycopg.ClientCursor),
            partial(Psycopg, options="-c DateStyle=German"),
            partial(AsyncPsycopg, row_factory=dict_row),
            partial(Psycopg2, cursor_factory=cursors.RealDictCursor),
            partial(Psycopg2, connection_factory=cursors.NamedTupleConnection),
            Asyncpg,
            partial(Django, TIME_ZONE="America/Lima"),
            partial(Django, OPTIONS={"server_side_binding": True}),
        ]
    ):
        with connect(site.url) as app:
            with app.transaction():
                app.execute("SET TIME ZONE 'Asia/Kathmandu'")
            if isinstance(app, Psycopg):
                set_json_loads(repr, app.connection)
            if isinstance(app, Asyncpg):
                codec = {"encoder": repr, "decoder": repr, "schema": "pg_catalog"}
                app.finish(app.connection.set_type_codec("json", **codec))
            use_every_method(site, app, f"k{number}")


@on_sqlite
def test_the_settings_of_a_sqlite3_connection_change_nothing_and_stay(site):
    with Sqlite(site.url, detect_types=sqlite3.PARSE_DECLTYPES | sqlite3.PARSE_COLNAMES) as app:
        app.connection.text_factory, app.connection.row_factory = bytes, lambda _, row: {"r": row}
        use_every_method(site, app)
        assert app.connection.execute("SELECT 'a'").fetchall() == [{"r": (b"a",)}]


@on_postgresql
@pytest.mark.parametrize("autocommit", [False, True])
def test_pipeline_mode(site, autocommit):
    with Psycopg(site.url, autocommit=autocommit) as app:
        use_every_method(site, app, "sync", app.connection.pipeline)
        if autocommit:
            with app.connection.pipeline():
                app.execute("SELECT 1")
                with pytest.raises(UnsafeTransaction):
                    app.enqueue(**proposal("outside"))
    with AsyncPsycopg(site.url, autocommit=autocommit) as app:
        use_every_method(site, app, "async", lambda: app.within(app.connection.pipeline()))


@on_postgresql
def test_behind_pgbouncer_nothing_is_prepared_that_the_application_wouldnt(site):
    require(find_pgbouncer(), "pgbouncer")
    ways = [
        partial(Psycopg, prepare_threshold=None),
        partial(Psycopg, prepare_threshold=1, cursor_factory=psycopg.ClientCursor),
        partial(Asyncpg, statement_cache_size=0),
        Django,
    ]
    with PgBouncer(site.url, pool_size=1) as bouncer:
        for number, connect in enumerate(ways):
            with connect(bouncer.url) as app:
                use_every_method(site, app, f"k{number}")
        with psycopg.connect(for_libpq(bouncer.url)) as session:
            prepared = "SELECT statement FROM pg_prepared_statements WHERE statement ~ 'outbox'"
            assert session.execute(prepared).fetchall() == []


def test_autocommit_is_refused_outside_an_explicit_transaction(site, backend):
    ways = [partial(way, autocommit=True) for way in (Psycopg, AsyncPsycopg)] + [Psycopg2, Asyncpg]
    ways = [Django, *(ways if backend == "postgresql" else [partial(Sqlite, isolation_level=None)])]
    action = site.propose(key="old")
    for connect in ways:
        with connect(site.url) as app:
            if isinstance(app, Psycopg2):
                app.connection.autocommit = True
            for write in (partial(app.enqueue, **proposal("k")), partial(app.cancel, action)):
                with pytest.raises(UnsafeTransaction, match="AUTOCOMMIT"):
                    write()
            assert app.get(action).state == "proposed"
            with suppress(ZeroDivisionError), app.transaction():
                if isinstance(app, Sqlite):
                    app.execute("BEGIN")
                assert app.enqueue(**proposal("k")).created
                raise ZeroDivisionError
    assert keys(site) == ["old"]


@on_postgresql
def test_a_serialization_failure_is_the_drivers_own_and_quotes_no_payload(site):
    for connect, error in {
        Psycopg: psycopg.errors.SerializationFailure,
        AsyncPsycopg: psycopg.errors.SerializationFailure,
        Psycopg2: psycopg2.errors.SerializationFailure,
        Asyncpg: asyncpg.SerializationError,
        Django: django.db.OperationalError,
    }.items():
        with connect(site.url) as app:
            key = connect.__name__
            with pytest.raises(error, match="serialize") as raised, app.transaction():  # noqa: PT012
                app.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
                app.execute("SELECT 1")
                site.propose(PAYLOAD, key=key)
                app.enqueue_many([proposal("a"), proposal(key)])
            assert "Zoë" not in "".join(traceback.format_exception(raised.value))
            with app.transaction():
                assert not app.enqueue(**proposal(key)).created


@on_sqlite
def test_a_call_that_fails_halfway_leaves_nothing_to_commit(site):
    site.sql(
        "CREATE TRIGGER full BEFORE INSERT ON outbox_events BEGIN SELECT RAISE(FAIL, 'x'); END"
    )
    with Sqlite(site.url) as app, app.transaction(), pytest.raises(sqlite3.IntegrityError):
        app.enqueue(**proposal("k"))
    with Django(site.url) as app, app.transaction():
        with pytest.raises(django.db.IntegrityError):
            app.enqueue(**proposal("k"))
        with pytest.raises(django.db.transaction.TransactionManagementError):
            app.enqueue(**proposal("k"))
    assert keys(site) == []


@on_postgresql
@pytest.mark.parametrize("connect", [Asyncpg, AsyncPsycopg])
def test_a_task_that_is_cancelled_halfway_leaves_nothing_to_commit(site, connect):
    waiters = "SELECT 1 FROM pg_locks WHERE NOT granted AND relation = 'outbox_events'::regclass"

    async def give_up():
        task = asyncio.create_task(app.box.enqueue_many(app.connection, map(proposal, "ab")))
        await asyncio.to_thread(eventually, lambda: site.sql(waiters))
        task.cancel()
        with pytest.raises(asyncio.CancelledError):
            await task

    with connect(site.url) as app, site.engine.begin() as rival, app.transaction():
        rival.execute(sa.text("LOCK outbox_events"))
        app.finish(give_up())
    assert keys(site) == []


def test_a_database_without_the_tables_is_refused_and_its_transaction_goes_on(
    site, backend, request, tmp_path
):
    if backend == "sqlite":
        other, ways = nullcontext(f"sqlite:///{tmp_path}/other.db"), [Sqlite, Django]
    else:
        other = temporary_database(request.getfixturevalue("postgres_server_url"))
        ways = [Psycopg, Psycopg2, Asyncpg]
    with other as url:
        for connect in ways:
            with connect(site.url) as app, connect(url) as astray:
                with app.transaction():
                    app.enqueue(**proposal("k"))
                astray.box = app.box
                with astray.transaction():
                    with pytest.raises(SchemaError, match="no outbox tables"):
                        astray.enqueue(**proposal("k"))
                    astray.execute("SELECT 1")


@on_postgresql
def test_a_pools_connection_is_taken_but_no_pool_or_cursor(site):
    box = AsyncOutbox(site.url)

    async def use():
        async with asyncpg.create_pool(for_libpq(site.url), min_size=1, max_size=1) as pool:
            for key in "ab":
                async with pool.acquire() as proxy, proxy.transaction():
                    await box.enqueue(proxy, **proposal(key))
                    with pytest.raises(InvalidInput, match="need AsyncOutbox"):
                        site.box.enqueue(proxy, **proposal("c"))
            with pytest.raises(InvalidInput, match="got Pool"):
                await box.enqueue(pool, **proposal("c"))

    asyncio.run(use())
    with Psycopg(site.url) as app:
        with pytest.raises(InvalidInput, match="got Cursor"):
            site.box.enqueue(app.connection.cursor(), **proposal("c"))
        with pytest.raises(InvalidInput, match="needs Outbox"):
            asyncio.run(box.enqueue(app.connection, **proposal("c")))
    assert keys(site) == ["a", "b"]


def test_an_engine_wrapped_around_an_open_transaction_is_refused(site, backend):
    site.sql("CREATE TABLE orders (id int)")
    with (Sqlite if backend == "sqlite" else Psycopg)(site.url) as app:
        app.execute("INSERT INTO orders VALUES (1)")
        engine = sa.create_engine(site.engine.url, creator=lambda: app.connection)
        with (
            closing(engine.connect()) as wrapped,
            pytest.raises(UnsafeTransaction, match="creator"),
        ):
            site.box.enqueue(wrapped, **proposal("refund"))
    assert keys(site) == []
