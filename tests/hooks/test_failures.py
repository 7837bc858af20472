"""A hook that fails or hangs writes nothing, is called again, and holds nobody up."""

import asyncio
import sys
import threading
from contextlib import suppress

import pytest
import sqlalchemy as sa

from outbox import Webhook, on_outcome
from tests.hooks.shop import cancelled, errors, jobs, listen, make_jobs_due, note, notes
from tests.support.inside.hooks import workers
from tests.support.programs import on_postgresql, on_sqlite
from tests.support.waiting import eventually

ENDLESS = sa.text(
    "WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n FROM numbers) "
    "SELECT count(*) FROM numbers"
)


@pytest.fixture
def let_go():
    event = threading.Event()
    yield event
    event.set()


def test_commit_and_rollback_in_a_hook_stay_inside_its_transaction(site, caplog):
    failures = [KeyError("ana@example.com")]

    @on_outcome("cancelled")
    def release(session, action):
        note(session, "undone")
        session.rollback()
        with session.begin():
            note(session, "committed")
        note(session, "left open")
        if failures:
            raise failures.pop()

    cancelled(site)
    site.drain()
    error = f"KeyError at test_failures.py:{release.__code__.co_firstlineno + 8}"
    assert (notes(site), errors(site)) == ([], [error])
    assert error in caplog.text
    assert "ana@" not in caplog.text
    site.drain()
    assert (notes(site), jobs(site)) == (["committed", "left open"], [])


def test_no_way_of_failing_leaves_a_write_behind_or_stops_the_relay(site):
    async def never_awaited():
        pass

    ways = {
        "SystemExit at": lambda session: sys.exit(),
        "StopIteration at": lambda session: next(iter(())),
        "it committed the connection": lambda session: session.connection().commit(),
        "it ended the connection's transaction": lambda session: session.connection().rollback(),
        "it returned an awaitable": lambda session: never_awaited(),
    }

    @on_outcome("cancelled")
    def release(session, action):
        note(session, action.key)
        return ways[action.key](session)

    for way in ways:
        cancelled(site, way)
    site.drain()
    assert [error[: len(way)] for way, error in zip(ways, errors(site), strict=True)] == list(ways)
    assert notes(site) == []


def test_only_later_outcomes_of_the_same_action_wait_for_a_failing_hook(site):
    heard, is_broken = [], True
    listen("cancelled", "delivered", name="other")

    @on_outcome("cancelled", "delivered")
    def fragile(session, action):
        assert not (is_broken and action.state == "cancelled")
        heard.append((action.key, action.state))

    cancelled(site, "a")
    with site.engine.begin() as connection:
        site.box.reopen(connection, "a", Webhook(event="again"))
    site.propose(key="b")
    site.drain()
    assert notes(site) == ["other a cancelled", "other a delivered", "other b delivered"]
    assert heard == [("b", "delivered")]
    is_broken = False
    site.drain()
    assert heard[1:] == [("a", "cancelled"), ("a", "delivered")]


@on_sqlite
def test_retries_back_off_and_never_run_out(site):
    on_outcome("cancelled", name="broken")(lambda session, action: 1 / 0)
    cancelled(site)
    site.drain()
    site.sql("UPDATE outbox_hook_jobs SET attempts = 5000")
    with site.running():
        eventually(lambda: (job := jobs(site)[0]).attempts == 5001 and not job.claim)
        [hook] = site.cli_json("status")["hooks"]
        assert 400 < hook["oldest_failure"]["next_try_seconds"] <= 720
        make_jobs_due(site)
        eventually(lambda: jobs(site)[0].attempts == 5002)


@pytest.mark.parametrize("stuck_in", ["python", "sql", "async python", "async sql"])
def test_a_timeout_frees_the_locks_and_what_the_hook_does_later_is_lost(site, let_go, stuck_in):
    site.sql("INSERT INTO noted VALUES ('before'), ('before'), ('before')")
    lock_all, locked, ended = sa.text("UPDATE noted SET note = 'hook'"), [], threading.Event()

    def carry_on(session):
        for step in (session.rollback, lambda: note(session, "late"), session.commit) * 2:
            with suppress(Exception):
                step()
        ended.set()

    def blocking(session, action):
        locked.append(session.execute(lock_all))
        locked.append(session.execute(sa.text("SELECT * FROM noted")))
        locked[-1].fetchone()  # On SQLite, a half-read cursor gets in the way of a rollback.
        with suppress(Exception):
            session.execute(ENDLESS) if stuck_in == "sql" else let_go.wait()
        carry_on(session)

    async def awaiting(session, action):
        locked.append(await session.execute(lock_all))
        with suppress(Exception, asyncio.CancelledError):
            await (session.execute(ENDLESS) if stuck_in == "async sql" else asyncio.Event().wait())
        await asyncio.to_thread(let_go.wait)
        await session.run_sync(carry_on)

    function = awaiting if "async" in stuck_in else blocking
    on_outcome("cancelled", name="stuck", timeout="300ms")(function)
    cancelled(site)
    with site.running():
        eventually(lambda: locked)
        site.sql("UPDATE noted SET note = 'application'")  # It waits for the hook's locks.
        site.reaches(site.propose(), "delivered")
        eventually(lambda: errors(site) == ["timeout after 0.3s"])
        site.sql("UPDATE outbox_hook_jobs SET hook = 'called no more', claim = NULL")
        let_go.set()
        eventually(ended.is_set)
    assert notes(site) == ["application"] * 3


@on_postgresql
def test_a_timeout_ends_a_statement_that_the_server_would_let_run(site):
    @on_outcome("cancelled", timeout="300ms")
    def stuck(session, action):
        session.execute(sa.text("SET LOCAL statement_timeout = 0"))
        session.execute(sa.text("SELECT pg_sleep(600)"))

    cancelled(site)
    site.drain()
    assert errors(site) == ["timeout after 0.3s"]
    sleeping = "SELECT 1 FROM pg_stat_activity WHERE wait_event = 'PgSleep' AND datname = :name"
    eventually(lambda: not site.sql(sleeping, name=site.engine.url.database))


@on_sqlite
def test_a_hook_that_hangs_before_it_uses_its_session_holds_no_lock_nor_the_exit(site, let_go):
    site.configure(top={"relay": {"poll": "20ms", "grace": "1s"}})
    called = threading.Event()
    listen("delivered")

    @on_outcome("cancelled", timeout="1h")
    def slow(session, action):
        called.set()
        let_go.wait()
        note(session, "slow")

    cancelled(site)
    with site.running():
        eventually(called.is_set)
        site.propose(key="b")
        eventually(lambda: notes(site) == ["listener b delivered"])
    let_go.set()
    make_jobs_due(site)
    site.drain()
    assert notes(site) == ["listener b delivered", "slow"]


@on_sqlite
def test_calls_that_never_return_do_not_pile_up_without_limit(site, let_go, monkeypatch):
    monkeypatch.setattr(workers, "MOST_STUCK_CALLS", 2)
    on_outcome("cancelled", name="stuck", timeout="200ms")(lambda session, action: let_go.wait())
    for _ in range(3):
        cancelled(site)
    with site.running():
        eventually(lambda: "2 earlier calls have never returned; restart the relay" in errors(site))


def test_a_call_whose_job_was_taken_over_writes_nothing(site, let_go):
    calls = []

    @on_outcome("cancelled", timeout="1h")
    def release(session, action):
        calls.append(action)
        which = f"call {len(calls)}"
        if len(calls) == 1:
            let_go.wait()
        note(session, which)

    cancelled(site)
    with site.running():
        eventually(lambda: calls)
        make_jobs_due(site)
        site.drain()
        let_go.set()
    assert (notes(site), jobs(site)) == (["call 2"], [])
