"""What a task proposes after the step that started it has ended is no part of that step."""

import asyncio

import pytest

from outbox import AsyncOutbox, Webhook
from outbox.runs import Undo, compensation, undoable

workers = []


class Worker:
    """A task that proposes one action, once it is told to."""

    def __init__(self, box):
        self._go = asyncio.Event()
        self._task = asyncio.create_task(self._work(box))

    async def _work(self, box):
        await self._go.wait()
        async with box.engine.begin() as connection:
            await box.enqueue(
                connection, Webhook(event="other"), destination="partner", key="other"
            )

    async def propose(self):
        self._go.set()
        await self._task


@compensation
async def start_a_worker(session):
    workers[-1]()


def play(shop, story):
    async def main():
        box, started = AsyncOutbox(shop.site.url), []
        try:
            return await story(box, lambda: started.append(Worker(box)), started)
        finally:
            await box.engine.dispose()

    return asyncio.run(main())


def test_a_rollback_leaves_it_alone(shop):
    async def story(box, start, started):
        async with box.run("job") as run:
            await run.step("start", start)
            await started[0].propose()
            return await run.rollback()

    assert play(shop, story).stopped == ()
    assert shop.box.find("other").state == "proposed"


@pytest.mark.parametrize("dry_run", [False, True])
def test_it_can_propose_after_a_rollback_or_a_dry_run(shop, dry_run):
    async def story(box, start, started):
        async with box.run("job", dry_run=dry_run) as run:
            await run.step("start", start)
            await run.rollback()
        await started[0].propose()

    play(shop, story)
    assert shop.box.find("other").state == "proposed"


def test_so_can_a_task_that_a_compensation_started(shop):
    @undoable
    async def write(session):
        return Undo(start_a_worker)

    async def story(box, start, started):
        workers.append(start)
        async with box.run("job", dry_run=True) as run:
            await run.do("write", write)
            await run.rollback()
        await started[0].propose()

    play(shop, story)
    assert shop.box.find("other").state == "proposed"


def test_it_belongs_to_an_outer_step_that_is_still_under_way(shop):
    async def story(box, start, started):
        async def outer():
            await run.step("inner", start)
            await started[0].propose()

        async with box.run("job") as run:
            await run.step("outer", outer)
            return await run.rollback()

    assert [stopped.step for stopped in play(shop, story).stopped] == ["outer"]
