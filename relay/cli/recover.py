"""The `recover` command."""

from collections import Counter

import click
import sqlalchemy as sa

from outbox.cli.options import as_option, configured, dry_run_option, json_option
from outbox.cli.terminal import print_json, print_line
from outbox.config.loader import Config
from outbox.model.actor import Actor
from outbox.store.connections.engines import open_engine, reading, writing
from outbox.store.connections.restore_detection import CAUSES, read_lineage
from outbox.text.numbers import counted
from relay.housekeeping import recovery

_PAUSED = (
    "All sending is paused. Actions proposed after the backup are gone, and so are their keys, "
    "so one that an agent proposes again looks new. Let the agents catch up, then:",
    "  outbox recover   # puts in doubt what they have proposed; skip it if that is nothing",
    "  outbox resume",
)
_NEXT_STEPS = (
    "A running relay now asks the providers that offer a lookup. "
    "Check the rest with their receivers, then:",
    "  outbox resolve --sent ID...",
    "  outbox resolve --recovered --not-sent --dry-run",
    "  outbox retry --recovered --dry-run",
)


@click.command()
@click.option(
    "--clone",
    is_flag=True,
    help="This is a copy, and its original lives on: take a new installation id, "
    "and never send the backlog.",
)
@click.option(
    "--nothing-lost",
    is_flag=True,
    help="After a planned upgrade or move: accept the new server or file, and doubt nothing.",
)
@dry_run_option
@as_option
@json_option
@configured
def recover(
    config: Config, clone: bool, nothing_lost: bool, dry_run: bool, by: str, as_json: bool
) -> None:
    """After a restore or a lossy failover, hold what may have been sent or cancelled since."""
    if clone and nothing_lost:
        raise click.UsageError("give either --clone or --nothing-lost")
    engine, operator = open_engine(config.database), Actor.named("operator", by)
    if nothing_lost:
        _accept(engine, operator, dry_run, as_json)
        return
    if dry_run:
        with reading(engine) as connection:
            recovered = recovery.count_open(connection)
    else:
        recovered, clone = _recover(engine, operator, clone)
    if as_json:
        if not (clone or dry_run):
            print_line("All sending is paused until `outbox resume`.", err=True)
        print_json({"held": recovered.total(), "were": dict(recovered), "dry_run": dry_run})
        return
    were = ", ".join(f"{count:,} {state}" for state, count in recovered.most_common())
    verb, these = "Would put" if dry_run else "Put", counted(recovered.total(), "action")
    print_line(f"{verb} {these} in doubt{f' ({were})' if were else ''}.")
    if dry_run:
        if not clone:
            print_line("Would pause all sending, until `outbox resume`.")
    elif not clone:
        for line in (*_PAUSED, *(_NEXT_STEPS if recovered else ())):
            print_line(line)
    else:
        print_line("This database has a new installation id, and will never send those.")
        print_line("Restart any relay that is running on it.")


def _recover(engine: sa.Engine, operator: Actor, clone: bool) -> tuple[Counter[str], bool]:
    """Count what is put in doubt, and say if it made a clone, as by finishing an earlier try."""
    with writing(engine) as connection:
        cause = read_lineage(connection).change or "restored"
        recovery.begin(connection, operator, "cloned" if clone else cause)
        is_clone = read_lineage(connection).recovery == "cloned"
    recovered = Counter[str]()
    while True:
        with writing(engine) as connection:
            batch = recovery.doubt_batch(connection, operator)
        if batch is None:
            return recovered, is_clone
        recovered += batch


def _accept(engine: sa.Engine, operator: Actor, dry_run: bool, as_json: bool) -> None:
    with writing(engine) as connection:
        change = recovery.accept_move(connection, operator)
        if dry_run:
            connection.rollback()
    if as_json:
        print_json({"accepted": change, "dry_run": dry_run})
    elif change:
        verb = "Would accept" if dry_run else "Accepted"
        print_line(f"{verb} that {CAUSES[change]}, with nothing lost.")
    else:
        print_line("There is no move to accept. Actions that are in doubt already stay so.")
