"""Metrics, checks and traces, to serve them from a thread and to lower their thresholds."""

from relay.attempts.tracing import tracer_in_use
from relay.doctor import storage
from relay.monitoring import sampler
from relay.monitoring.server import monitoring
