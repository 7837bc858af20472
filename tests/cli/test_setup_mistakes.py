"""Mistakes in the configuration or the database get one message, with no secret in it."""

from pathlib import Path

import pytest

from outbox import ConfigError
from tests.support.inside.store import parse_url
from tests.support.waiting import free_port

DATABASE = 'database = "sqlite:///outbox.db"\n'
PARTNER = """[destinations.partner]
type = "webhook"
url = "http://127.0.0.1:1/hooks"
secret = "${PARTNER_SECRET}"
"""
COMMANDS = [
    ["list"],
    ["status"],
    ["show", "abcd"],
    ["enqueue", "-"],
    ["approve", "abcd"],
    ["reject", "abcd", "--reason", "no"],
    ["delete", "abcd"],
    ["delete", "--all", "--dry-run"],
    ["withdraw", "abcd"],
    ["edit", "abcd", "--set", "a=b"],
    ["reviewer", "add", "ana"],
    ["cancel", "abcd"],
    ["resolve", "abcd", "--sent"],
    ["retry", "abcd"],
]


def configure(text):
    Path("outbox.toml").write_text(text, encoding="utf-8")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('databse = "x"', "did you mean 'database'"),
        ("database = sqlite:///x", "line 1, column 12"),
        ('database =\u00a0"x"', "no-break space"),
        ("database = \u201cx\u201d", "quotation mark"),
        ("", "set `database`"),
        ('database = "outbox.db"', "not a URL"),
        ('database = "sqlite://outbox.db"', "three slashes"),
        ('database = "sqlite:///:memory:"', "in-memory"),
        ('database = "sqlite:///x.db?timeout=soon"', "an option"),
        ('database = "mysql://u:hunter2@127.0.0.1/x"', "mysql isn't supported"),
        ('database = "postgresql://u:hunter2/x"', "not a URL"),
        ('database = "${UNSET_URL}"', "UNSET_URL is not set"),
        (DATABASE + 'plugins = "shop"', "plugins: must be a list"),
        (DATABASE + '[relay]\npoll = "soon"', "relay.poll: write a duration"),
        (DATABASE + '[rules]\nthen = "approve"', "[[rules]]"),
        (DATABASE + '[[rules]]\nwehn = "false"\nthen = "approve"', "did you mean 'when'"),
        (DATABASE + '[[rules]]\nthen = "allow"', "rules[0].then"),
        (DATABASE + PARTNER.replace("webhook", "webhok"), "did you mean 'webhook'"),
        (DATABASE + PARTNER + 'secrt = "hunter2"', "did you mean 'secret'"),
    ],
)
def test_a_mistake_in_the_file_is_named(outbox, text, message):
    configure(text)
    [line] = outbox("list", code=2).splitlines()
    assert message in line
    assert "hunter2" not in line


def test_a_missing_file_or_database_says_what_to_run(outbox, tmp_path):
    assert "outbox init" in outbox("list", code=2)
    assert "No such file" in outbox("init", "--config", "absent/outbox.toml", code=2)
    configure(DATABASE)
    for command in COMMANDS:
        assert "outbox.db doesn't exist; run `outbox migrate`" in outbox(*command, code=2)
    assert not (tmp_path / "outbox.db").exists()
    configure('database = "sqlite:///absent/outbox.db"')
    assert "absent doesn't exist" in outbox("migrate", code=2)


def test_a_file_that_is_no_database_is_left_alone(outbox):
    configure(DATABASE)
    Path("outbox.db").write_text(text := "somebody's notes " * 100)
    for command in [*COMMANDS, ["migrate"]]:
        assert "not a database" in outbox(*command, code=1)
    assert Path("outbox.db").read_text() == text


def test_an_unreachable_database_shows_no_password(outbox, monkeypatch):
    monkeypatch.setenv("OUTBOX_DATABASE_URL", f"postgres://u:hunter2@127.0.0.1:{free_port()}/x")
    for command in [*COMMANDS, ["migrate"], ["init"]]:
        output = outbox(*command, code=1)
        assert "Error: database: connection failed" in output
        assert "hunter2" not in output


@pytest.mark.parametrize("password", ["a@hunter2", "a@b/hunter2", "a@hunter2?b"])
def test_part_of_a_password_is_never_taken_for_the_host(password):
    with pytest.raises(ConfigError, match="%40") as refusal:
        parse_url(f"postgresql://u:{password}@127.0.0.1/x")
    assert "hunter2" not in str(refusal.value)
    assert parse_url("postgresql://u@corp:a%40b@127.0.0.1/x").password == "a@b"


def test_the_database_lies_beside_the_file_unless_the_environment_says(outbox, monkeypatch):
    Path("project").mkdir()
    outbox("--config", "project/outbox.toml", "init")
    assert Path("project/outbox.db").exists()
    monkeypatch.setenv("OUTBOX_CONFIG", "project/outbox.toml")
    assert outbox("list") == "No actions.\n"
    monkeypatch.setenv("OUTBOX_DATABASE_URL", "sqlite:///other.db")
    assert "other.db" in outbox("migrate")


def test_a_variable_is_read_only_when_it_is_needed(site):
    site.configure(rules=[], secret="${UNSET_SECRET}")
    assert site.cli_json("approve", site.propose().id)[0]["state"] == "approved"
    assert "UNSET_SECRET is not set" in site.cli("relay", "--drain", code=2).stderr

    site.configure(url="${UNSET_URL}")
    assert "UNSET_URL is not set" in site.cli("approve", site.propose().id, code=2).stderr

    site.configure(top={"relay": {"poll": "${UNSET_POLL}"}})
    assert len(site.cli_json("list")) == 2
    assert "UNSET_POLL is not set" in site.cli("relay", "--drain", code=2).stderr


def test_bad_cel_stops_the_relay_and_an_approval(site):
    site.configure(rules=[{"name": "refunds", "when": "kind = 'refund'", "then": "reject"}])
    action = site.propose()
    for command in (["relay", "--drain"], ["approve", action.id]):
        assert "rule 'refunds': when: line 1" in site.cli(*command, code=2).stderr
    assert site.state(action) == "proposed"
