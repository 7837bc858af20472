"""Rules in Python, and the check just before sending."""

import sys
import threading

import pytest
import sqlalchemy as sa

from outbox import ConfigError, MayHaveArrived, TryLater, predicate
from tests.gate.desk import Desk
from tests.gate.refunds import APPROVE, above, refund
from tests.support.clock import make_due
from tests.support.inside.plugins import registry
from tests.support.inside.policy import predicates
from tests.support.programs import on_sqlite

DISPUTED = {"name": "disputed", "predicate": "is_disputed", "then": "review"}
ORDER = ["order:42"]


@pytest.fixture
def desk(site, plugins):
    site.sql("CREATE TABLE disputes (subject text)")

    @predicate
    def is_disputed(session, action):
        return not set(session.scalars(sa.text("SELECT * FROM disputes"))).isdisjoint(action.about)

    return Desk(site)


@pytest.fixture
def hanging(desk, monkeypatch):
    """Neither `slow` nor `slower` ever answers."""
    monkeypatch.setattr(predicates, "TIMEOUT_SECONDS", 0.05)
    released = threading.Event()
    registry.predicates.update(dict.fromkeys(("slow", "slower"), lambda *_: released.wait()))
    yield
    released.set()


def dispute(site):
    site.sql("INSERT INTO disputes VALUES ('order:42')")


@on_sqlite
def test_a_predicate_reads_the_applications_data_at_triage(site, desk):
    desk.policy(DISPUTED)
    dispute(site)
    assert desk.judged(about=["order:7"]).state == "approved"
    held = desk.judged(about=ORDER)
    assert (held.state, held.decision.rules) == ("pending", ("disputed",))
    site.gate.approve(held, by="alice")  # She has seen the dispute, so it doesn't stop it again.
    assert held.id in desk.claimed()


@pytest.mark.parametrize(("then", "state"), [("review", "pending"), ("reject", "rejected")])
def test_an_order_disputed_since_its_approval_is_not_refunded(site, desk, then, state):
    desk.policy(above(100), DISPUTED | {"then": then})
    disputed, other = (desk.judged(refund(200), about=[f"order:{n}"]) for n in (42, 7))
    site.gate.approve_all([disputed, other], by="alice")
    dispute(site)
    site.drain()
    assert (site.state(disputed), site.state(other)) == (state, "delivered")
    assert len(site.receiver.requests) == 1
    assert "disputed" in site.box.get(disputed).decision.reason


@on_sqlite
@pytest.mark.parametrize(
    ("ending", "state"), [(TryLater("busy"), "pending"), (MayHaveArrived("timeout"), "unknown")]
)
def test_it_is_asked_again_before_a_retry(site, desk, ending, state):
    site.configure(rules=[APPROVE, DISPUTED], dedupe_window="24h")
    site.gate.apply_policy(by="ops")
    desk = Desk(site)
    action = desk.judged(about=ORDER)
    desk.daemon.settle(desk.daemon.claim()[0], ending)
    assert site.state(action) == "approved"
    dispute(site)
    make_due(site)
    assert (desk.claimed(), site.state(action)) == ([], state)


@on_sqlite
def test_an_approval_ends_when_the_predicate_that_gave_it_stops_holding(site, desk):
    site.configure(rules=[DISPUTED | {"then": "approve"}])
    site.gate.apply_policy(by="ops")
    dispute(site)
    action = desk.judged(about=ORDER)
    assert action.state == "approved"
    site.sql("DELETE FROM disputes")
    assert (desk.claimed(), site.state(action)) == ([], "pending")


@on_sqlite
def test_it_is_asked_once_and_only_where_when_holds(desk):
    asked = []
    registry.predicates["spy"] = lambda session, action: bool(asked.append(action.payload))
    desk.policy(above(1, predicate="spy"), above(2, predicate="spy"))
    assert desk.judged(refund(1)).state == desk.judged(refund(3)).state == "approved"
    assert asked == [refund(3)]


@on_sqlite
@pytest.mark.parametrize(
    ("function", "cause"),
    [
        (lambda session, action: {}["a secret"], "odd raised KeyError"),
        (lambda session, action: sys.exit("a secret"), "odd raised RuntimeError"),
        (lambda session, action: None, "isn't true or false"),
        (lambda session, action: "a secret", "isn't true or false"),
    ],
)
def test_an_error_means_review(desk, function, cause):
    registry.predicates["odd"] = function
    desk.policy({"predicate": "odd", "then": "reject"})
    action = desk.judged()
    assert action.state == "pending"
    assert cause in action.review.why
    assert "a secret" not in action.review.why


def test_an_error_just_before_sending_means_review(site, desk):
    desk.policy(DISPUTED)
    action = desk.judged()
    site.sql("DROP TABLE disputes")
    assert (desk.claimed(), site.state(action)) == ([], "pending")


def test_it_cannot_write(site, desk):
    @predicate
    def meddles(session, action):
        session.execute(sa.text("INSERT INTO disputes VALUES ('order:42')"))
        session.commit()
        return False

    desk.policy({"predicate": "meddles", "then": "review"})
    assert "meddles raised" in desk.judged().review.why
    assert site.sql("SELECT * FROM disputes") == []


@on_sqlite
def test_one_time_limit_covers_all_that_is_asked_about_an_action(desk, hanging, monkeypatch):
    monkeypatch.setattr(predicates, "TIMEOUT_SECONDS", 0.3)
    desk.policy(*({"predicate": name, "then": "reject"} for name in ("slow", "slower")))
    why = desk.judged().review.why
    assert "slow took too long" in why
    assert "no time was left to ask slower" in why


@on_sqlite
def test_one_that_keeps_hanging_does_not_hold_up_the_queue(site, desk, hanging):
    desk.policy({"predicate": "slow", "then": "reject"})
    last = desk.after_triage(site.propose_many(20)[-1])
    assert site.count("pending") == 20
    assert "wasn't asked" in last.review.why


@on_sqlite
def test_it_is_asked_again_after_its_rest(desk, hanging, monkeypatch):
    monkeypatch.setattr(predicates, "REST_SECONDS", 0)
    monkeypatch.setattr(predicates, "TIMEOUTS_BEFORE_REST", 1)
    desk.policy({"predicate": "slow", "then": "reject"})
    assert desk.judged().state == "pending"
    monkeypatch.setattr(predicates, "TIMEOUT_SECONDS", 60)
    registry.predicates["slow"] = lambda session, action: True
    assert desk.judged().state == "rejected"


@on_sqlite
def test_a_daemon_without_the_plugin_neither_judges_nor_sends(site, desk):
    desk.policy(DISPUTED)
    approved, proposed = desk.judged(), site.propose()
    function = registry.predicates.pop("is_disputed")
    desk.daemon.triage()
    assert desk.claimed() == []
    assert "no plugin here has the predicate" in site.box.get(proposed).waiting_for
    with pytest.raises(ConfigError, match="rule 'disputed': no plugin has a @predicate"):
        desk.policy(DISPUTED)
    registry.predicates["is_disputed"] = function
    make_due(site)
    desk.daemon.triage()
    assert set(desk.claimed()) == {approved.id, proposed.id}
