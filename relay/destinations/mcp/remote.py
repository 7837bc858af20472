"""A server at a URL, reached by streamable HTTP."""

import asyncio
import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace

from gate.upstream import JsonObject
from outbox.plugins.destination import Destination, LiveAttempt
from outbox.plugins.outcomes import MayHaveArrived, Refused, TryLater
from relay import http
from relay.destinations.mcp.link import (
    MAX_MESSAGE_BYTES,
    TOO_LARGE,
    NoResult,
    answered_id,
    decoded,
    encoded,
    lost,
    reply_to,
)
from relay.http.oauth import send_with_token

_KINDS = {"Content-Type": "application/json", "Accept": "application/json, text/event-stream"}
_END_OF_EVENT = re.compile(rb"\r\n\r\n|\n\n|\r\r")
# The protocol sends these with a 400 only for a malformed request, and with a 200 for a tool.
_MALFORMED = (-32700, -32600, -32602)
_FAREWELL_SECONDS = 1


@dataclass(slots=True)
class _NoEffect:
    """Stands for an attempt, in a request that is part of none."""

    destination: Destination
    departed: bool = False

    def depart(self) -> None:
        pass


class _Events:
    """Reads the messages of an event stream that is still growing."""

    def __init__(self) -> None:
        self._start = self._searched = 0

    def new_in(self, body: bytes | bytearray) -> list[JsonObject]:
        messages = []
        while end := _END_OF_EVENT.search(body, max(self._start, self._searched - 3)):
            lines = bytes(body[self._start : end.start()]).splitlines()
            messages.append(decoded(b"\n".join(one[5:] for one in lines if one[:5] == b"data:")))
            self._start = end.end()
        self._searched = len(body)
        return messages


class Remote:
    def __init__(
        self,
        destination: Destination,
        url: str,
        headers: Mapping[str, str],
        grant: http.Request | None,
    ) -> None:
        self._destination, self._url, self._grant = destination, url, grant
        self._headers = {**headers, **_KINDS}
        self.is_open = True

    async def exchange(
        self, message: JsonObject, headers: Mapping[str, str], attempt: LiveAttempt | None
    ) -> JsonObject:
        events = _Events()

        async def has_answer(body: bytearray) -> bool:
            """A server may wait for a reply from us, or keep the stream open after its own."""
            heard = events.new_in(body)
            for reply in filter(None, map(reply_to, heard)):
                with suppress(NoResult):  # Its fate says nothing about the call's.
                    await self._send(self._post(reply, headers), None)
            return any(answered_id(one) == message.get("id", 0) for one in heard)

        reply = await self._send(replace(self._post(message, headers), until=has_answer), attempt)
        if message["method"] == "initialize" and (session := reply.headers.get("mcp-session-id")):
            self._headers["Mcp-Session-Id"] = session
        if "id" not in message and 200 <= reply.status < 300:
            return {}
        whole = decoded(reply.body)
        for one in [whole] if whole else _Events().new_in(reply.body):
            if answered_id(one) == message.get("id", 0) and not _goes_by_status(reply, one):
                return one
        raise self._failure(reply, whole)

    def _failure(self, reply: http.Reply, message: JsonObject) -> NoResult:
        if 200 <= reply.status < 300:
            if len(reply.body) >= MAX_MESSAGE_BYTES:
                return lost("reply_too_large", TOO_LARGE)
            return lost("unexpected_reply", f"the server's {reply.status} held no answer")
        detail = f"the server answered {reply.status}"
        match message:
            case {"error": {"message": str(why)}}:
                detail += f": {why}"
        if reply.status in (400, 404) and "Mcp-Session-Id" in self._headers:
            self.is_open = False  # Many servers say 400 of a session that they have forgotten.
            if reply.status == 404:
                return NoResult(TryLater("session_expired", detail))
        outcome = http.by_status(reply, f"http_{reply.status}", detail)
        assert isinstance(outcome, TryLater | Refused | MayHaveArrived)
        return NoResult(outcome)

    def _post(self, message: JsonObject, headers: Mapping[str, str]) -> http.Request:
        body = encoded(message)
        return http.Request(
            "POST", self._url, {**self._headers, **headers}, body, MAX_MESSAGE_BYTES
        )

    async def _send(self, request: http.Request, attempt: LiveAttempt | None) -> http.Reply:
        errand = attempt or _NoEffect(self._destination)
        try:
            if not self._grant:
                return await http.send(request, errand)
            reply = await send_with_token(request, self._grant, errand)
        except http.HttpFailure as failure:
            why = f"the server gave no reply: {failure.code}"
            raise lost(failure.code, why, failure.trouble) from None
        if isinstance(reply, TryLater):
            raise NoResult(reply)
        return reply

    async def close(self) -> None:
        if self.is_open and "Mcp-Session-Id" in self._headers:
            with suppress(NoResult, TimeoutError):
                async with asyncio.timeout(_FAREWELL_SECONDS):
                    await self._send(http.Request("DELETE", self._url, self._headers), None)


def _goes_by_status(reply: http.Reply, answer: JsonObject) -> bool:
    """Whether the status says more than the answer, which a running tool could have caused."""
    match reply.status, answer:
        case 400, {"error": {"code": code}}:
            return code in _MALFORMED
    return reply.status in (401, 403, 429, 502, 504) and "error" in answer
