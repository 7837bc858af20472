"""One installation with its receivers, on which a drill or a scripted scene is played."""

import itertools
from contextlib import ExitStack, closing

import tomli_w

from outbox.migrations import migrate
from tests.drill.callers import ORDERS
from tests.drill.evidence import connect
from tests.drill.journal import Journal
from tests.drill.processes import Process
from tests.drill.receivers import Receivers
from tests.drill.terms import LIMIT, MEMORY, TIMEOUT
from tests.support.site import SECRET

# A lane with many slots overlaps its transactions, and one with few doesn't.
_CONCURRENCY = {"plain": 160, "deduplicating": 16, "forgetful": 16}
_RULES = [
    {"name": "small", "when": f"payload.data.amount <= {LIMIT}", "then": "approve"},
    {"name": "large", "when": f"payload.data.amount > {LIMIT}", "then": "review"},
]


class Stage(ExitStack):
    def __init__(self, folder, database, receivers=None):
        super().__init__()
        self.folder, self.database = folder, database
        self.processes = []
        self._numbers = itertools.count()
        (folder / "logs").mkdir()
        migrate(database.url)
        self.sql(ORDERS)
        self.journal = self.enter_context(closing(Journal(folder, "drill")))
        self.receivers = receivers or self.enter_context(Receivers(folder))
        self.callback(self.end_processes)

    def configure(self, url, **flow):
        """Write a configuration that reaches the database by this URL, if one is given."""
        # More retries than any action needs, so that none becomes `unknown` for want of them.
        flow = {"timeout": f"{TIMEOUT}s", "retry": ["200ms"] * 100} | flow
        destinations = {
            name: {"type": "webhook", "url": self.receivers.urls[name], "secret": SECRET, **flow}
            | {"concurrency": _CONCURRENCY[name]}
            | ({"dedupe_window": f"{memory}s"} if memory else {})
            for name, memory in MEMORY.items()
        }
        settings = {"lossless_failover": True, "relay": {"grace": "2s"}}
        settings |= {"database": url} if url else {}
        path = self.folder / f"outbox-{next(self._numbers)}.toml"
        path.write_text(tomli_w.dumps(settings | {"destinations": destinations, "rules": _RULES}))
        return path

    def start(self, name, work, *arguments):
        log = self.folder / "logs" / f"{name}.{next(self._numbers)}.log"
        self.processes.append(Process(log, work, *arguments))
        return self.processes[-1]

    def end_processes(self):
        with ExitStack() as ending:
            while self.processes:
                ending.callback(self.processes.pop().release)

    def sql(self, text):
        with connect(self.database.url) as connection:
            cursor = connection.execute(text)
            return cursor.fetchall() if cursor.description else None
