"""The `prune` command."""

from dataclasses import asdict

import click
import sqlalchemy as sa

from gate.seal.sealer import seal_all
from outbox.cli.options import as_option, configured, dry_run_option, json_option
from outbox.cli.terminal import print_json, print_line
from outbox.config.loader import Config
from outbox.errors import ConfigError
from outbox.model.actor import Actor
from outbox.store.connections.engines import open_engine, reading, writing
from outbox.store.erasure.sqlite import purge_whole_index
from outbox.text.numbers import counted
from relay.housekeeping.retention import Pass, Pruned
from relay.housekeeping.run_retention import RunPass


@click.command()
@dry_run_option
@as_option
@json_option
@configured
def prune(config: Config, dry_run: bool, by: str, as_json: bool) -> None:
    """Remove the finished actions, content and runs that [retention] no longer keeps."""
    retention = config.settings.retention
    if not (retention.actions or retention.content or retention.runs):
        raise ConfigError(
            f'{config.path}: everything is kept; under [retention], set actions = "365d", '
            'content = "30d" or runs = "90d", for example'
        )
    engine, operator = open_engine(config.database), Actor.named("operator", by)
    done = _go_through(engine, Pass(retention, operator), dry_run)
    runs = 0
    if retention.runs:
        runs = RunPass(retention.runs, operator).go_through(engine, dry_run=dry_run)
    if as_json:
        print_json(asdict(done) | {"runs": runs, "dry_run": dry_run})
        return
    verb = "Would prune" if dry_run else "Pruned"
    if retention.actions or retention.content:
        print_line(
            f"{verb} {counted(done.actions, 'action')}, "
            f"and the content of {done.contents:,} more. Their keys stay."
        )
    if retention.runs:
        print_line(f"{verb} {counted(runs, 'run')}.")


def _go_through(engine: sa.Engine, sweep: Pass, dry_run: bool) -> Pruned:
    foreseen = Pruned()
    if not (dry_run or sweep.is_over):
        seal_all(engine)
    while not sweep.is_over:
        with reading(engine) as connection:
            whole, content = sweep.find(connection)
        foreseen.actions += len(whole)
        foreseen.contents += len({*content} - {*whole})
        if (whole or content) and not dry_run:
            with writing(engine) as connection:
                sweep.prune(connection, [*whole, *content])
    if not dry_run:
        purge_whole_index(engine)
    return foreseen if dry_run else sweep.done
