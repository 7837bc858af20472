"""An action exists if and only if its transaction commits, once for each key, by every way in."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace

import pytest

from outbox import KeyConflict, NotAllowed, NotFound, Webhook
from tests.support.proxy import DatabaseProxy
from tests.support.waiting import eventually
from tests.support.ways_in import PYTHON_WAYS, WAYS

every_way = pytest.mark.parametrize(("backend", "way"), list(WAYS))
python_ways = pytest.mark.parametrize(("backend", "way"), PYTHON_WAYS)
postgresql_ways = pytest.mark.parametrize(
    ("backend", "way"), [way for way in WAYS if way[0] == "postgresql"]
)

PAYLOAD = Webhook(event="e", data={"text": "Zoë 100% %s :name $1 ? \\ '"})
OTHER = Webhook(event="other")
EVERY_OPTION = {
    "tenant": "acme",
    "reason": 'two\n"lines" \\ :name 100%',
    "about": ["order:42", "Zoë", "order:42"],
    "case": "7",
    "on_behalf_of": "null",
    "labels": {"team": "😀"},
    "ordering_key": "order:42",
    "not_before": "2131-02-03T12:00:00.123456+02:00",
    "expires_in": "1h",
}


class Abandoned(Exception):
    pass


@pytest.fixture
def connect(site, backend, way):
    site.sql("CREATE TABLE orders (name text)")
    return WAYS[backend, way]


@pytest.fixture
def app(site, connect):
    with connect(site.url) as app:
        yield app


def proposal(key, payload=PAYLOAD, **options):
    return {"payload": payload, "destination": "partner", "key": key, **options}


def order(app, name, payload=PAYLOAD):
    """Write a row of the application's and an action, both by this name."""
    app.execute(f"INSERT INTO orders VALUES ('{name}')")
    return app.enqueue(**proposal(name, payload))


def committed(site):
    """The orders' names, having checked that each has its action and its key, and no more exist."""
    names = sorted(name for (name,) in site.sql("SELECT name FROM orders"))
    assert sorted(action.key for action in site.box.list()) == names
    assert sorted(key for (key,) in site.sql("SELECT key FROM outbox_keys")) == names
    return names


@every_way
def test_an_action_shares_the_fate_of_its_transaction_and_savepoint(site, app):
    with suppress(Abandoned), app.transaction():
        app.enqueue(**proposal("first statement"))
        with app.savepoint():
            order(app, "released, then rolled back")
        raise Abandoned
    with app.transaction():
        order(app, "kept")
        with suppress(Abandoned), app.savepoint():
            order(app, "undone", OTHER)
            raise Abandoned
        with app.savepoint():
            assert order(app, "undone").created
        assert committed(site) == []
    assert committed(site) == ["kept", "undone"]
    assert site.box.find("undone").payload == PAYLOAD


@every_way
def test_a_key_names_one_action_and_cancel_commits_with_its_caller(site, app):
    with app.transaction():
        sent, stopped = order(app, "sent"), order(app, "stopped", OTHER)
        again = app.enqueue(**proposal("sent"))
    assert (sent.created, again.created, again.id) == (True, False, sent.id)
    assert site.propose(PAYLOAD, key="sent").id == sent.id
    with suppress(Abandoned), app.transaction():
        assert app.cancel(sent.id) == "stopped"
        raise Abandoned
    with app.transaction():
        assert app.cancel(stopped.id, reason="no") == "stopped"
        assert app.get(stopped.id).state == "cancelled"
    site.drain()
    with app.transaction():
        assert app.cancel(sent.id) == "too_late"
        assert not app.enqueue(**proposal("stopped", OTHER)).created
    with pytest.raises(KeyConflict), app.transaction():
        app.enqueue(**proposal("sent", OTHER))
    assert site.receiver.events == ["e"]
    assert site.box.get(stopped.id).decision.reason == "no"


@postgresql_ways
@pytest.mark.parametrize("ending", ["commit", "rollback"])
def test_a_racing_replay_waits_for_the_first_to_end(site, connect, ending):
    def replay():
        with connect(site.url) as app, app.transaction():
            return app.enqueue(**proposal("k", PAYLOAD if ending == "commit" else OTHER))

    waiters = "SELECT 1 FROM pg_stat_activity WHERE datname = :name AND wait_event_type = 'Lock'"
    with ThreadPoolExecutor(1) as threads, site.engine.connect() as rival:
        first = site.box.enqueue(rival, **proposal("k"))
        second = threads.submit(replay)
        eventually(lambda: site.sql(waiters, name=site.engine.url.database))
        getattr(rival, ending)()
        is_replay = ending == "commit"
        assert (second.result().id == first.id) == (not second.result().created) == is_replay
    assert [action.id for action in site.box.list()] == [second.result().id]


@postgresql_ways
def test_a_connection_that_drops_keeps_both_or_neither(site, connect):
    with connect(site.url) as app, pytest.raises(app.error), app.transaction():  # noqa: PT012
        order(app, "cut off")
        [(pid, _)] = site.sql(
            "SELECT pid, pg_terminate_backend(pid) FROM pg_stat_activity "
            "WHERE datname = current_database() AND state = 'idle in transaction'"
        )
        eventually(lambda: not site.sql("SELECT 1 FROM pg_stat_activity WHERE pid = :pid", pid=pid))
        app.enqueue_many([proposal("a"), proposal("b")])
    for fault in ("commit_lost", "acknowledgement_lost"):
        with DatabaseProxy(site.url) as proxy, connect(proxy.url) as app:
            proxy.spoil_commit_of("INSERT INTO orders", fault)
            with pytest.raises(app.error), app.transaction():
                order(app, fault)
    assert committed(site) == ["acknowledgement_lost"]
    with connect(site.url) as app, app.transaction():
        assert not app.enqueue(**proposal("acknowledgement_lost")).created
        assert app.enqueue(**proposal("commit_lost")).created


@python_ways
def test_a_refusal_writes_nothing_and_leaves_the_transaction_usable(site, app):
    with app.transaction():
        first = order(app, "before")
        for change in ({"payload": OTHER}, {"destination": "mail"}):
            with pytest.raises(KeyConflict) as conflict:
                app.enqueue(**proposal("before") | change)
            assert (conflict.value.key, conflict.value.action_id) == ("before", first.id)
        with pytest.raises(KeyConflict):
            app.enqueue_many([proposal("a"), proposal("before", OTHER)])
        with pytest.raises(NotFound):
            app.cancel("no-such-id")
        with pytest.raises(NotAllowed):
            app.reopen("before", OTHER)
        order(app, "later")
    assert committed(site) == ["before", "later"]


@python_ways
def test_every_method_stores_what_it_returns(site, app):
    payload = Webhook(event="e", data={"text": "\x00"})
    with app.transaction():
        for name, options in {"bare": {}, "full": EVERY_OPTION}.items():
            alone = app.enqueue(**proposal(name, payload, **options))
            among, _ = app.enqueue_many(proposal(name + n, payload, **options) for n in "12")
            # An enqueue doesn't spend a query on whether any relay is running.
            assert alone == replace(app.get(alone), created=True, waiting_for="triage by the gate")
            own = ("id", "key", "created_at", "updated_at", "expires_at")
            assert alone == replace(among, **{name: getattr(alone, name) for name in own})
        child = app.enqueue(**proposal("child", after=["bare"]))
        assert app.cancel(child.after[0]) == "stopped"
        assert app.reopen("child", OTHER, expires_in="1h").revision == 2
        seen = app.get(alone)
    assert seen == site.box.get(alone)
    assert [site.history(alone), site.history(among)] == [["proposed"]] * 2
    assert site.history(child) == ["proposed", "cancelled", "reopened"]
    assert len(site.box.list(about="Zoë")) == 3
