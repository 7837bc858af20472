"""What deliveries cost in CPU, the relay's and PostgreSQL's, beside many paused tenants."""

import os
from pathlib import Path

import click

from benchmarks.clocks import require
from benchmarks.databases import count_rows, settle
from benchmarks.installation import installed, proposal
from benchmarks.report import spread
from benchmarks.turns import Turn, open_bench
from gate.admin.brake import record_pause
from outbox.model.actor import Actor
from outbox.store.actions.pauses import Scope

_RELAY = Actor(type="relay", name="benchmark")
_DEFAULT_CONCURRENCY = 16  # Small batches mean many claims, which is the harder case.


def drain_beside(job, paused, server):
    """The CPU seconds of one drain, while `paused` tenants each have an action that is due."""
    with installed(job, in_flight=_DEFAULT_CONCURRENCY) as site:
        # They sort on both sides of the tenant that is served.
        tenants = [f"{'az'[number % 2]}-{number}" for number in range(paused)]
        with site.box.engine.begin() as connection:
            for tenant in tenants:
                record_pause(connection, _RELAY, Scope("partner", tenant=tenant), "gone")
            site.box.enqueue_many(connection, [proposal(0) | {"tenant": one} for one in tenants])
        site.run("relay", "--drain")
        settle(job.database)
        with site.relays() as (relay,):
            with site.box.engine.begin() as connection:
                site.box.enqueue_many(
                    connection, [proposal(number) | {"tenant": "m"} for number in range(job.count)]
                )
                before = cpu_seconds(relay.pid) + cpu_seconds(server)
            site.await_delivery([relay])
            spent = cpu_seconds(relay.pid) + cpu_seconds(server) - before
        site.arrived()
        require(paused, count_rows(job.database, "outbox_actions WHERE state = 'approved'"), "held")
    return spent


def cpu_seconds(pid):
    """Of a process and its children, the living and the ended."""
    try:
        fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
        children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
    except (FileNotFoundError, ProcessLookupError):
        return 0
    return sum(map(int, fields[11:15])) / os.sysconf("SC_CLK_TCK") + sum(map(cpu_seconds, children))


@click.command()
@click.option("--count", default=2_000, show_default=True, help="Webhooks in each drain.")
@click.option("--paused", default=10_000, show_default=True, help="Paused tenants beside them.")
@click.option("--rounds", default=3, show_default=True)
def main(count, paused, rounds):
    with open_bench(rounds) as bench:
        server = int((bench.postgres.folder / "data/postmaster.pid").read_text().split()[0])
        turns = {
            name: Turn(
                drain_beside, count, bench.receiver, settings={"paused": n, "server": server}
            )
            for name, n in (("alone", 0), ("beside", paused))
        }
        alone, beside = bench.alternate(turns).values()
    for name, seconds in (("alone", alone), (f"beside {paused:,} paused tenants", beside)):
        each = spread([one / count * 1e6 for one in seconds], ",.0f")
        click.echo(f"{name}: {each} microseconds of CPU a delivery")
    ratios = [crowded / free for free, crowded in zip(alone, beside, strict=True)]
    click.echo(f"ratio: {spread(ratios, '.2f')}")


if __name__ == "__main__":
    main()
