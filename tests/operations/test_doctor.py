"""`outbox doctor` and `outbox status`, on configurations and backlogs that need a person."""

import pytest

from outbox import Webhook, on_outcome, on_run_ready
from tests.support.clock import LONG_AGO
from tests.support.programs import on_sqlite
from tests.support.receiver import Answer, drop
from tests.support.site import webhook
from tests.support.waiting import eventually

pytestmark = on_sqlite

CAREFUL = ({"name": "bots", "when": "agent == 'bot'", "then": "approve"},)


def found(site, check, code=0):
    findings = site.cli_json("doctor", code=code)
    assert all(one["advice"] for one in findings)
    return [f"{one['message']} {one['advice']}" for one in findings if one["check"] == check]


def test_a_sound_installation_has_no_findings(site):
    site.configure(rules=CAREFUL, dedupe_window="1h")
    with site.running():
        site.reaches(site.propose(), "delivered")
        note, summary = site.cli("doctor", "--strict").stdout.splitlines()
    assert note.startswith("Note: SQLite has no logins")
    assert summary == "Nothing is wrong."


def test_warnings_fail_only_when_strict(site):
    assert "approve everything" in found(site, "policy")[0]
    assert "no relay is running" in site.cli("doctor", "--strict", code=1).stdout


def test_every_missing_secret_is_named(site):
    destinations = {name: webhook(site.receiver, secret=f"${{NO_{name}}}") for name in "AB"}
    slack = {"signing_secret": "${NO_C}", "reviewers": {"T1": {"U1": "ana"}}}
    site.configure(destinations=destinations, top={"slack": slack})
    for name, finding in zip("ABC", found(site, "secrets", code=1), strict=True):
        assert f"NO_{name} is not set" in finding


def test_a_policy_that_differs_from_the_one_in_force(site):
    site.cli("policy", "apply")
    assert not found(site, "policy_differs")
    site.configure(rules=CAREFUL)
    assert "version 1 is in force" in found(site, "policy_differs")[0]


@pytest.mark.parametrize(("window", "is_short"), [("10s", True), ("34s", True), ("35s", False)])
def test_a_dedupe_window_must_hold_two_attempts(site, window, is_short):
    site.configure(dedupe_window=window, timeout="15s")
    assert bool(found(site, "dedupe_window")) == is_short


def test_waiting_actions_that_no_running_relay_serves(site):
    site.propose(destination="elsewhere")
    with site.running():
        site.reaches(site.propose(), "delivered")
        [finding] = found(site, "unserved", code=1)
        assert site.cli_json("status")["unserved"] == {"elsewhere": 1}
        assert "No running relay serves elsewhere" in site.cli("status").stdout
    assert "outbox list --destination elsewhere" in finding


def test_doubt_failures_breakers_pauses_and_long_waits(site):
    site.configure(retry=[])
    site.receiver.script = [drop, Answer(400)]
    site.propose_many(2)
    site.drain()
    site.receiver.respond = lambda request: Answer(429, headers={"Retry-After": "600"})
    site.cli("pause", "--tenant", "acme", "--reason", "bad\x1b[2J prompt")
    held = site.propose(tenant="acme")
    site.propose()
    with site.running():
        eventually(lambda: len(site.cli_json("status")["pauses"]) == 2)
        site.sql(f"UPDATE outbox_actions SET due_at = {LONG_AGO} WHERE id = :id", id=held.id)
        findings = {one["check"]: one["advice"] for one in site.cli_json("doctor")}
        assert "\x1b" not in site.cli("doctor").stdout
    assert {"unknown", "failed", "breaker", "pause", "overdue"} <= findings.keys()
    assert "outbox resume --tenant acme" in findings["pause"]
    status = site.cli("status").stdout
    assert "An action for partner has been due" in status
    assert "Schema version 0002, policy version 1" in status


def test_a_failing_hook_that_no_relay_has(site, plugins):
    on_outcome("delivered", name="broken")(lambda session, action: 1 / 0)
    site.propose()
    site.drain()
    failing, unloaded = found(site, "hook")
    assert "ZeroDivisionError" in failing
    assert "outbox forget-hook broken" in unloaded


def test_a_hook_that_fails_for_a_run_names_the_run(site, plugins):
    on_run_ready(name="broken")(lambda session, run: 1 / 0)
    with site.box.run("job") as run:
        run.wait(run.send("pay", Webhook(event="e"), destination="partner"), park_after=0)
    site.drain()
    assert "first for run 'job': ZeroDivisionError" in found(site, "hook")[0]


def test_a_configuration_that_cannot_be_read_exits_with_2(site):
    site.configure(top={"plugins": ["no_such_plugin"]})
    assert "no_such_plugin" in found(site, "configuration", code=2)[0]
    assert found(site, "relays", code=2)
    site.config.write_text("database = ")
    assert "not valid TOML" in found(site, "configuration", code=2)[0]
