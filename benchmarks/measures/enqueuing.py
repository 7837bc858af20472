"""What an enqueue costs the transaction that it is in."""

from benchmarks import ours
from benchmarks.databases import SQLITE
from benchmarks.peers import bare, dbos, pgqueuer, procrastinate
from benchmarks.report import US, Table, on
from benchmarks.turns import Turn

PLAIN = "A plain INSERT"
BARE = "{}, on bare psycopg".format


def enqueue(bench):
    count = bench.sized(500)
    peers = {
        "PgQueuer, on asyncpg": Turn(pgqueuer.enqueue, count),
        "Procrastinate": Turn(procrastinate.enqueue, count),
        "DBOS": Turn(dbos.enqueue, count),
    }
    turns = {
        US: Turn(ours.enqueue, count, bench.receiver),
        PLAIN: Turn(bare.insert, count),
        BARE(US): Turn(ours.enqueue_on_psycopg, count, bench.receiver),
        BARE(PLAIN): Turn(bare.insert_on_psycopg, count),
        **peers,
        on(SQLITE): Turn(ours.enqueue, count, bench.receiver, SQLITE),
        on(SQLITE, PLAIN): Turn(bare.insert, count, backend=SQLITE),
    }
    table = Table.of("One enqueue per transaction", "a second", bench.alternate(turns))
    table.compare(US, PLAIN)
    table.compare(BARE(US), BARE(PLAIN))
    for peer in peers:
        table.compare(peer, PLAIN)
    table.compare(on(SQLITE), on(SQLITE, PLAIN))
    yield table
