"""Steps side by side, on threads and on asyncio's tasks."""

import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest

from outbox import AsyncOutbox, NotAllowed
from outbox.runs import StepFailed, Undo, undoable
from tests.runs.shop import ledger, send, steps, unwrite, write
from tests.support.programs import on_sqlite

NAMES = "abcdefgh"


def awaiting(shop, task, **options):
    async def main():
        box = AsyncOutbox(shop.site.url, agent="bot")
        try:
            async with box.run("job", **options) as run:
                return await task(run)
        finally:
            await box.engine.dispose()

    return asyncio.run(main())


def check_whole(shop):
    shop.deliver()
    assert sorted(shop.lines) == sorted(shop.sent) == list(NAMES)
    entries = shop.box.journal("job")
    assert [entry.number for entry in entries] == list(range(1, len(entries) + 1))
    assert [one.version for one in shop.box.memory_versions("last")] == list(range(8, 0, -1))


def test_threads_each_get_their_own_result_in_any_order(shop):
    together = threading.Barrier(len(NAMES))

    def think(name):
        together.wait(60)
        return name.upper()

    def branch(run, name):
        thought = run.step(f"think {name}", think, name)
        run.remember(f"keep {name}", "last", name)
        return thought, run.do(f"mark {name}", write, name), send(run, name).payload.event

    for names in (NAMES, NAMES[::-1]):
        with shop.run() as run, ThreadPoolExecutor(len(names)) as threads:
            results = list(threads.map(partial(branch, run), names))
        assert results == [(name.upper(), f"wrote {name}", name) for name in names]
    check_whole(shop)


def test_tasks_each_get_their_own_result_in_any_order(shop):
    together = asyncio.Barrier(len(NAMES))

    async def think(name):
        await together.wait()
        return name.upper()

    async def branch(run, name):
        thought = await run.step(f"think {name}", think, name)
        await run.remember(f"keep {name}", "last", name)
        return thought, await run.do(f"mark {name}", write, name), (await send(run, name)).key

    def task(names, run):
        return asyncio.gather(*(branch(run, name) for name in names))

    first = awaiting(shop, partial(task, NAMES))
    assert [result[:2] for result in first] == [(one.upper(), f"wrote {one}") for one in NAMES]
    assert awaiting(shop, partial(task, NAMES[::-1])) == first[::-1]
    check_whole(shop)


def test_three_parallel_waits_each_get_their_own_answer(shop):
    answers = {}

    async def branch(run, name):
        answers[name] = (await run.wait(await send(run, name), park_after=0)).state

    def task(run):
        return asyncio.gather(*(branch(run, f"big{n}") for n in "123"), return_exceptions=True)

    awaiting(shop, task)
    [parked] = shop.box.list_runs(state="parked")
    first, second, third = sorted(
        map(shop.box.get, parked.parked_on), key=lambda a: a.payload.event
    )
    shop.gate.approve(second, by="ana")
    shop.gate.reject(first, by="ana", reason="no")
    shop.deliver()
    assert shop.ready() == ["job"]
    awaiting(shop, task)
    assert answers == {"big1": "rejected", "big2": "delivered"}
    assert (shop.box.list_runs()[0].parked_on, shop.ready()) == ((third.id,), [])


@on_sqlite
def test_parking_lets_a_call_under_way_record_its_result(shop):
    has_begun, has_parked = asyncio.Event(), asyncio.Event()

    async def phone():
        has_begun.set()
        await has_parked.wait()
        return "called"

    async def park(run):
        await has_begun.wait()
        try:
            await run.wait(await send(run, "big"), park_after=0)
        finally:
            asyncio.get_running_loop().call_later(0.02, has_parked.set)

    awaiting(shop, lambda run: asyncio.gather(run.do("call", phone), park(run)))
    assert (shop.box.run_at("job").results, shop.state()) == ({"call": "called"}, "parked")


@on_sqlite
def test_parking_leaves_a_task_group_too(shop):
    async def task(run):
        action = await send(run, "big")
        async with asyncio.TaskGroup() as group:
            group.create_task(run.step("think", asyncio.sleep, 600))
            group.create_task(run.wait(action, park_after=0))

    awaiting(shop, task)
    assert shop.state() == "parked"


def test_a_rollback_waits_for_a_write_under_way_and_undoes_it(shop):
    has_begun, may_end = asyncio.Event(), asyncio.Event()

    @undoable
    async def slow(session):
        await session.execute(ledger.insert().values(text="a"))
        has_begun.set()
        await may_end.wait()
        return Undo(unwrite, "a")

    async def task(run):
        writing = asyncio.create_task(run.do("slow", slow))
        await has_begun.wait()
        asyncio.get_running_loop().call_later(0.02, may_end.set)
        return (await asyncio.gather(run.rollback(), writing))[0]

    assert steps(awaiting(shop, task).undone) == ["slow"]
    assert shop.lines == ["a", "undid a"]


def test_a_cancelled_call_takes_its_transaction_with_it(shop):
    @undoable
    async def stuck(session):
        await session.execute(ledger.insert().values(text="half"))
        asyncio.current_task().cancel()
        await asyncio.sleep(600)

    async def task(run):
        with pytest.raises(NotAllowed, match="rolled it back"):  # noqa: PT012
            async with run.transaction("both") as tx:
                await tx.do(write, "a")
                await asyncio.wait([asyncio.create_task(tx.do(stuck))])
        async with run.transaction("both") as tx:
            calls = tx.do(write, "b"), tx.do(write, "c")
            return await asyncio.gather(*calls, return_exceptions=True)

    assert "one call at a time" in str(awaiting(shop, task)[1])
    assert shop.lines == ["b"]


@on_sqlite
def test_a_step_can_hold_steps_but_not_a_rollback(shop):
    with shop.run() as run:
        assert run.step("outer", lambda: run.step("inner", str, 5)) == "5"
        with pytest.raises(StepFailed, match="from inside a step"):
            run.step("regret", lambda: run.rollback())


def test_a_dry_run_takes_concurrent_steps_too(shop):
    async def task(run):
        await asyncio.gather(*(run.do(name, write, name) for name in NAMES), send(run, "pay"))
        return run

    plan = awaiting(shop, task, dry_run=True).dry_run
    assert (sorted(steps(plan.writes)), len(plan.actions), shop.lines) == (list(NAMES), 1, [])
