"""An approval wakes idle relays at once, and nothing depends on that."""

import asyncio
import threading
from contextlib import suppress

import psycopg
import pytest

from tests.support.forking import fork
from tests.support.inside.store import CHANNEL
from tests.support.programs import on_postgresql
from tests.support.proxy import DatabaseProxy
from tests.support.waiting import eventually

pytestmark = on_postgresql


def listeners(site):
    return [
        process
        for (process,) in site.sql(
            "SELECT pid FROM pg_stat_activity "
            "WHERE datname = current_database() AND state = 'idle' AND query LIKE 'LISTEN %'"
        )
    ]


@pytest.fixture
def waiting(site):
    """Two pending actions, and a relay that won't poll again."""
    site.configure(rules=[], top={"relay": {"poll": "1h"}})
    actions = site.propose_many(2)
    site.enter_context(site.running())
    eventually(lambda: listeners(site))
    return [site.reaches(action, "pending") for action in actions]


@pytest.fixture
def overheard(site):
    """What was notified so far. Notifications arrive in the order of their commits."""
    address = site.engine.url.set(drivername="postgresql").render_as_string(hide_password=False)
    with psycopg.connect(address, autocommit=True) as connection:
        connection.execute(f"LISTEN {CHANNEL}")

        def hints():
            site.sql(f"NOTIFY {CHANNEL}, 'that is all'")
            heard = (hint.payload for hint in connection.notifies(timeout=60))
            return list(iter(heard.__next__, "that is all"))

        yield hints


def test_an_approval_is_delivered_without_a_poll(site, waiting):
    site.gate.approve(waiting[0], by="ana")
    site.reaches(waiting[0], "delivered")
    assert site.state(waiting[1]) == "pending"


def test_the_relay_listens_again_after_losing_its_connection(site, waiting):
    [lost] = listeners(site)
    site.sql("SELECT pg_terminate_backend(:process)", process=lost)
    eventually(lambda: set(listeners(site)) - {lost})
    site.gate.approve(waiting[0], by="ana")
    site.reaches(waiting[0], "delivered")


def test_a_listener_that_gets_no_answer_does_not_keep_the_relay_from_stopping(site):
    with DatabaseProxy(site.url) as proxy:
        proxy.silent_from = "LISTEN"
        relay = fork(site, "relay", config=site.configure(top={"database": proxy.url}))
        eventually(proxy.struck.is_set)
        site.reaches(site.propose(), "delivered")
        relay.terminate()
        assert relay.wait(60) == 0


def test_a_hint_sends_nothing_that_is_not_approved(site, waiting):
    for destination in ("partner", "elsewhere", ""):
        site.sql("SELECT pg_notify(:channel, :name)", channel=CHANNEL, name=destination)
    site.gate.approve(waiting[1], by="ana")
    site.reaches(waiting[1], "delivered")
    assert site.receiver.events == [waiting[1].key]


def test_only_an_approval_notifies_and_never_an_agents_transaction(site, overheard):
    site.configure(rules=[])
    first, second, third = site.propose(), *site.propose_many(2)
    site.drain()
    site.cancel(first)
    site.gate.reject(second, by="ana", reason="no")
    assert overheard() == []
    site.gate.approve(third, by="ana")
    assert overheard() == ["partner"]


@pytest.mark.parametrize("then", ["connects", "fails"])
def test_a_relay_stops_though_the_driver_swallows_its_cancellation(site, monkeypatch, then):
    connect, is_connecting = psycopg.AsyncConnection.connect, threading.Event()

    async def deaf(**options):
        if not is_connecting.is_set():
            is_connecting.set()
            with suppress(asyncio.CancelledError):
                await asyncio.Event().wait()
            if then == "fails":
                raise psycopg.OperationalError
        return await connect(**options)

    monkeypatch.setattr(psycopg.AsyncConnection, "connect", deaf)
    with site.running():
        eventually(is_connecting.is_set)
    assert listeners(site) == []
