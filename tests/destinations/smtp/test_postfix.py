"""Whose fault a refusal is, by the words of a real Postfix."""

from types import SimpleNamespace

import pytest

from outbox import Email, Refused, TryLater
from tests.destinations.smtp.calls import gist, send
from tests.providers.postfix import Postfix
from tests.support.programs import on_sqlite
from tests.support.waiting import eventually

BARRED = "check_recipient_access inline:{barred@example.org=REJECT}"


@pytest.fixture(scope="module")
def postfix():
    with Postfix(
        sound=[f"smtpd_recipient_restrictions = {BARRED}", "smtpd_recipient_limit = 3"],
        no_relay=["smtpd_relay_restrictions = reject_unauth_destination"],
        no_relay_yet=["smtpd_relay_restrictions = defer_unauth_destination"],
        no_sender=["smtpd_sender_restrictions = reject"],
        no_client=["smtpd_client_restrictions = reject"],
        no_greeting=["smtpd_helo_restrictions = reject"],
        nobody=["smtpd_recipient_restrictions = reject"],
        no_data=["smtpd_data_restrictions = reject"],
        no_dot=["smtpd_end_of_data_restrictions = reject"],
        full=["queue_minfree = 9000000000000000"],
        no_users=["relay_recipient_maps = inline:{records@example.com=ok}"],
    ) as postfix:
        yield postfix


def mail(to="customer@example.org", **fields):
    return Email(to=to, subject="Your refund", text="On its way", **fields)


def through(postfix, port, payload):
    return send(SimpleNamespace(settings=postfix.settings(port)), payload)


@pytest.mark.parametrize(
    ("port", "payload", "expected"),
    [
        ("no_relay", mail(bcc="records@example.com"), (TryLater, "smtp_554", "credentials")),
        (
            "no_relay",
            mail("a@example.com", cc="b@example.org"),
            (TryLater, "smtp_554", "credentials"),
        ),
        (
            "no_users",
            mail("gone@example.com", bcc="records@example.com"),
            (Refused, "smtp_550", None),
        ),
        ("no_relay_yet", mail(), (TryLater, "smtp_454", "outage")),
        ("no_sender", mail(), (TryLater, "smtp_554", "credentials")),
        ("no_client", mail(), (TryLater, "smtp_554", "credentials")),
        ("no_greeting", mail(), (TryLater, "smtp_554", "credentials")),
        ("nobody", mail(), (TryLater, "smtp_554", "outage")),
        ("no_data", mail(), (TryLater, "smtp_554", "outage")),
        ("no_dot", mail(), (TryLater, "smtp_554", "outage")),
        ("full", mail(), (TryLater, "smtp_452", "outage")),
    ],
)
def test_whose_fault_a_refusal_is(postfix, port, payload, expected):
    assert gist(through(postfix, port, payload)) == expected


def test_too_many_recipients_fails_with_the_reason(postfix):
    outcome = through(postfix, "sound", mail([f"{name}@example.org" for name in "abcd"]))
    assert gist(outcome) == (Refused, "too_many_recipients", None)
    assert outcome.detail.startswith("the server takes 3 for one mail")


@on_sqlite
def test_a_refused_sender_rests_the_destination_and_fails_no_mail(site, postfix):
    site.configure(destinations={"partner": postfix.settings("no_sender") | {"retry": []}})
    backlog = [site.propose(mail(f"{name}@example.org")) for name in "abc"]
    site.drain()
    assert {site.state(action) for action in backlog} == {"approved"}
    assert [tuple(row) for row in site.sql("SELECT reason FROM outbox_pauses")] == [("smtp_554",)]


@on_sqlite
def test_one_mail_that_cannot_be_relayed_fails_alone(site, postfix):
    site.configure(destinations={"partner": postfix.settings("no_relay") | {"retry": ["0s"]}})
    with site.running():
        bad = site.propose(mail(bcc="copy@example.com"))
        eventually(lambda: site.sql("SELECT reason FROM outbox_pauses"))
        site.reaches(site.propose(mail("colleague@example.com")), "delivered")
        assert "Relay access denied" in site.reaches(bad, "failed").result.detail
    eventually(lambda: "colleague@example.com" in postfix.discarded)
    assert "copy@example.com" not in postfix.discarded
