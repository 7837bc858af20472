"""An application for runs to work on: a table of values, and tools of every tier."""

import asyncio
import multiprocessing
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager, suppress
from unittest.mock import Mock

import pytest
import sqlalchemy as sa

import tests.support.forking  # noqa: F401 (it tells the fork server what to load)
from outbox import AsyncOutbox, Delivered, Outbox, Refused, Webhook
from outbox.runs import (
    RecoveryPlan,
    StepFailed,
    Undo,
    UndoConflict,
    as_operator,
    compensation,
    undoable,
)
from tests.runs.blocking import Blocking
from tests.support.stepping import Stepper

everywhere = pytest.mark.parametrize("flavour", ["sync", "async"])
# Each database and each client, once.
crosswise = pytest.mark.parametrize(
    ("backend", "flavour"), [("sqlite", "async"), ("postgresql", "sync")]
)
RULES = [{"then": "approve"}, {"when": "payload.event.startsWith('big')", "then": "review"}]
RETRY = RecoveryPlan(failure="TRANSIENT", reason="it never arrived", remedy="RETRY")

# Every write and every reversal adds a row, so one that happens twice shows.
ledger = sa.Table(
    "ledger",
    sa.MetaData(),
    sa.Column("position", sa.Integer, primary_key=True),
    sa.Column("text", sa.Text),
)


@undoable
def write(session, text):
    session.execute(ledger.insert().values(text=text))
    return Undo(unwrite, text).returning(f"wrote {text}")


@compensation
def unwrite(session, text):
    lines = session.scalars(sa.select(ledger.c.text)).all()
    session.execute(ledger.insert().values(text=f"undid {text}"))
    if f"changed {text}" in lines:
        raise UndoConflict(f"somebody changed {text}")
    if f"jammed {text}" in lines:
        raise OSError("the password is hunter2")


@compensation
def retract(session, action, why="mistake"):
    return {"payload": Webhook(event=f"{action.payload.event}.retracted", data={"why": why})}


def tool(name, *outcomes, declare=lambda function: function):
    """One that has these outcomes in turn, raising the exceptions, and notes its `calls`."""
    calls = Mock(side_effect=outcomes or None, return_value=None)

    def function(*args, **kwargs):
        return calls(*args, **kwargs)

    function.__name__, function.calls = name, calls
    return declare(function)


def send(run, name, event=None, **options):
    return run.send(name, Webhook(event=event or name), destination="partner", **options)


def escalate(box, id="job", step="charge", **options):
    with box.run(id, **options) as run:
        with suppress(StepFailed):
            run.do(step, tool("charge_card", RuntimeError()))
        assert run.recover().remedy == "ESCALATE"


def steps(items):
    return [item.step for item in items]


class Crash(BaseException):
    """Nothing handles it, so it leaves a step as a kill would."""


def _call_as_person(url, id, method, arguments):
    with as_operator(Outbox(url).engine, id, by="ana") as run:
        return getattr(run, method)(**arguments)


class Shop:
    def __init__(self, site, flavour):
        self.site, self.box, self.sent = site, site.box, []
        site.configure(rules=RULES)
        with site.engine.begin() as connection:
            ledger.drop(connection, checkfirst=True)
            ledger.create(connection)
        if flavour == "async":
            runner, box = site.enter_context(asyncio.Runner()), AsyncOutbox(site.url, agent="bot")
            site.callback(lambda: runner.run(box.engine.dispose()))
            self.box = Blocking(box, runner)
        self._stepper = None

    def run(self, id="job", **options):
        return self.box.run(id, **options)

    @contextmanager
    def crashing(self, id="job", **options):
        with suppress(Crash), self.run(id, **options) as run:
            yield run
            raise Crash

    def person(self, id="job"):
        return as_operator(self.site.engine, id, by="ana")

    def in_another_process(self, *arguments):
        with ProcessPoolExecutor(1, multiprocessing.get_context("forkserver")) as process:
            return process.submit(*arguments).result()

    def person_elsewhere(self, method, id="job", **arguments):
        return self.in_another_process(_call_as_person, self.site.url, id, method, arguments)

    @property
    def lines(self):
        return [text for (text,) in self.site.sql("SELECT text FROM ledger ORDER BY position")]

    def note(self, text):
        self.site.sql("INSERT INTO ledger (text) VALUES (:text)", text=text)

    def types(self, id="job"):
        return [entry.type for entry in self.box.journal(id)]

    def state(self, id="job"):
        return self.box.run_at(id).state

    def ready(self):
        return sorted(run.id for run in self.box.list_runs(ready=True))

    @property
    def stepper(self):
        if not self._stepper:
            self._stepper = Stepper(self.site.config)
            self.site.callback(self._stepper.close)
            self._stepper.store_policy()
        return self._stepper

    @property
    def gate(self):
        return self.stepper.gate

    def claim(self):
        self.stepper.triage()
        self.stepper.sweep()
        return self.stepper.claim()

    def deliver(self):
        """Do a relay's work. The receiver refuses events that end in "bad"."""
        while claims := self.claim():
            for claim in claims:
                event = claim.payload.event
                is_bad = event.endswith("bad")
                self.sent += [] if is_bad else [event]
                self.stepper.settle(claim, Refused("no") if is_bad else Delivered("receipt-1"))
