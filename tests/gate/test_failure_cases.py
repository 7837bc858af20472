"""Ways in which approval gates have let the wrong thing through."""

import pytest

from outbox import MayHaveArrived, NotAllowed, TryLater
from tests.gate.desk import Desk
from tests.gate.refunds import APPROVE, above, put_in_force, refund
from tests.support.programs import on_sqlite


def sent(site):
    site.drain()
    return [request.json["data"].get("dollars") for request in site.receiver.requests]


def test_a_vote_is_refused_if_the_payload_changed_since_it_was_shown(site):
    put_in_force(site, above(100))
    site.propose(refund(250))
    gate = site.gate
    [shown] = gate.queue()
    gate.edit(shown, refund(900), by="ben")
    with pytest.raises(NotAllowed, match="at revision 2, not 1"):
        gate.approve(shown, by="ana")
    assert (site.box.get(shown).review.votes, sent(site)) == ((), [])


def test_an_amount_that_is_edited_upwards_faces_the_policy_again_without_votes(site):
    put_in_force(site, above(100, approvals=2), above(1000, role="finance"))
    gate, action = site.gate, site.propose(refund(250))
    gate.add_reviewer("fay", roles=["finance"], by="ops")
    gate.approve(action, by="ana")
    assert gate.approve(action, by="ben").state == "approved"
    edited = gate.edit(action, refund(9999), by="ben")
    assert (edited.state, edited.review.votes) == ("pending", ())
    assert [gate.approve(edited, by=name).state for name in ("ana", "ben")] == ["pending"] * 2
    assert sent(site) == []
    gate.approve(edited, by="fay")
    assert sent(site) == [9999]


def test_an_edit_that_the_policy_would_reject_changes_nothing(site):
    put_in_force(site, above(100), above(5000, "reject"))
    gate = site.gate
    approved = gate.approve(site.propose(refund(250)), by="ana")
    with pytest.raises(NotAllowed, match="above 5000"):
        gate.edit(approved, refund(9999), by="ben")
    assert site.box.get(approved) == approved
    assert sent(site) == [250]


@pytest.mark.parametrize("was_judged", [True, False])
def test_what_follows_an_edited_action_goes_back_to_review(site, was_judged):
    put_in_force(site, above(100))
    gate, parent = site.gate, site.propose(refund(250))
    mail = site.propose("mail", after=[parent])
    survey = site.propose("survey", after=[mail])
    if was_judged:
        site.drain()
    gate.approve(gate.edit(parent, refund(200), by="ben"), by="ana")
    assert (sent(site), site.state(mail)) == ([200], "pending")
    gate.approve(mail, by="ana")
    site.drain()
    assert (site.receiver.events, site.state(survey)) == (["refund", "mail"], "pending")


def test_raising_the_threshold_leaves_a_waiting_action_to_its_reviewer(site):
    put_in_force(site, above(100))
    action = site.propose(refund(250))
    site.drain()
    assert put_in_force(site, above(500)).moved == {}
    assert sent(site) == []
    assert site.gate.reject(action, by="ana", reason="not our fault").state == "rejected"
    assert sent(site) == []


@pytest.mark.parametrize("noticed", ["when applied", "at the claim"])
def test_a_tighter_policy_sends_an_unsent_approval_back_to_review(site, noticed):
    put_in_force(site, above(100))
    assert site.gate.approve(action := site.propose(refund(250)), by="ana").state == "approved"
    site.configure(rules=[APPROVE, above(100, approvals=2)])
    if noticed == "when applied":
        assert site.gate.apply_policy(by="ops").moved == {"pending": 1}
    else:
        Desk(site).daemon.store_policy()
        assert Desk(site).daemon.claim() == []
    assert (site.state(action), sent(site)) == ("pending", [])


def test_a_rejected_action_that_comes_back_reworded_is_shown_beside_that_verdict(site):
    put_in_force(site, above(100))
    first = site.propose(refund(250), about=["order:42"], reason="Arrived broken")
    site.gate.reject(first, by="ana", reason="the photo is of another order")
    again = site.propose(refund(99), about=["order:42"], reason="A gesture of goodwill")
    site.propose(refund(98), about=["order:43"])
    assert sent(site) == [98]
    again = site.box.get(again)
    assert again.state == "pending"
    assert site.box.get(again.review.like).decision.reason == "the photo is of another order"


@pytest.mark.parametrize(
    "rules",
    [[above(100, approvals=2)], [above(100, role="finance"), above(200, role="legal")]],
    ids=["twice", "in two roles"],
)
def test_one_person_counts_once(site, rules):
    put_in_force(site, *rules)
    gate, action = site.gate, site.propose(refund(250))
    gate.add_reviewer("Ana", roles=["finance", "legal"], by="ops")
    gate.approve(action, by="Ana")
    for name in ("Ana", "ANA "):
        with pytest.raises(NotAllowed, match="has approved"):
            gate.approve(action, by=name)
    assert (len(site.box.get(action).review.votes), sent(site)) == (1, [])


def test_approving_all_covers_exactly_the_revisions_that_were_shown(site):
    put_in_force(site, above(100))
    gate, (first, _) = site.gate, [site.propose(refund(dollars)) for dollars in (201, 202)]
    shown = gate.queue()
    gate.edit(first, refund(900), by="ben")
    with pytest.raises(NotAllowed, match="look again"):
        gate.approve_all(shown, by="ana")
    assert sent(site) == []
    shown = gate.queue()
    latecomer = site.propose(refund(203))
    gate.approve_all(shown, by="ana")
    assert (sorted(sent(site)), site.state(latecomer)) == ([202, 900], "pending")


@on_sqlite
@pytest.mark.parametrize("stopped_by", ["cancel", "erasure"])
@pytest.mark.parametrize("then", ["edit", "withdraw", "repoint", "tighten"])
def test_nothing_before_the_next_attempt_undoes_a_stop_during_the_last(site, stopped_by, then):
    put_in_force(site)
    daemon, action = Desk(site).daemon, site.propose(refund(50), about=["customer:9"])
    daemon.triage()
    [claim] = daemon.claim()
    site.cancel(action) if stopped_by == "cancel" else daemon.gate.erase("customer:9", by="ops")
    daemon.settle(claim, TryLater("busy"))
    if then == "repoint":
        put_in_force(site, url=f"{site.receiver.url}/elsewhere")
    elif then == "tighten":
        put_in_force(site, above(10))
    else:
        with pytest.raises(NotAllowed, match="being cancelled"):
            getattr(daemon.gate, then)(action, *[refund(60)] * (then == "edit"), by="ana")
    assert (sent(site), site.state(action)) == ([], "cancelled")


@on_sqlite
@pytest.mark.parametrize("verb", ["reject", "delete"])
def test_an_action_rejected_while_in_doubt_cannot_be_reopened_past_review(site, verb):
    put_in_force(site, dedupe_window="24h")
    daemon, action = Desk(site).daemon, site.propose(refund(50))
    daemon.triage()
    daemon.settle(*daemon.claim(), MayHaveArrived("timeout"))
    assert getattr(daemon.gate, verb)(action, by="ana", reason="fraud").state == "unknown"
    site.cli("resolve", action.id, "--not-sent")
    with site.engine.begin() as connection:
        site.box.reopen(connection, action.key, refund(49))
    assert (sent(site), site.state(action)) == ([], "pending")
