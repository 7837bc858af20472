"""The drill's own cast, with a host for each, under a load that doesn't stop for faults."""

import threading
import time
from contextlib import contextmanager, suppress

import psycopg

from tests.drill.drill import Drill, Halt
from tests.drill.hosts.network import live_on
from tests.drill.hosts.patroni import patiently
from tests.drill.journal import read_journals
from tests.drill.stage import Stage

_SECONDS_PER_BATCH = 2  # for each writer
_MOST_WAITING = 60


class Hosts(Stage):
    """Each process has a host of its own. Only the environment tells it which database is its."""

    def __init__(self, folder, database, network, receivers, *, config=None):
        super().__init__(folder, database, receivers)
        self.network, self.config = network, config
        self.hosts = {}  # by process id

    def configure(self, url):
        self.config = self.config or super().configure(None)
        return self.config

    def start(self, name, work, *arguments):
        host = f"{self.folder.name}-{name}"
        self.network.add(host)
        environment = {"OUTBOX_DATABASE_URL": self.database.routes[0]}
        process = super().start(name, live_on, host, environment, work, *arguments)
        self.hosts[process.pid] = host
        return process


class LoadedDrill(Drill):
    @contextmanager
    def under_load(self):
        over = threading.Event()

        def feed():
            while not over.wait(_SECONDS_PER_BATCH):
                if not self._is_behind():
                    self.hand_out(1)

        self._replace_the_dead()
        feeder = threading.Thread(target=feed, daemon=True)
        feeder.start()
        try:
            self.await_everybody(time.time())
            yield
        finally:
            over.set()
            feeder.join()

    def _is_behind(self):
        """On a busy machine, more work would only make attempts time out."""
        waiting = "SELECT count(*) FROM outbox_actions WHERE state IN ('proposed', 'approved')"
        with suppress(psycopg.OperationalError):
            return self.stage.sql(waiting)[0][0] > _MOST_WAITING
        return False

    def hand_out(self, batches):
        for desk in self._desks.values():
            desk.allowed = max(desk.allowed, desk.done + batches)

    def await_everybody(self, since):
        """Wait until each relay has claimed and each writer committed. Nobody is restarted."""
        claimants = f"""SELECT DISTINCT actor FROM outbox_events
            WHERE type = 'claimed' AND at > to_timestamp({since})"""
        done = {name: desk.done for name, desk in self._desks.items()}
        self.hand_out(1)  # Even behind a backlog, or a writer would seem stuck.
        stuck = {name for name in self._cast if not name.startswith("reviewer")}

        def are_all_back():
            for process in self._cast.values():
                if process.exit_code is not None:
                    raise Halt(f"{process.log} ended: {process.log.read_text()[-600:]}")
            pids = {int(actor.split(":")[-2]) for (actor,) in self.stage.sql(claimants)}
            stuck.difference_update(name for name, one in self._cast.items() if one.pid in pids)
            stuck.difference_update(name for name in done if self._desks[name].done > done[name])
            return not stuck

        try:
            patiently(are_all_back, "everybody")
        except TimeoutError:
            raise Halt(f"stuck: {', '.join(sorted(stuck))}") from None
        return time.time() - since

    def noted_since(self, moment, what):
        entries = read_journals(self.stage.folder)
        return sum(entry["what"] == what and entry["at"] > moment for entry in entries)
