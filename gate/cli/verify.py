"""The command that verifies the record."""

import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

import click
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey

from gate.cli.verify_file import report_file, verify_file
from gate.seal import verify as database
from gate.seal.checkpoints import Checkpoint, read_checkpoint, read_public_key, signing_key
from gate.seal.findings import Verification
from gate.seal.verify_file import FileVerification
from outbox.cli.options import chosen_path, config_option, json_option
from outbox.cli.terminal import print_json, print_line
from outbox.config.loader import Config
from outbox.errors import InvalidInput
from outbox.store.connections.engines import open_engine

_FILE = click.Path(dir_okay=False, path_type=Path)
_EXIT_CODES = {"intact": 0, "tampered": 1, "recovered": 3, "partial": 3}


@click.command()
@click.argument("file", type=_FILE, required=False)
@click.option(
    "--checkpoint",
    "paths",
    type=_FILE,
    multiple=True,
    help="One that `outbox seal` wrote, and that was kept elsewhere. Repeatable.",
)
@click.option(
    "--public-key",
    type=_FILE,
    help="The key that checkpoints must be signed by.  [default: without FILE, that of seal.key]",
)
@json_option
@config_option
def verify(
    file: Path | None,
    paths: tuple[Path, ...],
    public_key: Path | None,
    as_json: bool,
    config_path: Path | None,
) -> None:
    """Check that nothing in the audit record was changed, removed or inserted.

    It checks the database, or else FILE: an export or a receipt, which needs no configuration.
    It exits with 1 if something was altered. It exits with 3 if a recovery has lost a
    checkpoint's entries, or if a part of FILE isn't covered.
    """
    source = file or Config(chosen_path(config_path))
    checkpoints = {str(path): read_checkpoint(path) for path in paths}
    key = read_public_key(public_key) if public_key else None
    if isinstance(source, Config) and checkpoints and not key and (own := signing_key(source)):
        key = own.public_key()
    _check_signatures(checkpoints, key)
    with _progress_bar() as advance:
        if isinstance(source, Config):
            found = database.verify(open_engine(source.database), checkpoints, advance)
        else:
            found = verify_file(source, checkpoints, key, advance)
    if as_json:
        print_json(found.to_dict())
    else:
        _report(found)
    click.get_current_context().exit(_EXIT_CODES[found.verdict])


def _check_signatures(checkpoints: Mapping[str, Checkpoint], key: Ed25519PublicKey | None) -> None:
    for name, checkpoint in checkpoints.items():
        if key and not checkpoint.signature:
            raise InvalidInput(f"{name} isn't signed, so anybody could have written it")
        if key and not checkpoint.is_signed_by(key):
            raise InvalidInput(f"{name} was changed, or was signed with another key")
        if checkpoint.signature and not key:
            raise InvalidInput(f"{name} is signed; pass the signer's key with --public-key")


@contextmanager
def _progress_bar() -> Iterator[database.Advance]:
    """Show a bar on a terminal. Elsewhere, print a line for each 100,000 rows."""
    if not sys.stderr.isatty():
        shown = 0

        def print_count(done: int, total: int) -> None:
            nonlocal shown
            if done - shown >= 100_000:
                print_line(f"Checked {(shown := done):,} of {total:,} rows.", err=True)

        yield print_count
        return
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("Verifying", total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)


def _report(found: Verification) -> None:
    if found.problems:
        print_line("The record has been tampered with:")
        for problem in found.problems:
            print_line(f"  {problem.message}")
        if more := found.problem_count - len(found.problems):
            print_line(f"  and {more:,} more")
    elif isinstance(found, FileVerification):
        report_file(found)
        return
    else:
        print_line(
            f"The record matches its seals: {found.sealed:,} sealed, of which {found.pruned:,} "
            f"pruned, and {found.unsealed:,} yet to be sealed."
        )
    for recovery in found.recoveries:
        print_line(f"Recovered: {recovery}. Only an earlier checkpoint vouches for the rest.")
    if found.checkpoints:
        print_line(f"Checkpoints that it agrees with: {found.checkpoints:,}.")
    elif found.verdict == "intact":
        print_line("Without --checkpoint, this can't tell whether the seals were made anew.")
