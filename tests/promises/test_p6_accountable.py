"""P6: every change of state writes an event in the same transaction."""

import threading
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise

import pytest
import sqlalchemy as sa

from outbox import NotAllowed, Webhook
from tests.support.inside.store import STATES, TRANSITIONS, events
from tests.support.receiver import Answer


def test_the_trail_says_who_did_what_and_why(site):
    site.configure(rules=[{"name": "all reviewed", "then": "review"}], retry=["0s"])
    site.receiver.script = [Answer(409, b"busy")]
    action = site.propose()
    site.gate.approve(action, by="alice", reason="checked the order")
    site.drain()
    trail = site.box.events(action)
    assert [(one.by_type, one.to_state, one.code, one.note) for one in trail] == [
        ("agent", "proposed", None, None),
        ("policy", "pending", "all reviewed", "matched 'all reviewed'"),
        ("operator", "approved", None, "checked the order"),
        ("relay", "sending", None, None),
        ("relay", "approved", "http_409", "busy"),
        ("relay", "sending", None, None),
        ("relay", "delivered", None, None),
    ]
    assert [one.by for one in trail[:3]] == ["bot", "policy", "alice"]
    assert all(a.to_state == b.from_state and a.at <= b.at for a, b in pairwise(trail))


def test_a_change_whose_event_cannot_be_written_does_not_happen(site):
    action = site.propose()
    site.sql("ALTER TABLE outbox_events RENAME COLUMN actor TO elsewhere")
    with pytest.raises(sa.exc.DBAPIError):
        site.cancel(action)
    assert site.state(action) == "proposed"


def test_deleting_erases_the_content_and_leaves_the_events_untouched(site):
    site.configure(rules=[{"when": "payload.data.private == 1", "then": "review"}])
    private = "ana@example.com"
    action = site.propose(Webhook(event=private), reason=private, labels={"to": private})
    site.gate.approve(action, by="alice", reason=private)
    before = site.sql("SELECT * FROM outbox_events ORDER BY position")
    site.gate.delete(action, by="bob")
    assert site.sql("SELECT * FROM outbox_events ORDER BY position")[:-1] == before
    for table in sa.inspect(site.engine).get_table_names():
        assert private not in repr(site.sql(f"SELECT * FROM {table}"))


def test_the_database_accepts_exactly_the_legal_transitions(site):
    def is_accepted(source, target):
        event = {"action_id": "a", "revision": 1, "type": "t", "actor": "a", "actor_type": "a"}
        with site.engine.connect() as connection:
            try:
                connection.execute(
                    events.insert(), event | {"from_state": source, "to_state": target}
                )
            except sa.exc.IntegrityError:
                return False
        return True

    for source in STATES:
        accepted = {target for target in STATES if is_accepted(source, target)}
        assert accepted == {source, *TRANSITIONS[source]}


def test_of_racing_decisions_one_lasts_and_the_others_are_told(site):
    site.configure(rules=[])
    action, gate, start = site.propose(), site.gate, threading.Barrier(4)

    def reject(name):
        start.wait()
        try:
            return gate.reject(action, by=name, reason="no").decision.by
        except NotAllowed:
            return None

    with ThreadPoolExecutor(4) as threads:
        [winner] = filter(None, threads.map(reject, "abcd"))
    assert [one.by for one in site.box.events(action)] == ["bot", winner]
