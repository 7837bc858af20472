"""What deciding many actions together saves."""

import time

from benchmarks.clocks import require
from benchmarks.databases import POSTGRESQL, SQLITE, count_rows, settle
from benchmarks.installation import REVIEW_ALL, installed
from benchmarks.report import Table, on
from benchmarks.turns import Turn
from gate import Gate


def bulk(bench):
    """Fewer are decided one at a time, since each of those costs the same."""
    count, settings = bench.sized(1_000), {"singly": bench.sized(100, least=5)}
    results = bench.alternate(
        {
            backend: Turn(decide, count, bench.receiver, backend, settings=settings)
            for backend in (POSTGRESQL, SQLITE)
        }
    )
    for backend, rounds in results.items():
        table = Table(on(backend, f"Deciding {count:,} actions"), "a second")
        for verb in ("Approve", "Reject"):
            names = f"{verb} in bulk", f"{verb} one at a time"
            for index, name in enumerate(names):
                table.add(name, (rates[verb][index] for rates in rounds))
            table.compare(*names)
        yield table


def decide(job, singly):
    """For each verb, the actions a second in bulk and one at a time."""
    each = 1 + singly + job.count
    with installed(job, REVIEW_ALL) as site, Gate(site.path) as gate:
        site.propose(range(2 * each))
        site.run("relay", "--drain")
        settle(job.database)
        pending = gate.queue()
        rates = {
            "Approve": _rates(gate.approve_all, gate.approve, pending[:each], singly),
            "Reject": _rates(gate.reject_all, gate.reject, pending[each:], singly),
        }
    for state in ("approved", "rejected"):
        require(each, count_rows(job.database, f"outbox_actions WHERE state = '{state}'"), state)
    return rates


def _rates(decide_all, decide_one, actions, singly):
    who = {"by": "ana", "reason": "I have checked the order."}
    warm_up, *rest = actions
    decide_one(warm_up, **who)
    start = time.perf_counter()
    for action in rest[:singly]:
        decide_one(action, **who)
    middle = time.perf_counter()
    decided = decide_all(rest[singly:], **who)
    return len(decided) / (time.perf_counter() - middle), singly / (middle - start)
