"""The commands for actions that are `unknown`, `failed` or `reversed`."""

from functools import partial
from typing import Any

import click

from gate.admin import bulk, operations
from gate.cli import by_filter
from gate.cli.confirmation import bulk_options, has_filter
from gate.review.shown import Shown
from outbox.cli.batch import for_each_action
from outbox.cli.options import Command, configured, reason_option
from outbox.config.loader import Config
from outbox.model.actor import Actor
from outbox.model.states import OPEN, QUEUED, State
from outbox.store.connections.engines import open_engine
from outbox.store.queries.actions import Selection
from outbox.text.validation import validate

# One that had failed before the recovery was waiting for nobody to send it.
_ON_THEIR_WAY = (*QUEUED, "sending")


def _choice_options(command: Command) -> Command:
    was = click.option(
        "--was",
        multiple=True,
        type=click.Choice(OPEN),
        metavar="STATE",
        help="Only those that a recovery found in this state. Repeatable.",
    )
    recovered = click.option(
        "--recovered", is_flag=True, help="Only those that a recovery doubted."
    )
    return recovered(was(bulk_options(command)))


@click.command()
@click.option("--sent", is_flag=True, help="The receiver has it.")
@click.option("--not-sent", is_flag=True, help="You are sure that it never arrived.")
@click.option("--reversed", "reverse", is_flag=True, help="The provider took it, and gave it back.")
@click.option("--close", is_flag=True, help="Give up on a reversed one, and cancel its followers.")
@reason_option()
@_choice_options
@configured
def resolve(
    config: Config,
    sent: bool,
    not_sent: bool,
    reverse: bool,
    close: bool,
    reason: str | None,
    **choice: Any,
) -> None:
    """Settle unknown actions, by id or by filter, or record or close a reversal.

    Check with the receiver first.
    """
    if sent + not_sent + reverse + close != 1:
        raise click.UsageError("say either --sent or --not-sent, or else --reversed or --close")
    if (reverse or close) and not choice["ids"]:
        raise click.UsageError("--reversed and --close take ids, and no filter")
    if reverse:
        operation = operations.reverse(reason)
    elif close:
        operation = operations.close(Actor.named("operator", choice["by"]), reason)
    else:
        operation = operations.resolve(sent, reason)
    _operate(config, "unknown", operation, **choice)


@click.command()
@reason_option()
@_choice_options
@configured
def retry(config: Config, reason: str | None, **choice: Any) -> None:
    """Send failed actions again, through the gate, by id or by filter.

    A reversed action is retried by its id, and always goes to review.

    Without --was, --recovered takes those that were queued or being sent.
    """
    if choice["recovered"] and not choice["was"]:
        choice["was"] = _ON_THEIR_WAY
    _operate(config, "failed", operations.retry(reason), **choice)


def _operate(
    config: Config,
    state: State,
    operation: operations.Operation,
    *,
    ids: list[str],
    recovered: bool,
    was: tuple[State, ...],
    dry_run: bool,
    token: str | None,
    by: str,
    as_json: bool,
    **filters: str | None,
) -> None:
    by_filter.check_usage(ids, bool(recovered or was) or has_filter(filters), dry_run, token)
    engine, operator = open_engine(config.database), Actor.named("operator", by)
    if ids:
        operate = partial(operation.on, engine, by=operator)
        for_each_action(engine, ids, lambda id, revision: operate(Shown(id, revision)), as_json)
        return
    selection = validate(Selection, {"state": state, **filters})
    chosen = bulk.choose(engine, selection, config, was or (OPEN if recovered else ()))
    by_filter.run(engine, chosen, operation, operator, token, as_json)
