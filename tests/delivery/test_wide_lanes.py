"""A destination with so many slots that its lane claims in batches, and overlaps its turns."""

import threading
from collections import Counter

import pytest

from tests.support.faults import await_requests, lapse_claims
from tests.support.forking import fork
from tests.support.inside.daemon import BATCH, Lane, lane
from tests.support.inside.store import claims
from tests.support.programs import on_postgresql, on_sqlite
from tests.support.receiver import Answer, Stall
from tests.support.waiting import eventually

WIDE = 2 * BATCH + 40


def claims_held(site):
    return site.sql("SELECT count(*) FROM outbox_claims")[0][0]


@on_sqlite
def test_every_slot_is_filled_and_no_more(site):
    site.configure(concurrency=WIDE, timeout="2m")
    stall = Stall()
    site.receiver.respond = lambda request: stall
    site.propose_many(2 * WIDE)
    with site.running():
        await_requests(site.receiver, WIDE)
        eventually(lambda: not site.count("proposed"))
        held = site.count("sending"), claims_held(site), len(site.receiver.requests)
        stall.release()
        eventually(lambda: site.count("delivered") == 2 * WIDE)
    assert held == (WIDE, WIDE, WIDE)


@on_postgresql
def test_a_stream_of_replies_never_leaves_more_claims_than_slots(site):
    """Or a crash would put more actions in doubt than the operator allowed for."""
    site.configure(concurrency=WIDE, timeout="2m")
    actions = site.propose_many(3 * WIDE)
    seen, counting = [], threading.Lock()

    def count_then_answer(handler):
        if counting.acquire(blocking=False):
            seen.append(claims_held(site))
            counting.release()
        Answer()(handler)

    site.receiver.respond = lambda request: count_then_answer
    site.drain()
    assert 0 < max(seen) <= WIDE
    assert Counter(site.receiver.events) == Counter(action.key for action in actions)
    assert site.count("delivered") == len(actions)


def test_kills_in_full_flow_repeat_nothing_and_lose_nothing(site):
    site.configure(concurrency=WIDE, timeout="2m")
    actions = site.propose_many(5 * WIDE)
    for _ in range(2):
        relay = fork(site, "relay")
        last = len(site.receiver.requests) + WIDE + BATCH // 2

        def respond(request, relay=relay, last=last):
            if len(site.receiver.requests) == last:
                relay.kill()
            return Answer()

        site.receiver.respond = respond
        relay.wait(120)
    # A commit that a relay sent just before it died may still be on its way.
    eventually(lambda: lapse_claims(site) or site.drain() or not claims_held(site))
    arrivals = Counter(site.receiver.events)
    states = dict(site.sql("SELECT key, state FROM outbox_actions"))
    assert set(arrivals.values()) == {1}
    assert {key for key, state in states.items() if state == "delivered"} <= set(arrivals)
    assert 0 < site.count("unknown") <= 2 * WIDE
    assert site.count("delivered") + site.count("unknown") == len(actions)


@pytest.mark.parametrize(("backend", "approved"), [("sqlite", False), ("postgresql", True)])
def test_a_stuck_tenant_leaves_a_quarter_of_the_slots_to_a_newcomer(site, approved):
    site.configure(concurrency=WIDE, timeout="2m")
    stall = Stall()
    site.receiver.respond = lambda request: Answer() if request.json["type"] == "new" else stall
    site.propose_many(2 * WIDE, tenant="stuck")
    if approved:
        site.cli("pause", "--reason", "to judge them first")
        site.drain()
        site.cli("resume")
    with site.running():
        await_requests(site.receiver, WIDE * 3 // 4)
        site.reaches(site.propose("new", tenant="newcomer"), "delivered")
        held = site.count("sending")
        stall.release()
    assert held == WIDE * 3 // 4


@on_postgresql
def test_a_second_turn_goes_on_while_the_first_waits_for_the_database(site):
    site.configure(concurrency=WIDE, timeout="2m")
    site.cli("pause", "--reason", "to judge them first")
    first, *_ = site.propose_many(2 * BATCH)
    site.drain()
    site.cli("resume")
    with site.engine.connect() as rival:
        # Its claim waits to see whether this one commits. With no trigger, this locks no action.
        rival.exec_driver_sql("SET LOCAL session_replication_role = replica")
        claim = {"action_id": first.id, "token": "t", "relay": "r", "lease_until": first.created_at}
        rival.execute(claims.insert(), claim)
        with site.running():
            await_requests(site.receiver, BATCH)
            assert first.key not in site.receiver.events
            rival.rollback()
            eventually(lambda: site.count("delivered") == 2 * BATCH)
    assert len(site.receiver.requests) == 2 * BATCH


@on_postgresql
def test_a_stop_in_full_flow_records_every_result(site):
    site.configure(concurrency=WIDE, timeout="2m", top={"relay": {"grace": "2m"}})
    site.propose_many(3 * WIDE)
    with site.running():
        await_requests(site.receiver, WIDE)
    assert site.count("delivered") == len(site.receiver.requests)
    assert (claims_held(site), site.count("unknown")) == (0, 0)


@on_postgresql
def test_a_stop_tries_a_locked_result_again_only_with_each_poll(site, monkeypatch):
    site.configure(timeout="2m", top={"relay": {"poll": "20ms", "grace": "2m"}})
    calls, stall = Counter(), Stall()

    def counting(name, function):
        return lambda *arguments: calls.update([name]) or function(*arguments)

    monkeypatch.setattr(lane, "record_results", counting("turns", lane.record_results))
    monkeypatch.setattr(Lane, "retry_postponed", counting("polls", Lane.retry_postponed))
    site.receiver.script = [stall]
    action = site.propose()
    with site.running() as relay:
        await_requests(site.receiver, 1)
        with site.engine.begin() as caller:
            assert site.box.cancel(caller, action) == "too_late"
            stall.release()
            relay.stop()
            calls.clear()
            eventually(lambda: calls["turns"] >= 40)
            assert calls["polls"] >= 30
    assert site.state(action) == "delivered"
