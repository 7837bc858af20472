"""Changing all that a filter matches, and the viewer, who changes nothing."""

import json

import pytest

from tests.support.inbox import answered
from tests.support.receiver import Answer, drop
from tests.web.reading import judge, look, path, send


@pytest.mark.parametrize(
    ("answer", "deed", "state"),
    [
        (None, "cancel", "cancelled"),
        (Answer(400), "retry", "proposed"),
        (Answer(400), "give_up", "cancelled"),
        (drop, "sent", "delivered"),
        (drop, "not_sent", "failed"),
    ],
)
def test_an_operator_changes_what_the_plan_showed_of_their_own(site, serve, answer, deed, state):
    site.configure(retry=[])

    def arrive(tenant):
        action = site.propose(tenant=tenant)
        if answer:
            site.receiver.script = [answer]
            site.drain()
        return action

    ours, theirs = arrive("acme"), arrive("globex")
    before, inbox = site.state(ours), serve()
    op = inbox.sign_in("op", roles=["operator"], tenants=["acme"])
    plan = look(op, "/operate", deed=deed, destination="partner")
    assert "1 action matches" in plan.text
    late = arrive("acme")
    assert send(inbox.sign_in("bo"), plan, "token").status == 403
    assert send(op, plan, "token", reason="Checked").status == 200
    assert list(map(site.state, (ours, theirs, late))) == [state, before, before]
    again = send(op, plan, "token", reason="Checked twice")
    assert (again.status, site.state(late)) == (409, before)
    assert "Checked twice" in again.text


def test_a_confirmation_is_good_for_no_other_deed(site, serve):
    site.receiver.script = [drop]
    action = site.propose()
    site.drain()
    op = serve().sign_in("op", roles=["operator"])
    _, fields = look(op, "/operate", deed="sent").form("token")
    assert op.post("/operate?deed=not_sent", data=fields).status_code == 409
    assert op.post("/operate?deed=sent", data={"token": "all"}).status_code == 422
    assert look(op, "/operate", since="soon").status == 422
    assert site.state(action) == "unknown"


def test_a_viewer_exports_their_tenants_record_and_is_offered_no_decision(site, serve):
    site.configure(rules=[])
    ours, _ = site.propose(tenant="acme"), site.propose(tenant="globex")
    judge(site)
    site.gate.pause(tenant="globex", by="admin")
    inbox = serve()
    whole = inbox.sign_in("al", roles=["viewer"]).get("/audit?format=jsonl")
    viewer = inbox.sign_in("vi", roles=["viewer"], tenants=["acme"])
    part = viewer.get("/audit?format=jsonl&since=2001-01-01")
    assert '"paused"' in whole.text
    assert {json.loads(line)["action_id"] for line in part.text.splitlines()} == {ours.id}
    assert viewer.get("/audit?format=jsonl&until=2001-01-01").text == ""
    assert viewer.get("/audit?format=csv&since=2002-01-01&until=2001-01-01").status_code == 422
    assert inbox.sign_in("bo").get("/audit?format=csv").status_code == 403
    for address in (path(ours), "/attention", "/overview"):
        assert [target for target, _ in look(viewer, address).forms if target] == ["/sign-out"]
    assert answered(inbox.as_reviewer("vi").get(f"/v1/actions/{ours.id}"))["state"] == "pending"
    assert viewer.post("/sign-out").status_code == 303


def test_an_unsent_approval_ends_when_its_giver_becomes_a_viewer(site, serve):
    site.configure(rules=[])
    action = site.propose()
    judge(site)
    inbox = serve()
    answered(inbox.as_reviewer("bo").post(f"/v1/actions/{action.id}/approve", json={"revision": 1}))
    assert site.cli("reviewer", "add", "bo", "--role", "viewer").stderr == ""
    site.drain()
    assert (site.state(action), site.receiver.requests) == ("pending", [])
