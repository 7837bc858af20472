"""Deciding and operating over HTTP."""

from tests.support import finance
from tests.support.inbox import answered
from tests.support.programs import on_sqlite
from tests.support.receiver import drop
from tests.support.tenants import moved_to


def decide(client, action, verb, status=200, **body):
    answer = client.post(f"/v1/actions/{action.id}/{verb}", json={"revision": 1, **body})
    return answered(answer, status)


def decide_all(client, path, actions, status=200, **body):
    shown = [{"id": action.id, "revision": 1} for action in actions]
    return answered(client.post(f"/v1/{path}", json={"actions": shown, **body}), status)


@on_sqlite
def test_a_body_that_names_another_approver_is_ignored(inbox, site):
    refund, ana = finance.refund(site), inbox.as_reviewer("ana")
    voted = decide(ana, refund, "approve", by="bo", approver="bo", reviewer="bo")
    assert [(vote["by"], vote["by_type"]) for vote in voted["review"]["votes"]] == [
        ("ana", "reviewer")
    ]
    assert "ana has approved" in decide(ana, refund, "approve", 409, by="bo")["detail"]
    form = {"verb": "approve", "revision": 1, "by": "bo", "approver": "bo"}
    form["why_digest"] = site.box.get(refund).review.why_digest
    assert "ana has approved" in inbox.sign_in("ana").post(f"/actions/{refund.id}", data=form).text
    assert decide(inbox.as_reviewer("bo"), refund, "approve")["state"] == "approved"
    assert decide(ana, refund, "withdraw")["state"] == "pending"


@on_sqlite
def test_an_edit_can_be_tried_and_makes_the_earlier_revision_stale(inbox, site):
    refund, ana = finance.refund(site), inbox.as_reviewer("ana")
    smaller = {"changes": {"amount": 20_000}}
    assert "dry_run" in decide(ana, refund, "edit", 422, dryrun=True, **smaller)["detail"]
    tried = decide(ana, refund, "edit", dry_run=True, **smaller)
    assert (tried["revision"], site.box.get(refund).revision) == (2, 1)
    assert "$200.00" in decide(ana, refund, "edit", **smaller)["display"]["edit"][0]["after"]
    details = answered(ana.get(f"/v1/actions/{refund.id}/details"))
    assert "$200.00" in details["display"]["totals"]["refunded"]
    printed = site.cli_json("show", refund.id)
    assert (details["display"], details["totals"]) == (printed["display"], printed["totals"])
    assert set(details) ^ set(printed) == {"explanation", "events"}
    assert "look again" in decide(ana, refund, "approve", 409)["detail"]
    answered(ana.post(f"/v1/actions/{refund.id}/approve", json={}), 422)
    decide(ana, refund, "reject", 422, revision=2, reason=" ")
    assert decide(ana, refund, "reject", revision=2, reason="no")["state"] == "rejected"
    assert decide(ana, refund, "delete", revision=2)["payload"] is None


def test_bulk_is_all_or_nothing_and_a_case_is_decided_whole(inbox, site):
    ana, case = inbox.as_reviewer("ana", tenants=["acme"], roles=["finance"]), "ticket/7"
    refund = finance.refund(site, tenant="acme", case=case)
    first, second, loose = [
        finance.mail(site, tenant="acme", case=one) for one in (case, case, None)
    ]
    foreign = finance.mail(site, tenant="globex", case=case)
    decide_all(ana, "bulk/approve", [first, foreign], 404)
    decide(ana, refund, "approve")
    assert second.id in decide_all(ana, "bulk/approve", [first], 409, case=case)["detail"]
    too_many = [first, second, loose]
    assert loose.id in decide_all(ana, "bulk/approve", too_many, 409, case=case)["detail"]
    assert site.count("approved") == 0
    decide_all(ana, "bulk/approve", [first, second], case=case)
    decide_all(ana, "bulk/reject", [refund], 409, case=case, reason="no")
    decide_all(ana, "bulk/reject", [loose], 422)
    decide_all(ana, "bulk/reject", [loose], reason="no")
    states = [site.state(one) for one in (refund, first, second, loose, foreign)]
    assert states == ["pending", "approved", "approved", "rejected", "proposed"]


@on_sqlite
def test_an_operator_resolves_retries_and_pauses(site, serve):
    site.receiver.script = [drop]
    action, operator = site.propose(), serve().as_reviewer("op", roles=["operator"])
    site.drain()
    path = f"/v1/actions/{action.id}"
    answered(operator.post(f"{path}/retry"), 409)
    assert answered(operator.post(f"{path}/resolve", json={"sent": False}))["state"] == "failed"
    assert (
        answered(operator.post(f"{path}/retry", json={"reason": "mended"}))["state"] == "proposed"
    )
    assert site.box.events(action)[-1].note == "mended"
    answered(operator.post("/v1/pause", json={"destination": "partnre"}), 422)
    [pause] = answered(operator.post("/v1/pause", json={"reason": "drill"}))["pauses"]
    assert (pause["by"], pause["reason"], pause["tenant"]) == ("op", "drill", None)
    site.drain()
    assert site.state(action) == "approved"
    assert answered(operator.post("/v1/resume", json={})) == {"pauses": []}
    answered(operator.post("/v1/resume", json={}), 409)
    site.drain()
    assert site.state(action) == "delivered"


def test_somebody_limited_to_tenants_counts_and_pauses_only_those(inbox, site):
    foreign, _no_tenant = site.propose(tenant="globex"), site.propose()
    own = moved_to(site, "acme", site.propose(tenant="globex", after=[foreign]))
    for scope in (["--tenant", "globex"], ["--agent", "globex-bot"], ["--destination", "mail"]):
        site.cli("pause", *scope)
    limited = inbox.as_reviewer("op", roles=["operator"], tenants=["acme"])
    for scope in ({}, {"agent": "bot"}, {"destination": "mail"}, {"tenant": "globex"}):
        answered(limited.post("/v1/pause", json=scope), 403)
        answered(limited.post("/v1/resume", json=scope), 403)
    answered(limited.post("/v1/pause", json={"tenant": "acme"}))
    status = answered(limited.get("/v1/status"))
    assert [one["count"] for one in status["actions"]] == [1]
    scopes = {(one["destination"], one["tenant"]) for one in status["pauses"]}
    assert scopes == {(None, "acme")}
    assert decide(limited, own, "approve")["waiting_for"].startswith("another action")
    listing = limited.get("/v1/actions")
    assert [one["id"] for one in answered(listing)["actions"]] == [own.id]
    assert foreign.id not in listing.text


@on_sqlite
def test_tokens_and_votes_follow_what_their_reviewer_may_do_now(inbox, site):
    refund = finance.refund(site, tenant="acme")
    whole, narrow = inbox.as_reviewer("ana"), inbox.as_reviewer("ana", tenant="acme")
    assert answered(narrow.get("/v1/me"))["tenants"] == ["acme"]
    decide(narrow, refund, "approve")
    site.cli("reviewer", "add", "ana", "--role", "finance", "--tenant", "globex")
    assert answered(whole.get("/v1/me"))["tenants"] == ["globex"]
    answered(narrow.get("/v1/me"), 401)
    assert decide(inbox.as_reviewer("bo"), refund, "approve")["state"] == "pending"
