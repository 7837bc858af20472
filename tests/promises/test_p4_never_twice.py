"""P4: an attempt that may have arrived is repeated only while the receiver would recognise it."""

import pytest
import sqlalchemy as sa

from outbox import NotAllowed, Webhook
from tests.support.receiver import Answer, Receiver, drop, hang
from tests.support.site import webhook
from tests.support.waiting import eventually


@pytest.mark.parametrize("trouble", [drop, hang, Answer(500), Answer(503), Answer(302)])
def test_without_a_dedupe_window_doubt_is_never_repeated(site, trouble):
    site.configure(retry=["0s"] * 3, timeout="1s")
    site.receiver.script = [trouble]
    action = site.propose()
    site.drain()
    assert (site.state(action), len(site.receiver.requests)) == ("unknown", 1)


def test_inside_the_window_it_is_repeated_with_the_same_key_and_bytes(site):
    site.configure(retry=["0s"], dedupe_window="1h")
    site.receiver.script = [drop]
    action = site.propose(Webhook(event="order.shipped", data={"order": 42}))
    site.drain()
    first, second = site.receiver.requests
    assert (first.headers["webhook-id"], first.body) == (
        second.headers["webhook-id"],
        second.body,
    )
    assert (site.state(action), site.box.get(action).attempts) == ("delivered", 2)


def in_doubt(site, **options):
    site.configure(retry=["1h"] * 2, dedupe_window="24h")
    site.receiver.script = [drop]
    action = site.propose(**options)
    site.drain()
    assert site.box.get(action).in_doubt
    site.sql("UPDATE outbox_actions SET due_at = created_at")
    return action


def test_once_the_receiver_has_forgotten_the_key_it_is_unknown(site):
    action = in_doubt(site)
    site.sql("UPDATE outbox_actions SET first_attempt_at = '2001-01-01T00:00:00.000000+00:00'")
    site.drain()
    assert (site.state(action), len(site.receiver.requests)) == ("unknown", 1)


def test_a_repeat_never_goes_to_another_receiver(site):
    action = in_doubt(site)
    with Receiver() as other:
        site.configure(destinations={"partner": webhook(other, dedupe_window="24h")})
        site.drain()
    assert (site.state(action), other.requests) == ("unknown", [])


@pytest.mark.parametrize("status", [301, 400, 500])
def test_a_later_refusal_does_not_clear_doubt(site, status):
    site.configure(retry=["0s"] * 2, dedupe_window="1h")
    site.receiver.script = [drop, Answer(status), Answer(status)]
    action = site.propose()
    site.drain()
    assert site.state(action) == "unknown"


@pytest.mark.parametrize("stopper", ["reject", "delete", "expiry"])
def test_stopping_an_action_in_doubt_leaves_it_unknown(site, stopper):
    action = in_doubt(site)
    if stopper == "expiry":
        site.sql("UPDATE outbox_actions SET expires_at = created_at")
    else:
        getattr(site.gate, stopper)(action, by="alice", reason="no")
    site.drain()
    assert (site.state(action), len(site.receiver.requests)) == ("unknown", 1)
    assert site.box.get(action).payload == action.payload


def test_the_database_refuses_to_call_doubt_a_failure(site):
    in_doubt(site)
    with pytest.raises(sa.exc.IntegrityError, match="doubt_is_sticky"):
        site.sql("UPDATE outbox_actions SET state = 'failed'")


def test_an_unknown_action_can_be_neither_retried_nor_reopened(site):
    site.receiver.script = [drop]
    action = site.propose()
    site.drain()
    assert "resolve it" in site.cli("retry", action.id, code=1).stderr
    with site.engine.begin() as connection, pytest.raises(NotAllowed):
        site.box.reopen(connection, action.key, action.payload)


def test_three_relays_share_a_backlog_and_send_each_once(site):
    site.configure(concurrency=4)
    with site.running(), site.running(), site.running():
        actions = site.propose_many(400)
        eventually(lambda: site.count("delivered") == 400)
    assert sorted(site.receiver.events) == sorted(action.key for action in actions)
