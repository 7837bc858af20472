"""Payments, captures, refunds and transfers, through version 1 of Stripe's API."""

import re
from collections.abc import Iterator, Mapping
from datetime import timedelta

from pydantic import JsonValue, field_validator

from outbox.payloads.base import Payload
from outbox.payloads.money import Capture, Payment, Refund, Transfer
from outbox.plugins.destination import LiveAttempt
from outbox.plugins.outcomes import Finding, Outcome, Refused, TryLater
from outbox.plugins.provider_events import ProviderEvent, Report, TakesEvents
from outbox.text.durations import PositiveDuration
from outbox.text.environment import Secret
from outbox.text.validation import Switch
from relay import http
from relay.attempts.accounts import NamesAccount
from relay.destinations.over_http import OverHttp
from relay.destinations.stripe import calls, events
from relay.destinations.stripe.calls import KEY_LIFETIME, Call, StripePayload
from relay.destinations.stripe.limits import objections
from relay.destinations.stripe.replies import (
    Object,
    account_in,
    as_object,
    classify,
    finding_in,
    obstacle_in,
    refund_finding,
)
from relay.http.urls import BaseUrl, private_parts

_STRIPE = "https://api.stripe.com"
_SECRET_KEY = re.compile(r"[sr]k_(test|live)_")
_MOST_PAGES = 10
_LARGEST_REPLY = 4 * 1024 * 1024  # a page of 100 objects, each with all the metadata it can hold


class StripeDestination(OverHttp, NamesAccount, TakesEvents):
    payloads = (Payment, Capture, Refund, Transfer)
    account_setting = "key_account"

    api_key: Secret
    # Only the key tells Stripe whether money is real, and a reviewer's machine may not have it.
    # So the mode is a setting, which approvals bind and the key must match.
    live: Switch = False
    url: BaseUrl = _STRIPE
    account: str | None = None  # a connected account to act as
    key_account: str | None = None  # the key's own
    api_version: str = "2026-12-16.endive"
    dedupe_window: PositiveDuration = KEY_LIFETIME

    @field_validator("url")
    @classmethod
    def _without_version(cls, url: str) -> str:
        return url.removesuffix("/v1")

    @field_validator("account", "key_account")
    @classmethod
    def _an_account(cls, account: str | None) -> str | None:
        if account is not None and not re.fullmatch(r"acct_[A-Za-z0-9_]+", account):
            raise ValueError("must be the id of an account, which starts with acct_")
        return account

    @field_validator("api_version")
    @classmethod
    def _a_version(cls, version: str) -> str:
        if not re.fullmatch(r"[0-9]{4}-[0-9]{2}-[0-9]{2}(\.[a-z]+)?", version):
            raise ValueError('must be one of Stripe\'s versions, such as "2026-12-16.endive"')
        return version

    @field_validator("dedupe_window")
    @classmethod
    def _while_stripe_remembers(cls, window: timedelta) -> timedelta:
        if window > KEY_LIFETIME:
            raise ValueError("must be at most 24h, after which Stripe may forget a key")
        return window

    def receiver(self) -> tuple[str, ...]:
        usual = (self.url, self.account or "", self.api_version, "live" if self.live else "test")
        return (*usual, self.key_account) if self.key_account else usual

    async def ask_account(self, attempt: LiveAttempt) -> str | TryLater | None:
        headers = self._headers()
        headers.pop("Stripe-Account", None)  # With it, any platform's key gets the same answer.
        request = http.Request("GET", f"{self.url}/v1/account", headers, None, _LARGEST_REPLY)
        return account_in(await http.fetch(request, attempt))

    def check_secrets(self) -> None:
        super().check_secrets()
        key = self.api_key.reveal()
        known = _SECRET_KEY.match(key)
        # A mock or a proxy may have keys of its own.
        if not re.fullmatch(r"[!-~]+", key) or (self.url == _STRIPE and not known):
            raise ValueError("api_key: must be a secret key (sk_...) or a restricted one (rk_...)")
        if known and (known[1] == "live") != self.live:
            advice = "remove `live = true`" if self.live else "set `live = true` to move real money"
            raise ValueError(f"api_key: is a {known[1]} key; {advice}, or use another key")

    def secrets(self) -> Iterator[str]:
        yield from super().secrets()
        yield from private_parts(self.url)

    def objection(self, payload: StripePayload) -> str | None:
        return next(objections(payload), None)

    async def send(self, payload: StripePayload, attempt: LiveAttempt) -> Outcome:
        # Triage has asked already, but this is where an id becomes a path and an amount is scaled.
        if objection := self.objection(payload):
            return Refused("undeliverable", objection)
        # These move the payment's currency, whichever one the reviewer saw.
        if isinstance(payload, Capture | Refund):
            reply = await http.fetch(self._get(calls.intent_of(payload)), attempt)
            if obstacle := obstacle_in(reply, payload):
                return obstacle
        request = self._post(calls.effect(payload, attempt), attempt.idempotency_key)
        reply = await http.send(request, attempt)
        return self.as_promised(reply, classify(reply, payload))

    async def lookup(self, payload: StripePayload, attempt: LiveAttempt) -> Finding:
        if attempt.provider_id:
            found = await self._read(calls.result(payload, attempt.provider_id), attempt)
            return finding_in(found, payload) if found.get("id") == attempt.provider_id else None
        if isinstance(payload, Capture):
            return await self._find_capture(payload, attempt)
        return await self._find_in_list(payload, attempt)

    async def look_again(self, payload: Payload | None, attempt: LiveAttempt) -> Finding:
        if attempt.provider_id:
            found = await self._read(calls.refund(attempt.provider_id), attempt)
            is_it = found.get("id") == attempt.provider_id
            return refund_finding(found, attempt.provider_id) if is_it else None
        # A person resolved it as sent.
        return await self.lookup(payload, attempt) if isinstance(payload, Refund) else None

    @classmethod
    def is_signed(cls, secret: Secret, headers: Mapping[str, str], body: bytes) -> bool:
        return events.is_signed(secret, headers, body)

    @classmethod
    def read_event(cls, body: Mapping[str, JsonValue]) -> ProviderEvent | None:
        return events.read_event(body)

    def reports_in(self, event: ProviderEvent, kind: str, payload: Payload | None) -> list[Report]:
        # One endpoint can get both modes' events, and those of every connected account.
        if event.body.get("livemode") is not self.live or event.body.get("account") != self.account:
            return []
        return events.reports_in(event, kind, payload)

    async def _find_capture(self, payload: Capture, attempt: LiveAttempt) -> Finding:
        intent = await self._read(calls.intent_of(payload), attempt)
        # Somebody else may have captured it. A cancelled payment was captured by nobody.
        if calls.bears_our_key(intent, payload, attempt) or intent.get("status") == "canceled":
            return finding_in(intent, payload)
        return None

    async def _find_in_list(
        self, payload: Payment | Refund | Transfer, attempt: LiveAttempt
    ) -> Finding:
        after = None
        for _ in range(_MOST_PAGES):
            page = await self._read(calls.candidates(payload, attempt, after), attempt)
            if not isinstance(listed := page.get("data"), list):
                raise http.HttpFailure("unexpected_reply")
            for found in map(as_object, listed):
                if calls.bears_our_key(found, payload, attempt):
                    return finding_in(found, payload)
            if not (listed and page.get("has_more")):
                break
            after = as_object(listed[-1]).get("id")
        return None

    async def _read(self, call: Call, attempt: LiveAttempt) -> Object:
        reply = await http.fetch(self._get(call), attempt)
        if reply.status != 200:
            raise http.HttpFailure(f"http_{reply.status}")
        return as_object(reply.json)

    def _get(self, call: Call) -> http.Request:
        url = f"{self.url}/v1/{call.path}?{call.query}".removesuffix("?")
        return http.Request("GET", url, self._headers(), max_reply_bytes=_LARGEST_REPLY)

    def _post(self, call: Call, key: str) -> http.Request:
        headers = self._headers() | {
            "Content-Type": "application/x-www-form-urlencoded",
            "Idempotency-Key": key,
        }
        url = f"{self.url}/v1/{call.path}"
        return http.Request("POST", url, headers, call.form, _LARGEST_REPLY)

    def _headers(self) -> dict[str, str]:
        headers = {
            "Authorization": f"Bearer {self.api_key.reveal()}",
            "Stripe-Version": self.api_version,
        }
        return headers | ({"Stripe-Account": self.account} if self.account else {})
