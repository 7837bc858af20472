"""Actions as the terminal shows them."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import UTC, datetime

from outbox.cli.terminal import print_fields, print_heading, print_line, print_table
from outbox.model.action import Action
from outbox.payloads.display import ShownChange, changes_between, shown_changes, summary
from outbox.store.queries.calls import ShownCall
from outbox.store.queries.details import (
    Details,
    changes_since_rejection,
    edit_changes,
    fact_rows,
    payload_rows,
    reference,
    rejection_rows,
    verdict_rows,
)
from outbox.text.durations import format_duration


def print_actions(actions: Iterable[Action], short_ids: Mapping[str, str]) -> None:
    now = datetime.now(UTC)
    headers = ["ID", "State", "Age", "Destination", "Tenant", "Key", "What"]
    rows = [
        [
            reference(action, short_ids[action.id]),
            "changes requested" if action.changes_requested else action.state,
            format_duration(now - action.created_at),
            action.destination,
            action.tenant or "",
            action.key,
            summary(action.payload),
        ]
        for action in actions
    ]
    tenant = headers.index("Tenant")
    if not any(row[tenant] for row in rows):
        for row in (headers, *rows):
            del row[tenant]
    print_table(headers, rows)


def print_standing(action: Action, short_id: str, *, dry_run: bool = False) -> None:
    """Print an action's state after a command, and what it still waits for."""
    standing = f"{'would be ' if dry_run else ''}{action.state}"
    if action.state == "pending" and action.review and action.review.votes:
        standing += f", approved so far by {' and '.join(vote.by for vote in action.review.votes)}"
    if action.waiting_for:
        standing += f", waiting for {action.waiting_for}"
    if action.state == "failed" and not dry_run:
        standing += "; `outbox retry` sends it again, and `outbox cancel` gives it up"
    if action.state == "reversed" and not dry_run:
        standing += ", with `outbox retry` or `outbox resolve --close`"
    print_line(f"{reference(action, short_id)} {action.key}: {standing}")


def print_details(details: Details) -> None:
    print_fields(fact_rows(details))
    print_heading("Payload")
    if (payload := payload_rows(details)) is None:
        print_line("The payload was erased.")
    elif details.call:
        _print_call(details.call, payload)
    else:
        print_fields(payload.items())
    print_changes("Changed from what the agent proposed", edit_changes(details))
    _print_request(details.action)
    if rejection := rejection_rows(details):
        print_heading("It resembles an earlier rejection")
        print_fields(rejection)
        print_changes("Changed from what was rejected", changes_since_rejection(details))
        if details.like and details.action.state == "pending":
            print_line(f"If they are unrelated: outbox clear-likeness {details.like.id}")
    for number, earlier in enumerate(details.may_repeat, start=1):
        print_heading(f"It may repeat earlier action {number}")
        _print_lookalike(earlier, details.action)
    print_verdict("Verdict", details)


def print_verdict(heading: str, details: Details) -> None:
    if verdict := verdict_rows(details):
        print_heading(heading)
        print_fields(verdict)


def print_changes(heading: str, changes: Sequence[ShownChange]) -> None:
    if changes:
        print_heading(heading)
        print_fields(side for edit in changes for side in _sides(edit))


def _print_call(call: ShownCall, values: Mapping[str, str]) -> None:
    """Arguments go by their paths, which `edit --set` takes."""
    described = [("It describes itself", call.description)] if call.description else []
    print_fields([("Tool", call.name), *described])
    print_fields(
        (one.path + (" (default)" if one.is_default else ""), values[one.path])
        for one in call.arguments
    )
    changes = [ShownChange(one.path, one.before, one.after) for one in call.redefined]
    print_changes("The tool's definition changed", changes)


def _print_request(action: Action) -> None:
    if not (request := action.change_request):
        return
    print_heading("Changes requested")
    print_fields([("By", request.by), ("They asked", request.reason or "(erased)")])
    if action.payload and action.revision > request.revision:
        changes = shown_changes(request.changes, action.payload)
        print_changes("Changed since the request", changes)
        if not changes:
            print_line("The payload is as it was then.")


def _print_lookalike(earlier: Action, action: Action) -> None:
    facts = {"Action": earlier.id, "State": earlier.state, "Destination": earlier.destination}
    print_fields([*facts.items(), ("What", summary(earlier.payload))])
    if earlier.payload and action.payload:
        changes = changes_between(earlier.payload, action.payload)
        print_fields(
            [side for edit in changes for side in _sides(edit)] or [("Payload", "the same")]
        )


def _sides(change: ShownChange) -> Iterator[tuple[str, str]]:
    for sign, value in (("-", change.before), ("+", change.after)):
        if value is not None:
            yield f"{sign} {change.path}", value
