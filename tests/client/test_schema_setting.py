"""The `schema` setting, and that nothing on the caller's connection redirects our tables."""

import asyncio

import psycopg
import pytest
import sqlalchemy as sa
from sqlalchemy.ext.asyncio import create_async_engine
from sqlalchemy.orm import Session

from gate import Gate
from outbox import AsyncOutbox, ConfigError, Outbox, SchemaError, Webhook, on_outcome
from outbox.migrations import migrate
from relay.testing import Kit
from tests.support.inside.store import metadata, open_engine
from tests.support.pgbouncer import PgBouncer, find_pgbouncer
from tests.support.postgres import run_script
from tests.support.programs import on_postgresql, on_sqlite, require
from tests.support.separated import separated
from tests.support.ways_in import PYTHON_WAYS, WAYS

ODD = "Odd \"one\" %s :x $1 'y'.z"
TENANT = "CREATE SCHEMA acme; CREATE TABLE acme.orders (id int)"
orders = sa.Table("orders", sa.MetaData(), sa.Column("id", sa.Integer))


@pytest.fixture
def engine(url):
    engine = open_engine(url, pool_size=1)
    yield engine
    engine.dispose()


def propose(box, connection, key="k", **options):
    return box.enqueue(connection, Webhook(event="e"), destination="partner", key=key, **options)


def use_every_write(box, connection):
    first = propose(box, connection, about=["order:1"])
    assert not propose(box, connection).created
    follower = propose(box, connection, "follower", after=[first], expires_in="1h")
    assert box.cancel(connection, follower) == "stopped"
    box.reopen(connection, "follower", Webhook(event="again"))
    assert box.get(follower, session=connection).revision == 2


def decoys():
    return [
        f"CREATE TEMP TABLE {name} (decoy int)" for name in (*metadata.tables, "outbox_version")
    ]


@on_postgresql
def test_a_whole_installation_lives_in_its_schema_beside_another(site, plugins):
    heard = []

    @on_outcome("delivered")
    def hook(session, action):
        heard.append(session.scalar(sa.text("SHOW search_path")))
        session.execute(sa.text("SET LOCAL search_path = nowhere"))

    rules = [{"then": "review"}]
    site.configure(rules=rules, top={"schema": ODD, "totals": {"n": {"count": True, "over": "1d"}}})
    assert "no outbox tables" in site.cli("status", code=2).output
    site.cli("migrate")
    # Whatever strays into the other installation fails.
    run_script(site.url, "".join(f"ALTER TABLE {t} RENAME TO x{t};" for t in metadata.tables))
    site.box = Outbox(site.engine, schema=ODD)
    with site.engine.begin() as connection:
        use_every_write(site.box, connection)
    with site.box.run("r") as run:
        assert run.step("one", lambda: 1) == 1
    with site.running():
        first = site.reaches(site.box.find("k"), "pending")
        site.gate.approve(first, by="ana")
        site.reaches(first, "delivered")
    site.drain()
    assert heard == ['"$user", public']
    findings = site.cli_json("doctor", code=1)  # The tests' server has fsync off.
    assert {one["check"] for one in findings} == {"fsync", "policy", "relays", "separation"}
    assert site.cli_json("audit", "--until", "2999-01-01")
    assert site.cli_json("erase", "--about", "order:1", "--yes")["erased"] == 1
    site.cli("recover", "--nothing-lost")
    assert 'GRANT USAGE ON SCHEMA "Odd ""one""' in site.cli("grants").output


@on_postgresql
@pytest.mark.parametrize("schema", [None, ODD])
def test_no_setting_of_the_callers_redirects_our_tables_or_is_changed(url, schema):
    require(find_pgbouncer(), "pgbouncer")
    run_script(url, TENANT)
    with PgBouncer(url, pool_size=1) as pooler:
        engine = open_engine(pooler.url, poolclass=sa.NullPool)
        engine = engine.execution_options(schema_translate_map={None: "acme"})
        with engine.begin() as connection:
            migrate(connection, schema=schema or "found")
            assert connection.scalar(sa.text("SHOW search_path")) == '"$user", public'
            connection.execute(orders.insert().values(id=1))
        box = Outbox(engine, schema=schema)
        with Session(engine) as session, session.begin():
            for statement in ("SET LOCAL search_path = acme", *decoys()):
                session.execute(sa.text(statement))
            use_every_write(box, session)
            session.execute(orders.insert().values(id=2))
            assert session.scalar(sa.text("SELECT count(*) FROM orders")) == 2
            assert session.execute(sa.text("SELECT decoy FROM outbox_actions")).all() == []
        assert [action.key for action in box.list()] == ["follower", "k"]


@on_sqlite
def test_nor_does_one_on_sqlite(engine):
    migrate(engine)
    box = Outbox(engine.execution_options(schema_translate_map={None: "acme"}))
    with box.engine.begin() as connection:
        for statement in decoys():
            connection.exec_driver_sql(statement)
        use_every_write(box, connection)
    assert len(box.list()) == 2


@on_postgresql
def test_two_outboxes_share_a_connection_and_an_enqueue_is_one_statement(engine):
    boxes = {name: Outbox(engine, schema=name) for name in ("one", "two")}
    for name in boxes:
        migrate(engine, schema=name)
    sent = []
    with engine.begin() as connection:
        ids = [propose(box, connection).id for box in boxes.values()]
        sa.event.listen(connection, "before_cursor_execute", lambda *one: sent.append(one[2]))
        propose(boxes["one"], connection, "more")
        assert len(sent) == 1
        with pytest.raises(SchemaError, match="schemas 'one', 'two'; set `schema`"):
            propose(Outbox(engine), connection)
        with pytest.raises(SchemaError, match="the schema 'three' has no outbox tables"):
            propose(Outbox(engine, schema="three"), connection)
    assert [box.find("k").id for box in boxes.values()] == ids
    assert [len(box.list()) for box in boxes.values()] == [2, 1]


@on_postgresql
def test_the_logins_own_search_path_picks_among_several(url, engine):
    for name in ("public", "Shop"):
        migrate(url, schema=name)
    run_script(
        url, f'ALTER DATABASE {engine.url.database} SET search_path = absent, "Shop", public'
    )
    with engine.begin() as connection:
        connection.exec_driver_sql("SET LOCAL search_path = public")
        with pytest.raises(SchemaError, match="set `schema`"):
            propose(Outbox(engine), connection)
        connection.exec_driver_sql("SET LOCAL search_path = tenant")
        propose(Outbox(engine), connection)
    assert [len(Outbox(engine, schema=name).list()) for name in ("public", "Shop")] == [0, 1]


@on_postgresql
def test_migrate_makes_no_second_installation_unasked(url, engine):
    migrate(url, schema="own")
    migrate(url)
    assert sa.inspect(engine).get_table_names("public") == []


@on_postgresql
def test_it_holds_through_every_way_in(site):
    migrate(site.url, schema=ODD)
    ways = [way for way in PYTHON_WAYS if way[0] == "postgresql"]
    for way in ways:
        with WAYS[way](site.url) as caller, caller.transaction():
            caller.box = type(caller.box)(site.url, schema=ODD)
            for statement in ("SET LOCAL search_path = tenant", *decoys()):
                caller.execute(statement)
            action = caller.enqueue(Webhook(event="e"), destination="partner", key=way[1])
            assert caller.cancel(action) == "stopped"
            caller.reopen(action.key, Webhook(event="again"))
            assert caller.get(action).revision == 2
    box = AsyncOutbox(create_async_engine(site.engine.url, poolclass=sa.NullPool), schema=ODD)
    assert (len(asyncio.run(box.list())), site.box.list()) == (len(ways), [])


@on_postgresql
def test_installations_share_no_lock_and_no_hint(site):
    site.configure(rules=[{"then": "review"}], top={"schema": "own"})
    site.cli("migrate")
    site.box = Outbox(site.engine, schema="own")
    action = site.propose()
    site.drain()
    address = sa.make_url(site.url).set(drivername="postgresql").render_as_string(False)
    with psycopg.connect(address, autocommit=True) as listener, Gate(site.config) as gate:
        listener.execute("LISTEN outbox_approved")
        gate.approve(site.box.get(action), by="ana")
        site.sql("NOTIFY outbox_approved, 'the first'")
        assert next(listener.notifies(stop_after=1)).payload == "the first"
    with site.engine.begin() as first, site.engine.begin() as second:
        migrate(first, schema="own")
        second.exec_driver_sql("SET LOCAL lock_timeout = '5s'")
        migrate(second)


@on_postgresql
def test_init_writes_it_and_the_kit_reads_it(site, tmp_path):
    site.config.unlink()
    site.cli("init", "--database", site.url, "--schema", ODD)
    assert "doesn't name that schema" in site.cli("init", "--schema", "other", code=2).output
    real = site.propose()
    (tmp_path / "kit").mkdir()
    with Kit(tmp_path / "kit", database=site.engine, config=site.config) as kit:
        with site.engine.begin() as connection:
            action = propose(kit.box, connection)
            with pytest.raises(ConfigError, match="isn't the test's database"):
                propose(site.box, connection)
        assert [one.id for one in kit.box.list()] == [action.id]
    assert [one.id for one in site.box.list()] == [real.id]


@on_sqlite
def test_sqlite_refuses_it(site):
    site.configure(top={"schema": "own"})
    assert "SQLite has no schemas" in site.cli("migrate", code=2).output
    for takes_it in (Outbox, AsyncOutbox, migrate):
        with pytest.raises(ConfigError, match="SQLite has no schemas"):
            takes_it(site.url, schema="own")


@pytest.mark.parametrize("name", ["", " ", "a\x00", "é" * 32, "pg_temp", "$user", 7])
def test_a_name_that_postgresql_would_not_keep_is_refused(name):
    with pytest.raises(ConfigError, match=r"^schema: "):
        Outbox("postgresql:///never_opened", schema=name)


@on_postgresql
def test_the_roles_find_a_schema_of_its_own_with_no_setting(site):
    run_script(site.url, "DROP SCHEMA public CASCADE; CREATE SCHEMA public")
    migrate(site.url, schema=ODD)
    with separated(site):
        with site.engine.begin() as connection:
            for statement in ("SET LOCAL search_path = tenant", *decoys()):
                connection.exec_driver_sql(statement)
            use_every_write(site.box, connection)
        site.drain()
        assert [action.state for action in site.box.list()] == ["delivered"] * 2
