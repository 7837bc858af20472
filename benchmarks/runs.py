"""What a run's step costs beside a DBOS step, and how resuming grows with the journal."""

import time
from contextlib import contextmanager

import click
from dbos import DBOS

from benchmarks.report import spread
from outbox import Outbox
from outbox.migrations import migrate
from tests.support.postgres import Postgres, temporary_database

WARM_UP = 50


def answer(number: int) -> dict:
    return {"number": number, "text": "x" * 200}


def our_run(box, id, steps):
    """The seconds from opening the run to closing it. The second time, that is a resume."""
    start = time.perf_counter()
    with box.run(id) as run:
        for number in range(steps):
            run.step(f"step {number}", answer, number)
    return time.perf_counter() - start


@contextmanager
def dbos_runner(url):
    step = DBOS.step()(answer)

    @DBOS.workflow()
    def workflow(steps):
        for number in range(steps):
            step(number)

    def timed(steps):
        start = time.perf_counter()
        workflow(steps)
        return time.perf_counter() - start

    DBOS(config={"name": "benchmark", "system_database_url": url, "log_level": "ERROR"})
    DBOS.launch()
    try:
        yield timed
    finally:
        DBOS.destroy()


def compare_steps(box, url, steps, rounds):
    with dbos_runner(url) as their_run:
        our_run(box, "warm up", WARM_UP), their_run(WARM_UP)
        pairs = [(our_run(box, f"steps {n}", steps), their_run(steps)) for n in range(rounds)]
    names = "Our step", "DBOS's step"
    report(names, [[1000 * seconds / steps for seconds in pair] for pair in pairs])


def compare_resumes(box, steps, rounds):
    sizes = 10 * steps, steps
    for size in sizes:
        our_run(box, f"resume {size}", size)
    pairs = [[1000 * our_run(box, f"resume {size}", size) for size in sizes] for _ in range(rounds)]
    report([f"Resuming {size:,} steps" for size in sizes], pairs)


def report(names, pairs):
    for name, milliseconds in zip(names, zip(*pairs, strict=True), strict=True):
        click.echo(f"{name:26}{spread(milliseconds, ',.2f')} ms")
    ratios = [first / second for first, second in pairs]
    click.echo(f"{'  ratio':26}{spread(ratios, '.2f')}")


@click.command()
@click.option(
    "--steps", default=1000, show_default=True, help="The long resume has ten times this."
)
@click.option("--rounds", default=3, show_default=True)
def main(steps, rounds):
    with Postgres() as postgres, temporary_database(postgres.url) as url:
        migrate(url)
        box = Outbox(url)
        compare_steps(box, url, steps, rounds)
        compare_resumes(box, steps, rounds)


if __name__ == "__main__":
    main()
