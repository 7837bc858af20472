"""Floods, large payloads and failing actions each get a bounded share of time, memory and locks."""

import threading
import tracemalloc
from contextlib import closing, contextmanager
from datetime import UTC, datetime, timedelta

import pytest
import sqlalchemy as sa

from outbox import NotAllowed, Webhook
from tests.flow.test_intake import a_day_passes, family
from tests.flow.test_neighbours import work_of
from tests.gate.test_heavy_actions import propose, reading  # noqa: F401 (a fixture)
from tests.support.clock import make_due
from tests.support.inbox import ServedInbox, answered
from tests.support.inside.daemon import Poll
from tests.support.inside.destinations import WebhookDestination
from tests.support.inside.payloads import time_limit
from tests.support.inside.policy import backlog
from tests.support.inside.store import actions, batch_limits, enqueue, parking, pauses, reopen
from tests.support.programs import on_postgresql, on_sqlite
from tests.support.separated import separated
from tests.support.site import APPROVE_ALL
from tests.support.stepping import RELAY, Stepper
from tests.support.waiting import eventually

REVIEW_ALL = [{"name": "all", "then": "review"}]


def propose_large(site, count, **options):
    data = {"text": "x" * 1_000_000}
    return [site.propose(Webhook(event=f"e{n}", data=data), **options) for n in range(count)]


@contextmanager
def before_statements(listener):
    def listen(connection, cursor, statement, parameters, context, many):
        listener(statement, str(parameters))

    sa.event.listen(sa.Engine, "before_cursor_execute", listen)
    try:
        yield
    finally:
        sa.event.remove(sa.Engine, "before_cursor_execute", listen)


def megabytes_for(work):
    tracemalloc.start()
    try:
        work()
        return tracemalloc.get_traced_memory()[1] / 1e6
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize("flood", ["plain", "chain", "fan"])
def test_another_tenant_is_judged_after_one_batch_of_a_flood(site, flood):
    site.configure(rules=REVIEW_ALL)
    if flood == "plain":
        site.propose_many(650, tenant="acme")
    else:
        family(site, 650, is_chain=flood == "chain")
    other = site.propose(tenant="other")
    site.cli("pause")  # Or the lane would judge some of the flood beside the triage worker.
    site.drain()
    judged = "SELECT action_id FROM outbox_events WHERE to_state = 'pending' ORDER BY position"
    order = [id for (id,) in site.sql(judged)]
    assert (order.index(other.id) <= backlog.BATCH, len(order)) == (True, 651)


@on_sqlite
@pytest.mark.parametrize("command", ["list", "approve", "reject"])
def test_a_command_holds_only_a_batch_of_payloads(site, command):
    site.configure(rules=REVIEW_ALL)
    propose_large(site, 30)
    words = [command] if command == "list" else [command, "--all", "--reason", "why"]
    if command != "list":
        words += ["--confirm", site.cli_json(*words, "--dry-run")["confirm"]]
    site.cli("list", "--limit", 1)  # Imports don't count.
    assert megabytes_for(lambda: site.cli(*words)) < 25
    ends_as = {"list": "proposed", "approve": "approved", "reject": "rejected"}
    assert site.count(ends_as[command]) == 30


def test_pages_are_shorter_where_payloads_are_large_and_leave_none_out(site):
    site.configure(rules=REVIEW_ALL)
    ids = [one.id for one in propose_large(site, 11)]
    site.drain()
    inbox = site.enter_context(ServedInbox(site))
    api = inbox.as_reviewer()
    first = answered(api.get("/v1/actions?order=oldest"))
    second = answered(api.get(f"/v1/actions?order=oldest&cursor={first['next']}"))
    pages = [[one["id"] for one in page["actions"]] for page in (first, second)]
    assert (pages, second["next"]) == ([ids[:9], ids[9:]], None)
    browser = inbox.sign_in("bo")
    page = browser.get("/").text
    assert [id for id in ids if f'"{id}@1"' in page] == ids[:9]
    assert f"after={ids[8]}" in page
    rest = browser.get(f"/?after={ids[8]}").text
    assert [id for id in ids if f'"{id}@1"' in rest] == ids[9:]


def test_a_claim_takes_only_a_batch_of_payloads(site):
    large = propose_large(site, 5)
    with closing(Stepper(site.config)) as relay:
        relay.store_policy()
        relay.triage()
        relay.triage()
        claims = relay.claim(), relay.claim()
    assert list(map(len, claims)) == [3, 2]
    assert [claim.payload for batch in claims for claim in batch] == [one.payload for one in large]


def test_a_dry_run_counts_totals_across_batches(site):
    too_many = {"name": "too many", "when": "totals.sent > 5", "then": "reject"}
    totals = {"totals": {"sent": {"count": True, "over": "1d"}}}
    site.configure(rules=[*REVIEW_ALL, too_many], top=totals)
    ids = [one.id for one in propose_large(site, 7)]
    plan = site.gate.plan("approve", by="ann")
    assert [one.totals["sent"] for one in plan.would_be] == [1, 2, 3, 4, 5]
    assert list(plan.left_out) == ids[5:]


def refusing_claims_of(*doomed):
    def refuse(statement, parameters):
        if "INTO outbox_claims" in statement and any(one.id in parameters for one in doomed):
            raise sa.exc.DataError(statement, None, ValueError("secret"))

    return before_statements(refuse)


@pytest.mark.parametrize(("in_doubt", "ends_as"), [(False, "pending"), (True, "unknown")])
def test_an_action_that_fails_its_claim_is_set_aside_alone(site, in_doubt, ends_as):
    bad, *_ = site.propose_many(4)
    with closing(Stepper(site.config)) as relay:
        relay.store_policy()
        relay.triage()
    if in_doubt:
        with site.engine.begin() as connection:
            doubt = {"in_doubt": True, "first_attempt_at": datetime.now(UTC), "attempts": 1}
            connection.execute(actions.update().filter_by(id=bad.id).values(doubt))
        site.configure(dedupe_window="1h")
    with refusing_claims_of(bad), site.running():
        eventually(lambda: site.count("delivered") == 3 and site.box.get(bad).result)
        assert site.box.get(bad).result.detail == "claiming it kept raising DataError"
        site.reaches(site.propose(tenant="other"), "delivered")
        make_due(site)
        held = site.reaches(bad, ends_as)
    assert in_doubt or "claiming it kept raising DataError" in held.review.why
    assert bad.key not in site.receiver.events


@on_sqlite
def test_a_fault_in_every_claim_costs_no_action_its_approval(site):
    action = site.propose()
    with refusing_claims_of(action):
        for _ in range(2):
            site.drain()
            make_due(site)
    site.drain()
    assert site.state(action) == "delivered"
    assert "approval_voided" not in site.history(action)


@on_sqlite
def test_a_hanging_objection_sends_its_action_to_review_alone(site, monkeypatch):
    free = threading.Event()
    site.callback(free.set)

    def objection(self, payload):
        if payload.event == "slow":
            free.wait()

    monkeypatch.setattr(time_limit, "REST_SECONDS", 0)
    monkeypatch.setattr(WebhookDestination, "objection", objection)
    slow, _ = site.propose("slow", tenant="acme"), site.propose("quick", tenant="other")
    site.drain()
    assert site.receiver.events == ["quick"]
    assert "destination 'partner' took more than 2 seconds" in site.box.get(slow).review.why
    free.set()
    site.gate.approve(site.box.get(slow), by="ann")
    site.drain()
    assert site.state(slow) == "delivered"


def test_an_action_that_keeps_passing_the_deadline_goes_to_review_alone(site):
    site.configure(
        rules=[*APPROVE_ALL, {"name": "slow", "when": "tenant == 'a'", "then": "reject"}]
    )
    slow, other = site.propose(tenant="a"), site.propose(tenant="other")

    def overrun(statement, parameters):
        if "outbox_events" in statement and "slow" in parameters:
            raise TimeoutError

    with before_statements(overrun):
        site.drain()
    assert site.state(other) == "delivered"
    assert site.box.get(slow).review.why.endswith("that kept taking too long")


@on_sqlite
def test_an_action_in_doubt_that_cannot_be_read_in_time_is_left_to_a_person(site, reading):  # noqa: F811
    site.configure(dedupe_window="1h")
    slow = propose(site, "slow", "acme")
    with closing(Stepper(site.config)) as relay:
        relay.store_policy()
        relay.triage()
    with site.engine.begin() as connection:
        doubt = {"in_doubt": True, "first_attempt_at": datetime.now(UTC), "attempts": 1}
        connection.execute(actions.update().values(doubt))
    propose(site, "quick", "other")
    reading.clear()
    site.drain()
    reading.set()
    assert (site.state(slow), site.receiver.events) == ("unknown", ["quick"])
    assert site.box.events(slow)[-1].code == "too_slow"


@on_sqlite
def test_a_relay_that_always_has_work_lets_others_write(site, monkeypatch):
    """Each triage judges one proposal and leaves it due, so the relay writes without end."""
    turns = []

    def endless(self, connection):
        turns.append(connection.exec_driver_sql("UPDATE outbox_actions SET labels = labels"))
        return backlog.Judged([], is_complete=False)

    action = site.propose(not_before=datetime.now(UTC) + timedelta(days=1))  # A lane may judge it.
    monkeypatch.setattr(backlog.Proposals, "next_batch", endless)
    with site.running():
        eventually(lambda: len(turns) > 10)
        site.cli("pause")
        site.cli("cancel", action.id)
        assert site.propose("own").created
        so_far = len(turns)
        eventually(lambda: len(turns) > so_far)
    assert site.state(action) == "cancelled"


@on_postgresql
@pytest.mark.parametrize("with_parent", [False, True])
def test_an_enqueue_takes_a_key_that_is_freed_as_it_looks(site, monkeypatch, with_parent):
    after = [site.propose()] if with_parent else []
    drop_replays, looks = enqueue._drop_replays, []

    def racing(connection, submissions):
        """The key is taken before each try at it, and freed once that has failed."""
        looks.append(submissions)
        if len(looks) == 1 + with_parent:
            site.sql("DELETE FROM outbox_keys WHERE key = 'k'")
        left = drop_replays(connection, submissions)
        if with_parent and len(looks) == 1:
            take()
        return left

    def take():
        site.sql("INSERT INTO outbox_keys VALUES ('', 'k', 'mistyped', 'other')")

    if not with_parent:
        take()
    monkeypatch.setattr(enqueue, "_drop_replays", racing)
    action = site.propose(key="k", after=after)
    assert action.created
    assert site.box.find("k").id == action.id


@on_postgresql
def test_the_daemons_role_frees_the_key_of_a_mistyped_destination_and_no_other(site):
    owner = site.engine
    with separated(site):
        site.propose(destination="partnr", key="k")
        site.drain()
        with owner.begin() as connection:
            connection.execute(actions.update().values(updated_at=sa.func.now() - timedelta(2)))
        site.drain()
        again = site.propose(key="k")
        site.drain()
        assert site.state(again) == "delivered"
        with pytest.raises(sa.exc.DBAPIError, match="permission"), site.daemon.begin() as daemon:
            daemon.exec_driver_sql("DELETE FROM outbox_keys")


@pytest.mark.parametrize("ending", ["cancelled", "expired"])
def test_a_mistyped_action_that_ends_early_frees_its_key_a_day_later(site, ending):
    mistyped = site.propose(destination="partnr", key="k")
    site.drain()
    if ending == "cancelled":
        site.cancel(mistyped)
    else:
        site.sql("UPDATE outbox_actions SET expires_at = created_at")
    site.drain()
    assert site.propose(destination="partnr", key="k").state == ending
    a_day_passes(site)
    site.drain()
    again = site.propose(key="k")
    site.drain()
    assert (site.state(mistyped), site.state(again)) == (ending, "delivered")
    limits = {"reason": None, "expires_in": None, "max_payload_bytes": batch_limits.BATCH_BYTES}
    with pytest.raises(NotAllowed, match="given up its key"), site.engine.begin() as connection:
        reopen(connection, RELAY, mistyped.id, mistyped.payload, **limits)


def test_a_resume_unparks_a_batch_and_a_relay_the_rest(site, monkeypatch):
    monkeypatch.setattr(parking, "_UNPARKED_AT_ONCE", 2)
    for tenant in ("acme", "still"):
        site.propose_many(7, tenant=tenant)
        site.cli("pause", "--tenant", tenant)

    def parked():
        return site.sql("SELECT count(*) FROM outbox_actions WHERE parked")[0][0]

    site.drain()
    site.cli("resume", "--tenant", "acme")
    assert parked() == 12
    site.drain()
    assert (site.count("delivered"), parked()) == (7, 7)
    with site.running():
        site.reaches(site.propose(tenant="other"), "delivered")
        site.cli("resume", "--tenant", "still")
        eventually(lambda: site.count("delivered") == 15)


def test_the_work_for_others_does_not_grow_with_open_breakers(site):
    def costs_beside(numbers):
        rest = {"destination": "partner", "agent": "", "is_breaker": True, "paused_by": "relay"}
        rest["probe_at"] = datetime.now(UTC) + timedelta(hours=1)
        with site.engine.begin() as connection:
            connection.execute(pauses.insert(), [rest | {"tenant": f"t{n}"} for n in numbers])
        site.propose(tenant=f"t{numbers[0]}")
        site.propose(tenant="z")
        with closing(Stepper(site.config)) as relay:
            relay.store_policy()
            relay.triage()
            steps = Poll(["partner"], {}, [], None), lambda one: claims.extend(relay.claim_on(one))
            return [relay.write(work_of, step) for step in steps]

    claims = []
    few, many = costs_beside(range(5)), costs_beside(range(5, 1000))
    assert [claim.tenant for claim in claims] == ["z", "z"]
    assert all(more <= less * 1.5 + 20 for less, more in zip(few, many, strict=True)), (few, many)


@on_sqlite
def test_a_notice_lists_a_page_of_payloads_and_counts_the_rest(site):
    notices = [{"name": "desk", "destination": "partner"}]
    site.configure(rules=REVIEW_ALL)
    propose_large(site, 11)
    site.drain()
    site.configure(rules=REVIEW_ALL, top={"notices": notices})
    site.drain()
    [notice] = [request.json["data"] for request in site.receiver.requests]
    assert (len(notice["actions"]), sum(notice["counts"].values())) == (9, 11)
