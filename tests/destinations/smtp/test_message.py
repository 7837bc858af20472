"""What arrives at aiosmtpd, and for whom."""

import pytest

from outbox import Attachment, Delivered, Email, Refused, TryLater
from tests.destinations.smtp.calls import gist, send
from tests.support.programs import on_sqlite

FOR_THREE = Email(
    to=["ana@example.com", "bo@example.com"], bcc=["cy@example.com"], subject="Hi", text="Hi"
)


class TestMessage:
    def test_every_part_arrives_and_bcc_shows_nowhere(self, server):
        payload = Email(
            to=["Zoë Müller <zoe@bücher.example>", "ana@example.com"],
            cc=['"Silva, Bo" <bo@example.com>', "ana@example.com"],
            bcc=["Hidden <hidden@example.com>"],
            reply_to=["help@example.com"],
            subject="Grüße ✓",
            text="één\n.\nQUIT\n..two",
            html="<p>één</p>",
            attachments=[Attachment(filename="a.bin", content=bytes(range(256)) * 1000)],
        )
        outcome = send(server, payload)
        (mail,), (message,) = server.mails, server.messages
        assert outcome == Delivered(message["Message-ID"], "Queued as 4F2A")
        assert mail.mail_from == "support@example.com"
        assert mail.rcpt_tos == [
            *("zoe@xn--bcher-kva.example", "ana@example.com"),
            *("bo@example.com", "hidden@example.com"),
        ]
        assert mail.content.isascii()
        assert not mail.smtp_utf8
        assert b"hidden" not in mail.content.lower()
        assert [message[name] for name in ("From", "To", "Cc", "Reply-To", "Subject")] == [
            "Support <support@example.com>",
            "Zoë Müller <zoe@xn--bcher-kva.example>, ana@example.com",
            '"Silva, Bo" <bo@example.com>, ana@example.com',
            "help@example.com",
            "Grüße ✓",
        ]
        assert message.get_body(["plain"]).get_content().splitlines() == payload.text.splitlines()
        assert message.get_body(["html"]).get_content().strip() == payload.html
        assert next(message.iter_attachments()).get_content() == payload.attachments[0].content

    @pytest.mark.parametrize("field", ["to", "bcc", "reply_to"])
    def test_an_address_beyond_ascii_needs_smtputf8(self, start, field):
        payload = Email(**{"to": "a@example.com", field: "用户@example.com"}, subject="", html="")
        modern, old = start(), start(enable_SMTPUTF8=False)
        assert isinstance(send(modern, payload), Delivered)
        assert modern.mails[0].smtp_utf8
        assert modern.mails[0].rcpt_tos == payload.recipients
        assert ("用户@example.com".encode() in modern.mails[0].content) == (field != "bcc")
        assert gist(send(old, payload)) == (Refused, "smtputf8_not_offered", None)

    @on_sqlite
    def test_a_retry_has_the_same_id_and_date_and_another_action_does_not(self, site, server):
        site.configure(destinations={"partner": server.settings | {"retry": ["1500ms"]}})
        server.script["."] = "451 4.7.1 Greylisted"
        with site.running():
            action = site.reaches(site.propose(server.payload), "delivered")
            other = site.reaches(site.propose(server.payload), "delivered")
        first, second, _ = server.offered
        assert first.content == second.content
        assert action.result.provider_id == server.messages[0]["Message-ID"]
        assert action.result.provider_id != other.result.provider_id


class TestRecipients:
    @on_sqlite
    def test_the_refused_are_reported_and_the_others_get_it_once(self, site, server):
        site.configure(destinations={"partner": server.settings | {"retry": ["0s"]}})
        server.recipient_replies["bo@example.com"] = "550 5.1.1 No such user"
        action = site.propose(FOR_THREE)
        site.drain()
        action = site.box.get(action)
        assert action.state == "delivered"
        assert action.result.detail.startswith("1 refused: bo@example.com (550 5.1.1 No such user)")
        assert [mail.rcpt_tos for mail in server.mails] == [["ana@example.com", "cy@example.com"]]

    def test_with_all_refused_it_fails(self, server):
        server.recipient_replies = dict.fromkeys(FOR_THREE.recipients, "550 Unknown")
        detail = "3 refused: ana@example.com, bo@example.com, cy@example.com (550 Unknown)"
        assert send(server, FOR_THREE) == Refused("smtp_550", detail)

    @pytest.mark.parametrize(
        ("reply", "trouble"),
        [
            ("450 4.2.0 Greylisted", None),
            ("452 4.2.2 Mailbox full", None),
            ("452 4.3.1 Insufficient system storage", "outage"),
            ("452 4.5.3 Too many recipients received this hour", "throttled"),
            ("550 5.1.8 Bad outbound sender", "credentials"),
            ("421 Closing", "throttled"),
            ("530 5.7.0 Log in first", "credentials"),
        ],
    )
    def test_all_wait_for_one_who_is_deferred(self, server, reply, trouble):
        server.recipient_replies["bo@example.com"] = reply
        outcome = send(server, FOR_THREE)
        assert gist(outcome) == (TryLater, f"smtp_{reply[:3]}", trouble)
        assert outcome.detail.startswith("bo@example.com: ")
        assert not server.offered

    @pytest.mark.parametrize("reply", ["452 4.5.3 No", "552 Too many recipients", "550 5.5.3 No"])
    def test_too_many_recipients_is_the_mails_fault_unless_one_is_too_many(self, server, reply):
        server.recipient_replies["bo@example.com"] = reply
        assert gist(send(server, FOR_THREE)) == (Refused, "too_many_recipients", None)
        server.recipient_replies["ana@example.com"] = reply
        assert send(server, FOR_THREE).trouble == "throttled"
        assert not server.offered

    def test_a_mail_whose_addresses_make_the_server_hang_up_fails(self, server):
        server.recipient_replies["bo@example.com"] = "421 4.7.0 Error: too many errors"
        assert gist(send(server, FOR_THREE)) == (Refused, "smtp_421", None)

    def test_a_copy_goes_only_if_an_addressee_gets_the_mail(self, server):
        server.recipient_replies = dict.fromkeys(FOR_THREE.to, "550 5.1.1 <sendasdenied@a.example>")
        assert gist(send(server, FOR_THREE)) == (Refused, "smtp_550", None)
        assert not server.offered

    def test_a_full_mailbox_holds_nobody_up(self, server):
        server.recipient_replies["bo@example.com"] = "552 5.2.2 Mailbox full"
        assert isinstance(send(server, FOR_THREE), Delivered)
