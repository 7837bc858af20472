"""What sealing costs a drain, and how verifying grows with the record. Both are in CPU time."""

import subprocess
import sys
import tempfile
from contextlib import nullcontext
from dataclasses import replace
from pathlib import Path

import click

from benchmarks.clocks import drain_rate
from benchmarks.databases import count_rows, settle
from benchmarks.installation import installed
from benchmarks.ours import prepare_proposed
from benchmarks.paused import cpu_seconds
from benchmarks.report import spread
from benchmarks.turns import Turn, open_bench
from benchmarks.workspace import METER

_METER = METER.replace("usage[2].ru_maxrss", "sum(usage[2][:2]), usage[2].ru_maxrss")


def drain(job, server, is_sealing):
    """A drain's rate and CPU, its events and their sealed share, and the CPU to seal them all."""
    with installed(job) as site:
        with nullcontext() if is_sealing else site.without_sealing(), site.relays() as [relay]:
            before = cpu_seconds(relay.pid) + cpu_seconds(server)
            site.await_delivery([relay])
            spent = cpu_seconds(relay.pid) + cpu_seconds(server) - before
            sealed = count_rows(job.database, "outbox_seals")
        moves = {state: site.moves_to(state) for state in ("approved", "delivered")}
        rate, sealing = drain_rate(job.count, arrived=site.arrived(), **moves), 0
        if not is_sealing:  # The second run finds nothing, so it costs only a command's start.
            (whole, _), (start, _) = (_metered(site.command("seal"), server) for _ in range(2))
            sealing = whole - start
        events = count_rows(job.database, "outbox_events")
        return rate, spent, events, sealed / events, sealing


def verifying(job, server):
    """The number of events, and the CPU seconds and peak megabytes of each command."""
    with installed(job) as site, tempfile.TemporaryDirectory() as folder:
        site.propose(range(job.count))
        site.run("relay", "--drain")
        checkpoint, export = (str(Path(folder, name)) for name in ("seal.json", "audit.jsonl"))
        site.run("seal", "-o", checkpoint)
        settle(job.database)
        commands = {
            "verify": ["verify", "--checkpoint", checkpoint],
            "audit": ["audit", "-o", export],
            "verify FILE": ["verify", export, "--checkpoint", checkpoint],
        }
        used = {name: _metered(site.command(*words), server) for name, words in commands.items()}
        return count_rows(job.database, "outbox_events"), used


def _metered(command, server):
    before = cpu_seconds(server)
    done = subprocess.run([sys.executable, "-S", "-c", _METER, *command], capture_output=True)
    if done.returncode:
        raise click.ClickException((done.stdout + done.stderr).decode())
    seconds, peak = map(float, done.stderr.split()[-2:])
    return seconds + cpu_seconds(server) - before, peak * 1024 / 1e6


def _report_drains(bench, server, count):
    turn = bench.prepared(Turn(prepare_proposed, count, bench.receiver), drain)
    turns = {one: replace(turn, settings={"server": server, "is_sealing": one}) for one in (0, 1)}
    rows = []
    for without, beside in zip(*bench.alternate(turns).values(), strict=True):
        (rate, spent, events, _, whole), (slowed, more, _, share, _) = without, beside
        cost = 100 * whole / spent
        each = 1e6 * whole / events
        rows.append((rate / slowed, more / spent, 100 * share, share * cost, cost, each))
    labels = (
        "A drain's time with sealing, to that without",
        "Its CPU with sealing, to that without",
        "Percent of its events that it sealed meanwhile",
        "CPU for those, in percent of the drain's",
        "CPU for sealing them all, in percent of the drain's",
        "CPU for sealing them all, in microseconds for each",
    )
    for label, values in zip(labels, zip(*rows, strict=True), strict=True):
        click.echo(f"{label}: {spread(values, '.2f')}")


def _report_verifying(bench, server, count):
    # The first is what starting a command costs, which the ratio leaves out.
    (_, start), (few, small), (many, large) = (
        bench.take(Turn(verifying, size, settings={"server": server}))
        for size in (1, count // 12, count // 12 * 10)
    )
    for name, (idle, _) in start.items():
        (short, low), (long, high) = small[name], large[name]
        click.echo(
            f"{name}: {few:,} events take {short - idle:.2f} s and {low:.0f} MB, "
            f"and {many:,} take {long - idle:.2f} s and {high:.0f} MB: "
            f"{(long - idle) / (short - idle):.1f} times as long"
        )


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice(["drain", "verify"]))
@click.option("--count", default=24_000, show_default=True, help="Webhooks in each drain.")
@click.option("--rounds", default=3, show_default=True, help="Of the drains.")
def main(parts, count, rounds):
    with open_bench(rounds) as bench:
        server = int((bench.postgres.folder / "data/postmaster.pid").read_text().split()[0])
        for part in parts or ("drain", "verify"):
            {"drain": _report_drains, "verify": _report_verifying}[part](bench, server, count)


if __name__ == "__main__":
    main()
