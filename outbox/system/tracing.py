"""The caller's place in an OpenTelemetry trace, which an action carries to its delivery."""

import sys

TRACEPARENT_PATTERN = "^00-[0-9a-f]{32}-[0-9a-f]{16}-[0-9a-f]{2}$"


def current_traceparent() -> str | None:
    """The current span as W3C Trace Context writes it. Baggage is left out: it can hold content."""
    # A process that hasn't imported OpenTelemetry has no span, and needn't pay for the import.
    current_span = getattr(sys.modules.get("opentelemetry.trace"), "get_current_span", None)
    if current_span is None or not (span := current_span().get_span_context()).is_valid:
        return None
    return f"00-{span.trace_id:032x}-{span.span_id:016x}-{span.trace_flags:02x}"


def current_trace_id() -> str | None:
    return (parent := current_traceparent()) and parent.split("-")[1]
