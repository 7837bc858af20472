"""The command that writes one action's receipt."""

from pathlib import Path

import click

from gate.cli.output_files import whole_file
from gate.seal import receipts
from outbox.cli.batch import parse_reference
from outbox.cli.options import configured
from outbox.cli.terminal import print_line
from outbox.config.loader import Config
from outbox.store.connections.engines import open_engine, reading


@click.command()
@click.argument("reference", metavar="ID")
@click.option(
    "--output",
    "-o",
    type=click.Path(dir_okay=False, path_type=Path),
    help="The file for the receipt.  [default: standard output]",
)
@configured
def receipt(config: Config, reference: str, output: Path | None) -> None:
    """Write who proposed an action, who approved it and what came of it, with the proof."""
    engine = open_engine(config.database)
    with reading(engine) as connection:
        id, _ = parse_reference(connection, reference)
    text = receipts.receipt(engine, config, id)
    if not output:
        click.echo(text.encode(), nl=False)
        return
    with whole_file(output) as file:
        file.write(text)
    print_line(f"Wrote the receipt for {id} to {output}. `outbox verify` checks it.")
