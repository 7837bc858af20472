"""`make drill-hosts`, or `python -m tests.drill.hosts --help`."""

import os
import shutil
import signal
import sys
import tempfile
import time
from pathlib import Path

import click

from tests.drill.hosts import scenes
from tests.drill.hosts.network import run_enclosed

_LONGEST_SCENE = 900  # seconds


@click.command()
@click.argument("names", nargs=-1, type=click.Choice(list(scenes.SCENES)))
def main(names):
    """Play these scenes, or all, on hosts that are network namespaces."""
    if os.geteuid() != 0:
        raise click.UsageError("only root can make network namespaces")
    if "OUTBOX_TEST_PATRONI" not in os.environ:
        raise click.UsageError("run `make drill-hosts`, which installs Patroni")
    for number in (signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, signal.default_int_handler)
    failed = [name for name in names or scenes.SCENES if not _passes(name)]
    click.echo(f"Failed: {', '.join(failed)}" if failed else "Every scene ended as it must.")
    sys.exit(1 if failed else 0)


def _passes(name):
    folder, began = Path(tempfile.mkdtemp(prefix="outbox-hosts-")), time.monotonic()
    folder.chmod(0o711)  # The servers aren't root.
    click.echo(f"{name}: {scenes.SCENES[name].__doc__}")
    click.echo(f"Journals and logs stay in {folder} unless it passes.")
    has_passed = run_enclosed(scenes.__name__, name, folder, seconds=_LONGEST_SCENE) == 0
    click.echo(f"That took {time.monotonic() - began:.0f} s.\n")
    if has_passed:
        shutil.rmtree(folder)
    return has_passed


if __name__ == "__main__":
    main()
