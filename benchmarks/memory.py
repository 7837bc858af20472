"""The peak memory of a relay, and of the commands that go through a queue, with large payloads."""

import secrets
import subprocess
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

import click

from benchmarks.workspace import METER
from outbox import Webhook
from tests.support.receiver import Receiver
from tests.support.site import Site


@click.command()
@click.option("--actions", default=300, show_default=True)
def main(actions):
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        receiver = stack.enter_context(Receiver())
        site = stack.enter_context(Site(folder, f"sqlite:///{folder}/outbox.db", receiver))
        site.configure(rules=[{"name": "everything", "then": "review"}])
        for _ in range(actions):
            site.propose(Webhook(event="large", data={"text": secrets.token_hex(2**19 - 100)}))

        def peak(label, *arguments):
            outbox = [sys.executable, "-m", "outbox", "--config", site.config, *arguments]
            command = [sys.executable, "-S", "-c", METER, *outbox]
            done = subprocess.run(
                command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, check=True
            )
            size = int(done.stderr.split()[-1]) * (1 if sys.platform == "darwin" else 1024) / 1e6
            click.echo(f"{label:40}{size:>8.0f} MB")

        click.echo(f"Peak memory with {actions:,} payloads of 1 MiB")
        peak("A relay that triages them", "relay", "--drain")
        peak("approve --all --dry-run", "approve", "--all", "--dry-run", "--as", "ann")
        while waiting := site.gate.queue(limit=20):
            site.gate.approve_all(waiting, by="ann")
        peak("A relay that sends them", "relay", "--drain")
        if site.count("delivered") != actions:
            raise click.ClickException("not every action was delivered")


if __name__ == "__main__":
    main()
