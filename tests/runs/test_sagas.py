"""Rolling back: what is stopped, undone, too late or in conflict."""

from unittest.mock import patch

import pytest

from outbox import ConfigError, Delivered, MayHaveArrived, NotAllowed, NotFound, Webhook
from outbox.runs import RolledBack, Undo, compensation, undoable
from tests.runs.shop import Crash, crosswise, retract, send, steps, tool, write
from tests.support.inside.runs import tools
from tests.support.programs import on_sqlite

crashes = []


@compensation
def crash_once(session):
    if crashes:
        raise crashes.pop()


@crosswise
def test_it_stops_what_is_unsent_and_then_compensates_in_reverse(shop):
    def task(run):
        run.do("kept", write, "k")
        run.checkpoint("start")
        run.do("first", write, "a")
        send(run, "mail", after=[send(run, "pay")])
        run.do("second", write, "b")
        return run.rollback("start", reason="no stock")

    with shop.run() as run:
        report = task(run)
    with shop.run() as run:
        assert task(run) == report
        with pytest.raises(RolledBack):
            run.step("more", str)
    shop.deliver()
    assert (steps(report.stopped), steps(report.undone)) == (["mail", "pay"], ["second", "first"])
    assert (shop.lines, shop.sent) == (["k", "a", "b", "undid b", "undid a"], [])
    assert shop.types()[-6:] == [
        "rollback_began",
        "stopped",
        "stopped",
        "undone",
        "undone",
        "rolled_back",
    ]
    assert (report.state, shop.ready()) == ("rolled_back", [])


@on_sqlite
@pytest.mark.parametrize("given_back", [False, True])
def test_a_compensation_goes_only_while_its_action_stands(shop, given_back):
    with shop.run() as run:
        charge = send(run, "big", undo=Undo(retract))
        shop.deliver()
        shop.gate.edit(charge, {"event": "charge"}, by="ana", approve=True)
        shop.deliver()
        run.rollback()
    if given_back:
        shop.gate.mark_reversed(charge.id, by="ops")
        shop.deliver()
        shop.gate.close_reversed(charge.id, by="ops")
    shop.deliver()
    with shop.run() as run:
        report = run.rollback()
    assert (report.state, bool(report.stopped)) == ("rolled_back", given_back)
    assert shop.sent == (["charge"] if given_back else ["charge", "charge.retracted"])


@on_sqlite
def test_a_rollback_stops_the_retry_of_what_was_given_back(shop):
    with shop.run() as run:
        charge = send(run, "pay", undo=Undo(retract))
        shop.deliver()
        shop.gate.mark_reversed(charge.id, by="ops")
        shop.gate.retry(charge.id, by="ops")
        report = run.rollback()
    assert (report.state, steps(report.stopped)) == ("rolled_back", ["pay"])


@on_sqlite
def test_the_report_says_what_was_too_late_or_in_conflict(shop):
    others = shop.site.propose("big", key="theirs")
    with shop.run() as run:
        run.do("changed", write, "a")
        run.do("one way", tool("purge", declare=undoable))
        send(run, "hello", pivot=False)
        send(run, "theirs", "big", key="theirs")
        shop.deliver()
        shop.note("changed a")
        report = run.rollback()
    assert (report.state, steps(report.too_late)) == ("rolled_back", ["hello"])
    assert [(one.step, one.detail) for one in report.conflicts] == [
        ("theirs", "it was proposed outside this run"),
        ("one way", "purge has no compensation"),
        ("changed", "somebody changed a"),
    ]
    assert (shop.lines, shop.site.state(others)) == (["a", "changed a"], "pending")


@pytest.mark.parametrize(
    ("backend", "ending"),
    [("postgresql", None), ("sqlite", MayHaveArrived("lost")), ("sqlite", Delivered())],
)
def test_once_the_pivot_may_have_arrived_nothing_is_touched(shop, ending):
    with shop.run() as run:
        run.do("mark", write, "a")
        send(run, "pay")
        later = send(run, "big")
        [claim] = shop.claim()
        ending and shop.stepper.settle(claim, ending)
        report = run.rollback()
        assert (report.state, steps(report.too_late)) == ("running", ["pay"])
        run.do("forward", write, "b")
    assert (shop.lines, shop.site.state(later)) == (["a", "b"], "pending")


@on_sqlite
def test_a_declared_pivot_replaces_the_first_external_action(shop):
    for id, event in (("before", "big"), ("after", "pay")):
        with shop.run(id) as run:
            send(run, "hello")
            send(run, "pivot", event, pivot=True)
            shop.deliver()
            report = run.rollback()
        expected = ("rolled_back", ["hello"]) if id == "before" else ("running", ["pivot"])
        assert (report.state, steps(report.too_late)) == expected


@on_sqlite
def test_a_pivot_that_certainly_failed_is_not_passed_and_cannot_be_retried_afterwards(shop):
    with shop.run() as run:
        action = send(run, "bad")
        shop.deliver()
        assert steps(run.rollback().stopped) == ["bad"]
    assert shop.site.state(action) == "cancelled"


@crosswise
def test_a_sent_action_is_undone_by_a_new_one_through_the_gate(shop):
    with shop.run(about=["order:1"]) as run:
        run.do("mark", write, "a")
        charge = send(run, "pay", undo=Undo(retract, why="no stock"), case="c")
        [claim] = shop.claim()
        assert run.rollback().waiting.action_id == charge.id
    assert shop.ready() == []
    shop.stepper.settle(claim, Delivered())
    assert shop.ready() == ["job"]
    for _ in range(2):
        with shop.person() as run:
            refund = shop.box.get(run.rollback().waiting.action_id)
    assert (refund.state, refund.agent, refund.about) == ("proposed", "bot", ("order:1",))
    assert (refund.payload.data, shop.lines, shop.ready()) == ({"why": "no stock"}, ["a"], [])
    shop.deliver()
    assert shop.ready() == ["job"]
    with shop.run() as run:
        report = run.rollback()
    assert [(one.step, one.action_id) for one in report.undone] == [
        ("pay", refund.id),
        ("mark", None),
    ]
    assert (shop.sent, shop.lines) == (["pay.retracted"], ["a", "undid a"])


@on_sqlite
def test_a_rejected_compensation_escalates_and_a_person_can_leave_it(shop):
    with shop.run() as run:
        run.do("mark", write, "a")
        shop.gate.approve(send(run, "big", undo=Undo(retract)), by="ana")
        shop.deliver()
        shop.gate.reject(run.rollback().waiting.action_id, by="ana", reason="keep it")
        report = run.rollback()
        with pytest.raises(NotAllowed, match="only a person"):
            run.rollback(leave="big")
    assert (report.state, report.failed.step, shop.ready()) == ("escalated", "big", [])
    assert report.failed.detail.endswith("is rejected")
    with shop.person() as run:
        with pytest.raises(NotFound, match="did you mean 'big'"):
            run.rollback(leave="bigg")
        report = run.rollback(leave="big", reason="refunded by hand")
    assert report.conflicts[0].detail == "ana left it as it is: refunded by hand"
    assert (report.state, report.failed, shop.lines) == ("rolled_back", None, ["a", "undid a"])


def test_a_failed_compensation_waits_for_a_person_in_another_process(shop):
    with shop.run(context=["hello"]) as run:
        run.checkpoint("start")
        for text in "abc":
            run.do(text, write, text)
        send(run, "big")
    shop.note("jammed b")
    report = shop.person_elsewhere("rollback", reason="wrong customer")
    assert (report.state, steps(report.undone), report.failed.step) == ("escalated", ["c"], "b")
    assert report.failed.detail.startswith("OSError at shop.py:")
    assert shop.box.run_at("job").context == ["hello"]
    shop.site.sql("DELETE FROM ledger WHERE text = 'jammed b'")
    with shop.person() as run:
        assert run.rollback().state == "rolled_back"
    assert shop.lines[3:] == ["undid c", "undid b", "undid a"]
    assert shop.box.events(shop.box.list()[0])[-1].by == "ana"


@crosswise
def test_opening_a_run_carries_on_an_interrupted_rollback(shop):
    crashes.append(Crash)
    with shop.crashing() as run:
        run.do("first", write, "a")
        run.do("middle", tool("middle", Undo(crash_once), declare=undoable))
        run.do("last", write, "b")
        run.rollback()
    assert (shop.state(), shop.ready()) == ("rolling_back", ["job"])
    with shop.run() as run:
        assert run.state == "rolled_back"
    assert shop.lines == ["a", "b", "undid b", "undid a"]


@on_sqlite
def test_a_process_that_lacks_a_compensation_touches_nothing(shop):
    with shop.run() as run:
        run.do("mark", write, "a")
        action = send(run, "pay")
        with (
            patch.dict(tools.compensations, clear=True),
            pytest.raises(ConfigError, match="unwrite"),
        ):
            run.rollback()
    assert (shop.state(), shop.site.state(action)) == ("finished", "proposed")


@on_sqlite
@pytest.mark.parametrize("checkpoint", ["start", "end"])
def test_a_run_that_was_rolled_back_can_be_restored_to_try_again(shop, checkpoint):
    def attempt(run):
        with run.transaction("both") as tx:
            tx.do(write, "a")
            tx.send(Webhook(event="mail"), destination="partner")
        send(run, "pay", key="pay:1")

    with shop.run() as run:
        run.checkpoint("start")
        attempt(run)
        run.checkpoint("end")
        run.rollback()
        with pytest.raises(NotAllowed, match="only from a restored context"):
            run.restore(checkpoint, context=False)
        run.restore(checkpoint)
        attempt(run)
    shop.deliver()
    assert (shop.lines, sorted(shop.sent)) == (["a", "undid a", "a"], ["mail", "pay"])


@crosswise
def test_a_key_whose_action_was_compensated_does_not_pass_for_paid(shop):
    with shop.run() as run:
        send(run, "pay", key="pay:1", undo=Undo(retract))
        shop.deliver()
        run.rollback()
    with shop.run("again") as run, pytest.raises(NotAllowed, match="needs a new key"):
        send(run, "pay", key="pay:1")


@on_sqlite
def test_a_person_can_roll_back_past_a_pivot_that_they_have_dealt_with(shop):
    with shop.crashing() as run:
        run.do("mark", write, "a")
        run.do("call", tool("phone", Crash))
    with shop.person() as run:
        assert steps(run.rollback().too_late) == ["call"]
        assert run.rollback(leave="call").state == "rolled_back"
    assert shop.lines == ["a", "undid a"]
