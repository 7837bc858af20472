"""Whose approvals an action needs, and when they count."""

from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from outbox import NotAllowed, TryLater, Webhook
from tests.gate.refunds import above, put_in_force, refund
from tests.support.clock import pass_time
from tests.support.inside.review import Approver, missing, person
from tests.support.inside.store import ANYONE
from tests.support.programs import on_sqlite
from tests.support.stepping import Stepper

STAFF = {"fay": ["finance"], "fred": ["finance"], "lee": ["legal"], "bo": ["finance", "legal"]}


@pytest.fixture
def gate(site):
    gate = site.gate
    for name, roles in STAFF.items():
        gate.add_reviewer(name, roles=roles, by="ops")
    return gate


@pytest.fixture
def daemon(site):
    site.callback((stepper := Stepper(site.config)).close)
    return stepper


def held(site, *demands, **options):
    """A refund that one review rule matches for each of these demands."""
    put_in_force(site, *(above(100 + number, **one) for number, one in enumerate(demands)))
    return site.propose(refund(250), **options)


def states(gate, action, *names):
    return [gate.approve(action, by=name).state for name in names]


def voters(action):
    return [vote.by for vote in action.review.votes]


@given(
    needs=st.dictionaries(st.sampled_from([ANYONE, "a", "b"]), st.integers(1, 3)),
    people=st.lists(st.builds(Approver, st.sets(st.sampled_from("ab")), st.booleans()), max_size=5),
)
def test_nobody_is_missing_exactly_when_some_seating_fills_every_seat(needs, people):
    seats = [role for role, count in needs.items() if role != ANYONE for _ in range(count)]

    def fits(seating):
        seated = list(zip(seats, seating, strict=True))
        vouched_for = {role for role, one in seated if not one.is_interested}
        return all(role in one.roles for role, one in seated) and vouched_for == set(seats)

    enough = (
        len(people) >= needs.get(ANYONE, 1)
        and any(not one.is_interested for one in people)
        and any(map(fits, permutations(people, len(seats))))
    )
    assert (missing(needs, people) is None) == enough


@pytest.mark.parametrize(
    ("name", "respelt"),
    [
        ("Ana Silva", " ANA\N{NO-BREAK SPACE} silva"),
        ("ana", "\N{FULLWIDTH LATIN SMALL LETTER A}n\N{ZERO WIDTH SPACE}a"),
        ("Strauß", "STRAUSS"),
        ("José", "Jose\N{COMBINING ACUTE ACCENT}"),
        ("José", "Jose\N{SOFT HYPHEN}\N{COMBINING ACUTE ACCENT}"),
        ("Παΐσιος", "Παΐσιος".upper()),
    ],
)
def test_spellings_of_a_name_are_one_person(name, respelt):
    assert person(name) == person(respelt) != person("Jose")


@on_sqlite
class TestDemands:
    def test_only_somebody_with_the_role_can_vote(self, site, gate):
        action = held(site, {"role": "finance"})
        for outsider in ("lee", "stranger"):
            with pytest.raises(NotAllowed, match=f"needs somebody in finance, which {outsider}"):
                gate.approve(action, by=outsider)
        assert voters(gate.approve(action, by="fay")) == ["fay"]
        assert site.state(action) == "approved"

    def test_each_vote_is_recorded_and_the_last_one_approves(self, site, gate):
        action = held(site, {"approvals": 3})
        first = gate.approve(action, by="ana", reason="saw the photo")
        assert first.waiting_for.startswith("further approval by 2 people")
        assert states(gate, action, "ben", "cy") == ["pending", "approved"]
        assert [(one.type, one.by, one.note) for one in site.box.events(action)[2:]] == [
            ("voted", "ana", "saw the photo"),
            ("voted", "ben", None),
            ("approved", "cy", None),
        ]

    def test_several_rules_ask_for_the_largest_number_in_each_role(self, site, gate):
        demands = {"role": "finance"}, {"role": "finance", "approvals": 2}, {"role": "legal"}
        action = held(site, *demands, {"approvals": 2})
        assert states(gate, action, "fay", "lee", "fred") == ["pending", "pending", "approved"]
        review = site.box.get(action).review
        assert (review.approvals, review.roles) == (3, {"finance": 2, "legal": 1})

    def test_anybody_fills_a_seat_that_no_role_has_but_no_other(self, site, gate):
        action = held(site, {"role": "finance"}, {"approvals": 2})
        assert states(gate, action, "ana", "ben", "fay") == ["pending", "pending", "approved"]

    @pytest.mark.parametrize("second", ["fay", "lee"])
    def test_a_person_with_two_roles_takes_the_seat_that_is_left(self, site, gate, second):
        action = held(site, {"role": "finance"}, {"role": "legal"})
        assert states(gate, action, "bo", second) == ["pending", "approved"]

    def test_a_rule_that_fails_still_makes_its_demands(self, site, gate):
        held(site, {"role": "finance", "approvals": 2})
        action = site.propose(Webhook(event="refund", data={"payment": "pi_1"}))
        assert states(gate, action, "fay", "fred") == ["pending", "approved"]


@on_sqlite
class TestIndependence:
    def test_whoever_it_is_for_is_not_enough_alone(self, site, gate):
        action = held(site, {}, on_behalf_of="Ana")
        assert "can't approve it alone" in gate.approve(action, by="ANA").waiting_for
        assert states(gate, action, "ben") == ["approved"]

    def test_they_count_beside_somebody_else(self, site, gate):
        action = held(site, {"role": "finance", "approvals": 2}, on_behalf_of="fay")
        assert states(gate, action, "fay", "fred") == ["pending", "approved"]

    def test_somebody_from_another_role_cannot_vouch_for_theirs(self, site, gate):
        action = held(site, {"role": "finance"}, {"role": "legal"}, on_behalf_of="fay")
        assert states(gate, action, "fay", "lee", "fred") == ["pending", "pending", "approved"]

    def test_its_editor_and_whoever_it_is_for_are_not_enough_together(self, site, gate):
        action = gate.edit(held(site, {"approvals": 2}, on_behalf_of="ana"), refund(300), by="Ben")
        assert states(gate, action, "ana", "ben", "cy") == ["pending", "pending", "approved"]

    def test_only_the_last_editor_is_an_interested_party(self, site, gate):
        action = gate.edit(held(site, {}), refund(300), by="ana")
        action = gate.edit(action, refund(400), by="ben")
        assert states(gate, action, "ben", "ana") == ["pending", "approved"]


@on_sqlite
class TestWithdrawing:
    def test_a_vote_can_be_taken_back_and_cast_again(self, site, gate):
        action = held(site, {"approvals": 2})
        gate.approve(action, by="ana")
        with pytest.raises(NotAllowed, match="ben has no approval"):
            gate.withdraw(action, by="ben")
        assert voters(gate.withdraw(action, by="Ana")) == []
        assert states(gate, action, "ben", "ana") == ["pending", "approved"]

    @pytest.mark.parametrize(("name", "left"), [("ana", ["ben"]), ("cy", [])])
    def test_a_voter_takes_back_one_vote_and_anybody_else_all(self, site, gate, daemon, name, left):
        states(gate, action := held(site, {"approvals": 2}), "ana", "ben")
        withdrawn = gate.withdraw(action, by=name, reason="wait")
        assert (withdrawn.state, voters(withdrawn)) == ("pending", left)
        assert (withdrawn.decision.by, withdrawn.decision.reason) == (name, "wait")
        assert daemon.claim() == []

    def test_the_policy_cannot_give_a_withdrawn_approval_again(self, site, gate, daemon):
        action = held(site)
        daemon.triage()
        gate.withdraw(action, by="ana")
        action = gate.edit(action, refund(5), by="ben")
        assert action.state == "pending"
        site.cancel(action)
        with site.engine.begin() as connection:
            action = site.box.reopen(connection, action.key, refund(5))
        daemon.triage()
        assert site.state(action) == "pending"
        assert states(gate, action, "ana") == ["approved"]

    def test_it_is_too_late_once_a_relay_has_the_action(self, site, gate, daemon):
        gate.approve(action := held(site, {}), by="ana")
        [claim] = daemon.claim()
        with pytest.raises(NotAllowed, match="is sending, so it can't be withdrawn"):
            gate.withdraw(action, by="ana")
        daemon.settle(claim, TryLater("busy"))
        assert gate.withdraw(action, by="ana").state == "pending"


@on_sqlite
class TestChangesOfStaff:
    @pytest.mark.parametrize("is_removed", [True, False])
    def test_a_vote_counts_only_for_the_roles_held_now(self, site, gate, is_removed):
        gate.approve(action := held(site, {"role": "finance", "approvals": 2}), by="fay")
        if is_removed:
            gate.remove_reviewer("FAY", by="ops")
        else:
            gate.add_reviewer("Fay", roles=["legal"], by="ops")
        assert states(gate, action, "fred", "bo") == ["pending", "approved"]

    def test_a_voter_who_gains_the_missing_role_can_finish(self, site, gate):
        action = held(site, {"role": "finance"}, {"approvals": 2})
        assert states(gate, action, "ana", "ben") == ["pending", "pending"]
        gate.add_reviewer("ana", roles=["finance"], by="ops")
        assert site.state(action) == "pending"
        assert states(gate, action, "ana") == ["approved"]


@on_sqlite
class TestChangesOfPolicy:
    def test_a_higher_number_keeps_the_votes(self, site, gate):
        gate.approve(action := held(site, {}), by="ana")
        put_in_force(site, above(100, approvals=2))
        assert (site.state(action), voters(site.box.get(action))) == ("pending", ["ana"])
        assert states(gate, action, "ben") == ["approved"]

    def test_a_new_concern_clears_the_votes(self, site, gate):
        gate.approve(action := held(site, {"approvals": 2}), by="ana")
        put_in_force(site, above(100, approvals=2), above(200))
        assert states(gate, action, "ben", "ana") == ["pending", "approved"]

    def test_a_looser_policy_keeps_the_old_demands(self, site, gate):
        gate.approve(action := held(site, {"role": "finance", "approvals": 2}), by="fay")
        put_in_force(site)
        with pytest.raises(NotAllowed, match="needs somebody in finance"):
            gate.approve(action, by="ana")
        assert states(gate, action, "fred") == ["approved"]

    def test_a_change_that_asks_nothing_new_leaves_an_approval_alone(self, site, gate, daemon):
        states(gate, held(site, {"approvals": 2}), "fay", "ana")
        put_in_force(site, above(100, role="finance"), above(5000, "reject"))
        assert len(daemon.claim()) == 1


class TestTime:
    def test_a_review_that_runs_out_expires_whatever_votes_it_has(self, site, gate, daemon):
        action = held(site, {"approvals": 2, "expires_in": "3d"}, {"expires_in": "1h"})
        gate.approve(action, by="ana")
        pass_time(site, minutes=61)
        with pytest.raises(NotAllowed, match="expired"):
            gate.approve(action, by="ben")
        daemon.sweep()
        assert (site.state(action), daemon.claim()) == ("expired", [])

    @on_sqlite
    def test_votes_and_new_policies_buy_no_time(self, site, gate, daemon):
        gate.approve(action := held(site, {"approvals": 2, "expires_in": "1h"}), by="ana")
        pass_time(site, minutes=50)
        gate.withdraw(action, by="ana")
        put_in_force(site, above(200, expires_in="3d"))
        pass_time(site, minutes=11)
        daemon.sweep()
        assert site.state(action) == "expired"

    @on_sqlite
    @pytest.mark.parametrize(("agents_limit", "state"), [(None, "sending"), ("90m", "expired")])
    def test_approval_ends_the_reviewers_time_but_not_the_agents(
        self, site, gate, daemon, agents_limit, state
    ):
        gate.approve(action := held(site, {"expires_in": "1h"}, expires_in=agents_limit), by="ana")
        pass_time(site, minutes=120)
        daemon.claim()
        assert site.state(action) == state

    @on_sqlite
    def test_the_undo_window_starts_at_the_last_vote(self, site, gate, daemon):
        gate.approve(action := held(site, {"approvals": 2, "undo_window": "30m"}), by="ana")
        pass_time(site, minutes=60)
        assert "undo window" in gate.approve(action, by="ben").waiting_for
        assert daemon.claim() == []
        pass_time(site, minutes=31)
        assert len(daemon.claim()) == 1
