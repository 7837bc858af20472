"""Health and readiness, and a database that goes silent without closing."""

import pytest

from tests.operations.watching import watched_relay
from tests.support.faults import await_requests
from tests.support.inside.daemon import database
from tests.support.inside.store import writing
from tests.support.programs import on_postgresql, on_sqlite
from tests.support.proxy import DatabaseProxy
from tests.support.receiver import Stall
from tests.support.waiting import eventually


@pytest.fixture(autouse=True)
def _short_deadlines(monkeypatch):
    monkeypatch.setattr(database, "UNHEALTHY_SECONDS", 0.5)
    monkeypatch.setattr(database, "DEADLINE_SECONDS", 3)


@on_postgresql
def test_a_silent_connection_fails_the_health_check_until_delivery_resumes(site):
    with DatabaseProxy(site.url) as proxy:
        site.configure(top={"database": proxy.url})
        with watched_relay(site) as relay:
            eventually(lambda: relay.passes("/readyz"))
            proxy.spoil_commit_of("INSERT INTO outbox_claims", "silence")
            action = site.propose()
            eventually(proxy.struck.is_set)
            eventually(lambda: relay.get("/healthz").text == "the database is not answering\n")
            assert relay.passes("/livez")
            site.reaches(action, "delivered")
            eventually(lambda: relay.passes("/healthz"))
            assert relay.value("outbox_database_failures_total") >= 1
    assert len(site.receiver.requests) == 1


@on_sqlite
def test_a_database_that_stays_locked_fails_the_health_check(site):
    with watched_relay(site) as relay:
        eventually(lambda: relay.passes("/readyz"))
        site.receiver.script = [stall := Stall()]
        action = site.propose()
        await_requests(site.receiver, 1)
        with writing(site.engine):
            stall.release()
            eventually(lambda: relay.value("outbox_database_failures_total"))
            assert [relay.get(one).status_code for one in ("/healthz", "/readyz")] == [503, 503]
            assert relay.value("outbox_healthy") == 0
        site.reaches(action, "delivered")
        eventually(lambda: relay.passes("/healthz"))


@on_sqlite
def test_a_relay_that_is_stopping_is_alive_but_not_ready(site):
    site.configure(top={"relay": {"grace": "2m"}}, timeout="2m")
    site.receiver.script = [stall := Stall()]
    site.propose()
    with watched_relay(site) as relay:
        await_requests(site.receiver, 1)
        relay.stop_relay()
        eventually(lambda: relay.get("/readyz").text == "stopping\n")
        assert relay.passes("/livez")
        assert relay.value("outbox_attempts_in_flight", destination="partner") == 1
        stall.release()
