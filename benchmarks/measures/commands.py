"""How long a command takes, as a whole process."""

import statistics
import subprocess
import sys

from benchmarks.clocks import require
from benchmarks.databases import POSTGRESQL, SQLITE
from benchmarks.installation import installed
from benchmarks.processes import milliseconds
from benchmarks.report import Table, on
from benchmarks.turns import Turn

IMPORTS = "import sqlalchemy, pydantic, click"

_ACTIONS = 10


def listing(bench):
    pairs = bench.sized(3, least=1)
    backends = POSTGRESQL, SQLITE
    results = bench.alternate({one: Turn(_time, pairs, bench.receiver, one) for one in backends})
    for backend, rounds in results.items():
        table = Table(on(backend, f"Listing {_ACTIONS} actions"), "ms")
        columns = zip(*rounds, strict=True)
        for name, times in zip(("outbox list", IMPORTS), columns, strict=True):
            table.add(name, times)
        table.compare("outbox list", IMPORTS)
        yield table


def _time(job):
    """The median milliseconds of each command, which take turns."""
    with installed(job) as site:
        site.propose(range(_ACTIONS))
        commands = site.command("list"), [sys.executable, "-c", IMPORTS]
        listed = subprocess.check_output(commands[0], text=True)
        require(_ACTIONS, listed.count("proposed"), "actions listed")
        pairs = [[milliseconds(command) for command in commands] for _ in range(job.count)]
    return [statistics.median(own) for own in zip(*pairs, strict=True)]
