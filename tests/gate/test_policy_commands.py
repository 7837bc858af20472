"""`outbox policy check`, `apply`, `show` and `versions`."""

import json
import tomllib

import pytest
import tomli_w
from click.testing import CliRunner

from tests.gate.refunds import APPROVE, REFUNDED, above, refund
from tests.support.inside.commands import main
from tests.support.inside.policy import PolicyText

on_sqlite = pytest.mark.parametrize("backend", ["sqlite"])

PLUGIN = """
from outbox import Payload, sender

class Sms(Payload):
    number: str

@sender("sms", Sms)
def send(payload, attempt): ...
"""


def check(*arguments, code):
    result = CliRunner().invoke(main, ["policy", "check", *arguments], catch_exceptions=False)
    assert result.exit_code == code, result.output
    return result


def test_check_needs_no_database_secret_or_configuration(tmp_path, monkeypatch, plugins):
    monkeypatch.chdir(tmp_path)
    rule = {"name": "texts", "when": "payload.numbr == '1'", "then": "review", "role": "ops"}
    (tmp_path / "new.toml").write_text(tomli_w.dumps({"rules": [rule]}))
    assert "there is no 'numbr'" in check("new.toml", code=2).stdout
    (tmp_path / "texting.py").write_text(PLUGIN)
    partner = {"type": "webhook", "url": "${UNSET_URL}", "secret": "${UNSET_SECRET}"}
    settings = {"database": "sqlite:///absent.db", "plugins": ["texting"]}
    settings["destinations"] = {"phones": {"type": "sms"}, "partner": partner}
    (tmp_path / "outbox.toml").write_text(tomli_w.dumps(settings))
    assert "there are none, so every action waits" in check(code=0).stdout
    result = check("new.toml", "--json", code=2)
    message = "`payload.numbr`: there is no 'numbr'; did you mean 'number'?"
    assert json.loads(result.stdout) == [
        {"level": "error", "where": "rule 'texts': when", "message": message}
    ]
    assert "roles and approvals are unchecked" in result.stderr
    assert not (tmp_path / "absent.db").exists()


@on_sqlite
def test_check_reports_a_file_that_cannot_be_read_like_any_error(site):
    site.configure(rules=[{"then": "review", "rol": "finance"}])
    [found] = site.cli_json("policy", "check", code=2)
    assert "did you mean 'role'?" in found["message"]
    site.config.write_text("```toml\n[[rules]]\n```")
    assert "remove the Markdown fence" in site.cli("policy", "check", code=2).stdout


@on_sqlite
def test_check_warns_of_demands_that_the_reviewers_cannot_meet(site):
    site.gate.add_reviewer("alice", roles=["finance"], by="ops")
    site.gate.add_reviewer("bob", by="ops")
    site.configure(rules=[above(1, role="finance")])
    assert site.cli("policy", "check", "--strict").stdout == "No mistakes found.\n"
    site.configure(
        rules=[
            above(1, role="finance"),
            above(2, approvals=2),
            above(3, role="Finance"),
            above(4, role="finance", approvals=2),
            above(5, approvals=3),
        ]
    )
    assert site.cli("policy", "check").stdout.splitlines() == [
        "Warning: rule 'above 3': nobody has the role 'Finance'; did you mean 'finance'?",
        "Warning: rule 'above 4': it needs 2 reviewers in finance, of 1; see `outbox reviewer add`",
        "Warning: rule 'above 5': it needs 3 reviewers, of 2; see `outbox reviewer add`",
        "0 errors, 3 warnings.",
    ]
    site.gate.add_reviewer("alice", roles=["finance"], tenants=["acme"], by="ops")
    site.gate.add_reviewer("gus", tenants=["globex"], by="ops")
    assert (
        "'above 1': too few reviewers can approve it for globex;"
        in site.cli("policy", "check").stdout
    )
    site.cli("policy", "check", "--strict", code=2)


def test_apply_show_and_versions(site):
    assert site.cli_json("policy", "versions") == []
    assert "no policy is in force" in site.cli("policy", "show", code=1).stderr
    assert "approve everything" in site.cli("policy", "apply", "--as", "ana").stderr
    site.gate.approve(site.propose(refund(200)), by="alice")
    site.configure(rules=[APPROVE, above(100)])
    said = site.cli("policy", "apply", "--as", "bo").stdout
    assert said == "Version 2 is now in force.\n1 unsent action sent back to review.\n"
    assert site.cli_json("policy", "apply") == {"version": 2, "is_new": False, "moved": {}}
    assert [
        (one["version"], one["in_force"], one["applied_by"])
        for one in site.cli_json("policy", "versions")
    ] == [(2, True, "bo"), (1, False, "ana")]
    assert len(site.cli("policy", "versions").stdout.splitlines()) == 3
    assert len(site.cli_json("policy", "show")["policy"]["rules"]) == 2
    assert "# Version 1, no longer in force" in site.cli("policy", "show", "--version", 1).stdout
    assert "the newest is 2" in site.cli("policy", "show", "--version", 3, code=1).stderr


@on_sqlite
def test_what_show_prints_reads_back_as_the_same_policy(site):
    odd = {"when": 'agent ==\n\t"\\\\ \u202e\x7f \U0001f600 \U000e0100"', "then": "approve"}
    rules = [odd | {"undo_window": "1.25s"}, above(1, role="a", approvals=2, expires_in="36h")]
    totals = REFUNDED["totals"] | {"sent": {"count": True, "over": "100s"}}
    site.configure(rules=rules, top={"totals": totals, "remember_rejections": "0s"})
    site.cli("policy", "apply")
    shown = site.cli("policy", "show").stdout
    assert PolicyText(**tomllib.loads(shown)) == site.gate.config.policy
    assert "\u202e" not in shown
