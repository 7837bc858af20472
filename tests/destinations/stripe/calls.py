"""A payload of each kind, and ways to call the destination without a database."""

import asyncio
import dataclasses

import pytest

from outbox import Capture, Payment, Refund, Transfer
from tests.providers.stripe import API_KEY
from tests.support.attempts import attempt_at
from tests.support.inside.destinations import connection_pool
from tests.support.inside.plugins import Destinations

USD = {"amount": 25_000, "currency": "usd"}
PAYMENT = Payment(customer="cus_1", payment_method="pm_card", **USD)
CAPTURE = Capture(payment="pi_2", **USD)
REFUND = Refund(payment="pi_1", **USD)
TRANSFER = Transfer(recipient="acct_2", **USD)
every_kind = pytest.mark.parametrize(
    "payload", [PAYMENT, CAPTURE, REFUND, TRANSFER], ids=lambda payload: payload.kind
)


def changed(payload, **fields):
    return type(payload)(**payload.model_dump() | fields)


def configured(**settings):
    return Destinations({"stripe": {"type": "stripe", "api_key": API_KEY, **settings}})


def call(verb, stripe, payload, *, settings=None, **attempt_fields):
    destination = configured(url=stripe.url, **settings or {})["stripe"]
    attempt = dataclasses.replace(attempt_at(destination), **attempt_fields)

    async def run():
        async with connection_pool():
            return await getattr(destination, verb)(payload, attempt)

    return asyncio.run(run())


def send(stripe, payload, **options):
    return call("send", stripe, payload, **options)


def look_up(stripe, payload, **options):
    return call("lookup", stripe, payload, **options)
