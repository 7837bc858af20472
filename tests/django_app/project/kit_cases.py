"""A project's own tests, which pytest-django runs."""

import asyncio

import pytest
from asgiref.sync import sync_to_async
from django.db import connection, connections, transaction
from shop.models import Order
from shop.plugins import committed
from shop.tests import call, credit

from outbox import Webhook
from outbox.django import box


@pytest.fixture
def gated_outbox_config():
    return "outbox.toml"


@pytest.mark.django_db
def test_a_tool_its_predicate_and_its_hook(gated_outbox):
    order = Order.objects.create()
    call(credit, order=order.id)
    assert [payload.event for payload in gated_outbox.drain()] == ["credit"]
    assert (Order.objects.get().credits, committed) == (1, [1, f"credit:{order.id}"])
    assert [action.payload.event for action in gated_outbox.pending()] == ["thanks"]


def test_neither_a_predicate_nor_an_async_hook_can_write(gated_outbox):
    order = Order.objects.create()
    call(credit, order=order.id)
    with transaction.atomic():
        meddle = Webhook(event="meddle", data={"order": order.id})
        box.enqueue(connection, meddle, destination="partner", key="meddle")
    assert [action.key for action in gated_outbox.pending()] == ["meddle"]
    gated_outbox.reject("meddle")
    gated_outbox.drain()
    assert "count_awaited is failing: OrmOutsideTransaction" in gated_outbox.describe()
    asyncio.run(sync_to_async(connections.close_all)())
    assert Order.objects.get().credits == 1  # by the credit alone
