"""Actions that a provider took, and later gave back."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, nullcontext
from datetime import timedelta
from itertools import count

import pytest
import sqlalchemy as sa

from outbox import (
    Accepted,
    Delivered,
    InvalidInput,
    NotAllowed,
    NotFound,
    Refused,
    WaitTimeout,
    Webhook,
)
from outbox import on_outcome as listen
from tests.gate.refunds import APPROVE, REFUNDED, refund
from tests.support.inbox import ServedInbox, answered
from tests.support.inside.reversals import BRAKE_LOCK, take_named_lock
from tests.support.inside.store import pass_time
from tests.support.programs import on_postgresql, on_sqlite
from tests.support.separated import separated
from tests.support.stepping import Stepper
from tests.support.waiting import eventually
from tests.web.reading import look

HOUR = timedelta(hours=1)
_numbers = count()


def send(site, action, outcome=Delivered):
    """Have the provider take the action, and return its id for it."""
    daemon, provider_id = Stepper(site.config), f"re_{next(_numbers)}"
    try:
        daemon.store_policy()
        daemon.triage()
        [claim] = daemon.claim()
        assert claim.attempt.action_id == action.id
        daemon.settle(claim, outcome(provider_id))
    finally:
        daemon.close()
    return provider_id


def report(site, provider_id, **options):
    return site.gate.report_reversal("partner", provider_id, by="shop", **options)


def reversed_action(site, *payload, **options):
    return report(site, send(site, site.propose(*payload, **options)), reason="Card closed")


def pass_days(site, days):
    with site.engine.begin() as connection:
        pass_time(connection, timedelta(days=days))


def test_a_retry_takes_a_person_and_a_new_key_and_outlives_the_old_reversal(site):
    action = site.propose(key="refund", expires_in="1d")
    first = send(site, action)
    pass_days(site, 3)
    now = report(site, first, reason="Card closed")
    assert (now.state, now.result.detail) == ("reversed", "Card closed")
    assert report(site, first).state == site.box.wait(action, timeout=0).state == "reversed"
    assert "did NOT take effect" in now.explain()
    assert site.cancel(action) == "too_late"
    with pytest.raises(NotAllowed), site.engine.begin() as connection:
        site.box.reopen(connection, "refund", Webhook(event="again"))
    site.cli("retry", action.id)
    site.drain()
    assert "gave it back" in report(site, first).review.why
    site.gate.approve(action, by="ana")
    second = send(site, action)
    assert report(site, first).state == "delivered"
    assert site.sql("SELECT count(*) FROM outbox_sent_ids") == [(2,)]
    assert report(site, second).state == "reversed"
    assert site.history(action).count("reversed") == 2


@pytest.mark.parametrize("way_on", ["retry", "close"])
def test_all_that_follows_it_waits_for_the_operator(site, way_on):
    action = site.propose()
    provider_id = send(site, action)
    mail = site.propose(after=[action])
    send(site, mail)
    held = [site.propose(after=[parent]) for parent in (action, mail)]
    site.cli("pause")
    site.drain()
    report(site, provider_id)
    held += [site.propose(after=[mail]), site.propose(after=[held[0]])]
    site.cli("resume")
    site.drain()
    assert {site.state(one) for one in held} == {"approved"}
    assert "which is reversed" in site.box.get(held[1]).waiting_for
    if way_on == "close":
        site.cli("resolve", action.id, "--close")
    else:
        site.gate.retry(action, by="ops")
        site.drain()
        assert site.receiver.requests == []
        site.gate.approve(action, by="ana")
    site.drain()
    end = "cancelled" if way_on == "close" else "delivered"
    assert {site.state(one) for one in (action, *held)} == {end}
    assert site.state(mail) == "delivered"


@pytest.mark.parametrize("rules", [[APPROVE], []], ids=["approved", "pending"])
@pytest.mark.parametrize("ending", ["reject", "cancel"])
def test_what_waited_for_a_retry_through_another_stops_with_it(site, ending, rules):
    action = site.propose()
    provider_id = send(site, action)
    mail = site.propose(after=[action])
    send(site, mail)
    report(site, provider_id)
    site.gate.retry(action, by="ops")
    site.configure(rules=rules)
    site.gate.apply_policy(by="ops")
    waiting = site.propose("you were refunded", after=[mail])
    site.drain()
    if ending == "reject":
        site.gate.reject(site.box.get(action), by="ana", reason="Fraud")
    else:
        site.cancel(action)
    site.drain()
    assert (site.state(waiting), site.receiver.requests) == ("cancelled", [])

    correction = site.propose("you were not refunded", after=[mail])
    site.gate.approve(correction, by="ana")
    site.drain()
    assert site.state(correction) == "delivered"


def test_every_later_try_takes_a_person(site):
    action = reversed_action(site)
    site.gate.retry(action, by="ops")
    site.gate.approve(action, by="ana")
    send(site, action, lambda _: Refused("http_400"))
    site.gate.retry(action, by="ops")
    site.drain()
    assert "gave it back" in site.box.get(action).review.why


@on_postgresql
def test_a_reversal_waits_for_the_claims_under_way(site):
    provider_id = send(site, site.propose())
    waiting = "SELECT 1 FROM pg_locks WHERE locktype = 'advisory' AND NOT granted"
    with ThreadPoolExecutor() as pool:
        with site.engine.begin() as claiming:
            take_named_lock(claiming, BRAKE_LOCK, shared=True)
            reporting = pool.submit(report, site, provider_id)
            eventually(lambda: site.sql(waiting))
        assert reporting.result().state == "reversed"


@on_sqlite
def test_it_holds_its_line_and_is_never_retried_out_of_order(site):
    action = site.propose(ordering_key="line")
    provider_id = send(site, action)
    send(site, site.propose(ordering_key="line"))
    report(site, provider_id)
    last = site.propose(ordering_key="line")
    site.drain()
    assert site.state(last) == "approved"
    with pytest.raises(NotAllowed, match="out of order"):
        site.gate.retry(action, by="ops")
    site.gate.close_reversed(action, by="ops")
    site.drain()
    assert site.state(last) == "delivered"


@on_sqlite
def test_it_counts_once_until_it_is_closed_and_is_a_possible_duplicate(site):
    site.configure(rules=[APPROVE], top=REFUNDED)

    def judged(*payload, **options):
        action = site.propose(*payload, not_before=site.box.get(first).created_at + HOUR, **options)
        site.drain()
        action = site.box.get(action)
        site.cancel(action)
        return action

    first, second = (reversed_action(site, refund(dollars)) for dollars in (10, 20))
    assert judged(refund(1)).totals == {"refunded": 31}
    assert first.id in judged(refund(10), hold_repeats=True).review.why
    site.gate.retry(first, by="ops")
    site.gate.close_reversed(second, by="ops")
    assert judged(refund(2)).totals == {"refunded": 12}
    assert second.id in judged(refund(20)).review.why


@on_sqlite
def test_it_teaches_no_known_value(site):
    payee = {"when": "kind == 'webhook'", "values": "payload.data.to"}
    site.configure(
        rules=[{"when": "known.payee", "then": "approve"}], top={"known": {"payee": payee}}
    )
    action = site.propose(Webhook(event="pay", data={"to": "acct_1"}))
    site.drain()
    site.gate.approve(action, by="ana")
    site.drain()
    assert [one.value for one in site.gate.known()] == ["acct_1"]
    site.cli("resolve", action.id, "--reversed")
    assert site.gate.known() == []


def test_hooks_hear_of_each_turn_as_it_was_under_separate_roles_too(site, plugins):
    heard = []
    with separated(site) if site.engine.dialect.name == "postgresql" else nullcontext():
        for name in ("accepted", "reversed", "retried", "cancelled", "reopened"):
            listen(name, name=name)(
                lambda _, it, name=name: heard.append(
                    (name, it.state, it.revision, it.was_reversed, it.result)
                )
            )
        site.drain()
        action = site.propose(key="a")
        provider_id = send(site, action, Accepted)
        report(site, provider_id)
        site.gate.retry(action, by="ops")
        site.cancel(action)
        with site.engine.begin() as connection:
            site.box.reopen(connection, "a", Webhook(event="again"))
        site.drain()
        assert site.state(action) == "pending"
    assert sorted((*facts, result and result.error) for *facts, result in heard) == [
        ("accepted", "accepted", 1, False, None),
        ("cancelled", "cancelled", 1, True, None),
        ("reopened", "proposed", 2, True, None),
        ("retried", "proposed", 1, True, None),
        ("reversed", "reversed", 1, True, "reversed"),
    ]


@on_postgresql
def test_the_agents_role_can_neither_record_nor_end_one(site):
    with separated(site):
        send(site, sent := site.propose())
        gone = reversed_action(site)
        for action, state in (sent, "reversed"), (gone, "cancelled"), (gone, "proposed"):
            move = "UPDATE outbox_actions SET state = :state WHERE id = :id"
            with pytest.raises(sa.exc.DBAPIError, match="only by cancelling or reopening"):
                site.sql(move, state=state, id=action.id)
        assert (site.cancel(gone), site.state(gone)) == ("too_late", "reversed")


def test_it_is_not_pruned_and_a_pruned_action_comes_back_to_a_person(site):
    site.configure(top={"retention": {"actions": "10d"}})
    waiting, old = reversed_action(site), site.propose(key="old")
    provider_id = send(site, old)
    site.drain()
    pass_days(site, 11)
    site.cli("prune")
    assert [one.id for one in site.gate.queue(state=["delivered", "reversed"])] == [waiting.id]
    site.gate.report_bounce("partner", provider_id, recipient="jo@example.com", by="shop")
    assert '"bounced"' in site.cli("audit", "--format", "jsonl").stdout
    assert report(site, provider_id).state == "reversed"
    assert site.gate.count(state="reversed") == 2
    assert "reversed" in site.cli("show", old.id).stdout
    assert not site.propose(key="old").created
    with pytest.raises(NotAllowed, match="erased"):
        site.gate.retry(old, by="ops")
    if site.engine.dialect.name == "postgresql":
        assert site.sql("SELECT state FROM outbox_find('old')") == [("reversed",)]
    site.gate.close_reversed(old, by="ops")
    site.drain()
    pass_days(site, 11)
    site.cli("prune")
    assert report(site, provider_id).state == "cancelled"


def test_a_cancel_stays_too_late_and_no_model_hears_that_it_was_never_sent(site):
    def check(action):
        assert site.cancel(action) == "too_late"
        if is_postgresql:
            in_sql = site.sql("""SELECT outbox_cancel(:id, '{"agent": "bot"}')""", id=action.id)
            assert in_sql == [("too_late",)]
        assert site.state(action) == "cancelled"
        assert "An earlier try was sent" in site.box.get(action).explain()

    is_postgresql = site.engine.dialect.name == "postgresql"
    site.configure(top={"retention": {"actions": "10d"}})
    closed, retried = reversed_action(site), reversed_action(site)
    site.gate.close_reversed(closed, by="ops")
    site.gate.retry(retried, by="ops")
    check(closed)
    check(retried)
    site.drain()
    pass_days(site, 400)
    site.cli("prune")
    assert site.count("cancelled") == 0
    check(closed)


@on_sqlite
def test_a_report_that_overtakes_our_result_is_not_taken_for_a_strangers(site):
    action = site.propose()
    with closing(Stepper(site.config)) as daemon:
        daemon.store_policy()
        daemon.triage()
        [claim] = daemon.claim()
        with pytest.raises(WaitTimeout, match="report it again"):
            report(site, "re_early")
        with ThreadPoolExecutor() as pool:
            ours, strangers = (pool.submit(report, site, id) for id in ("re_early", "re_theirs"))
            daemon.settle(claim, Delivered("re_early"))
    assert (ours.result().id, ours.result().state) == (action.id, "reversed")
    assert isinstance(strangers.exception(), NotFound)


@on_sqlite
def test_after_a_restore_it_may_have_been_retried(site):
    action = reversed_action(site)
    site.cli("recover")
    assert site.state(action) == "unknown"
    assert site.gate.resolve(action, sent=False, by="ops").state == "reversed"


@on_sqlite
def test_a_bounce_is_one_event_and_bad_reports_change_nothing(site):
    action = site.propose(tenant="acme")
    provider_id = send(site, action)
    for recipient in ("jo@example.com", "al@example.com", "jo@example.com"):
        site.gate.report_bounce("partner", provider_id, recipient=recipient, by="shop")
    with pytest.raises(NotFound):
        report(site, provider_id, tenant="globex")
    with pytest.raises(NotFound):
        site.gate.report_reversal("other", provider_id, by="shop")
    with pytest.raises(InvalidInput, match="provider_id"):
        report(site, None)
    assert "no filter" in site.cli("resolve", "--reversed", "--agent", "bot", code=2).output
    assert site.history(action)[-3:] == ["delivered", "bounced", "bounced"]
    assert site.state(action) == "delivered"


@on_sqlite
def test_people_hear_of_it_and_settle_it(site):
    site.configure(top={"notices": [{"destination": "partner"}]})
    action, other = site.propose(), site.propose("other.thing")
    site.drain()
    with ServedInbox(site) as inbox:
        address = f"/v1/actions/{other.id}/mark-reversed"
        assert inbox.as_reviewer("bo").post(address).status_code == 403
        assert "Record a reversal" not in look(inbox.sign_in("bo"), f"/actions/{action.id}").text
        op = inbox.sign_in("op", roles=["operator"])
        target, fields = look(op, f"/actions/{action.id}").form("version")
        op.post(target, data=fields | {"verb": "reverse", "reason": "<b>Card closed"})
        site.drain()
        assert site.receiver.requests[-1].json["data"]["counts"]["reversed"] == 1
        assert "resolve --close" in " ".join(site.cli("status").stdout.split())
        assert "1 reversed" in site.cli("doctor").stdout
        assert "gave it back" in look(op, f"/actions/{action.id}").text
        page = look(op, "/attention")
        assert "<b>Card closed" in page.text
        target, fields = page.form("version")
        op.post(target, data=fields | {"verb": "close"})
        answered(inbox.as_reviewer("op").post(address))
    assert (site.state(action), site.state(other)) == ("cancelled", "reversed")
