"""Trace context, from the agent's call to each attempt."""

import asyncio
import subprocess
import sys

import pytest
from opentelemetry import trace
from opentelemetry.sdk.trace import SpanProcessor, TracerProvider
from opentelemetry.sdk.trace.export import SimpleSpanProcessor
from opentelemetry.sdk.trace.export.in_memory_span_exporter import InMemorySpanExporter
from sqlalchemy.exc import DBAPIError

from outbox import AsyncOutbox, Webhook
from tests.support.inside.monitoring import tracer_in_use
from tests.support.inside.store import insert
from tests.support.programs import on_postgresql, on_sqlite
from tests.support.receiver import Answer
from tests.support.separated import separated


@pytest.fixture
def provider(monkeypatch):
    provider = TracerProvider(shutdown_on_exit=False)
    monkeypatch.setattr(trace, "get_tracer_provider", lambda: provider)  # It can be set only once.
    return provider


@pytest.fixture
def spans(provider):
    provider.add_span_processor(SimpleSpanProcessor(exporter := InMemorySpanExporter()))
    return lambda: [one for one in exporter.get_finished_spans() if one.name == "send partner"]


def in_span(provider):
    return provider.get_tracer("agent").start_as_current_span("turn")


def test_each_attempt_is_a_child_of_the_span_that_proposed(site, provider, spans):
    site.configure(retry=["0s"], dedupe_window="1h")
    site.receiver.script = [Answer(500)]
    with in_span(provider) as turn:
        action = site.propose(Webhook(event="private-words"), tenant="private-words")
    site.drain()
    first, second = spans()
    for span in (first, second):
        assert (span.context.trace_id, span.parent.span_id) == (
            turn.context.trace_id,
            turn.context.span_id,
        )
        assert "private-words" not in span.to_json()
    assert (first.attributes["error.type"], first.status.is_ok) == ("http_500", False)
    assert dict(second.attributes) == {
        "outbox.action.id": action.id,
        "outbox.action.kind": "webhook",
        "outbox.destination": "partner",
        "outbox.attempt": 2,
        "outbox.outcome": "delivered",
    }


@on_sqlite
def test_the_async_client_carries_it_too(site, provider, spans):
    async def propose():
        box = AsyncOutbox(site.url, agent="bot")
        async with box.engine.begin() as connection:
            await box.enqueue(connection, Webhook(event="x"), destination="partner", key="k")
        await box.engine.dispose()

    with in_span(provider) as turn:
        asyncio.run(propose())
    site.drain()
    assert [span.parent.span_id for span in spans()] == [turn.context.span_id]


@on_sqlite
@pytest.mark.parametrize("stored", [None, "nonsense"])
def test_an_action_without_a_usable_context_starts_its_own_trace(site, provider, spans, stored):
    site.propose()
    site.sql("UPDATE outbox_actions SET traceparent = :stored", stored=stored)
    with in_span(provider):
        site.drain()
    assert [span.parent for span in spans()] == [None]


@on_sqlite
@pytest.mark.parametrize("moment", ["on_start", "on_end"])
def test_a_broken_exporter_neither_stops_nor_repeats_a_send(site, provider, moment):
    broken = type("Broken", (SpanProcessor,), {moment: lambda *arguments, **options: 1 / 0})
    provider.add_span_processor(broken())
    action = site.propose()
    site.drain()
    assert (site.state(action), len(site.receiver.requests)) == ("delivered", 1)


@on_postgresql
def test_the_agents_role_may_store_a_context_and_nothing_else_there(site, provider, monkeypatch):
    with separated(site):
        with in_span(provider) as turn:
            site.propose()
        [(stored,)] = site.sql("SELECT traceparent FROM outbox_actions")
        assert f"{turn.context.trace_id:032x}" in stored
        monkeypatch.setattr(insert, "current_traceparent", lambda: "free text")
        with pytest.raises(DBAPIError, match="as the client does"):
            site.propose()


@on_sqlite
def test_it_is_neither_loaded_nor_used_unasked(site):
    script = f"""
import asyncio, sys, outbox, relay
box = outbox.Outbox({site.url!r}, agent="bot")
with box.engine.begin() as connection:
    box.enqueue(connection, outbox.Webhook(event="x"), destination="partner", key="k")
asyncio.run(relay.Relay({str(site.config)!r}).run(drain=True))
assert not [name for name in sys.modules if name.startswith(("opentelemetry", "prometheus"))]
"""
    subprocess.run([sys.executable, "-c", script], check=True)
    assert site.receiver.events == ["x"]
    assert tracer_in_use() is None
