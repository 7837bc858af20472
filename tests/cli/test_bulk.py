"""Decisions on whole cases and by filter."""

import json
from itertools import permutations

import pytest

from tests.cli.terminal import Terminal
from tests.support.finance import mail, refund
from tests.support.inside.store import metadata
from tests.support.receiver import drop

both_databases = pytest.mark.parametrize("backend", ["sqlite", "postgresql"])


def token(site, *command):
    return site.cli(*command, "--dry-run").stdout.split()[-1]


def states(site, *actions):
    return [site.state(action) for action in actions]


@both_databases
def test_a_dry_run_tells_the_outcome_and_writes_nothing(shop):
    def everything():
        return [shop.sql(f"SELECT * FROM {table}") for table in metadata.tables]

    first = refund(shop, case="t")
    mail(shop, case="t", after=[first])
    before = everything()
    for command, outcomes in [
        (["approve"], ["pending", "approved"]),
        (["reject", "--reason", "no"], ["rejected", "rejected"]),
        (["delete"], ["rejected", "rejected"]),
    ]:
        plan = shop.cli_json(*command, "--case", "t", "--dry-run", "--as", "ana")
        assert [action["would_be"] for action in plan["actions"]] == outcomes
        by_id = shop.cli(*command, first.id, "--dry-run", "--as", "ana").stdout
        assert f"would be {outcomes[0]}" in by_id
    assert "would be pending" in shop.cli("edit", first.id, "--set=amount=5", "--dry-run").stdout
    assert everything() == before


@both_databases
def test_a_case_is_approved_whole_or_not_at_all(shop):
    first = refund(shop, case="t")
    second, other = mail(shop, case="t", after=[first]), mail(shop, case="u")
    refusal = shop.cli("approve", "--case", "t", "--dry-run", "--as", "cy", code=1).stderr
    assert "decided whole" in refusal
    shop.cli("approve", first.id, "--as", "ana")
    for name, expected in [("ana", ["pending", "approved"]), ("bo", ["approved", "approved"])]:
        command = ["approve", "--case", "t", "--as", name]
        shop.cli(*command, "--confirm", token(shop, *command))
        assert states(shop, first, second, other) == [*expected, "proposed"]


def test_rejecting_a_case_stops_its_approved_actions_and_gives_each_the_reason(shop):
    first = shop.gate.approve(refund(shop, 500, case="t"), by="cy")
    mail(shop, case="t", after=[first])
    command = ["reject", "--case", "t", "--reason", "Fraud"]
    done = shop.cli_json(*command, "--confirm", token(shop, *command))
    assert [(one["state"], one["decision"]["reason"]) for one in done] == [
        ("rejected", "Fraud")
    ] * 2


def test_each_filter_chooses_its_own(shop):
    marked = mail(shop, tenant="acme", about=["order:1"], case="t")
    refund(shop)
    for name, value in [
        *(("tenant", "acme"), ("about", "order:1"), ("case", "t")),
        *(("kind", "email"), ("destination", "mail")),
    ]:
        plan = shop.cli_json("delete", f"--{name}", value, "--dry-run")
        assert [one["id"] for one in plan["actions"]] == [marked.id]
    assert shop.cli_json("delete", "--agent", "bot", "--dry-run")["count"] == 2
    shop.cli("delete", "--agent", "x", "--dry-run", code=1)


def test_other_filters_say_what_they_leave_out(shop):
    not_mine, *_ = [refund(shop, payment=f"pi_{number}") for number in range(7)]
    first, second = mail(shop), mail(shop)
    command = ["approve", "--all", "--limit", "1", "--as", "cy"]
    shown = shop.cli(*command, "--dry-run").stdout
    assert f"Left out: action {not_mine.id} needs somebody in finance" in shown
    assert "Left out: 2 more that you can't decide" in shown
    assert "Left out: 1 more that match" in shown
    shop.cli(*command, "--confirm", shown.split()[-1])
    assert states(shop, not_mine, first, second) == ["proposed", "approved", "proposed"]


def test_a_confirmation_covers_exactly_the_revisions_shown(shop):
    leaving, edited = shop.propose_many(2)
    confirm = token(shop, "approve", "--all")
    shop.cancel(leaving)
    arrived = shop.propose()
    assert "no longer those" in shop.cli("approve", "--all", "--confirm", confirm, code=1).stderr

    confirm = token(shop, "approve", "--all")
    shop.gate.edit(edited, {"event": "other"}, by="eve")
    shop.cli("approve", "--all", "--confirm", confirm, code=1)
    assert shop.count("approved") == 0

    confirm, later = token(shop, "approve", "--all"), shop.propose()
    assert "Left alone: 1 more" in shop.cli("approve", "--all", "--confirm", confirm).stderr
    assert states(shop, edited, arrived, later) == ["approved", "approved", "proposed"]


def test_a_confirmation_is_for_one_kind_of_decision(shop):
    action = mail(shop)
    commands = [["approve", "--all"], ["reject", "--all", "--reason", "no"], ["delete", "--all"]]
    for tried, confirmed in permutations(commands, 2):
        shop.cli(*confirmed, "--confirm", token(shop, *tried), code=1)
    assert shop.state(action) == "proposed"


def test_a_confirmation_ends_with_a_new_reason_for_review_but_not_with_a_vote(site):
    rules = [{"name": "two", "then": "review", "approvals": 2}]
    site.configure(rules=rules)
    action, command = site.propose(), ["approve", "--all", "--as", "ana"]
    confirm = token(site, *command)
    site.configure(rules=[*rules, {"name": "sanctions", "then": "review"}])
    site.cli("policy", "apply")
    assert "no longer those" in site.cli(*command, "--confirm", confirm, code=1).stderr

    confirm = token(site, *command)
    site.gate.approve(action, by="bo")
    site.cli(*command, "--confirm", confirm)
    assert site.state(action) == "approved"


def test_bad_usage_decides_nothing(shop):
    action = mail(shop)
    confirm = token(shop, "delete", "--all")
    for arguments in [
        [],
        ["--all"],
        ["--all", "--confirm", "1"],
        ["--all", "--confirm", ""],
        ["--all", "--dry-run", "--confirm", confirm],
        [action.id, "--case", "t"],
        [action.id, "--confirm", confirm],
    ]:
        shop.cli("delete", *arguments, input="y\n", code=2)
    assert "blank" in shop.cli("delete", "--case", "", "--confirm", confirm, code=1).stderr
    shop.cli("reject", "--all", "--reason", " ", "--dry-run", code=1)
    assert shop.state(action) == "proposed"


def test_stopping_one_that_may_have_arrived_is_no_success(site):
    site.configure(dedupe_window="1d", retry=["1h"])
    site.receiver.script = [drop]
    site.propose()
    site.drain()
    result = site.cli(
        "delete", "--all", "--json", "--confirm", token(site, "delete", "--all"), code=1
    )
    assert json.loads(result.stdout)[0]["state"] == "unknown"
    assert "may have arrived" in result.stderr


def test_a_terminal_is_shown_the_list_and_asked(shop):
    shown = [mail(shop, "The whole text"), mail(shop)]
    terminal = Terminal(shop, "approve", "--kind", "email")
    listed = terminal.answer("Approve 2 actions?", "s")
    assert all(action.id[:8] in listed for action in shown)
    assert "The whole text" in terminal.wait_for("Approve 2 actions?")
    later = mail(shop)
    terminal.type("y")
    terminal.finish()
    assert states(shop, *shown, later) == ["approved", "approved", "proposed"]


@pytest.mark.parametrize(("answer", "message"), [("n", "nothing was decided"), ("y", "revision 2")])
def test_a_no_or_a_change_during_the_question_decides_nothing(shop, answer, message):
    untouched, edited = shop.propose_many(2)
    terminal = Terminal(shop, "delete", "--all")
    terminal.wait_for("Delete 2 actions?")
    shop.gate.edit(edited, {"event": "other"}, by="eve")
    terminal.type(answer)
    assert message in terminal.finish(code=1)
    assert states(shop, untouched, edited) == ["proposed", "pending"]
