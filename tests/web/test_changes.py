"""Requests for changes, and edits that approve, over the API and in the pages."""

import pytest

from tests.support.finance import mail, refund
from tests.support.inbox import answered
from tests.support.programs import on_sqlite
from tests.web.reading import judge, look, path

pytestmark = on_sqlite
LESS = {"kind": "refund", "payment": "pi_1", "amount": 4000, "currency": "usd"}


def test_an_agent_hears_of_a_request_and_revises_once(site, inbox):
    at = f"/v1/actions/{refund(site).id}"
    ana, bot, other = inbox.as_reviewer("ana"), inbox.as_agent(), inbox.as_agent("other")
    again = {"revision": 1, "payload": LESS}
    answered(bot.post(f"{at}/reopen", json=again), 409)
    answered(ana.post(f"{at}/request-changes", json={"revision": 1}), 422)
    answered(ana.post(f"{at}/request-changes", json={"revision": 1, "reason": "$40"}))

    waited = answered(bot.get(f"{at}/wait"))
    assert (waited["done"], waited["action"]["change_request"]["reason"]) == (True, "$40")
    answered(other.post(f"{at}/reopen", json=again), 404)
    answered(ana.post(f"{at}/reopen", json=again), 403)
    answered(bot.post(f"{at}/reopen", json=again | {"payload": LESS | {"amount": "x"}}), 422)
    for _ in range(2):
        assert answered(bot.post(f"{at}/reopen", json=again))["revision"] == 2

    judge(site)
    back = answered(ana.get(f"{at}/details"))
    [change] = back["change_request"]["changes"]
    assert (back["state"], change["before"], change["after"]) == ("pending", "25000", "4000")


@pytest.mark.usefixtures("one_approval")
def test_an_edit_approves_only_for_somebody_who_saw_the_request(site, inbox):
    action = site.gate.request_changes(refund(site), by="bo", reason="Less shipping")
    ana, at = inbox.as_reviewer("ana"), f"/v1/actions/{action.id}/edit"
    edit = {"revision": 1, "changes": {"amount": 20_000}, "approve": True}

    answered(ana.post(at, json=edit), 409)
    seen = edit | {"why_digest": action.review.why_digest}
    assert answered(ana.post(at, json=seen))["state"] == "approved"


def test_the_next_is_the_next_in_their_list_that_they_can_approve(site, inbox):
    first, _, asked, _, last = (
        mail(site, tenant="acme"),
        refund(site, tenant="acme"),
        mail(site, "Two", tenant="acme"),
        mail(site, "Three", tenant="globex"),
        mail(site, "Four", tenant="acme"),
    )
    judge(site)
    site.gate.request_changes(asked, by="bo", reason="Kinder")
    cy = inbox.sign_in("cy")
    assert asked.id not in look(cy, state="mine").rows

    def approve(action):
        seen = site.box.get(action).review.why_digest
        form = {"verb": "approve", "revision": 1, "why_digest": seen}
        answer = cy.post(path(action), params={"then": "next", "back": "tenant=acme"}, data=form)
        return answer.next_request.url.path

    assert [approve(first), approve(last)] == [path(last), "/"]
    assert site.count("approved") == 2


def test_a_repeated_reopening_with_a_whole_float_changes_nothing(site, inbox):
    site.cancel(action := site.propose())
    again = {"revision": 1, "payload": {"kind": "webhook", "event": "pay", "data": {"usd": 25.0}}}
    bot = inbox.as_agent()
    for _ in range(2):
        assert answered(bot.post(f"/v1/actions/{action.id}/reopen", json=again))["revision"] == 2
