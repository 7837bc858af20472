"""The command that puts actions in."""

from typing import IO

import click

from outbox.cli.json_input import read_records
from outbox.cli.options import configured, json_option
from outbox.cli.terminal import print_json_array, print_line
from outbox.config.loader import Config
from outbox.errors import InvalidInput, KeyConflict
from outbox.payloads.encoding import DEFAULT_MAX_PAYLOAD_BYTES
from outbox.store.actions.rows import short_ids
from outbox.store.connections.engines import open_engine, writing
from outbox.store.proposals.operations import Operations
from outbox.store.queries.relays import check_destination
from outbox.text.validation import validate

_MOST_LISTED = 20
_ROOM_FOR_LAYOUT = 8  # Indentation and escapes make a record longer than its payload.


@click.command()
@click.argument("file", type=click.File("rb"))
@click.option("--agent", default="cli", show_default=True, help="The agent's name, for rules.")
@json_option
@configured
def enqueue(config: Config, file: IO[bytes], agent: str, as_json: bool) -> None:
    """Propose the actions in FILE, all or none. Use - for standard input.

    FILE is JSON or JSON Lines of:

    \b
    {"destination": "partner", "key": "shipped:42",
     "payload": {"kind": "webhook", "event": "order.shipped", "data": {"order": 42}}}
    """
    config.load_plugins()
    limit = config.max_payload_bytes
    client = validate(Operations, {"agent": agent, "tenant": None, "max_payload_bytes": limit})
    longest = _ROOM_FOR_LAYOUT * max(limit, DEFAULT_MAX_PAYLOAD_BYTES)
    submissions, lines = [], []
    for line, record in read_records(file, longest_record=longest):
        try:
            submissions.append(client.check(record))
        except InvalidInput as problem:
            raise InvalidInput(f"line {line}: {problem}") from None
        lines.append(line)
    if not submissions:
        print_line("Warning: the input holds no actions", err=True)
    with writing(open_engine(config.database), "client") as connection:
        try:
            actions = client.enqueue(connection, submissions)
        except (InvalidInput, KeyConflict) as problem:
            raise InvalidInput(f"line {lines[problem.position or 0]}: {problem}") from None
        checked = set(config.destinations)
        for line, action in zip(lines, actions, strict=True):
            if action.created and action.destination not in checked:
                try:
                    check_destination(connection, action.destination, config.destinations)
                except InvalidInput as problem:
                    raise InvalidInput(f"line {line}: {problem}") from None
                checked.add(action.destination)
        short = short_ids(connection, [action.id for action in actions[:_MOST_LISTED]])
    if as_json:
        print_json_array(action.to_dict() for action in actions)
        return
    if len(actions) <= _MOST_LISTED:
        for action in actions:
            state = action.state if action.created else f"already {action.state}"
            print_line(f"{short[action.id]} {action.key}: {state}")
    created = sum(action.created for action in actions)
    print_line(f"Enqueued {created:,} new; {len(actions) - created:,} already there.")
