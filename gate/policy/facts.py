"""What rules and totals can see of an action."""

import json
from datetime import UTC
from typing import Any

from outbox.model.action import Action
from outbox.payloads.base import Payload
from outbox.payloads.email import Email
from outbox.payloads.encoding import as_dict
from outbox.store.actions.rows import ActionRow


def facts_of(action: ActionRow | Action, payload: Payload) -> dict[str, Any]:
    fields = as_dict(payload)
    if isinstance(payload, Email):
        fields["recipients"] = payload.recipients
    return {
        "kind": payload.kind,
        "destination": action.destination,
        "payload": fields,
        "agent": action.agent,
        "tenant": action.tenant or "",
        "on_behalf_of": action.on_behalf_of or "",
        "about": list(_unpacked(action.about) or ()),
        "labels": _unpacked(action.labels) or {},
        "not_before": action.not_before and action.not_before.astimezone(UTC),
    }


def _unpacked(value: Any) -> Any:
    """Parse a list or a mapping that a row holds as JSON."""
    return json.loads(value) if value and isinstance(value, str) else value
