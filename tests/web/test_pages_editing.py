"""Editing by fields."""

import pytest

from outbox import Attachment, Email, HttpRequest, InvalidInput, Webhook
from tests.support.finance import INVOICE, mail, refund
from tests.support.inside.web import read_amount
from tests.support.programs import on_sqlite
from tests.web.reading import look, path, send


def check(client, action, changes, **more):
    return send(client, look(client, path(action, "/edit")), "revision", changes, **more)


@pytest.mark.parametrize(
    ("text", "currency", "amount"),
    [
        ("250", "usd", 25_000),
        (" $1,250.5 ", "usd", 125_050),
        ("250,00", "usd", 25_000),
        ("1.250,50 €", "eur", 125_050),
        ("0.07", "eur", 7),
        ("JPY 25,000", "jpy", 25_000),
        ("1.250", "kwd", 1_250),
        *((bad, "usd", None) for bad in ("2,50,0", "1.250", "-5", "0", "", "1e3", "€5", "0,250")),
        ("250.5", "jpy", None),
        ("9" * 5_000, "usd", None),
    ],
    ids=lambda value: str(value)[:12],
)
def test_money_is_typed_in_its_currency(text, currency, amount):
    if amount:
        assert read_amount(text, currency) == amount
    else:
        with pytest.raises(InvalidInput, match="Amount"):
            read_amount(text, currency)


@on_sqlite
def test_an_edit_is_shown_as_a_difference_before_it_is_saved(site, inbox):
    action, ana = refund(site), inbox.sign_in()
    invalid = check(ana, action, {"value:amount": "2OO"}, reason="Less shipping")
    assert (invalid.status, invalid.form("revision")[1]["value:amount"]) == (422, ["2OO"])
    assert "write it like 250.00, in USD" in invalid.text

    shown = send(ana, invalid, "revision", {"value:amount": "200"})
    assert "Amount $250.00 $200.00" in shown.text
    assert site.box.get(action).revision == 1
    assert send(ana, shown, "revision", step="back").form("revision")[1]["value:amount"] == ["200"]

    saved = send(ana, shown, "revision", step="save")
    assert "Edited by ana Less shipping" in saved.text
    assert "somebody else has to approve it too" in saved.text
    assert site.box.get(action).payload == action.payload.model_copy(update={"amount": 20_000})


@on_sqlite
def test_the_verdict_is_told_beforehand(site, inbox, one_approval):
    action, ana = refund(site), inbox.sign_in()
    assert "sent with no further review" in check(ana, action, {"value:amount": "20"}).text
    roleless = check(inbox.sign_in("cy"), action, {"value:amount": "20"})
    assert "It will need approving afresh" in roleless.text
    assert "the edit is refused" in check(ana, action, {"value:amount": "99,999"}).text
    assert "this edit changes nothing" in check(ana, action, {}).text
    assert "KWD 250.000" in check(ana, action, {"value:currency": '"kwd"'}).text
    assert "in JPY" in check(ana, action, {"value:currency": '"jpy"'}).text


@on_sqlite
def test_typing_survives_somebody_elses_edit_without_undoing_it(site, inbox):
    action, ana = mail(site), inbox.sign_in()
    form = look(ana, path(action, "/edit"))
    site.gate.edit(action, {"text": "Theirs"}, by="bo")
    stale = send(ana, form, "revision", {"value:subject": "Mine"})
    assert "was changed while you were looking" in stale.text
    send(ana, send(ana, stale, "revision"), "revision", step="save")
    payload = site.box.get(action).payload
    assert (payload.subject, payload.text) == ("Mine", "Theirs")


@on_sqlite
def test_an_email_keeps_whatever_was_not_touched(site, inbox):
    files = [Attachment(filename="a.txt", content=b"a"), INVOICE]
    text = "\nOne\r\ntwo\rthree\u202e </textarea> &amp;"
    payload = Email(to=["Zoë <z@example.com>"], subject="Hi", text=text, attachments=files)
    action, ana = site.propose(payload, destination="mail"), inbox.sign_in()
    assert "Cc 1: " in check(ana, action, {"value:cc": "nobody"}).text
    changes = {"value:cc": "Al <al@example.com>\r\n\r\n", "remove:attachments[0]": "on"}
    send(ana, check(ana, action, changes), "revision", step="save")
    assert site.box.get(action).payload == Email(
        to=["Zoë <z@example.com>"],
        cc=["Al <al@example.com>"],
        subject="Hi",
        text=text,
        attachments=[INVOICE],
    )


@on_sqlite
def test_free_data_keeps_its_types(site, inbox):
    data = {"n": 1, "zip": "007", "ok": True, 'a."b\n': [1, {"c": None}], "x": 1, "many": {}}
    action, ana = site.propose(Webhook(event="e", data=data)), inbox.sign_in()
    assert "Data: n: must be a whole number" in check(ana, action, {"value:data.n": "two"}).text
    assert "needs a name" in check(ana, action, {"new:data": "5"}).text
    changes = {
        "value:data.n": ":=2.5",
        "value:data.zip": "123",
        "value:data.ok": "false",
        'value:data."a.\\"b\\n"[1].c': "now",
        "value:data.many": '{"k": [1]}',
        "remove:data.x": "on",
        "name:data": "new one",
        "new:data": "7",
    }
    send(ana, check(ana, action, changes), "revision", step="save")
    assert site.box.get(action).payload.data == {
        "n": 2.5,
        "zip": "123",
        "ok": False,
        'a."b\n': [1, {"c": "now"}],
        "many": {"k": [1]},
        "new one": 7,
    }


@on_sqlite
def test_a_large_object_is_edited_as_json(site, serve):
    payload = HttpRequest(path="/a", body=list(range(2_000)))
    site.configure(rules=[], destinations={"api": {"type": "http", "url": site.receiver.url}})
    action, ana = site.propose(payload, destination="api"), serve().sign_in()
    assert "Body: this isn't valid JSON" in check(ana, action, {"value:body": "[1,"}).text
