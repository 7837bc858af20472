"""The `Email` payload, what rules see of it, and the message that is made of it."""

import email.policy
import re
import tomllib
from datetime import UTC, datetime
from email.header import decode_header, make_header
from email.utils import getaddresses
from pathlib import Path

import pytest
from hypothesis import given, reject, settings
from hypothesis import strategies as st

from outbox import Attachment, Email, InvalidInput
from tests.support.inside.destinations import compose
from tests.support.inside.payloads import (
    Mailbox,
    decode,
    encode,
    from_dict,
    submission_and_likeness,
)
from tests.support.programs import on_sqlite

ENCODED_BREAK = "=?utf-8?q?a=0D=0AX-Evil:_1?="


def mail(**fields):
    plain = {"kind": "email", "to": ["ana@example.com"], "subject": "Hello", "text": "Hi"}
    return from_dict(plain | fields)


def composed(payload):
    sender, date = Mailbox("", "support@example.com"), datetime(2026, 1, 2, tzinfo=UTC)
    return compose(payload, sender, "<id@example.com>", date)


def parsed(payload):
    return email.message_from_bytes(composed(payload), policy=email.policy.default)


class TestAddresses:
    def test_names_are_kept_apart_from_addresses(self):
        payload = mail(to=['"Silva, Zoë" <zoe@example.com>'], reply_to="Help <help@example.com>")
        assert (payload.to, payload.reply_to) == (["zoe@example.com"], ["help@example.com"])
        assert payload.names == {"zoe@example.com": "Silva, Zoë", "help@example.com": "Help"}
        assert decode(encode(payload, 1000)) == payload

    @pytest.mark.parametrize(
        ("given", "kept"),
        [
            (" Ana.O'Neil+tag@EXAMPLE.com ", "Ana.O'Neil+tag@example.com"),
            ("ana@straße.example", "ana@xn--strae-oqa.example"),
            ("ana@\N{FULLWIDTH LATIN SMALL LETTER E}xam\N{SOFT HYPHEN}ple.com", "ana@example.com"),
            ("用户@example.com", "用户@example.com"),
        ],
    )
    def test_a_domain_has_one_spelling(self, given, kept):
        assert mail(to=[given]).to == [kept]

    @pytest.mark.parametrize("field", ["to", "cc", "bcc", "reply_to"])
    @pytest.mark.parametrize(
        "text",
        [
            "eve@evil.example, ana@example.com",
            "eve@evil.example ana@example.com",
            "eve@evil.example, Ana <ana@example.com>",
            "<eve@evil.example> ana@example.com",
            "ana@example.com <eve@evil.example>",
            "eve@evil.example(@example.com",
            "eve@evil.example@example.com",
            '"eve@evil.example"@example.com',
            "eve%evil.example@example.com",
            "evil.example!eve@example.com",
            "eve\N{FULLWIDTH COMMERCIAL AT}evil.example@example.com",
            "a\N{HANGUL FILLER}@example.com",
            "group:ana@example.com;",
            "ana@example.com.",
            "ana@example.com\n",
            "ana@example.com\r\nRCPT TO:<eve@evil.example>",
            "=?utf-8?q?eve=40evil.example?=@example.com",
            f"{ENCODED_BREAK} <ana@example.com>",
            "ana@[192.0.2.1]",
            "ana@192.0.2.1",
            "ana@example",
            "ana@é.example/x.example.com",
            "a" * 250 + "@example.com",
            "",
            7,
        ],
    )
    def test_anything_but_one_plain_address_is_refused(self, field, text):
        with pytest.raises(InvalidInput, match=rf"{field}\[1\]: "):
            mail(**{field: ["ana@example.com", text]})

    @on_sqlite
    def test_the_documented_rule_sees_every_address(self, site):
        manual = (Path(__file__).parents[2] / "docs/guides/destinations/email.md").read_text(
            "utf-8"
        )
        policy = tomllib.loads(re.search(r"```toml\n(\[\[rules]].*?)```", manual, re.DOTALL)[1])
        smtp = {"type": "smtp", "url": "smtp://127.0.0.1", "from": "support@example.com"}
        site.configure(destinations={"partner": smtp}, **policy)
        site.cli("pause")
        inside = site.propose(mail(to=["Ana <ana@Example.COM>"]))
        outside = [
            site.propose(mail(**fields))
            for fields in (
                {"to": ["example.com <eve@evil.example>"]},
                {"to": ["eve@notexample.com"]},
                {"to": ["ana@ex\N{CYRILLIC SMALL LETTER A}mple.com"]},
                {"cc": ["eve@evil.example"]},
                {"bcc": ["eve@evil.example"]},
                {"reply_to": ["eve@evil.example"]},
            )
        ]
        site.drain()
        assert site.state(inside) == "approved"
        for action in map(site.box.get, outside):
            assert action.state == "pending"
            assert action.decision.reason.endswith(("no rule matched", "doesn't look at reply_to"))


@pytest.mark.parametrize(
    ("fields", "complaint"),
    [
        ({"from": "boss@example.com"}, "unknown key 'from'"),
        ({"to": []}, "payload.to: "),
        ({"to": ["a@example.com"] * 101}, "at most 100"),
        ({"cc": ["a@example.com"] * 100}, "at most 100 recipients"),
        ({"to": ["A <a@example.com>", "B <a@example.com>"]}, "another name"),
        ({"names": {"bo@example.com": "Bo"}}, "isn't in to"),
        ({"names": {"ana@example.com": "A\nBcc: x"}}, "line breaks"),
        ({"text": None}, "needs `text`, `html` or both"),
        ({"subject": "Hi\n"}, "line breaks"),
        ({"subject": "Hi\u2028Bcc: eve@evil.example"}, "line breaks"),
        ({"subject": ENCODED_BREAK}, "encoded word"),
        ({"subject": "x" * 901}, "at most 900"),
    ],
)
def test_a_mistake_is_named(fields, complaint):
    with pytest.raises(InvalidInput, match=complaint):
        mail(**fields)


def test_the_summary_shows_every_recipient_before_the_subject():
    payload = mail(bcc=["bo@example.com"], attachments=[{"filename": "a", "content": ""}])
    summary = "email to ana@example.com; bcc bo@example.com; 1 attachment: Hello"
    assert payload.summary_line() == summary


class TestAttachments:
    def test_a_file_survives_json_and_the_message(self, tmp_path):
        content = bytes(range(256)) * 3
        (tmp_path / "Reçu 1.pdf").write_bytes(content)
        payload = mail(attachments=[Attachment.from_file(tmp_path / "Reçu 1.pdf")])
        stored = decode(encode(payload, 10_000))
        (part,) = parsed(stored).iter_attachments()
        assert (part.get_filename(), part.get_content()) == ("Reçu 1.pdf", content)
        assert submission_and_likeness("mail", stored) == submission_and_likeness("mail", payload)

    @pytest.mark.parametrize(
        ("fields", "content_type"),
        [
            ({"filename": "a.pdf"}, "application/pdf"),
            ({"filename": "a.txt"}, 'text/plain; charset="utf-8"'),
            ({"filename": "a.txt", "content": b"\xe9"}, "text/plain"),
            ({"filename": "a.txt.gz"}, "application/octet-stream"),
            ({"filename": "a.eml"}, "application/octet-stream"),
            ({"filename": "a.txt", "content_type": "image/png"}, "image/png"),
        ],
    )
    def test_the_type_follows_the_name_unless_given(self, fields, content_type):
        payload = mail(attachments=[{"content": "é".encode()} | fields])
        (part,) = parsed(payload).iter_attachments()
        assert part["Content-Type"] == content_type

    @pytest.mark.parametrize(
        ("field", "value"),
        [
            ("content", "not base64!"),
            ("filename", "../a.pdf"),
            ("filename", 'a"; name="b.exe'),
            ("filename", "a\r\nX-Evil: 1"),
            ("filename", ENCODED_BREAK),
            *(("filename", name) for name in ("a.exe ", "a.exe.", "a.exe\xa0", " a.pdf", "..")),
            ("content_type", "text/plain\r\nX-Evil: 1"),
            ("content_type", "multipart/mixed"),
        ],
    )
    def test_a_bad_field_is_refused(self, field, value):
        with pytest.raises(InvalidInput, match=rf"attachments\[0\].{field}: "):
            mail(attachments=[{"filename": "a.pdf", "content": b"", field: value}])


PIECES = [
    "a",
    "é",
    "語",
    " ",
    ",",
    ";",
    ":",
    "(",
    "'",
    "%",
    "=?",
    "?=",
    "utf-8",
    "?",
    "Bcc: ",
    "x" * 70,
]
header_text = st.lists(st.sampled_from(PIECES), min_size=1, max_size=12).map("".join)


@settings(max_examples=200)
@given(subject=header_text, name=header_text, filename=header_text, text=st.text())
def test_text_that_is_accepted_stays_text(subject, name, filename, text):
    try:
        payload = Email(
            to=[f"{name} <ana@example.com>", "bo@example.com"],
            subject=subject.strip() or "s",
            text=text,
            attachments=[Attachment(filename=filename.strip(), content=b"x")],
        )
    except ValueError:
        reject()
    raw, message = composed(payload), parsed(payload)
    assert re.fullmatch(rb"([\t -~]{0,998}\r\n)+", raw)
    assert sorted(message) == [
        *("Content-Type", "Date", "From", "MIME-Version", "Message-ID", "Subject", "To")
    ]
    assert message["Subject"] == payload.subject
    assert [one.addr_spec for one in message["To"].addresses] == payload.to
    # Through the older parser, since the newer one puts a space between two encoded words.
    (shown, _), _ = getaddresses([email.message_from_bytes(raw)["To"]])
    assert str(make_header(decode_header(shown))).split() == name.split()
    body, file = message.iter_parts()
    lines = re.split(r"\r\n|\r|\n", text)
    assert body.get_content().rstrip("\r\n") == "\r\n".join(lines).rstrip("\r\n")
    assert file.get_filename() == payload.attachments[0].filename
