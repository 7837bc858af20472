"""P3: cancel answers `stopped` or `too_late`, truthfully."""

import random
from concurrent.futures import ThreadPoolExecutor

from tests.support.receiver import Answer, Stall, drop
from tests.support.waiting import eventually


def test_stopped_before_triage_in_review_and_once_approved(site):
    site.configure(rules=[])
    pending, approved = site.propose(), site.propose()
    site.drain()
    site.gate.approve(approved, by="alice")
    actions = [site.propose(), pending, approved]
    assert [site.cancel(action) for action in actions] == ["stopped"] * 3
    site.drain()
    assert [site.state(action) for action in actions] == ["cancelled"] * 3
    assert site.receiver.requests == []


def test_a_cancel_that_is_rolled_back_stops_nothing(site):
    action = site.propose()
    with site.engine.connect() as connection:
        assert site.box.cancel(connection, action) == "stopped"
    site.drain()
    assert site.state(action) == "delivered"


def test_too_late_in_flight_and_once_delivered(site):
    site.receiver.script = [stall := Stall()]
    with site.running():
        site.reaches(action := site.propose(), "sending")
        assert site.cancel(action) == "too_late"
        stall.release()
        site.reaches(action, "delivered")
    assert site.cancel(action) == "too_late"


def test_a_cancel_in_flight_prevents_the_next_attempt(site):
    site.receiver.script = [stall := Stall(then=Answer(409))]
    with site.running():
        site.reaches(action := site.propose(), "sending")
        assert site.cancel(action) == "too_late"
        stall.release()
        site.reaches(action, "cancelled")
    assert len(site.receiver.requests) == 1


def test_too_late_between_attempts_if_one_may_have_arrived(site):
    site.configure(dedupe_window="24h", retry=["1h"])
    site.receiver.script = [drop]
    action = site.propose()
    site.drain()
    assert site.state(action) == "approved"
    assert site.cancel(action) == "too_late"
    assert site.state(action) == "unknown"


def test_a_failed_action_that_was_stopped_cannot_be_retried(site):
    site.configure(retry=[])
    site.receiver.script = [Answer(409)]
    action = site.propose()
    site.drain()
    assert site.cancel(action) == "stopped"
    assert "is cancelled" in site.cli("retry", action.id, code=1).stderr


def test_every_answer_is_true_while_a_relay_races_the_cancels(site):
    site.configure(concurrency=2)
    actions = site.propose_many(150)
    random.Random(1).shuffle(actions)
    with site.running(), ThreadPoolExecutor(3) as threads:
        eventually(lambda: site.receiver.requests)
        answers = list(threads.map(site.cancel, actions))
    site.drain()
    too_late = [
        one.key for one, answer in zip(actions, answers, strict=True) if answer == "too_late"
    ]
    assert set(site.receiver.events) <= set(too_late)
    assert site.count("delivered") == len(site.receiver.events)
