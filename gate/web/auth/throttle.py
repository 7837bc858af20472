"""A limit on failed sign-ins, for each client's address."""

import ipaddress
import math
import threading
import time
from collections import OrderedDict

from fastapi import HTTPException, Request

_WINDOW_SECONDS = 60
_MOST_CLIENTS = 10_000


class Throttle:
    def __init__(self, failures_per_minute: int) -> None:
        self._allowed = failures_per_minute
        self._windows: OrderedDict[str, tuple[float, int]] = OrderedDict()  # its end, its failures
        self._lock = threading.Lock()

    def check(self, request: Request) -> None:
        ends, failures = self._windows.get(_client(request), (0, 0))
        if failures >= self._allowed and (left := math.ceil(ends - time.monotonic())) > 0:
            message = f"too many failed attempts from your address; try again in {left} seconds"
            raise HTTPException(429, message, {"Retry-After": str(left)})

    def count_failure(self, request: Request) -> None:
        client, moment = _client(request), time.monotonic()
        with self._lock:
            ends, failures = self._windows.pop(client, (0, 0))
            if ends <= moment:
                ends, failures = moment + _WINDOW_SECONDS, 0
            self._windows[client] = ends, failures + 1
            if len(self._windows) > _MOST_CLIENTS:
                self._windows.popitem(last=False)


def _client(request: Request) -> str:
    host = request.client.host if request.client else ""
    try:
        address = ipaddress.IPv6Address(host)
    except ValueError:
        return host
    # One subscriber has a whole /64.
    return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))
