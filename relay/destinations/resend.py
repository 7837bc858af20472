"""Mail through Resend's API."""

import json
import re
from datetime import timedelta
from typing import Annotated, Any

from pydantic import Field, PlainValidator, field_validator

from outbox.payloads.email import (
    Attachment,
    Email,
    bodies,
    calendar_method,
    mailboxes,
    type_parameters,
)
from outbox.payloads.mail_headers import Mailbox, parse_mailbox
from outbox.payloads.mail_parts import flaw, inline_images
from outbox.plugins.destination import LiveAttempt
from outbox.plugins.outcomes import Delivered, MayHaveArrived, Outcome, Refused, TryLater
from outbox.text.durations import PositiveDuration
from outbox.text.environment import Secret
from relay import http
from relay.destinations.over_http import OverHttp
from relay.destinations.resend_events import EMAIL_ID, ResendEvents
from relay.http.urls import BaseUrl

KEY_LIFETIME = timedelta(hours=24)
MAX_RECIPIENTS = 50
MAX_BYTES = 40_000_000  # with attachments in base64

_BLOCKED_ENDING = re.compile(
    r"\.(adp|app|asp|bas|bat|cer|chm|cmd|com|cpl|crt|csh|der|exe|fxp|gadget|hlp|hta|inf|ins|isp"
    r"|its|jse?|ksh|lib|lnk|ma[dfgmqrstuvw]|md[abetwz]|ms[cipt]|msh[12]?(xml)?|ops|pcd|pif|plg"
    r"|pr[fg]|ps[12](xml)?|psc[12]|reg|sc[frt]|sh[bs]|sys|tmp|url|vb[es]?|vps|vsmacros|vs[stw]"
    r"|vxd|ws[cfh]?|xnk)$",
    re.IGNORECASE,
)


class ResendDestination(OverHttp, ResendEvents):
    payloads = (Email,)

    api_key: Secret
    sender: Annotated[Mailbox, PlainValidator(parse_mailbox)] = Field(alias="from")
    url: BaseUrl = "https://api.resend.com"
    dedupe_window: PositiveDuration | None = KEY_LIFETIME

    @field_validator("dedupe_window")
    @classmethod
    def _within_key_lifetime(cls, window: timedelta | None) -> timedelta | None:
        if window and window > KEY_LIFETIME:
            raise ValueError("can be at most 24h, after which Resend forgets a key")
        return window

    @field_validator("sender")
    @classmethod
    def _in_ascii(cls, sender: Mailbox) -> Mailbox:
        if not sender.address.isascii():
            raise ValueError("Resend takes only ASCII before the @")
        return sender

    def receiver(self) -> tuple[str, ...]:
        # The sender's name too: it is in the request, which a repeat must match exactly.
        return (self.url, str(self.sender))

    def check_secrets(self) -> None:
        super().check_secrets()
        if not re.fullmatch(r"[!-~]+", self.api_key.reveal()):
            raise ValueError("api_key: must be one word in ASCII, such as re_...")

    def objection(self, payload: Email) -> str | None:
        if (count := len(payload.to + payload.cc + payload.bcc)) > MAX_RECIPIENTS:
            return f"Resend takes at most {MAX_RECIPIENTS} recipients, not {count}"
        if not all(map(str.isascii, payload.recipients + payload.reply_to)):
            return "Resend takes only addresses with ASCII before the @"
        if not payload.subject.strip() or not (payload.text or payload.html):
            return "Resend needs a subject, and some text or HTML"
        for file in payload.attachments:
            if blocked := _BLOCKED_ENDING.search(file.filename):
                return f"Resend doesn't send files that end in {blocked[0]}"
        if (size := len(self._body(payload))) > MAX_BYTES:
            return f"Resend takes at most {MAX_BYTES:,} bytes, not {size:,}"
        return flaw(payload)

    async def send(self, payload: Email, attempt: LiveAttempt) -> Outcome:
        if problem := flaw(payload):
            return Refused("undeliverable", problem)
        headers = {
            "Accept": "application/json",
            "Authorization": f"Bearer {self.api_key.reveal()}",
            "Content-Type": "application/json",
            "Idempotency-Key": attempt.idempotency_key,
        }
        body = self._body(payload, self.tags(attempt))
        request = http.Request("POST", f"{self.url}/emails", headers, body)
        reply = await http.send(request, attempt)
        return self.as_promised(reply, classify(reply))

    def _body(self, email: Email, tags: list[dict[str, str]] | None = None) -> bytes:
        images = inline_images(email)
        fields = {
            "from": str(self.sender),
            "to": list(map(str, mailboxes(email, email.to))),
            "cc": list(map(str, mailboxes(email, email.cc))),
            "bcc": email.bcc,
            "reply_to": list(map(str, mailboxes(email, email.reply_to))),
            "subject": email.subject,
            **bodies(email),
            "tags": tags,
            "attachments": [
                _attachment(file, is_inline=file.filename in images) for file in email.attachments
            ],
        }
        given = {name: value for name, value in fields.items() if value}
        return json.dumps(given, separators=(",", ":"), ensure_ascii=False).encode()


def _attachment(file: Attachment, *, is_inline: bool) -> dict[str, str]:
    fields = file.model_dump(mode="json", exclude_none=True)
    if calendar_method(file):
        parameters = (f"{name}={value}" for name, value in type_parameters(file).items())
        fields["content_type"] = "; ".join([file.media_type, *parameters])
    return fields | {"content_id": file.filename} if is_inline else fields


def classify(reply: http.Reply) -> Outcome:
    fields: dict[str, Any] = body if isinstance(body := reply.json, dict) else {}
    email_id, name, message = (fields.get(field) for field in ("id", "name", "message"))
    if reply.status == 200 and _is_id(email_id) and fields.get("statusCode") in (None, 200):
        return Delivered(email_id)
    if reply.status >= 400 and _is_id(name) and isinstance(message, str):
        return _classify_error(reply, str(name), message)
    code = "malformed_reply" if 200 <= reply.status < 300 else None
    return http.in_doubt(reply, code, reply.text.strip() or None)


def _classify_error(reply: http.Reply, name: str, message: str) -> Outcome:
    match reply.status:
        # A revoked key has been seen to get a 400, which only its message tells from others.
        case 400 | 403 if name.endswith("_api_key") or message.startswith("API key is invalid"):
            return TryLater(name, message, trouble="credentials")
        case 400 | 413 | 422 | 451:
            return Refused(name, message)
        case 401 | 403 | 429:
            return http.not_taken(reply, name, message)
        case 404 | 405:
            return TryLater(name, "check `url`", trouble="outage")
        case 409 if name == "invalid_idempotent_request":
            # Another version of this mail used the key. A repeat would go once that is forgotten.
            return MayHaveArrived(name, message, repeat=False)
        case _:
            return http.in_doubt(reply, name, message)


def _is_id(value: object) -> bool:
    return isinstance(value, str) and bool(EMAIL_ID.fullmatch(value))
