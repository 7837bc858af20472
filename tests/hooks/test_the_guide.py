"""The guide's hook leaves an order right, however late it runs."""

import sys
from types import SimpleNamespace

import pytest
from sqlalchemy.orm import Session

from outbox import Delivered, Refund, Refused, sender
from tests.manual.pages import blocks
from tests.manual.reader import Order
from tests.support.inside.plugins import registry

REFUND = Refund(payment="pi_1", amount=100, currency="usd")


class Story:
    """Each step leaves the order to the hook, as an agent that calls over HTTP must."""

    def __init__(self, site):
        self.site, self.answers = site, []
        sender("bank", Refund)(lambda payload, attempt: self.answers.pop())
        site.configure(destinations={"bank": {"type": "bank"}}, rules=[])
        Order.metadata.create_all(site.engine)
        site.sql("INSERT INTO orders VALUES (42, 'refund_pending', 'pi_1', false)")
        self.id = site.propose(REFUND, destination="bank", key="refund:42").id

    @property
    def action(self):
        return self.site.box.get(self.id)

    @property
    def status(self):
        with Session(self.site.engine) as session:
            return session.get_one(Order, 42).status

    def cancel(self):
        self.site.cancel(self.action)

    def reopen(self):
        with self.site.engine.begin() as connection:
            self.site.box.reopen(connection, "refund:42", REFUND)

    def edit(self):
        self.site.gate.edit(self.action, {"amount": 50}, by="bo")

    def reject(self):
        self.site.gate.reject(self.action, by="ana", reason="No")

    def deliver(self, answer=None):
        self.answers.append(answer or Delivered())
        self.site.gate.approve(self.action, by="ana")

    def fail(self):
        self.deliver(Refused("no_funds"))

    def reverse(self):
        self.site.cli("resolve", self.id, "--reversed")

    def retry(self):
        self.site.gate.retry(self.action, by="ops")


@pytest.mark.parametrize(
    ("on_time", "late", "status"),
    [
        ("", "cancel reopen", "refund_pending"),
        ("cancel", "reopen edit", "refund_pending"),
        ("cancel", "reopen reject", "paid"),
        ("", "fail retry deliver", "refunded"),
        ("deliver", "reverse retry", "refund_pending"),
    ],
)
def test_the_order_ends_up_true_to_its_refund(site, monkeypatch, on_time, late, status):
    story = Story(site)
    monkeypatch.setitem(sys.modules, "shop.models", SimpleNamespace(Order=Order, box=site.box))
    exec(blocks("docs/guides/agents/hooks.md", "python")[0].text, {"__name__": "shop_hooks"})
    site.drain()
    for step in on_time.split():
        getattr(story, step)()
        site.drain()
    with monkeypatch.context() as meanwhile:
        meanwhile.setattr(registry, "hooks", {})  # A relay that lacks the hook leaves its jobs.
        for step in late.split():
            getattr(story, step)()
            site.drain()
    site.drain()
    assert story.status == status
