"""Accept additions to the public surface: `python -m tests.surface`."""

import logging

import click

from tests.surface.changes import breaks
from tests.surface.describing import FOLDER, SNAPSHOTS, lines_of, pinned


@click.command()
@click.option("--accept-breaks", is_flag=True, help="Also accept what would break a program.")
def main(accept_breaks):
    """Rewrite the snapshots, unless something that they pin has gone."""
    logging.disable()  # A hook fails on purpose.
    current = {name: lines_of(name) for name in SNAPSHOTS}
    found = [
        f"{name}: {one}" for name in current for one in breaks(name, pinned(name), current[name])
    ]
    for line in found:
        click.echo(line, err=True)
    if found and not accept_breaks:
        raise click.ClickException(
            "these would break programs, so nothing was written. Undo them, or give the upgrade "
            "step in CHANGELOG.md and pass --accept-breaks."
        )
    for name, lines in current.items():
        (FOLDER / name).write_text("".join(f"{line}\n" for line in lines), "utf-8")


if __name__ == "__main__":
    main()
