"""How a daemon's log is written. An exception shows where it was raised, and never its text."""

import json
import logging
import re
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from typing import Any

from outbox.errors import describe_error
from outbox.text.escape import visible

_MOST_EXCEPTIONS = 10
# These loggers quote arguments and values. Of each message, only what matches is kept.
_SAFE_START = {"asyncio": re.compile(r"[^(<\n]*"), "py.warnings": re.compile(r".*?:\d+: \w+|")}


class TextFormat(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        lines = [f"{self.formatTime(record)} {record.levelname} {_message(record)}"]
        for raised in _exceptions(record):
            lines += [f"  {raised['type']}", *(f"    at {frame}" for frame in raised["frames"])]
        return "\n".join(map(visible, lines))


class JsonFormat(logging.Formatter):
    """One object a line, in ASCII. A record's `extra={"fields": {...}}` become members."""

    def __init__(self, strike_secrets: Callable[[str], str]) -> None:
        super().__init__()
        self._strike_secrets = strike_secrets

    def format(self, record: logging.LogRecord) -> str:
        entry: dict[str, Any] = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "message": self._strike_secrets(_message(record)),
        }
        if record.name == "relay":
            entry |= getattr(record, "fields", {})
        if exceptions := list(_exceptions(record)):
            entry["exceptions"] = exceptions
        return json.dumps(entry)


@contextmanager
def striking(strike_secrets: Callable[[str], str]) -> Iterator[None]:
    """Strike secrets from every log message, whichever handlers a plugin sets up."""
    make = logging.getLogRecordFactory()

    def make_without_secrets(*arguments: Any, **options: Any) -> logging.LogRecord:
        record = make(*arguments, **options)
        with suppress(Exception):  # A call with the wrong arguments is its handler's to report.
            if strike_secrets(whole := record.getMessage()) != whole:
                record.msg, record.args = strike_secrets(_message(record)), ()
        return record

    logging.setLogRecordFactory(make_without_secrets)
    try:
        yield
    finally:
        logging.setLogRecordFactory(make)


def _message(record: logging.LogRecord) -> str:
    def safe(value: object) -> object:
        return describe_error(value) if isinstance(value, Exception) else value

    message, arguments = str(safe(record.msg)), record.args
    if arguments:
        # Left to `logging`, a call with the wrong arguments would print them all.
        with suppress(TypeError, ValueError, KeyError):
            message %= tuple(map(safe, arguments)) if isinstance(arguments, tuple) else arguments
    if (start := _SAFE_START.get(record.name)) and (match := start.match(message)):
        return match[0].strip()
    return message


def _exceptions(record: logging.LogRecord) -> Iterator[dict[str, Any]]:
    """The record's exception, then its causes. Not their source lines, which can hold a secret."""
    waiting = [record.exc_info[1]] if record.exc_info else []
    for _ in range(_MOST_EXCEPTIONS):
        if not waiting or (error := waiting.pop(0)) is None:
            return
        frames = [
            f"{frame.f_code.co_filename}:{line} in {frame.f_code.co_name}"
            for frame, line in traceback.walk_tb(error.__traceback__)
        ]
        yield {"type": type(error).__name__, "frames": frames}
        if isinstance(error, BaseExceptionGroup):
            waiting += error.exceptions
        elif cause := error.__cause__ or error.__context__:
            waiting.append(cause)
