"""Keeping a function's SDK from sending a request again that may already have arrived.

Slack's SDK does that by default after a lost reply, and then reports one success. SDKs share no
switch for it, but they share a few HTTP clients, so we wrap those. Outside a listed function's
call, the wrappers only pass on.
"""

import inspect
import pkgutil
import socket
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import cache, wraps
from hashlib import sha256
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

from relay.destinations.python.endings import never_connected


class ResendStopped(ConnectionError):
    """The same request may have arrived already."""


class _Request(NamedTuple):
    content: bytes  # a digest
    key: str | None  # by which the receiver would recognise a repeat


@dataclass(slots=True)
class _Ledger:
    in_doubt: dict[bytes, str | None] = field(default_factory=dict)
    # The request that each connection or response is about.
    carried: WeakKeyDictionary[object, _Request | None] = field(default_factory=WeakKeyDictionary)

    def admit(self, request: _Request) -> None:
        if request.content in self.in_doubt and (
            not request.key or request.key != self.in_doubt[request.content]
        ):
            raise ResendStopped("this request may have arrived already, so it isn't sent again")

    @contextmanager
    def doubting_errors(self, request: _Request) -> Iterator[None]:
        try:
            yield
        except BaseException as error:
            is_unsent = isinstance(error, ConnectionRefusedError | socket.gaierror)
            if not (is_unsent or never_connected(error)):
                self.in_doubt[request.content] = request.key
            raise

    def note(self, request: _Request, result: object) -> None:
        status = getattr(result, "status_code", None) or getattr(result, "status", None)
        if isinstance(status, int):
            self.carried[result] = request
            if status == 408 or status >= 500:
                self.in_doubt[request.content] = request.key


_ledger: ContextVar[_Ledger | None] = ContextVar("ledger", default=None)


@contextmanager
def no_resends() -> Iterator[None]:
    """Within this, and once `wrap_clients` has run, a repeat in doubt raises `ResendStopped`."""
    token = _ledger.set(_Ledger())
    try:
        yield
    finally:
        _ledger.reset(token)


def _request(method: str, headers: Any, *content: object) -> _Request | None:
    if method.upper() not in ("POST", "PATCH"):  # HTTP lets the others be repeated.
        return None
    pairs = headers.items() if hasattr(headers, "items") else ()
    keys = (str(value) for name, value in pairs if "idempotency" in str(name).lower())
    return _Request(sha256(repr(content).encode()).digest(), next(keys, None))


def _of_connection(given: Mapping[str, Any]) -> _Request | None:
    place = given["self"].host, given["self"].port, given["url"]
    return _request(given["method"], given.get("headers"), place, given.get("body"))


def _of_httpx(given: Mapping[str, Any]) -> _Request | None:
    request = given["request"]
    try:
        body = request.content
    except RuntimeError:  # It is a stream, which only its sending may read.
        body = request.stream
    return _request(request.method, request.headers, str(request.url), body)


def _of_aiohttp(given: Mapping[str, Any]) -> _Request | None:
    content = (given.get(name) for name in ("str_or_url", "params", "data", "json"))
    return _request(given["method"], given.get("headers"), *content)


_Reader = Callable[[Mapping[str, Any]], _Request | None]

# A method with a reader begins a request. One without goes on with what its object carries.
_METHODS: tuple[tuple[str, str, _Reader | None], ...] = (
    ("http.client:HTTPConnection", "request", _of_connection),
    ("urllib3.connection:HTTPConnection", "request", _of_connection),
    ("http.client:HTTPConnection", "getresponse", None),
    ("http.client:HTTPResponse", "read", None),
    ("httpx:Client", "send", _of_httpx),
    ("httpx:AsyncClient", "send", _of_httpx),
    ("httpx2:Client", "send", _of_httpx),
    ("httpx2:AsyncClient", "send", _of_httpx),
    ("aiohttp:ClientSession", "_request", _of_aiohttp),
    ("aiohttp:ClientResponse", "read", None),
)


@cache
def wrap_clients() -> None:
    for path, name, reader in _METHODS:
        try:
            owner = pkgutil.resolve_name(path)
        except ImportError:
            continue
        setattr(owner, name, _wrapped(getattr(owner, name), reader))


def _wrapped(method: Callable[..., Any], reader: _Reader | None) -> Callable[..., Any]:
    signature = inspect.signature(method)

    def begin(ledger: _Ledger, args: tuple[Any, ...], kwargs: dict[str, Any]) -> _Request | None:
        if not reader:
            return ledger.carried.get(args[0])
        request = ledger.carried[args[0]] = reader(signature.bind(*args, **kwargs).arguments)
        if request:
            ledger.admit(request)
        return request

    def blocking(*args: Any, **kwargs: Any) -> Any:
        if not ((ledger := _ledger.get()) and (request := begin(ledger, args, kwargs))):
            return method(*args, **kwargs)
        with ledger.doubting_errors(request):
            result = method(*args, **kwargs)
        ledger.note(request, result)
        return result

    async def awaiting(*args: Any, **kwargs: Any) -> Any:
        if not ((ledger := _ledger.get()) and (request := begin(ledger, args, kwargs))):
            return await method(*args, **kwargs)
        with ledger.doubting_errors(request):
            result = await method(*args, **kwargs)
        ledger.note(request, result)
        return result

    return wraps(method)(awaiting if inspect.iscoroutinefunction(method) else blocking)
