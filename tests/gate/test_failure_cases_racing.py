"""Decisions, policies and daemons that meet at the same moment, each in a process of its own."""

import random
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import combinations, pairwise

import sqlalchemy as sa

from gate import Gate
from outbox import NotAllowed, Outbox
from tests.gate.desk import Desk
from tests.gate.refunds import APPROVE, REFUNDED, above, put_in_force, refund
from tests.support.forking import Racers, fork
from tests.support.inside.store import actions
from tests.support.programs import on_postgresql
from tests.support.waiting import eventually

_WAITING_FOR_A_LOCK = (
    "SELECT 1 FROM pg_stat_activity WHERE wait_event_type = 'Lock' AND datname = current_database()"
)


def approve(action, daemon):
    return daemon.gate.approve(action, by="approver").state


def reject(action, daemon):
    return daemon.gate.reject(action, by="rejecter", reason="no").state


def edit(action, daemon):
    return daemon.gate.edit(action, refund(900, action.key), by="editor").state


def cancel(action, daemon):
    with daemon.engine.begin() as connection:
        return Outbox(daemon.engine).cancel(connection, action)


def expire(action, daemon):
    run_out = actions.update().where(actions.c.id == action.id).values(expires_at=action.created_at)
    daemon.write(sa.Connection.execute, run_out)
    daemon.sweep()


def claim(action, daemon):
    return [one.payload for one in daemon.claim() if one.attempt.action_id == action.id]


def check_race(site, action, answers):
    trail = site.box.events(action)
    assert all(earlier.to_state == later.from_state for earlier, later in pairwise(trail))
    moves = [one.to_state for one in trail if one.to_state != one.from_state]
    ends = [state for state in moves if state in ("sending", "rejected", "cancelled", "expired")]
    assert ends in ([], [site.state(action)])
    acted = {one.by for one in trail}
    assert ends or cancel not in answers
    assert ends or reject not in answers or "editor" in acted
    if approve in answers:
        # Approving what is approved already is no fault, and adds nothing.
        assert isinstance(answers[approve], NotAllowed) or answers[approve] == "approved"
        assert not ("approver" in acted and isinstance(answers[approve], NotAllowed))
    for move, name in ((reject, "rejecter"), (edit, "editor")):
        assert (name in acted) == (move in answers and not isinstance(answers[move], NotAllowed))
    if cancel in answers:
        assert answers[cancel] == ("too_late" if ends == ["sending"] else "stopped")
    assert answers.get(claim, []) == ([action.payload] if ends == ["sending"] else [])
    if "editor" in acted:
        assert "approved" not in [one.to_state for one in trail if one.revision == 2]


def test_of_all_that_can_race_on_one_action_one_result_lasts_and_losers_are_told(site):
    put_in_force(site, above(100), concurrency=100)
    everybody = approve, reject, edit, cancel, expire, claim
    daemon, racers = Desk(site).daemon, Racers(site, len(everybody))
    for number, moves in enumerate([*combinations(everybody, 2), *[everybody] * 2]):
        for state in ("pending", "approved"):
            action = site.propose(refund(250, f"{state}-{number}"))
            if state == "pending":
                daemon.triage()
            else:
                daemon.gate.approve(action, by="ana")
            answers = racers.race(*(partial(move, action) for move in moves))
            check_race(site, action, dict(zip(moves, answers, strict=True)))
            site.cancel(action)


def propose_and_judge(payment, key, daemon):
    with daemon.engine.begin() as connection:
        box = Outbox(daemon.engine)
        box.enqueue(connection, refund(90, payment), destination="partner", key=key)
    daemon.triage()


def test_of_three_refunds_that_add_up_past_the_limit_one_passes_two_daemons(site):
    put_in_force(site, above(100, of="totals.refunded"), top=REFUNDED)
    racers, relays = Racers(site, 3), [fork(site, "relay"), fork(site, "relay")]
    eventually(lambda: len(site.sql("SELECT name FROM outbox_relays")) == len(relays))
    payments = [f"pi_{number}" for number in range(8)]
    for payment in payments:
        racers.race(*(partial(propose_and_judge, payment, f"{payment}:{key}") for key in "abc"))
    eventually(lambda: site.count("delivered") + site.count("pending") == 3 * len(payments))
    paid = [request.json["data"]["payment"] for request in site.receiver.requests]
    assert sorted(paid) == sorted(payments)
    totals = [action.totals["refunded"] for action in site.box.list()]
    assert sorted(totals) == sorted([90, 180, 270] * len(payments))


def apply_policy(config, daemon):
    with Gate(config) as gate:
        return gate.apply_policy(by="ops").version, claim_all(daemon)


def claim_all(daemon):
    return sum(map(len, iter(daemon.claim, [])))


def test_nothing_is_claimed_under_a_policy_that_has_been_replaced(site):
    strict = site.configure(rules=[APPROVE, above(10)], path=site.folder / "strict.toml")
    site.configure(rules=[APPROVE], concurrency=1)
    gate, racers = site.gate, Racers(site, 3)
    for _ in range(2):
        loose = gate.apply_policy(by="ops").version
        batch = gate.approve_all([site.propose(refund(50)) for _ in range(30)], by="ana")
        applied, *claimed = racers.race(partial(apply_policy, strict), claim_all, claim_all)
        assert applied == (loose + 1, 0)
        after = [site.box.get(action) for action in batch]
        assert sum(action.state == "sending" for action in after) == sum(claimed)
        for action in after:
            expected = ("sending", loose) if action.state == "sending" else ("pending", loose + 1)
            assert (action.state, action.decision.policy_version) == expected


def decide_all(verb, ids, name, daemon):
    return [one.state for one in getattr(daemon.gate, verb)(ids, by=name, reason="all of them")]


def work(daemon):
    daemon.triage()
    daemon.claim()
    daemon.sweep()


def test_bulk_decisions_are_whole_and_never_deadlock(site):
    rules = [APPROVE, above(100, of="totals.refunded")]
    configs = [
        site.configure(rules=rules + extra, top=REFUNDED, path=site.folder / f"{len(extra)}.toml")
        for extra in ([above(10**6)], [])
    ]
    put_in_force(site, *rules[1:], top=REFUNDED)
    racers, shuffled = Racers(site, 5), partial(random.Random(4).sample, k=8)
    for number, rival in enumerate(["approve_all"] * 2 + ["reject_all"] * 2):
        ids = []
        for place in range(8):
            payload = refund(250, f"pi_{number}")
            ids.append(site.propose(payload, after=ids[-1:] if place % 2 else []).id)
        first, second, *_ = racers.race(
            partial(decide_all, "approve_all", shuffled(ids), "ana"),
            partial(decide_all, rival, shuffled(ids), "ben"),
            partial(apply_policy, configs[number % 2]),
            work,
            work,
        )
        trails = [{(one.by, one.type) for one in site.box.events(id)} for id in ids]
        for name, answer in (("ana", first), ("ben", second)):
            decided = [any(actor == name for actor, _ in trail) for trail in trails]
            assert not any(decided) if isinstance(answer, NotAllowed) else len(set(decided)) == 1
        assert first == ["approved"] * 8 or second in (["approved"] * 8, ["rejected"] * 8)


@on_postgresql
def test_a_reviewer_who_waits_for_an_agents_transaction_holds_up_no_new_policy(site):
    put_in_force(site, above(100))
    action, gate = site.propose(refund(250)), site.gate
    with ThreadPoolExecutor(2) as threads, site.engine.begin() as still_open:
        site.box.cancel(still_open, action)
        vote = threads.submit(gate.approve, action, by="ana")
        eventually(lambda: site.sql(_WAITING_FOR_A_LOCK))
        # Every claim would queue up behind a policy that waited here.
        assert threads.submit(put_in_force, site, above(200)).result(timeout=30).is_new
    assert "is cancelled" in str(vote.exception())
