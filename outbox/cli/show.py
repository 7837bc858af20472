"""The commands that read the queue."""

from typing import Any

import click

from outbox.cli.batch import parse_reference
from outbox.cli.options import configured, filter_options, json_option, state_option
from outbox.cli.terminal import print_json, print_json_array, print_line, print_table
from outbox.cli.views import print_actions, print_details
from outbox.config.loader import Config
from outbox.errors import ConfigError
from outbox.model.action import Event
from outbox.store.actions.rows import check_revision, read, short_ids
from outbox.store.connections.engines import open_engine, reading
from outbox.store.queries import actions as store
from outbox.store.queries.details import clock, details_of
from outbox.store.queries.names import require_known
from outbox.text.validation import validate

_TABLE_ROWS = 50


@click.command("list")
@state_option
@filter_options
@click.option(
    "--limit",
    type=click.IntRange(1, 2**62),
    help=f"The most to list.  [default: {_TABLE_ROWS}; with --json, all]",
)
@json_option
@configured
def list_actions(config: Config, limit: int | None, as_json: bool, **filters: Any) -> None:
    """List actions, the newest first."""
    selection = validate(store.Selection, filters)
    _load_payload_classes(config)
    with reading(open_engine(config.database), "client") as connection:
        require_known(connection, selection, config)
        if as_json:
            listed = store.each_action(connection, selection, limit)
            print_json_array(action.to_dict() for action in listed)
            return
        limit = limit or _TABLE_ROWS
        listed = store.each_action(connection, selection, limit + 1)
        found = list(map(store.without_payload, listed))
        short = short_ids(connection, [action.id for action in found])
        if not found:
            print_line("No actions.")
            return
        print_actions(store.with_payloads(connection, found[:limit]), short)
    if len(found) > limit:
        print_line(f"These are the newest {limit:,}; --limit shows more.")


@click.command()
@click.argument("reference", metavar="ID")
@json_option
@configured
def show(config: Config, reference: str, as_json: bool) -> None:
    """Show all of one action, with its history."""
    _load_payload_classes(config)
    with reading(open_engine(config.database), "client") as connection:
        action_id, revision = parse_reference(connection, reference)
        [row] = read(connection, [action_id])
        check_revision(row, revision or row.revision)
        details = details_of(connection, row)
        events = store.list_events(connection, action_id)
    if as_json:
        print_json(details.to_dict() | {"events": [event.to_dict() for event in events]})
        return
    print_details(details)
    print_line("")
    print_table(("When (UTC)", "Event", "State", "By", "Why"), map(_history_row, events))


def _load_payload_classes(config: Config) -> None:
    """Load the plugins, since only a payload's class knows the defaults that will be sent."""
    try:
        config.load_plugins()
    except ConfigError as problem:
        print_line(f"Warning: payloads may lack their default values. {problem}", err=True)


def _history_row(event: Event) -> tuple[str, ...]:
    by = event.by if event.by == event.by_type else f"{event.by} ({event.by_type})"
    why = ": ".join(filter(None, (event.code or ", ".join(event.rules), event.note)))
    return clock(event.at), event.type, event.to_state, by, why
