"""Triage, and people's decisions from Python."""

import pytest

from outbox import InvalidInput, NotAllowed, NotFound, Payload, Webhook
from tests.support.inside.review import verbs
from tests.support.inside.store import Actor, lock, writing
from tests.support.programs import on_sqlite

pytestmark = on_sqlite


class Postcard(Payload):
    to: str


def test_rules_see_what_the_agent_said(site):
    when = (
        "kind == 'webhook' && destination == 'partner' && agent == 'bot' && tenant == 'acme' && "
        "on_behalf_of == 'ana' && 'order:42' in about && labels.team == 'a' && payload.data == {}"
    )
    site.configure(rules=[{"name": "all facts", "when": when, "then": "approve"}])
    told = site.propose(tenant="acme", on_behalf_of="ana", about=["order:42"], labels={"team": "a"})
    silent = site.propose()
    site.drain()
    assert (site.state(told), site.state(silent)) == ("delivered", "pending")
    assert site.box.get(told).decision.rules == ("all facts",)


def test_approving_records_who_and_why_once(site):
    site.configure(rules=[])
    action = site.propose()
    site.gate.approve(action, by="alice", reason="checked")
    decision = site.gate.approve(action.id, by="bob").decision
    assert (decision.by, decision.by_type, decision.reason) == ("alice", "operator", "checked")
    assert site.history(action) == ["proposed", "held_for_review", "approved"]


def test_a_person_cannot_approve_what_triage_refuses(site):
    site.configure(rules=[{"name": "never", "when": "payload.event == 'bad'", "then": "reject"}])
    for action, message, state in [
        (site.propose("bad"), "matched 'never'", "rejected"),
        (site.propose(Postcard(to="ana")), "carries webhook, not postcard", "rejected"),
        (site.propose(destination="partnr"), "did you mean 'partner'", "proposed"),
    ]:
        with pytest.raises(NotAllowed, match=message):
            site.gate.approve(action, by="alice")
        assert site.state(action) == state


def test_a_vote_on_an_action_that_has_just_gone_back_to_triage_is_told_so(site):
    action, alice = site.propose(), Actor(type="operator", name="alice")
    with writing(site.engine) as connection, pytest.raises(NotAllowed, match="look again"):
        verbs.approve(connection, *lock(connection, [action.id]), alice, None)


def test_an_action_that_expired_in_review_cannot_be_approved(site):
    site.configure(rules=[])
    action = site.propose()
    site.drain()
    site.sql("UPDATE outbox_actions SET expires_at = created_at")
    with pytest.raises(NotAllowed, match="expired"):
        site.gate.approve(action, by="alice")


def test_an_approval_can_be_taken_back_until_it_is_sent(site):
    site.gate.approve(action := site.propose(), by="alice")
    rejected = site.gate.reject(action, by="bob", reason="wrong order")
    assert (rejected.state, rejected.decision.reason) == ("rejected", "wrong order")
    site.drain()
    assert site.receiver.requests == []


@pytest.mark.parametrize("verb", ["approve", "reject", "delete"])
class TestEachDecision:
    def test_it_is_about_the_revision_that_was_seen(self, site, verb):
        site.configure(rules=[])
        decide = getattr(site.gate, verb)
        site.cancel(seen := site.propose())
        with site.engine.begin() as connection:
            site.box.reopen(connection, seen.key, Webhook(event="changed"))
        for stale, revision in [(seen, None), (seen.id, None), (seen.id, 1), (seen.id, 3)]:
            with pytest.raises(NotAllowed, match="revision 2"):
                decide(stale, by="alice", reason="r", revision=revision)
        assert decide(seen.id, by="alice", reason="r", revision=2).decision.by == "alice"

    def test_it_is_refused_once_the_action_is_delivered(self, site, verb):
        action = site.propose()
        site.drain()
        with pytest.raises(NotAllowed, match="is delivered"):
            getattr(site.gate, verb)(action, by="alice", reason="r")
        assert site.box.get(action).payload == action.payload

    def test_bad_arguments_decide_nothing(self, site, verb):
        site.configure(rules=[])
        decide, action = getattr(site.gate, verb), site.propose()
        with pytest.raises(NotFound):
            decide("absent", by="alice", reason="r")
        for by, reason in [("", "r"), ("a\x1b", "r"), ("alice", "\x00")]:
            with pytest.raises(InvalidInput):
                decide(action, by=by, reason=reason)
        assert site.state(action) in ("proposed", "pending")
