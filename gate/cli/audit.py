"""The command that exports the record."""

import json
from collections.abc import Iterable
from contextlib import redirect_stdout
from datetime import datetime, timedelta
from pathlib import Path
from typing import Any, TextIO

import click
import sqlalchemy as sa

from gate.admin.audit import FIELDS, Entry, Scope, close_period, entries
from gate.admin.csv import write_csv
from gate.cli.output_files import standard_output, whole_file
from gate.seal.file_proofs import with_proofs
from outbox.cli.batch import parse_reference
from outbox.cli.options import configured, parsed_by
from outbox.cli.terminal import print_json_array, print_line
from outbox.config.loader import Config
from outbox.errors import NotAllowed
from outbox.store.connections.engines import open_engine, reading
from outbox.store.connections.snapshots import snapshot
from outbox.store.queries.actions import Selection
from outbox.store.queries.names import require_known
from outbox.text.durations import parse_duration
from outbox.text.times import parse_moment
from outbox.text.validation import validate


@click.command()
@click.option(
    "--since",
    callback=parsed_by(parse_moment),
    metavar="TIME",
    help="ISO 8601, in UTC unless it names a zone; or how long ago, such as 7d.",
)
@click.option(
    "--until",
    callback=parsed_by(parse_moment),
    metavar="TIME",
    help="Up to this, and not including it.",
)
@click.option("--tenant")
@click.option("--about", help="A thing or person, such as order:42.")
@click.option("--case")
@click.option("--agent")
@click.option("--destination")
@click.option("--id", "ids", multiple=True, metavar="ID", help="Repeatable.")
@click.option(
    "--format",
    "layout",
    type=click.Choice(["jsonl", "csv", "json"]),
    help="[default: as the --output file's name ends, or else jsonl]",
)
@click.option("--json", "as_json", is_flag=True, help="The same as --format json: one array.")
@click.option(
    "--output",
    "-o",
    type=click.Path(dir_okay=False, path_type=Path),
    help="A file, which appears only once it is whole.  [default: standard output]",
)
@click.option(
    "--wait",
    callback=parsed_by(parse_duration),
    default="30s",
    show_default=True,
    metavar="DURATION",
    help="With --until, how long to wait for transactions that could still add to the period.",
)
@configured
def audit(
    config: Config,
    since: datetime | None,
    until: datetime | None,
    ids: tuple[str, ...],
    layout: str | None,
    as_json: bool,
    output: Path | None,
    wait: timedelta,
    **filters: Any,
) -> None:
    """Export the record, from each proposal to the provider's receipt."""
    if since and until and since >= until:
        raise click.UsageError("--since must be earlier than --until")
    if as_json and layout not in (None, "json"):
        raise click.UsageError(f"--json and --format {layout} contradict each other")
    ending = output.suffix.lower().removeprefix(".") if output else ""
    selection, engine = validate(Selection, filters), open_engine(config.database)
    with reading(engine) as connection:
        require_known(connection, selection, config)
    if until:
        _close_period(engine, until, wait)
    with snapshot(engine) as connection:
        whole_ids = [parse_reference(connection, reference)[0] for reference in ids]
        scope = Scope(since=since, until=until, selection=selection, ids=tuple(whole_ids))
        with whole_file(output) if output else standard_output() as file:
            layout, found = "json" if as_json else layout or ending, entries(connection, scope)
            if layout != "csv":
                found = with_proofs(connection, found, config, whole=scope == Scope())
            _write(file, layout, found)


def _close_period(engine: sa.Engine, until: datetime, patience: timedelta) -> None:
    try:
        is_over = close_period(engine, until, patience)
    except NotAllowed as refusal:
        raise NotAllowed(f"{refusal}, or with a longer --wait") from None
    if not is_over:
        print_line("Warning: --until is still to come, so this period isn't complete.", err=True)


def _write(file: TextIO, layout: str, found: Iterable[Entry]) -> None:
    if layout == "json":
        with redirect_stdout(file):
            print_json_array(found)
    elif layout != "csv":
        file.writelines(f"{json.dumps(entry)}\n" for entry in found)
    elif cut := write_csv(file, FIELDS, found):
        print_line(
            f"Warning: cells too long for a spreadsheet were cut ({cut:,}). JSON Lines has it all.",
            err=True,
        )
