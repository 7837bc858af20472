"""What is sent to Slack, and what its answers are taken to mean."""

from datetime import timedelta

import pytest

from outbox import ConfigError, Delivered, MayHaveArrived, Refused, SlackMessage, TryLater
from tests.providers.http_api import reply
from tests.providers.slack import Provider, error
from tests.support.receiver import Answer


@pytest.fixture
def slack():
    with Provider() as provider:
        yield provider


def test_text_can_neither_ping_nor_disguise_a_link(slack):
    outcome = slack.send(SlackMessage(channel="#refunds", text="<!channel> *Q&A* <http://a|b>"))
    assert outcome == Delivered("C01REFUNDS:1700000000.000000")
    assert slack.requests[0].json == {
        "channel": "#refunds",
        "text": "&lt;!channel&gt; *Q&amp;A* &lt;http://a|b&gt;",
        **dict.fromkeys(("mrkdwn", "unfurl_links", "unfurl_media"), False),
    }


def test_a_long_message_that_comes_back_in_the_reply_is_no_cause_for_doubt(slack):
    block = {"type": "section", "text": {"type": "plain_text", "text": "é" * 3000}}
    message = SlackMessage(channel="#refunds", text="Long", blocks=[block] * 50)
    assert isinstance(slack.send(message), Delivered)


@pytest.mark.parametrize(
    ("answer", "ending", "trouble"),
    [
        (error("not_in_channel"), Refused, None),
        (error("restricted_action_read_only_channel"), Refused, None),
        (error("invalid_auth"), TryLater, "credentials"),
        (error("rate_limited"), TryLater, "throttled"),
        (error("internal_error"), MayHaveArrived, None),
        (error("fatal_error"), MayHaveArrived, None),
        (error("one_that_slack_adds_later"), MayHaveArrived, None),
        (reply(200, {"ok": True}), MayHaveArrived, None),
        (reply(200, {"ok": False, "error": ["is_archived"]}), MayHaveArrived, None),
        (Answer(503), MayHaveArrived, "outage"),
    ],
)
def test_only_a_known_error_proves_that_nothing_was_posted(slack, answer, ending, trouble):
    slack.instead.append(answer)
    outcome = slack.send()
    assert (type(outcome), getattr(outcome, "trouble", None)) == (ending, trouble)


def test_a_429_rests_the_destination_for_as_long_as_slack_asks(slack):
    slack.instead.append(Answer(429, headers={"Retry-After": 30}))
    assert slack.send() == TryLater(
        "http_429", retry_after=timedelta(seconds=30), trouble="throttled"
    )


def test_it_cannot_be_told_that_slack_ignores_repeats(slack):
    with pytest.raises(ConfigError, match="doesn't recognise a repeat"):
        slack.destination(dedupe_window="1h")
