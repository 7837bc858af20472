"""Gated Outbox's turns, with its default safety settings."""

import statistics
import time

import sqlalchemy as sa

from benchmarks import crowd
from benchmarks.clocks import WARM_UP, call_rate, drain_rate, latencies, require
from benchmarks.databases import count_rows, settle
from benchmarks.installation import REVIEW_ALL, installed, proposal
from benchmarks.peers.bare import with_psycopg
from benchmarks.processes import milliseconds, peak_megabytes, percent_of_a_core
from gate import Gate
from outbox import Outbox
from tests.support.waiting import eventually


def prepare_proposed(job):
    with installed(job) as site:
        site.propose(range(job.count))
    settle(job.database)


def prepare_approved(job):
    with installed(job) as site:
        site.propose(range(job.count))
        site.triage()
        require(job.count, site.moves_to("approved").count, "approved")
    settle(job.database)


def prepare_crowd(job, finished, pending):
    with installed(job) as site:
        if finished:
            crowd.fill(site.box.engine, finished + pending, pending)
    if finished:  # Told that its tables are empty, PostgreSQL would make slow plans for them.
        settle(job.database)


def drain_approved(job):
    with installed(job) as site:
        return _drain(job, site)


def drain_proposed(job):
    with installed(job) as site:
        return _drain(job, site, with_triage=True)


def drain_together(job, relays, in_flight):
    """The backlog is paused until every relay has started."""
    with installed(job, in_flight=in_flight) as site:
        site.run("pause", "--reason", "benchmark")
        settle(job.database)
        with site.relays(relays) as processes:
            site.run("resume")
            site.await_delivery(processes)
        return drain_rate(job.count, arrived=site.arrived(), recorded=site.moves_to("delivered"))


def peak_memory(job):
    """Of a relay that triages and sends the whole backlog."""
    with installed(job) as site:
        site.propose(range(job.count))
        with site.relays() as [relay]:
            site.await_delivery([relay])
            peak = peak_megabytes(relay)
        site.arrived()
    return peak


def enqueue(job):
    with installed(job):
        rate = _enqueue(job, job.count)
    require(WARM_UP + job.count, count_rows(job.database, "outbox_actions"), "rows")
    return rate


def enqueue_on_psycopg(job):
    with installed(job), with_psycopg(job.database) as connection:
        box = Outbox(job.database)

        def propose(number):
            box.enqueue(connection, **proposal(number))
            connection.commit()

        rate = call_rate(job.count, propose)
    require(WARM_UP + job.count, count_rows(job.database, "outbox_actions"), "rows")
    return rate


def status_enqueue_triage_and_drain(job, singly):
    """The milliseconds of `status`, and three rates.

    The backlog's first actions are enqueued one to a transaction, and timed.
    """
    with installed(job) as site, site.without_sealing():
        status = statistics.median(milliseconds(site.command("status")) for _ in range(3))
        enqueuing = _enqueue(job, singly)
        site.propose(range(WARM_UP + singly, job.count))
        settle(job.database)
        site.run("pause", "--reason", "benchmark")
        with site.relays():  # A drain would wait until the whole crowd is sealed.
            eventually(lambda: not site.box.list(state="proposed", limit=1), seconds=600)
        site.run("resume")
        triaging = drain_rate(job.count, approved=site.moves_to("approved"))
        return status, enqueuing, triaging, _drain(job, site)


def approval_to_arrival(job):
    """From just before `approve`, and from just before its COMMIT."""
    with installed(job, REVIEW_ALL) as site, Gate(site.path) as gate, site.relays():
        site.propose(range(WARM_UP + job.count))
        pending = [
            site.box.wait(action, until="judged") for action in site.box.list(limit=None)[::-1]
        ]
        commits = []
        sa.event.listen(gate.engine, "commit", lambda _: commits.append(time.time()))

        def approve(number):
            commits.clear()
            start = time.time()
            gate.approve(pending[number], by="ana")
            return start, commits[0]

        return latencies(job, approve)


def commit_to_arrival(job, idle_seconds):
    """From just before the COMMIT of an enqueue. Then the idle relay's percentage of a core."""
    with installed(job) as site, site.relays() as [relay]:

        def propose(number):
            with site.box.engine.begin() as connection:
                site.box.enqueue(connection, **proposal(number))
                return [time.time()]

        return *latencies(job, propose), percent_of_a_core(relay, idle_seconds)


def _enqueue(job, count):
    """On an engine of the application's own, as the plain INSERT has."""
    engine = sa.create_engine(job.database)
    box = Outbox(engine)

    def propose(number):
        with engine.begin() as connection:
            box.enqueue(connection, **proposal(number))

    return call_rate(count, propose)


def _drain(job, site, with_triage=False):
    settle(job.database)
    with site.relays() as processes:
        site.await_delivery(processes)
    triage = {"approved": site.moves_to("approved")} if with_triage else {}
    recorded = site.moves_to("delivered")
    return drain_rate(job.count, arrived=site.arrived(), recorded=recorded, **triage)
