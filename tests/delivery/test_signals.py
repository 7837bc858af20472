"""Relays that are killed, frozen and told to stop."""

import asyncio
import signal
from collections import Counter

import pytest

from relay import Relay
from tests.support.faults import await_requests, freeze, killing, lapse_claims, stuck_handshake
from tests.support.forking import fork
from tests.support.inside.housekeeping import Housekeeping
from tests.support.inside.store import writing
from tests.support.programs import on_postgresql, on_sqlite
from tests.support.receiver import Answer, Stall, hang
from tests.support.site import webhook
from tests.support.waiting import eventually


@pytest.mark.parametrize(("backend", "dedupes"), [("sqlite", True), ("postgresql", False)])
def test_a_thousand_actions_survive_ten_kills(site, dedupes):
    site.configure(timeout="5s", retry=["0s"] * 20, **{"dedupe_window": "1h"} if dedupes else {})
    keys = {action.key for action in site.propose_many(1000)}
    arrivals = site.receiver.requests
    for _ in range(10):
        relay = fork(site, "relay")
        # The receiver itself kills, so at least the request that it has just read is in flight.
        site.receiver.script = [Answer()] * 60 + [killing(relay)]
        assert relay.wait() == -signal.SIGKILL, relay.log.read_text()
    lapse_claims(site)
    site.drain()

    states = {action.key: action.state for action in site.box.list(limit=None)}
    delivered = {key for key, state in states.items() if state == "delivered"}
    arrived = set(site.receiver.events)
    print(f"{dict(Counter(states.values()))}; {len(arrivals)} requests for {len(arrived)} actions")
    if dedupes:
        effects = {request.headers["webhook-id"]: request.json["type"] for request in arrivals}
        assert delivered == keys
        assert sorted(effects.values()) == sorted(keys)
        assert len(arrivals) >= 1000 + 10
    else:
        assert len(arrivals) == len(arrived)
        assert set(states.values()) == {"delivered", "unknown"}
        assert delivered <= arrived
        lapsed = site.sql("SELECT id FROM outbox_actions WHERE error = 'claim_lapsed'")
        assert 10 <= len(lapsed) <= 10 * 16  # no more than were in flight


@on_sqlite
def test_a_dead_claim_does_not_hold_the_only_slot(site):
    site.configure(concurrency=1, timeout="2m")
    first, second = site.propose_many(2)
    site.receiver.script = [hang]
    relay = fork(site, "relay")
    await_requests(site.receiver, 1)
    relay.kill()
    with site.running():
        site.reaches(second, "delivered")
        assert site.state(first) == "sending"
        lapse_claims(site)
        assert site.reaches(first, "unknown").result.error == "claim_lapsed"
    assert site.receiver.events == [first.key, second.key]


@on_postgresql
def test_a_relay_leaves_alone_the_actions_of_a_destination_that_it_lacks(site):
    site.configure(concurrency=1, timeout="2m", dedupe_window="1h")
    actions = site.propose_many(2)
    site.receiver.script = [hang]
    relay = fork(site, "relay")
    await_requests(site.receiver, 1)
    site.reaches(actions[1], "approved")
    relay.kill()
    relay.wait()
    lapse_claims(site)
    actions.append(site.propose())
    before = [site.history(action) for action in actions]
    elsewhere = {"other": webhook(site.receiver)}
    site.drain(site.configure(destinations=elsewhere, path=site.folder / "other.toml"))
    assert [site.history(action) for action in actions] == before
    assert [site.state(action) for action in actions] == ["sending", "approved", "proposed"]
    site.drain()
    assert site.count("delivered") == 3


@pytest.mark.parametrize(("backend", "stale_status"), [("sqlite", 200), ("postgresql", 301)])
def test_a_frozen_relay_that_wakes_does_not_settle_the_newer_attempt(site, stale_status):
    site.configure(timeout="2m", dedupe_window="1h")
    stale, newer = site.receiver.script[:] = Stall(Answer(stale_status)), Stall()
    action = site.propose()
    frozen = site.spawn("relay")
    await_requests(site.receiver, 1)
    freeze(site, frozen)
    lapse_claims(site)
    with site.running() as successor:
        await_requests(site.receiver, 2)
        stale.release()
        frozen.send_signal(signal.SIGCONT)
        eventually(lambda: "late_result" in site.history(action))
        assert site.state(action) == "sending"
        assert site.sql("SELECT relay FROM outbox_claims") == [(successor.name,)]
        newer.release()
        site.reaches(action, "delivered")
    assert site.box.events(action)[-1].by == successor.name


@on_sqlite
def test_sigterm_records_the_quick_releases_the_unsent_and_doubts_the_hanging(site):
    partner = webhook(site.receiver, concurrency=2, timeout="2m")
    unreachable = partner | {"url": site.enter_context(stuck_handshake())}
    site.configure(destinations={"partner": partner, "unreachable": unreachable})
    quick, hanging, queued = site.propose_many(3)
    unsent, stall = site.propose(destination="unreachable"), Stall()
    site.receiver.respond = lambda request: stall if request.json["type"] == quick.key else hang
    relay = fork(site, "relay")
    await_requests(site.receiver, 2)
    site.reaches(unsent, "sending")
    relay.terminate()
    eventually(lambda: "stopping" in relay.log.read_text())
    stall.release()
    # Past the grace period, the process ends itself with 1.
    assert relay.wait(60) == 0, relay.log.read_text()
    ends = [site.box.get(action) for action in (quick, hanging, unsent, queued)]
    assert [(action.state, action.attempts, action.in_doubt) for action in ends] == [
        ("delivered", 1, False),
        ("unknown", 1, True),
        ("approved", 0, False),
        ("approved", 0, False),
    ]
    assert "claimed" not in site.history(queued)
    assert site.sql("SELECT * FROM outbox_claims") == []
    assert site.cli_json("status")["relays"] == []


def test_sigterm_ends_a_relay_that_cannot_record_its_results_and_says_so(site):
    site.configure(timeout="2m", top={"relay": {"grace": "3s"}})
    stall = Stall()
    site.receiver.script = [stall]
    action = site.propose()
    relay = fork(site, "relay")
    await_requests(site.receiver, 1)
    with writing(site.engine) as caller:
        site.box.cancel(caller, action)
        stall.release()
        relay.terminate()
        relay.wait(60)
    assert "results unrecorded" in relay.log.read_text()
    lapse_claims(site)
    site.drain()
    assert (site.state(action), len(site.receiver.requests)) == ("unknown", 1)


@on_sqlite
def test_a_relay_that_is_stopped_as_it_starts_leaves_no_timer_running(site, monkeypatch):
    relay, prepare, seen = Relay(site.config), Housekeeping.prepare, []

    async def stop_meanwhile(housekeeping):
        seen.append(housekeeping)
        await prepare(housekeeping)
        relay.stop()
        await asyncio.sleep(0)

    async def embed():
        await relay.run()
        await asyncio.sleep(0)
        return seen[0]._scheduler.running

    monkeypatch.setattr(Housekeeping, "prepare", stop_meanwhile)
    assert not asyncio.run(embed())
