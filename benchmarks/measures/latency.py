"""How soon one webhook arrives through an idle daemon. A round's figure is its median."""

from benchmarks import ours
from benchmarks.databases import SQLITE
from benchmarks.peers import dbos, pgqueuer
from benchmarks.report import US, Table, on
from benchmarks.turns import Turn

PGQUEUER = "PgQueuer, from enqueue"

_SENDS = 15


def approval(bench):
    count, receiver = bench.sized(_SENDS, least=5), bench.receiver
    results = bench.alternate(
        {
            US: Turn(ours.approval_to_arrival, count, receiver),
            PGQUEUER: Turn(pgqueuer.enqueue_to_arrival, count, receiver),
            on(SQLITE): Turn(ours.approval_to_arrival, count, receiver, SQLITE),
        }
    )
    table = Table.of("Approval to arrival", "ms", _column(results, 0))
    for name in (US, on(SQLITE)):
        table.add(f"{name}, from its commit", (since_commit for _, since_commit in results[name]))
    table.compare(US, PGQUEUER)
    table.compare(f"{US}, from its commit", PGQUEUER)
    table.compare(on(SQLITE), PGQUEUER)
    yield table


def policy(bench):
    count, receiver = bench.sized(_SENDS, least=5), bench.receiver
    idle = {"idle_seconds": bench.sized(5, least=1)}
    results = bench.alternate(
        {
            US: Turn(ours.commit_to_arrival, count, receiver, settings=idle),
            "DBOS": Turn(dbos.commit_to_arrival, count, receiver, settings=idle),
            on(SQLITE): Turn(ours.commit_to_arrival, count, receiver, SQLITE, settings=idle),
        }
    )
    table = Table.of("Commit to arrival, by policy, default settings", "ms", _column(results, 0))
    table.compare(US, "DBOS")
    table.compare(on(SQLITE), "DBOS")
    yield table
    table = Table("An idle daemon, without its database server", "% of a core")
    for name, shares in _column(results, 1).items():
        table.add(name, shares)
    yield table


def _column(results, index):
    return {name: [figures[index] for figures in rounds] for name, rounds in results.items()}
