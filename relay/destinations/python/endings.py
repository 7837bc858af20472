"""What a function's return or exception proves. It knows SDKs by their shapes, and imports none."""

import inspect
import json
import re
import socket
import traceback
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any
from urllib.error import URLError

from outbox.model.tool import TOOL_ERROR
from outbox.plugins.outcomes import Delivered, MayHaveArrived, Outcome, Refused, TryLater
from outbox.system.tracebacks import with_place
from relay import http
from relay.destinations import slack

_DEEPEST_CAUSE = 10
_WORD = re.compile(r"[\w.-]{1,100}", re.ASCII)
# Where httpx and requests, Stripe, Twilio, botocore, urllib and Resend keep each fact.
_STATUS = (
    *("response.status_code", "status_code", "http_status", "status"),
    *("response.ResponseMetadata.HTTPStatusCode", "code"),
)
_HEADERS = ("response.headers", "headers", "response.ResponseMetadata.HTTPHeaders")
_CODE = ("response.data.error", "response.Error.Code", "code")
_EARLIER_REQUESTS = ("response.history", "history", "response.ResponseMetadata.RetryAttempts")
# Only HTTP clients' errors: a bare ConnectionRefusedError could be a database's, after the request.
_NEVER_CONNECTED = re.compile(
    r"httpx2?\.(ConnectError|ConnectTimeout|PoolTimeout)|urllib3\.ConnectTimeoutError"
    r"|aiohttp\.ClientConnectorError"
)
_NETWORK = re.compile(r"httpx2?\.TransportError|aiohttp\.ClientError|http\.HTTPException")
_CUT_OFF = re.compile(
    r"Timeout|TimedOut|Deadline|Connection|Disconnect|psycopg2?\.OperationalError"
)
# A server or its proxy has stopped waiting, or another request with this key is under way.
_MAY_STILL_RUN = (408, 409, 502, 503, 504, 524)
# Their errors' statuses are answers to give, and no receiver's.
_SERVERS = ("starlette.", "werkzeug.", "rest_framework.", "ninja.", "litestar.")
# The variables in which Stripe, Slack and urllib3 count their retries.
_RETRIES = ("num_retries", "retry_state.current_attempt", "retries.history")
_REDIRECTING = ("resolve_redirects", "http_error_302")  # in requests, and in urllib


@dataclass(frozen=True, slots=True)
class Endings:
    function: Callable[..., Any]
    is_one_request: bool
    knows_keys: bool

    def of_return(self, value: object) -> Outcome:
        if isinstance(value, Outcome):
            return value
        if inspect.isgenerator(value) or inspect.isasyncgen(value):
            return MayHaveArrived(
                TOOL_ERROR, "it returned a generator, which never ran", repeat=False
            )
        status = _at(value, "status_code")
        if type(status) is int and status >= 300 and _at(value, "headers") is not None:
            return self._of_status(value, status, "it returned a response")
        id = _word(_at(value, "sid")) or _word(_at(value, "id"))
        return Delivered(id, value=_data_of(value))

    def of_error(self, error: Exception) -> Outcome:
        """Never with the error's text, which can quote a URL or a credential."""
        name, causes = type(error).__name__, _causes(error)
        where = with_place(name, error, self.function)
        endings = replace(self, is_one_request=False) if _made_several(causes) else self
        # The first cause first: what wraps it may have a status of the function's own choosing.
        for position, cause in reversed(list(enumerate(causes))):
            if status := _status_of(cause):
                if any(map(_is_network_error, causes[position + 1 :])):
                    break
                return endings._of_status(cause, status, where)
        if any(map(never_connected, causes)):
            if endings.is_one_request:
                return TryLater("connect_failed", where, trouble="outage")
            return MayHaveArrived(TOOL_ERROR, f"could not connect: {where}", trouble="outage")
        is_outage = any(map(_is_network_error, causes))
        code = name if any(map(_lost_touch, causes)) else TOOL_ERROR
        return MayHaveArrived(code, where, trouble="outage" if is_outage else None)

    def _of_status(self, source: object, status: int, where: str) -> Outcome:
        outcome = self._read_status(source, status, where)
        is_over = status not in _MAY_STILL_RUN and type(source).__name__ != "IdempotencyError"
        if is_over and isinstance(outcome, MayHaveArrived):
            return replace(outcome, code=TOOL_ERROR)
        return outcome

    def _read_status(self, source: object, status: int, where: str) -> Outcome:
        headers: dict[str, str] = {}
        with suppress(Exception):
            found = next(one for place in _HEADERS if (one := _at(source, place)))
            headers = {str(name).lower(): str(text) for name, text in found.items()}
        word = next((one for place in _CODE if (one := _word(_at(source, place)))), None)
        reply, code = http.Reply(status, headers, b""), f"http_{status}"
        detail = f"HTTP {status}{f', code {word}' if word and word != str(status) else ''}: {where}"
        if not self.is_one_request or any(_at(source, place) for place in _EARLIER_REQUESTS):
            return http.in_doubt(reply, code, detail)
        if status == 200 and type(source).__name__ == "SlackApiError":
            body = json.dumps({"ok": False, "error": word}).encode()
            outcome = slack.classify(replace(reply, body=body))
            return replace(outcome, detail=detail)
        # These say that another request with this key is running, or has run.
        if (status == 409 and self.knows_keys) or type(source).__name__ == "IdempotencyError":
            return http.in_doubt(reply, code, detail)
        outcome = http.by_status(reply, code, detail)
        return replace(outcome, detail=detail) if isinstance(outcome, Refused) else outcome


def _causes(error: BaseException | None) -> list[BaseException]:
    causes: list[BaseException] = []
    while error is not None and len(causes) < _DEEPEST_CAUSE:
        causes.append(error)
        error = error.__cause__ or error.__context__
    return causes


def _made_several(causes: list[BaseException]) -> bool:
    """Whether the traceback shows a redirect or a retry, whatever the operator believes."""
    frames = (frame for one in causes for frame, _ in traceback.walk_tb(one.__traceback__))
    return any(
        frame.f_code.co_name in _REDIRECTING
        or any(_at(dict(frame.f_locals), place) for place in _RETRIES)
        for frame in frames
    )


def _classes_of(error: BaseException) -> list[str]:
    return [f"{one.__module__.partition('.')[0]}.{one.__name__}" for one in type(error).__mro__]


def _status_of(error: BaseException) -> int | None:
    if any(name.startswith(_SERVERS) for name in _classes_of(error)):
        return None
    found = (_at(error, place) for place in _STATUS)
    return next((int(one) for one in found if isinstance(one, int) and 200 <= one < 600), None)


def _is_network_error(error: BaseException) -> bool:
    return isinstance(error, OSError) or any(map(_NETWORK.fullmatch, _classes_of(error)))


def _lost_touch(error: BaseException) -> bool:
    """Whether what the function began may still be running elsewhere, after it has raised."""
    if isinstance(error, OSError) and error.filename is not None:
        return False
    return _is_network_error(error) or any(map(_CUT_OFF.search, _classes_of(error)))


def never_connected(error: BaseException) -> bool:
    if isinstance(error, URLError):
        return isinstance(error.reason, ConnectionRefusedError | socket.gaierror)
    return any(map(_NEVER_CONNECTED.fullmatch, _classes_of(error)))


def _at(found: Any, place: str) -> Any:
    try:
        for step in place.split("."):
            found = found[step] if isinstance(found, dict) else getattr(found, step)
    except Exception:  # A user's own class can raise anything.
        return None
    return found


def _word(value: object) -> str | None:
    return str(value) if type(value) in (str, int) and _WORD.fullmatch(str(value)) else None


def _data_of(value: Any) -> object:
    """The JSON within an SDK's own object."""
    with suppress(Exception):
        match type(value).__module__.partition(".")[0]:
            case "stripe":
                return json.loads(str(value))
            case "slack_sdk":
                return value.data
            case "httpx" | "httpx2" | "requests":
                return value.json()
            case "twilio":
                return {name: one for name, one in vars(value).items() if name[0] != "_"}
    return value
