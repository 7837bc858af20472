"""The kit on the user's own database and configuration, which it must never harm or send with."""

import asyncio
import os

import pytest
import sqlalchemy as sa
from click.testing import CliRunner

from outbox import ConfigError, Webhook
from outbox.migrations import migrate
from relay import Relay
from relay.testing import Kit
from tests.support.inside.commands import main
from tests.support.inside.store import open_async_engine, open_engine
from tests.support.programs import on_postgresql, on_sqlite
from tests.support.site import webhook

PLUGIN = """
import sqlalchemy as sa
from outbox import Refund, on_outcome, predicate, sender, tenant_settings

@predicate
def is_paid(session, action):
    return session.scalar(sa.text("SELECT status FROM orders")) == "paid"

@on_outcome("delivered")
def close_order(session, action):
    session.execute(sa.text("UPDATE orders SET status = 'refunded'"))

called = []
sender("bank", Refund)(lambda *arguments: called.append("sender"))
tenant_settings("bank")(lambda tenant: called.append("settings"))
"""
CONFIG = """
database = "${UNSET_DATABASE}"
plugins = ["shop_plugin"]
destinations.bank = {type = "bank", per_tenant = true, url = "${UNSET_URL}"}
rules = [{predicate = "is_paid", then = "approve"}]
"""


@pytest.fixture
def engine(url):
    engine = open_engine(url)
    yield engine
    engine.dispose()


def test_a_box_on_the_applications_own_database_proposes_nothing(tmp_path, site):
    (folder := tmp_path / "kit").mkdir()
    with Kit(folder):
        with pytest.raises(ConfigError, match="isn't the test's database"):
            site.propose()
        with pytest.raises(ConfigError, match="isn't the test's database"), site.box.run("r"):
            pass
    assert site.box.list() == []
    assert site.propose().created


def test_it_shares_their_transactions_and_runs_their_plugins(tmp_path, engine, refund):
    (tmp_path / "shop_plugin.py").write_text(PLUGIN)
    (tmp_path / "theirs.toml").write_text(CONFIG)
    with engine.begin() as connection:
        connection.exec_driver_sql("CREATE TABLE orders AS SELECT 'paid' AS status")
    with Kit(tmp_path, database=engine, config=tmp_path / "theirs.toml") as kit:
        with engine.connect() as connection:
            kit.box.enqueue(connection, Webhook(event="undone"), destination="bank", key="undone")
        paid = refund(kit, destination="bank", tenant="acme")
        assert kit.drain() == [paid.payload]
        assert [action.key for action in kit.box.list()] == [paid.key]
    assert __import__("shop_plugin").called == []
    with Kit(tmp_path, database=engine) as kit, engine.connect() as connection:
        assert refund(kit, destination="bank", tenant="acme").created
        assert connection.scalar(sa.text("SELECT status FROM orders")) == "refunded"


def test_it_works_inside_a_running_loop_on_their_async_engine(tmp_path, url):
    async def test():
        engine, event = open_async_engine(url), Webhook(event="shipped")
        with Kit(tmp_path, database=engine) as kit:
            assert kit.async_box.engine is engine
            async with engine.begin() as connection:
                await kit.async_box.enqueue(connection, event, destination="partner", key="one")
            kit.approve()
            assert kit.drain() == [event]
        await engine.dispose()

    asyncio.run(test())


def test_a_database_in_use_is_refused_and_left_as_it_was(site, tmp_path_factory):
    real = site.propose()
    with pytest.raises(ConfigError, match="may be a real outbox"):
        Kit(tmp_path_factory.mktemp("kit"), database=site.url)
    assert site.state(real) == "proposed"
    assert "OUTBOX_CONFIG" not in os.environ


@on_sqlite
def test_two_tests_cannot_share_a_database_at_once(tmp_path, engine):
    with Kit(tmp_path, database=engine), pytest.raises(ConfigError, match="each parallel worker"):
        Kit(tmp_path, database=engine)


@on_sqlite
def test_a_database_that_no_relay_could_see_is_refused(tmp_path, engine):
    with pytest.raises(ConfigError, match="in-memory"):
        Kit(tmp_path, database="sqlite://")
    with engine.connect() as connection, pytest.raises(ConfigError, match="got a Connection"):
        Kit(tmp_path, database=connection)


@on_postgresql
def test_so_is_an_engine_that_leads_elsewhere_than_its_url(tmp_path, url):
    options = {"connect_args": {"options": "-c search_path=shop"}, "poolclass": sa.NullPool}
    for schema in ("public", "shop"):
        migrate(url, schema=schema)
    with pytest.raises(ConfigError, match="search_path"):
        Kit(tmp_path, database=open_engine(url, **options))


@on_sqlite
def test_their_real_outbox_and_destinations_are_out_of_reach(site, tmp_path_factory, monkeypatch):
    notices = [{"destination": "partner"}]
    site.configure(rules=[], top={"notices": notices})
    real = site.propose()
    monkeypatch.setenv("OUTBOX_CONFIG", str(site.config))
    monkeypatch.setenv("OUTBOX_DATABASE_URL", site.url)
    with Kit(tmp_path_factory.mktemp("kit"), config=site.config) as kit:
        with kit.engine.begin() as connection:
            kit.box.enqueue(connection, real.payload, destination="partner", key="only-a-test")
        assert kit.drain() == []
        kit.approve()
        assert kit.drain() == [real.payload]
        assert "only-a-test" in CliRunner().invoke(main, ["list", "--json"]).stdout
        with pytest.raises(ConfigError, match="could send for real"):
            Relay(site.config)
    assert (site.receiver.requests, site.state(real)) == ([], "proposed")
    assert os.environ["OUTBOX_DATABASE_URL"] == site.url


@on_sqlite
def test_a_stand_in_has_its_destinations_kinds_window_and_retries(site, tmp_path_factory, refund):
    stripe = {
        "type": "stripe",
        "api_key": "${UNSET_KEY}",
        "url": site.receiver.url,
        "retry": ["1h"],
    }
    site.configure(destinations={"stripe": stripe, "partner": webhook(site.receiver)})
    with Kit(tmp_path_factory.mktemp("kit"), config=site.config) as kit:
        kit.receiver.lose_reply(times=5)
        paid = refund(kit, 1)
        refund(kit, 2, destination="partner")
        refund(kit, 3, destination="strpe")
        assert kit.drain() == [paid.payload]
        assert len(kit.receiver.requests) == 2
        assert "partner carries webhook, not refund" in kit.describe()
        assert "no relay has a destination named 'strpe'" in kit.describe()
    assert site.receiver.requests == []
