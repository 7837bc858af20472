"""The command that takes actions back."""

from typing import Any

import click
import sqlalchemy as sa

from gate.admin import bulk, operations
from gate.cli import by_filter
from gate.cli.confirmation import bulk_options, has_filter
from gate.review.shown import Shown
from outbox.cli.batch import parse_reference
from outbox.cli.options import (
    configured,
    reason_option,
    state_option,
)
from outbox.cli.terminal import print_json, print_line
from outbox.config.loader import Config
from outbox.model.actor import Actor
from outbox.model.states import QUEUED
from outbox.store.actions.rows import read, short_ids
from outbox.store.connections.engines import open_engine, reading
from outbox.store.proposals import cancellations
from outbox.store.queries.actions import Selection
from outbox.text.validation import validate


@click.command()
@reason_option()
@state_option
@bulk_options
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
    by_filter.check_usage(ids, has_filter(filters), dry_run, token)
    engine, operator = open_engine(config.database), Actor.named("operator", by)
    if ids:
        _cancel_each(engine, ids, operator, reason, as_json)
        return
    # It is too late for an attempt under way, but not for the one after it.
    filters["state"] = filters["state"] or (*QUEUED, "sending")
    chosen = bulk.choose(engine, validate(Selection, filters), config)
    operation = operations.cancel_in_bulk(operator, reason)
    states = by_filter.run(engine, chosen, operation, operator, token, as_json)
    with reading(engine) as connection:
        late = [state for state in states if cancellations.answer(connection, state) == "too_late"]
    if too_late := sum(states[state] for state in late):
        print_line(f"Too late for {too_late:,}: sent, or possibly sent.", err=True)
        raise SystemExit(1)


def _cancel_each(
    engine: sa.Engine, ids: list[str], operator: Actor, reason: str | None, as_json: bool
) -> None:
    with reading(engine) as connection:
        targets = dict(parse_reference(connection, reference) for reference in ids)
        keys = {row.id: row.key for row in read(connection, list(targets))}
        short = short_ids(connection, list(targets))
    seen = [Shown(id, revision) for id, revision in targets.items()]
    answers = operations.cancel(engine, seen, operator, reason)
    if as_json:
        print_json(
            [{"id": id, "key": key, "cancellation": answers[id]} for id, key in keys.items()]
        )
    else:
        for id, key in keys.items():
            why = " (it was sent, or may have been)" if answers[id] == "too_late" else ""
            print_line(f"{short[id]} {key}: {answers[id]}{why}")
    if "too_late" in answers.values():
        raise SystemExit(1)
