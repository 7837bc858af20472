"""`outbox policy try`."""

import json

import pytest
import sqlalchemy as sa
import tomli_w

from outbox import predicate
from tests.gate.desk import Desk
from tests.gate.refunds import APPROVE, REFUNDED, above, refund
from tests.support.clock import pass_time
from tests.support.inside.payloads import as_dict
from tests.support.programs import on_sqlite

LIMIT = above(100, of="totals.refunded")


@pytest.fixture
def desk(site):
    desk = Desk(site)
    desk.policy(above(500, "reject"))
    return desk


def candidate(site, *rules):
    path = site.folder / "candidate.toml"
    path.write_text(tomli_w.dumps({"rules": [APPROVE, *rules], **REFUNDED}))
    return path


def tried(site, *arguments, **options):
    """For each action: the verdict in force, the candidate's, and its total."""
    records = site.cli_json("policy", "try", *arguments, **options)
    pairs = [(one["before"], one["after"]) for one in records]
    return [(old and old["then"], new["then"], *new["totals"].values()) for old, new in pairs]


def lines(*payloads, **fields):
    return "\n".join(
        json.dumps({"destination": "partner", "key": f"k{n}", "payload": as_dict(one)} | fields)
        for n, one in enumerate(payloads)
    )


def everything(site):
    tables = sa.inspect(site.engine).get_table_names()
    return {table: site.sql(f"SELECT * FROM {table}") for table in tables}


@on_sqlite
def test_it_shows_what_would_change_and_writes_nothing(site, desk):
    first, second, third = (desk.judged(refund(dollars)) for dollars in (90, 90, 900))
    before, file = everything(site), candidate(site, LIMIT)
    assert tried(site, file) == [
        ("approve", "approve", 90),
        ("approve", "review", 180),
        ("reject", "review", 1080),
    ]
    said = site.cli("policy", "try", file).stdout
    assert [one.key in said for one in (first, second, third)] == [False, True, True]
    assert "2 of 3 verdicts would change from version 1: 1 from approve to review" in said
    assert first.key in site.cli("policy", "try", file, "--all").stdout
    assert everything(site) == before


def test_filters_choose_what_is_shown_but_the_totals_count_it_all(site, desk):
    desk.judged(refund(400))
    site.drain()
    pass_time(site, minutes=29 * 24 * 60)
    desk.judged(refund(60), case="a")
    pass_time(site, minutes=2 * 24 * 60)
    desk.judged(refund(50), case="b")
    desk.judged(refund(1))
    file = candidate(site, LIMIT)
    assert tried(site, file, "--case", "a") == [("approve", "review", 460)]
    assert tried(site, file, "--case", "b") == [("approve", "review", 110)]
    assert tried(site, file, "--limit", 1) == [("approve", "review", 111)]
    assert len(tried(site, file, "--since", "1d")) == 2
    assert tried(site, file, "--state", "failed") == []


@on_sqlite
def test_an_action_counts_until_it_was_stopped_unless_a_rule_stopped_it(site, desk):
    cancelled, _ = desk.judged(refund(1)), desk.judged(refund(2))
    pass_time(site, minutes=1)
    site.cancel(cancelled)
    pass_time(site, minutes=1)
    for dollars in (600, 900, 4):
        desk.judged(refund(dollars))
    file = candidate(site, above(800, "reject"))
    assert [total for *_, total in tried(site, file)] == [1, 3, 602, 1502, 606]


@on_sqlite
def test_other_demands_are_a_change_and_another_name_is_not(site, desk):
    desk.policy(above(100))
    desk.judged(refund(200))
    for rule, changed in ((above(150), False), (above(100, role="finance"), True)):
        assert site.cli_json("policy", "try", candidate(site, rule))[0]["changed"] is changed


@on_sqlite
def test_erased_actions_are_left_out_with_a_note(site, desk):
    site.gate.delete(desk.judged(refund(1)), by="alice")
    result = site.cli("policy", "try")
    assert "1 left out" in result.stderr
    assert result.stdout == "No actions to judge.\n"


@on_sqlite
def test_a_file_of_actions_starts_from_zero_and_counts_a_key_once(site, desk):
    desk.judged(refund(400))
    text = lines(refund(90), refund(20)) + "\n" + lines(refund(90))
    before = everything(site)
    assert tried(site, candidate(site, LIMIT), "--actions", "-", input=text) == [
        ("approve", "approve", 90),
        ("approve", "review", 110),
    ]
    assert everything(site) == before


@on_sqlite
def test_a_file_of_actions_needs_no_database(site):
    rules = [{"when": "agent == 'bot' && tenant == '' && about == ['a']", "then": "approve"}]
    site.configure(rules=rules, top={"database": "sqlite:///absent.db"})
    text = lines(refund(1), about=["a"])
    assert tried(site, "--actions", "-", input=text) == [(None, "review")]
    said = site.cli("policy", "try", "--actions", "-", "--agent", "bot", input=text).stdout
    assert "1 judged, with no policy in force to compare with: 1 approve." in said
    assert not (site.folder / "absent.db").exists()


@on_sqlite
def test_predicates_are_asked(site, desk, plugins):
    @predicate
    def is_large(session, action):
        return action.payload.data["dollars"] > 5

    file = candidate(site, {"predicate": "is_large", "then": "reject"})
    found = tried(site, file, "--actions", "-", input=lines(refund(9), refund(1)))
    assert found == [("approve", "reject", 9), ("approve", "approve", 1)]


@on_sqlite
def test_bad_input_gets_a_message(site):
    def said(text, *arguments, code):
        result = site.cli("policy", "try", "--actions", "-", *arguments, input=text, code=code)
        return result.stderr

    assert "line 2: key 'k'" in said(lines(refund(1), refund(2), key="k"), code=1)
    assert "line 1: unknown key 'abut'" in said(lines(refund(1), abut=[]), code=1)
    assert "named 'nowhere'" in said(lines(refund(1), destination="nowhere"), code=0)
    assert "don't go with --actions" in said("", "--limit", 1, code=2)
    assert "`knd`" in said("", candidate(site, {"when": "knd", "then": "review"}), code=2)


def test_it_leads_with_what_people_turned_down_as_they_saw_it(site, desk):
    desk.policy(above(100))
    rejected, edited, sent_back, deleted, large, fine = (
        desk.judged(refund(dollars, payment=f"pi_{dollars}"))
        for dollars in (101, 102, 103, 104, 900, 105)
    )
    site.gate.reject(rejected, by="ana", reason="no")
    site.gate.edit(edited, refund(901), by="ben")
    site.gate.request_changes(sent_back, by="ana", reason="more")
    with site.engine.begin() as connection:
        site.box.reopen(connection, sent_back.key, refund(902))
    site.gate.delete(deleted, by="ana")
    site.gate.reject(large, by="ana", reason="no")
    site.gate.approve(fine, by="ana")
    file = candidate(site, above(500))
    records = [one for one in site.cli_json("policy", "try", file) if one["overrules"]]
    assert [(one["id"], one["revision"], one["objection"]["decision"]) for one in records] == [
        (rejected.id, 1, "rejected"),
        (edited.id, 1, "edited"),
        (sent_back.id, 1, "sent back"),
    ]
    result = site.cli("policy", "try", file)
    first, _, *listed = result.stdout.partition("\n\n")[0].splitlines()
    assert "approves 3 that people turned down: 1 rejected, 1 edited, 1 sent back" in first
    assert f"{edited.id[:8]}@1  edited by ben" in listed[1]
    assert "may approve 1 of those, which people turned down: 1 rejected" in result.stderr


@on_sqlite
def test_a_rejection_is_found_behind_the_newest_thousand(site, desk):
    desk.policy(above(100))
    site.gate.reject(desk.judged(refund(200)), by="ana", reason="no")
    site.propose_many(1000)
    assert "approves 1 that people" in site.cli("policy", "try", candidate(site)).stdout


@on_sqlite
@pytest.mark.parametrize(("limit", "totals"), [(500, [200, 20, 201]), (150, [200, 20, 21])])
def test_what_the_candidate_would_have_sent_counts_as_it_was(site, desk, limit, totals):
    desk.policy(above(100))
    site.gate.edit(desk.judged(refund(200)), refund(20), by="ana")
    desk.judged(refund(1))
    assert [total for *_, total in tried(site, candidate(site, above(limit)))] == totals


@on_sqlite
def test_a_sample_is_told_as_a_share(site, desk):
    desk.judged(refund(1))
    said = site.cli("policy", "try", candidate(site, above(0, "approve", sample="50%"))).stdout
    assert "approve (50% checked)" in said
    assert "about 0.5 of those approved" in said


def test_known_values_follow_the_history(site, desk):
    known = {"known": {"payee": {"values": "payload.data.payment"}}}
    stranger = {"name": "stranger", "when": "!known.payee", "then": "review"}

    def paid(payee, dollars=200):
        action = desk.judged(refund(dollars, payee))
        if action.state == "pending":
            site.gate.approve(action, by="ana")
        site.drain()

    def knew(rule, *arguments, name="payee", **options):
        path = site.folder / "candidate.toml"
        lists = {name: known["known"]["payee"]}
        path.write_text(tomli_w.dumps({"rules": [APPROVE, rule], "known": lists}))
        records = site.cli_json("policy", "try", path, *arguments, **options)
        return [one["after"]["known"][name] for one in records]

    desk.policy(above(100), **known)
    for payment in (("a",), ("a",), ("b", 1), ("b", 2)):
        paid(*payment)
    site.gate.add_known("payee", "b", by="ops")
    site.gate.remove_known("payee", "a", by="ops")
    paid("b", 3)
    paid("a", 4)
    assert knew(stranger) == [False, True, False, False, True, False]
    assert knew(above(500)) == [False, False, False, False, True, False]
    assert knew(above(100), "--limit", 2, name="renamed") == [True, False]
    assert knew(stranger, "--limit", 5)[0]
    from_a_file = lines(refund(1, "a"), refund(1, "b"))
    assert knew(stranger, "--actions", "-", input=from_a_file) == [False, True]
