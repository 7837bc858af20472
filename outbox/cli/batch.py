"""Running one operation on each action that a command line names."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress

import click
import sqlalchemy as sa

from outbox.cli.terminal import print_json, print_line
from outbox.cli.views import print_standing
from outbox.errors import NotAllowed, NotFound
from outbox.model.action import Action
from outbox.store.actions.rows import (
    could_start_an_id,
    id_for_key_of_any_tenant,
    id_for_prefix,
    short_ids,
)
from outbox.store.actions.sent_ids import action_sent_with
from outbox.store.connections.engines import reading


def parse_reference(connection: sa.Connection, reference: str) -> tuple[str, int | None]:
    """The full id, and the revision, in `PREFIX`, `SENT_ID` or `KEY`, with any `@REVISION`.

    Agents choose keys, so a text that could be an id is never taken for one.
    """
    name, revision = reference, None
    if numbered := re.fullmatch(r"(.*)@([1-9][0-9]{0,8})\s*", name):
        name, revision = numbered[1], int(numbered[2])
    if could_start_an_id(name.strip()):
        return id_for_prefix(connection, name.strip()), revision
    if sent := action_sent_with(connection, name.strip()):
        return sent, revision
    prefix, at, rest = name.partition("@")
    if at and could_start_an_id(prefix) and "." not in rest:  # With a dot it is an address.
        raise click.UsageError(f"{reference!a}: a revision's number must follow the @")
    if numbered:
        with suppress(NotFound):
            namesake = id_for_key_of_any_tenant(connection, numbered[0])
            raise NotAllowed(f"{numbered[0]!r} is also the whole key of {namesake}; give an id")
    return id_for_key_of_any_tenant(connection, name), revision


def for_each_action(
    engine: sa.Engine,
    references: Sequence[str],
    operation: Callable[[str, int | None], Action],
    as_json: bool,
    *,
    dry_run: bool = False,
) -> None:
    """Run the operation on each action. A bad id stops all; a refusal only its own action."""
    with reading(engine) as connection:
        targets = dict.fromkeys(parse_reference(connection, reference) for reference in references)
        short = short_ids(connection, [action_id for action_id, _ in targets])
    done = []
    for action_id, revision in targets:
        try:
            action = operation(action_id, revision)
        except NotAllowed as refusal:
            print_line(f"Refused: {refusal}", err=True)
            continue
        done.append(action.to_dict())
        if not as_json:
            print_standing(action, short[action.id], dry_run=dry_run)
    if as_json:
        print_json(done)
    if len(done) < len(targets):
        raise SystemExit(1)
