"""Gated Outbox as its users run it: a configuration file, the command line and real relays."""

import json
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path

import click
import sqlalchemy as sa
import tomli_w

from benchmarks.clocks import Span, received
from benchmarks.work import IN_FLIGHT, SECRET, data
from gate import Gate
from outbox import Outbox, Webhook
from outbox.migrations import migrate
from outbox.store.connections.restore_detection import record_place
from outbox.store.schema.seals import SEALING_LOCK
from outbox.store.schema.tables import actions, events
from outbox.store.sql.dialect import take_named_lock
from tests.support.waiting import eventually

OUTBOX = [sys.executable, "-m", "outbox"]
APPROVE_SMALL = {"rules": [{"when": "payload.data.amount <= 10000", "then": "approve"}]}
REVIEW_ALL = {"rules": [{"when": "payload.data.amount > 0", "then": "review"}]}

_AT_A_TIME = 10_000
_SLOWEST_RATE = 100  # A drain that can't keep this up is taken to be stuck.
_PLUGIN = "from benchmarks.nothing import register\nregister({tally!r})\n"


def proposal(number):
    payload = Webhook(event="paid", data=data(number))
    return {"payload": payload, "destination": "partner", "key": f"paid:{number}"}


@contextmanager
def installed(job, policy=APPROVE_SMALL, in_flight=IN_FLIGHT):
    """Every setting is the default, except for the destination's `concurrency`."""
    migrate(job.database)
    with tempfile.TemporaryDirectory() as folder:
        installation = Installation(job, Path(folder))
        try:
            installation.configure(policy, in_flight)
            yield installation
        finally:
            installation.box.engine.dispose()


class Installation:
    def __init__(self, job, folder):
        self._job, self._folder = job, folder
        self._tally = folder / "tally.json"
        self.path = folder / "outbox.toml"
        self.box = Outbox(job.database)
        with self.box.engine.begin() as connection:
            record_place(connection)  # A relay would take a copy for a restore, and hold it all.
            self._earlier_events = connection.scalar(sa.func.max(events.c.position).select()) or 0

    def configure(self, policy, in_flight):
        settings = {"database": self._job.database, **policy}
        if receiver := self._job.receiver:
            partner = {"type": "webhook", "url": receiver.url, "secret": SECRET}
        else:
            partner, settings["plugins"] = {"type": "nothing"}, ["does_nothing"]
            (self._folder / "does_nothing.py").write_text(_PLUGIN.format(tally=str(self._tally)))
        settings["destinations"] = {"partner": {**partner, "concurrency": in_flight}}
        self.path.write_text(tomli_w.dumps(settings))
        with Gate(self.path) as gate:
            gate.apply_policy(by="benchmark")

    def command(self, *arguments):
        return [*OUTBOX, *arguments, "--config", str(self.path)]

    def run(self, *arguments):
        done = subprocess.run(self.command(*arguments), capture_output=True, text=True)
        if done.returncode:
            raise click.ClickException(f"outbox {arguments[0]} failed: {done.stderr}")

    def propose(self, numbers):
        for start in range(0, len(numbers), _AT_A_TIME):
            with self.box.engine.begin() as connection:
                self.box.enqueue_many(connection, map(proposal, numbers[start:][:_AT_A_TIME]))

    def triage(self):
        """Have a relay judge every proposal, and send none."""
        self.run("pause", "--reason", "benchmark")
        self.run("relay", "--drain")
        self.run("resume")

    @contextmanager
    def without_sealing(self):
        """On PostgreSQL, the relays take us for another that is sealing."""
        with self.box.engine.connect() as connection:
            take_named_lock(connection, SEALING_LOCK)
            yield

    @contextmanager
    def relays(self, count=1):
        with ExitStack() as stack:
            logs = [self._folder / f"relay{number}.log" for number in range(count)]
            processes = [stack.enter_context(self._relay(log)) for log in logs]
            eventually(
                lambda: (
                    all("is running" in log.read_text() for log in logs)
                    or any(process.poll() is not None for process in processes)
                )
            )
            yield processes

    def await_delivery(self, processes):
        """It asks seldom, and about one row, so as to take nothing from the relays."""
        newest = sa.select(actions.c.state).order_by(actions.c.position.desc()).limit(1)
        give_up = time.monotonic() + 60 + self._job.count / _SLOWEST_RATE
        while True:
            time.sleep(0.25)
            with self.box.engine.connect() as connection:
                state = connection.scalar(newest)
            if state == "delivered" and self.moves_to("delivered").count >= self._job.count:
                return
            if time.monotonic() > give_up or any(one.poll() is not None for one in processes):
                raise click.ClickException(f"the drain didn't finish; its last action is {state}")

    def moves_to(self, state):
        """From the audit trail, since this installation was opened."""
        event = events.c
        query = sa.select(sa.func.count(), sa.func.min(event.at), sa.func.max(event.at)).where(
            event.position > self._earlier_events,
            event.to_state == state,
            event.from_state != state,
        )
        with self.box.engine.connect() as connection:
            count, *moments = connection.execute(query).one()
        return Span(count, *(moment.timestamp() if moment else 0 for moment in moments))

    def arrived(self):
        """Once the relays have stopped."""
        if self._job.receiver:
            return received(self._job.receiver, self._job.count)
        return Span(*json.loads(self._tally.read_text()))

    @contextmanager
    def _relay(self, log):
        with log.open("w") as file, subprocess.Popen(self.command("relay"), stderr=file) as process:
            try:
                yield process
            finally:
                process.terminate()
                if process.wait():
                    raise click.ClickException(f"the relay failed: {log.read_text()}")
