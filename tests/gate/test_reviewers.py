"""Reviewers, their roles, and which actions are theirs to decide."""

from dataclasses import replace

import pytest

from gate import Reviewer
from outbox import InvalidInput, NotAllowed, NotFound
from tests.support import finance
from tests.support.finance import mail, refund
from tests.support.programs import on_sqlite


@pytest.fixture
def gate(site):
    return finance.set_up(site).gate


def test_one_person_has_one_entry_however_the_name_is_spelt(site, gate):
    gate.add_reviewer("ANA\u200b", roles=["legal", "legal"], by="admin")
    gate.remove_reviewer(" Bo", by="admin")
    assert gate.reviewers() == [Reviewer(name="ANA\u200b", roles=("legal",))]
    logged = site.sql("SELECT type, actor FROM outbox_operations ORDER BY position")
    assert logged[-2:] == [("reviewer_added", "admin"), ("reviewer_removed", "admin")]


def test_a_change_of_roles_opens_no_other_tenant(site, gate):
    gate.add_reviewer("gus", roles=["legal"], tenants=["globex"], by="admin")
    assert gate.add_reviewer("Gus", roles=["finance"], by="admin").tenants == ("globex",)
    assert site.cli_json("reviewer", "add", "gus", "--role", "operator")["tenants"] == ["globex"]
    site.cli("reviewer", "add", "gus", "--all-tenants", "--tenant", "acme", code=1)
    assert gate.reviewers()[-1] == Reviewer(name="gus", roles=["operator"], tenants=["globex"])
    assert gate.add_reviewer("gus", tenants=["globex"], by="admin").roles == ("operator",)
    widened = site.cli("reviewer", "add", "gus", "--all-tenants", "--no-roles").stdout
    assert "now has no role (for all tenants), and had the role operator (for globex)" in widened


@on_sqlite
def test_bad_names_and_roles_are_refused(gate):
    for name, roles in [("", []), ("\u200b", []), ("a\n", []), ("cy", "finance"), ("cy", [""])]:
        with pytest.raises(InvalidInput):
            gate.add_reviewer(name, roles=roles, by="admin")
    with pytest.raises(NotFound):
        gate.remove_reviewer("cy", by="admin")


def test_a_vote_counts_with_the_roles_that_its_voter_has_now(site, gate):
    action = refund(site)
    with pytest.raises(NotAllowed, match="somebody in finance"):
        gate.approve(action, by="cy")
    gate.approve(action, by="ana")
    gate.add_reviewer("ana", roles=[], by="admin")
    assert "2 people in finance" in site.box.get(action).waiting_for
    assert gate.approve(action, by="bo").state == "pending"
    gate.add_reviewer("ana", roles=["finance"], by="admin")
    assert "approve it again" in site.box.get(action).waiting_for
    assert gate.approve(action, by="ana").state == "approved"


@on_sqlite
def test_a_walk_holds_what_one_may_still_vote_for(site, gate):
    voted, large, letter = refund(site), refund(site, payment="pi_2"), mail(site)
    refund(site, 500, "pi_3")
    gate.approve(voted, by="ana")

    def walk(name, **filters):
        return [action.id for action in gate.walk(by=name, **filters)]

    assert walk("ana") == [large.id, letter.id]
    assert walk("bo", kind="refund") == [voted.id, large.id]
    assert walk("cy") == [letter.id]


@on_sqlite
def test_a_proposal_that_cannot_be_judged_here_does_not_end_the_walk(site):
    site.configure(rules=[])
    held = site.propose()
    site.drain()
    site.propose()
    site.configure(rules=[], url="${UNSET_URL}")
    assert [action.id for action in site.gate.walk(by="ana")] == [held.id]


def test_one_refusal_undoes_the_whole_batch(site, gate):
    letter, large = mail(site), refund(site)
    for dry_run in (True, False):
        with pytest.raises(NotAllowed, match="somebody in finance"):
            gate.approve_all([letter, large], by="cy", dry_run=dry_run)
    for actions in (letter, letter.id, [replace(letter, revision=7), letter]):
        with pytest.raises(InvalidInput):
            gate.approve_all(actions, by="cy")
    assert site.state(letter) == "pending"
