"""A PostgreSQL that has standbys. `make drill-hosts` plays the same across hosts."""

import asyncio
import socket
from concurrent.futures import ThreadPoolExecutor

import psycopg
import pytest
import sqlalchemy as sa

from outbox import AsyncOutbox, Outbox, Webhook
from tests.support.postgres import Postgres, find_binaries, temporary_database
from tests.support.programs import require
from tests.support.site import Site
from tests.support.waiting import eventually
from tests.tools import shop

CANCEL_WAITS = "SELECT pg_cancel_backend(pid) FROM pg_stat_activity WHERE wait_event = 'SyncRep'"


@pytest.fixture(scope="module")
def server():
    """Its synchronous standby never comes. Only a commit that insists waits for it."""
    require(find_binaries(), "postgresql")
    with Postgres(fsync="off", synchronous_standby_names="away", synchronous_commit="local") as one:
        yield one


@pytest.fixture
def site(tmp_path, server, receiver):
    with temporary_database(server.url) as url, Site(tmp_path, url, receiver) as site:
        yield site


@pytest.fixture
def admin(server):
    with psycopg.connect(server.url, autocommit=True) as connection:
        yield connection


def test_a_claim_that_no_standby_has_is_not_sent(admin, site):
    def await_standby(name):
        admin.execute(f"ALTER SYSTEM SET synchronous_standby_names = '{name}'")
        admin.execute("SELECT pg_reload_conf()")

    def does_the_relay_wait():
        site.propose("probe", tenant="paused")
        return admin.execute(CANCEL_WAITS).fetchall()

    def is_given_back():
        admin.execute(CANCEL_WAITS)
        assert not site.receiver.requests
        return "released" in site.history(action)

    admin.execute(f"ALTER DATABASE {site.engine.url.database} SET client_min_messages = error")
    site.callback(await_standby, "away")
    await_standby("")
    site.cli("pause", "--tenant", "paused")
    with site.running():
        site.reaches(site.propose("before"), "delivered")
        site.receiver.requests.clear()
        await_standby("away")
        try:
            eventually(does_the_relay_wait)
            action = site.propose("pay")
            eventually(is_given_back)
        finally:
            await_standby("")
        site.reaches(action, "delivered")
    assert site.receiver.events == ["pay"]


@pytest.mark.parametrize("is_async", [False, True])
def test_a_caller_is_not_told_that_such_a_commit_succeeded(site, admin, is_async):
    def cancel():
        with box.engine.begin() as connection:
            connection.exec_driver_sql("SET LOCAL synchronous_commit = on")
            box.cancel(connection, action)

    async def cancel_async():
        try:
            async with box.engine.begin() as connection:
                await connection.exec_driver_sql("SET LOCAL synchronous_commit = on")
                await box.cancel(connection, action)
        finally:
            await box.engine.dispose()

    action, box = site.propose(), AsyncOutbox(site.url) if is_async else site.box
    with ThreadPoolExecutor() as threads:
        call = threads.submit(asyncio.run, cancel_async()) if is_async else threads.submit(cancel)
        eventually(lambda: admin.execute(CANCEL_WAITS) and call.done())
    with pytest.raises(sa.exc.OperationalError, match="standby hasn't confirmed"):
        call.result()


@pytest.mark.parametrize("way", ["enqueue", "enqueue_many", "sql", "keyless"])
def test_a_replay_confirms_no_action_that_the_standby_lacks(site, admin, way):
    proposal = {"payload": Webhook(event="pay"), "destination": "partner", "key": "k"}
    call = """SELECT outbox_enqueue('partner', 'k', '{"kind": "webhook", "event": "pay"}'::text)"""

    def propose(synchronous_commit):
        with site.engine.begin() as connection, site.box.joining(connection):
            connection.exec_driver_sql(f"SET LOCAL synchronous_commit = {synchronous_commit}")
            if way == "enqueue":
                site.box.enqueue(connection, **proposal)
            elif way == "enqueue_many":
                site.box.enqueue_many(connection, [proposal, proposal])
            elif way == "sql":
                connection.exec_driver_sql(call)
            else:
                site.box.hold(shop.send_sms, destination="partner")(1, "Hi")

    propose("local")
    with ThreadPoolExecutor() as threads:
        replay = threads.submit(propose, "on")
        eventually(lambda: admin.execute(CANCEL_WAITS) and replay.done())
    with pytest.raises(sa.exc.OperationalError, match="standby hasn't confirmed"):
        replay.result()
    assert len(site.box.list()) == 1


def test_a_silent_server_is_waited_for_only_once(server):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        servers = f"127.0.0.1:{silent.getsockname()[1]},127.0.0.1:{server.port}"
        engine = Outbox(f"postgresql://postgres@{servers}/postgres?connect_timeout=2").engine
        with engine.connect(), engine.connect():
            pass
        engine.dispose()
        silent.setblocking(False)
        silent.accept()[0].close()
        with pytest.raises(BlockingIOError):
            silent.accept()


def test_a_connection_gives_up_on_silence_unless_the_url_says_otherwise(server):
    engine = Outbox(f"{server.url}?keepalives_idle=60").engine
    with engine.connect() as connection:
        told = connection.connection.driver_connection.info.get_parameters()
    engine.dispose()
    assert (told["tcp_user_timeout"], told["keepalives_idle"]) == ("15000", "60")


def test_a_held_call_joins_a_transaction_on_its_own_shard_only(site, server):
    here, start = f"127.0.0.1:{server.port}", "postgresql://postgres@"
    name = site.engine.url.database
    box = Outbox(f"{start}{here},{here}/{name}")
    site.callback(box.engine.dispose)
    same = Outbox(f"{start}/{name}?host={here}&host={here}")
    other = Outbox(f"{start}a.invalid,b.invalid/{name}")
    send_sms = box.hold(shop.send_sms, destination="partner", key="sms:{ticket}")
    with site.engine.connect() as never_committed:
        with same.joining(never_committed):
            send_sms(1, "Hi")
        with other.joining(never_committed):
            send_sms(2, "Hi")
    assert [action.key for action in site.box.list()] == ["sms:2"]
