"""A plugin that holds a relay's workers back, to find tests that count on one being the quicker.

Load it with `-p tests.support.shaking`. It reaches the relays that run in the test's own process.
"""

import asyncio
import random
from collections import Counter

import pytest

from tests.support.inside.daemon import Database

_SECONDS = 0.3
_TIMES = 8  # for each worker, or a test with many turns would never end


def pytest_addoption(parser):
    parser.addoption(
        "--slow", help="the worker to hold back, such as Lane; by default a random few"
    )
    parser.addoption("--seed", default="1", help="decides which few")


@pytest.fixture(autouse=True)
def _slow_workers(request, monkeypatch):
    slow, seed = request.config.option.slow, request.config.option.seed
    run, times = Database._run, Counter()

    def is_slow(worker):
        dice = random.Random(f"{seed} {request.node.nodeid} {worker}")
        return worker == slow if slow else dice.random() < 0.4

    async def run_late(database, work, *, writes):
        worker = asyncio.current_task().get_coro().__qualname__.partition(".")[0]
        times[database, worker] += 1
        if is_slow(worker) and times[database, worker] <= _TIMES:
            await asyncio.sleep(_SECONDS)
        return await run(database, work, writes=writes)

    monkeypatch.setattr(Database, "_run", run_late)
