"""The relay as a process of its own: signals, logs and a progress bar."""

import asyncio
import gc
import logging
import socket
import sys
from collections import Counter
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, Any, TypeVar

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress
from sqlalchemy.exc import DBAPIError

from outbox.cli.daemons import logging_to_stderr, stop_on_signals
from outbox.config.loader import Config
from outbox.store.connections.engines import open_engine, reading
from relay.daemon import Daemon
from relay.monitoring.backlog import count_to_drain

if TYPE_CHECKING:
    from gate.web.server import Server

log = logging.getLogger("relay")
T = TypeVar("T")


def run_as_process(
    config: Config, *, drain: bool, metrics: socket.socket | None, bar: bool
) -> Counter[str]:
    relay = Daemon(config)
    with logging_to_stderr("relay", logging.WARNING if drain else logging.INFO):
        run_tuned(_monitored(partial(_run, relay, config, drain, bar), relay, config, metrics))
    return relay.outcomes


def run_with_inbox(
    relay: Daemon, server: "Server", config: Config, metrics: socket.socket | None
) -> None:
    """Run the relay and the inbox together. If either ends, so does the other."""

    def stop() -> None:
        relay.stop()
        server.stop()

    async def run() -> None:
        _stop_on_signals(stop, config)
        parts = [asyncio.create_task(part.run()) for part in (relay, server)]
        await asyncio.wait(parts, return_when=asyncio.FIRST_COMPLETED)
        stop()
        await asyncio.wait(parts)
        await asyncio.gather(*parts)

    with logging_to_stderr("relay", logging.INFO):
        run_tuned(_monitored(run, relay, config, metrics))


async def _monitored(
    run: Callable[[], Awaitable[None]], relay: Daemon, config: Config, metrics: socket.socket | None
) -> None:
    if metrics is None:
        return await run()
    from relay.monitoring.server import monitoring  # A relay starts faster without it.

    async with monitoring(metrics, relay.vitals, config.database):
        return await run()


def run_tuned(main: Coroutine[Any, Any, T]) -> T:
    """Run with the settings that suit a process which does nothing else."""
    # Collecting after every 700 objects, among all that imports left, took a sixth of the time.
    gc.freeze()
    gc.set_threshold(50_000)
    if sys.platform == "win32":
        return asyncio.run(main)
    import uvloop

    return uvloop.run(main)


def _stop_on_signals(stop: Callable[[], None], config: Config) -> None:
    def say_and_stop() -> None:
        log.info("stopping, within %gs", config.grace.total_seconds())
        stop()

    stop_on_signals(say_and_stop, config.grace)


async def _run(relay: Daemon, config: Config, drain: bool, bar: bool) -> None:
    _stop_on_signals(relay.stop, config)
    show = drain and bar and sys.stderr.isatty()
    progress = asyncio.create_task(_show_progress(relay, config)) if show else None
    try:
        await relay.run(drain=drain)
    finally:
        if progress:
            progress.cancel()


async def _show_progress(relay: Daemon, config: Config) -> None:
    engine = open_engine(config.database)

    def count() -> int:
        with reading(engine) as connection:
            return count_to_drain(connection, list(config.destinations))

    await asyncio.sleep(1)  # A short drain needs no bar.
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("Sending", total=None)
        while True:
            with suppress(DBAPIError):
                left = await asyncio.to_thread(count)
                outcomes = relay.outcomes
                done = outcomes.total() - outcomes["approved"]  # Those are to be tried again.
                bar.update(task, completed=done, total=done + left)
            await asyncio.sleep(0.5)
