"""What keeps the main job quick, counted and never timed."""

import asyncio
from contextlib import closing
from uuid import uuid4

import pytest
import sqlalchemy as sa

from outbox import Delivered, Webhook
from tests.support.inside.daemon import CLAIM_LOCKS, Database, prepared_statements
from tests.support.inside.daemon import database as relay_database
from tests.support.inside.policy import BATCH
from tests.support.inside.store import take_named_lock
from tests.support.programs import on_postgresql, on_sqlite
from tests.support.proxy import DatabaseProxy
from tests.support.stepping import Stepper

_ASKED = "SELECT count(*) FROM outbox_actions WHERE key = :key"


def record_statements(target):
    sent = []
    sa.event.listen(target, "before_cursor_execute", lambda *call: sent.append(call[2]))
    return sent


def test_triage_takes_as_many_statements_for_a_batch_as_for_two_actions(site):
    daemon = site.enter_context(closing(Stepper(site.config)))
    daemon.store_policy()
    sent = record_statements(daemon.engine)

    def statements_for(count):
        site.propose_many(count)
        sent.clear()
        daemon.triage()
        assert not site.count("proposed")
        return len(sent)

    statements_for(1)  # reads the policy
    assert statements_for(BATCH) == statements_for(2)


@on_postgresql
def test_an_enqueue_is_one_statement(site):
    site.propose()  # checks the schema
    with site.engine.begin() as connection:
        sent = record_statements(connection)
        site.box.enqueue(
            connection, Webhook(event="e"), destination="partner", key="k", about=["a"]
        )
    assert len(sent) == 1


@on_postgresql
def test_a_turn_that_settles_judges_and_claims_is_eight_statements(site):
    site.configure(concurrency=5)
    daemon = site.enter_context(closing(Stepper(site.config, judges=True)))
    database = site.enter_context(closing(Database(site.engine.url)))
    daemon.store_policy()
    site.propose_many(10)
    finished = [(claim, Delivered()) for claim in asyncio.run(database.write(daemon.claim_on))]

    def turn(connection):
        daemon.settle_on(connection, finished)
        return daemon.claim_on(connection)

    sent = record_statements(database.engine)
    assert len(asyncio.run(database.write(turn, sharing=CLAIM_LOCKS))) == 5
    assert site.count("delivered") == 5
    assert len([one for one in sent if one != "DISCARD PLANS"]) == 8


@on_postgresql
def test_locks_taken_at_the_start_are_held_until_the_end_and_no_longer(site):
    database = site.enter_context(closing(Database(site.engine.url)))

    def is_free(_):
        with site.engine.begin() as other:
            return take_named_lock(other, "door", wait=False)

    def is_free_once_taken(connection):
        take_named_lock(connection, "door", shared=True)
        return is_free(connection)

    assert not asyncio.run(database.write(is_free, sharing=("door",)))
    assert asyncio.run(database.write(is_free))
    assert not asyncio.run(database.write(is_free_once_taken))
    assert not asyncio.run(database.write(is_free_once_taken, sharing=("window",)))


def test_a_write_that_fails_leaves_nothing(site):
    database = site.enter_context(closing(Database(site.engine.url)))
    action = site.propose()

    def fail(connection):
        connection.execute(sa.text("UPDATE outbox_actions SET state = 'cancelled'"))
        raise KeyError

    with pytest.raises(KeyError):
        asyncio.run(database.write(fail))
    assert site.state(action) == "proposed"


@on_postgresql
def test_a_plan_made_for_an_empty_table_is_not_kept(site, monkeypatch):
    database = Database(site.engine.url)
    site.callback(database.close)
    sent = record_statements(database.engine)

    def prepared(connection):
        for _ in range(3):
            connection.execute(sa.text(_ASKED), {"key": "k"})
        return connection.exec_driver_sql("SELECT statement FROM pg_prepared_statements").all()

    monkeypatch.setattr(prepared_statements, "_KEEP_PLANS_SECONDS", 0)
    assert (_ASKED.replace(":key", "$1"),) in asyncio.run(database.read(prepared))
    assert "DISCARD PLANS" not in sent
    monkeypatch.setattr(prepared_statements, "_KEEP_PLANS_SECONDS", 3600)
    for _ in range(3):
        asyncio.run(database.read(prepared))
    assert sent.count("DISCARD PLANS") == 1


@on_postgresql
def test_a_connection_that_has_lain_idle_is_not_trusted(site, monkeypatch):
    monkeypatch.setattr(relay_database, "_RECONNECT_SECONDS", 0)
    with DatabaseProxy(site.url) as proxy, closing(Database(sa.make_url(proxy.url))) as database:
        for _ in range(2):
            assert asyncio.run(database.read(lambda one: one.scalar(sa.select(1)))) == 1
            proxy.forget_connections()


@on_sqlite
@pytest.mark.parametrize("analyzed", [False, True], ids=["no statistics", "analyzed"])
def test_sqlite_does_no_more_for_a_batch_behind_a_long_backlog(site, analyzed):
    site.configure(concurrency=20)
    daemon, ticks = site.enter_context(closing(Stepper(site.config))), []
    daemon.store_policy()

    @sa.event.listens_for(daemon.engine, "begin")
    def count_steps(connection):
        connection.connection.set_progress_handler(lambda: ticks.append(1), 100)

    def steps_of(work):
        ticks.clear()
        work()
        return len(ticks)

    def deliver():
        claims = daemon.claim()
        assert len(claims) == 20
        daemon.settle_all([(claim, Delivered()) for claim in claims])

    def enqueue_many():
        twenty = [
            {"payload": Webhook(event="e"), "destination": "partner", "key": str(uuid4())}
            for _ in range(20)
        ]
        daemon.write(site.box.enqueue_many, twenty)

    def steps_behind(batches):
        site.propose_many((2 * batches + 1) * BATCH)
        for _ in range(batches):
            daemon.triage()
        if analyzed:
            site.sql("ANALYZE")
        return steps_of(daemon.triage), steps_of(deliver), steps_of(enqueue_many)

    for short, long in zip(steps_behind(0), steps_behind(5), strict=True):
        assert 0 < long < 1.5 * short
