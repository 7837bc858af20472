"""The adapters' common core, to call a gated tool without a framework."""

from outbox.adapters.core.calls import Request, call_in
from outbox.adapters.core.tool import Framework, GatedTool, Invocation
