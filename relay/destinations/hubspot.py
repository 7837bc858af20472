"""HubSpot, through its batch upsert with a batch of one."""

import json
import re
from datetime import timedelta
from decimal import Decimal
from typing import Any

from pydantic import Field, JsonValue

from outbox.payloads.crm import CrmUpsert
from outbox.plugins.destination import LiveAttempt
from outbox.plugins.outcomes import Delivered, MayHaveArrived, Outcome, Refused, TryLater
from outbox.text.environment import Secret
from outbox.text.validation import Name
from relay import http
from relay.attempts.accounts import NamesAccount
from relay.destinations.over_http import OverHttp
from relay.http import oauth
from relay.http.urls import BaseUrl

# Under a second name, pushes to a record would pass each other, and slip past rules.
_USUAL_NAME = {
    other: name
    for name, others in {
        "contacts": ("contact", "0-1"),
        "companies": ("company", "0-2"),
        "deals": ("deal", "0-3"),
        "tickets": ("ticket", "0-5"),
    }.items()
    for other in (name, *others)
}
_OAUTH = ("client_id", "client_secret", "refresh_token")
_LOCKED, _MIGRATING = 423, 477
# Its edge network never reached it. Of a 503, HubSpot says only what it says of a timeout: retry.
_NOT_REACHED = (521, 523, 525, 526)
_RECORD_AT_FAULT = ("VALIDATION_ERROR", "CONFLICT", "OBJECT_ALREADY_EXISTS", "OBJECT_NOT_FOUND")


class HubspotDestination(OverHttp, NamesAccount):
    payloads = (CrmUpsert,)

    url: BaseUrl = "https://api.hubapi.com"
    api_version: str = Field(default="2026-03", pattern=r"^(v3|[0-9]{4}-[0-9]{2})$")
    account: Name | None = None  # The URL is everyone's, and a token doesn't show whose it is.
    token: Secret | None = None
    client_id: Name | None = None
    client_secret: Secret | None = None
    refresh_token: Secret | None = None

    def receiver(self) -> tuple[str, ...]:
        return (self.url, self.api_version, self.account or "")

    @property
    def stated_account(self) -> str | None:
        """The `account` if it is a Hub ID, since only that can be compared with HubSpot's."""
        return self.account if re.fullmatch(r"[0-9]{5,}", self.account or "") else None

    async def ask_account(self, attempt: LiveAttempt) -> str | TryLater | None:
        url = f"{self.url}/account-info/{self.api_version}/details"
        request = http.Request("GET", url, {"Accept": "application/json"})
        reply = await self._call(request, attempt, has_effect=False)
        if isinstance(reply, TryLater):
            return reply
        match reply.status, reply.json:
            case 200, {"portalId": int(hub_id)}:
                return str(hub_id)
            case 200 | 403 | 404, _:
                return None
        outcome = classify(reply)
        return outcome if isinstance(outcome, TryLater) else http.not_taken(reply)

    def check_secrets(self) -> None:
        given = [name for name in _OAUTH if getattr(self, name)]
        if len(given) != (0 if self.token else len(_OAUTH)):
            raise ValueError(f"token: give either this, or all of {', '.join(_OAUTH)}")
        if self.token and not oauth.BEARER_TOKEN.fullmatch(self.token.reveal()):
            raise ValueError("token: must be printable ASCII, without spaces")

    def objection(self, payload: CrmUpsert) -> str | None:
        if (name := _USUAL_NAME.get(payload.object.lower(), payload.object)) != payload.object:
            return f"object: write {name}, not {payload.object}"
        for name, value in payload.fields.items():
            if isinstance(value, list | dict):
                return (
                    f"fields.{name}: a HubSpot property can't hold a list or an object; "
                    'join several choices as "a;b"'
                )
        return None

    async def send(self, payload: CrmUpsert, attempt: LiveAttempt) -> Outcome:
        reply = await self._call(self._upsert(payload), attempt, has_effect=True)
        return reply if isinstance(reply, TryLater) else self.as_promised(reply, classify(reply))

    async def _call(
        self, request: http.Request, attempt: LiveAttempt, *, has_effect: bool
    ) -> http.Reply | TryLater:
        if self.token:
            exchange = http.send if has_effect else http.fetch
            return await exchange(oauth.bearing(request, self.token.reveal()), attempt)
        return await oauth.send_with_token(request, self._grant(), attempt, has_effect=has_effect)

    def _upsert(self, payload: CrmUpsert) -> http.Request:
        properties = {name: _as_text(value) for name, value in payload.fields.items()}
        record = {"id": payload.id, "idProperty": payload.id_field, "properties": properties}
        body = json.dumps({"inputs": [record]}, ensure_ascii=False).encode()
        objects = "v3/objects" if self.api_version == "v3" else f"objects/{self.api_version}"
        return http.Request(
            "POST",
            f"{self.url}/crm/{objects}/{payload.object}/batch/upsert",
            {"Content-Type": "application/json", "Accept": "application/json"},
            body,
            # The reply repeats the properties, perhaps escaped, and is unreadable if it is cut.
            max_reply_bytes=256 * 1024 + 6 * len(body),
        )

    def _grant(self) -> http.Request:
        if not (self.client_id and self.client_secret and self.refresh_token):
            raise ValueError("no credentials")
        form = {
            "grant_type": "refresh_token",
            "client_id": self.client_id,
            "client_secret": self.client_secret.reveal(),
            "refresh_token": self.refresh_token.reveal(),
        }
        return oauth.grant(f"{self.url}/oauth/{self.api_version}/token", form, {})


def _as_text(value: JsonValue) -> str:
    """The value as text, which is all that HubSpot takes. Empty text clears a property."""
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, float):
        return format(Decimal(repr(value)), "f")
    return "" if value is None else str(value)


def classify(reply: http.Reply) -> Outcome:
    answer = reply.json
    if 200 <= reply.status < 300:
        return _batch_result(reply, answer)
    code, detail = f"http_{reply.status}", reply.text.strip() or None
    match answer:
        case {"category": str(category), "message": str(message)}:
            code, detail = category, message
        case {"message": str(message)}:
            detail = message
    waits = {429: _rate_window(reply, answer), _LOCKED: timedelta(seconds=2), _MIGRATING: None}
    if reply.status in waits:
        wait = reply.retry_after or waits[reply.status]
        return TryLater(code, detail, retry_after=wait, trouble="throttled")
    return http.by_status(reply, code, detail, not_sent=_NOT_REACHED)


def _batch_result(reply: http.Reply, answer: Any) -> Outcome:
    match reply.status, answer:
        case 200, {"status": "COMPLETE", "results": [{"id": str(id), **record}], **rest} if (
            id and not rest.get("errors") and not rest.get("numErrors")
        ):
            return Delivered(id, "created" if record.get("new") is True else None)
        case 200 | 207, {
            "status": "COMPLETE",
            "results": [],
            "errors": [{"category": str(category), "message": str(message)}],
        }:
            if category in _RECORD_AT_FAULT:
                return Refused(category, message)
            if category == "RATE_LIMITS":
                return TryLater(category, message, trouble="throttled")
            return MayHaveArrived(category, message)
    return MayHaveArrived("unexpected_reply", f"{reply.status} {reply.text}".strip())


def _rate_window(reply: http.Reply, answer: Any) -> timedelta | None:
    """How long until the limit lifts. The day's ends at a midnight whose zone we don't know."""
    if isinstance(answer, dict) and answer.get("policyName") == "DAILY":
        return None
    stated = reply.headers.get("x-hubspot-ratelimit-interval-milliseconds", "")
    is_number = stated.isascii() and stated.isdigit() and len(stated) < 7
    return timedelta(milliseconds=int(stated) if is_number else 10_000)
