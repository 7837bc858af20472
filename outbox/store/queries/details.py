"""All that a person needs in order to decide one action, for any kind of display."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import asdict, dataclass, field
from datetime import datetime, timedelta
from typing import Any

import sqlalchemy as sa

from outbox.errors import NotFound
from outbox.model.action import Action, Review
from outbox.model.policy import PolicyText, Total
from outbox.model.states import QUEUED
from outbox.payloads.currencies import format_money
from outbox.payloads.display import (
    ShownChange,
    changes_between,
    shown_changes,
    shown_fields,
    summary,
)
from outbox.payloads.encoding import canonical_json
from outbox.payloads.money import Money
from outbox.store.actions.rows import ActionRow
from outbox.store.actions.sent_ids import name_of_sent_id, sent_ids_of
from outbox.store.queries.actions import get_actions, whole_actions
from outbox.store.queries.calls import ShownCall, shown_call
from outbox.store.queries.duplicates import may_repeat
from outbox.store.schema.tables import policies
from outbox.text.durations import format_duration, parse_duration
from outbox.text.numbers import counted

Facts = list[tuple[str, str]]


@dataclass(frozen=True, slots=True, kw_only=True)
class Details:
    """What `outbox show` prints. Its text is raw: whoever displays it escapes it."""

    action: Action
    policy_version: int | None
    totals: dict[str, str]
    like: Action | None  # a similar action that a person rejected
    may_repeat: list[Action]  # earlier ones that its run forgot, while it can be called the same
    sent_ids: list[str] = field(default_factory=list)  # as receivers got them, the latest first
    call: ShownCall | None = None

    def to_dict(self) -> dict[str, Any]:
        """The action as plain JSON data, with readable forms under `display`."""
        return self.action.to_dict() | {
            "policy_version": self.policy_version,
            "like": self.like and self.like.to_dict(),
            "may_repeat": [earlier.to_dict() for earlier in self.may_repeat],
            "sent_ids": self.sent_ids,
            "display": {
                "payload": payload_rows(self),
                "totals": self.totals,
                "edit": [asdict(change) for change in edit_changes(self)],
            },
        }


def details_of(connection: sa.Connection, row: ActionRow) -> Details:
    [action] = whole_actions(connection, [row])
    is_unsent = row.state in QUEUED and not row.in_doubt
    return Details(
        action=action,
        policy_version=row.policy_version,
        totals=totals_in_words(connection, action, row.policy_version),
        like=_like(connection, action),
        may_repeat=may_repeat(connection, row.id) if is_unsent else [],
        sent_ids=sent_ids_of(connection, [row.id])[row.id],
        call=shown_call(connection, row, action.payload),
    )


def fact_rows(details: Details) -> Facts:
    """Labelled facts on how the action stands, and what the agent said of it."""
    name = name_of_sent_id(details.action.kind)
    sent = [("Sent with", f"{name} {id}") for id in details.sent_ids]
    return _known([*_facts(details.action), *sent])


def payload_rows(details: Details) -> dict[str, str] | None:
    return None if details.action.payload is None else shown_fields(details.action.payload)


def edit_changes(details: Details) -> list[ShownChange]:
    """How the edited payload differs from what the agent proposed."""
    edit, payload = details.action.edit, details.action.payload
    return shown_changes(edit.changes, payload) if edit and payload else []


def verdict_rows(details: Details) -> Facts:
    """Labelled facts on the policy's verdict and the votes so far."""
    return _known(_verdict(details))


def rejection_rows(details: Details) -> Facts:
    """Labelled facts on the rejected action that this one resembles."""
    if not ((like := details.like) and (decision := like.decision)):
        return []
    return _known(
        [
            ("Action", f"{like.id} {like.key}"),
            ("What", summary(like.payload)),
            ("Rejected by", f"{decision.by}, {clock(decision.at)} UTC"),
            ("Their reason", decision.reason),
        ]
    )


def changes_since_rejection(details: Details) -> list[ShownChange]:
    before, after = details.like and details.like.payload, details.action.payload
    return changes_between(before, after) if before and after else []


def _verdict(details: Details) -> Iterator[tuple[str, str | None]]:
    action = details.action
    if details.policy_version:
        yield "Policy", f"version {details.policy_version}"
    for rule in action.decision.rules if action.decision else ():
        yield "Rule", rule
    for name, total in details.totals.items():
        yield "Total", f"{name}: {total}"
    if review := action.review:
        yield "Held because", review.why
        yield "Needs", _needs(review)
        for vote in review.votes:
            yield "Vote", f"{vote.by}, {clock(vote.at)} UTC"
        if not review.votes:
            yield "Votes", "none"


def reference(action: Action, short_id: str | None = None) -> str:
    """How a command names this revision."""
    return (short_id or action.id) + (f"@{action.revision}" if action.revision > 1 else "")


def clock(moment: datetime) -> str:
    return f"{moment:%Y-%m-%d %H:%M:%S}"


def totals_in_words(
    connection: sa.Connection,
    action: Action,
    policy_version: int | None,
    window: Callable[[timedelta], str] | None = None,
) -> dict[str, str]:
    """Describe each total that the policy saw. `window` words its period, by default as "1d"."""
    if not action.totals:
        return {}
    text = connection.scalar(sa.select(policies.c.text).where(policies.c.version == policy_version))
    totals = PolicyText.model_validate_json(text or "{}").totals
    return {
        name: _total(value, totals.get(name), action, window or _exactly)
        for name, value in action.totals.items()
    }


def _total(
    value: int | float, total: Total | None, action: Action, window: Callable[[timedelta], str]
) -> str:
    if total is None:
        return f"{value:,}"
    # Any other sum may be in any unit.
    sums_amounts = (total.sum or "").strip() == "payload.amount" and not total.currency
    if sums_amounts and isinstance(action.payload, Money) and isinstance(value, int):
        amount = format_money(value, action.payload.currency)
    else:
        amount = counted(int(value), "action") if total.count else f"{value:,}"
    return f"{amount} in {window(total.over)}, with this one"


def _exactly(window: timedelta) -> str:
    words = format_duration(window)
    rest = window - parse_duration(words)
    return words + _exactly(rest) if rest >= timedelta(seconds=1) else words


def _like(connection: sa.Connection, action: Action) -> Action | None:
    if not (action.review and action.review.like):
        return None
    try:
        return get_actions(connection, [action.review.like])[0]
    except NotFound:
        return None


def _needs(review: Review) -> str:
    roles = " and ".join(f"{people} in {role}" for role, people in review.roles.items())
    return counted(review.approvals, "approval") + (f", with {roles}" if roles else "")


def _known(facts: Iterable[tuple[str, str | None]]) -> Facts:
    return [(label, value) for label, value in facts if value]


def _facts(action: Action) -> Iterator[tuple[str, str | None]]:
    yield "ID", reference(action)
    yield "State", action.state + (" (an attempt may have arrived)" if action.in_doubt else "")
    yield "Waiting for", action.waiting_for
    yield "Destination", action.destination
    yield "Receiver", action.review.receiver if action.review else None
    yield "Key", action.key
    yield "Agent", action.agent
    yield "Tenant", action.tenant
    yield "On behalf of", action.on_behalf_of
    yield "Case", action.case
    yield "About", ", ".join(map(str, action.about))
    yield "Labels", ", ".join(f"{name}={value}" for name, value in action.labels.items())
    yield "Agent's reason", action.reason
    yield "After", ", ".join(map(str, action.after))
    yield "Ordering key", action.ordering_key
    yield "Not before", f"{clock(action.not_before)} UTC" if action.not_before else None
    yield "Expires", f"{clock(action.expires_at)} UTC" if action.expires_at else None
    if edit := action.edit:
        yield "Edited by", ": ".join(filter(None, (edit.by, edit.reason)))
    if decision := action.decision:
        words = ": ".join(filter(None, (decision.by, decision.reason)))
        if action.state != "pending":
            yield "Decided by", words
        elif decision.by_type != "policy":
            yield "Withdrawn by", words
    if result := action.result:
        yield "Provider's id", result.provider_id
        yield "Result", ": ".join(filter(None, (result.error, result.detail)))
        yield "Returned", None if result.value is None else canonical_json(result.value)
