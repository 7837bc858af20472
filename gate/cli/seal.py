"""The command that seals the record and writes a checkpoint."""

from pathlib import Path

import click

from gate.cli.output_files import has_content, whole_file
from gate.seal.checkpoints import signing_key
from gate.seal.sealer import issue_checkpoint, seal_all
from outbox.cli.options import configured, json_option
from outbox.cli.terminal import print_line
from outbox.config.loader import Config
from outbox.errors import NotAllowed
from outbox.store.connections.engines import open_engine, writing


@click.command()
@click.option(
    "--output",
    "-o",
    type=click.Path(dir_okay=False, path_type=Path),
    help="A new file for the checkpoint.  [default: standard output]",
)
@json_option
@configured
def seal(config: Config, output: Path | None, as_json: bool) -> None:
    """Seal what is committed, and write a checkpoint to keep somewhere else."""
    if output and has_content(output):
        # One that is written after the record was rebuilt would agree with the forgery.
        raise NotAllowed(
            f"{output} exists, and an earlier checkpoint is evidence that can't be made again; "
            "choose a new name, such as one with the date"
        )
    key, engine = signing_key(config), open_engine(config.database)
    seal_all(engine)
    with writing(engine) as connection:
        checkpoint = issue_checkpoint(connection).signed(key)
    if output:
        with whole_file(output) as file:
            file.write(checkpoint.written())
    if as_json or not output:
        click.echo(checkpoint.written(), nl=False)
        return
    print_line(
        f"Wrote {'a signed' if key else 'an unsigned'} checkpoint of {checkpoint.size:,} "
        f"{'entry' if checkpoint.size == 1 else 'entries'} to {output}. "
        "Keep it where the database's owner can't change it."
    )
