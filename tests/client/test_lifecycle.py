"""Cancelling, reopening, expiry, and reading what became of an action."""

from datetime import UTC, datetime, timedelta, timezone

import pytest

from outbox import InvalidInput, NotAllowed, NotFound, Outbox, WaitTimeout, Webhook
from tests.support.programs import on_sqlite
from tests.support.receiver import Answer, drop


def reopen(site, action, event="again", **options):
    with site.engine.begin() as connection:
        return site.box.reopen(connection, action.key, Webhook(event=event), **options)


def test_cancel_records_why_and_stops_what_was_to_follow(site):
    parent = site.propose()
    child = site.propose(after=[parent])
    with site.engine.begin() as connection:
        with pytest.raises(NotFound):
            site.box.cancel(connection, "no-such-id")
        assert site.box.cancel(connection, parent.id, reason="changed my mind") == "stopped"
        assert site.box.cancel(connection, parent.id) == "stopped"
    decision = site.box.get(parent).decision
    assert (decision.by, decision.reason) == ("bot", "changed my mind")
    assert site.state(child) == "cancelled"


def test_an_agent_reopens_its_own_cancellation_under_the_policy(site):
    site.cancel(action := site.propose(reason="first"))
    again = reopen(site, action)
    assert (again.id, again.state, again.revision) == (action.id, "proposed", 2)
    assert (again.reason, again.decision) == ("first", None)
    site.drain()
    assert site.receiver.events == ["again"]


@on_sqlite
@pytest.mark.parametrize("objector", ["operator", "operator after the agent", "another agent"])
def test_somebody_elses_cancellation_needs_review_and_that_sticks(site, objector):
    action = site.propose()
    if objector == "another agent":
        with site.engine.begin() as connection:
            Outbox(site.engine, agent="other").cancel(connection, action)
    else:
        if objector == "operator after the agent":
            site.cancel(action)
        site.cli("cancel", action.id, "--as", "bot")
    for _ in range(2):
        reopen(site, action)
        site.drain()
        assert site.box.get(action).decision.reason == "somebody else cancelled it"
        site.cancel(action)
    site.gate.approve(reopen(site, action), by="alice")
    site.drain()
    assert site.receiver.events == ["again"]


@on_sqlite
def test_a_failed_action_is_reopened_under_a_new_provider_key(site):
    site.configure(retry=[])
    site.receiver.script = [Answer(409)]
    action = site.propose()
    site.drain()
    assert (reopen(site, action).result, site.box.get(action).attempts) == (None, 0)
    site.drain()
    assert len({request.headers["webhook-id"] for request in site.receiver.requests}) == 2


def test_a_refused_reopen_leaves_the_transaction_usable(site):
    delivered, rejected = site.propose_many(2)
    site.gate.reject(rejected, by="alice", reason="no")
    site.drain()
    proposed = site.propose()
    with site.engine.begin() as connection:
        for action in (delivered, rejected, proposed):
            with pytest.raises(NotAllowed, match="only a cancelled, expired or failed"):
                site.box.reopen(connection, action.key, action.payload)
        with pytest.raises(NotFound):
            site.box.reopen(connection, "no such key", proposed.payload)
        site.box.cancel(connection, proposed)
    assert site.state(proposed) == "cancelled"


def test_an_expired_action_is_not_sent_until_it_is_reopened(site):
    lasting, brief = site.propose("lasting", expires_in="1h"), site.propose(expires_in="1h")
    assert abs(lasting.expires_at - lasting.created_at - timedelta(hours=1)) < timedelta(minutes=1)
    site.sql("UPDATE outbox_actions SET expires_at = created_at WHERE id = :id", id=brief.id)
    site.drain()
    assert (site.state(brief), site.receiver.events) == ("expired", ["lasting"])
    assert reopen(site, brief).expires_at is None
    site.drain()
    assert site.receiver.events == ["lasting", "again"]


def test_every_option_reads_back(site):
    noon = datetime(2131, 2, 3, 12, 0, 0, 123456, tzinfo=timezone(timedelta(hours=2)))
    options = {
        "tenant": "acme",
        "reason": "two\nlines",
        "about": ("order:42", "ana", "order:42"),
        "case": "7",
        "on_behalf_of": "Zoë",
        "labels": {"team": "😀"},
        "ordering_key": "order:42",
        "not_before": noon,
    }
    action = site.propose(**options)
    site.drain()
    action = site.box.get(action.id)
    assert {name: getattr(action, name) for name in options} == options
    assert action.created_at.tzinfo == action.not_before.tzinfo == UTC
    assert "2131-02-03 10:00:00 UTC" in action.waiting_for
    assert site.receiver.requests == []


def test_list_filters_and_pages_from_the_newest(site):
    made = site.propose_many(5, case="7", about=["order:42"])
    other = site.propose(destination="mail", tenant="acme")
    site.cancel(made[0])

    def listed(**filters):
        return [action.id for action in site.box.list(**filters)]

    newest_first = [action.id for action in reversed(made)]
    assert listed(case="7") == listed(about="order:42") == newest_first
    assert listed(destination="mail") == listed(tenant="acme") == [other.id]
    assert listed(state="cancelled") == listed(state=["failed", "cancelled"]) == [made[0].id]
    assert listed(kind="email") == listed(agent="other") == []
    first = listed(case="7", limit=3)
    site.propose(case="7")
    assert first + listed(case="7", limit=3, cursor=first[-1]) == newest_first


def test_reading_refuses_mistakes_by_name(site):
    assert site.box.find("absent") is None
    for read in (site.box.get, site.box.events, site.box.wait):
        with pytest.raises(NotFound):
            read("absent")
        for odd in (None, 7, "a\x00", "\ud800"):
            with pytest.raises(InvalidInput):
                read(odd)
    for filters, message in [
        ({"state": "pendng"}, "did you mean 'pending'"),
        ({"state": 5}, "state"),
        ({"stat": "pending"}, "did you mean 'state'"),
        ({"about": "a\x00"}, "about"),
        ({"limit": 0}, "limit"),
    ]:
        with pytest.raises(InvalidInput, match=message):
            site.box.list(**filters)


@on_sqlite
def test_wait_ends_at_triage_at_a_final_state_or_at_unknown(site):
    site.configure(rules=[{"when": "payload.event != 'big'", "then": "approve"}])
    with site.running():
        assert site.box.wait(site.propose()).state == "delivered"
        site.receiver.script = [drop]
        assert site.box.wait(site.propose(), timeout=None).state == "unknown"
        big = site.propose("big")
        assert site.box.wait(big, until="judged", timeout="1m").state == "pending"
        with pytest.raises(WaitTimeout, match="still pending and waiting for a reviewer"):
            site.box.wait(big, timeout=0)
    for mistake in ({"until": "sent"}, {"timeout": -1}, {"timeout": float("nan")}):
        with pytest.raises(InvalidInput, match=next(iter(mistake))):
            site.box.wait(big, **mistake)
