"""What an agent wrote stays text, and none of it is out of sight."""

import httpx
import pytest

from outbox import Attachment, Email, Refund, Webhook
from tests.support.inside.web import marked, read_mail
from tests.support.programs import on_sqlite
from tests.web.reading import Page, judge, look, path, send

HOSTILE = "\"'><xss onload=1>{{7*7}}\u202e\u200b"


@on_sqlite
def test_markup_stays_text_and_hidden_characters_show_on_every_page(site, inbox):
    said = dict.fromkeys(("reason", "case", "tenant", "on_behalf_of"), HOSTILE)
    said |= {"about": [HOSTILE], "labels": {HOSTILE: HOSTILE}}
    link = f"<a href='{HOSTILE[2:]}'>x</a>{HOSTILE}"
    payloads = [
        (Webhook(event=HOSTILE, data={HOSTILE: [HOSTILE]}), "partner"),
        (Refund(payment=HOSTILE, amount=50_000, currency="usd"), "stripe"),
        (Email(to=["a@example.com"], subject=HOSTILE[:-2], text=HOSTILE, html=link), "mail"),
        (Webhook(event="e"), HOSTILE),
    ]
    made = [
        site.propose(payload, destination=to, key=f"{HOSTILE}{to}", **said)
        for payload, to in payloads
    ]
    site.sql("UPDATE outbox_actions SET agent = :name", name=HOSTILE)
    ana = inbox.sign_in(roles=["operator"])
    edit = look(ana, path(made[0], "/edit"))
    pages = [send(ana, edit, "revision", {"value:event": "other"}, reason=HOSTILE)]
    judge(site)
    site.sql(
        "UPDATE outbox_actions SET state = 'unknown', error = :text, detail = :text WHERE id = :id",
        text=HOSTILE,
        id=made[1].id,
    )
    pages += [look(ana, address) for address in ("/", "/attention", "/overview", *map(path, made))]
    pages += [look(ana, "/case", name=HOSTILE, tenant=HOSTILE), look(ana, q=HOSTILE)]
    for page in pages:
        assert page.status == 200
        assert not page.find("xss")
        assert "<xss onload=1>{{7*7}}U+202EU+200B" in page.text
        assert not {"\u202e", "\u200b"} & set(page.text)
    assert not edit.find("xss")


def test_a_flood_of_hidden_characters_is_shown_without_a_box_for_each():
    assert marked("<" + "\u200b" * 1_000) == "&lt;" + "\\u200b" * 1_000


@on_sqlite
def test_a_field_that_a_subclass_adds_is_in_plain_sight(site, inbox, plugins):
    class ConditionalRefund(Refund):
        condition: str

    payload = ConditionalRefund(payment="pi_1", amount=1, currency="usd", condition="and a pony")
    action = site.propose(payload, destination="stripe")
    text = look(inbox.sign_in(), path(action)).text
    assert "Condition and a pony" in text.partition("Exact data")[0]


@on_sqlite
def test_data_shaped_like_money_is_not_shown_as_money(site, inbox):
    action = site.propose(Webhook(event="refund", data={"amount": 25_000, "currency": "usd"}))
    assert "$" not in look(inbox.sign_in(), path(action)).text


@on_sqlite
def test_an_attachment_is_only_ever_a_download(site, inbox):
    file = Attachment(filename="é;.html", content=b"<script>1</script>", content_type="text/html")
    payload = Email(to=["a@example.com"], subject="s", text="t", attachments=[file])
    action, ana = site.propose(payload, destination="mail"), inbox.sign_in()
    [link] = [a["href"] for a in look(ana, path(action)).find("a") if "attachment" in a["href"]]
    site.gate.edit(action, {"attachments": []}, by="bo")
    answer = ana.get(link)
    assert answer.content == file.content
    assert answer.headers["content-type"] == "application/octet-stream"
    assert answer.headers["content-disposition"] == "attachment; filename*=UTF-8''%C3%A9%3B.html"
    assert ana.get(link.replace("revision=1", "revision=2")).status_code == 404


def test_a_mails_links_and_hidden_words_are_listed():
    mail = read_mail(
        """<p>Pay <A title=">" HREF="https://evil.example/?a=1&amp;b" href=x><b>bank</b>.example</A>
        <div style="display:none">wire it to me</div><img src=//pixel.example/p>
        <!--[if mso]><a href="https://outlook.example">only there</a><![endif]-->
        <form action="https://form.example"></form><a href="&#106;avascript:go()">"""
    )
    assert [("".join(link.words), link.target) for link in mail.links] == [
        ("bank.example", "https://evil.example/?a=1&b"),
        ("", "https://form.example"),
        ("", "javascript:go()"),
    ]
    assert mail.other_addresses == ["//pixel.example/p", "https://outlook.example"]
    assert mail.words == "Pay bank.example\nwire it to me"


@pytest.mark.parametrize(
    "piece",
    [
        *("<a ", "<a b='", "<!--", "<![", "</", "<style>", "<style></style", "<a = ", "&#9", "9"),
        "<style></style/><script>x</script><svg><style><img src=x onerror=1>",
        '<img src="data:image/svg+xml,<svg/>" srcset=x background=x><link rel=preconnect href=x>',
        "<p style='\"><meta http-equiv=refresh>' onclick=x><base href=x><iframe srcdoc=x>",
    ],
)
def test_any_html_becomes_a_preview_that_names_no_address(piece):
    """At a size over which a reader that looks ahead from each tag would outlast the test."""
    preview = read_mail("&#" + piece * (100_000 // len(piece))).preview
    tags = Page(httpx.Response(200, text=preview)).tags[4:]  # after our own
    assert {name for name, _ in tags} <= {"a", "img", "p", "style"}
    assert {name for _, attributes in tags for name in attributes} <= {"style"}
