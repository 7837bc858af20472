"""Every notice stays inside Slack's limits, and an agent's message over them is rejected."""

import json

from slack_sdk.models.blocks import Block

from outbox import SlackMessage, Webhook
from tests.support.inside.notices import OCCASIONS, Audience, Digest, payload_for
from tests.support.programs import on_sqlite


def plain(length):
    return {"type": "plain_text", "text": "x" * length}


def check_with_the_sdk(blocks):
    for block in Block.parse_all(blocks):
        block.to_dict()


def test_a_headline_of_every_occasion_is_whole_and_in_no_header():
    digest = Digest("id", "team", dict.fromkeys(OCCASIONS, 1234), [], "https://inbox.example.com")
    audience = Audience(destination="slack", channel="#refunds", name="team")
    message = payload_for(audience, digest, with_buttons=True)
    check_with_the_sdk(message.blocks)
    assert len(digest.headline) > 150
    assert message.blocks[0]["text"]["text"] == digest.headline


@on_sqlite
def test_a_long_notice_lists_the_whole_actions_that_fit_and_counts_the_rest(site, office):
    office.configure({"destination": "slack", "channel": "#refunds"})
    note, long = "🎁" * 1400, "🎁" * 250
    for number in range(5):
        payload = Webhook(event=f"e{number}", data={"note": note})
        site.propose(payload, reason=long, tenant=long, on_behalf_of=long)
    site.drain()
    [message] = office.slack.messages
    check_with_the_sdk(message["blocks"])
    text = json.dumps(message["blocks"], ensure_ascii=False)
    assert len(text.encode()) < 13_200
    assert 0 < (listed := text.count(note)) < 5
    assert f"{5 - listed} more in the inbox" in text


@on_sqlite
def test_blocks_that_slack_would_refuse_are_rejected_before_review(site, office):
    button = {"type": "button", "text": plain(76)}
    cases = {
        "blocks[0].text: Slack takes at most 150": [{"type": "header", "text": plain(151)}],
        "blocks[0].text: Slack takes at most 3,000": [{"type": "section", "text": plain(3001)}],
        "fields[0].text: Slack takes at most 2,000": [{"type": "section", "fields": [plain(2001)]}],
        "at most 10 items": [{"type": "context", "elements": [plain(1)] * 11}],
        "elements[0].text: Slack takes at most 75": [{"type": "actions", "elements": [button]}],
        "13,200 characters in all": [{"type": "section", "text": plain(3000)}] * 5,
        None: [{"type": "header", "text": plain(150)}, {"type": "section", "text": plain(3000)}],
    }
    actions = {
        why: site.propose(SlackMessage(channel="#a", text="b", blocks=blocks), destination="slack")
        for why, blocks in cases.items()
    }
    site.drain()
    assert site.state(actions.pop(None)) == "pending"
    for why, action in actions.items():
        assert why in site.box.get(action).decision.reason
