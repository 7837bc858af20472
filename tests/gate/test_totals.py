"""Running totals."""

import pytest
import sqlalchemy as sa

from gate.backlog import BATCH, judge_proposals
from gate.policy import ledger
from gate.policy.expressions import Failure, context_of
from gate.policy.measures import Measure
from gate.triage import Triage
from outbox import Refused, Webhook
from outbox.rules import Total
from tests.gate.desk import Desk
from tests.gate.refunds import REFUNDED, above, refund
from tests.support.clock import pass_time
from tests.support.programs import on_postgresql, on_sqlite

LIMIT = above(100, of="totals.refunded")
TOTAL = REFUNDED["totals"]["refunded"]
DAY = 24 * 60


@pytest.fixture
def desk(site):
    desk = Desk(site)
    desk.policy(LIMIT, above(500, "reject"), **REFUNDED)
    return desk


def total(desk, dollars=0, payment="pi_1"):
    """As a new refund of that much sees it."""
    return desk.judged(refund(dollars, payment)).totals["refunded"]


def test_each_action_sees_itself_and_those_before_it_in_its_group(site, desk):
    proposed = [site.propose(one) for one in (refund(90), refund(90, "pi_2"), "news", refund(10))]
    proposed += [site.propose(refund(1)), site.propose(refund(501))]
    desk.daemon.triage()
    assert [(one.state, one.totals) for one in map(site.box.get, proposed)] == [
        ("approved", {"refunded": 90}),
        ("approved", {"refunded": 90}),
        ("approved", {}),
        ("approved", {"refunded": 100}),
        ("pending", {"refunded": 101}),
        ("rejected", {"refunded": 602}),
    ]
    assert total(desk) == 101


@on_sqlite
def test_counts_and_currencies(desk):
    sent = {"count": True, "by": "[agent, tenant]", "over": "1h"}
    desk.policy(totals={"refunded": TOTAL, "sent": sent})

    def totals(currency, tenant):
        data = {"dollars": 60, "payment": "pi_1", "currency": currency}
        return desk.judged(Webhook(event="refund", data=data), tenant=tenant).totals

    assert totals("usd", "a") == {"refunded": 60, "sent": 1}
    assert totals("eur", "a") == {"refunded": 60, "sent": 2}
    assert totals("USD", "b") == {"refunded": 120, "sent": 1}


def test_an_action_leaves_when_its_window_ends(site, desk):
    total(desk, 0.1)
    pass_time(site, minutes=20 * DAY)
    assert total(desk, 0.2) == 0.3
    pass_time(site, minutes=10 * DAY + 1)
    assert total(desk) == 0.2
    pass_time(site, minutes=31 * DAY)
    desk.judged("news")
    assert site.sql("SELECT * FROM outbox_sums") == site.sql("SELECT * FROM outbox_tallies") == []


def test_what_is_stopped_or_failed_leaves_and_what_may_be_sent_stays(site, desk):
    failed, in_flight = desk.judged(refund(1)), desk.judged(refund(2))
    claims = {claim.attempt.action_id: claim for claim in desk.daemon.claim()}
    cancelled, rejected = desk.judged(refund(4)), desk.judged(refund(8))
    expired = desk.judged(refund(16), expires_in="1m")
    assert (total(desk, 128), site.state(in_flight)) == (159, "sending")
    desk.daemon.settle(claims[failed.id], Refused("declined"))
    site.cancel(cancelled)
    site.gate.reject(rejected, by="alice", reason="no")
    pass_time(site, minutes=2)
    desk.daemon.sweep()
    assert list(map(site.state, (failed, in_flight, expired))) == ["failed", "unknown", "expired"]
    assert total(desk) == 130
    site.cli("retry", failed.id)
    assert desk.after_triage(failed).totals == {"refunded": 131}
    site.cli("resolve", in_flight.id, "--not-sent")
    assert total(desk) == 129


def test_an_edit_replaces_its_share_and_sees_all_the_others(site, desk):
    first, _ = desk.judged(refund(10)), desk.judged(refund(80))
    first = site.gate.edit(first, refund(30), by="alice")
    assert (first.state, first.totals) == ("pending", {"refunded": 110})
    site.gate.edit(first, refund(30, "pi_2"), by="alice")
    assert (total(desk), total(desk, payment="pi_2")) == (80, 30)


@on_sqlite
def test_a_reopened_action_counts_once(site, desk):
    action = desk.judged(refund(90))
    site.cancel(action)
    with site.engine.begin() as connection:
        site.box.reopen(connection, action.key, refund(70))
    assert desk.after_triage(action).totals == {"refunded": 70}
    assert total(desk) == 70


def test_a_new_total_counts_history_before_anything_is_judged(site, desk, monkeypatch):
    monkeypatch.setattr(ledger, "_UPKEEP", 2)
    monkeypatch.setattr(ledger, "_STRIDE", 3)
    desk.policy()
    for _ in range(4):
        desk.judged(refund(400))
    desk.claimed()
    pass_time(site, minutes=31 * DAY)
    site.cancel(desk.judged(refund(400)))
    recent = [desk.judged(refund(30)) for _ in range(5)]
    desk.store(LIMIT, **REFUNDED)
    assert total(desk, 1) == 151
    assert desk.claimed() == [one.id for one in recent[:3]]
    assert [site.box.get(one).totals["refunded"] for one in recent] == [30, 60, 90, 120, 150]


@on_sqlite
def test_history_is_not_counted_without_the_class_that_knows_its_defaults(site, desk, monkeypatch):
    desk.policy()
    desk.judged(refund(90))
    site.sql("UPDATE outbox_actions SET kind = 'voucher'")
    desk.store(LIMIT, **REFUNDED)
    with pytest.raises(AssertionError, match="put off: a total must count past 'voucher' actions"):
        desk.judged(refund(90))
    monkeypatch.setitem(ledger.payload_classes, "voucher", type(refund(1)))
    assert total(desk, 1) == 91


def test_changing_the_policy_counts_nothing_twice(site, desk):
    desk.judged(refund(40))
    assert desk.policy(totals={"renamed": TOTAL, "refunded": TOTAL}).is_new
    assert desk.judged(refund(1)).totals == {"renamed": 41, "refunded": 41}
    desk.policy()
    desk.judged(refund(2))
    desk.policy(**REFUNDED)
    assert total(desk) == 43
    desk.policy(totals={"refunded": TOTAL | {"over": "7d"}})
    assert total(desk) == 43


@on_sqlite
def test_a_share_that_cannot_be_counted_means_review(desk):
    desk.policy(**REFUNDED)
    for dollars, cause in ((-90, "negative"), ("90", "isn't a number"), (True, "isn't a number")):
        action = desk.judged(refund(dollars))
        assert action.state == "pending"
        assert cause in action.review.why
    assert total(desk, 5) == 5


@on_sqlite
def test_a_rule_that_reads_a_total_which_skips_the_action_means_review(desk):
    desk.policy({"when": "totals.refunded > 100", "then": "reject"}, **REFUNDED)
    assert "total 'refunded' doesn't count this action" in desk.judged("news").review.why


@on_postgresql
def test_a_batch_reads_neither_the_history_nor_the_whole_backlog(site, desk):
    total(desk)  # A new total does read the history, once.
    site.propose_many(850)
    site.sql("UPDATE outbox_actions SET state = 'delivered'")
    site.propose_many(1050)
    triage = Triage(site.gate.config)
    read_so_far = sa.text(
        "SELECT seq_tup_read + idx_tup_fetch FROM pg_stat_xact_user_tables "
        "WHERE relname = 'outbox_actions'"
    )

    def rows_read(connection):
        for plan in ("seqscan", "hashjoin", "mergejoin"):  # They suit only a table this small.
            connection.exec_driver_sql(f"SET LOCAL enable_{plan} = off")
        before = connection.scalar(read_so_far)
        assert len(judge_proposals(connection, triage, ["partner"]).changes) == BATCH
        return connection.scalar(read_so_far) - before

    assert desk.daemon.write(rows_read) < 4 * BATCH
    site.sql("ANALYZE")
    assert desk.daemon.write(rows_read) < 4 * BATCH


def group(payload, **settings):
    measure = Measure("t", Total(over="1d", **settings))
    return measure.share(context_of({"payload": payload}), payload).group


@pytest.mark.parametrize(
    ("summed", "payload"),
    [
        ("payload.n", lambda code: {"n": 1, "currency": code}),
        ("payload.data.n * 2", lambda code: {"data": {"n": 1, "currency": code}}),
        ("payload['data']['n']", lambda code: {"data": {"n": 1, "currency": code}}),
        ("payload.a.b.n", lambda code: {"a": {"b": {"n": 1}, "currency": code}}),
        ("payload.a[0].n", lambda code: {"a": [{"n": 1, "currency": code}]}),
        ("payload.a.n", lambda code: {"currency": "gbp", "a": {"n": 1, "currency": code}}),
        ("has(payload.n) ? payload.n : payload.a.n", lambda c: {"a": {"n": 1, "currency": c}}),
    ],
)
def test_a_sum_finds_the_currency_of_what_it_adds(summed, payload):
    usd, shouted, eur = (group(payload(code), sum=summed) for code in ("usd", " USD", "eur"))
    assert usd == shouted != eur


def test_one_share_in_two_currencies_is_refused():
    payload = {"a": {"n": 1, "currency": "usd"}, "b": {"n": 1, "currency": "eur"}}
    with pytest.raises(Failure, match="more than one currency"):
        group(payload, sum="payload.a.n + payload.b.n")


def test_an_agent_cannot_split_a_group():
    def of(payload, **settings):
        return group({"n": 1, "id": 7} | payload, sum="payload.n", by="payload.id", **settings)

    assert of({}) == of({"id": 7.0}) == of({"id": "7"}) != of({"id": 8})
    assert of({}) == of({"metadata": {"currency": "a"}})
    assert of({}, currency="'usd'") == of({"currency": "a"}, currency="'usd'")
