"""What the two ways to reach a server have in common: JSON-RPC messages, and failing."""

import json
from collections.abc import Mapping
from typing import Protocol

from gate.upstream import JsonObject
from outbox.plugins.destination import LiveAttempt
from outbox.plugins.outcomes import MayHaveArrived, Refused, Trouble, TryLater

MAX_MESSAGE_BYTES = 32 * 1024 * 1024
TOO_LARGE = f"the server sent a message of over {MAX_MESSAGE_BYTES:,} bytes"
_METHOD_NOT_FOUND = -32601


class NoResult(Exception):
    """A request got no result. `outcome` is what that proves, if it was a call that departed."""

    def __init__(self, outcome: TryLater | Refused | MayHaveArrived) -> None:
        super().__init__(outcome.detail or outcome.code)
        self.outcome = outcome


class Link(Protocol):
    @property
    def is_open(self) -> bool: ...

    async def exchange(
        self, message: JsonObject, headers: Mapping[str, str], attempt: LiveAttempt | None
    ) -> JsonObject:
        """Send it once, and return the answer, which for a notification is empty."""

    async def close(self) -> None: ...


def lost(code: str, detail: str, trouble: Trouble = "outage") -> NoResult:
    return NoResult(MayHaveArrived(code, detail, trouble=trouble))


def encoded(message: JsonObject) -> bytes:
    return json.dumps({"jsonrpc": "2.0", **message}, separators=(",", ":")).encode()


def decoded(text: bytes) -> JsonObject:
    """The message, or an empty one for junk, such as a line that a server printed by mistake."""
    try:
        message = json.loads(text.decode(errors="replace"))
    except (ValueError, RecursionError):
        return {}
    return message if isinstance(message, dict) and message.get("jsonrpc") == "2.0" else {}


def answered_id(message: JsonObject) -> int | None:
    """Which of our requests this answers. A server numbers its own requests alike."""
    is_answer = "method" not in message and ("result" in message or "error" in message)
    return message["id"] if is_answer and type(message.get("id")) is int else None


def reply_to(message: JsonObject) -> JsonObject | None:
    """Refuse a request for sampling, elicitation or roots. Nobody is here to answer one."""
    if "method" not in message or "id" not in message:
        return None
    if message["method"] == "ping":
        return {"id": message["id"], "result": {}}
    refusal = {"code": _METHOD_NOT_FOUND, "message": "This client only calls tools"}
    return {"id": message["id"], "error": refusal}
