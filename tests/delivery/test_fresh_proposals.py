"""A lane that judges and claims in one transaction does what triage and a claim do in two."""

import time
from collections import Counter
from contextlib import closing
from datetime import UTC, datetime, timedelta

import pytest
import sqlalchemy as sa

from outbox import Webhook
from tests.support.faults import await_requests
from tests.support.inside.daemon import FreshProposals, triage
from tests.support.inside.policy import Proposals, Triage, backlog
from tests.support.inside.seals import sealer, verify
from tests.support.programs import on_postgresql, on_sqlite
from tests.support.receiver import Stall
from tests.support.separated import separated
from tests.support.site import webhook
from tests.support.stepping import Stepper
from tests.support.waiting import eventually

RULES = [
    {"name": "ordinary", "when": "kind == 'webhook'", "then": "approve"},
    {"name": "slow", "when": "payload.event == 'slow'", "then": "approve", "undo_window": "1h"},
    {"name": "large", "when": "payload.event == 'large'", "then": "review"},
    {"name": "never", "when": "payload.event == 'never'", "then": "reject"},
]


def stepper_for(site, *, judges=True):
    stepper = site.enter_context(closing(Stepper(site.config, judges=judges)))
    stepper.store_policy()
    return stepper


def claimed_ids(stepper):
    return [claim.attempt.action_id for claim in stepper.claim()]


def went_in_one_step(site, action):
    at = {event.type: event.at for event in site.box.events(action)}
    return at["approved"] == at["claimed"]


def one_of_each(site, tenant):
    def propose(event, key=None, **options):
        return site.propose(event, key=key or event, tenant=tenant, **options)

    first = propose("plain")
    return [
        first,
        *map(propose, ("slow", "large", "never")),
        propose("later", not_before=datetime.now(UTC) + timedelta(days=1)),
        propose("follower", after=[first]),
        *(propose(f"in line {number}", ordering_key="line") for number in (1, 2)),
        propose("same", "original"),
        propose("same", "repeat", hold_repeats=True),
    ]


def record_of(site, action):
    columns = (
        "key, state, receiver, approved_digest, policy_version, decided_by, decided_by_type, "
        "held, attempts, first_attempt_at IS NULL, decided_at IS NULL, error"
    )
    [row] = site.sql(f"SELECT {columns} FROM outbox_actions WHERE id = :id", id=action.id)
    trail = site.sql(
        "SELECT type, actor, from_state, to_state, code, policy_version, grounds, receiver, "
        "claim IS NULL FROM outbox_events WHERE action_id = :id ORDER BY position",
        id=action.id,
    )
    kept = [
        site.sql(f"SELECT count(*) FROM outbox_{table} WHERE action_id = :id", id=action.id)
        for table in ("claims", "sent_ids", "unlisted", "outcomes")
    ]
    return row, trail, kept


def test_both_ways_leave_the_same_rows_and_events(site):
    site.configure(rules=RULES)
    apart, together = stepper_for(site, judges=False), stepper_for(site)
    usual = one_of_each(site, "acme")
    apart.triage()
    assert len(apart.claim()) == 3
    fresh = one_of_each(site, "globex")
    assert claimed_ids(together) == [fresh[0].id, fresh[-2].id]
    together.triage()  # for the one that may be a repeat
    assert claimed_ids(together) == [fresh[6].id]
    assert [went_in_one_step(site, fresh[place]) for place in (0, 6)] == [True, False]
    assert [record_of(site, one) for one in fresh] == [record_of(site, one) for one in usual]


def test_it_judges_only_as_many_as_it_has_slots_for_and_a_total_counts_them(site):
    rules = [{"when": "totals.sent <= 3", "then": "approve"}]
    totals = {"sent": {"sum": "1", "over": "1d"}}
    site.configure(rules=rules, top={"totals": totals}, concurrency=2)
    stepper, actions = stepper_for(site), site.propose_many(5)
    assert claimed_ids(stepper) == [action.id for action in actions[:2]]
    assert site.count("proposed") == 3
    assert claimed_ids(stepper) == [actions[2].id]
    assert [site.state(action) for action in actions[3:]] == ["pending", "proposed"]


def test_a_tenant_gets_no_more_than_its_share_and_keeps_its_other_approvals(site):
    site.configure(concurrency=4)
    site.propose_many(4, tenant="acme")
    assert len(stepper_for(site).claim()) == 3
    assert site.count("approved") == 1


def test_a_rate_limits_it(site):
    site.configure(rate="2/h")
    stepper = stepper_for(site)
    site.propose_many(5)
    assert len(stepper.claim()) + len(stepper.claim()) == site.count("sending") <= 2


@pytest.mark.parametrize(
    "scope", [(), ("--destination", "partner"), ("--tenant", "acme"), ("--agent", "bot")]
)
def test_no_pause_is_got_round(site, scope):
    stepper, action = stepper_for(site), site.propose(tenant="acme")
    site.cli("pause", *scope, "--reason", "incident")
    assert stepper.claim() == []
    assert site.state(action) == "proposed"


def test_a_turn_that_fails_approves_nothing_and_leaves_the_proposals_to_triage(site):
    stepper, action = stepper_for(site), site.propose()

    def refuse(connection, cursor, statement, *rest):
        if "INSERT INTO outbox_claims" in statement:
            raise ValueError

    sa.event.listen(stepper.engine, "before_cursor_execute", refuse)
    with pytest.raises(ValueError, match=r"^$"):
        stepper.claim()
    sa.event.remove(stepper.engine, "before_cursor_execute", refuse)
    assert stepper.claim() == []
    assert site.history(action) == ["proposed"]
    stepper.triage()
    assert claimed_ids(stepper) == [action.id]


@on_postgresql
def test_an_action_that_is_being_cancelled_is_passed_over(site):
    stepper = stepper_for(site)
    cancelled, other = site.propose_many(2)
    with site.engine.begin() as caller:
        assert site.box.cancel(caller, cancelled) == "stopped"
        assert claimed_ids(stepper) == [other.id]
    assert site.history(cancelled) == ["proposed", "cancelled"]


@on_postgresql
def test_judging_and_claiming_take_the_same_few_statements_for_any_number(site):
    site.configure(concurrency=50)
    stepper, counts = stepper_for(site), Counter()
    site.propose()
    stepper.claim()  # The first also reads the policy.
    for number in (1, 50):
        site.propose_many(number)
        with stepper.engine.begin() as connection:
            sa.event.listen(
                connection, "before_cursor_execute", lambda *_, n=number: counts.update([n])
            )
            assert len(stepper.claim_on(connection)) == number
    assert counts == {1: 5, 50: 5}


@on_postgresql
@pytest.mark.parametrize("plans", ["force_custom_plan", "force_generic_plan"])
def test_neither_a_lane_nor_triage_reads_a_backlog_that_has_no_statistics(site, plans):
    site.sql("ALTER TABLE outbox_actions SET (autovacuum_enabled = false)")
    stepper = stepper_for(site)
    judge = site.enter_context(closing(Triage(stepper.gate.config)))
    site.propose_many(5000)
    so_far = sa.text(
        "SELECT seq_tup_read + idx_tup_fetch FROM pg_stat_xact_user_tables "
        "WHERE relname = 'outbox_actions'"
    )
    for step in (stepper.claim_on, Proposals(judge, ["partner"]).next_batch):
        with stepper.engine.begin() as connection:
            connection.exec_driver_sql("SET LOCAL enable_seqscan = off")  # as a relay does
            connection.exec_driver_sql(f"SET LOCAL plan_cache_mode = {plans}")
            before = connection.scalar(so_far)
            step(connection)
            assert 0 < connection.scalar(so_far) - before < 2500


@on_sqlite
def test_a_lane_reads_no_further_into_anothers_backlog_than_its_reach(site):
    def steps_to_find_none():
        steps = []
        with site.engine.begin() as connection:
            driver = connection.connection.driver_connection
            driver.set_progress_handler(lambda: steps.append(1), 1)
            assert backlog.proposals_among(connection, range(1, 11), "other", 5) == []
            driver.set_progress_handler(None, 1)
        return len(steps)

    site.propose_many(20)
    at_first = steps_to_find_none()
    site.propose_many(500)
    assert steps_to_find_none() < at_first + 50


@on_postgresql
def test_of_twins_that_a_lane_and_triage_come_to_at_once_one_passes(site):
    site.configure(concurrency=1)
    stepper = stepper_for(site)
    twins = [site.propose("same", hold_repeats=True) for _ in range(2)]
    judge, batches = site.enter_context(closing(Triage(stepper.gate.config))), []
    with stepper.engine.begin() as lane, stepper.engine.begin() as worker:

        @sa.event.listens_for(lane, "after_cursor_execute")
        def meanwhile(connection, cursor, statement, *rest):
            if "SKIP LOCKED" in statement and not batches:
                batches.append(Proposals(judge, ["partner"]).next_batch(worker))

        stepper.claim_on(lane)
    assert [site.state(twin) for twin in twins] == ["approved", "pending"]


def test_slow_judging_sends_nothing_expired_and_shortens_no_attempt(site, monkeypatch):
    site.configure(timeout="30s")
    stepper, verdicts, ended = stepper_for(site), Triage.verdicts, []

    def slowly(*arguments):
        judged = verdicts(*arguments)
        time.sleep(2)  # as when another relay has the totals
        ended.append(time.monotonic())
        return judged

    monkeypatch.setattr(Triage, "verdicts", slowly)
    lasting, brief = site.propose(), site.propose(expires_in=2)
    [claim] = stepper.claim()
    assert [site.state(lasting), site.state(brief)] == ["sending", "expired"]
    assert claim.attempt.deadline >= ended[0] + 30
    assert site.sql("SELECT count(*) FROM outbox_claims") == [(1,)]


@on_postgresql
def test_it_works_under_the_separated_roles_and_its_record_verifies(site):
    with separated(site):
        site.configure(rules=RULES)
        stepper, actions = stepper_for(site), one_of_each(site, "acme")
        assert claimed_ids(stepper) == [actions[0].id, actions[-2].id]
        assert went_in_one_step(site, actions[0])
        sealer.seal_all(site.daemon)
        assert verify(site.daemon, {}, lambda *_: None).problems == []


def test_a_running_relay_sends_a_lone_proposal_in_one_step(site):
    with site.running():
        # The triage worker has the first turn of all, and may win a race later.
        eventually(lambda: went_in_one_step(site, site.reaches(site.propose(), "delivered")))
    assert len(site.receiver.requests) == site.count("delivered")


def test_a_full_lane_holds_up_no_verdict_and_no_other_destination(site):
    slow = webhook(site.receiver, concurrency=2, timeout="2m")
    site.configure(rules=RULES, destinations={"partner": slow, "other": webhook(site.receiver)})
    stall, answer = Stall(), site.receiver.respond
    site.receiver.respond = lambda request: answer(request) if b"other" in request.body else stall
    with site.running():
        site.propose_many(5)
        await_requests(site.receiver, 2)
        site.reaches(site.propose(Webhook(event="large")), "pending")
        site.reaches(site.propose("other", destination="other"), "delivered")
        stall.release()


def test_a_flood_that_is_left_to_its_lane_holds_up_no_other_destination(site, monkeypatch):
    monkeypatch.setattr(FreshProposals, "keeps_up", True)
    monkeypatch.setattr(triage, "_REST_SECONDS", 60)
    slow = webhook(site.receiver, concurrency=1, timeout="2m")
    site.configure(destinations={"partner": slow, "other": webhook(site.receiver)})
    stall, answer = Stall(), site.receiver.respond
    site.receiver.respond = lambda request: answer(request) if b"other" in request.body else stall
    site.propose_many(2000)  # more than triage's first batches and a lane's reach together
    behind = site.propose("other", destination="other")
    with site.running():
        try:
            site.reaches(behind, "delivered")
            assert site.count("proposed") > 1000
        finally:
            stall.release()
