"""What the pages take their reader to have, and what the reader does with their examples."""

import asyncio
import os
import re
import sys
import tomllib
from importlib import import_module
from pathlib import Path
from types import ModuleType, SimpleNamespace

import sqlalchemy as sa
import tomli_w
from sqlalchemy.orm import DeclarativeBase, Mapped, Session, mapped_column

from gate import Gate
from outbox import Outbox, Refund
from relay import Relay
from tests.manual.pages import blocks
from tests.support.inside.config import Config
from tests.support.inside.policy import inspect_policy
from tests.support.site import SECRET


class Base(DeclarativeBase):
    pass


class Order(Base):
    __tablename__ = "orders"
    id: Mapped[int] = mapped_column(primary_key=True)
    status: Mapped[str] = mapped_column(default="paid")
    payment: Mapped[str] = mapped_column(default="pi_1")
    disputed: Mapped[bool] = mapped_column(default=True)


# Nothing is approved for these, so nothing is sent to them.
DESTINATIONS = {
    "stripe": {"type": "stripe", "api_key": "sk_test_1", "url": "http://127.0.0.1:9"},
    "mail": {"type": "smtp", "url": "smtp://127.0.0.1:9", "from": "shop@example.com"},
}


def follow(page, folder):
    """Run the page's Python from top to bottom, and load each of its configurations."""
    os.chdir(folder)
    os.environ["XDG_STATE_HOME"] = str(folder / "state")
    sys.path.insert(0, str(folder))
    names = _set_up_shop()
    for block in blocks(page, "python"):
        if block.file:
            Path(block.file).parent.mkdir(exist_ok=True)
            Path(block.file).write_text(block.text, "utf-8")
            names |= vars(import_module(block.file.removesuffix(".py").replace("/", ".")))
        else:
            exec(compile("\n" * (block.line - 1) + block.text, page, "exec"), names)
    for block in blocks(page, "toml"):
        _load(block.text)
    if check := AFTERWARDS.get(page):
        check(SimpleNamespace(**names))


def _set_up_shop():
    settings = {"database": "sqlite:///app.db", "destinations": DESTINATIONS}
    Path("outbox.toml").write_text(tomli_w.dumps(settings))
    Path("receipt.pdf").write_bytes(b"%PDF")
    sys.modules["shop.models"] = models = ModuleType("shop.models")
    engine = sa.create_engine(settings["database"])
    models.Order, models.box = Order, Outbox(engine)
    Base.metadata.create_all(engine)
    with Session(engine) as session, session.begin():
        session.add(Order(id=42))
    return {"__name__": "__main__", "engine": engine, "box": models.box, "Order": Order}


def _load(text):
    for variable in re.findall(r"\$\{(\w+)\}", text):
        os.environ[variable] = SECRET
    settings = tomllib.loads(text)
    settings["destinations"] = DESTINATIONS | settings.get("destinations", {})
    Path("example.toml").write_text(tomli_w.dumps(settings))
    config = Config("example.toml")
    _, mistakes = inspect_policy(config)
    assert not [one for one in mistakes if one.level == "error" or "rules" in settings], mistakes
    assert all(config.destinations[name] for name in config.destinations)


def _propose_refund(page, amount):
    with Session(page.engine) as session, session.begin():
        session.get_one(Order, 42).status = "refund_pending"
        refund = Refund(payment="pi_1", amount=amount, currency="usd")
        options = {"destination": "stripe", "key": "refund:42", "about": ["order:42"]}
        return page.box.enqueue(session, refund, **options)


def _drain():
    asyncio.run(Relay().run(drain=True))


def _an_erasure_releases_the_order_and_a_reopening_does_not(page):
    def status():
        _drain()
        with Session(page.engine) as session:
            return session.get_one(Order, 42).status

    action = _propose_refund(page, 100)
    with page.engine.begin() as connection:
        page.box.cancel(connection, action)
        page.box.reopen(connection, action.key, action.payload)
    assert status() == "refund_pending"
    Gate().erase("order:42", by="ana")
    assert status() == "paid"


def _the_predicate_finds_the_order(page):
    with Session(page.engine) as session:
        assert page.order_is_disputed(session, _propose_refund(page, 100))


def _the_application_runs_the_relay(page):
    from starlette.testclient import TestClient

    with TestClient(page.app):
        assert page.box.wait(_propose_refund(page, 100), until="judged").state == "pending"


# For pages whose examples only define functions, and which no other test calls.
AFTERWARDS = {
    "docs/guides/agents/hooks.md": _an_erasure_releases_the_order_and_a_reopening_does_not,
    "docs/guides/policy/predicates.md": _the_predicate_finds_the_order,
    "docs/guides/operations/relay.md": _the_application_runs_the_relay,
}
