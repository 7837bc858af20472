"""The `pause` and `resume` commands."""

from collections.abc import Callable
from typing import Any

import click

from gate.admin import brake
from outbox.cli.options import as_option, configured, json_option, reason_option
from outbox.cli.terminal import print_json, print_line
from outbox.config.loader import Config
from outbox.errors import NotAllowed
from outbox.model.actor import Actor
from outbox.store.actions.pauses import list_pauses
from outbox.store.connections.engines import open_engine, writing
from outbox.text.validation import check_reason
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

    Attempts that are already under way finish.
    """
    scope = brake.checked_scope(**names)
    with writing(open_engine(config.database)) as connection:
        brake.require_known(connection, scope, config.destinations)
        brake.pause(connection, Actor.named("operator", by), scope, check_reason(reason))
        pauses, waiting = list_pauses(connection), brake.count_covered(connection, scope)
        doubt = None if waiting else brake.near_miss(connection, scope)
    if doubt:
        print_line(f"Warning: {doubt}", err=True)
    if as_json:
        print_json(pauses_as_json(pauses))
        return
    print_pauses(pauses)
    print_line(f"This pause holds {waiting:,} unsent actions so far.")


@click.command()
@_scope_options
@as_option
@json_option
@configured
def resume(config: Config, by: str, as_json: bool, **names: str | None) -> None:
    """Lift the pause with exactly this scope, or have its circuit breaker probe at once."""
    scope = brake.checked_scope(**names)
    with writing(open_engine(config.database)) as connection:
        lifted = brake.resume(connection, Actor.named("operator", by), scope)
        pauses = list_pauses(connection)
    if as_json:
        print_json(pauses_as_json(pauses))
    else:
        if any(one.scope == scope for one in pauses):
            print_line(f"One action will probe {scope} at once. If it gets through, all go.")
        elif lifted:
            print_line(f"Lifted the pause on {scope}.")
        print_pauses(pauses)
    if not lifted:
        raise NotAllowed(f"there is no pause on exactly {scope}")
