"""Sessions as applications have them: those that they pass to us, and those that we lend them."""

import asyncio
from typing import TYPE_CHECKING, Annotated, Optional

import pytest
import sqlalchemy as sa
import sqlmodel
from flask import Flask
from flask_sqlalchemy import SQLAlchemy
from sqlalchemy.ext.asyncio import async_sessionmaker
from sqlalchemy.ext.horizontal_shard import ShardedSession
from sqlalchemy.orm import Session, sessionmaker
from sqlmodel.ext.asyncio.session import AsyncSession as ModelAsyncSession

from outbox import AsyncOutbox, Outbox, UnsafeTransaction, Webhook, on_outcome, predicate
from outbox.migrations import migrate
from outbox.runs import StepFailed, Undo, compensation, undoable
from tests.support.postgres import Postgres, run_script
from tests.support.programs import on_sqlite

if TYPE_CHECKING:
    from sqlmodel import Session as ForCheckersOnly

NOTE = sa.text("INSERT INTO notes VALUES ('written')")


@pytest.fixture(autouse=True)
def notes(site, plugins):
    site.sql("CREATE TABLE notes (text TEXT PRIMARY KEY)")
    return lambda: [text for (text,) in site.sql("SELECT text FROM notes")]


@pytest.fixture
def engine(site):
    """The application's own engine on the outbox's database."""
    engine = sa.create_engine(site.engine.url, poolclass=sa.NullPool)
    yield engine
    engine.dispose()


@pytest.fixture
def other(tmp_path):
    other = sa.create_engine(f"sqlite:///{tmp_path}/other.db", poolclass=sa.NullPool)
    with other.begin() as connection:
        connection.exec_driver_sql("CREATE TABLE notes (text TEXT)")
    yield other
    with other.connect() as connection:
        assert connection.exec_driver_sql("SELECT * FROM notes").all() == []


def enqueue(box, session, key="k"):
    return box.enqueue(session, Webhook(event="e"), destination="partner", key=key)


def flask_shop(site, **config):
    db, app = SQLAlchemy(), Flask("shop")
    app.config.update(SQLALCHEMY_DATABASE_URI=site.engine.url, **config)
    app.config["SQLALCHEMY_ENGINE_OPTIONS"] = {"poolclass": sa.NullPool}
    db.init_app(app)

    class Note(db.Model):
        __tablename__ = "notes"
        text = db.Column(db.Text, primary_key=True)

    with app.app_context():
        return app, db, Note, Outbox(db.engine)


def test_a_flask_request_commits_its_write_and_its_action_or_neither(site, notes):
    app, db, note, box = flask_shop(site)

    @app.post("/<key>")
    def order(key):
        enqueue(box, db.session, key)
        db.session.add(note(text=key))
        db.session.flush()
        if key == "kept":
            db.session.commit()
        return ""

    for key in ("dropped", "kept"):
        assert app.test_client().post(f"/{key}").status_code == 200
    assert notes() == [action.key for action in box.list()] == ["kept"]


def test_a_step_can_have_the_kind_of_session_that_flask_makes(site):
    app, db, note, box = flask_shop(site)

    def write(session):
        session.add(note(text="written"))
        enqueue(box, session)

    with app.app_context(), box.run("r") as run:
        run.do("step", step(Annotated[Session, db.session], write))
        assert (note.query.count(), len(box.list())) == (1, 1)


@on_sqlite
def test_a_session_that_can_choose_its_database_must_name_its_connection(site, other):
    app, db, note, box = flask_shop(site, SQLALCHEMY_BINDS={"other": other.url})
    patched = Session(site.engine)
    patched.get_bind = lambda *arguments, **options: other
    choosers = dict.fromkeys(("shard_chooser", "identity_chooser", "execute_chooser"), print)
    with app.app_context():
        for session in (db.session, patched, ShardedSession(**choosers, shards={"a": other})):
            with pytest.raises(UnsafeTransaction, match=r"session\.connection"):
                enqueue(box, session)
        enqueue(box, db.session.connection(bind_arguments={"mapper": note}))
        db.session.commit()
    assert len(box.list()) == 1


def step(declared, body):
    @compensation
    def leave_as_it_is(session):
        pass

    def tool(session):
        body(session)
        return Undo(leave_as_it_is)

    tool.__annotations__ = {"session": declared}
    return undoable(tool)


@on_sqlite
def test_the_annotation_chooses_the_kind_however_it_is_written(site):
    spellings = [
        sqlmodel.Session,
        sqlmodel.Session | None,
        Optional["sqlmodel.Session"],
        Annotated[sqlmodel.Session, "a dependency"],
        Annotated[Session, sessionmaker(class_=sqlmodel.Session)],
        "Annotated[sqlmodel.Session | None, 1]",
        "ForCheckersOnly",
    ]
    given = []
    with site.box.run("r") as run:
        for number, declared in enumerate([*spellings, "Nowhere"]):
            run.do(f"step-{number}", step(declared, given.append))
    assert [isinstance(each, sqlmodel.Session) for each in given] == [True] * 7 + [False]


def test_a_sessionmaker_brings_its_events_and_cannot_commit_the_step(site, engine, notes):
    maker = sessionmaker(engine, info={"shop": 1}, join_transaction_mode="control_fully")
    sa.event.listen(maker, "before_commit", lambda session: session.execute(NOTE))

    def fail(session):
        enqueue(site.box, session)
        session.commit()
        assert session.info["shop"] == 1
        raise KeyError

    with pytest.raises(StepFailed, match="KeyError"), site.box.run("failing") as run:
        run.do("step", step(Annotated[Session, maker], fail))
    assert (notes(), site.box.list()) == ([], [])
    with site.box.run("passing") as run:
        run.do("step", step(Annotated[Session, maker], lambda session: None))
    assert notes() == ["written"]


def test_a_route_to_our_database_joins_us_and_any_other_is_refused(site, engine, other, notes):
    def routing(to):
        return type("Routing", (Session,), {"get_bind": lambda self, *_, **__: to})

    def fail(session):
        session.execute(NOTE)
        raise KeyError

    def name_another(session):
        session.connection(bind_arguments={"bind": other}).execute(NOTE)

    class Demanding(Session):
        def __init__(self, tenant): ...

    translated = engine.execution_options(schema_translate_map={None: "acme"})
    cases = [
        (routing(engine), fail, "KeyError"),
        (routing(other), fail, "another database"),
        (Annotated[Session, sessionmaker(other)], fail, "another database"),
        (routing(translated), fail, "schema_translate_map"),
        (Session, name_another, "another connection"),
        (Demanding, fail, "your_sessionmaker"),
    ]
    for number, (declared, body, cause) in enumerate(cases):
        with (
            pytest.raises((StepFailed, UnsafeTransaction)) as failed,
            site.box.run(f"r{number}") as run,
        ):
            run.do("step", step(declared, body))
        assert cause in repr(failed.value.__cause__) + repr(failed.value)
    assert notes() == []


def test_hooks_get_their_kind(site, other, notes, caplog):
    @on_outcome("cancelled")
    def blocking(session: "ForCheckersOnly", action):
        session.exec(NOTE)

    @on_outcome("cancelled")
    async def awaited(session: ModelAsyncSession, action):
        await session.exec(sa.text("INSERT INTO notes VALUES ('awaited')"))

    @on_outcome("cancelled")
    def astray(session: Annotated[Session, sessionmaker(other)], action):
        session.execute(NOTE)

    site.drain()
    site.cancel(site.propose())
    site.drain()
    assert sorted(notes()) == ["awaited", "written"]
    assert "uses another database" in caplog.text


def test_an_async_step_gets_its_kind(site, notes):
    @compensation
    async def erase(session: ModelAsyncSession):
        await session.exec(sa.text("UPDATE notes SET text = 'undone'"))

    async def main():
        box = AsyncOutbox(site.url)
        maker = async_sessionmaker(box.engine, class_=ModelAsyncSession)

        @undoable
        async def write(session: Annotated[ModelAsyncSession, maker]):
            await session.exec(NOTE)
            return Undo(erase)

        async with box.run("r") as run:
            await run.do("write", write)
            await run.rollback()
        await box.engine.dispose()

    asyncio.run(main())
    assert notes() == ["undone"]


def test_a_predicate_gets_its_kind_and_cannot_write_after_a_rollback(site, engine, notes):
    read = []

    @predicate
    def meddles(session: Annotated[Session, sessionmaker(engine, class_=sqlmodel.Session)], action):
        read.append(session.exec(sqlmodel.select(1)).one())
        session.rollback()
        session.exec(NOTE)
        session.commit()
        return True

    site.configure(rules=[{"name": "asks", "predicate": "meddles", "then": "approve"}])
    action = site.propose()
    site.drain()
    assert (read[0], notes(), site.state(action)) == (1, [], "pending")


@on_sqlite  # The site isn't used, and the servers are the test's own.
@pytest.mark.usefixtures("postgres_server_url")
def test_our_connection_stands_in_for_a_standby_but_not_for_a_clone():
    def read_through(server, name):
        engine = sa.create_engine(box.engine.url.set(port=server.port), poolclass=sa.NullPool)
        ask = sa.text("SELECT inet_server_port()")
        declared = Annotated[Session, sessionmaker(engine)]
        with box.run(name) as run:
            run.do("step", step(declared, lambda session: ports.append(session.scalar(ask))))

    ports = []
    with Postgres(fsync="off") as primary, Postgres(standby_of=primary) as standby:
        migrate(primary.url)
        box = Outbox(primary.url)
        read_through(standby, "standby")
        run_script(primary.url, "ALTER FUNCTION pg_control_system() RENAME TO refused")
        read_through(primary, "by another name")
        standby.promote()
        with pytest.raises(StepFailed) as failed:
            read_through(standby, "clone")
        box.engine.dispose()
    assert ports == [primary.port] * 2
    assert "another database" in str(failed.value.__cause__)
