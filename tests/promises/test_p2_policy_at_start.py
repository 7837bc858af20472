"""P2: a relay that starts with a stale file doesn't bring an old policy back."""

from datetime import UTC, datetime, timedelta

import pytest

from outbox import ConfigError
from tests.support.site import APPROVE_ALL
from tests.support.waiting import eventually

HOLD_ALL = ({"name": "incident", "then": "review"},)
APPROVE_HOOKS = ({"when": "kind == 'webhook'", "then": "approve"},)


def version(site):
    return site.cli_json("status")["policy_version"]


def stands_by(site):
    return any(relay["policy_differs"] for relay in site.cli_json("status")["relays"])


def test_a_start_applies_a_new_file(site):
    site.drain()
    site.configure(rules=HOLD_ALL)
    action = site.propose()
    site.drain()
    assert (site.state(action), version(site)) == ("pending", 2)


def test_it_stands_by_until_its_file_is_applied(site, caplog):
    site.drain()
    site.configure(rules=HOLD_ALL)
    site.cli("policy", "apply")
    site.configure(rules=APPROVE_ALL)
    action = site.propose()
    with site.running():
        eventually(lambda: stands_by(site))
        assert (site.state(action), version(site)) == ("proposed", 2)
        assert "outbox policy apply" in site.box.get(action).waiting_for
        assert "judges and sends nothing" in site.cli("doctor", code=1).output
        assert "outbox policy apply" in caplog.text
        site.cli("policy", "apply")
        site.reaches(action, "delivered")
        assert not stands_by(site)


def test_it_goes_to_work_once_its_file_is_brought_up_to_date(site):
    site.configure(rules=HOLD_ALL)
    site.cli("policy", "apply")
    site.gate.approve(approved := site.propose(), by="ana")
    site.configure(rules=APPROVE_ALL)
    with site.running():
        eventually(lambda: stands_by(site))
        assert site.state(approved) == "approved"
        site.configure(rules=HOLD_ALL)
        site.reaches(approved, "delivered")
        site.reaches(site.propose(), "pending")


@pytest.mark.parametrize("was_in_force_already", [False, True])
def test_not_even_a_new_file_replaces_what_was_applied(site, was_in_force_already):
    site.configure(rules=HOLD_ALL)
    if was_in_force_already:
        site.drain()
    site.cli("policy", "apply", "--as", "olga")
    site.configure(rules=APPROVE_HOOKS)
    with pytest.raises(ConfigError, match="outbox policy apply"):
        site.drain()
    assert version(site) == 1


def test_an_earlier_version_does_not_come_back(site):
    site.drain()
    site.configure(rules=HOLD_ALL)
    site.drain()
    site.configure(rules=APPROVE_ALL)
    action = site.propose()
    assert "holds version 1" in site.cli("relay", "--drain", code=2).output
    assert (site.state(action), version(site)) == ("proposed", 2)


def test_a_file_without_rules_sends_nothing_back_to_review(site):
    action = site.propose(not_before=datetime.now(UTC) + timedelta(days=30))
    site.drain()
    site.configure(rules=[])
    with pytest.raises(ConfigError, match="has no rules"):
        site.drain()
    assert site.state(action) == "approved"


def test_the_first_policy_that_a_decision_stored_gives_way_to_a_new_file(site):
    site.configure(rules=HOLD_ALL)
    site.gate.approve(site.propose(), by="ana")
    site.configure(rules=APPROVE_HOOKS)
    site.drain()
    assert version(site) == 2
