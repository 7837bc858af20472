"""Parking on an action, being ready to go on, and dry runs."""

import pytest

from outbox import MayHaveArrived, Webhook
from outbox.runs import RolledBack, RunLost, StepFailed, edits_files, undoable
from tests.runs.shop import crosswise, everywhere, send, steps, tool, write
from tests.runs.test_tiers import unindex, write_then
from tests.support.clock import pass_time
from tests.support.programs import on_sqlite
from tests.support.waiting import eventually


def pay(shop, event="big", id="job", **options):
    with shop.run(id, **options) as run:
        run.do("mark", write, id)
        action = send(run, "pay", event, expires_in="1h")
        shop.stepper.triage()
        try:
            run.step("outcome", str, run.wait(action, park_after="1h").state)
        except Exception as error:
            assert isinstance(error, RolledBack)  # noqa: PT017 (parking must not be caught)
            raise
    return action


@crosswise
def test_a_run_parks_on_a_review_and_is_ready_once_that_is_final(shop):
    action = pay(shop)
    [parked] = shop.box.list_runs(state="parked")
    assert (parked.parked_on, parked.holder, shop.ready()) == ((action.id,), None, [])
    pay(shop)
    assert len(shop.types()) == parked.entries
    shop.gate.approve(action, by="ana")
    assert shop.ready() == []
    shop.deliver()
    assert shop.ready() == ["job"]
    pay(shop)
    assert shop.box.run_at("job").results["outcome"] == "delivered"
    assert (shop.state(), shop.ready()) == ("finished", [])


@crosswise
def test_it_waits_in_place_for_what_needs_no_person(shop):
    with shop.site.running(), shop.run() as run:
        action = run.wait(send(run, "pay"), park_after="1m")
    assert (action.state, shop.state(), shop.site.receiver.events) == (
        "delivered",
        "finished",
        ["pay"],
    )


@on_sqlite
def test_a_run_that_needs_no_second_wait_does_not_stay_ready(shop):
    def task():
        with shop.run() as run:
            if (action := send(run, "pay")).state != "delivered":
                run.wait(action, park_after=0)
        return run.state

    assert task() == "parked"
    shop.deliver()
    assert (task(), shop.ready()) == ("finished", [])


@on_sqlite
def test_a_run_that_was_rolled_back_does_not_park(shop):
    with shop.run() as run:
        kept = send(run, "big")
        run.checkpoint("here")
        run.rollback("here")
        with pytest.raises(RolledBack):
            run.wait(kept)


@on_sqlite
def test_doubt_is_no_answer(shop):
    with shop.run() as run:
        action = send(run, "pay")
        shop.stepper.settle(shop.claim()[0], MayHaveArrived("lost"))
        run.wait(action, park_after="1h")
    assert (shop.state(), shop.ready()) == ("parked", [])
    shop.site.cli("resolve", action.id, "--sent")
    assert shop.ready() == ["job"]


@on_sqlite
def test_a_replay_gets_the_answers_that_it_got_before(shop):
    with shop.run() as run:
        shop.site.cancel(action := send(run, "pay"))
        assert run.wait(action).state == "cancelled"
    with shop.site.engine.begin() as connection:
        shop.box.reopen(connection, action.key, action.payload)
    shop.deliver()
    for _ in range(2):
        with shop.run() as run:
            assert [run.wait(action).state for _ in range(2)] == ["cancelled", "delivered"]


@on_sqlite
def test_a_rejected_or_expired_approval_can_roll_its_run_back(shop):
    rejected, _ = (pay(shop, id=id, roll_back_if_rejected=True) for id in ("no", "late"))
    shop.gate.reject(rejected, by="ana", reason="too much")
    pass_time(shop.site, minutes=61)
    shop.stepper.sweep()
    assert shop.ready() == ["late", "no"]
    for id, why in (("no", "too much"), ("late", "expired")) * 2:
        with pytest.raises(RolledBack, match=why):
            pay(shop, id=id, roll_back_if_rejected=True)
    assert shop.lines == ["no", "late", "undid no", "undid late"]


@on_sqlite
def test_a_failed_run_is_ready_only_if_its_holder_died_before_it_could_recover(shop):
    with shop.run(lease="1ms") as run:
        with pytest.raises(StepFailed):
            run.step("think", tool("model", ValueError()))
        eventually(lambda: shop.ready() == ["job"])
    assert (shop.state(), shop.ready()) == ("failed", [])


@everywhere
def test_a_dry_run_shows_the_plan_and_leaves_nothing(shop):
    risky = {
        "call": tool("phone"),
        "edit": tool("edit", declare=edits_files),
        "index": tool("index", declare=undoable(elsewhere=unindex)),
    }
    with shop.run(dry_run=True, about=["order:1"]) as run:
        assert run.step("think", str, 5) == "5"
        with run.transaction("both") as tx:
            tx.do(write, "a")
            tx.remember("key", "x" * 2000)
            big = tx.send(Webhook(event="big"), destination="partner", key="big")
        assert run.recall("look", "key") == "x" * 2000
        assert run.wait(big).state == "delivered"
        send(run, "mail", after=[big])
        assert [run.do(name, one, 1) for name, one in risky.items()] == [None] * 3
    plan = run.dry_run
    assert [(one.step, one.tool) for one in plan.writes] == [
        ("both/1", "write"),
        ("both/2", "remember"),
    ]
    assert [statement.split(" (")[0] for statement in plan.statements] == ["INSERT INTO ledger"]
    assert plan.writes[1].inputs == {"key": "key", "value": "x" * 2000}
    assert steps(plan.skipped) == list(risky)
    assert not any(one.calls.called for one in risky.values())
    assert (shop.lines, shop.box.list(), shop.box.list_runs()) == ([], [], [])
    assert shop.box.recall("key") is None
    verdicts = shop.site.cli_json(
        "policy", "try", "--actions", "-", input=plan.actions_as_json_lines()
    )
    assert [one["after"]["then"] for one in verdicts] == ["review", "approve"]


def test_no_tool_can_commit_a_dry_run_and_the_real_one_is_left_alone(shop):
    with shop.run() as real:
        real.do("mark", write, "real")
        with shop.run(dry_run=True) as run:
            run.do("mark", write, "a")
            with pytest.raises(StepFailed):
                run.do("sly", write_then, "rollback")
            assert steps(run.rollback().undone) == ["mark"]
        with pytest.raises(RunLost), shop.run(dry_run=True) as run:  # noqa: PT012
            run.do("mark", write, "a")
            run.do("sly", write_then, "commit the connection")
    assert (shop.lines, shop.types()) == (["real"], ["started", "done", "finished"])
