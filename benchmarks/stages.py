"""Where a drain's time goes under 20 rules and a total, and whether history slows triage down.

The relay overlaps its stages. Here its own functions take turns, so that each has a clock.
"""

import asyncio
import time
from collections import Counter
from contextlib import closing
from functools import partial

import click

from benchmarks.databases import settle
from benchmarks.installation import APPROVE_SMALL, installed
from benchmarks.report import spread
from benchmarks.turns import Turn, open_bench
from benchmarks.work import IN_FLIGHT
from gate.triage.backlog import Proposals
from gate.triage.judge import Triage
from outbox.config.loader import Config
from outbox.model.actor import Actor
from outbox.store.schema.tables import NO_TENANT, actions
from relay.attempts.dispatch import dispatch
from relay.cli.process import run_tuned
from relay.database import Database
from relay.delivery.claims import Claimant
from relay.delivery.results import record_results
from relay.http.pool import connection_pool
from relay.limits.breaker import Breaker

STAGES = ("triage", "claim", "send", "settle")
_RELAY = Actor(type="relay", name="benchmark")

# None of these holds for the benchmark's webhooks, but each has to read the action to know that.
_CONCERNS = (
    "kind == 'webhook' && payload.event == 'paid' && payload.data.amount > {n}0000",
    "payload.event in ['refunded', 'disputed', 'event {n}']",
    "has(payload.data.note) && payload.data.note.startsWith('urgent {n}')",
    "agent == 'trainee {n}' || tenant == 'trial {n}'",
    "about.exists(subject, subject == 'customer:{n}')",
    "destination == 'partner' && payload.data.order < -{n}",
)
POLICY = {
    # A hundred groups, so that each of them has a long history.
    "totals": {
        "paid": {"sum": "payload.data.amount", "by": "payload.data.order % 100", "over": "30d"}
    },
    "rules": [
        *APPROVE_SMALL["rules"],
        {"when": "totals.paid > 1000000000000", "then": "review"},
        *({"when": when.format(n=n), "then": "review"} for n in (1, 2, 3) for when in _CONCERNS),
    ],
}


def staged_drain(job, history):
    """The seconds spent in each stage, after `history` actions have been counted in the total."""
    with installed(job, POLICY) as site:
        site.propose(range(history))
        site.triage()
        with site.box.engine.begin() as connection:
            connection.execute(actions.update().values(state="delivered"))
        site.propose(range(history, history + job.count))
        settle(job.database)
        seconds = run_tuned(_stages(Config(site.path)))
        site.arrived()
    return seconds


async def _stages(config):
    seconds, triage = Counter(), Triage(config)
    claimant = Claimant("partner", config.destinations, triage, _RELAY, "benchmark")
    judge = Proposals(triage, ["partner"]).next_batch
    claim = partial(claimant.claim, room=IN_FLIGHT, in_use=Counter(), from_tenant=NO_TENANT)
    breaker = Breaker("partner", _RELAY, per_tenant=False)

    async def timed(stage, work):
        start = time.perf_counter()
        result = await work
        seconds[stage] += time.perf_counter() - start
        return result

    with closing(Database(config.database)) as database:
        while not (await timed("triage", database.write(judge))).is_complete:
            pass
        async with connection_pool():
            while claims := (await timed("claim", database.write(claim))).claims:
                endings = await timed("send", asyncio.gather(*map(dispatch, claims)))
                finished = list(zip(claims, endings, strict=True))
                record = partial(record_results, relay=_RELAY, breaker=breaker, finished=finished)
                await timed("settle", database.write(record))
    return seconds


@click.command()
@click.option("--count", default=10_000, show_default=True, help="Webhooks in each drain.")
@click.option("--history", default=100_000, show_default=True, help="Actions before the second.")
@click.option("--rounds", default=3, show_default=True)
@click.option("--backend", type=click.Choice(["postgresql", "sqlite"]), default="postgresql")
def main(count, history, rounds, backend):
    with open_bench(rounds) as bench:
        turns = {
            name: Turn(staged_drain, count, bench.receiver, backend, settings={"history": earlier})
            for name, earlier in (("fresh", 0), ("aged", history))
        }
        fresh, aged = bench.alternate(turns).values()

    def report(name, seconds):
        each = spread([one / count * 1e6 for one in seconds], ",.0f")
        ratios = [own / first["triage"] for own, first in zip(seconds, fresh, strict=True)]
        click.echo(f"{name:32}{each:>24}{spread(ratios, '.2f'):>22}")

    title = f"{len(POLICY['rules'])} rules and one total"
    click.echo(f"{title:32}{'microseconds an action':>24}{'ratio to triage':>22}")
    for stage in STAGES:
        report(stage, [seconds[stage] for seconds in fresh])
    report("claim, send and settle", [seconds.total() - seconds["triage"] for seconds in fresh])
    report(f"triage after {history:,} actions", [seconds["triage"] for seconds in aged])


if __name__ == "__main__":
    main()
