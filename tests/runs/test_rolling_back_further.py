"""Rollbacks that are taken up again: by a person, or to an earlier place."""

import pytest

from outbox.runs import StepFailed, Undo
from tests.runs.shop import crosswise, retract, send, steps, tool, write
from tests.support.programs import on_sqlite


def charged_and_rolling_back(shop):
    """Returns the id of the refund, which is proposed."""
    with shop.run() as run:
        run.do("mark", write, "a")
        send(run, "pay", undo=Undo(retract))
        shop.deliver()
        return run.rollback().waiting.action_id


@pytest.mark.parametrize(("backend", "is_claimed"), [("sqlite", False), ("postgresql", True)])
def test_leaving_a_step_stops_its_compensation_or_says_that_it_is_too_late(shop, is_claimed):
    refund = charged_and_rolling_back(shop)
    is_claimed and shop.claim()
    with shop.person() as run:
        [left] = run.rollback(leave="pay", reason="refunded by hand").conflicts
    assert left.detail.endswith("may have arrived") == is_claimed
    assert shop.site.state(refund) == ("sending" if is_claimed else "cancelled")
    assert shop.lines == ["a", "undid a"]


@on_sqlite
def test_a_person_can_leave_several_pivots(shop):
    with shop.run() as run:
        run.do("mark", write, "a")
        send(run, "pay")
        send(run, "mail")
    shop.deliver()
    with shop.person() as run:
        assert steps(run.rollback(leave="pay").too_late) == ["mail"]
        assert steps(run.rollback(leave=["pay", "mail", "pay"]).conflicts) == ["mail", "pay"]
    assert shop.lines == ["a", "undid a"]


@crosswise
def test_only_a_person_puts_a_stopped_compensation_before_the_gate_again(shop):
    refund = charged_and_rolling_back(shop)
    shop.site.cli("cancel", refund, "--as", "bo")
    for opening in (shop.person, shop.run):
        with opening() as run:
            assert run.rollback().state == "escalated"
    with shop.person() as run:
        assert run.rollback().waiting.action_id == refund
    shop.deliver()
    assert shop.site.state(refund) == "pending"
    shop.gate.approve(shop.box.get(refund), by="bo")
    shop.deliver()
    with shop.run() as run:
        assert run.state == "rolled_back"
    assert (shop.sent, shop.lines) == (["pay", "pay.retracted"], ["a", "undid a"])


@on_sqlite
def test_a_rollback_to_a_checkpoint_can_be_taken_further_but_only_by_asking(shop):
    with shop.run() as run:
        payment = send(run, "pay")
        for text in "abc":
            run.checkpoint(f"before {text}")
            run.do(text, write, text)
        with pytest.raises(StepFailed):
            run.step("think", tool("model", ValueError()))
        run.rollback("before c")
        assert run.recover().remedy == "ABORT"
        assert shop.lines[3:] == ["undid c"]
        assert steps(run.rollback("before b").undone) == ["b"]
        report = run.rollback()
        assert run.rollback("before c") == run.rollback() == report
    assert (steps(report.stopped), steps(report.undone)) == (["pay"], ["a"])
    assert shop.lines[3:] == ["undid c", "undid b", "undid a"]
    assert shop.site.state(payment) == "cancelled"


@on_sqlite
def test_a_context_that_cannot_be_saved_holds_up_no_way_back(shop):
    with shop.run(context=["hello"]) as run:
        run.checkpoint("start")
        send(run, "pay")
        run.context.append(object())
        assert steps(run.rollback().stopped) == ["pay"]
        assert run.restore("start").context == ["hello"]
