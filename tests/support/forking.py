"""Real processes that start at once, being forks of one that has done the imports."""

import multiprocessing
import os
from concurrent.futures import ProcessPoolExecutor

from outbox import OutboxError
from tests.support.inside.commands import main
from tests.support.stepping import Stepper

forks = multiprocessing.get_context("forkserver")
# Each fork imports the main module again, and that is pytest's.
forks.set_forkserver_preload(
    [
        *("pytest", __name__, "tests.support.inside.daemon", "tests.support.inside.destinations"),
        *("cel_expr_python.cel", "psycopg", "sqlalchemy.dialects.postgresql.psycopg", "uvloop"),
    ]
)


def fork(site, *arguments, config=None):
    """`outbox ARGUMENTS`, without the imports that `Site.spawn` waits for."""
    return _Command(site, ["--config", str(config or site.config), *arguments])


class _Command:
    """It has the members of what `Site.spawn` returns."""

    def __init__(self, site, words):
        self.log = site.folder / f"forked-{len(list(site.folder.glob('forked-*')))}.log"
        self.log.touch()
        self._process = forks.Process(target=_run, args=[site.folder, self.log, words])
        self._process.start()
        self.pid = self._process.pid
        self.kill, self.terminate = self._process.kill, self._process.terminate
        site.callback(self.wait)
        site.callback(self.kill)

    def wait(self, timeout=None):
        self._process.join(timeout)
        assert self._process.exitcode is not None, self.log.read_text()
        return self._process.exitcode


def print_to(log):
    with log.open("ab") as output:
        for stream in (1, 2):
            os.dup2(output.fileno(), stream)


def _run(folder, log, words):
    os.chdir(folder)
    print_to(log)
    main(words, prog_name="outbox")


class Racers:
    """Processes with connections of their own, which leave a starting line together."""

    def __init__(self, site, count):
        self._count = count
        means = site.config, forks.Barrier(count, timeout=60)
        self._processes = ProcessPoolExecutor(count, forks, _get_ready, means)
        site.callback(self._processes.shutdown)

    def race(self, *moves):
        """Call each with a `Stepper`. A refusal is an answer too; any other error is raised."""
        lanes = [*moves, *[None] * (self._count - len(moves))]
        return list(self._processes.map(_make, lanes))[: len(moves)]


def _get_ready(config, starting_line):
    global _stepper, _starting_line
    _stepper, _starting_line = Stepper(config), starting_line


def _make(move):
    _starting_line.wait()
    try:
        return move and move(_stepper)
    except OutboxError as refusal:
        return refusal
