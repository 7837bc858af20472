"""Resend's signed events, and what they prove."""

import base64
import hmac
import re
from collections.abc import Mapping
from email.utils import parseaddr

from pydantic import JsonValue

from outbox.payloads.base import Payload
from outbox.plugins.destination import LiveAttempt
from outbox.plugins.outcomes import Delivered
from outbox.plugins.provider_events import (
    Bounced,
    ProviderEvent,
    Remark,
    Report,
    TakesEvents,
    is_among,
    is_recent,
    part,
    words,
)
from outbox.text.environment import Secret
from relay.destinations.signing_keys import signing_key

EMAIL_ID = re.compile(r"[\w-]{1,255}", re.ASCII)
_TAG = "outbox_key"
# Another mail might get through, but this one didn't. Other soft bounces may be automatic replies.
_TURNED_AWAY = ("MailboxFull", "MessageTooLarge", "ContentRejected", "AttachmentRejected")


class ResendEvents(TakesEvents):
    def tags(self, attempt: LiveAttempt) -> list[dict[str, str]]:
        """The tags by which an event finds its action, even if Resend's reply was lost."""
        return [{"name": _TAG, "value": attempt.idempotency_key}] if self.events_secret else []

    @classmethod
    def is_signed(cls, secret: Secret, headers: Mapping[str, str], body: bytes) -> bool:
        timestamp = headers.get("svix-timestamp", "")
        if not (is_recent(timestamp) and (key := signing_key(secret))):
            return False
        signed = f"{headers.get('svix-id', '')}.{timestamp}.".encode() + body
        expected = base64.b64encode(hmac.digest(key, signed, "sha256")).decode()
        return is_among(f"v1,{expected}", headers.get("svix-signature", "").split())

    @classmethod
    def read_event(cls, body: Mapping[str, JsonValue]) -> ProviderEvent | None:
        data = part(body, "data")
        if not EMAIL_ID.fullmatch(email_id := words(data, "email_id")):
            return None
        # Resend's documentation shows tags both as an object and as a list.
        listed = tags if isinstance(tags := data.get("tags"), list) else []
        ours = (tag for tag in listed if isinstance(tag, dict) and tag.get("name") == _TAG)
        keys = [words(part(data, "tags"), _TAG), *(words(tag, "value") for tag in ours)]
        return ProviderEvent(email_id, keys, body)

    def reports_in(self, event: ProviderEvent, kind: str, payload: Payload | None) -> list[Report]:
        data, taken = part(event.body, "data"), Delivered(event.provider_id)
        listed = to if isinstance(to := data.get("to"), list) else []
        affected = [parseaddr(one)[1] for one in listed if isinstance(one, str)]
        match words(event.body, "type"):
            case "email.bounced":
                bounce = part(data, "bounce")
                why = words(bounce, "message")
                is_hard = words(bounce, "type").lower() == "permanent"
                if not (is_hard or words(bounce, "subType") in _TURNED_AWAY):
                    return [taken, Remark("soft_bounce", f"{', '.join(affected)}: {why}")]
            case "email.suppressed":
                why = words(part(data, "suppressed"), "message")
            case "email.failed":
                why = words(part(data, "failed"), "reason")
            case "email.complained":
                return [taken, Remark("complaint", f"{', '.join(affected)} marked it as spam")]
            case _:
                return [taken]
        return [*(Bounced(one, why) for one in affected), taken]
