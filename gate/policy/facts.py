"""What rules and totals can see of an action."""

import json
from typing import Any

from outbox.action import Action
from outbox.payloads.base import Payload
from outbox.payloads.encoding import as_dict
from outbox.store.rows import ActionRow


def facts_of(action: ActionRow | Action, payload: Payload) -> dict[str, Any]:
    return {
        "kind": payload.kind,
        "destination": action.destination,
        "payload": as_dict(payload),
        "agent": action.agent,
        "tenant": action.tenant or "",
        "on_behalf_of": action.on_behalf_of or "",
        "about": list(_unpacked(action.about) or ()),
        "labels": _unpacked(action.labels) or {},
    }


def _unpacked(value: Any) -> Any:
    """A row holds lists and mappings as JSON."""
    return json.loads(value) if value and isinstance(value, str) else value
