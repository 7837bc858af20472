"""No reply to one action or one tenant, and no pause on others, holds up anybody else."""

from contextlib import closing

import pytest
import sqlalchemy as sa

from outbox import Webhook
from tests.support.clock import end_rests, make_due
from tests.support.inside.daemon import Poll
from tests.support.inside.review import record_pause, resume
from tests.support.inside.store import BARE, Scope, waiting_for
from tests.support.programs import on_postgresql, on_sqlite
from tests.support.receiver import Answer
from tests.support.stepping import RELAY, Stepper

pytestmark = pytest.mark.usefixtures("long_rests")


def answer_odd_ones(site, answer):
    site.receiver.respond = lambda request: answer if request.json["type"] == "odd" else Answer()


def paused_tenants(site):
    return sorted(tenant for (tenant,) in site.sql("SELECT tenant FROM outbox_pauses"))


@pytest.mark.parametrize("tenant", [None, "acme"])
def test_a_long_retry_after_holds_only_its_action(site, tenant):
    answer_odd_ones(site, Answer(429, headers={"Retry-After": 86400}))
    odd = site.propose("odd", tenant=tenant)
    site.drain()
    assert site.box.get(odd).waiting_for.startswith("another attempt at")
    site.propose(tenant=tenant)
    site.propose(tenant="other")
    end_rests(site)
    site.drain()
    assert (site.count("delivered"), paused_tenants(site)) == (2, [])
    assert (site.receiver.events.count("odd"), site.box.get(odd).attempts) == (1, 0)
    site.receiver.respond = lambda request: Answer()
    make_due(site)
    site.drain()
    assert site.state(odd) == "delivered"


@on_sqlite
def test_an_action_that_is_always_throttled_waits_alone(site):
    answer_odd_ones(site, Answer(429))
    odd = site.propose("odd")
    site.drain()
    sound = site.propose()
    site.drain()
    end_rests(site)
    site.drain()
    assert (site.state(sound), paused_tenants(site)) == ("delivered", [])
    assert (site.receiver.events.count("odd"), site.box.get(odd).attempts) == (2, 0)


@on_sqlite
@pytest.mark.parametrize("status", [401, 403, 410, 429, 500])
def test_one_tenants_trouble_stops_only_that_tenant(site, status):
    site.configure(concurrency=1, retry=["1h"])
    answer_odd_ones(site, Answer(status))
    for _ in range(8):
        site.propose("odd", tenant="acme")
    site.drain()
    other = site.propose(tenant="other")
    site.drain()
    assert (site.state(other), paused_tenants(site)) == ("delivered", ["acme"])


@on_sqlite
@pytest.mark.parametrize(("status", "requests"), [(410, 2), (429, 2), (500, 5)])
def test_trouble_that_two_tenants_meet_stops_the_destination(site, status, requests):
    site.configure(concurrency=1)
    site.receiver.respond = lambda request: Answer(status)
    for tenant in "abcdefgh":
        site.propose(tenant=tenant)
    site.drain()
    assert (len(site.receiver.requests), paused_tenants(site)[0]) == (requests, "")


@pytest.mark.parametrize("scope", [("--tenant", "acme"), ("--agent", "bot")])
def test_what_was_set_aside_goes_out_once_its_last_pause_is_lifted(site, scope):
    site.propose_many(3, tenant="acme")
    site.cli("pause", *scope)
    site.cli("pause", *scope, "--destination", "partner")
    for lifted in (scope, (*scope, "--destination", "partner")):
        site.drain()
        assert not site.receiver.requests
        site.cli("resume", *lifted)
    site.drain()
    assert site.count("delivered") == 3


@on_postgresql
def test_a_claim_during_a_resume_strands_nothing(site):
    action = site.propose(tenant="acme")
    site.cli("pause", "--tenant", "acme")
    with closing(Stepper(site.config)) as relay:
        relay.store_policy()
        relay.triage()
        with site.engine.begin() as resuming:
            resume(resuming, RELAY, Scope(tenant="acme"))
            assert relay.claim() == []
    site.drain()
    assert site.state(action) == "delivered"


def work_of(connection, step):
    """The instructions that SQLite runs, or the rows that PostgreSQL reads."""
    if connection.dialect.name == "sqlite":
        ticks, driver = [], connection.connection.driver_connection
        driver.set_progress_handler(lambda: ticks.append(1), 1)
        step(connection)
        driver.set_progress_handler(None, 1)
        return len(ticks)
    read = sa.text(
        "SELECT sum(pg_stat_get_xact_tuples_returned(oid)) FROM pg_class "
        "WHERE relname ~ '^outbox_(actions|pauses)'"
    )
    connection.exec_driver_sql("SET LOCAL enable_seqscan = off")  # as in a relay
    before = connection.scalar(read)
    step(connection)
    return int(connection.scalar(read) - before)


@pytest.mark.parametrize("whom", ["tenant", "agent"])
def test_the_work_for_others_does_not_grow_with_what_is_paused(site, whom):
    def crowd(numbers):
        tenants = [f"gone-{number}" for number in numbers]
        with site.engine.begin() as connection:
            each = {"payload": Webhook(event="held"), "destination": "partner"}
            site.box.enqueue_many(connection, [each | {"key": t, "tenant": t} for t in tenants])
            for tenant in tenants:
                scope = Scope("partner", tenant=tenant) if whom == "tenant" else Scope(agent="bot")
                record_pause(connection, RELAY, scope, None)
        site.drain()

    def costs():
        with site.engine.begin() as connection:
            type(site.box)(site.engine, agent="another").enqueue(
                connection, Webhook(event="free"), destination="partner", key=next(keys), tenant="z"
            )
            row = connection.execute(BARE.filter_by(tenant="gone-0")).one()
        site.sql("ANALYZE" if site.engine.dialect.name == "postgresql" else "SELECT 1")
        with closing(Stepper(site.config)) as relay:
            relay.triage()
            steps = (
                Poll(["partner"], {}, [], None),
                lambda connection: claims.extend(relay.claim_on(connection)),
                lambda connection: waiting_for(connection, [row]),
            )
            return [relay.write(work_of, step) for step in steps]

    keys, claims = iter("ab"), []
    crowd(range(5))
    few = costs()
    crowd(range(5, 300))
    many = costs()
    assert [claim.tenant for claim in claims] == ["z", "z"]
    assert not site.receiver.requests
    assert all(more <= less * 1.2 + 20 for less, more in zip(few, many, strict=True)), (few, many)
