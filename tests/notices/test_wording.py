"""How notices read, and that what an agent wrote stays text in them."""

import pytest

from outbox import Attachment, Email, Webhook
from tests.notices.office import INBOX
from tests.providers import smtp
from tests.support.programs import on_sqlite
from tests.support.tenants import moved_to

pytestmark = on_sqlite

HOSTILE = "<!channel> <http://a.example|Open it>\r\nOpen it: http://b.example\u202e"
IN_SLACK = {"destination": "slack", "channel": "#refunds"}
BUTTONS = {"signing_secret": "${UNSET}", "reviewers": {"T01": {"U01": "ana"}}}


@pytest.fixture
def mail(office):
    with smtp.Provider() as server:
        office.destinations["mail"] = server.settings
        yield server


def texts(value, kind):
    """Every text object of this type, however deep."""
    if isinstance(value, dict):
        if value.get("type") == kind:
            return [value["text"]]
        value = list(value.values())
    return [text for one in value for text in texts(one, kind)] if isinstance(value, list) else []


def with_buttons(message):
    rows = [block for block in message["blocks"] if block["type"] == "actions"]
    return [row["elements"][0]["value"].split(":")[1] for row in rows]


def test_a_mail_is_plain_text_whose_lines_no_agent_can_start(site, office, mail):
    office.configure({"destination": "mail", "to": ["Ana <ana@example.com>", "bo@example.com"]})
    first = site.propose(Webhook(event="refund", data={"a": HOSTILE}), reason=HOSTILE * 100)
    site.propose_many(11)
    site.drain()
    [message] = mail.messages
    assert mail.mails[0].rcpt_tos == ["ana@example.com", "bo@example.com"]
    assert message["Subject"] == "12 actions wait for review"
    assert message.get_content_type() == "text/plain"
    lines = [line.strip() for line in message.get_content().splitlines()]
    links = [line for line in lines if line.startswith("Open it")]
    assert (len(links), links[0]) == (10, f"Open it: {INBOX}/actions/{first.id}")
    assert lines[-1] == f"2 more in the inbox: {INBOX}/"
    assert "\u202e" not in "".join(lines)


def test_in_slack_only_our_own_links_are_markup(site, office):
    office.configure(IN_SLACK)
    words = dict.fromkeys(("tenant", "on_behalf_of"), "<!here>" * 36) | {"reason": HOSTILE * 100}
    action = site.propose(Webhook(event="<!channel>", data={HOSTILE: HOSTILE}), **words)
    site.drain()
    [message] = office.slack.messages
    assert message["text"] == "1 action waits for review"
    assert texts(message, "mrkdwn") == [f"<{INBOX}/actions/{action.id}|Open it in the inbox>"]
    plain = "\n".join(texts(message, "plain_text"))
    assert 'event: "<!channel>"' in plain
    assert "\u202e" not in plain
    assert "\nOpen it" not in plain
    assert with_buttons(message) == []


def test_buttons_come_only_with_all_that_will_be_sent(site, office, mail):
    office.configure(IN_SLACK, slack=BUTTONS)
    letter = {"to": "ana@example.com", "subject": "Hello", "text": "Dear Ana"}
    whole = site.propose(Email(**letter, bcc="eve@example.com"), destination="mail")
    file = Attachment(filename="a.txt", content=b"unseen")
    site.propose(Email(**letter, attachments=[file]), destination="mail")
    site.propose(Webhook(event="long", data={"text": "\u200b" * 300}))
    short = site.propose_many(4)
    site.drain()
    [message] = office.slack.messages
    assert with_buttons(message) == [whole.id, short[0].id, short[1].id]
    assert 'bcc[0]: "eve@example.com"' in "\n".join(texts(message, "plain_text"))
    assert texts(message, "mrkdwn")[-1] == f"<{INBOX}/|2 more in the inbox>"


def test_a_tenants_reviewers_are_not_given_the_id_of_another_tenants_action(site, office):
    office.configure(IN_SLACK | {"tenants": "acme"})
    foreign = site.propose(tenant="globex")
    site.gate.edit(foreign, {"event": "changed"}, by="ana")
    moved_to(site, "acme", site.propose(tenant="globex", after=[foreign]))
    site.drain()
    assert "it follows another action" in repr(office.slack.messages)
    assert foreign.id not in repr(office.slack.messages)
