"""Gated Outbox: agents propose, the gate decides, the relay sends."""

from importlib import import_module
from typing import TYPE_CHECKING

from outbox.errors import (
    ConfigError,
    InvalidInput,
    KeyConflict,
    NotAllowed,
    NotFound,
    OutboxError,
    SchemaError,
    UnsafeTransaction,
    WaitTimeout,
)

if TYPE_CHECKING:
    from outbox.client.async_client import AsyncOutbox
    from outbox.client.holding import CallStatus
    from outbox.client.sync_client import Outbox
    from outbox.model.action import (
        Action,
        ChangeRequest,
        Decision,
        Edit,
        Event,
        Result,
        Review,
        Vote,
    )
    from outbox.model.proposal import Proposal
    from outbox.payloads.base import Payload
    from outbox.payloads.crm import CrmUpsert
    from outbox.payloads.differences import Difference
    from outbox.payloads.email import Attachment, Email
    from outbox.payloads.money import Capture, Payment, Refund, Transfer
    from outbox.payloads.slack import SlackMessage
    from outbox.payloads.tool_call import ToolCall
    from outbox.payloads.web import HttpRequest, Webhook
    from outbox.plugins.attempt import Attempt
    from outbox.plugins.decorators import (
        on_outcome,
        on_run_ready,
        predicate,
        review_context,
        sender,
        tenant_settings,
    )
    from outbox.plugins.outcomes import Accepted, Delivered, MayHaveArrived, Refused, TryLater

__all__ = [
    "Accepted",
    "Action",
    "AsyncOutbox",
    "Attachment",
    "Attempt",
    "CallStatus",
    "Capture",
    "ChangeRequest",
    "ConfigError",
    "CrmUpsert",
    "Decision",
    "Delivered",
    "Difference",
    "Edit",
    "Email",
    "Event",
    "HttpRequest",
    "InvalidInput",
    "KeyConflict",
    "MayHaveArrived",
    "NotAllowed",
    "NotFound",
    "Outbox",
    "OutboxError",
    "Payload",
    "Payment",
    "Proposal",
    "Refund",
    "Refused",
    "Result",
    "Review",
    "SchemaError",
    "SlackMessage",
    "ToolCall",
    "Transfer",
    "TryLater",
    "UnsafeTransaction",
    "Vote",
    "WaitTimeout",
    "Webhook",
    "on_outcome",
    "on_run_ready",
    "predicate",
    "review_context",
    "sender",
    "tenant_settings",
]

# Where those names live. They load on first use, since `outbox workspace` needs neither
# SQLAlchemy nor pydantic, and importing them takes longer than a checkpoint.
_HOMES = {
    "model.action": "Action ChangeRequest Decision Edit Event Result Review Vote",
    "client.async_client": "AsyncOutbox",
    "client.holding": "CallStatus",
    "plugins.attempt": "Attempt",
    "client.sync_client": "Outbox",
    "plugins.outcomes": "Accepted Delivered MayHaveArrived Refused TryLater",
    "payloads.base": "Payload",
    "payloads.crm": "CrmUpsert",
    "payloads.differences": "Difference",
    "payloads.email": "Attachment Email",
    "payloads.money": "Capture Payment Refund Transfer",
    "payloads.slack": "SlackMessage",
    "payloads.tool_call": "ToolCall",
    "payloads.web": "HttpRequest Webhook",
    "plugins.decorators": "on_outcome on_run_ready predicate review_context sender tenant_settings",
    "model.proposal": "Proposal",
}

if not TYPE_CHECKING:  # Or a type checker would accept any name.

    def __getattr__(name):
        for home, names in _HOMES.items():
            if name in names.split():
                globals()[name] = getattr(import_module(f"outbox.{home}"), name)
                return globals()[name]
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__():
        return sorted({*globals(), *__all__})
