"""Edits from Python, and how typed text becomes a payload."""

import json
from decimal import Decimal
from functools import partial

import pytest
from hypothesis import given
from hypothesis import strategies as st

from outbox import Email, HttpRequest, InvalidInput, NotAllowed, Payload, Refund, Webhook
from tests.support import finance
from tests.support.finance import mail, refund
from tests.support.inside.config import Model
from tests.support.inside.payloads import as_dict, leaves
from tests.support.inside.review import drafts, field_paths
from tests.support.programs import on_sqlite
from tests.support.receiver import Answer, drop


class Line(Model):
    code: str
    price: Decimal
    weight: float = 1


class PackingList(Payload):
    lines: list[Line]
    shelf: int | str = "7"
    boxes: int | None = None


EMAIL = Email(to=["Zoë <zoe@example.com>"], cc=["a@x.org", "b@x.org"], subject="s", text="t")
REFUND = Refund(payment="pi_1", amount=100, currency="usd")
HOOK = Webhook(event="e", data={"zip": "01234", "cents": 5, "rate": 0.5, "ids": ["1"], "a=b": True})
PACKING = PackingList(lines=[Line(code="x", price=Decimal("1.10"))])


def assigned(payload, *texts, unset=()):
    fields = as_dict(payload)
    for text in texts:
        field_paths.assign(fields, payload, text)
    field_paths.unset(fields, unset)
    return drafts.payload_from(fields, payload)


@pytest.mark.parametrize(
    ("payload", "text", "path", "value"),
    [
        (EMAIL, "subject=123", "subject", "123"),
        (EMAIL, "subject=null", "subject", "null"),
        (EMAIL, 'subject="a=b"', "subject", '"a=b"'),
        (EMAIL, "html=true", "html", "true"),
        (EMAIL, "html=null", "html", None),
        (EMAIL, 'html:="null"', "html", "null"),
        (EMAIL, "bcc=c@x.org", "bcc[0]", "c@x.org"),
        (EMAIL, 'cc=["c@x.org"]', "cc[0]", "c@x.org"),
        (EMAIL, "cc[2]=c@x.org", "cc[2]", "c@x.org"),
        (EMAIL, "cc=", "cc", []),
        (EMAIL, "to=c@x.org", "names", {}),
        (EMAIL, "to[0]=Zoe B <zoe@example.com>", 'names."zoe@example.com"', "Zoe B"),
        (REFUND, "amount=250", "amount", 250),
        (REFUND, "reverse_transfer=true", "reverse_transfer", True),
        (REFUND, "metadata.order=42", "metadata.order", "42"),
        (HOOK, "data.zip=90210", "data.zip", "90210"),
        (HOOK, "data.rate=2", "data.rate", 2),
        (HOOK, 'data."a=b"=No', 'data."a=b"', False),
        (HOOK, "data.ids=2", "data.ids[0]", "2"),
        (HOOK, "data.ids[1]=2", "data.ids[1]", "2"),
        (HOOK, 'data."a=b"=false', 'data."a=b"', False),
        (HOOK, "data.cents:=2.5", "data.cents", 2.5),
        (HOOK, "data.new[0].n=7", "data.new[0].n", 7),
        (HOOK, "data.new=007", "data.new", "007"),
        (HOOK, "data.new=NaN", "data.new", "NaN"),
        (HttpRequest(path="/"), "headers.X-Count=5", 'headers."X-Count"', "5"),
        (PACKING, "lines[0].code=1", "lines[0].code", "1"),
        (PACKING, "lines[0].price=2.50", "lines[0].price", "2.50"),
        (PACKING, "lines[0].weight=2.5", "lines[0].weight", 2.5),
        (PACKING, "shelf=8", "shelf", "8"),
        (PACKING, "boxes=8", "boxes", 8),
    ],
)
def test_text_is_typed_by_the_model_or_by_the_value_that_it_replaces(payload, text, path, value):
    result = dict(leaves(as_dict(assigned(payload, text))))[path]
    assert json.dumps(result) == json.dumps(value)


@pytest.mark.parametrize(
    ("payload", "text", "message"),
    [
        *((REFUND, f"amount={one}", "minor units") for one in ("2.0", "1,000", "1e3", "true", "")),
        (REFUND, "amount", "write PATH=VALUE"),
        (REFUND, "=5", "write PATH=VALUE"),
        (REFUND, "amount.x=5", "has no member 'x'"),
        (REFUND, "reverse_transfer=maybe", "true or false"),
        (REFUND, "metadata=x", "a JSON object"),
        (EMAIL, "cc.0=c@x.org", r"as \[0\]"),
        (EMAIL, "cc[9]=c@x.org", r"\[2\] adds"),
        (EMAIL, "cc=[c@x.org]", "a JSON list"),
        (EMAIL, "subject:=hello", "must be JSON"),
        (HOOK, "data.cents=2.50", "data.cents:=JSON"),
        (HOOK, 'data."\\q"=1', "JSON string"),
        (HOOK, "data" + ".x" * 2000 + "=1", "nested"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "",
)
def test_text_that_fits_no_type_is_refused(payload, text, message):
    with pytest.raises(InvalidInput, match=message):
        assigned(payload, text)


def test_unset_counts_members_as_they_were_shown():
    assert assigned(EMAIL, unset=["cc[0]", "cc[1]"]).cc == []
    for place in ("cc[2]", "absent.deeper", "cc[", "subject.x"):
        with pytest.raises(InvalidInput):
            assigned(EMAIL, unset=[place])


def test_defaults_that_nobody_touched_stay_unset():
    assert as_dict(assigned(PACKING, "boxes=2"), exclude_unset=True) == {
        "kind": "packing_list",
        "lines": [{"code": "x", "price": "1.10"}],
        "boxes": 2,
    }


@given(st.text() | st.sampled_from([" vim: x", "\\", "\U000e0041"]))
def test_any_name_that_is_shown_can_be_set_and_any_draft_reads_back(name):
    payload = Webhook(event="e", data={name: name})
    path, _ = list(leaves(as_dict(payload)))[-1]
    assert assigned(payload, f"{path}=1").data == {name: "1"}
    assert drafts.payload_from(json.loads(drafts.draft_text(payload)), payload) == payload


def test_an_edit_clears_the_votes_and_holds_what_follows(site):
    gate = finance.set_up(site).gate
    action = refund(site)
    follower = gate.approve(mail(site, after=[action]), by="cy")
    gate.approve(action, by="ana")
    edited = gate.edit(gate.approve(action, by="bo"), {"amount": 999_900}, by="ana", reason="r")
    assert (edited.state, edited.review.votes) == ("pending", ())
    assert edited.totals == {"refunded": 999_900}
    assert site.state(follower) == "pending"
    with pytest.raises(NotAllowed, match="revision 2"):
        gate.approve(action, by="bo")
    assert refund(site, key=action.key).payload.amount == 999_900  # The agent's replay


@on_sqlite
def test_the_receiver_gets_the_edit_once_somebody_else_has_approved(site):
    site.configure(rules=[])
    edited = site.gate.edit(site.propose(), Webhook(event="edited"), by="ana")
    assert site.gate.approve(edited, by="ANA").state == "pending"
    site.gate.approve(edited, by="bo")
    site.drain()
    assert site.receiver.events == ["edited"]
    with pytest.raises(NotAllowed, match="is delivered"):
        site.gate.edit(edited, {"event": "again"}, by="ana")


@on_sqlite
def test_what_may_have_arrived_or_was_cancelled_in_flight_cannot_be_edited(site):
    site.configure(dedupe_window="1d", retry=["1h"])
    site.receiver.script = [drop]
    action = site.propose()
    site.drain()
    with pytest.raises(NotAllowed, match="may have been sent"):
        site.gate.edit(action, {"event": "other"}, by="ana")
    site.sql("UPDATE outbox_actions SET in_doubt = false, cancel_requested = true")
    with pytest.raises(NotAllowed, match="being cancelled"):
        site.gate.edit(action, {"event": "other"}, by="ana")
    assert "a relay to stop it" in site.box.get(action).waiting_for


@on_sqlite
def test_a_bad_edit_leaves_the_action_as_it_was(site):
    site.configure(top={"max_payload_bytes": 100})
    action, gate = site.propose(), site.gate
    for changes in [REFUND, "event=x", {}, {"evnt": "x"}, {"event": "x" * 200}, {5: 5}]:
        for edit in (gate.edit, partial(gate.edit, dry_run=True)):
            with pytest.raises(InvalidInput):
                edit(action, changes, by="ana")
    assert site.box.get(action).revision == 1


@on_sqlite
def test_a_preview_leaves_no_policy_behind_even_in_memory(site):
    action, gate = site.propose(), site.gate
    assert gate.edit(action, {"event": "x"}, by="ana", dry_run=True).state == "approved"
    site.configure(rules=[])
    site.gate.apply_policy(by="admin")
    assert gate.edit(action, {"event": "x"}, by="ana").state == "pending"


@pytest.mark.parametrize(("event", "state"), [("first", "delivered"), ("other", "pending")])
def test_a_parent_that_is_reopened_with_another_payload_holds_what_follows(site, event, state):
    site.configure(retry=[])
    site.receiver.script = [Answer(400)]
    parent = site.propose("first")
    follower = site.propose(after=[parent])
    site.drain()
    with site.engine.begin() as connection:
        site.box.reopen(connection, parent.key, Webhook(event=event))
    latecomer = site.propose(after=[parent])
    site.drain()
    assert [site.state(one) for one in (parent, latecomer)] == ["delivered"] * 2
    assert site.state(follower) == state
