"""A shop whose refund tool notes each refund in a table, and whose payments are noted too."""

from functools import cached_property
from importlib import import_module

import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncSession, create_async_engine
from sqlalchemy.orm import Session

from outbox import AsyncOutbox, Delivered, Webhook
from tests.adapters.drivers import Ask, driver_for

KEY = "refund:{order}"
REVIEW = [{"name": "finance", "then": "review", "role": "finance"}]
NOTE = sa.text("INSERT INTO refunds VALUES (:order)")


def ask(order=42, id="call-1", **arguments):
    return Ask(id, {"order": order, **arguments})


def payload(order, amount=250, note=""):
    return Webhook(event="refund", data={"order": order, "amount": amount, "note": note})


def refund(session: Session, order: int, amount: int = 250, note: str = ""):
    """Refund an order."""
    session.execute(NOTE, {"order": order})
    return {"payload": payload(order, amount, note), "about": [f"order:{order}"]}


def awaited_refund():
    async def refund(session: AsyncSession, order: int, amount: int = 250, note: str = ""):
        """Refund an order."""
        await session.execute(NOTE, {"order": order})
        return payload(order, amount, note)

    return refund


def adapter_for(framework):
    return import_module(f"outbox.adapters.{framework}")


def agent_for(framework, box, folder, function=refund, *, pause=False, **options):
    adapter = adapter_for(framework)
    gated = adapter.gated(box, destination="partner", pause=pause and framework != "mcp", **options)
    status = adapter.status_tool(box, tenant=options.get("tenant"))
    return driver_for(framework).Driver([gated(function), status], folder)


class Shop:
    def __init__(self, site, framework):
        self.site, self.framework, self.sent = site, framework, []
        site.sql("CREATE TABLE refunds (order_id INTEGER)")

    def agent(self, function=refund, box=None, **options):
        return agent_for(
            self.framework, box or self.site.box, self.site.folder, function, **options
        )

    def awaited_agent(self, **options):
        url = self.site.engine.url
        url = url.set(drivername="sqlite+aiosqlite") if url.drivername == "sqlite" else url
        engine = create_async_engine(url, poolclass=sa.NullPool)  # Each run has a loop of its own.
        return self.agent(awaited_refund(), AsyncOutbox(engine, agent="bot"), **options)

    def ask_finance(self):
        self.site.configure(rules=REVIEW)
        self.gate.add_reviewer("ana", roles=["finance"], by="admin")

    @cached_property
    def stepper(self):
        """With the policy that is configured by now."""
        from tests.support.stepping import Stepper  # A rival process does without the relay.

        stepper = Stepper(self.site.config)
        self.site.callback(stepper.close)
        stepper.store_policy()
        return stepper

    @property
    def gate(self):
        return self.stepper.gate

    def deliver(self):
        """Do a relay's work, which is quicker than starting one."""
        self.stepper.triage()
        while claims := self.stepper.claim():
            self.sent += [claim.payload.data for claim in claims]
            self.stepper.settle_all([(claim, Delivered("receipt-1")) for claim in claims])

    @property
    def actions(self):
        return self.site.box.list()[::-1]

    def action(self, order=42):
        [action] = [one for one in self.actions if one.payload.data["order"] == order]
        return action

    def approve(self, order=42):
        self.gate.approve(self.action(order), by="ana")
        self.deliver()

    @property
    def writes(self):
        return sorted(order for (order,) in self.site.sql("SELECT * FROM refunds"))

    @property
    def paid(self):
        """Once all is sent that may be."""
        self.deliver()
        return sorted(data["order"] for data in self.sent)
