"""Several reviewers in one queue, by the pages and by the API."""

import pytest

from outbox import Attachment, Email, NotAllowed, Webhook
from tests.support.clock import LONG_AGO
from tests.support.finance import mail, refund
from tests.support.inbox import answered
from tests.support.programs import on_sqlite
from tests.web.reading import judge, look, path, send


def delete(client, action, status=200):
    return answered(client.post(f"/v1{path(action)}/delete", json={"revision": 1}), status)


@pytest.mark.parametrize("approvers", [["bo"], ["bo", "cy"]], ids=["a vote", "an approval"])
def test_the_api_cannot_approve_past_a_withdrawal(site, inbox, approvers):
    action, ana = refund(site), inbox.as_reviewer()
    inbox.add_reviewer("cy", ["finance"])
    address = f"/v1{path(action)}"

    def seen():
        return {"revision": 1, "why_digest": answered(ana.get(address))["review"]["why_digest"]}

    for name in approvers:
        opened = site.gate.approve(action, by=name)
    before = seen()
    site.gate.withdraw(action, by="bo", reason="card is stolen")
    for body in (before, {"revision": 1}):
        in_bulk = {"actions": [body | {"id": action.id}]}
        for route, json in ((f"{address}/approve", body), ("/v1/bulk/approve", in_bulk)):
            assert "(card is stolen)" in answered(ana.post(route, json=json), 409)["detail"]
    with pytest.raises(NotAllowed, match="card is stolen"):
        site.gate.approve(opened, by="ana")
    assert (
        answered(ana.post(f"{address}/approve", json=seen()))["review"]["votes"][-1]["by"] == "ana"
    )


@on_sqlite
def test_a_warning_outlasts_an_edit_and_is_never_ticked_for_you(site, inbox):
    action, ana = mail(site), inbox.sign_in()
    site.gate.withdraw(site.gate.approve(action, by="bo"), by="bo", reason="card is <stolen>")
    site.gate.edit(site.box.get(action), {"subject": "Other"}, by="bo")
    page = look(ana, "/selection", action=f"{action.id}@2", verb="approve")
    assert ("card is <stolen>" in page.text, page.ticks) == (True, [])


@pytest.mark.parametrize("state", ["proposed", "pending", "rejected", "cancelled"])
def test_deleting_takes_the_role_that_approving_takes(site, inbox, state):
    first, second = refund(site), refund(site, payment="pi_2")
    if state != "proposed":
        judge(site)
    for action in (first, second):
        if state == "rejected":
            site.gate.reject(action, by="bo", reason="No")
        elif state == "cancelled":
            site.cancel(action)
    cy = inbox.as_reviewer("cy")
    assert "only somebody in finance or operator" in delete(cy, first, 403)["detail"]
    assert (site.state(first), site.box.get(first).payload) == (state, first.payload)
    assert delete(cy, mail(site))["payload"] is None
    assert delete(inbox.as_reviewer("ana"), first)["payload"] is None
    assert delete(inbox.as_reviewer("op", roles=["operator"]), second)["payload"] is None


@on_sqlite
def test_a_stopped_action_is_deleted_from_its_page_with_a_reason(site, inbox):
    action, ana, cy = refund(site), inbox.sign_in(), inbox.sign_in("cy")
    judge(site)
    site.cancel(action)
    assert "Somebody in finance or operator can delete it" in look(cy, path(action)).text
    [link] = [tag["href"] for tag in look(ana, path(action)).find("a") if "=delete" in tag["href"]]
    assert look(cy, link).ticks == []
    send(ana, look(ana, link), "shown", verb="delete", reason="Asked to forget")
    page = look(ana, path(action)).text
    assert "Deleted by ana" in page
    assert "Asked to forget" in page
    assert (site.state(action), site.box.get(action).payload) == ("cancelled", None)


@on_sqlite
def test_approving_second_says_who_was_first_and_keeps_the_text(site, inbox):
    taken, free, also_free, ana = mail(site), mail(site, "B"), mail(site, "C"), inbox.sign_in()
    judge(site)
    alone = look(ana, path(taken))
    first, second = (
        look(ana, "/selection", action=[f"{taken.id}@1", f"{one.id}@1"], verb="approve")
        for one in (free, also_free)
    )
    site.gate.approve(taken, by="bo")
    late = send(ana, alone, "revision", verb="approve", reason="Rang her")
    assert "bo approved this action first" in late.text
    assert late.form("revision")[1]["reason"] == ["Rang her"]
    late = send(ana, first, "shown", verb="approve", reason="Rang her")
    assert "bo approved it first" in late.text
    assert "Your reason Rang her" in late.text
    assert "bo approved 1 of them first" in send(ana, second, "shown", verb="approve").text
    assert site.count("approved") == 3

    site.sql("UPDATE outbox_actions SET state = 'delivered' WHERE id = :id", id=taken.id)
    late = send(ana, alone, "revision", verb="approve", reason="Rang her")
    assert "bo approved this action first" in late.text
    assert "Rang her" in late.text


@on_sqlite
def test_a_cleared_last_page_gives_way_to_what_is_left(site, inbox):
    left, last, ana = mail(site), mail(site, "Last"), inbox.sign_in()
    site.gate.approve(last, by="bo")
    assert look(ana, after=left.id).rows == [left.id]


def test_a_row_flags_a_possible_duplicate(site, inbox):
    for key in "ab":
        mail(site, key=key, hold_repeats=True)
        judge(site)
    assert look(inbox.sign_in()).text.count("Possible duplicate") == 1


@on_sqlite
def test_the_removed_attachment_is_the_one_named(site, inbox):
    files = [Attachment(filename=f"{name}.txt", content=name.encode()) for name in "abc"]
    payload = Email(to=["z@example.com"], subject="Hi", text="Hello", attachments=files)
    action, ana = site.propose(payload, destination="mail"), inbox.sign_in()
    form = look(ana, path(action, "/edit"))
    text = send(ana, form, "revision", {"remove:attachments[0]": "on"}).text
    assert [f"{name}.txt" in text for name in "abc"] == [True, False, False]


@on_sqlite
@pytest.mark.parametrize(
    ("before", "after", "changes"),
    [
        ([1, 2, 3], [2, 3], [("[0]", "1", None)]),
        ([1, 2, 3], [9, 1, 2, 3], [("[0]", None, "9")]),
        ([1, 1, 2], [1, 2, 2], [("[1]", "1", "2")]),
        ([1, 2], [2, 1], [("[1]", "2", None), ("[0]", None, "2")]),
        ([1], [True], [("[0]", "1", "true")]),
        ([{"a": [1, 2]}], [{"a": [2]}], [("[0].a[0]", "1", None)]),
        (list(range(999)), list(range(1, 999)), [("[0]", "0", None)]),
    ],
)
def test_what_only_moved_in_a_list_is_no_change(site, before, after, changes):
    site.configure(rules=[])
    action = site.propose(Webhook(event="e", data={"x": before}))
    edit = site.gate.edit(action, {"data": {"x": after}}, by="ana").edit
    found = [(one.path.removeprefix("data.x"), one.before, one.after) for one in edit.changes]
    assert found == changes


@on_sqlite
def test_reviewers_read_no_codes(site, inbox):
    action, ana = mail(site), inbox.sign_in()
    form = look(ana, path(action, "/edit"))
    for name, typed, words in [
        ("to", "", "To: can't be empty."),
        ("to", "nobody", "To 1: "),
        ("subject", "x" * 901, "Subject: can have at most 900 characters."),
        ("text", "", "an email needs a text, HTML or both."),
    ]:
        assert words in send(ana, form, "revision", {f"value:{name}": typed}).text
    assert "Verb: must be 'approve'" in look(ana, "/selection", verb="eat").text

    site.gate.approve(action, by="bo")
    far_off = LONG_AGO.replace("2001", "2999")
    site.sql(f"UPDATE outbox_actions SET error = 'http_500', due_at = {far_off}")
    text = look(ana, path(action)).text
    assert "The receiver answered with error 500." in text
    assert "http_500" not in text
