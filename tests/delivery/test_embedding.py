"""A relay inside an application's own process."""

import asyncio
from contextlib import asynccontextmanager

import pytest
from fastapi import FastAPI
from fastapi.testclient import TestClient

from outbox import NotAllowed, SchemaError
from relay import Relay
from tests.support.faults import await_requests
from tests.support.inside.daemon import TriageWorker
from tests.support.programs import on_sqlite
from tests.support.receiver import Answer
from tests.support.waiting import eventually

pytestmark = on_sqlite


def app_with_relay(config):
    @asynccontextmanager
    async def lifespan(app):
        async with Relay(config) as app.state.relay:
            yield

    return FastAPI(lifespan=lifespan)


def test_it_delivers_while_the_application_runs_and_finishes_before_that_ends(site):
    app = app_with_relay(site.config)

    def answer_once_it_is_stopping(handler):
        eventually(lambda: app.state.relay._daemon.vitals.is_stopping)
        Answer()(handler)

    site.receiver.script = [answer_once_it_is_stopping]
    with TestClient(app):
        action = site.propose()
        await_requests(site.receiver, 1)
    assert site.state(action) == "delivered"
    assert site.cli_json("status")["relays"] == []


def test_the_application_does_not_start_without_the_tables(site):
    site.configure(top={"database": f"sqlite:///{site.folder / 'empty.db'}"})
    with (
        pytest.raises(SchemaError, match="outbox migrate"),
        TestClient(app_with_relay(site.config)),
    ):
        pytest.fail("it started")


def test_a_crash_is_logged_at_once_and_raised_at_the_end(site, monkeypatch, caplog):
    async def crash(*arguments):
        raise ZeroDivisionError

    monkeypatch.setattr(TriageWorker, "run", crash)
    with pytest.RaisesGroup(ZeroDivisionError), TestClient(app_with_relay(site.config)):
        eventually(lambda: "the relay has stopped" in caplog.text)


def test_it_can_be_stopped_from_another_thread_and_runs_only_once(site):
    relay, action = Relay(site.config), site.propose()

    def stop_once_delivered():
        site.reaches(action, "delivered")
        relay.stop()

    async def embed():
        await asyncio.gather(relay.run(), asyncio.to_thread(stop_once_delivered))

    asyncio.run(embed())
    relay.stop()  # Its loop has closed.
    with pytest.raises(NotAllowed, match="only once"):
        asyncio.run(relay.run())
