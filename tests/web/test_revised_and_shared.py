"""Actions that were revised, that share a case, or that a colleague is working on."""

from urllib.parse import urlsplit

import pytest

from outbox import NotAllowed
from tests.support.finance import mail, refund
from tests.support.inbox import answered
from tests.support.programs import on_sqlite
from tests.web.reading import Page, judge, look, path, send

LESS = {"kind": "refund", "payment": "pi_1", "amount": 3000, "currency": "usd"}


def delete(client, action, status=200):
    return answered(client.post(f"/v1{path(action)}/delete", json={"revision": 2}), status)


def press(client, page, words, **fields):
    """Press the button of the decision whose address has these words."""
    [address] = [
        tag["formaction"] for tag in page.find("button", "formaction") if words in tag["formaction"]
    ]
    data = page.form("revision")[1] | fields
    return client.post(client.base_url.join(address), data=data, follow_redirects=True)


@pytest.mark.parametrize("how", ["edited", "revised", "revised and judged"])
def test_deleting_takes_the_role_that_an_earlier_revision_took(site, inbox, how):
    action, cy = refund(site), inbox.as_reviewer("cy")
    at = f"/v1{path(action)}"
    if how == "edited":
        answered(cy.post(f"{at}/edit", json={"revision": 1, "changes": {"amount": 3000}}))
    else:
        answered(cy.post(f"{at}/request-changes", json={"revision": 1, "reason": "Less"}))
        answered(inbox.as_agent().post(f"{at}/reopen", json={"revision": 1, "payload": LESS}))
    if how != "revised":
        judge(site)
        assert "Delete…" not in look(inbox.sign_in("cy"), path(action)).text
    assert "only somebody in finance or operator" in delete(cy, action, 403)["detail"]
    assert site.box.get(action).payload.amount == 3000
    assert delete(inbox.as_reviewer("ana"), action)["payload"] is None


@on_sqlite
def test_anybody_deletes_what_no_revision_needed_a_role_for(site, inbox):
    action = site.gate.edit(mail(site), {"text": "Soon"}, by="bo")
    assert delete(inbox.as_reviewer("cy"), action)["payload"] is None


@on_sqlite
def test_only_the_request_that_was_seen_is_withdrawn(site, inbox):
    first = site.gate.request_changes(mail(site), by="bo", reason="Kinder")
    ana, api, at = inbox.sign_in(), inbox.as_reviewer(), f"/v1{path(first)}/withdraw-request"
    stale = look(ana, path(first))
    answered(api.post(at, json={"revision": 1}))
    site.gate.request_changes(first.id, by="bo", reason="Wrong customer")

    refused = Page(press(ana, stale, "withdraw-request"))
    assert (refused.status, "Wrong customer" in refused.text) == (409, True)
    answered(api.post(at, json={"revision": 1, "why_digest": first.review.why_digest}), 409)
    answered(api.post(at, json={"revision": 1}), 409)
    with pytest.raises(NotAllowed, match="look again"):
        site.gate.withdraw_request(first, by="ana")
    assert site.box.get(first).changes_requested
    press(ana, refused, "withdraw-request")
    assert not site.box.get(first).changes_requested


@pytest.mark.parametrize("back", ["", "sort=kind", "state=all"])
def test_approve_and_next_comes_to_each_action_of_a_case(site, inbox, back):
    made = [mail(site, f"Mail {n}", case="t-7" if n % 2 else None) for n in range(5)]
    judge(site)
    order, ana, visited = made[::-1] if back == "state=all" else made, inbox.sign_in(), []
    look(ana, f"/?{back}")  # They come from the list, which brings its index up to date.
    page = look(ana, path(order[0]), back=back)
    for _ in order:
        answer = press(ana, page, "then=next", verb="approve")
        page = Page(answer)
        visited.append(answer.url.path)
    assert visited == [*map(path, order[1:]), "/"]


@on_sqlite
def test_approve_and_next_passes_a_colleagues_actions_and_undo_keeps_the_list(site, inbox):
    first, *taken, last = (mail(site, f"Mail {n}", tenant="acme") for n in range(27))
    judge(site)
    ana = inbox.sign_in()
    ana.post("/assign", data={"action": [one.id for one in taken], "to": "bo"})
    answer = press(ana, look(ana, path(first), back="tenant=acme"), "then=next", verb="approve")
    assert answer.url.path == path(last)
    assert "tenant%3Dacme" in urlsplit(Page(answer).form("action")[0]).query


def test_a_case_row_has_the_warnings_of_all_its_actions(site, inbox):
    *_, undone, asked = (mail(site, f"Mail {n}", case="t-7") for n in range(5))
    judge(site)
    ana, warnings = inbox.sign_in(), ("Approval undone", "Changes requested", "Possible duplicate")

    def shown():
        rows = ana.get("/").text.partition('<ul class="rows">')[2]
        return [words for words in warnings if words in rows]

    assert shown() == []
    site.gate.withdraw(site.gate.approve(undone, by="bo"), by="bo")
    site.gate.request_changes(asked, by="bo", reason="Kinder")
    for key in "ab":
        mail(site, key=key, case="t-7", hold_repeats=True)
        judge(site)
    assert (len(look(ana).rows), shown()) == (1, list(warnings))


@on_sqlite
def test_a_case_row_is_marked_so_that_the_rest_of_its_case_can_take_its_place(site, inbox):
    first, _ = mail(site, case="t-7"), mail(site, "Other", case="t-7")
    mail(site, "Theirs", case="t-7", tenant="acme")
    ana = inbox.sign_in()
    case, foreign = look(ana).find("li", "data-id")
    site.gate.reject(first, by="bo", reason="No")
    rest, _ = look(ana).find("li", "data-id")
    assert ("data-case" in case, "data-case" in rest) == (True, False)
    assert case["data-group"] == rest["data-group"] != foreign["data-group"]


@on_sqlite
def test_a_viewer_is_offered_no_decision_in_a_list(site, inbox):
    mail(site)
    ana, vic = look(inbox.sign_in()), look(inbox.sign_in("vic", roles=["viewer"]))
    for words in ("Approve…", "Reject…", "Delete…", "Assign…"):
        assert (words in ana.text, words in vic.text) == (True, False)


@on_sqlite
def test_a_colleagues_action_starts_unticked_and_can_be_ticked(site, inbox):
    free, own, taken = (mail(site, f"Mail {n}") for n in range(3))
    judge(site)
    ana, chosen = inbox.sign_in(), [f"{one.id}@1" for one in (free, own, taken)]
    ana.post(path(own, "/assign"), data={"whom": "me"})
    ana.post(path(taken, "/assign"), data={"to": "bo"})
    page = look(ana, "/selection", action=chosen, verb="approve")
    assert page.ticks == chosen[:2]
    send(ana, page, "shown", verb="approve", action=chosen)
    assert site.count("approved") == 3


@on_sqlite
def test_assigning_keeps_the_reason_that_is_being_typed(site, inbox):
    action, ana = mail(site), inbox.sign_in()
    page = send(ana, look(ana, path(action)), "draft", whom="me", draft="Rang her")
    assert "Assigned to you" in page.text
    assert page.form("revision")[1]["reason"] == ["Rang her"]


@on_sqlite
def test_those_wanted_beside_a_role_are_called_others(site):
    rule = {"when": "true", "then": "review"}
    site.configure(
        rules=[rule | {"name": "a", "role": "finance"}, rule | {"name": "b", "approvals": 2}]
    )
    action = site.propose()
    judge(site)
    assert "approval by 1 person in finance and 1 other" in site.box.get(action).explain()
