"""Webhooks, signed as the Standard Webhooks specification says."""

import base64
import hmac
import time
from collections.abc import Iterator
from functools import cached_property
from typing import Any, Self

from pydantic import Field, field_validator, model_validator
from pydantic_core import to_json

from outbox.payloads.web import Webhook
from outbox.plugins.destination import LiveAttempt
from outbox.plugins.outcomes import Delivered, Outcome, Refused, TryLater
from outbox.text.environment import Secret
from relay import http
from relay.destinations.over_http import WithCredentials, check_one_source
from relay.destinations.signing_keys import PREFIX, signing_key
from relay.http.urls import HttpUrl, private_parts

_SHORTEST_KEY_BYTES = 24
_OWN_HEADERS = ("Content-Type", "webhook-id", "webhook-timestamp", "webhook-signature")


class WebhookDestination(WithCredentials):
    payloads = (Webhook,)

    url: HttpUrl
    secret: tuple[Secret, ...] = Field(min_length=1)  # several while one replaces another

    @field_validator("secret", mode="before")
    @classmethod
    def _one_or_several(cls, secret: Any) -> Any:
        return secret if isinstance(secret, list) else [secret]

    @model_validator(mode="after")
    def _each_header_has_one_source(self) -> Self:
        own = [("the relay", name) for name in _OWN_HEADERS]
        own += [("basic", "Authorization")] if self.basic else []
        check_one_source([*own, *(("secret_headers", name) for name in self.secret_headers)])
        return self

    def receiver(self) -> tuple[str, ...]:
        return (self.url,)

    def check_secrets(self) -> None:
        super().check_secrets()
        for secret in self.secret:
            _strong_key(secret)

    def secrets(self) -> Iterator[str]:
        yield from (secret.reveal().removeprefix(PREFIX) for secret in self.secret)
        yield from super().secrets()
        yield from private_parts(self.url)

    async def send(self, payload: Webhook, attempt: LiveAttempt) -> Outcome:
        message = {
            "type": payload.event,
            "timestamp": attempt.proposed_at.isoformat().replace("+00:00", "Z"),
            "data": payload.data,
        }
        body = to_json(message)
        headers = self._headers(attempt.idempotency_key, body)
        request = http.Request("POST", self.url, headers, body, max_body_seconds=0.25)
        reply = await http.send(request, attempt)
        return self.as_promised(reply, classify(reply))

    def _headers(self, message_id: str, body: bytes) -> dict[str, str]:
        timestamp = str(int(time.time()))
        signed = f"{message_id}.{timestamp}.".encode() + body
        return {
            **self.credentials(),
            "Content-Type": "application/json",
            "webhook-id": message_id,
            "webhook-timestamp": timestamp,
            "webhook-signature": " ".join([_sign(keyed, signed) for keyed in self._keyed]),
        }

    @cached_property
    def _keyed(self) -> list[hmac.HMAC]:
        return [hmac.new(_strong_key(secret), digestmod="sha256") for secret in self.secret]


def _sign(keyed: hmac.HMAC, message: bytes) -> str:
    # hmac.digest() gives up the interpreter's lock on every call, and must queue to get it back.
    signature = keyed.copy()
    signature.update(message)
    return f"v1,{base64.b64encode(signature.digest()).decode()}"


def classify(reply: http.Reply) -> Outcome:
    if 200 <= reply.status < 300:
        return Delivered()
    code, detail = f"http_{reply.status}", reply.text.strip() or None
    if reply.status in (302, 303):
        detail = "the receiver may have acted; redirects aren't followed, so have it answer 2xx"
    if reply.status in (301, 307, 308):
        return Refused(code, "redirects aren't followed; set `url` to the final address")
    if reply.status == 410:
        return TryLater(code, detail, trouble="gone")
    # Standard Webhooks retries every failure, but only because it expects receivers to deduplicate.
    if 400 <= reply.status < 500 and reply.status != 408:
        return http.not_taken(reply, detail=detail)
    return http.in_doubt(reply, detail=detail)


def _strong_key(secret: Secret) -> bytes:
    if len(key := signing_key(secret)) < _SHORTEST_KEY_BYTES:
        raise ValueError(
            f"secret: must be {PREFIX} and the base64 of at least {_SHORTEST_KEY_BYTES} random "
            f"bytes, as from: echo {PREFIX}$(openssl rand -base64 32)"
        )
    return key
