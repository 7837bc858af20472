"""Assigning actions, giving roles for a time, and escalated actions in the inbox."""

from datetime import UTC, datetime, timedelta

import pytest

from gate import Reviewer
from outbox import NotAllowed
from tests.support.clock import age_reviews
from tests.support.finance import mail, refund
from tests.support.programs import on_sqlite
from tests.web.reading import Page, judge, look, path, send


def post(client, address, **fields):
    return Page(client.post(address, data=fields, follow_redirects=True))


def day(offset):
    return (datetime.now(UTC) + timedelta(days=offset)).date().isoformat()


def give(client, name="cy", role="finance", last_day=None):
    return post(client, "/team", name=name, role=role, last_day=last_day or day(7))


def run_out(site):
    ended = datetime.now(UTC).isoformat(timespec="microseconds")
    site.sql(f"UPDATE outbox_covers SET ends_at = '{ended}'")


@pytest.fixture
def olga(inbox):
    inbox.add_reviewer("cy")
    return inbox.sign_in("olga", roles=["operator"])


def test_the_second_to_take_an_action_learns_who_was_first(site, inbox):
    action, other = mail(site), mail(site, "Other")
    judge(site)
    ana, bo = inbox.sign_in("ana"), inbox.sign_in("bo")
    stale = look(bo, path(action))
    assert "Assigned to you" in send(ana, look(ana, path(action)), "was", whom="me").text
    refused = send(bo, stale, "was", whom="me")
    assert (refused.status, "was assigned to ana a moment before" in refused.text) == (409, True)
    assert "Assigned to ana" in look(bo).text
    assert (look(ana, state="assigned").rows, look(bo, state="assigned").rows) == ([action.id], [])
    send(bo, refused, "was", whom="me")
    assert (look(ana, state="assigned").rows, look(bo, state="assigned").rows) == ([], [action.id])
    assert look(ana).rows == [action.id, other.id]
    events = [(one.by, one.note) for one in site.box.events(action.id) if one.type == "assigned"]
    assert events == [("ana", "To ana"), ("bo", "To bo")]


def test_an_assignment_outlasts_an_edit_and_keeps_nobody_from_deciding(site, inbox):
    action, ana, bo = mail(site), inbox.sign_in("ana"), inbox.sign_in("bo")
    post(ana, path(action, "/assign"), to="BO")
    edited = site.gate.edit(action, {"text": "Soon"}, by="bo")
    assert look(bo, state="assigned").rows == [action.id]
    assert site.gate.approve(edited, by="ana").state == "approved"
    assert look(bo, state="assigned").rows == []
    assert post(ana, path(action, "/assign"), whom="me").status == 409


def test_ticked_actions_are_assigned_all_or_none(site, inbox):
    first, second = mail(site), mail(site, "Other")
    inbox.add_reviewer("cy")
    ana, bo = inbox.sign_in("ana"), inbox.sign_in("bo")
    page = look(ana, "/assign", action=[f"{first.id}@1", f"{second.id}@1"])
    post(bo, path(second, "/assign"), whom="me")
    refused = send(ana, page, "to", to="cy")
    assert (refused.status, "Assigned to cy" in look(ana).text) == (409, False)
    assert send(ana, refused, "to", to="cy").text.count("Assigned to cy") == 2


@on_sqlite
def test_a_case_is_assigned_from_its_page(site, inbox):
    mail(site, case="ticket-7"), mail(site, "Other", case="ticket-7")
    ana = inbox.sign_in("ana")
    links = look(ana, "/case", name="ticket-7").find("a", "href")
    [address] = [link["href"] for link in links if link["href"].startswith("/assign")]
    send(ana, look(ana, address), "to", to="bo")
    assert look(ana, "/case", name="ticket-7").text.count("Assigned to bo") == 2


@on_sqlite
def test_only_somebody_who_can_work_on_it_is_offered_or_assigned(site, inbox):
    action = refund(site, tenant="acme")
    judge(site)
    inbox.add_reviewer("cy")
    ana, gus = inbox.sign_in("ana"), inbox.sign_in("gus", tenants=["globex"])
    vic = inbox.sign_in("vic", roles=["viewer"])
    page = look(ana, path(action))
    assert [one["value"] for one in page.find("option")] == ["", "bo", "cy"]
    assert "cy (can't approve)" in page.text
    for name in ("gus", "vic", "nobody\x00"):
        assert send(ana, page, "was", to=name).status == 409
    assert send(ana, page, "was", to="").status == 422
    assert post(gus, path(action, "/assign"), whom="me").status == 404
    assert post(vic, path(action, "/assign"), to="bo").status == 403
    assert "Not assigned" in look(ana, path(action)).text


def test_an_assignment_follows_its_reviewer(site, inbox):
    own, foreign = (mail(site, tenant=name) for name in ("acme", "globex"))
    ana, bo = inbox.sign_in("ana"), inbox.sign_in("bo")
    post(ana, "/assign", action=[own.id, foreign.id], to="bo")
    site.gate.add_reviewer("Bo", tenants=["acme"], by="admin")
    assert look(bo, state="assigned").rows == [own.id]
    assert "Not assigned" in look(ana, path(foreign)).text
    site.gate.remove_reviewer("bo", by="admin")
    assert "Not assigned" in look(ana, path(own)).text


def test_a_role_that_runs_out_takes_nothing_from_its_votes(site, inbox, olga):
    half, whole, later = (refund(site, payment=f"pi_{n}") for n in range(3))
    judge(site)
    cy, api = inbox.sign_in("cy"), inbox.as_reviewer("cy")
    assert look(cy, state="mine").rows == []
    assert "finance to the end of" in give(olga).text
    assert f"finance to {day(7)}" in site.cli("reviewer", "list").output
    assert len(look(cy, state="mine").rows) == 3
    assert api.get("/v1/me").json()["roles"] == ["finance"]
    send(cy, look(cy, path(half)), "why_digest", verb="approve")
    site.gate.approve(site.gate.approve(whole, by="cy"), by="ana")
    run_out(site)
    for name in ("cy", "ana"):  # Saving a reviewer counts their actions' votes again.
        site.gate.add_reviewer(name, roles=["legal"] if name == "cy" else ["finance"], by="admin")
    assert site.state(whole) == "approved"
    assert site.gate.approve(half.id, by="bo").state == "approved"
    assert look(cy, state="mine").rows == []
    with pytest.raises(NotAllowed, match="needs somebody in finance"):
        site.gate.approve(later.id, by="cy")


def test_moving_the_end_keeps_approvals_and_taking_back_voids_them(site, olga):
    action = refund(site)
    give(olga)
    site.gate.approve(site.gate.approve(action, by="cy"), by="ana")
    page = give(olga, last_day=day(1))
    assert (page.text.count("to the end of"), site.state(action)) == (1, "approved")
    assert "to the end of" not in send(olga, page, "role").text
    assert site.state(action) == "proposed"
    kinds = site.sql("SELECT type FROM outbox_operations WHERE actor = 'olga' ORDER BY position")
    assert [kind for (kind,) in kinds][-3:] == ["cover_given", "cover_given", "cover_taken_back"]


@on_sqlite
def test_who_may_give_which_role_to_whom(site, inbox, olga):
    inbox.add_reviewer("vic", roles=["viewer"])
    ana, cy = inbox.sign_in("ana"), inbox.sign_in("cy")
    local = inbox.sign_in("lou", roles=["operator"], tenants=["acme"])
    assert (look(ana, "/team").status, give(ana).status) == (403, 403)
    assert (give(local).status, "olga" in look(local, "/team").text) == (409, False)
    assert [give(olga, name).status for name in ("OLGA", "ana", "vic", "zed")] == [403, *[409] * 3]
    assert {give(olga, role=role).status for role in ("viewer", "financ")} == {422}
    assert {give(olga, last_day=when).status for when in (day(-2), day(400), "soon")} == {422}
    assert site.sql("SELECT * FROM outbox_covers") == []
    give(olga, role="operator")
    assert (look(cy, "/team").status, give(cy, "ana", "operator").status) == (200, 403)


def test_a_temporary_role_reaches_no_new_tenant_and_no_namesake(site, inbox, olga):
    inbox.add_reviewer("di", tenants=["acme"])
    assert "to the end of" in give(olga, "di").text
    give(olga, "cy")
    site.gate.add_reviewer("di", tenants=["acme", "globex"], by="admin")
    site.gate.remove_reviewer("cy", by="admin")
    inbox.add_reviewer("cy")
    assert "to the end of" not in look(olga, "/team").text


@on_sqlite
def test_a_hosts_user_keeps_a_temporary_role(site, inbox, olga, serve):
    action = refund(site)
    judge(site)
    reviewer = Reviewer(name="di", tenants=None)
    di = serve(prefix="/outbox", identify=lambda request: reviewer).client()
    di.get("/", follow_redirects=True)
    give(olga, "di")
    send(di, look(di, path(action)), "why_digest", verb="approve")
    assert [vote.by for vote in site.box.get(action.id).review.votes] == ["di"]


def test_an_escalated_action_joins_the_other_roles_list(site, serve):
    rule = {"then": "review", "role": "finance", "escalate_after": "4h", "escalate_to": "managers"}
    site.configure(rules=[rule])
    action, max = site.propose(), serve().sign_in("max", roles=["managers"])
    judge(site)
    assert look(max, state="mine").rows == []
    assert "It escalates to managers in 3 hours" in look(max, path(action)).text
    age_reviews(site, hours=5)
    mine = look(max, state="mine")
    assert (mine.rows, "Escalated" in mine.text) == ([action.id], True)
    send(max, look(max, path(action)), "why_digest", verb="approve")
    assert site.state(action) == "approved"


@on_sqlite
def test_a_stand_in_who_voted_early_can_complete_the_approval(site, serve):
    rule = {"then": "review", "role": "finance", "escalate_after": "4h", "escalate_to": "managers"}
    site.configure(rules=[rule, {"name": "two", "then": "review", "approvals": 2}])
    action, max = site.propose(), serve().sign_in("max", roles=["managers"])
    site.gate.approve(site.gate.approve(action, by="max"), by="ned")
    age_reviews(site, hours=5)
    assert look(max, state="mine").rows == [action.id]
    send(max, look(max, path(action)), "why_digest", verb="approve")
    assert site.state(action) == "approved"
