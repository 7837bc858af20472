"""A relay that stalls or stops at an awkward moment, and a SQLite file that can't grow."""

import asyncio
import time
from datetime import UTC, datetime

import pytest
import sqlalchemy as sa

from outbox import Webhook
from tests.support.clock import LONG_AGO
from tests.support.faults import await_requests
from tests.support.inside.daemon import Database, Released
from tests.support.inside.housekeeping import Housekeeping
from tests.support.programs import on_sqlite
from tests.support.receiver import Stall
from tests.support.stepping import Stepper
from tests.support.waiting import eventually


def test_a_claim_that_outlasted_its_own_lease_is_given_back_without_doubt(site, monkeypatch):
    site.configure(timeout="1m")
    stepper, action, clock = Stepper(site.config), site.propose(), time.monotonic
    site.callback(stepper.close)
    stepper.store_policy()
    stepper.triage()

    @sa.event.listens_for(stepper.engine, "after_cursor_execute")
    def stall(connection, cursor, statement, *rest):
        if statement.startswith("INSERT INTO outbox_claims"):
            connection.exec_driver_sql(f"UPDATE outbox_claims SET lease_until = {LONG_AGO}")
            monkeypatch.setattr(time, "monotonic", lambda: clock() + 70)

    [claim] = stepper.claim()
    stepper.sweep()  # by another relay, before this one has seen that it is too late to send
    stepper.settle(claim, Released("claim_too_slow"))
    assert site.history(action) == ["proposed", "approved", "claimed", "released"]


@on_sqlite
def test_a_full_database_refuses_whole_transactions_and_loses_no_result(site, caplog):
    most_pages = 2**30

    def limit(driver, *rest):
        driver.execute(f"PRAGMA max_page_count = {most_pages}")

    sa.event.listen(sa.Pool, "checkout", limit)
    site.callback(sa.event.remove, sa.Pool, "checkout", limit)
    site.configure(timeout="2m", concurrency=100)
    stall = Stall()
    site.receiver.respond = lambda request: stall
    actions = site.propose_many(100)
    with site.running():
        await_requests(site.receiver, 100)
        most_pages = 1  # SQLite takes this for the size that it has.
        with pytest.raises(sa.exc.OperationalError, match="full"):
            site.propose(Webhook(event="big", data={"text": "x" * 100_000}), key="big")
        stall.release()
        eventually(lambda: "waiting for the database: database or disk is full" in caplog.text)
        most_pages = 2**30
        eventually(lambda: site.count("delivered") == 100)
    assert site.box.find("big") is None
    assert sorted(site.receiver.events) == sorted(action.key for action in actions)


@on_sqlite
def test_a_stop_just_as_a_timer_fires_logs_no_error(site, caplog, monkeypatch):
    stop = Housekeeping.stop

    def fire_and_stop(housekeeping):
        for job in housekeeping._scheduler.get_jobs():
            job.modify(next_run_time=datetime.now(UTC))
        stop(housekeeping)

    monkeypatch.setattr(Housekeeping, "stop", fire_and_stop)
    site.drain()
    assert [record.message for record in caplog.records if record.levelname == "ERROR"] == []


def test_a_connection_that_outlasts_the_relay_is_closed_too(site):
    database, opened, closed = Database(site.engine.url), [], []
    sa.event.listen(database.engine, "connect", lambda driver, _: opened.append(driver))
    sa.event.listen(database.engine, "close", lambda driver, _: closed.append(driver))
    asyncio.run(database.read(lambda _: database.close()))
    assert closed == opened != []
