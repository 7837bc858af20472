"""Contenders take turns, each in a process and a database of its own."""

import multiprocessing
import os
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field, replace

import click

from benchmarks.databases import POSTGRESQL, SQLITE, new_database
from benchmarks.nginx import Receiver, running_nginx
from benchmarks.work import Job
from tests.support.postgres import Postgres

SPAWN = multiprocessing.get_context("spawn")
# Every turn needs these imports, which take longer than some turns do.
_AFTER_IMPORTS = multiprocessing.get_context("forkserver")
_AFTER_IMPORTS.set_forkserver_preload(["benchmarks.ours"])


@dataclass(frozen=True)
class Turn:
    """A call of `contender(job, **settings)`, whose job is made from the other fields."""

    contender: Callable
    count: int
    receiver: Receiver | None = None
    backend: str = POSTGRESQL
    template: str | None = None
    settings: dict = field(default_factory=dict)


@dataclass(frozen=True)
class Bench:
    postgres: Postgres
    receiver: Receiver
    rounds: int
    scale: float
    long_backends: tuple[str, ...]  # for the measures that take longest
    _templates: ExitStack

    def sized(self, full, least=20):
        return max(least, round(full * self.scale))

    def take(self, turn):
        with new_database(turn.backend, self.postgres, turn.template) as database:
            return self._run(turn, database)

    def prepared(self, preparation, contender, **settings):
        """A turn on a copy of the database that `preparation` leaves, which is run only once."""
        template = self._templates.enter_context(new_database(preparation.backend, self.postgres))
        self._run(preparation, template)
        return replace(preparation, contender=contender, template=template, settings=settings)

    def drop_templates(self):
        self._templates.close()

    def fastest(self, turn, candidates):
        """The turn with whichever of these settings gives the highest rate in a half-size trial."""
        trials = [replace(turn, settings=settings) for settings in candidates]
        return max(trials, key=self._try)

    def alternate(self, turns):
        """Each turn's results by its name, one a round. Every other round goes backwards."""
        results = {name: [] for name in turns}
        for number in range(self.rounds):
            for name in reversed(turns) if number % 2 else turns:
                results[name].append(self.take(turns[name]))
        return results

    def _try(self, turn):
        rate = self.take(replace(turn, count=turn.count // 2))
        peer = turn.contender.__module__.rpartition(".")[2]
        click.echo(f"Trial of {peer} with {turn.settings}: {rate:,.0f} a second", err=True)
        return rate

    def _run(self, turn, database):
        self.receiver.forget()
        with ProcessPoolExecutor(1, _AFTER_IMPORTS) as process:
            job = Job(database, turn.receiver, turn.count)
            return process.submit(turn.contender, job, **turn.settings).result()


@contextmanager
def open_bench(rounds, scale=1, sqlite_too=False):
    """Starts nginx, and a PostgreSQL with its default settings, so commits are durable."""
    os.environ.pop("OUTBOX_DATABASE_URL", None)  # It would win over a turn's own database.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # An installed package is compiled.
    long_backends = (POSTGRESQL, SQLITE) if sqlite_too else (POSTGRESQL,)
    with Postgres() as postgres, running_nginx() as receiver, ExitStack() as templates:
        yield Bench(postgres, receiver, rounds, scale, long_backends, templates)
