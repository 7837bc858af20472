"""How long `migrate` takes on the tables of 0.1.0, and how long a writer waits meanwhile."""

import itertools
import os
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path

import click
import sqlalchemy as sa

from benchmarks.clocks import require
from benchmarks.databases import POSTGRESQL, SQLITE, count_rows, new_database, settle
from benchmarks.paused import cpu_seconds
from outbox.migrations import migrate
from tests.stored.dumps import load_database
from tests.support.postgres import Postgres

_SAMPLE = Path(__file__).parents[1] / "tests/stored/0.1.0"
# For each database: an id that is as scattered as a real one, and the time `n` steps ago.
_ID_AND_TIME = {
    POSTGRESQL: ("left(md5(n::text), 24)", "now() - (:count - n) * :step * interval '1 second'"),
    SQLITE: (
        "lower(hex(randomblob(12)))",
        "strftime('%Y-%m-%dT%H:%M:%f', 'now', ((n - :count) * :step) || ' seconds') || '000+00:00'",
    ),
}
_DIGEST = "'1:' || id || id || substr(id, 1, 16)"
_OURS = "FROM outbox_actions WHERE agent = 'benchmark'"
_FILL = (
    f"""INSERT INTO outbox_actions (id, state, created_at, updated_at, tenant, key, destination,
        kind, agent, receiver, approved_digest, policy_version, terms, decided_by, decided_by_type,
        decided_at, due_at, attempts, first_attempt_at, provider_id)
    WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < :count),
        made AS MATERIALIZED (SELECT n, @id AS id, @time AS at FROM numbers)
    SELECT id, 'delivered', at, at, '', 'order-' || n, 'shop', 'webhook', 'benchmark', {_DIGEST},
        {_DIGEST}, 1, '{{"rules":["routine"]}}', 'policy', 'policy', at, at, 1, at, 'id_' || id
    FROM made""",
    f"INSERT INTO outbox_keys SELECT tenant, key, id, {_DIGEST} {_OURS}",
    f"""INSERT INTO outbox_revisions (action_id, revision, created_at, payload, digest)
    SELECT id, 1, created_at, '{{"data":{{"order":"' || key || '"}},"event":"e","kind":"webhook"}}',
        {_DIGEST} {_OURS}""",
    """INSERT INTO outbox_events
        (action_id, revision, at, type, actor, actor_type, from_state, to_state, claim)
    WITH moves(turn, event, who, was, became, token) AS (VALUES
        (1, 'proposed', 'agent', NULL, 'proposed', NULL),
        (2, 'approved', 'policy', 'proposed', 'approved', NULL),
        (3, 'claimed', 'relay', 'approved', 'sending', 'claim'),
        (4, 'delivered', 'relay', 'sending', 'delivered', 'claim'))
    SELECT id, 1, created_at, event, who, who, was, became, token
    FROM outbox_actions CROSS JOIN moves WHERE agent = 'benchmark' ORDER BY position, turn""",
)
# The first row of every proposal, in either release. It waits for as long as the whole one would.
_WRITE = sa.text("INSERT INTO outbox_keys VALUES ('', :key, :key, '')")


def fill(database, backend, count, days):
    load_database(database, (_SAMPLE / f"{backend}.sql").read_text(encoding="utf-8"))
    id, moment = _ID_AND_TIME[backend]
    with sa.create_engine(database, poolclass=sa.NullPool).begin() as connection:
        if backend == SQLITE:
            connection.exec_driver_sql("PRAGMA cache_size = -1000000")
        for statement in _FILL:
            text = statement.replace("@id", id).replace("@time", moment).replace('":', r'"\:')
            connection.execute(sa.text(text), {"count": count, "step": days * 86400 / count})
    settle(database)


def longest_wait(database, backend, stop):
    """Write a hundred times a second until told to stop."""
    patience = {"timeout": 3600} if backend == SQLITE else {}
    longest = 0
    with sa.create_engine(database, connect_args=patience, poolclass=sa.NullPool).connect() as one:
        for number in itertools.count():
            began = time.monotonic()
            one.execute(_WRITE, {"key": f"meanwhile-{number}"})
            one.commit()
            longest = max(longest, time.monotonic() - began)
            if stop.wait(0.01):
                break
    return longest


def measure(database, backend, count, days, processes):
    fill(database, backend, count, days)
    stop, before = threading.Event(), sum(map(cpu_seconds, processes))
    with ThreadPoolExecutor(1) as thread:
        writer, began = thread.submit(longest_wait, database, backend, stop), time.monotonic()
        try:
            migrate(
                database,
                progress=lambda line: click.echo(f"{time.monotonic() - began:7.1f} s  {line}"),
            )
            took = time.monotonic() - began
        finally:
            stop.set()
    spent = sum(map(cpu_seconds, processes)) - before
    sent = "outbox_sent_ids s JOIN outbox_actions a ON a.id = s.action_id WHERE agent = 'benchmark'"
    require(count, count_rows(database, sent), "migrated")
    waited = writer.result()
    click.echo(f"{backend}: {count:,} actions took {took:.1f} s; a writer waited {waited:.1f} s")
    click.echo(f"CPU: {spent:.1f} s. Load: {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores")


@click.command()
@click.option("--actions", default=1_000_000, show_default=True, help="Delivered webhooks.")
@click.option("--days", default=100, show_default=True, help="They are spread over so many.")
@click.option("--on", "backends", type=click.Choice([POSTGRESQL, SQLITE]), multiple=True)
def main(actions, days, backends):
    for backend in backends or (POSTGRESQL, SQLITE):
        with ExitStack() as stack:
            postgres, processes = None, [os.getpid()]
            if backend == POSTGRESQL:
                postgres = stack.enter_context(Postgres())
                pid_file = postgres.folder / "data/postmaster.pid"
                processes.append(int(pid_file.read_text().split()[0]))
            database = stack.enter_context(new_database(backend, postgres))
            measure(database, backend, actions, days, processes)


if __name__ == "__main__":
    main()
