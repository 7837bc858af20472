"""A shop's own functions, which know nothing of the outbox."""

from __future__ import annotations

import enum
import sys
import threading
from datetime import datetime
from decimal import Decimal
from pathlib import Path

import httpx
import requests
import slack_sdk
import stripe
from pydantic import BaseModel, SecretStr
from starlette.exceptions import HTTPException
from twilio.rest import Client

from outbox import Attempt

calls = []
tickets = [1]
url = None
release = threading.Event()


class Speed(enum.StrEnum):
    FAST = "fast"


class Patch(BaseModel):
    name: str | None = None
    phone: str | None = None


def send_sms(ticket: int, text: str, urgent: bool = False) -> dict:
    """Text the ticket's customer."""
    calls.append((ticket, text, urgent))
    return {"sid": "SM1"}


def typed(amount: Decimal, /, at: datetime, *rest: Speed, blob: bytes, patch: Patch, **more):
    calls.append((amount, at, rest, blob, patch.model_dump(exclude_unset=True), more))
    return object()


def loose(value=None, token: SecretStr | None = None):
    calls.append(value)


async def charge(order: str, idempotency_key: str, attempt: Attempt):
    calls.append((order, idempotency_key, attempt.tenant))
    return order


async def charge_twice(order: str, idempotency_key: str):
    await charge(order, idempotency_key=idempotency_key)
    await charge(order)
    calls.append(idempotency_key)
    if len(calls) == 1:
        raise ConnectionResetError


def text_and_fail(why: str):
    for ticket in tickets:
        send_sms(ticket, "Hi")
    raise ValueError(why)


def stumble(how: str):
    if how == "exit":
        sys.exit(3)
    if how == "answer":
        raise HTTPException(400)
    if how == "hang":
        release.wait()
    if how == "file":
        Path(__file__, "missing").read_text()
    if how == "cut off":
        raise ConnectionResetError
    if how == "lazy":
        return (calls.append(one) for one in "ab")
    raise ValueError("the token is hunter22")


def through(sdk: str):
    if sdk == "twilio":
        client = Client("AC1", "hunter22")
        client.api.base_url = url
        return client.messages.create(to="+15550100", from_="+15550101", body="Hi")
    if sdk == "stripe":
        client = stripe.StripeClient("hunter22", base_addresses={"api": url}, max_network_retries=0)
        return client.v1.refunds.create({"charge": "ch_1"})
    if sdk == "slack":
        client = slack_sdk.WebClient("hunter22", base_url=f"{url}/", retry_handlers=[])
        return client.chat_postMessage(channel="C1", text="Hi")
    if sdk == "stripe, retrying":
        client = stripe.StripeClient("hunter22", base_addresses={"api": url}, max_network_retries=1)
        return client.v1.refunds.create({"charge": "ch_1"})
    if sdk == "slack, retrying":
        client = slack_sdk.WebClient("hunter22", base_url=f"{url}/")
        return client.chat_postMessage(channel="C1", text="Hi")
    if sdk == "httpx":
        return httpx.post(f"{url}/hunter22").raise_for_status()
    return requests.post(f"{url}/hunter22")
