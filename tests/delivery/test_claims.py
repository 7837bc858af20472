"""Who holds an action, and whose result counts."""

import time
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise

import pytest

from outbox import Webhook
from tests.support.faults import await_requests, lapse_claims
from tests.support.programs import on_postgresql, on_sqlite
from tests.support.receiver import Answer, Receiver, Stall, drop
from tests.support.site import webhook
from tests.support.waiting import eventually


@on_postgresql
def test_an_action_that_commits_after_a_younger_one_was_delivered_is_delivered(site):
    with site.running():
        with site.engine.begin() as slow:
            older = site.box.enqueue(slow, Webhook(event="older"), destination="partner", key="a")
            site.reaches(site.propose("younger"), "delivered")
        site.reaches(older, "delivered")
    assert site.receiver.events == ["younger", "older"]


@on_postgresql
def test_stale_statistics_do_not_make_a_relay_claim_more_than_its_concurrency(site):
    site.configure(concurrency=5, timeout="2m")
    site.propose()
    site.drain()
    site.sql("ANALYZE")
    stall = Stall()
    site.receiver.respond = lambda request: stall
    site.propose_many(1000)
    with site.running():
        await_requests(site.receiver, 1 + 5)
        eventually(lambda: not site.count("proposed"))
        held = site.count("sending"), len(site.sql("SELECT * FROM outbox_claims"))
        stall.release()
    assert held == (5, 5)


@pytest.mark.parametrize(
    ("backend", "dedupe"),
    [("sqlite", {}), ("postgresql", {"dedupe_window": "1h"})],
    ids=["plain", "dedupe"],
)
def test_nothing_follows_delivered_when_results_race_with_the_end_of_their_leases(site, dedupe):
    site.configure(timeout="2m", concurrency=8, **dedupe)
    actions = site.propose_many(8)
    stalls = {action.key: Stall() for action in actions}
    site.receiver.respond = lambda request: stalls[request.json["type"]]
    with site.running():
        await_requests(site.receiver, 8)
        with site.running():
            lapse_claims(site)
            # The other relay sweeps once a second, so replies land on both sides of a sweep.
            for stall in stalls.values():
                stall.release()
                time.sleep(0.2)
            eventually(lambda: site.count("delivered") == 8)
    for action in actions:
        trail = site.box.events(action)
        assert [event.type for event in trail].count("delivered") == 1
        # A sweep that acted on what it saw earlier would go on from `sending`, which is legal.
        assert all(earlier.to_state == later.from_state for earlier, later in pairwise(trail))
        states = [event.to_state for event in trail]
        assert set(states[states.index("delivered") :]) == {"delivered"}
    assert site.sql("SELECT * FROM outbox_claims") == []
    assert dedupe or len(site.receiver.requests) == 8


class TestLateResults:
    @pytest.fixture
    def overdue(self, site):
        """Make an action `unknown` while a relay still waits for its reply."""

        def start(answer):
            site.configure(timeout="2m")
            stall = Stall(answer)
            site.receiver.script = [stall]
            action = site.propose()
            site.enter_context(site.running())
            site.callback(stall.release)
            await_requests(site.receiver, 1)
            lapse_claims(site)
            site.drain()
            assert site.state(action) == "unknown"
            return action, stall.release

        return start

    def test_a_late_success_settles_unknown(self, site, overdue):
        action, reply = overdue(Answer(200))
        reply()
        site.reaches(action, "delivered")
        assert site.history(action)[-2:] == ["unknown", "delivered"]
        assert site.box.events(action)[-1].code == "late_result"

    @on_sqlite
    def test_a_late_success_corrects_an_operator_who_said_not_sent(self, site, overdue):
        action, reply = overdue(Answer(200))
        site.cli("resolve", action.id, "--not-sent")
        reply()
        site.reaches(action, "delivered")
        assert len(site.receiver.requests) == 1

    @on_sqlite
    def test_a_late_failure_is_recorded_and_settles_nothing(self, site, overdue):
        action, reply = overdue(Answer(500))
        reply()
        eventually(lambda: "late_result" in site.history(action))
        assert (site.state(action), site.box.events(action)[-1].code) == ("unknown", "http_500")

    def test_a_late_success_does_not_speak_for_a_retry_under_a_new_key(self, site, overdue):
        action, reply = overdue(Answer(200))
        site.receiver.script = [drop]
        site.cli("resolve", action.id, "--not-sent")
        site.cli("retry", action.id)
        site.reaches(action, "unknown")
        reply()
        eventually(lambda: "late_result" in site.history(action))
        assert site.state(action) == "unknown"


@on_postgresql
def test_an_open_transaction_that_cancelled_an_action_in_flight_delays_no_other(site):
    site.configure(concurrency=1, timeout="2m")
    stall = Stall()
    site.receiver.script = [stall]
    in_flight, queued, *others = site.propose_many(12)
    with site.running():
        await_requests(site.receiver, 1)
        with site.engine.begin() as caller:
            assert site.box.cancel(caller, in_flight) == "too_late"
            assert site.box.cancel(caller, queued) == "stopped"
            stall.release()
            eventually(lambda: site.count("delivered") == len(others))
            assert site.state(in_flight) == "sending"
        site.reaches(in_flight, "delivered")
    assert site.receiver.events == [action.key for action in (in_flight, *others)]


@on_sqlite
def test_the_relay_waits_out_an_agent_that_holds_the_write_lock_for_ten_seconds(site):
    site.configure(timeout="6s")  # so that the leases run out during the wait
    stall = Stall()
    site.receiver.script = [stall] * 8
    actions = site.propose_many(8)
    with site.running(), ThreadPoolExecutor(4) as agents:
        await_requests(site.receiver, 8)
        with site.engine.begin() as hog:
            actions.append(
                site.box.enqueue(hog, Webhook(event="hog"), destination="partner", key="hog")
            )
            stall.release()
            site.enter_context(site.running())  # One more relay starts meanwhile.
            others = [agents.submit(site.propose, f"n{n}", key=f"n{n}") for n in range(40)]
            time.sleep(10)
        actions += [other.result() for other in others]
        eventually(lambda: site.count("delivered") == len(actions))
    assert sorted(site.receiver.events) == sorted(action.key for action in actions)


@on_sqlite
@pytest.mark.parametrize("apart_by", ["destination", "tenant"])
def test_a_backlog_for_a_hanging_receiver_holds_up_nobody_else(site, apart_by):
    stall = Stall()
    stuck = {action.key for action in site.propose_many(400, tenant="slow")}
    site.receiver.respond = lambda request: stall if request.json["type"] in stuck else Answer()
    with Receiver() as healthy:
        # More than the 100 connections that aiohttp would share out by default.
        partner = webhook(site.receiver, timeout="2m", concurrency=160)
        site.configure(destinations={"partner": partner, "healthy": webhook(healthy)})
        with site.running():
            await_requests(site.receiver, 120)
            site.propose_many(10, **{apart_by: "healthy"})
            eventually(lambda: site.count("delivered") == 10)
            stall.release()
    assert len(healthy.requests) == (10 if apart_by == "destination" else 0)
