"""Mistakes in `[[notices]]` and `[slack]`."""

import re

import pytest
import tomli_w

from outbox import ConfigError
from relay import Relay
from tests.support.inside.config import Config
from tests.support.site import SECRET

DESTINATIONS = {
    "alerts": {"type": "webhook", "url": "http://127.0.0.1:1", "secret": SECRET},
    "theirs": {"type": "webhook", "per_tenant": True},
    "mail": {"type": "resend", "url": "http://127.0.0.1:1", "api_key": "k", "from": "a@b.example"},
    "slack": {"type": "slack", "url": "http://127.0.0.1:1", "token": "xoxb-1"},
    "stripe": {"type": "stripe", "url": "http://127.0.0.1:1", "api_key": "${UNSET_KEY}"},
}
ALERTS = {"destination": "alerts"}
SLACK = {"signing_secret": "${UNSET_SECRET}", "reviewers": {"T01": {"U01": "ana"}}}


@pytest.fixture
def load(tmp_path):
    def load(destinations=DESTINATIONS, **tables):
        rules = [{"then": "review", "role": "finance"}]
        settings = {"database": "sqlite:///x.db", "destinations": destinations, "rules": rules}
        (tmp_path / "outbox.toml").write_text(tomli_w.dumps(settings | tables))
        return Config(tmp_path / "outbox.toml")

    return load


@pytest.mark.parametrize(
    ("notices", "message"),
    [
        (ALERTS, "in double brackets"),
        ([{}], "notices[0].destination: field required"),
        ([{"destination": "alert"}], "destination: none is named 'alert'; did you mean 'alerts'?"),
        ([ALERTS | {"destinations": ["strip"]}], "did you mean 'stripe'?"),
        ([ALERTS | {"tenant": "acme"}], "unknown key 'tenant'; did you mean 'tenants'?"),
        ([ALERTS | {"tenant": "${UNSET_TENANT}"}], "did you mean 'tenants'?"),
        ([ALERTS | {"tenants": []}], "tenants: must not be empty"),
        ([ALERTS | {"on": ["expired"]}], "did you mean 'expiring'?"),
        ([ALERTS | {"role": "finanse"}], "did you mean 'finance'?"),
        ([ALERTS | {"every": "soon"}], "every: write a duration"),
        ([ALERTS | {"every": "1h", "expiring_within": "30m"}], "longer than `every` (1h)"),
        ([ALERTS | {"on": "pending", "expiring_within": "1h"}], 'needs "expiring" in `on`'),
        ([ALERTS | {"to": "ana@example.com"}], "leave out `to` and `channel`"),
        ([{"destination": "mail"}], "carries email; give `to`"),
        ([{"destination": "mail", "to": ["ana"]}], "notices[0].to[0]: "),
        ([{"destination": "slack"}], "give `channel`"),
        ([{"destination": "stripe"}], "name one for mail, webhooks or Slack"),
        ([{"destination": "theirs"}], "tenants: 'theirs' is per tenant"),
        ([{"destination": "theirs", "tenants": ["a", "b"]}], "tenants: 'theirs' is per tenant"),
        ([ALERTS, ALERTS], "give each its own `name`"),
    ],
)
def test_a_mistaken_notice_is_refused_at_load(load, notices, message):
    with pytest.raises(ConfigError, match=re.escape(message)):
        load(notices=notices)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"reviewers": {"acme": {"U01": "ana"}}}, "must be a Slack workspace's id"),
        ({"reviewers": {"T01": {"@ana": "ana"}}}, "must be a Slack member's id"),
        ({"response_host": "hooks.slack.com"}, "must be a scheme and a host"),
    ],
)
def test_a_mistake_under_slack_is_refused_at_load(load, changes, message):
    with pytest.raises(ConfigError, match=message):
        load(slack=SLACK | changes)


def test_only_a_daemon_needs_the_variables_and_it_asks_the_destination(load, monkeypatch):
    notices = [{"destination": "mail", "to": "${FINANCE}"}]
    config = load({"mail": DESTINATIONS["mail"]}, notices=notices, slack=SLACK)
    with pytest.raises(ConfigError, match=r"notices\[0\]: the environment variable FINANCE"):
        Relay(config)
    monkeypatch.setenv("FINANCE", "jürgen@example.com")
    with pytest.raises(ConfigError, match="Resend takes only addresses with ASCII"):
        Relay(config)
