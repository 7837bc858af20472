"""This process and another, each with its own copy of an agent, which reach their tool together."""

import atexit
import gc
import multiprocessing
import os
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager

import sqlalchemy as sa

from outbox import Outbox
from tests.adapters.shop import agent_for


@contextmanager
def two_processes():
    """The other serves many tests, since importing the frameworks takes it several seconds."""
    processes = multiprocessing.get_context("spawn")
    starting_line = processes.Barrier(2, timeout=120)
    _get_ready(starting_line)
    with ProcessPoolExecutor(1, processes, _start_rival, [starting_line]) as other:

        def both(shop, options, method, ours, theirs):
            """Call the agent's `method` in each, with that process's argument."""
            setting = shop.framework, shop.site.url, shop.site.folder, options, method
            rival = other.submit(_drive, setting, theirs)
            return _drive(setting, ours), rival.result()

        yield both


def _start_rival(starting_line):
    gc.disable()  # Searching four frameworks for garbage would be much of its work.
    atexit.register(os._exit, 0)
    _get_ready(starting_line)


def _get_ready(starting_line):
    global _starting_line
    _starting_line = starting_line


def _drive(setting, argument):
    framework, url, folder, options, method = setting
    box = Outbox(url, agent="bot")
    sa.event.listen(box.engine, "begin", lambda connection: _starting_line.wait(), once=True)
    try:
        return getattr(agent_for(framework, box, folder, **options), method)(argument)
    finally:
        box.engine.dispose()
