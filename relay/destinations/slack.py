"""Messages through Slack's `chat.postMessage`, which has no idempotency key."""

import html
import json
import re
from datetime import timedelta
from typing import Any

from pydantic import Field, field_validator

from outbox.payloads.slack import SlackMessage
from outbox.payloads.slack_limits import excess
from outbox.plugins.destination import LiveAttempt
from outbox.plugins.outcomes import Delivered, Outcome, Refused, Trouble, TryLater
from outbox.text.environment import Secret
from relay import http
from relay.attempts.accounts import NamesAccount
from relay.destinations.over_http import OverHttp
from relay.http.urls import BaseUrl

# The reply repeats the whole message, and can't be read unless all of it is.
_MOST_REPLY_BYTES = 4 * 1024 * 1024
_WORD = re.compile(r"[\w.]{1,100}", re.ASCII)

_TROUBLES: dict[Trouble, tuple[str, ...]] = {
    "throttled": ("ratelimited", "rate_limited", "message_limit_exceeded"),
    "credentials": (
        *("not_authed", "invalid_auth", "account_inactive", "token_expired", "token_revoked"),
        *("missing_scope", "not_allowed_token_type", "accesslimited"),
    ),
    "outage": ("org_login_required", "team_added_to_org"),
}
_REFUSALS = (
    *("channel_not_found", "not_in_channel", "is_archived", "no_permission", "access_denied"),
    *("ekm_access_denied", "team_access_not_granted", "messages_tab_disabled", "no_text"),
    *("invalid_arguments", "invalid_blocks", "invalid_blocks_format", "msg_too_long"),
    "msg_blocks_too_long",
)


class SlackDestination(OverHttp, NamesAccount):
    payloads = (SlackMessage,)

    token: Secret
    url: BaseUrl = "https://slack.com/api"
    account: str | None = Field(default=None, pattern=r"^[TE][A-Z0-9]+$")  # the workspace's id

    @field_validator("dedupe_window")
    @classmethod
    def _has_none(cls, window: timedelta | None) -> None:
        if window:
            raise ValueError("Slack doesn't recognise a repeat, so leave this out")

    def receiver(self) -> tuple[str, ...]:
        return (self.url, self.account) if self.account else (self.url,)

    async def ask_account(self, attempt: LiveAttempt) -> str | TryLater | None:
        headers = {"Authorization": f"Bearer {self.token.reveal()}"}
        request = http.Request("POST", f"{self.url}/auth.test", headers, b"")
        reply = await http.fetch(request, attempt)
        match reply.status, reply.json:
            case 200, {"ok": True, **fields}:
                return _word(fields.get("team_id"))
            case (404, _) | (200, {"error": "unknown_method"}):  # a mock or a proxy
                return None
        outcome = classify(reply)
        return (
            outcome if isinstance(outcome, TryLater) else http.not_taken(reply, "account_unchecked")
        )

    def check_secrets(self) -> None:
        if not re.fullmatch(r"xox[!-~]+", self.token.reveal()):
            raise ValueError("token: must be a Slack app's bot token, such as xoxb-...")

    def objection(self, payload: SlackMessage) -> str | None:
        return excess(payload.blocks)

    async def send(self, payload: SlackMessage, attempt: LiveAttempt) -> Outcome:
        message = {
            "channel": payload.channel,
            "text": html.escape(payload.text, quote=False),  # the three that Slack reserves
            **({"blocks": payload.blocks} if payload.blocks else {}),
            "mrkdwn": False,
            "unfurl_links": False,
            "unfurl_media": False,
        }
        headers = {
            "Authorization": f"Bearer {self.token.reveal()}",
            "Content-Type": "application/json; charset=utf-8",
        }
        body = json.dumps(message, separators=(",", ":"), ensure_ascii=False).encode()
        url = f"{self.url}/chat.postMessage"
        request = http.Request("POST", url, headers, body, max_reply_bytes=_MOST_REPLY_BYTES)
        reply = await http.send(request, attempt)
        return self.as_promised(reply, classify(reply))


def classify(reply: http.Reply) -> Outcome:
    fields: dict[str, Any] = body if isinstance(body := reply.json, dict) else {}
    channel, ts, error = (_word(fields.get(name)) for name in ("channel", "ts", "error"))
    if reply.status != 200:
        code = error or f"http_{reply.status}"
        return http.by_status(reply, code, reply.text.strip() or None)
    if fields.get("ok") is True and channel and ts:
        return Delivered(f"{channel}:{ts}")
    if fields.get("ok") is False and error:
        return _classify_error(reply, error)
    return http.in_doubt(reply, "malformed_reply", reply.text.strip() or None)


def _classify_error(reply: http.Reply, error: str) -> Outcome:
    for trouble, errors in _TROUBLES.items():
        if error in errors:
            return TryLater(error, reply.text, retry_after=reply.retry_after, trouble=trouble)
    if error in _REFUSALS or error.startswith("restricted_action"):
        return Refused(error, reply.text)
    # After `internal_error` or `fatal_error` it may have been posted. So after any that is new.
    return http.in_doubt(reply, error, reply.text)


def _word(value: object) -> str | None:
    return value if isinstance(value, str) and _WORD.fullmatch(value) else None
