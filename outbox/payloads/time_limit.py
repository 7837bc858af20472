"""Reading a stored payload with a time limit, since its class may run a user's validators."""

import time
from collections.abc import Callable
from concurrent.futures import wait
from contextvars import copy_context
from functools import partial
from typing import TypeVar

from outbox.payloads.base import ForeignPayload, Payload, is_built_in, payload_classes
from outbox.payloads.defaults import as_stored
from outbox.payloads.encoding import decode, digest
from outbox.system.user_calls import start_thread

# Well below the five seconds that a SQLite connection waits for the lock by default.
SECONDS = 2
# One that overran is left alone for this long, or each reader would wait and leave a thread.
REST_SECONDS = 30

_rests_until: dict[str, float] = {}

T = TypeVar("T")


class TooSlow(Exception):
    def __init__(self, whose: str) -> None:
        super().__init__(f"{whose} took more than {SECONDS} seconds to read its payload")


def decode_in_time(kind: str, text: str) -> Payload:
    """Like `decode`, but it may raise `TooSlow`."""
    return _in_time(kind, text, partial(decode, text))


def as_stored_in_time(kind: str, text: str, whole: str | None) -> Payload:
    """Like `as_stored`. If its class is too slow, it is read without."""
    try:
        return _in_time(kind, text, partial(as_stored, text, whole))
    except TooSlow:
        return ForeignPayload.model_validate_json(whole or text)


def _in_time(kind: str, text: str, read: Callable[[], Payload]) -> Payload:
    if kind not in payload_classes or is_built_in(payload_classes[kind]):
        return read()
    return read_in_time("its class", text, read)


def read_in_time(whose: str, text: str, read: Callable[[], T]) -> T:
    """Run a user's code on the payload with this text, or raise `TooSlow`."""
    for mark, until in _rests_until.copy().items():
        if until < time.monotonic():
            _rests_until.pop(mark, None)
    if _rests_until and digest(whose, text) in _rests_until:
        raise TooSlow(whose)
    context = copy_context()
    reading = start_thread(lambda: context.run(read))
    if not wait([reading], SECONDS).done:
        _rests_until[digest(whose, text)] = time.monotonic() + REST_SECONDS
        raise TooSlow(whose)
    return reading.result()
