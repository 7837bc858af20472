"""Spot checks of what a rule approves."""

from random import SystemRandom

import pytest

from outbox import ConfigError
from tests.gate.desk import Desk
from tests.gate.refunds import above, refund
from tests.support.clock import pass_time
from tests.support.programs import on_sqlite

SAMPLED = above(0, "approve", sample="5%", undo_window="30s")


@pytest.fixture
def rolls(monkeypatch):
    """The numbers that chance gives next. After them, it draws nothing."""
    numbers = []
    monkeypatch.setattr(SystemRandom, "random", lambda _: numbers.pop(0) if numbers else 0.999)
    return numbers


@pytest.fixture
def desk(site, rolls):
    desk = Desk(site)
    desk.policy(SAMPLED)
    return desk


@pytest.fixture
def drawn(desk, rolls):
    rolls.append(0.049)
    return desk.judged(refund(10), expires_in="1h")


@on_sqlite
def test_chance_holds_about_the_share(site):
    desk = Desk(site)
    desk.policy(above(0, "approve", sample="50%"))
    proposed = [site.propose(refund(dollars)) for dollars in range(1, 61)]
    assert {desk.after_triage(one).state for one in proposed} == {"approved", "pending"}


def test_a_spot_check_says_so_and_is_sent_once_approved(site, desk, drawn):
    assert "spot check of 'above 0', which sends 5%" in drawn.review.why
    assert "spot" not in drawn.explain()
    assert desk.judged(refund(11)).state == "approved"
    site.gate.approve(drawn, by="alice")
    assert desk.claimed() == []
    pass_time(site, minutes=1)
    assert drawn.id in desk.claimed()


@on_sqlite
def test_the_largest_share_counts(desk, rolls):
    desk.policy(SAMPLED, above(100, "approve", sample="50%"))
    rolls += [0.3, 0.3]
    assert desk.judged(refund(10)).state == "approved"
    assert desk.judged(refund(200)).decision.rules == ("above 100",)


@on_sqlite
def test_a_new_policy_neither_frees_nor_draws(site, desk, drawn):
    passed = desk.judged(refund(11))
    desk.policy(SAMPLED | {"sample": "100%"})
    pass_time(site, minutes=1)
    assert desk.claimed() == [passed.id]
    desk.policy()
    assert site.box.get(drawn).state == "pending"


@pytest.mark.parametrize("way", ["cancel", "expire", "reopen"])
def test_a_second_missed_check_holds_its_kind_until_a_person_decides(site, desk, drawn, way):
    if way == "expire":
        pass_time(site, minutes=61)
    else:
        site.cancel(drawn)
    if way == "reopen":
        with site.engine.begin() as connection:
            site.box.reopen(connection, drawn.key, refund(1))
        assert desk.after_triage(drawn).state == "pending"
    desk.policy(SAMPLED | {"name": "renamed"})
    decoy = desk.judged(refund(2))
    site.cancel(decoy)
    again = desk.judged(refund(12))
    assert f"in place of action {drawn.id}, which" in again.review.why
    assert "a second check was missed too" in desk.judged(refund(14)).review.why
    assert desk.judged(refund(12), tenant="other").state == "approved"
    site.gate.approve(again, by="alice")
    assert desk.judged(refund(13)).state == "approved"
    assert site.sql("SELECT * FROM outbox_spot_checks") == []


@on_sqlite
def test_the_same_payload_gets_no_second_draw(desk, drawn):
    assert f"like action {drawn.id}" in desk.judged(refund(10)).review.why


@on_sqlite
@pytest.mark.parametrize("verb", ["reject", "delete", "edit"])
def test_a_persons_decision_leaves_nothing_owed(site, desk, drawn, verb):
    getattr(site.gate, verb)(drawn, *[refund(5)] * (verb == "edit"), by="alice", reason="no")
    assert desk.judged(refund(11)).state == "approved"


@on_sqlite
def test_how_a_share_is_written(site, desk):
    assert not desk.policy(SAMPLED | {"sample": " 5.0 %"}).is_new
    assert 'sample = "5%"' in site.cli("policy", "show").stdout
    for bare, meant in {0.5: '"0.5%" or "50%"', 1: '"1%" or "100%"', "5": '"5%"'}.items():
        with pytest.raises(ConfigError, match=f"write {meant}"):
            desk.policy(SAMPLED | {"sample": bare})
    for bad in ({"sample": "101%"}, {"sample": -5}, {"then": "review"}):
        with pytest.raises(ConfigError, match="sample"):
            desk.policy(SAMPLED | bad)


def test_one_missed_check_costs_one_other_review(site, desk, drawn):
    site.cancel(drawn)
    batch = [site.propose(refund(dollars)) for dollars in (11, 12, 13)]
    instead, *others = map(desk.after_triage, batch)
    assert f"in place of action {drawn.id}" in instead.review.why
    assert {one.state for one in (*others, desk.judged(refund(14)))} == {"approved"}
    site.gate.approve(instead, by="alice")
    again = desk.judged(refund(10))
    assert f"action {drawn.id}, which missed its spot check" in again.review.why
    site.gate.approve(again, by="alice")
    assert desk.judged(refund(10)).state == "approved"


@on_sqlite
def test_a_spot_check_names_the_stranger_that_approving_it_would_teach(desk, rolls):
    desk.policy(SAMPLED, known={"event": {"values": "payload.event"}})
    rolls.append(0)
    why = desk.judged(refund(1)).review.why
    assert why.startswith("first time to this event; it is a spot check")
