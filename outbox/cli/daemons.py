"""What the commands that keep running share: their log, and how they are stopped."""

import asyncio
import logging
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import timedelta
from typing import Any

from sqlalchemy.exc import DBAPIError

from outbox.cli.log_formats import JsonFormat, TextFormat
from outbox.errors import ConfigError, OutboxError
from outbox.store.connections.engines import describe_failure


class _Stderr(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        # Looked up each time, because the progress bar redirects it.
        with suppress(OSError):
            print(self.format(record), file=sys.stderr, flush=True)


@contextmanager
def logging_to_stderr(name: str, level: int) -> Iterator[None]:
    log, handler = logging.getLogger(name), _Stderr()
    handler.setFormatter(TextFormat())
    if not any(isinstance(existing, _Stderr) for existing in logging.root.handlers):
        log.addHandler(handler)
    log.setLevel(level)
    try:
        yield
    finally:
        log.removeHandler(handler)


@contextmanager
def logging_as_json(strike_secrets: Callable[[str], str]) -> Iterator[None]:
    """Take over all that the process would write to stderr: any logger, warnings and crashes."""
    log, handler = logging.getLogger("outbox"), _Stderr()
    handler.setFormatter(JsonFormat(strike_secrets))
    hooks = threading.excepthook, sys.unraisablehook

    def report(caught: Any) -> None:
        log.error("an exception went unhandled", exc_info=caught.exc_value)

    threading.excepthook = sys.unraisablehook = report
    logging.root.addHandler(handler)
    logging.captureWarnings(True)
    try:
        yield
    except Exception as error:
        if isinstance(error, OutboxError):
            log.critical("%s", error)
        elif isinstance(error, DBAPIError):
            log.critical("database: %s", describe_failure(error))
        else:
            log.critical("stopped by an unexpected failure", exc_info=error)
        raise SystemExit(2 if isinstance(error, ConfigError) else 1) from None
    finally:
        logging.captureWarnings(False)
        logging.root.removeHandler(handler)
        threading.excepthook, sys.unraisablehook = hooks


def stop_on_signals(stop: Callable[[], None], grace: timedelta) -> None:
    """Call `stop` on the running loop at SIGTERM or Ctrl-C."""

    def stop_in_time() -> None:
        stop()
        # A thread that is stuck on the database or in a plugin must not outstay the grace period.
        backstop = threading.Timer(grace.total_seconds(), os._exit, [1])
        backstop.daemon = True
        backstop.start()

    loop = asyncio.get_running_loop()
    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(
            number,
            lambda *_: loop.call_soon_threadsafe(stop_in_time) if loop.is_running() else None,
        )
