"""Running totals."""

from datetime import UTC, datetime, timedelta

import pytest
import sqlalchemy as sa

from outbox import Delivered, Refund, Refused, Webhook
from tests.gate.desk import Desk
from tests.gate.refunds import REFUNDED, above, refund
from tests.support.clock import pass_time
from tests.support.inside.payloads import as_dict
from tests.support.inside.policy import BATCH, Measure, Proposals, Total, Triage, View, ledger
from tests.support.inside.store import database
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


def send_all(desk):
    claims = desk.daemon.claim()
    desk.daemon.settle_all([(claim, Delivered()) for claim in claims])
    return len(claims)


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
    refunded = TOTAL | {"currency": "payload.data.currency"}
    desk.policy(totals={"refunded": refunded, "sent": sent})

    def totals(currency, tenant):
        data = {"dollars": 60, "payment": "pi_1", "currency": currency}
        return desk.judged(Webhook(event="refund", data=data), tenant=tenant).totals

    assert totals("usd", "a") == {"refunded": 60, "sent": 1}
    assert totals("eur", "a") == {"refunded": 60, "sent": 2}
    assert totals("USD", "b") == {"refunded": 120, "sent": 1}


def test_an_action_leaves_when_its_window_ends(site, desk):
    total(desk, 0.1)
    send_all(desk)
    pass_time(site, minutes=20 * DAY)
    assert total(desk, 0.2) == 0.3
    send_all(desk)
    pass_time(site, minutes=10 * DAY + 1)
    assert total(desk) == 0.2
    send_all(desk)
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
    send_all(desk)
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
        assert len(Proposals(triage, ["partner"]).next_batch(connection).changes) == BATCH
        return connection.scalar(read_so_far) - before

    assert desk.daemon.write(rows_read) < 4 * BATCH
    site.sql("ANALYZE")
    assert desk.daemon.write(rows_read) < 4 * BATCH


def test_an_allowance_cannot_be_saved_up_for_one_later_moment(site, desk):
    later = datetime.now(UTC) + timedelta(days=250)
    states = []
    for _ in range(8):
        states.append(desk.judged(refund(100), not_before=later).state)
        pass_time(site, minutes=31 * DAY)
        later -= timedelta(days=31)
    assert states == ["approved"] + ["pending"] * 7
    pass_time(site, minutes=3 * DAY)
    assert send_all(desk) == 1


def test_an_approved_action_counts_until_it_is_sent_and_then_for_the_window(site, desk):
    total(desk, 90)
    pass_time(site, minutes=100 * DAY)
    assert total(desk) == 90
    pass_time(site, minutes=20 * DAY)
    send_all(desk)
    pass_time(site, minutes=30 * DAY - 1)
    assert total(desk) == 90
    pass_time(site, minutes=2)
    assert total(desk) == 0


@pytest.mark.parametrize("days", [20, 40])
def test_a_pending_action_counts_for_the_window_and_afresh_on_approval(site, desk, days):
    held = desk.judged(refund(200))
    pass_time(site, minutes=days * DAY)
    assert total(desk) == (200 if days < 30 else 0)
    site.gate.approve(held, by="alice")
    assert total(desk) == 200
    send_all(desk)
    pass_time(site, minutes=30 * DAY - 1)
    assert total(desk) == 200
    pass_time(site, minutes=2)
    assert total(desk) == 0


def test_a_backlog_that_outlasts_its_window_is_put_off_at_once(site, desk, monkeypatch):
    for _ in range(9):
        total(desk, 1)
    monkeypatch.setattr(ledger, "_UPKEEP", 2)
    pass_time(site, minutes=31 * DAY)
    action = site.propose(refund(1))
    desk.daemon.triage()
    desk.daemon.triage()
    assert site.box.get(action).totals == {"refunded": 10}


def test_a_new_total_counts_what_was_approved_long_ago_and_sent_lately_or_not_yet(site, desk):
    desk.policy()
    desk.judged(refund(1))
    desk.judged(refund(2), not_before=datetime.now(UTC) + timedelta(days=90))
    pass_time(site, minutes=40 * DAY)
    assert send_all(desk) == 1
    desk.store(LIMIT, **REFUNDED)
    assert total(desk) == 3
    assert site.cli_json("policy", "try", "--limit", 1)[0]["after"]["totals"] == {"refunded": 3}


def test_pruning_spares_what_was_approved_long_ago_and_sent_lately(site, desk):
    desk.policy(**REFUNDED, retention={"actions": "1d"})
    total(desk, 90)
    pass_time(site, minutes=40 * DAY)
    send_all(desk)
    pass_time(site, minutes=2 * DAY)
    assert site.cli_json("prune")["actions"] == 0
    assert total(desk) == 90


@on_sqlite
def test_an_erasure_does_not_restart_the_window(site, desk):
    def wait(days):
        with site.engine.begin() as connection:
            database.pass_time(connection, timedelta(days=days))

    desk.judged(refund(90), about=["customer:9"])
    send_all(desk)
    wait(29)
    site.gate.erase("customer:9", by="ops")
    assert total(desk) == 90
    wait(2)
    assert total(desk) == 0


def test_rules_see_not_before(desk):
    limit = datetime.now(UTC) + timedelta(days=30)
    far = f"not_before != null && not_before > timestamp('{limit:%FT%TZ}')"
    desk.policy({"when": far, "then": "review"})
    times = None, limit - timedelta(days=1), limit + timedelta(days=1)
    states = [desk.judged("news", not_before=one).state for one in times]
    assert states == ["approved", "approved", "pending"]


def test_a_made_up_currency_starts_no_new_sum(desk):
    def pay(currency):
        data = {"dollars": 100, "payment": "pi_1", "currency": currency}
        return desk.judged(Webhook(event="refund", data=data)).state

    assert list(map(pay, ("x1", "x2", "eur"))) == ["approved", "pending", "pending"]


def test_a_customer_spelt_two_ways_has_one_allowance(desk):
    assert [total(desk, 100, name) for name in ("ana@x.com", "Ana@x.com")] == [100, 200]


def group(payload, **settings):
    measure = Measure("t", Total(over="1d", **settings))
    return measure.share(View({"payload": payload}, payload)).group


def test_a_money_payload_has_a_sum_for_each_currency():
    def of(code, **settings):
        payload = Refund(amount=1, currency=code, payment="pi_1", metadata={"currency": "x"})
        return group(as_dict(payload), sum="payload.amount", **settings)

    assert of("usd") == of("USD") != of("eur")
    assert of("usd") == of("eur", currency="'usd'")


def test_no_other_field_called_currency_splits_a_sum():
    def of(code):
        return group({"currency": code, "a": {"n": 1, "currency": code}}, sum="payload.a.n")

    assert of("usd") == of("eur") == of("x1")


@pytest.mark.parametrize(
    ("spellings", "another"),
    [
        ([7, 7.0, "7", " 7", "\uff17", [7]], 8),
        (["ana@x.com", "ANA@X.com ", "a\u200bna@x.com\ufe0f", "Ana <ana@x.com>"], "ann@x.com"),
        (["ana@x.com", "\u0430n\u0430@x.c\u03bfm", "\u0391NA@x.com"], "ana@x.org"),
        (["ana@b\u00fccher.example", "ana@xn--bcher-kva.example"], "ana@bucher.example"),
        (["Jos\u00e9 Paz-Gil", "jose\u0301\u00a0 paz\u2011gil\n"], "Jos\u00e9 Paz"),
        ([["a", "b"], ["B", "a"], ["a", "b", "A"]], ["a", "c"]),
    ],
)
def test_an_agent_cannot_split_a_group(spellings, another):
    def of(value):
        return group({"id": value}, count=True, by="payload.id")

    assert len(set(map(of, spellings))) == 1
    assert of(another) != of(spellings[0])


def test_a_list_that_the_total_writes_out_keeps_its_order():
    def of(a, b):
        return group({"a": a, "b": b}, count=True, by="[payload.a, payload.b]")

    assert of("x", "y") == of("X", "Y") != of("y", "x")
