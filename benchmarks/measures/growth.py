"""Whether speed or memory depends on how much the outbox holds."""

from benchmarks import ours
from benchmarks.report import Table, on
from benchmarks.turns import Turn


def crowded(bench):
    crowd = {"finished": bench.sized(1_000_000), "pending": bench.sized(200_000)}
    sizes = {"empty": dict.fromkeys(crowd, 0), "crowded": crowd}
    count, singly = bench.sized(3_000, least=600), bench.sized(500)
    for backend in bench.long_backends:
        turns = {
            name: bench.prepared(
                Turn(ours.prepare_crowd, count, bench.receiver, backend, settings=size),
                ours.status_enqueue_triage_and_drain,
                singly=singly,
            )
            for name, size in sizes.items()
        }
        results = bench.alternate(turns)
        title = "Among {finished:,} finished and {pending:,} pending actions".format(**crowd)
        table = Table(on(backend, title), "a second")
        for index, stage in enumerate(("Enqueue", "Triage", "Drain"), start=1):
            for name, rounds in results.items():
                table.add(f"{stage}, {name}", (figures[index] for figures in rounds))
            table.compare(f"{stage}, empty", f"{stage}, crowded")
        yield table
        table = Table(on(backend, "`outbox status` among them, as a whole process"), "ms")
        for name, rounds in results.items():
            table.add(f"Status, {name}", (figures[0] for figures in rounds))
        table.compare("Status, crowded", "Status, empty")
        yield table


def memory(bench):
    """One round is enough, since other work on the machine doesn't change a peak."""
    for backend in bench.long_backends:
        table = Table(on(backend, "A relay's peak memory"), "MB")
        for count in (bench.sized(4_000), bench.sized(40_000, least=200)):
            peak = bench.take(Turn(ours.peak_memory, count, bench.receiver, backend))
            table.add(f"Backlog of {count:,}", [peak])
        small, large = (line.name for line in table.lines)
        table.compare(large, small)
        yield table
