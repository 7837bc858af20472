"""A digest as a payload: an email, a webhook or a Slack message."""

import json
from dataclasses import asdict
from typing import Any

from gate.notices.digest import Digest, Item
from gate.notices.slack_blocks import blocks
from gate.seal.checkpoints import Checkpoint
from outbox.config.notices import OCCASIONS, Audience
from outbox.payloads.base import Payload
from outbox.payloads.display import summary
from outbox.payloads.email import Attachment, Email
from outbox.payloads.slack import SlackMessage
from outbox.payloads.web import Webhook
from outbox.text.escape import visible

MOST_LISTED: dict[type[Payload], int] = {Email: 10, SlackMessage: 5, Webhook: 100}


def payload_for(audience: Audience, digest: Digest, *, with_buttons: bool) -> Payload:
    if audience.to:
        return Email(to=list(audience.to), subject=digest.headline, text=_letter(digest))
    if audience.channel:
        shown = blocks(digest, with_buttons=with_buttons)
        return SlackMessage(channel=audience.channel, text=digest.headline, blocks=shown)
    data: dict[str, Any] = {
        "name": digest.audience,
        "text": digest.headline,
        "url": digest.url,
        "counts": {occasion: digest.counts.get(occasion, 0) for occasion in OCCASIONS},
        "actions": [_entry(item) for item in digest.items],
        "runs": [asdict(run) for run in digest.runs],
    }
    return Webhook(event="outbox.notice", data=data)


def checkpoint_for(audience: Audience, checkpoint: Checkpoint) -> Payload:
    """In each form, the attachment, text or data can be saved as it is for `outbox verify`."""
    written = checkpoint.written()
    if audience.channel:
        return SlackMessage(channel=audience.channel, text=written)
    if not audience.to:
        return Webhook(event="outbox.checkpoint", data=json.loads(written))
    name = f"checkpoint-{checkpoint.at:%Y-%m-%d}-{checkpoint.size}.json"
    return Email(
        to=list(audience.to),
        subject=f"Checkpoint of the audit record, {checkpoint.at:%Y-%m-%d}",
        text=(
            "Keep this mail where the database's owner can't change it. Its attachment shows "
            "whether the audit record up to now is ever rewritten:\n\n"
            f"  outbox verify --checkpoint {name}\n"
        ),
        attachments=[Attachment(filename=name, content=written.encode())],
    )


def reminder_for(addresses: list[str], inbox: str) -> Email:
    """Ask lapsed reviewers to sign in, since silence would suggest that all is well."""
    text = (
        "Something needs a reviewer. This mail doesn't say what, because your access has ended.\n\n"
        f"If you are still a reviewer, sign in to renew it: {inbox}/\n"
    )
    return Email(to=addresses, subject="Sign in to see what needs you", text=text)


def _letter(digest: Digest) -> str:
    paragraphs = [f"{digest.headline}."]
    for run in digest.runs:
        paragraphs.append("\n  ".join([run.heading, *run.facts(), f"Open it: {run.url}"]))
    for item in digest.items:
        lines = [f"{item.heading}: {visible(summary(item.action.payload))}", *item.facts()]
        paragraphs.append("\n  ".join([*lines, f"Open it: {item.url}"]))
    rest = f"{digest.unlisted:,} more in the inbox" if digest.unlisted else "The inbox"
    return "\n\n".join([*paragraphs, f"{rest}: {digest.url}\n"])


def _entry(item: Item) -> dict[str, Any]:
    action = item.action
    names = "id", "revision", "destination", "kind", "agent", "tenant"
    return {name: getattr(action, name) for name in names} | {
        "occasion": item.occasion,
        "summary": visible(summary(action.payload)),
        "expires_at": action.expires_at and action.expires_at.isoformat(),
        "url": item.url,
    }
