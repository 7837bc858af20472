"""The `pause` and `resume` commands."""

from collections.abc import Callable
from typing import Any

import click
import sqlalchemy as sa

from gate.admin import brake, operations
from outbox.cli.options import as_option, configured, json_option, reason_option
from outbox.cli.terminal import print_json, print_line
from outbox.config.loader import Config
from outbox.errors import NotAllowed
from outbox.model.actor import Actor
from outbox.store.actions.pauses import Scope, list_pauses
from outbox.store.connections.engines import open_engine, reading
from outbox.store.queries.actions import Selection
from outbox.store.queries.names import require_known
from outbox.text.validation import validate
from relay.cli.status import pauses_as_json, print_pauses


def _scope_options(command: Callable[..., Any]) -> Callable[..., Any]:
    for what in ("tenant", "agent", "destination"):
        command = click.option(f"--{what}", metavar="NAME", help=f"Only this {what}.")(command)
    return command


@click.command()
@_scope_options
@reason_option()
@as_option
@json_option
@configured
def pause(config: Config, reason: str | None, by: str, as_json: bool, **names: str | None) -> None:
    """Stop sending: everything, or for one destination, agent or tenant.

    Attempts that are already under way finish. Notices still go, unless you name their
    destination.
    """
    scope, engine = brake.checked_scope(**names), open_engine(config.database)
    operations.pause(config, engine, scope, Actor.named("operator", by), reason)
    with reading(engine) as connection:
        pauses, waiting = list_pauses(connection), brake.count_covered(connection, scope)
        warning = None if waiting else brake.near_miss(connection, scope)
    if warning:
        print_line(f"Warning: {warning}", err=True)
    if as_json:
        print_json(pauses_as_json(pauses))
    else:
        print_pauses(pauses)
        print_line(f"This pause holds {waiting:,} unsent actions so far.")
    # The pause stands, since the name may be new. But a script must not believe that it has
    # stopped a flood, if the name looks like a slip for another.
    if warning and any(bool(one.agent) == bool(scope.agent) for one in warning.likely):
        with reading(engine) as connection:
            require_known(connection, validate(Selection, names), config)


@click.command()
@_scope_options
@as_option
@json_option
@configured
def resume(config: Config, by: str, as_json: bool, **names: str | None) -> None:
    """Lift the pause with exactly this scope, or have its circuit breaker probe at once."""
    scope, engine = brake.checked_scope(**names), open_engine(config.database)
    try:
        operations.resume(engine, scope, Actor.named("operator", by))
    except NotAllowed:
        _print_remaining(engine, as_json)  # One of them may be what was meant.
        raise
    _print_remaining(engine, as_json, lifted=scope)


def _print_remaining(engine: sa.Engine, as_json: bool, lifted: Scope | None = None) -> None:
    with reading(engine) as connection:
        pauses = list_pauses(connection)
    if as_json:
        print_json(pauses_as_json(pauses))
        return
    if any(remaining.scope == lifted for remaining in pauses):
        print_line(f"One action will probe {lifted} at once. If it gets through, all go.")
    elif lifted:
        print_line(f"Lifted the pause on {lifted}.")
    print_pauses(pauses)
