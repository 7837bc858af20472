"""Mail as people and libraries write it, through SMTP and Resend, and as reviewers see it."""

import base64
import json
from email.headerregistry import Address
from email.utils import formataddr

import pytest

from outbox import Attachment, InvalidInput, Refused
from tests.destinations import test_resend
from tests.destinations.smtp import calls
from tests.destinations.test_email import mail, parsed
from tests.providers import resend, smtp
from tests.support.inside.payloads import decode, encode
from tests.support.programs import on_sqlite

LOGO = Attachment(filename="logo.png", content=b"\x89PNG")
EVENT = b"BEGIN:VCALENDAR\r\nMETHOD:REQUEST\r\nSUMMARY:<b>Lunch\r\nEND:VCALENDAR\r\n"
INVITE = Attachment(filename="a.ics", content=EVENT, content_type="text/calendar; method=REQUEST")


def at_resend(payload):
    with resend.Provider() as fake:
        test_resend.send(fake, payload)
        return fake.requests[0].json


def outline(part):
    return [part.get_content_subtype(), *map(outline, part.iter_parts())]


class TestEmptyOptions:
    @pytest.mark.parametrize("empty", ["", None])
    @pytest.mark.parametrize("option", ["cc", "bcc", "reply_to", "names", "attachments"])
    def test_an_empty_option_is_unset(self, option, empty):
        assert encode(mail(**{option: empty}), 1000) == encode(mail(), 1000)

    @pytest.mark.parametrize("blank", ["", " \n"])
    def test_a_blank_body_does_not_hide_the_other(self, blank):
        assert outline(parsed(mail(html=blank))) == ["plain"]
        assert outline(parsed(mail(text=blank, html="<p>Hi"))) == ["html"]
        assert "html" not in at_resend(mail(html=blank))
        assert "text" not in at_resend(mail(text=blank, html="<p>Hi"))

    def test_an_empty_type_follows_the_filename(self):
        assert Attachment(filename="logo.png", content=LOGO.content, content_type="") == LOGO

    @pytest.mark.parametrize(
        "fields",
        [
            {"text": ""},
            {"text": "", "html": ""},
            {"text": "Hi", "html": ""},
            {"text": "\n", "html": "<p>Hi"},
            {"html": "<img src=cid:gone.png>"},
        ],
    )
    def test_what_is_stored_still_reads(self, fields):
        stored = {"kind": "email", "to": ["a@example.com"], "subject": "Hi"} | fields
        assert json.loads(encode(decode(json.dumps(stored)), 1000)) == stored


class TestNames:
    @pytest.mark.parametrize(
        "name", ["José Núñez", "Núñez, José", 'Bob "B" Li', "a\\b", 'x", eve', "山田 (営業)"]
    )
    def test_a_name_is_decoded_and_arrives_as_it_was_reviewed(self, name):
        for given in (
            formataddr((name, "jo@example.com")),
            formataddr((name, "jo@example.com"), charset="utf-16"),
            Address(name, addr_spec="jo@example.com"),
        ):
            payload = mail(to=given)
            assert (payload.to, payload.names) == (["jo@example.com"], {"jo@example.com": name})
        assert parsed(payload)["To"].addresses == (given,)
        assert mail(to=at_resend(payload)["to"]) == payload

    def test_several_encoded_words_are_one_name(self):
        given = "=?iso-8859-1?Q?Jos=E9_?= =?UTF-8?B?TsO6w7Fleg==?= Jr <jo@example.com>"
        assert mail(to=given).names == {"jo@example.com": "José Núñez Jr"}

    def test_a_name_that_is_its_own_address_is_dropped(self):
        assert mail(to='"ana@example.com" <ana@example.com>') == mail()

    @pytest.mark.parametrize(
        "name",
        [
            *(
                f"=?utf-8?b?{base64.b64encode(text.encode()).decode()}?="
                for text in (
                    "boss@example.com",
                    "<boss>",
                    "a\r\nBcc: x",
                    "a\u2028",
                    "=?utf-8?q?=0A?=",
                )
            ),
            *("=?utf-8?q?=FF?=", "=?none?q?a?=", "=?hex?q?00?=", "=?utf-8?b?*?=", "=?utf-8?q?a"),
            *("=?utf-7?q?+2AA-?=", '"boss\\@example.com"'),
        ],
    )
    def test_a_name_poses_as_no_address_and_breaks_no_line(self, name):
        with pytest.raises(InvalidInput):
            mail(to=f"{name} <eve@evil.example>")


class TestAttachments:
    @pytest.mark.parametrize("file", [INVITE, Attachment(filename="a.ics", content=EVENT)])
    def test_an_invitation_is_one_of_the_bodies(self, file):
        payload = mail(attachments=[file])
        message = parsed(payload)
        assert outline(message) == ["mixed", ["alternative", ["plain"], ["calendar"]], ["ics"]]
        *_, calendar, attached = message.walk()
        assert calendar["Content-Type"].params == {"method": "REQUEST", "charset": "utf-8"}
        assert calendar.get_payload(decode=True) == attached.get_content() == EVENT
        (sent,) = at_resend(payload)["attachments"]
        assert set(sent["content_type"].split("; ")) == {
            "text/calendar",
            "method=REQUEST",
            "charset=utf-8",
        }

    @pytest.mark.parametrize(
        "rest", ["method=CANCEL", "name=a.exe", "method=REQUEST\r\nX: 1", "charset=a; charset=b"]
    )
    def test_a_misleading_parameter_is_refused(self, rest):
        with pytest.raises(ValueError, match="content_type"):
            Attachment(filename="a.ics", content=EVENT, content_type=f"text/calendar; {rest}")

    @pytest.mark.parametrize(
        "html",
        ['<img src="cid:logo.png">', "<IMG SRC=CID:logo.png>", "<p style='a:url(cid:logo.png)'>"],
    )
    def test_an_inline_image_goes_with_the_html(self, html):
        payload = mail(html=html, attachments=[LOGO, INVITE])
        message = parsed(payload)
        bodies = ["alternative", ["plain"], ["related", ["html"], ["png"]], ["calendar"]]
        assert outline(message) == ["mixed", bodies, ["ics"]]
        (image,) = (part for part in message.walk() if part["Content-ID"] == "<logo.png>")
        assert (image.get_content(), image.get_content_disposition()) == (LOGO.content, "inline")
        assert [one.get("content_id") for one in at_resend(payload)["attachments"]] == [
            "logo.png",
            None,
        ]

    def test_html_alone_can_have_an_image(self):
        payload = mail(text=None, html="<img src='cid:logo.png'>", attachments=[LOGO, INVITE])
        bodies = ["alternative", ["related", ["html"], ["png"]], ["calendar"]]
        assert outline(parsed(payload)) == ["mixed", bodies, ["ics"]]


@on_sqlite
@pytest.mark.parametrize(("provider", "send"), [(smtp, calls.send), (resend, test_resend.send)])
def test_a_mail_that_would_arrive_broken_is_refused(site, provider, send):
    flawed = [
        mail(html='<img src="cid:logo.png">'),
        mail(html='<img src="cid:logo.png">', attachments=[LOGO, LOGO]),
        mail(html='<img src="cid:a.ics">', attachments=[INVITE]),
        mail(to="boss\N{FULLWIDTH COMMERCIAL AT}example.com <eve@evil.example>"),
    ]
    with provider.Provider() as server:
        site.configure(destinations={"partner": server.settings})
        actions = list(map(site.propose, flawed))
        site.drain()
        assert {site.state(action) for action in actions} == {"rejected"}
        assert "'cid:logo.png' would be a broken image" in site.box.get(actions[0]).decision.reason
        assert isinstance(send(server, flawed[0]), Refused)  # as one that was approved already
        assert not server.effects
