"""Showing the actions that filters choose, and deciding them once that list is confirmed."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from itertools import islice

import click

from gate.cli.confirmation import confirm, print_token
from gate.gate import Gate
from gate.review.bulk import BulkPlan, json_lines, marks
from gate.review.shown import ByFilter
from outbox.cli.prompts import choose
from outbox.cli.terminal import print_heading, print_json_array, print_line
from outbox.cli.views import print_actions, print_details, print_standing
from outbox.errors import NotAllowed
from outbox.model.action import Action
from outbox.store.actions.rows import short_ids
from outbox.store.connections.engines import reading
from outbox.store.queries.actions import with_payloads
from outbox.text.numbers import counted

_MOST_LEFT_OUT, _MOST_NAMED = 5, 5


def decide_in_bulk(
    gate: Gate,
    verb: str,
    plan: BulkPlan,
    decide: Callable[[Sequence[Action]], list[Action]],
    *,
    dry_run: bool,
    token: str | None,
    as_json: bool,
) -> None:
    with reading(gate.engine) as connection:
        short = short_ids(connection, [action.id for action in plan.actions])
    if dry_run and as_json:
        with reading(gate.engine) as connection:
            for line in json_lines(plan, with_payloads(connection, plan.actions)):
                click.echo(line)
    elif dry_run:
        _print_plan(gate, plan, short)
        if plan.actions:
            print_heading("What would happen")
            for action in plan.would_be:
                print_standing(action, short[action.id], dry_run=True)
            print_token(f"{verb} {{}}", marks(plan))
    elif token is None:
        _print_plan(gate, plan, short)
        if not (plan.actions and _agrees(gate, verb, plan.actions)):
            raise NotAllowed("nothing was decided")
        _print_done(gate, decide(plan.actions), short, as_json)
    else:
        shown = ByFilter(plan.actions[: confirm(marks(plan), token, plan.beyond_limit)])
        _print_done(gate, decide(shown), short, as_json)


def late_stop_warning(action: Action) -> str | None:
    """Return a warning if the decision came too late to be sure of stopping the action."""
    if action.state != "unknown":
        return None
    return (
        f"an earlier attempt at action {action.id} may have arrived, so stopping it "
        "only prevents another, and leaves it unknown"
    )


def _agrees(gate: Gate, verb: str, actions: Sequence[Action]) -> bool:
    question = f"{verb.capitalize()} {counted(len(actions), 'action')}?"
    while (answer := choose(question, "yes", "no", "show in full")) == "show":
        for number, action in enumerate(actions, start=1):
            print_heading(f"Action {number:,} of {len(actions):,}")
            print_details(gate.show(action))
        print_line("")
    return answer == "yes"


def _print_plan(gate: Gate, plan: BulkPlan, short: dict[str, str]) -> None:
    if plan.actions:
        with reading(gate.engine) as connection:
            print_actions(with_payloads(connection, plan.actions), short)
        _print_why_held(plan, short)
    elif not plan.left_out:
        print_line("No action matches.")
    # Too many would scroll away the list that is to be confirmed.
    for refusal in islice(plan.left_out.values(), _MOST_LEFT_OUT):
        print_line(f"Left out: {refusal}")
    if (others := len(plan.left_out) - _MOST_LEFT_OUT) > 0:
        print_line(f"Left out: {others:,} more that you can't decide; --dry-run --json says why.")
    if plan.beyond_limit:
        print_line(f"Left out: {plan.beyond_limit:,} more that match, beyond the --limit.")


def _print_why_held(plan: BulkPlan, short: dict[str, str]) -> None:
    """Group what would be approved by its reason for review."""
    groups = defaultdict(list)
    for action in plan.would_be:
        if action.state in ("pending", "approved") and action.review:
            groups[action.review.why].append(short[action.id])
    if groups:
        print_heading("Why they are held")
    for why, ids in groups.items():
        named = ", ".join(ids) if len(ids) <= _MOST_NAMED else counted(len(ids), "action")
        print_line(f"{named}: {why}")


def _print_done(gate: Gate, done: Sequence[Action], short: dict[str, str], as_json: bool) -> None:
    if as_json:
        with reading(gate.engine) as connection:
            print_json_array(action.to_dict() for action in with_payloads(connection, done))
    else:
        for action in done:
            print_standing(action, short[action.id])
    if warnings := list(filter(None, map(late_stop_warning, done))):
        for warning in warnings:
            print_line(f"Warning: {warning}", err=True)
        raise SystemExit(1)
