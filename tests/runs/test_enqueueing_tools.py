"""An action that a step's own code proposes through a plain client belongs to the run."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest
from sqlalchemy.orm import Session

from outbox import AsyncOutbox, Outbox, Webhook
from outbox.migrations import migrate
from outbox.runs import (
    RolledBack,
    StepFailed,
    Undo,
    compensation,
    edits_files,
    external,
    read_only,
    undoable,
)
from tests.runs.shop import Crash, crosswise, send, steps, unwrite
from tests.support.ways_in import Sqlite

only_postgresql = pytest.mark.parametrize("backend", ["postgresql"])


def notify(box, session, event="shipped"):
    return box.enqueue(session, Webhook(event=event), destination="partner", key=event)


def notify_apart(box, event="shipped"):
    with Session(box.engine) as session, session.begin():
        notify(box, session, event)


def shipping(box):
    @undoable
    def ship(session):
        notify(box, session)
        return Undo(unwrite, "shipment")

    return ship


@compensation
def recall_shipment(session):
    notify(Outbox(session.get_bind().engine), session, "recalled")


@compensation
def nothing():
    pass


def test_a_rollback_stops_it(shop):
    with shop.run() as run:
        run.do("ship", shipping(shop.box))
        report = run.rollback()
    shop.deliver()
    assert [one.action_id for one in report.stopped] == [shop.box.find("shipped").id]
    assert (steps(report.undone), shop.sent) == (["ship"], [])


def test_once_sent_it_is_too_late(shop):
    for _ in range(2):
        with shop.run() as run:
            run.do("ship", shipping(shop.box))
    shop.deliver()
    with shop.person() as run:
        assert steps(run.rollback().too_late) == ["ship"]
    assert (shop.sent, shop.lines) == (["shipped"], [])


def test_in_an_async_run(shop):
    async def story():
        box = AsyncOutbox(shop.site.url)

        @undoable
        async def ship(session):
            await notify(box, session)

        async def apart():
            async with box.engine.begin() as connection:
                await notify(box, connection, "apart")

        async def aside():
            await asyncio.to_thread(notify_apart, shop.box, "aside")

        try:
            async with box.run("job") as run:
                await run.do("ship", ship)
                await asyncio.gather(run.step("apart", apart), run.step("aside", aside))
                return await run.rollback()
        finally:
            await box.engine.dispose()

    assert sorted(steps(asyncio.run(story()).stopped)) == ["apart", "aside", "ship"]


@only_postgresql
def test_from_a_thread_with_the_tools_session_or_from_a_second_transaction(shop):
    @undoable
    def ship(session):
        notify_apart(shop.box, "apart")
        with ThreadPoolExecutor() as threads:
            threads.submit(notify, shop.box, session).result()

    with shop.run() as run:
        run.do("ship", ship)
        assert steps(run.rollback().stopped) == ["ship", "ship"]


@pytest.mark.parametrize("declare", [read_only, edits_files, undoable(elsewhere=nothing)])
@pytest.mark.parametrize("ending", [None, ValueError, Crash])
def test_in_a_transaction_of_its_own_however_the_step_ends(shop, declare, ending):
    @declare
    def ship():
        notify_apart(shop.box)
        if ending:
            raise ending

    with suppress(StepFailed, Crash), shop.run() as run:
        run.do("ship", ship)
    with shop.person() as run:
        assert steps(run.rollback().stopped) == ["ship"]
    assert shop.box.find("shipped").state == "cancelled"


def test_an_external_tools_action_is_stopped_too(shop):
    with shop.run() as run:
        send(run, "charge", pivot=True)
        run.do("ship", external(lambda: notify_apart(shop.box)))
        assert steps(run.rollback().stopped) == ["ship", "charge"]


def test_what_was_never_committed_is_not_recorded(shop):
    @undoable
    def ship(session):
        with session.begin_nested() as savepoint:
            notify(shop.box, session)
            savepoint.rollback()

    def hesitate():
        with shop.box.engine.connect() as connection:
            notify(shop.box, connection)
            connection.rollback()
            notify(shop.box, connection, "meant")
            connection.commit()

    with shop.run() as run:
        run.do("ship", ship)
        run.step("hesitate", hesitate)
        assert steps(run.rollback().stopped) == ["hesitate"]


@pytest.mark.parametrize("backend", ["sqlite"])
def test_one_that_the_run_could_not_record_is_refused(shop):
    with Sqlite(shop.site.url) as app, app.transaction(), shop.run() as run:
        with pytest.raises(StepFailed, match="its rollback wouldn't stop it"):
            run.step("ship", lambda: notify(shop.box, app.connection).id)
        assert not app.connection.in_transaction


def test_somebody_elses_action_is_reported_and_left(shop):
    notify_apart(shop.box)
    with shop.run() as run:
        run.do("ship", shipping(shop.box))
        assert steps(run.rollback().conflicts) == ["ship"]
    assert shop.box.find("shipped").state == "proposed"


def test_one_that_a_tool_reopens_is_stopped(shop):
    with shop.box.engine.begin() as connection:
        shop.box.cancel(connection, notify(shop.box, connection))

    @undoable
    def ship(session):
        shop.box.reopen(session, "shipped", Webhook(event="shipped"))

    with shop.run() as run:
        run.do("ship", ship)
        run.rollback()
    assert shop.box.find("shipped").state == "cancelled"


@pytest.mark.parametrize("rolls_back", [True, False])
def test_after_a_restore_the_tool_sends_it_once(shop, rolls_back):
    with shop.run() as run:
        run.checkpoint("start")
        run.do("ship", shipping(shop.box))
        if rolls_back:
            run.rollback(to="start")
        assert "shipped" in run.restore("start").briefing
        run.do("ship", shipping(shop.box))
        send(run, "thanks")
    shop.deliver()
    assert sorted(shop.sent) == ["shipped", "thanks"]


@pytest.mark.parametrize(("has_shipped", "state"), [(True, "pending"), (False, "delivered")])
def test_a_compensations_action_goes_out_unless_it_may_undo_a_stopped_one(shop, has_shipped, state):
    @undoable
    def ship(session):
        if has_shipped:
            notify(shop.box, session)
        return Undo(recall_shipment)

    with shop.run() as run:
        run.do("ship", ship)
        run.rollback()
    shop.deliver()
    assert shop.box.find("recalled").state == state


@crosswise
def test_a_send_within_a_step_is_recorded_once(shop):
    with shop.site.box.run("job") as run:
        run.step("outer", lambda: send(run, "inner").id)
    assert shop.types().count("sent") == 1


def test_a_run_within_a_step_is_stopped_with_it(shop):
    def delegate():
        with shop.run("helper") as helper:
            send(helper, "mail")

    with shop.run() as run:
        run.step("delegate", delegate)
        assert steps(run.rollback().stopped) == ["delegate"]


@only_postgresql
def test_a_transaction_that_outlasts_the_run(shop):
    with shop.box.engine.begin() as connection, shop.run() as run:
        run.step("ship", lambda: notify(shop.box, connection).id)
    with shop.person() as run:
        assert steps(run.rollback().stopped) == ["ship"]

    with shop.box.engine.connect() as connection:
        with shop.run("other") as run:
            run.step("ship", lambda: notify(shop.box, connection, "late").id)
            run.rollback()
        with pytest.raises(RolledBack, match="can't commit"):
            connection.commit()
    assert shop.box.find("late") is None


@pytest.mark.parametrize("declare", [read_only, undoable])
def test_one_in_another_database_is_reported(shop, tmp_path, declare):
    other = Outbox(f"sqlite:///{tmp_path}/other.db")
    shop.site.callback(other.engine.dispose)
    migrate(other.engine)
    with shop.run() as run:
        run.do("ship", declare(lambda *session: notify_apart(other)))
    with shop.person() as run:
        [late] = run.rollback().too_late
    assert other.find("shipped").id in late.detail


def test_a_dry_run_lists_it_and_sends_nothing(shop):
    with shop.run(dry_run=True) as run:
        run.do("ship", shipping(shop.box))
        with pytest.raises(StepFailed, match="a dry run would really send"):
            run.step("apart", lambda: notify_apart(shop.box, "apart"))
    assert [action["key"] for action in run.dry_run.actions] == ["shipped"]
    assert shop.box.list() == []
