"""Cancelling, resolving or retrying the actions that filters choose, once they are confirmed."""

from collections import Counter
from collections.abc import Sequence

import click
import sqlalchemy as sa

from gate.admin import bulk
from gate.admin.operations import Operation
from gate.cli import confirmation
from gate.review.confirmation import token_of
from outbox.cli.terminal import print_json, print_line, print_table
from outbox.cli.views import print_actions
from outbox.model.actor import Actor
from outbox.model.states import State
from outbox.store.actions.rows import ActionRow, short_ids
from outbox.store.connections.engines import reading
from outbox.store.queries.actions import get_actions
from outbox.text.numbers import counted

_MOST_LISTED, _MOST_REFUSALS = 50, 5


def check_usage(ids: Sequence[str], has_filter: bool, dry_run: bool, token: str | None) -> None:
    if bool(ids) == has_filter:
        raise click.UsageError("give either ids, or filters such as --destination")
    if ids and (dry_run or token is not None):
        raise click.UsageError("--dry-run and --confirm go with filters, not with ids")
    if has_filter:
        confirmation.check_usage(dry_run, token)


def run(
    engine: sa.Engine,
    chosen: bulk.Chosen,
    operation: Operation,
    by: Actor,
    token: str | None,
    as_json: bool,
) -> Counter[State]:
    """Show the plan, or with a token carry it out and count the new states."""
    marks = bulk.marks(chosen, operation)
    if token is not None:
        outcome = bulk.operate(engine, chosen[: confirmation.confirm(marks, token)], operation, by)
        _print_outcome(outcome, as_json)
        return outcome.states
    if as_json:
        named = list(map(_named, chosen))
        print_json({"count": len(chosen), "confirm": token_of(marks), "actions": named})
    elif chosen:
        _print_plan(engine, chosen)
        confirmation.print_token(operation.deed, marks)
    else:
        print_line("No action matches.")
    return Counter()


def _print_plan(engine: sa.Engine, chosen: bulk.Chosen) -> None:
    first = [row.id for row in chosen[:_MOST_LISTED]]
    with reading(engine) as connection:
        print_actions(get_actions(connection, first), short_ids(connection, first))
    if len(chosen) > len(first):
        print_line(f"And {len(chosen) - len(first):,} more. With --json, this lists each one.")
    if any(row.was for row in chosen):
        groups = Counter((row.destination, row.was or "") for row in chosen)
        rows = [(*group, f"{count:,}") for group, count in sorted(groups.items())]
        print_line("")
        print_table(("Destination", "Before recovery", "Actions"), rows)


def _named(row: ActionRow) -> dict[str, str | None]:
    """Identify an action without its content, since a recovery can choose every action."""
    names = {"id": row.id, "key": row.key, "tenant": row.tenant or None}
    recovery = {"was": row.was} if row.was else {}
    return names | {"destination": row.destination, "state": row.state} | recovery


def _print_outcome(outcome: bulk.Outcome, as_json: bool) -> None:
    """Print what was done, and exit with 1 if anything was refused."""
    states, refused = outcome.states, outcome.refused
    if as_json:
        print_json({"now": dict(states), "refused": refused})
    else:
        for state, count in states.most_common():
            print_line(f"Now {state}: {counted(count, 'action')}.")
        for text in list(refused.values())[:_MOST_REFUSALS]:
            print_line(f"Refused: {text}", err=True)
        if len(refused) > _MOST_REFUSALS:
            print_line(f"Refused: {len(refused) - _MOST_REFUSALS:,} more.", err=True)
    if refused:
        raise click.exceptions.Exit(1)
