"""The command that takes actions back."""

from functools import partial
from typing import Any

import click
import sqlalchemy as sa

from gate.cli import by_filter
from outbox.cli.batch import parse_reference
from outbox.cli.options import (
    as_option,
    configured,
    confirm_option,
    dry_run_option,
    filter_options,
    json_option,
    reason_option,
    state_option,
)
from outbox.cli.terminal import print_json, print_line
from outbox.config.loader import Config
from outbox.model.actor import Actor
from outbox.model.states import QUEUED, STOPPED
from outbox.store.actions.rows import check_revision, lock, short_ids
from outbox.store.connections.engines import open_engine, writing
from outbox.store.proposals import cancellations
from outbox.store.queries.actions import Selection
from outbox.text.validation import check_reason, validate


@click.command()
@click.argument("ids", nargs=-1, metavar="[ID[@REVISION]]...")
@reason_option()
@filter_options
@state_option
@dry_run_option
@confirm_option
@as_option
@json_option
@configured
def cancel(
    config: Config,
    ids: list[str],
    reason: str | None,
    dry_run: bool,
    token: str | None,
    by: str,
    as_json: bool,
    **filters: Any,
) -> None:
    """Take actions back, by id or by filter.

    Each is `stopped`, or it is `too_late`. Its agent can reopen it, for review.
    Filters choose among those that wait or are being sent. They take --dry-run, then --confirm.
    """
    by_filter.check_usage(
        ids, any(one not in (None, ()) for one in filters.values()), dry_run, token
    )
    engine, operator = open_engine(config.database), Actor.named("operator", by)
    check_reason(reason)
    if ids:
        _cancel_each(engine, ids, operator, reason, as_json)
        return
    # It is too late for an attempt under way, but not for the one after it.
    filters["state"] = filters["state"] or (*QUEUED, "sending")
    chosen = by_filter.choose(engine, validate(Selection, filters))
    if token is None:
        by_filter.show_plan(engine, chosen, "cancel {}", as_json)
        return
    operation = partial(cancellations.cancellation, actor=operator, reason=reason)
    states = by_filter.carry_out(engine, chosen, "cancel {}", token, operation, operator, as_json)
    if too_late := sum(count for state, count in states.items() if state not in STOPPED):
        print_line(f"Too late for {too_late:,}: sent, or possibly sent.", err=True)
        raise SystemExit(1)


def _cancel_each(
    engine: sa.Engine, ids: list[str], operator: Actor, reason: str | None, as_json: bool
) -> None:
    with writing(engine) as connection:
        targets = dict(parse_reference(connection, reference) for reference in ids)
        rows = lock(connection, list(targets))
        for row in rows:
            # Stopping is safe whatever the revision, so it needn't be named.
            check_revision(row, targets[row.id] or row.revision)
        answers = {
            row.id: cancellations.cancel(connection, operator, row.id, reason) for row in rows
        }
        short = short_ids(connection, list(targets))
    if as_json:
        print_json([{"id": x.id, "key": x.key, "cancellation": answers[x.id]} for x in rows])
    else:
        for row in rows:
            why = " (it was sent, or may have been)" if answers[row.id] == "too_late" else ""
            print_line(f"{short[row.id]} {row.key}: {answers[row.id]}{why}")
    if "too_late" in answers.values():
        raise SystemExit(1)
