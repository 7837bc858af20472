"""Cancelling, resolving or retrying the actions that filters choose, once they are confirmed."""

import hashlib
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence

import click
import sqlalchemy as sa

from gate.admin import resolutions
from outbox.cli.terminal import print_json, print_line, print_table
from outbox.cli.views import print_actions
from outbox.errors import NotAllowed
from outbox.model.actor import Actor
from outbox.payloads.display import counted
from outbox.store.actions.recovery_marks import IS_MARKED
from outbox.store.actions.rows import ActionRow, lock, short_ids
from outbox.store.actions.transitions import Change
from outbox.store.connections.engines import reading, writing
from outbox.store.queries.actions import Selection, get_actions
from outbox.store.queries.tenant_check import require_one_tenant
from outbox.store.schema.relay import recovered
from outbox.store.schema.tables import actions

_BATCH, _MOST_LISTED, _MOST_REFUSALS = 200, 50, 5

Chosen = Sequence[ActionRow]


def check_usage(ids: Sequence[str], has_filter: bool, dry_run: bool, token: str | None) -> None:
    if bool(ids) == has_filter:
        raise click.UsageError("give either ids, or filters such as --destination")
    if ids and (dry_run or token is not None):
        raise click.UsageError("--dry-run and --confirm go with filters, not with ids")
    if has_filter and dry_run == (token is not None):
        raise click.UsageError("run it with --dry-run, then with the --confirm that this prints")


def choose(engine: sa.Engine, selection: Selection, *more: sa.ColumnElement[bool]) -> Chosen:
    """The oldest first, which keeps actions with one ordering key in their order."""
    columns = actions.c["id", "key", "tenant", "destination", "state", "revision", "generation"]
    query = sa.select(*columns, recovered.c.was).outerjoin_from(actions, recovered, IS_MARKED)
    query = query.where(*selection.conditions(), *more)
    with reading(engine) as connection:
        chosen = connection.execute(query.order_by(actions.c.position)).all()
    require_one_tenant(selection, (row.tenant for row in chosen))
    return chosen


def show_plan(engine: sa.Engine, chosen: Chosen, deed: str, as_json: bool) -> None:
    token = _token(chosen, deed)
    if as_json:
        print_json({"count": len(chosen), "confirm": token, "actions": list(map(_named, chosen))})
        return
    if not chosen:
        print_line("No action matches.")
        return
    first = [one.id for one in chosen[:_MOST_LISTED]]
    with reading(engine) as connection:
        print_actions(get_actions(connection, first), short_ids(connection, first))
    if len(chosen) > len(first):
        print_line(f"And {len(chosen) - len(first):,} more. With --json, this lists each one.")
    if any(one.was for one in chosen):
        groups = Counter((one.destination, one.was or "") for one in chosen)
        rows = [(*group, f"{count:,}") for group, count in sorted(groups.items())]
        print_line("")
        print_table(("Destination", "Before recovery", "Actions"), rows)
    these = counted(len(chosen), "action")
    print_line("")
    print_line(f"To {deed.format(these)}, replace --dry-run with --confirm {token}")


def _named(row: ActionRow) -> dict[str, str | None]:
    """Not in full, since a recovery can choose all that there is."""
    names = {"id": row.id, "key": row.key, "tenant": row.tenant or None}
    recovery = {"was": row.was} if row.was else {}
    return names | {"destination": row.destination, "state": row.state} | recovery


def carry_out(
    engine: sa.Engine,
    chosen: Chosen,
    deed: str,
    token: str,
    operation: Callable[[ActionRow], Change],
    operator: Actor,
    as_json: bool,
) -> Counter[str]:
    """Count the new states. A refusal stops only its own action, and exits with 1."""
    shown = int(found[1]) if (found := re.match(r"([0-9]{1,9})-", token)) else 0
    chosen, later = chosen[:shown], chosen[shown:]
    if token != _token(chosen, deed):
        raise NotAllowed("these are no longer the actions of that dry run, so nothing was changed")
    if later:
        print_line(f"Left alone: {len(later):,} more that the dry run didn't show.", err=True)
    states, refused = Counter[str](), {}
    for batch in _batches(chosen):
        with writing(engine) as connection:
            changes = []
            for seen, row in zip(batch, lock(connection, [one.id for one in batch]), strict=True):
                try:
                    if (row.revision, row.generation) != (seen.revision, seen.generation):
                        raise NotAllowed(f"action {row.id} has changed since the dry run")
                    changes.append(operation(row))
                except NotAllowed as refusal:
                    refused[row.id] = str(refusal)
            resolutions.carry_out(connection, operator, changes)
        states.update(change.to for change in changes)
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
    return states


def _batches(chosen: Chosen) -> Iterator[Chosen]:
    return (chosen[start : start + _BATCH] for start in range(0, len(chosen), _BATCH))


def _token(chosen: Chosen, deed: str) -> str:
    mark = hashlib.sha256(deed.encode())
    for one in chosen:
        mark.update(f" {one.id}@{one.revision}.{one.generation}".encode())
    return f"{len(chosen)}-{mark.hexdigest()[:12]}"
