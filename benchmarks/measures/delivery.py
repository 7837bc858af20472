"""How fast a backlog drains. `clocks.drain_rate` says what is timed."""

from dataclasses import replace

from benchmarks import ours
from benchmarks.databases import POSTGRESQL, SQLITE
from benchmarks.nginx import SLOW_SECONDS
from benchmarks.peers import bare, dbos, pgqueuer, procrastinate
from benchmarks.report import US, Table, on
from benchmarks.turns import Turn
from benchmarks.work import IN_FLIGHT

PGQUEUER = "PgQueuer with aiohttp"
BARE = "aiohttp alone, no queue"
PROPOSED = f"{US}, through policy"

_BACKLOG = 8_000
_EACH_RELAY = 32  # in flight


def backlog(bench):
    """Slow peers get smaller backlogs, so that every turn takes a few seconds."""
    count, receiver = bench.sized(_BACKLOG), bench.receiver

    def fastest(peer, full, candidates):
        return bench.fastest(Turn(peer.drain, bench.sized(full), receiver), candidates)

    def proposed(backend):
        preparation = Turn(ours.prepare_proposed, count, receiver, backend)
        return bench.prepared(preparation, ours.drain_proposed)

    peers = {
        PGQUEUER: fastest(pgqueuer, _BACKLOG, pgqueuer.CANDIDATES),
        "PgQueuer with httpx": fastest(pgqueuer, 600, pgqueuer.HTTPX_CANDIDATES),
        "Procrastinate with aiohttp": fastest(procrastinate, 400, procrastinate.CANDIDATES),
        "DBOS with aiohttp": fastest(dbos, 400, dbos.CANDIDATES),
    }
    turns = {
        US: _approved(bench, count, receiver),
        PGQUEUER: peers[PGQUEUER],  # between the two turns that are compared with it most
        PROPOSED: proposed(POSTGRESQL),
        on(SQLITE): _approved(bench, count, receiver, SQLITE),
        on(SQLITE, PROPOSED): proposed(SQLITE),
        **peers,
        BARE: Turn(bare.send, count, receiver),
    }
    table = Table.of("Signed webhooks, one process", "a second", bench.alternate(turns), peers)
    table.compare(US, PGQUEUER)
    table.compare(PROPOSED, PGQUEUER)
    table.compare(on(SQLITE), PGQUEUER)
    table.compare(on(SQLITE, PROPOSED), PGQUEUER)
    for other in [*list(peers)[1:], BARE]:
        table.compare(US, other)
    yield table


def nothing(bench):
    count = bench.sized(10_000)
    peer = {"PgQueuer": bench.fastest(Turn(pgqueuer.drain, count), pgqueuer.CANDIDATES)}
    turns = {
        US: _approved(bench, count, None),
        **peer,
        on(SQLITE): _approved(bench, count, None, SQLITE),
    }
    table = Table.of("A destination that does nothing", "a second", bench.alternate(turns), peer)
    table.compare(US, "PgQueuer")
    table.compare(on(SQLITE), "PgQueuer")
    yield table


def slow(bench):
    count, receiver = IN_FLIGHT * bench.sized(20, least=1), replace(bench.receiver, is_slow=True)
    turns = {
        US: _approved(bench, count, receiver),
        BARE: Turn(bare.send, count, receiver),
        on(SQLITE): _approved(bench, count, receiver, SQLITE),
    }
    title = f"A receiver that takes {SLOW_SECONDS * 1000:.0f} ms, {IN_FLIGHT} in flight"
    table = Table.of(title, "a second", bench.alternate(turns))
    table.add("The most possible", (min(IN_FLIGHT / SLOW_SECONDS, rate) for rate in table[BARE]))
    table.compare(US, "The most possible")
    table.compare(on(SQLITE), "The most possible")
    yield table


def relays(bench):
    each, receiver = _EACH_RELAY * bench.sized(30, least=2), replace(bench.receiver, is_slow=True)
    for backend in bench.long_backends:
        turns = {
            name: bench.prepared(
                Turn(ours.prepare_approved, each * number, receiver, backend),
                ours.drain_together,
                relays=number,
                in_flight=_EACH_RELAY,
            )
            for name, number in (("1 relay", 1), ("2 relays", 2), ("4 relays", 4))
        }
        title = on(backend, f"Relays with {_EACH_RELAY} in flight each, to the slow receiver")
        table = Table.of(title, "a second", bench.alternate(turns))
        table.compare("2 relays", "1 relay")
        table.compare("4 relays", "1 relay")
        yield table


def _approved(bench, count, receiver, backend=POSTGRESQL):
    preparation = Turn(ours.prepare_approved, count, receiver, backend)
    return bench.prepared(preparation, ours.drain_approved)
