"""What changes between the display and the click, while the revision stays the same."""

import pytest

from tests.support.finance import mail, refund
from tests.support.inbox import answered
from tests.support.programs import on_sqlite
from tests.support.tenants import moved_to
from tests.web.reading import judge, look, path, send

pytestmark = on_sqlite


@pytest.fixture
def follower(site, inbox):
    """An email after an edited refund. Another edit is a new reason, in the very same words."""
    parent = refund(site)
    action = moved_to(site, "acme", mail(site, after=[parent]))
    site.gate.edit(parent, {"amount": 24_000}, by="bo")
    judge(site)
    return site.box.get(action)


def edit_its_parent(site, action):
    site.gate.edit(site.box.get(action.after[0]), {"amount": 11_000}, by="bo")


def test_a_page_cannot_approve_past_a_new_reason(site, inbox, follower):
    ana = inbox.sign_in()
    page = look(ana, path(follower))
    several = look(ana, "/selection", action=f"{follower.id}@1", verb="approve")
    edit_its_parent(site, follower)

    refused = send(ana, several, "shown", verb="approve")
    assert (refused.status, refused.ticks) == (409, [])
    refused = send(ana, page, "revision", verb="approve")
    assert "has a new reason for review" in refused.text
    assert refused.find("div", "data-version") != page.find("div", "data-version")
    assert site.state(follower) == "pending"
    send(ana, refused, "revision", verb="approve")
    assert site.state(follower) == "approved"


def test_what_was_shown_unjudged_is_approved_only_if_no_rule_holds_it(site, inbox):
    held, plain, ana = refund(site), mail(site), inbox.sign_in()
    pages = [look(ana, path(action)) for action in (held, plain)]
    assert [send(ana, page, "revision", verb="approve").status for page in pages] == [409, 200]
    assert (site.box.get(held).review.votes, site.state(plain)) == ((), "approved")


def test_the_api_checks_the_digest_and_names_no_other_tenants_action(site, inbox, follower):
    cy, address = inbox.as_reviewer("cy", tenants=["acme"]), f"/v1{path(follower)}"

    def seen():
        return {"revision": 1, "why_digest": answered(cy.get(address))["review"]["why_digest"]}

    before = seen()
    edit_its_parent(site, follower)
    in_bulk = {"actions": [before | {"id": follower.id}]}
    for route, body in ((f"{address}/approve", before), ("/v1/bulk/approve", in_bulk)):
        refusal = answered(cy.post(route, json=body), 409)["detail"]
        assert "new reason for review (it follows another action, which" in refusal
    agent = inbox.as_agent(follower.agent, tenant="acme")
    assert answered(agent.get(address))["review"]["why_digest"] == ""
    assert answered(cy.post(f"{address}/approve", json=seen()))["state"] == "approved"


def test_without_a_digest_the_api_approves_only_what_was_held_once(site, inbox, follower):
    ana, plain = inbox.as_reviewer(), mail(site, "Another")
    edit_its_parent(site, follower)
    judge(site)
    in_bulk = {"actions": [{"id": one.id, "revision": 1} for one in (plain, follower)]}
    alone = f"/v1{path(follower)}/approve", {"revision": 1}
    for route, body in (alone, ("/v1/bulk/approve", in_bulk)):
        assert "send its `review.why_digest`" in answered(ana.post(route, json=body), 409)["detail"]
    answered(ana.post(f"/v1{path(plain)}/approve", json={"revision": 1}))
    assert (site.state(follower), site.state(plain)) == ("pending", "approved")


def test_saving_an_edit_sends_it_only_if_the_page_said_so(site, inbox, one_approval):
    earlier, action, ana = refund(site, 9_000), refund(site), inbox.sign_in()
    judge(site)
    checked = send(ana, look(ana, path(action, "/edit")), "revision", {"value:amount": "95"})
    assert "If you only save it, somebody else has to" in checked.text
    site.cancel(earlier)  # The total falls below the limit.

    refused = send(ana, checked, "revision", step="save")
    assert (refused.status, site.box.get(action).revision) == (409, 1)
    checked = send(ana, refused, "revision")
    assert {"class": "primary", "name": "step", "value": "send"} in checked.find("button")
    send(ana, checked, "revision", step="send")
    assert site.state(action) == "approved"
