"""P5: every committed action reaches a final state, or shows what it is waiting for."""

import pytest

from outbox import WaitTimeout
from tests.support.receiver import Answer, drop
from tests.support.site import webhook


def test_every_unfinished_action_says_what_it_waits_for(site):
    site.configure(
        rules=[{"when": "payload.event != 'big'", "then": "approve"}],
        retry=["1h"],
        concurrency=1,
    )
    site.receiver.script = [Answer(409), drop]
    retrying, unknown, pending = site.propose(), site.propose(), site.propose("big")
    misdirected, child = site.propose(destination="partnr"), site.propose(after=[pending])
    with site.running():
        site.reaches(unknown, "unknown")
        site.reaches(child, "approved")
        waits = {action.id: action.waiting_for for action in site.box.list()}
    assert "another attempt at" in waits[retrying.id]
    assert "after http_409" in waits[retrying.id]
    assert "whether it was sent" in waits[unknown.id]
    assert waits[pending.id] == "a reviewer's decision"
    assert "no relay has a destination named 'partnr'" in waits[misdirected.id]
    assert waits[child.id] == f"action {pending.id}, which is pending"


def test_an_action_for_an_unknown_destination_goes_once_that_exists(site):
    action = site.propose(destination="later")
    site.drain()
    assert site.state(action) == "proposed"
    site.configure(destinations={"later": webhook(site.receiver)})
    site.drain()
    assert site.state(action) == "delivered"


def test_wait_says_when_no_relay_is_running(site):
    action = site.propose()
    with pytest.raises(WaitTimeout, match=r"still proposed .* no relay is running"):
        site.box.wait(action, timeout=0.05)


def test_exhausted_retries_end_in_failed_and_retry_starts_afresh(site):
    site.configure(retry=["0s", "0s"])
    site.receiver.script = [Answer(409, b"out of order")] * 3
    action = site.propose()
    site.drain()
    failed = site.box.get(action)
    assert (failed.state, failed.attempts) == ("failed", 3)
    assert (failed.result.error, failed.result.detail) == ("http_409", "out of order")
    site.cli("retry", action.id)
    site.drain()
    assert site.state(action) == "delivered"
    keys = [request.headers["webhook-id"] for request in site.receiver.requests]
    assert keys[0] == keys[1] == keys[2] != keys[3]


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE outbox_revisions SET payload = '{not json' WHERE action_id = :id",
        'UPDATE outbox_revisions SET payload = \'{"kind":"webhook"}\' WHERE action_id = :id',
        "UPDATE outbox_revisions SET payload = NULL WHERE action_id = :id",
        "UPDATE outbox_actions SET labels = '[[' WHERE id = :id",
    ],
)
def test_one_bad_row_never_stops_the_others(site, damage):
    first, bad, last = site.propose_many(3)
    site.sql(damage, id=bad.id)
    site.drain()
    assert sorted(site.receiver.events) == [first.key, last.key]
    assert "put off" in site.box.get(bad).waiting_for
    assert bad.key in site.cli("list").stdout
