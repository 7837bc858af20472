"""A restored context repeats itself, and a reviewer says whether it is the same deed."""

import pytest

from outbox import NotAllowed
from outbox.runs import Undo
from tests.runs.shop import crosswise, retract, send, steps, write
from tests.support.inside.store import may_repeat
from tests.support.programs import on_sqlite


def rewound(shop, *events, **options):
    """Actions that the run has proposed and then forgotten."""
    with shop.run() as run:
        run.checkpoint("start")
        actions = [send(run, f"call {n}", event, **options) for n, event in enumerate(events)]
        shop.deliver()
        run.restore("start")
    return actions


def same(shop, action, earlier):
    shop.stepper.gate.mark_duplicate(action.id, of=earlier.id, by="ana", reason="sure")


def beside(shop, action):
    return [one.id for one in shop.stepper.write(may_repeat, action.id)]


@crosswise
def test_an_exact_match_adopts_one_orphan_and_then_a_call_is_new(shop):
    orphans = rewound(shop, "pay", "pay")
    with shop.run() as run:
        again = [send(run, f"new id {n}", "pay") for n in range(3)]
    shop.deliver()
    assert [action.id for action in again[:2]] == [action.id for action in orphans]
    assert again[2].id not in [action.id for action in orphans]
    assert beside(shop, again[2]) == [action.id for action in orphans]
    assert shop.sent == ["pay"]


@crosswise
def test_a_task_that_starts_over_as_another_run_is_held_and_can_go_by_the_first(shop):
    with shop.run("first") as run:
        first = send(run, "pay")
    shop.deliver()
    with shop.run("second") as run:
        repeat = send(run, "pay")
    shop.deliver()
    assert beside(shop, repeat) == [first.id]

    shop.gate.mark_duplicate(repeat, of=first, by="ana")
    with shop.run("second") as run:
        assert run.wait(send(run, "pay")).id == first.id
    assert shop.sent == ["pay"]


@crosswise
def test_no_policy_can_approve_a_reworded_call_but_a_reviewer_can(shop):
    orphans = rewound(shop, "pay", "big")
    with shop.run() as run:
        reworded = send(run, "call 0", "pay.please")
    shop.deliver()
    assert beside(shop, reworded) == [action.id for action in orphans]
    assert f"may repeat action {orphans[0].id}" in shop.box.get(reworded).review.why
    shop.site.cancel(reworded)
    with shop.site.engine.begin() as connection:
        shop.site.box.reopen(connection, reworded.key, reworded.payload)
    edited = shop.gate.edit(shop.box.get(reworded), {"event": "pay.now"}, by="ana")
    shop.deliver()
    assert shop.sent == ["pay"]
    shop.gate.approve(edited, by="bob")
    shop.deliver()
    assert shop.sent == ["pay", "pay.now"]


@crosswise
def test_the_same_as_that_one_hands_everything_over_to_the_original(shop):
    [original] = rewound(shop, "big", about=["order:1"])

    def task(run):
        repeat = send(run, "call 1", "big.please", about=["order:1"])
        run.step("tell", str, repeat.id)
        return repeat, send(run, "mail", key="mail:1", after=[repeat])

    with shop.run() as run:
        repeat, mail = task(run)
        shop.deliver()
        run.wait(repeat)
    same(shop, repeat, original)
    rejection = shop.box.events(repeat)[-1]
    assert (rejection.to_state, rejection.code, rejection.by) == ("rejected", "duplicate", "ana")
    assert shop.site.sql("SELECT * FROM outbox_rejections") == []
    assert (shop.box.get(mail).state, shop.box.get(mail).after) == ("approved", (original.id,))
    with shop.run(roll_back_if_rejected=True) as run:
        task(run)
        send(run, "later", after=[repeat])
        run.wait(repeat)
    shop.deliver()
    assert (shop.box.list_runs()[0].parked_on, shop.sent) == ((original.id,), [])
    shop.gate.approve(original, by="ana")
    shop.deliver()
    with shop.run() as run:
        outcome = run.wait(repeat)
    assert (outcome.id, outcome.state) == (original.id, "delivered")
    assert (shop.sent[0], sorted(shop.sent[1:])) == ("big", ["later", "mail"])


@on_sqlite
def test_rewording_does_not_get_round_a_persons_no(shop):
    rejected, cancelled, own = rewound(shop, "big.1", "big.2", "big.3")
    shop.gate.reject(rejected, by="ana", reason="no")
    shop.site.cli("cancel", cancelled.id)
    shop.site.cancel(own)
    with shop.run() as run:
        small, again = send(run, "a", "small"), send(run, "b", "big.2")
        mail = send(run, "mail", key="mail:1", after=[small])
        assert send(run, "c", "big.1").id == rejected.id
    assert beside(shop, small) == beside(shop, again) == [rejected.id, cancelled.id]
    same(shop, small, rejected)
    assert shop.site.state(mail) == "cancelled"


@on_sqlite
def test_what_is_adopted_after_a_checkpoint_goes_back_with_it(shop):
    with shop.run() as run:
        run.checkpoint("start")
        run.do("mark", write, "a"), send(run, "big")
        run.restore("start")
        run.checkpoint("second try")
        run.do("mark", write, "a"), send(run, "again", "big")
        report = run.rollback("second try")
    assert (steps(report.stopped), shop.lines) == (["big"], ["a", "undid a"])


@on_sqlite
def test_what_was_compensated_is_not_adopted(shop):
    with shop.run() as run:
        run.checkpoint("start")
        first = send(run, "pay", undo=Undo(retract))
        for _ in range(2):
            shop.deliver()
            run.rollback()
        run.restore("start")
        second = send(run, "pay")
    assert beside(shop, second) == [first.id]
    with pytest.raises(NotAllowed, match="a rollback has undone"):
        same(shop, second, first)
    assert shop.box.get(second).state == "proposed"


@on_sqlite
def test_the_answer_must_name_a_lookalike_and_come_in_time(shop):
    [original] = rewound(shop, "pay")
    with shop.run() as run:
        repeat = send(run, "again", "pay.please")
    with pytest.raises(NotAllowed, match="isn't held as a possible duplicate"):
        same(shop, repeat, shop.site.propose())
    shop.gate.approve(repeat, by="ana")
    shop.deliver()
    with pytest.raises(NotAllowed, match="is delivered"):
        same(shop, repeat, original)


@on_sqlite
def test_the_repeat_of_a_failed_action_is_held_since_that_may_be_retried(shop):
    [failed] = rewound(shop, "pay.bad")
    with shop.run() as run:
        repeat = send(run, "again", "pay.bad")
    assert (shop.box.get(failed).state, beside(shop, repeat)) == ("failed", [failed.id])
