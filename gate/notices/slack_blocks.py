"""A digest in Block Kit. Only our own links are markup; all else is `plain_text`."""

import json
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from gate.notices.digest import Digest, Item
from outbox.model.action import Action, ChangeRequest
from outbox.payloads.base import Payload
from outbox.payloads.display import shown_changes, shown_fields, summary
from outbox.payloads.email import Email
from outbox.payloads.slack import MAX_BLOCKS
from outbox.payloads.slack_limits import LONGEST_HEADER, excess
from outbox.text.escape import visible

Block = dict[str, Any]

APPROVE, REJECT, REASON = "outbox_approve", "outbox_reject", "outbox_reason"
REQUEST_CHANGES = "outbox_request_changes"

# Half of what a section holds, in case Slack counts an emoji as two characters.
_LONGEST_SECTION = 1500
# Slack doesn't say how it counts a message's total, so this counts bytes, and the markup too.
_MOST_BYTES = 12_000


def blocks(digest: Digest, *, with_buttons: bool) -> list[Block]:
    """As many whole entries as Slack takes. The others are counted, with a link to the inbox."""
    while not _fits(shown := _listed(digest, with_buttons)) and (digest.items or digest.runs):
        runs = digest.runs if digest.items else digest.runs[:-1]
        digest = replace(digest, items=digest.items[:-1], runs=runs)
    return shown


def _fits(shown: list[Block]) -> bool:
    size = len(json.dumps(shown, ensure_ascii=False).encode())
    return len(shown) <= MAX_BLOCKS and size <= _MOST_BYTES and not excess(shown)


def _listed(digest: Digest, with_buttons: bool) -> list[Block]:
    header: Block = {"type": "header", "text": _plain(digest.headline)}
    shown = [header if len(digest.headline) <= LONGEST_HEADER else _section(digest.headline)]
    for run in digest.runs:
        about = _section("\n".join([run.heading, *run.facts()]))
        shown += [{"type": "divider"}, about, _link(run.url, "Open it in the inbox")]
    for item in digest.items:
        shown += _about(item, digest.id if with_buttons else None)
    if digest.unlisted:
        shown += [{"type": "divider"}, _link(digest.url, f"{digest.unlisted:,} more in the inbox")]
    return shown


def reason_block(action_id: str) -> str:
    return f"reason:{action_id}"


def _about(item: Item, notice_id: str | None) -> Iterator[Block]:
    action, whole = item.action, _all_that_is_sent(item.action)
    yield {"type": "divider"}
    yield from _sections([item.heading, *item.facts()])
    yield _section(whole or f"In short: {visible(summary(action.payload))}")
    if request := action.change_request:
        yield _section(_asked(request, action.payload))
    yield _link(item.url, "Open it in the inbox" if whole else "See all of it in the inbox")
    if notice_id and whole and action.state == "pending" and not action.changes_requested:
        yield {
            "type": "input",
            "block_id": reason_block(action.id),
            "optional": True,
            "label": _plain("Reason (needed to reject, or to request changes)"),
            "element": {"type": "plain_text_input", "action_id": REASON, "max_length": 1000},
        }
        why_digest = action.review.why_digest if action.review else ""
        target = f"{notice_id}:{action.id}:{action.revision}:{why_digest}"
        buttons: list[tuple[str, str, Block]] = [
            (APPROVE, "Approve", {"style": "primary"}),
            (REQUEST_CHANGES, "Request changes", {}),
            (REJECT, "Reject", {"style": "danger"}),
        ]
        yield {
            "type": "actions",
            "elements": [
                {"type": "button", "action_id": id, "text": _plain(label), "value": target} | style
                for id, label, style in buttons
            ],
        }


def _asked(request: ChangeRequest, payload: Payload | None) -> str:
    changes = shown_changes(request.changes, payload) if payload else []
    lines = [f"{request.by} asked for changes: {request.reason or ''}"]
    lines += [
        f"{one.path}: {one.before or 'nothing'} → {one.after or 'nothing'}" for one in changes
    ]
    text = "\n".join(map(visible, lines))
    return text if len(text) <= _LONGEST_SECTION else f"{text[: _LONGEST_SECTION - 1]}…"


def _all_that_is_sent(action: Action) -> str | None:
    payload = action.payload
    if payload is None or (isinstance(payload, Email) and payload.attachments):
        return None
    text = "\n".join(visible(f"{path}: {value}") for path, value in shown_fields(payload).items())
    return text if len(text) <= _LONGEST_SECTION else None


def _plain(text: str) -> Block:
    return {"type": "plain_text", "text": text, "emoji": False}


def _section(text: str) -> Block:
    # Unless it is expanded, Slack folds the end of a long text away.
    return {"type": "section", "text": _plain(text), "expand": True}


def _sections(lines: list[str]) -> list[Block]:
    """Short lines in as few sections as hold them. None is cut, since buttons may follow."""
    texts = lines[:1]
    for line in lines[1:]:
        if len(texts[-1]) + len(line) < _LONGEST_SECTION:
            texts[-1] += f"\n{line}"
        else:
            texts.append(line)
    return [_section(text) for text in texts]


def _link(url: str, words: str) -> Block:
    link = {"type": "mrkdwn", "text": f"<{url}|{words}>", "verbatim": True}
    return {"type": "context", "elements": [link]}
