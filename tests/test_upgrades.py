"""This release at work while a later one migrates, and a migration beside an application."""

import json
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from datetime import UTC, datetime

import psycopg
import pytest
import sqlalchemy as sa

from outbox import NotAllowed, SchemaError, Webhook
from outbox.migrations import migrate
from tests.stored.dumps import load_database
from tests.stored.installation import SAMPLES
from tests.support.inbox import ServedInbox, answered
from tests.support.inside.store import SCHEMA_VERSION, open_engine, stored_version
from tests.support.later_release import (
    LATER,
    give_up_at_once,
    migrate_later,
    recheck_at_once,
    start_later_migration,
)
from tests.support.programs import on_postgresql, on_sqlite
from tests.support.waiting import eventually

EVENT = json.dumps({"kind": "webhook", "event": "e"})
REVIEW_ALL = [{"name": "all", "then": "review"}]


def version_of(site):
    return site.sql("SELECT version_num FROM outbox_version")[0][0]


@contextmanager
def repeating(*works):
    """Each on a thread, from before the block until after it. Any error fails the test."""
    stop, under_way = threading.Event(), threading.Barrier(len(works) + 1, timeout=60)

    def repeat(work):
        work()
        under_way.wait()
        while not stop.wait(0.1):
            work()
        work()

    with ThreadPoolExecutor() as threads:
        running = [threads.submit(repeat, work) for work in works]
        try:
            under_way.wait()
            yield
        finally:
            stop.set()
            for one in running:
                one.result()


def preparing_writer(site):
    """Uses the client and every SQL function on one connection, which prepares each statement."""
    address = site.engine.url.set(drivername="postgresql").render_as_string(False)
    connection = site.enter_context(psycopg.connect(address, prepare_threshold=0))
    numbers = iter(range(10**9))

    def write():
        key = f"prepared-{next(numbers)}"
        action = site.box.enqueue(connection, Webhook(event="e"), destination="partner", key=key)
        assert site.box.cancel(connection, action) == "stopped"
        connection.execute("SELECT outbox_reopen(%s, %s::text)", [key, EVENT])
        enqueue = "SELECT * FROM outbox_enqueue('partner', %s, %s::text)"
        id, _ = connection.execute(enqueue, [f"{key}-sql", EVENT]).fetchone()
        connection.execute("SELECT outbox_cancel(%s)", [id])
        found = connection.execute("SELECT * FROM outbox_find(%s)", [f"{key}-sql"]).fetchone()
        assert "cancelled" in found
        connection.commit()

    return write


def test_clients_and_a_relay_work_across_a_migration_that_only_adds(site, backend, monkeypatch):
    recheck_at_once(monkeypatch)
    proposed = []
    writers = [lambda: proposed.append(site.propose()), site.box.list]
    if backend == "postgresql":
        writers.append(preparing_writer(site))
    with site.running():
        with repeating(*writers):
            said = migrate_later(site)
        for action in proposed:
            site.reaches(action, "delivered")
    assert "Step 2 of 2: the rest" in said
    assert site.cli_json("status")["schema_version"] == LATER

    # An application that was rolled back still migrates as it starts, and must undo nothing.
    edition = "SELECT obj_description('outbox_get(text)'::regprocedure)"
    before = backend == "postgresql" and site.sql(edition)
    assert f"at version {LATER}" in site.cli("migrate").stdout
    assert before == (backend == "postgresql" and site.sql(edition))


def test_a_gate_that_is_left_behind_stops_at_once_and_the_client_goes_on(site, backend, caplog):
    gate, advice = site.gate, "upgrade the gated-outbox package in every relay and inbox"
    with site.running():
        first = site.reaches(site.propose("first"), "delivered")
        gate.show(first)
        with site.engine.begin() as connection:  # As a migration does, but quicker.
            if backend == "postgresql":
                connection.exec_driver_sql("LOCK TABLE outbox_version")
            change = f"version_num = '{LATER}', oldest_gate = '{LATER}'"
            connection.exec_driver_sql(f"UPDATE outbox_version SET {change}")
        action = site.propose("second")
        with pytest.raises(SchemaError, match=advice):
            gate.reject(action, by="ann", reason="no")
        eventually(lambda: advice in caplog.text)
    with pytest.raises(SchemaError, match=advice):
        site.drain()
    migrate(site.url)
    assert (site.state(action), site.receiver.events) == ("proposed", ["first"])


@on_sqlite
def test_a_running_client_notices_that_it_is_left_behind(site, monkeypatch):
    site.propose()
    site.sql(f"UPDATE outbox_version SET version_num = '{LATER}', oldest_client = '{LATER}'")
    recheck_at_once(monkeypatch)
    with pytest.raises(SchemaError, match=f"a client that knows version {LATER}.* application"):
        site.propose()


@on_sqlite
def test_a_later_state_and_event_break_no_read(site):
    site.configure(rules=REVIEW_ALL)
    action = site.propose()
    follower = site.propose(after=[action.id])
    site.drain()
    site.gate.approve(follower, by="ann")
    migrate_later(site, f"UPDATE outbox_actions SET state = 'on_ice' WHERE id = '{action.id}'")
    site.sql(
        """INSERT INTO outbox_events
        (action_id, revision, at, type, actor, actor_type, from_state, to_state)
        SELECT action_id, revision, at, 'put_on_ice', 'frost', 'weather', to_state, 'on_ice'
        FROM outbox_events WHERE action_id = :id AND to_state = 'pending'""",
        id=action.id,
    )
    assert [one.state for one in site.box.list()] == ["approved", "on_ice"]
    assert "MAY OR MAY NOT have happened" in site.box.get(action).explain()
    assert "later release" in site.box.get(action).waiting_for
    assert site.history(action)[-1] == "put_on_ice"
    with pytest.raises(SchemaError, match=r"on_ice.* upgrade"):
        site.cancel(action)
    for command in (["list"], ["show", action.id], ["audit"]):
        assert "on_ice" in site.cli(*command).stdout
    assert "approved" in site.cli("status").stdout
    inbox = site.enter_context(ServedInbox(site))
    ann = inbox.sign_in("ana", roles=["operator"])
    assert "Put on ice" in ann.get(f"/actions/{action.id}").text
    for page in ("/", "/?state=all", "/overview", f"/actions/{follower.id}"):
        assert ann.get(page, follow_redirects=True).status_code == 200, page
    api = inbox.as_agent()
    assert answered(api.get(f"/v1/actions/{action.id}"))["state"] == "on_ice"
    assert "put_on_ice" in api.get(f"/v1/actions/{action.id}/events").text


@on_postgresql
def test_writers_pass_a_migration_that_waits_for_an_open_transaction(site):
    with site.engine.begin() as connection:
        site.box.enqueue(connection, Webhook(event="e"), destination="partner", key="slow")
        process = connection.scalar(sa.text("SELECT pg_backend_pid()"))
        migration = start_later_migration(site)
        assert migration.stderr.readline().endswith(f"these process ids: {process}\n")
        assert (site.propose().created, version_of(site)) == (True, SCHEMA_VERSION)
    assert (migration.wait(), version_of(site)) == (0, LATER)


def test_a_migration_that_is_killed_leaves_the_old_schema_and_no_lock(site):
    endless = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i FROM n) SELECT count(*) FROM n"
    if site.engine.dialect.name == "postgresql":
        if site.engine.dialect.server_version_info < (14,):
            pytest.skip("PostgreSQL 13 notices a lost client only between statements")
        endless = "SELECT pg_sleep(3600)"
    migration = start_later_migration(site, endless)
    assert any("Step 2" in line for line in migration.stderr)
    migration.kill()
    assert (site.propose().created, version_of(site)) == (True, SCHEMA_VERSION)
    assert not sa.inspect(site.engine).has_table("outbox_later")
    migrate_later(site)


@pytest.fixture
def first_release(backend, url):
    load_database(url, (SAMPLES[0] / f"{backend}.sql").read_text(encoding="utf-8"))
    return open_engine(url, poolclass=sa.NullPool)


@on_postgresql
def test_a_migration_that_gives_up_leaves_the_callers_transaction_as_it_was(
    first_release, monkeypatch
):
    give_up_at_once(monkeypatch)
    settings = sa.text("SELECT name, setting FROM pg_settings WHERE name !~ 'plpgsql'")
    with first_release.begin() as reader, first_release.begin() as connection:
        reader.execute(sa.text("SELECT count(*) FROM outbox_runs"))
        before = connection.execute(settings).all()
        with pytest.raises(NotAllowed, match=r"nothing was migrated.* process ids: \d+$"):
            migrate(connection)
        assert (connection.execute(settings).all(), stored_version(connection)) == (before, "0001")
        reader.rollback()
        migrate(connection)
        assert connection.execute(settings).all() == before


def test_a_relay_of_the_first_release_must_stop_since_it_would_not_notice(first_release):
    beat = sa.text("UPDATE outbox_relays SET seen_at = :now, stopped = :stopped")
    with first_release.begin() as connection:
        connection.execute(beat, {"now": datetime.now(UTC).isoformat(), "stopped": False})
    with pytest.raises(NotAllowed, match=r"relays of 0\.1\.0 are running"):
        migrate(first_release)
    with first_release.begin() as connection:
        connection.execute(beat, {"now": datetime.now(UTC).isoformat(), "stopped": True})
    said = []
    migrate(first_release, progress=said.append)
    assert said[0] == f"Upgrading from version 0001 to {SCHEMA_VERSION}."
    assert said[1].startswith("Step 1 of ")
