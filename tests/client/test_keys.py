"""A key names one intent, whatever becomes of its action."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
import sqlalchemy as sa

from outbox import InvalidInput, KeyConflict, Outbox, Proposal, Webhook
from tests.support.programs import on_postgresql, on_sqlite
from tests.support.receiver import Answer, Stall
from tests.support.waiting import eventually


def proposal(key, event="same", **options):
    return {"payload": Webhook(event=event), "destination": "partner", "key": key, **options}


def keys(site):
    stored = sorted(action.key for action in site.box.list(limit=None))
    assert sorted(key for (key,) in site.sql("SELECT key FROM outbox_keys")) == stored
    return stored


def somebody_waits_for_a_lock(site):
    return site.sql(
        "SELECT 1 FROM pg_stat_activity "
        "WHERE datname = current_database() AND wait_event_type = 'Lock'"
    )


def test_a_replay_returns_the_action_and_the_first_options_stand(site):
    first = site.propose(Webhook(event="e", data={"a": 1, "b": 2}), key="k", reason="first")
    again = site.propose(Webhook(event="e", data={"b": 2, "a": 1}), key="k", reason="second")
    assert (first.created, again.created) == (True, False)
    assert (again.id, again.reason) == (first.id, "first")
    assert site.history(first) == ["proposed"]


@on_sqlite
def test_spelling_out_a_default_is_still_a_replay(site):
    first = site.propose(Webhook(event="e"), key="k")
    assert site.propose(Webhook(event="e", data={}), key="k").id == first.id


def test_keys_are_compared_exactly_and_within_a_tenant(site):
    spellings = ["k", "K", "k ", "1", "01", "1.0", "null", "é", "e\u0301", "%", "'", '"', "\\"]
    made = [site.propose(key=key) for key in spellings] + [site.propose(key="k", tenant="acme")]
    assert all(action.created for action in made)
    assert [site.box.find(one.key, tenant=one.tenant).id for one in made] == [
        one.id for one in made
    ]


@on_sqlite
def test_a_clients_tenant_is_the_default_for_each_call(site):
    site.propose(key="k")
    acme = Outbox(site.engine, tenant="acme")
    with site.engine.begin() as connection:
        own, other = acme.enqueue_many(connection, [proposal("k"), proposal("k", tenant="zeta")])
    assert (own.tenant, other.tenant) == ("acme", "zeta")
    assert [action.id for action in acme.list()] == [acme.find("k").id] == [own.id]


def test_a_replay_changes_nothing_in_any_state(site):
    def replay(state):
        before = site.box.events(action)
        again = site.propose("same", key=action.key)
        assert (again.id, again.state, again.created) == (action.id, state, False)
        with pytest.raises(KeyConflict):
            site.propose("other", key=action.key)
        assert site.box.events(action) == before
        return again

    site.configure(rules=[], retry=["1h"])
    site.receiver.script = [stall := Stall(then=Answer(409))]
    action = site.propose("same")
    site.drain()
    assert "reviewer" in replay("pending").waiting_for
    site.gate.approve(action, by="alice")
    with site.running():
        site.reaches(action, "sending")
        replay("sending")
        stall.release()
        site.reaches(action, "approved")
    assert "another attempt" in replay("approved").waiting_for
    site.sql("UPDATE outbox_actions SET due_at = created_at")
    site.drain()
    replay("delivered")

    action = site.propose("same")
    site.cancel(action)
    replay("cancelled")

    action = site.propose("same")
    site.gate.reject(action, by="alice", reason="no")
    assert replay("rejected").decision.reason == "no"
    site.gate.delete(action, by="alice")
    assert replay("rejected").payload is None
    site.drain()
    assert len(site.receiver.requests) == 2


def test_after_a_reopen_either_payload_is_a_replay(site):
    site.cancel(site.propose("old", key="k"))
    with site.engine.begin() as connection:
        site.box.reopen(connection, "k", Webhook(event="new"))
    for event in ("old", "new"):
        again = site.propose(event, key="k")
        assert (again.created, again.revision, again.payload.event) == (False, 2, "new")
    with pytest.raises(KeyConflict):
        site.propose("third", key="k")


def test_of_racing_enqueues_one_creates_the_action(site):
    start = threading.Barrier(5)

    def enqueue(_):
        start.wait()
        return site.propose(key="k")

    with ThreadPoolExecutor(5) as threads:
        actions = list(threads.map(enqueue, range(5)))
    assert len({action.id for action in actions}) == 1
    assert sum(action.created for action in actions) == 1


@on_postgresql
class TestRepeatableRead:
    @pytest.fixture
    def snapshot(self, site):
        site.propose("same", key="old")
        with site.engine.connect() as connection:
            connection.execution_options(isolation_level="REPEATABLE READ")
            connection.execute(sa.text("SELECT 1"))
            yield connection

    def test_a_replay_survives_the_relay_changing_its_action(self, site, snapshot):
        site.drain()
        assert not site.box.enqueue(snapshot, **proposal("old")).created
        site.box.enqueue(snapshot, **proposal("new"))
        snapshot.commit()
        assert keys(site) == ["new", "old"]

    def test_a_key_taken_since_the_snapshot_is_a_serialization_failure(self, site, snapshot):
        site.propose("same", key="new")
        with pytest.raises(sa.exc.OperationalError, match="could not serialize"):
            site.box.enqueue_many(snapshot, [proposal("new"), proposal("newer")])

    def test_cancel_never_answers_from_a_stale_snapshot(self, site, snapshot):
        site.drain()
        with pytest.raises(sa.exc.OperationalError, match="could not serialize"):
            site.box.cancel(snapshot, site.box.find("old"))


class TestEnqueueMany:
    def test_it_keeps_the_order_and_mixes_replays_with_new_actions(self, site):
        old = site.propose("same", key="m")
        batch = [proposal("z"), proposal("m"), Proposal(**proposal("a", after=["z", old]))]
        with site.engine.begin() as connection:
            assert site.box.enqueue_many(connection, []) == []
            z, m, a, repeat = site.box.enqueue_many(connection, iter([*batch, proposal("z")]))
        assert [one.created for one in (z, m, a, repeat)] == [True, False, True, False]
        assert (m.id, repeat.id, a.after) == (old.id, z.id, (z.id, old.id))

    @pytest.mark.parametrize(
        ("bad", "error", "message"),
        [
            (proposal(""), InvalidInput, r"proposals\[1\]: key"),
            (proposal("a", "other"), InvalidInput, "given twice"),
            (proposal("b", after=["z"]), InvalidInput, "after: 'z'"),
            (proposal("old", "other"), KeyConflict, "'old'"),
        ],
    )
    def test_one_bad_proposal_writes_none(self, site, bad, error, message):
        site.propose("same", key="old")
        with site.engine.begin() as connection, pytest.raises(error, match=message) as refusal:
            site.box.enqueue_many(connection, [proposal("a"), bad, proposal("z")])
        assert refusal.value.position == 1
        assert keys(site) == ["old"]

    def lose_a_race(self, site, batch):
        def enqueue():
            with site.engine.begin() as connection:
                site.box.enqueue(connection, **proposal("own"))
                try:
                    return site.box.enqueue_many(connection, batch)
                except KeyConflict as conflict:
                    return conflict

        with ThreadPoolExecutor(1) as threads, site.engine.connect() as winner:
            won = site.box.enqueue(winner, **proposal("m"))
            loser = threads.submit(enqueue)
            eventually(lambda: somebody_waits_for_a_lock(site))
            winner.commit()
            return won, loser.result()

    @on_postgresql
    def test_losing_a_race_to_another_payload_writes_none(self, site):
        won, lost = self.lose_a_race(site, [proposal("a"), proposal("m", "other"), proposal("z")])
        assert lost.action_id == won.id
        assert keys(site) == ["m", "own"]

    @on_postgresql
    def test_losing_a_race_to_the_same_payload_follows_the_winner(self, site):
        won, (parent, child) = self.lose_a_race(site, [proposal("m"), proposal("z", after=["m"])])
        assert (parent.id, parent.created, child.after) == (won.id, False, (won.id,))
