"""What the daemon does for runs: it tells the application, and rolls back what was refused."""

import pytest

from outbox import Delivered, on_run_ready
from outbox.runs import RolledBack, Undo, compensation, undoable
from outbox.workspace import Workspace
from tests.runs.shop import escalate, ledger, retract, send, write
from tests.runs.test_duplicates import rewound, same
from tests.runs.test_rolling_back_further import charged_and_rolling_back
from tests.support.clock import pass_time
from tests.support.inside.daemon import run_jobs, runs
from tests.support.inside.runs import tools
from tests.support.programs import on_postgresql, on_sqlite
from tests.support.receiver import Answer
from tests.support.waiting import eventually


@pytest.fixture
def told(shop, plugins):
    @on_run_ready
    def wake(session, run):
        session.execute(ledger.insert().values(text=f"wake {run.id}"))

    def after_a_drain():
        shop.site.drain()
        return [line.removeprefix("wake ") for line in shop.lines if line.startswith("wake ")]

    return after_a_drain


def park(shop, id="job", event="big", *, expires_in=None, **options):
    with shop.run(id, **options) as run:
        run.do("mark", write, id)
        action = send(run, event, expires_in=expires_in)
        run.wait(action, park_after=0)
    return action


def test_the_application_is_told_once_when_a_parked_run_can_go_on(shop, told):
    action = park(shop)
    assert told() == []
    shop.gate.approve(action, by="ana")
    assert told() == told() == ["job"]
    park(shop)
    assert (shop.state(), told()) == ("finished", ["job"])


@on_sqlite
def test_it_is_told_although_the_answer_came_before_the_run_had_parked(shop, told):
    with shop.run() as run:
        action = send(run, "big")
        try:
            run.wait(action, park_after=0)
        finally:
            shop.gate.reject(action, by="ana", reason="no")
            assert told() == []
    assert told() == ["job"]


@on_sqlite
def test_it_is_told_again_of_an_action_that_failed_and_was_then_delivered(shop, told):
    shop.site.receiver.respond = lambda request: Answer(422)
    shop.site.configure(retry=[])
    action = park(shop)
    assert told() == ["job"]
    shop.site.cli("retry", action.id)
    shop.site.receiver.respond = lambda request: Answer(200)
    assert told() == ["job", "job"]


@on_sqlite
def test_it_is_told_of_a_persons_release_but_not_of_a_crash(shop, told):
    escalate(shop.box)
    with shop.crashing("crashed"):
        pass
    assert told() == []
    shop.site.cli("run", "recover", "job", "--retry")
    assert told() == ["job"]


@on_postgresql
def test_a_hook_that_fails_writes_nothing_and_is_called_again(shop, plugins):
    errors = [OSError()]

    @on_run_ready(name="wake")
    async def flaky(session, run):
        await session.execute(ledger.insert().values(text=run.parked_on[0]))
        if errors:
            raise errors.pop()

    action = park(shop, event="small")
    shop.site.drain()
    assert shop.lines == ["job"]
    assert "Run job (ready" in shop.site.cli("status").output
    shop.site.drain()
    assert shop.lines == ["job", action.id]


def test_two_running_relays_roll_back_and_tell_once(shop, told, monkeypatch):
    monkeypatch.setattr(runs, "EVERY_SECONDS", 0.05)
    refused, approved = park(shop, "no", roll_back_if_rejected=True), park(shop, "yes")
    with shop.site.running(), shop.site.running():
        shop.gate.reject(refused, by="ana", reason="no")
        shop.gate.approve(approved, by="ana")
        eventually(lambda: shop.state("no") == "rolled_back" and "wake yes" in shop.lines)
    assert (told(), shop.lines.count("undid no")) == (["yes"], 1)


@on_sqlite
def test_a_rejection_or_an_expiry_rolls_back_only_the_runs_that_asked_for_it(shop, told):
    rejected = park(shop, "rejected", roll_back_if_rejected=True)
    park(shop, "expired", roll_back_if_rejected=True, expires_in="1m")
    cancelled, plain = park(shop, "cancelled", roll_back_if_rejected=True), park(shop, "plain")
    shop.gate.reject_all([rejected, plain], by="ana", reason="no")
    shop.site.cancel(cancelled)
    pass_time(shop.site, minutes=2)
    assert sorted(told()) == ["cancelled", "plain"]
    assert sorted(x for x in shop.lines if "undid" in x) == ["undid expired", "undid rejected"]
    began = next(x for x in shop.box.journal("rejected") if x.type == "rollback_began")
    assert (began.by_type, began.error) == ("relay", f"action {rejected.id} was rejected")
    with pytest.raises(RolledBack):
        park(shop, "rejected", roll_back_if_rejected=True)


@on_sqlite
def test_a_rejection_between_two_looks_of_a_relay_wakes_no_run_that_it_rolls_back(
    shop, told, monkeypatch
):
    pending, untold = [park(shop, roll_back_if_rejected=True)], run_jobs.untold

    def rejecting_first(*arguments, **options):
        if pending:
            shop.gate.reject(pending.pop(), by="ana", reason="no")
        return untold(*arguments, **options)

    monkeypatch.setattr(run_jobs, "untold", rejecting_first)
    assert (told(), told(), shop.state()) == ([], [], "rolled_back")


@on_sqlite
def test_a_duplicate_is_no_refusal_unless_its_original_is_refused(shop):
    [original] = rewound(shop, "big")
    same(shop, park(shop, event="big.please", roll_back_if_rejected=True), original)
    shop.site.drain()
    assert shop.state() == "parked"
    shop.gate.reject(original, by="ana", reason="no")
    shop.site.drain()
    assert shop.state() == "rolled_back"


@on_sqlite
def test_past_its_pivot_a_run_is_tried_once_and_then_is_the_applications(shop, told):
    with shop.run(roll_back_if_rejected=True) as run:
        send(run, "pay")
        run.wait(action := send(run, "big"), park_after=0)
    shop.deliver()
    shop.gate.reject(action, by="ana", reason="no")
    assert told() == told() == ["job"]
    assert (shop.state(), shop.types().count("rollback_refused")) == ("parked", 1)


def test_a_rollback_that_waited_for_an_action_is_finished(shop):
    with shop.run() as run:
        run.do("mark", write, "a")
        send(run, "pay", undo=Undo(retract))
        [claim] = shop.claim()
        assert run.rollback().waiting
    shop.stepper.settle(claim, Delivered())
    shop.site.drain()
    assert (shop.state(), shop.lines) == ("rolled_back", ["a", "undid a"])
    assert [one.json["type"] for one in shop.site.receiver.requests] == ["pay.retracted"]


@on_sqlite
def test_without_the_compensations_or_with_files_it_is_left_and_that_is_said(
    shop, told, caplog, tmp_path, monkeypatch
):
    @compensation
    def only_in_the_application(session):
        raise AssertionError

    folder = tmp_path / "work"
    folder.mkdir()
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path / "state"))
    files = Workspace(folder)
    with shop.run("lacking", roll_back_if_rejected=True) as run:
        run.do("odd", undoable(lambda session: Undo(only_in_the_application)))
        run.wait(send(run, "big"), park_after=0)
    del tools.compensations["only_in_the_application"]
    # With no checkpoint, only the run's first entry tells of its files.
    park(shop, "files", roll_back_if_rejected=True, workspace=files, checkpoint_at="never")
    (folder / "new.txt").write_text("somebody's work")
    shop.gate.reject_all(shop.box.list(), by="ana", reason="no")
    assert sorted(told()) == shop.ready() == ["files", "lacking"]
    assert caplog.text.count("lacks the compensation 'only_in_the_application'") == 1
    assert caplog.text.count("run 'files' is left for its application") == 1
    assert (folder / "new.txt").exists()


@on_sqlite
def test_no_journal_gets_a_relay_to_reopen_what_a_person_cancelled(shop):
    refund = charged_and_rolling_back(shop)
    shop.site.cli("cancel", refund, "--as", "bo")
    with shop.run() as run:
        assert run.state == "escalated"
    shop.site.sql("UPDATE outbox_runs SET state = 'rolling_back'")  # The agent's role may.
    shop.site.drain()
    assert (shop.types()[-2:], shop.site.state(refund)) == (
        ["resumed", "rollback_failed"],
        "cancelled",
    )


def test_a_hook_for_runs_must_take_a_run(plugins):
    with pytest.raises(TypeError, match=r"@on_run_ready on .*\(session, run\)"):
        on_run_ready(lambda run: None)
