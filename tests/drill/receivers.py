"""Receivers that keep their own ledger of requests and effects, and misbehave on request."""

import socket
import struct
import threading
import time
from collections import deque
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass, field
from functools import partial

from tests.drill.journal import Journal
from tests.drill.terms import MEMORY
from tests.support.receiver import Answer, Receiver


@dataclass(frozen=True)
class Conduct:
    """How a receiver treats one request."""

    answer: Callable = field(default_factory=Answer)
    acts: bool = True
    fault: str | None = None


class Hold:
    """Keeps the reply to one request back, so that an attempt is certainly in flight."""

    def __init__(self, then=None):
        self.key = self.since = None
        self.caught, self._released = threading.Event(), threading.Event()
        self.release = self._released.set
        self._then = then or Answer()

    def __call__(self, handler):
        self._released.wait(170)
        self._then(handler)


class Receivers(ExitStack):
    """One server for each entry of `MEMORY`. The next requests are treated as `script` says."""

    def __init__(self, folder, address="127.0.0.1"):
        super().__init__()
        self.script = deque()
        self.urls = {}
        self._ledger = Journal(folder, "receivers")
        self.callback(self._ledger.close)
        self._first_seen = {}
        self._lock = threading.Lock()
        for name in MEMORY:
            server = self.enter_context(Receiver(address=address))
            server.answer_for = partial(self._take, name)
            self.urls[name] = server.url

    def hold_next(self, then=None):
        hold = Hold(then)
        self.script.append(Conduct(hold))
        return hold

    def behave(self):
        """Drop the rest of the script, and say how much that was."""
        with self._lock:
            unused = len(self.script)
            self.script.clear()
        return unused

    def _take(self, name, request):
        message, idempotency_key = request.json, request.headers["webhook-id"]
        with self._lock:
            conduct = self.script.popleft() if self.script else Conduct()
            entry = {
                "receiver": name,
                "key": message["type"],
                "data": message["data"],
                "effect": conduct.acts and self._is_new(name, idempotency_key),
                "fault": conduct.fault,
                "waited": _since_arrival(request),
            }
            self._ledger.note("request", [entry])
            if isinstance(hold := conduct.answer, Hold):
                hold.key, hold.since = entry["key"], time.monotonic()
                hold.caught.set()
        return conduct.answer

    def _is_new(self, name, idempotency_key):
        if not MEMORY[name]:
            return True
        seen = self._first_seen.get((name, idempotency_key))
        if seen is not None and time.monotonic() - seen < MEMORY[name]:
            return False
        self._first_seen[name, idempotency_key] = time.monotonic()
        return True


def _since_arrival(request):
    """Seconds since the kernel had all of a request, which tells a late receiver from a late relay.

    The field is `tcpi_last_data_recv` of Linux's `tcp_info`, in milliseconds.
    """
    info = request.connection.getsockopt(socket.IPPROTO_TCP, socket.TCP_INFO, 56)
    return struct.unpack_from("I", info, 52)[0] / 1000
