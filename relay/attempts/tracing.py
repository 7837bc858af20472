"""A span for each attempt, in the trace of whoever proposed the action."""

import logging
import sys
from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING

import sqlalchemy as sa

from outbox.store.schema.tables import actions
from outbox.store.sql.dialect import among
from relay.attempts.in_flight import Claim
from relay.attempts.meter import outcome_name
from relay.attempts.next_state import Ending

if TYPE_CHECKING:
    from opentelemetry.trace import Tracer

log = logging.getLogger("relay")

_ORIGINS = sa.select(*actions.c["id", "traceparent", "attempts"]).where(among(actions.c.id, "ids"))


def tracer_in_use() -> "Tracer | None":
    """Return a tracer, or None unless this process has set a tracer provider."""
    if "opentelemetry.trace" not in sys.modules:
        return None
    from opentelemetry import trace

    provider = trace.get_tracer_provider()
    is_unset = isinstance(provider, trace.ProxyTracerProvider | trace.NoOpTracerProvider)
    return None if is_unset else provider.get_tracer("gated-outbox")


def read_origins(connection: sa.Connection, claims: list[Claim]) -> None:
    """Add to each claim what its span needs. It is a separate query, so only tracing pays."""
    by_id = {claim.attempt.action_id: claim for claim in claims}
    for id, traceparent, attempts in connection.execute(_ORIGINS, {"ids": list(by_id)}):
        by_id[id].traceparent, by_id[id].number = traceparent, attempts


async def dispatch_in_span(
    tracer: "Tracer", destination: str, dispatch: Callable[[Claim], Awaitable[Ending]], claim: Claim
) -> Ending:
    from opentelemetry.context import Context
    from opentelemetry.trace import SpanKind, StatusCode
    from opentelemetry.trace.propagation.tracecontext import TraceContextTextMapPropagator

    carrier = {"traceparent": claim.traceparent or ""}
    parent = TraceContextTextMapPropagator().extract(carrier, Context())
    attributes: dict[str, str | int] = {
        "outbox.action.id": claim.attempt.action_id,
        "outbox.action.kind": claim.payload.kind,
        "outbox.destination": destination,
        "outbox.attempt": claim.number,
    }
    ending: Ending | None = None
    try:
        with tracer.start_as_current_span(
            f"send {destination}", parent, SpanKind.CLIENT, attributes
        ) as span:
            ending = await dispatch(claim)
            span.set_attribute("outbox.outcome", outcome_name(ending))
            if code := getattr(ending, "code", None):
                span.set_attribute("error.type", code)
                span.set_status(StatusCode.ERROR)
    except Exception as error:  # From the operator's sampler or processor: `dispatch` never raises.
        log.warning("%s: tracing failed with %s", destination, type(error).__name__)
    return ending or await dispatch(claim)
