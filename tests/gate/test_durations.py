"""A duration in the configuration has its unit."""

import pytest

from gate import Gate
from outbox import ConfigError
from tests.support.programs import on_sqlite

pytestmark = on_sqlite


@pytest.mark.parametrize(
    ("settings", "place"),
    [
        ({"top": {"totals": {"t": {"count": True, "over": 30}}}}, "totals.t.over"),
        ({"top": {"remember_rejections": 7}}, "remember_rejections"),
        ({"rules": [{"then": "review", "expires_in": 3}]}, "rules[0].expires_in"),
        ({"rules": [{"then": "approve", "undo_window": 0.5}]}, "rules[0].undo_window"),
        ({"top": {"relay": {"poll": 100}}}, "relay.poll"),
        ({"top": {"retention": {"actions": 90}}}, "retention.actions"),
        ({"top": {"inbox": {"session_lasts": 12}}}, "inbox.session_lasts"),
        ({"top": {"notices": [{"destination": "partner", "every": 5}]}}, "notices[0].every"),
        ({"timeout": 15}, "destinations.partner.timeout"),
        ({"retry": ["5s", 30]}, "destinations.partner.retry[1]"),
        ({"dedupe_window": 24}, "destinations.partner.dedupe_window"),
    ],
)
def test_a_bare_number_is_refused_with_the_units(site, settings, place):
    with pytest.raises(ConfigError) as refusal:
        Gate(site.configure(**settings))
    assert f"{place}: a number needs its unit" in str(refusal.value)
    assert "ms, s, m, h, d or w" in str(refusal.value)


def test_a_number_in_python_is_seconds(site):
    action = site.box.get(site.propose(expires_in=90))
    assert round((action.expires_at - action.created_at).total_seconds()) == 90
