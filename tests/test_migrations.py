"""The schema: creating it, checking it, and living beside an application's own Alembic."""

import asyncio
import re
import subprocess
import sys
from pathlib import Path

import pytest
import sqlalchemy as sa
from sqlalchemy.ext.asyncio import create_async_engine

from outbox import ConfigError, Outbox, SchemaError, UnsafeTransaction, Webhook
from outbox.migrations import migrate
from tests.support.inside.store import (
    SCHEMA_VERSION,
    VERSION_TABLE,
    metadata,
    open_async_engine,
    open_engine,
)
from tests.support.programs import on_postgresql


@pytest.fixture
def engine(url):
    return open_engine(url, poolclass=sa.NullPool)


def column(engine, query):
    with engine.begin() as connection:
        return connection.scalars(sa.text(query)).all()


def assert_migrated(engine):
    assert column(engine, "SELECT * FROM outbox_version") == [SCHEMA_VERSION]
    assert len(column(engine, "SELECT * FROM outbox_installation")) == 1


def describe(engine):
    """The schema in the database's own words, which leave out no CHECK or index condition."""
    if engine.dialect.name == "sqlite":
        statements = column(
            engine, "SELECT sql FROM sqlite_master WHERE sql NOT LIKE '%outbox_version%'"
        )
        # A column that was added later stands on the line of the one before it.
        return {
            (sql.split()[2].strip('"'), part.strip(" ,\t"))
            for sql in statements
            for part in re.split(r"\n|, (?=\w+ [A-Z]{4})", sql)
        }
    lines = column(
        engine,
        """SELECT indexdef FROM pg_indexes WHERE schemaname = 'public'
        UNION SELECT concat_ws(' ', conrelid::regclass, conname, pg_get_constraintdef(oid))
            FROM pg_constraint WHERE connamespace = 'public'::regnamespace
        UNION SELECT concat_ws(' ', table_name, column_name, data_type, collation_name,
            is_nullable, column_default, is_identity)
            FROM information_schema.columns WHERE table_schema = 'public'""",
    )
    # A CHECK that was only widened binds every write, without a scan of the rows before it.
    return {line.removesuffix(" NOT VALID") for line in lines if VERSION_TABLE not in line}


def test_the_migrated_schema_equals_the_declared_one(engine):
    metadata.create_all(engine)
    declared = describe(engine)
    metadata.drop_all(engine)
    migrate(engine)
    assert describe(engine) == declared
    assert "doubt_is_sticky" in str(declared)
    assert "outbox_actions_claimable" in str(declared)


@pytest.mark.parametrize("given", ["text", "url", "engine", "autocommit", "connection", "async"])
def test_migrate_takes_each_kind_of_database_and_can_be_repeated(url, engine, given):
    async def from_asyncio():
        awaited = open_async_engine(url)
        async with awaited.begin() as connection:
            await connection.run_sync(migrate)
        await awaited.dispose()

    autocommit = engine.execution_options(isolation_level="AUTOCOMMIT")
    for _ in range(2):
        if given == "async":
            asyncio.run(from_asyncio())
        elif given == "connection":
            with engine.begin() as connection:
                migrate(connection)
        else:
            choices = {"text": url, "url": engine.url, "engine": engine, "autocommit": autocommit}
            migrate(choices[given])
        assert_migrated(engine)


def test_on_a_connection_a_rollback_undoes_all_of_it(engine):
    with engine.connect() as connection:
        migrate(connection)
    assert sa.inspect(engine).get_table_names() == []


@on_postgresql
def test_a_connection_that_could_stop_halfway_is_refused(engine):
    with engine.connect() as connection, pytest.raises(UnsafeTransaction, match="its Engine"):
        migrate(connection.execution_options(isolation_level="AUTOCOMMIT"))


def test_two_databases_migrate_at_once_on_one_event_loop(tmp_path):
    engines = [
        create_async_engine(f"sqlite+aiosqlite:///{tmp_path}/{name}.db", poolclass=sa.NullPool)
        for name in "ab"
    ]

    async def upgrade(engine):
        async with engine.begin() as connection:
            await connection.run_sync(migrate)

    async def upgrade_both():
        await asyncio.gather(*map(upgrade, engines))

    with pytest.raises(ConfigError, match="run_sync"):
        migrate(engines[0])
    asyncio.run(upgrade_both())
    for engine in engines:
        assert_migrated(open_engine(engine.url, poolclass=sa.NullPool))


def test_two_processes_migrate_at_once(url, engine):
    program = "import alembic.command, outbox.migrations as m; m.migrate(input('ready\\n'))"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with (
        subprocess.Popen([sys.executable, "-c", program], **pipes) as first,
        subprocess.Popen([sys.executable, "-c", program], **pipes) as second,
    ):
        assert first.stdout.readline() == second.stdout.readline() == "ready\n"
        for process in (first, second):
            print(url, file=process.stdin, flush=True)
    assert (first.returncode, second.returncode) == (0, 0)
    assert_migrated(engine)


@pytest.mark.parametrize(
    ("version", "advice"),
    [
        (None, "no outbox tables yet; run `outbox migrate`"),
        ("0000", "older .* run `outbox migrate`"),
        ("9999", "need a client .* upgrade the gated-outbox package"),
    ],
)
def test_a_schema_that_does_not_fit_says_what_to_do(url, engine, version, advice):
    if version:
        migrate(url)
        change = f"version_num = '{version}', oldest_client = '{version}'"
        column(engine, f"UPDATE outbox_version SET {change} RETURNING 1")
    box = Outbox(engine)
    with engine.begin() as connection:
        connection.execute(sa.text("CREATE TABLE orders (id INTEGER)"))
        connection.execute(sa.text("INSERT INTO orders VALUES (1)"))
        with pytest.raises(SchemaError, match=advice):
            box.enqueue(connection, Webhook(event="e"), destination="partner", key="k")
        connection.execute(sa.text("INSERT INTO orders VALUES (2)"))
    assert column(engine, "SELECT id FROM orders") == [1, 2]
    with pytest.raises(SchemaError, match=advice):
        box.list()
    if version == "9999":
        with pytest.raises(SchemaError, match=advice):
            migrate(url)
    elif not version:
        migrate(url)
        assert box.list() == []


class TestBesideAStockAlembic:
    MODELS = (
        "import sqlalchemy as sa; target_metadata = sa.MetaData(); "
        "sa.Table('outbox_mine', target_metadata, sa.Column('id', sa.Integer))"
    )

    @pytest.fixture(autouse=True)
    def _application(self, engine, tmp_path, monkeypatch):
        monkeypatch.chdir(tmp_path)
        self.alembic("init", "migrations")
        self.edit("migrations/env.py", "target_metadata = None", self.MODELS)
        address = engine.url.render_as_string(hide_password=False).replace("%", "%%")
        self.edit("alembic.ini", r"sqlalchemy\.url = .*", f"sqlalchemy.url = {address}")

    def alembic(self, *arguments):
        done = subprocess.run([sys.executable, "-m", "alembic", *arguments], capture_output=True)
        assert done.returncode == 0, done.stderr.decode()
        return done.stderr.decode()

    def edit(self, path, pattern, text):
        Path(path).write_text(re.sub(pattern, text, Path(path).read_text(), count=1))

    def test_it_autogenerates_its_own_tables_and_nothing_about_ours(self, engine):
        migrate(engine)
        with engine.begin() as connection:
            connection.execute(sa.text("CREATE TABLE stray (id INTEGER)"))
        log = self.alembic("revision", "--autogenerate", "--rev-id", "theirs")
        assert re.findall(r"Detected (\w+) \w+ '(\w+)", log) == [
            ("added", "outbox_mine"),
            ("removed", "stray"),
        ]
        [script] = Path("migrations/versions").glob("*.py")
        assert set(re.findall(r"outbox_\w+", script.read_text())) == {"outbox_mine"}
        assert "drop_table('stray')" in script.read_text()
        self.alembic("upgrade", "head")
        migrate(engine)
        assert column(engine, "SELECT * FROM alembic_version") == ["theirs"]
        assert_migrated(engine)

    def test_nor_about_ours_among_models_that_it_reflected(self, engine):
        migrate(engine)
        reflected = (
            "target_metadata.reflect(sa.create_engine(config.get_main_option('sqlalchemy.url')))"
        )
        self.edit("migrations/env.py", r"sa\.Table\(.*", reflected)
        self.alembic("check")

    def test_migrate_can_be_a_step_in_its_own_migration(self, engine):
        self.alembic("revision", "--rev-id", "theirs")
        [script] = Path("migrations/versions").glob("*.py")
        steps = (
            "    from outbox.migrations import migrate; migrate(op.get_bind()); "
            "op.create_table('later', sa.Column('id', sa.Integer))"
        )
        self.edit(script, "    pass", steps)
        self.alembic("upgrade", "head")
        assert column(engine, "SELECT * FROM later") == []
        assert column(engine, "SELECT * FROM alembic_version") == ["theirs"]
        assert_migrated(engine)
