"""Each signature works through the real framework, or is refused by name when it is defined."""

import json
from functools import partial
from importlib import import_module
from typing import Annotated, Optional

import pytest
import sqlalchemy as sa
from pydantic import BaseModel, Field
from sqlalchemy.ext.asyncio import create_async_engine
from sqlalchemy.orm import Session
from typing_extensions import TypeAliasType

from outbox import AsyncOutbox, ConfigError, Outbox
from tests.adapters.drivers import FRAMEWORKS, TICKET, Ask, driver_for
from tests.adapters.shop import KEY, adapter_for, payload
from tests.support.programs import on_sqlite

MODULES = {
    "langgraph": ["langgraph.prebuilt", "langchain_core.tools", "langchain_core.runnables"],
    "openai_agents": ["agents.tool_context"],
    "mcp": ["mcp.server.mcpserver"],
}
# What follows the session, and what must hold in the function. The model passes order=42.
EVERYWHERE = [
    ("order: int, a: C, *, b: 'Optional[C]' = None", "isinstance(a, C) and a is b"),
    ("_a: Annotated[C, ''], order: int, /, b: Alias", "isinstance(b, C) and _a is b"),
    (
        "order: int, n: int = Field(3), m: list[int] = Field(default_factory=list)",
        "n + len(m) == 3",
    ),
    ("order: int, n: Annotated[int, Field(gt=0)] = 3, m: dict[str, int] = {}", "n == 3"),
    ("order: Annotated[int, Field(alias='orderId')]", "True"),
    ("order: int = Field(alias='orderId')", "True"),
    ("order: int = Field(7, validation_alias='orderId')", "True"),
    ("order: Order", "isinstance(order, Order)"),
    ("order, function: int = 1, connection: int = 2", "function + connection == 3"),
]
PARTICULAR = {
    "openai_agents": [
        ("c: ToolContext[dict], order: int", "(c.tool_name, c.tool_call_id) == ('refund', 'id')"),
        ("order: int, c: ToolContext | None = None", "c.agent.name == 'Support'"),
        ("order: int, c: ToolContext", "json.loads(c.tool_call.arguments) == {'order': 42}"),
    ],
    "pydantic_ai": [("ctx, order: int", "ctx.tool_call_id == 'id'")],
    "langgraph": [
        ("order: int, runtime", "runtime.tool_call_id == 'id'"),
        ("order: int, r: C[None, dict], callbacks=None", "r.state and callbacks"),
        ("order: int, state: Annotated[dict, InjectedState]", "state['messages']"),
        ("order: int, id: Annotated[str, InjectedToolCallId]", "id == 'id'"),
        ("order: int, config: Annotated[RunnableConfig, InjectedToolArg]", "config['metadata']"),
        ("order: int, config: RunnableConfig", "config['configurable']['thread_id'] == TICKET"),
    ],
    "mcp": [("order: int, n: Annotated[int, Resolve(double)]", "n == 84")],
}


class Order(BaseModel):
    id: int


def double(order: int) -> int:
    return order * 2


def define(framework, parameters, holds="True"):
    context = driver_for(framework).CONTEXT
    names = {"C": context, "Alias": TypeAliasType("Alias", context), "Optional": Optional}
    for module in map(import_module, MODULES.get(framework, [])):
        names |= {name: getattr(module, name) for name in dir(module) if name[0].isupper()}
    names |= globals() | {"Annotated": Annotated, "Field": Field, "json": json, "TICKET": TICKET}
    source = f"""
from __future__ import annotations
def refund({parameters}):
    "Refund an order."
    assert {holds}
    return payload(getattr(order, "id", order))
"""
    exec(source, names)
    return names["refund"]


def propose(shop, function, number, pause, key=KEY, **options):
    """Call the tool as its schema says, and see that the model is asked for nothing hidden."""
    has_key = pause or shop.framework == "mcp"
    template = f"{number}:{key}" if has_key else None
    agent = shop.agent(function, key=template, pause=pause, **options)
    tool = agent.tools[0]
    asked = driver_for(shop.framework).schema(tool)["properties"]
    assert not {"a", "b", "c", "ctx", "runtime", "state", "config", "secret", "session"} & {*asked}
    name = next(name for name in ("order", "orderId", "id") if name in asked)
    arguments = {name: {"id": 42} if ".id" in key and name == "order" else 42}
    before = len(shop.actions)
    ended = agent.run([Ask("id", arguments, getattr(tool, "name", None) or tool.__name__)])
    assert len(shop.actions) == before + 1, ended.heard
    assert shop.actions[-1].payload == payload(42)
    assert shop.actions[-1].key.startswith(f"{number}:refund:42" if has_key else "call:")
    if pause:
        assert ended.is_paused
        shop.deliver()
        assert "was delivered" in agent.resume(ended.state).heard[0]


class Till:
    def refund(self, session: Session, secret: str, order: "int"):
        """Refund an order."""
        assert secret == "fixed"
        return payload(order)

    async def __call__(self, session, order: "int"):
        """Refund an order."""
        return payload(order)


@on_sqlite
@pytest.mark.parametrize(
    ("framework", "pause"),
    [(name, pause) for name in FRAMEWORKS for pause in {False, name != "mcp"}],
)
def test_every_signature_works(shop, framework, pause):
    url = shop.site.engine.url.set(drivername="sqlite+aiosqlite")
    awaited = AsyncOutbox(create_async_engine(url, poolclass=sa.NullPool), agent="bot")
    cases = {
        "partial": (partial(Till().refund, secret="fixed"), {}),
        "object": (Till(), {"box": awaited}),
    }
    for parameters, holds in EVERYWHERE + PARTICULAR[framework]:
        key = "refund:{order.id}" if "Order" in parameters else KEY
        cases[parameters] = define(framework, f"session, {parameters}", holds), {"key": key}
    for number, (name, (function, options)) in enumerate(cases.items()):
        print(name)
        propose(shop, function, number, pause, conversation=lambda _, n=number: n, **options)


@pytest.mark.parametrize(
    ("framework", "parameters"),
    [
        ("pydantic_ai", "session, *odd"),
        ("pydantic_ai", "session, odd: Missing"),
        ("pydantic_ai", "session, odd: Session"),
        ("pydantic_ai", "odd: C[None], session"),
        ("pydantic_ai", "odd: int | None"),
        ("pydantic_ai", "self, session"),
        ("openai_agents", "session, _odd: int"),
        *(("langgraph", f"session, {name}: int") for name in ("config", "runtime", "args", "_odd")),
    ],
)
def test_the_rest_is_refused_by_name(framework, parameters):
    gated = adapter_for(framework).gated(Outbox("sqlite:///never-opened.db"), destination="d")

    with pytest.raises(ConfigError, match=r"'(_?odd|self|config|runtime|args)'"):
        gated(define(framework, parameters))
