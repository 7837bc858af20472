"""Deciding on the pages, with no JavaScript."""

import pytest

from tests.support import busy_day
from tests.support.finance import mail, refund
from tests.support.programs import on_sqlite
from tests.web.reading import judge, look, path, send

pytestmark = on_sqlite


@pytest.fixture
def day(site):
    return busy_day.set_up(site)


def test_an_action_shows_all_that_bears_on_it(site, day, serve):
    ana = serve().sign_in()
    for action, expected in {
        "refund": [
            "The lamp arrived with a cracked base",
            "it matched the rule 'finance signs off above $50'",
            "$265.00 in 30 days",
            "Email to maya@example.com",
            "$15.00 refund",
            "Proposed by support-bot",
        ],
        "large": ["Approvals so far bo", "The warehouse confirms it."],
        "again": ["One like it was rejected", "Nobody promised this.", "$900.00 $890.00"],
        "crm": ["at_risk Yes", "notes Call her.", "It expires in 8"],
        "call": ["Only somebody in legal can approve it.", "seats 1"],
    }.items():
        text = look(ana, path(getattr(day, action))).text
        assert [words for words in expected if words not in text] == []


def test_approving_returns_to_the_list_with_an_undo(site, day, serve):
    ana = serve(prefix="/ops/inbox").sign_in()
    page = look(ana, path(day.refund), back="state=mine")
    listed = send(ana, page, "revision", verb="approve", reason="Saw\r\nthe photos")
    assert "Approved $250.00 refund. It goes out in 9 minutes" in listed.text
    assert day.call.id not in listed.rows
    assert site.box.get(day.refund).decision.reason == "Saw\nthe photos"
    assert day.refund.id in send(ana, listed, "action").rows
    assert site.state(day.refund) == "pending"


def test_an_undo_that_is_too_late_for_one_still_stops_the_others(site, inbox):
    gone, staying = site.propose(), mail(site)
    ana = inbox.sign_in()
    page = look(ana, "/selection", action=[f"{gone.id}@1", f"{staying.id}@1"], verb="approve")
    listed = send(ana, page, "shown", verb="approve")
    site.sql("UPDATE outbox_actions SET state = 'delivered' WHERE id = :id", id=gone.id)
    refused = send(ana, listed, "action")
    assert "Not all of it could be undone. Webhook is delivered" in refused.text
    assert site.state(staying) == "pending"


def test_a_refused_decision_says_why_and_keeps_the_reason(site, inbox):
    action, ana = refund(site), inbox.sign_in()
    page = look(ana, path(action))
    assert "rejection needs a reason" in send(ana, page, "revision", verb="reject", reason=" ").text

    site.gate.edit(action, {"amount": 999_900}, by="bo")
    stale = send(ana, page, "revision", verb="approve", reason="Looks <fine>")
    assert (stale.status, site.box.get(action).review.votes) == (409, ())
    assert "this action was changed while you were looking" in stale.text
    assert "$9,999.00 refund" in stale.text
    assert stale.form("revision")[1]["reason"] == ["Looks <fine>"]

    site.cancel(action)
    late = send(ana, stale, "revision", verb="reject")
    assert "this action is cancelled" in late.text
    assert "Your reason, which wasn't saved Looks <fine>" in late.text


def test_a_voter_is_offered_the_button_again_only_if_the_gate_asks(site, inbox):
    action, gate = refund(site), site.gate
    gate.add_reviewer("cy", roles=["finance"], by="admin")
    gate.approve(action, by="cy")
    gate.add_reviewer("cy", roles=[], by="admin")
    gate.approve(action, by="ana")
    ana = inbox.sign_in()
    assert look(ana, state="mine").rows == []
    gate.add_reviewer("cy", roles=["finance"], by="admin")
    assert look(ana, state="mine").rows == [action.id]


def test_a_case_is_decided_as_it_was_shown(site, inbox):
    first, second = mail(site, case="t-7"), mail(site, "Again", case="t-7")
    other_tenants, ana = mail(site, case="t-7", tenant="acme"), inbox.sign_in()
    page = look(ana, "/case", name="t-7")
    late = mail(site, "Late", case="t-7")
    site.gate.edit(second, {"subject": "Changed"}, by="bo")

    refused = send(ana, page, "shown", verb="approve", reason="All good")
    assert (refused.status, site.count("approved")) == (409, 0)
    assert "It was changed after you chose it" in refused.text
    assert refused.form("shown")[1]["reason"] == ["All good"]
    assert refused.ticks == [f"{first.id}@1"]

    send(ana, refused, "shown", verb="approve", action=[f"{first.id}@1", f"{second.id}@2"])
    states = [site.state(one) for one in (first, second, late, other_tenants)]
    assert states == ["approved", "approved", "proposed", "proposed"]


def test_a_large_case_says_that_it_goes_on(site, inbox):
    many, ana = site.propose_many(101, case="big"), inbox.sign_in()
    page = look(ana, "/case", name="big")
    assert len(page.ticks) == 100
    [rest] = [tag["href"] for tag in page.find("a") if "after=" in tag["href"]]
    assert look(ana, rest).ticks == [f"{many[-1].id}@1"]


def test_a_selection_leaves_out_what_i_may_not_approve(site, inbox):
    money, letter = refund(site), mail(site)
    judge(site)
    cy, both = inbox.sign_in("cy"), [f"{money.id}@1", f"{letter.id}@1"]
    page = look(cy, "/selection", action=both, verb="approve")
    assert "Only somebody in finance can approve it." in page.text
    assert page.ticks == both[1:]
    assert "no action was ticked" in send(cy, page, "shown", verb="approve", action=[]).text
    assert look(cy, "/selection", action=[money.id]).status == 422
    assert "Nothing is ticked" in look(cy, "/selection").text


def test_deleting_asks_first_and_then_erases(site, inbox):
    action, ana = mail(site), inbox.sign_in()
    page = look(ana, "/selection", action=f"{action.id}@1", verb="delete")
    assert site.state(action) == "proposed"
    assert "Deleted Email" in send(ana, page, "shown", verb="delete").text
    assert "Its content was erased." in look(ana, path(action)).text
    assert ana.get(path(action, "/attachment?revision=1&number=1")).status_code == 404
    assert "can no longer be edited" in look(ana, path(action, "/edit")).text


def test_only_an_operator_settles_what_needs_attention(site, day, serve):
    inbox = serve()
    ana, bo = inbox.sign_in("ana"), inbox.sign_in("bo")
    read_only = look(bo, "/attention")
    assert "dashboard for a $42.00 refund of pi_3Qx1038" in read_only.text
    assert "error 422. It did not go through. No such order" in read_only.text
    assert "Somebody with the operator role can resolve it." in read_only.text

    doubt = look(ana, path(day.unknown))
    assert send(bo, doubt, "version", verb="sent").status == 403
    unanswered = send(ana, doubt, "version", reason="Asked Stripe")
    assert "choose whether it was sent" in unanswered.text
    failed = send(ana, unanswered, "version", verb="not_sent")
    assert site.box.get(day.unknown).result.detail == "Asked Stripe"
    assert "has changed since you looked" in send(ana, doubt, "version", verb="cancel").text

    send(ana, failed, "version", verb="retry")
    send(ana, look(ana, "/attention"), "version", verb="cancel")
    assert (site.state(day.unknown), site.state(day.failed)) == ("proposed", "cancelled")
    assert "Nothing needs attention" in look(ana, "/attention").text


def test_the_pause_switch(site, day, serve):
    inbox = serve()
    ana = inbox.sign_in()
    page = look(ana, "/overview")
    assert send(inbox.sign_in("bo"), page, "reason", verb="pause").status == 403
    refused = send(ana, page, "reason", verb="pause", agent="a", tenant="b", reason="Bad prompt")
    assert "an agent or a tenant, not both" in refused.text
    paused = send(ana, refused, "reason", verb="pause", agent="", tenant="", destination="stripe")
    assert "Sending to stripe is paused. By ana, just now: Bad prompt" in paused.text
    assert "stripe Paused" in paused.text
    site.gate.approve(day.refund, by="bo")
    held = look(ana, path(day.refund)).text
    assert "Waiting for sending to be resumed, since ana paused" in held
    assert "sending is paused" in held
    resumed = ana.post("/overview", data={"verb": "resume", "destination": "stripe"})
    assert resumed.status_code == 303
    assert "Nothing is paused." in look(ana, "/overview").text
