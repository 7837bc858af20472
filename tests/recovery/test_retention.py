"""What retention removes, what it must keep, and how a pruned key answers."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from datetime import timedelta

import pytest
import sqlalchemy as sa

from outbox import InvalidInput, KeyConflict, NotAllowed, Webhook
from tests.gate.refunds import APPROVE, REFUNDED, refund
from tests.gate.test_erase import MARKER
from tests.notices.office import Office
from tests.recovery.backups import reopen
from tests.support.inbox import ServedInbox, answered
from tests.support.inside.housekeeping import retention
from tests.support.inside.store import metadata, pass_time
from tests.support.programs import on_postgresql, on_sqlite
from tests.support.receiver import Answer, drop
from tests.support.separated import separated
from tests.support.waiting import eventually

KEEP = {"retention": {"actions": "10d", "content": "2d"}}
REVIEW_BIG = [APPROVE, {"when": "payload.event == 'big'", "then": "review"}]
# The columns that may hold a pruned action's id without being in `REMOVED`, and why.
ACCOUNTED_FOR = {
    "outbox_known_values.action_id": "a known value outlives the action that taught it",
    "outbox_reversals.action_id": "a late repeat of a reversal must still be known",
    "outbox_reversals.provider_id": "a provider's",
    "outbox_seals.action_id": "it ties what is left of the action to its pruning",
    "outbox_events.provider_id": "a provider's",
    "outbox_keys.action_id": "keys stay",
    "outbox_claims.action_id": "only an action that is being sent has one",
    "outbox_outcomes.action_id": "it keeps its action",
    "outbox_hook_jobs.action_id": "it keeps its action",
    "outbox_tallies.action_id": "the ledger takes it off its sum",
    "outbox_journal.action_id": "it goes with its run",
    "outbox_lookalikes.earlier_id": "it goes with the later action",
    "outbox_mentions.notice_id": "it goes with the action mentioned, which is told of only once",
    "outbox_run_mentions.notice_id": "it goes with its run, which is told of only once",
    "outbox_audiences.last_notice": "it matters only while that notice is unsent",
    "outbox_audiences.next_notice": "it doesn't exist yet",
    "outbox_events.note_id": "a note's",
    "outbox_actions.provider_id": "a provider's",
    "outbox_pruned.provider_id": "a provider's",
    "outbox_journal.trace_id": "a trace's",
    "outbox_watches.action_id": "it outlives pruning, and goes with its last look",
    "outbox_installation.system_id": "PostgreSQL's",
    "outbox_installation.table_id": "PostgreSQL's",
}


@pytest.fixture(autouse=True)
def _retention(site):
    site.configure(rules=REVIEW_BIG, top=KEEP)
    answers = {"fails": Answer(301), "lost": drop}
    site.receiver.respond = lambda request: answers.get(request.json["type"], Answer())


def age(site, days, engine=None):
    with (engine or site.engine).begin() as connection:
        pass_time(connection, timedelta(days=days))


def prune(site, days=11):
    """The keys of the actions that are left, after that many days."""
    site.drain()
    age(site, days)
    site.cli("prune")
    return {action.key for action in site.box.list()}


@on_sqlite
def test_every_column_that_may_name_an_action_is_covered():
    suspects = {
        str(column)
        for table in metadata.sorted_tables
        for column in table.c
        if column.name.endswith(("_id", "_ids", "action", "notice"))
        or any(key.column.table.name == "outbox_actions" for key in column.foreign_keys)
    }
    assert suspects - set(map(str, retention.REMOVED)) == set(ACCOUNTED_FOR)


def test_content_goes_first_and_then_all_but_the_key(site):
    personal = Webhook(event="e", data={"name": MARKER})
    action = site.propose(personal, key="k", reason=MARKER, labels={"a": MARKER}, about=["c:1"])
    site.drain()
    assert prune(site, 1) == {"k"}
    assert site.box.get(action).payload == personal
    age(site, 2)
    for options in (["--dry-run"], []):
        said = site.cli_json("prune", *options)
        assert (said["actions"], said["contents"]) == (0, 1)
    assert site.cli_json("prune")["contents"] == 0
    assert (site.box.get(action).payload, site.history(action)[-1]) == (None, "content_pruned")
    assert MARKER not in repr([site.sql(f"SELECT * FROM {name}") for name in metadata.tables])
    assert prune(site, 8) == set()
    left = {
        name for name in metadata.tables if action.id in repr(site.sql(f"SELECT * FROM {name}"))
    }
    assert left == {"outbox_keys", "outbox_pruned", "outbox_seals"}


def test_a_pruned_key_answers_truthfully_and_sends_nothing(site):
    sent, failed = site.propose("sent", key="sent"), site.propose("first", key="failed")
    site.cancel(failed)
    reopen(site, failed, "fails")
    assert prune(site) == set()
    for event, key, state in [
        ("sent", "sent", "delivered"),
        ("first", "failed", "failed"),
        ("fails", "failed", "failed"),
    ]:
        again = site.propose(event, key=key)
        assert (again.created, again.state, again.payload) == (False, state, None)
        assert site.box.find(key=key) == site.box.wait(again) == again
    with pytest.raises(KeyConflict):
        site.propose("other", key="sent")
    with pytest.raises(NotAllowed):
        reopen(site, failed)
    site.cli("retry", failed.id, code=1)
    site.cli("approve", sent.id, code=1)
    assert "delivered" in site.cli("show", sent.id[:8]).stdout
    assert (site.cancel(sent), site.cancel(failed)) == ("too_late", "stopped")
    assert site.box.events(sent) == []
    with pytest.raises(InvalidInput, match="was pruned as failed"):
        site.propose(after=["failed"])
    site.propose("follower", after=[sent, "sent"])
    site.drain()
    assert sorted(site.receiver.events) == ["fails", "follower", "sent"]


@on_sqlite
def test_the_api_answers_a_replay_as_ever(site):
    inbox = site.enter_context(ServedInbox(site))
    agent = inbox.as_agent("bot")
    body = {"destination": "partner", "key": "k", "payload": {"kind": "webhook", "event": "e"}}
    id = answered(agent.post("/v1/actions", json=body), 201)["id"]
    assert prune(site) == set()
    again = answered(agent.post("/v1/actions", json=body), 200)
    assert (again["id"], again["state"]) == (id, "delivered")
    assert answered(agent.get(f"/v1/actions/{id}/wait"))["action"] == again
    assert answered(agent.post(f"/v1/actions/{id}/cancel"))["cancellation"] == "too_late"
    answered(agent.post("/v1/actions", json=body | {"key": "next", "after": [id]}), 201)
    page = inbox.sign_in().get(f"/actions/{id}")
    assert (page.status_code, ">Sent<" in page.text, "pruned" in page.text) == (410, True, True)
    assert inbox.as_agent("other").get(f"/v1/actions/{id}").status_code == 404
    assert inbox.sign_in("cy", tenants=["acme"]).get(f"/actions/{id}").status_code == 404


def test_what_is_unfinished_or_still_needed_stays(site):
    site.configure(rules=REVIEW_BIG, top=KEEP | REFUNDED)
    parent = site.propose(key="parent")
    site.propose("big", key="pending follower", after=[parent])
    site.propose("lost", key="unknown")
    site.propose(refund(5), key="counted")
    site.gate.reject(site.propose("big", key="rejected"), by="ana", reason="no")
    with suppress(ZeroDivisionError), site.box.run("job") as run:
        run.send("pay", Webhook(event="e"), destination="partner", key="in a run")
        raise ZeroDivisionError
    kept = {"parent", "pending follower", "unknown", "in a run"}
    assert prune(site) == kept | {"counted", "rejected"}
    assert all(site.box.find(key=key).payload for key in kept)
    assert prune(site, 20) == kept
    assert site.sql("SELECT * FROM outbox_sums") == site.sql("SELECT * FROM outbox_tallies") == []


@on_sqlite
def test_an_outcome_that_no_hook_has_heard_keeps_its_action(site):
    action = site.propose()
    site.cancel(action)
    age(site, 11)
    assert site.cli_json("prune") == {"actions": 0, "contents": 0, "runs": 0, "dry_run": False}
    site.sql(
        "INSERT INTO outbox_hook_jobs (hook, action_id, revision, state, kind, created_at, due_at) "
        "SELECT 'retired', id, 1, state, kind, created_at, created_at FROM outbox_actions"
    )
    assert prune(site) == {action.key}
    site.sql("DELETE FROM outbox_hook_jobs")
    assert prune(site) == set()


@on_sqlite
def test_what_could_be_reopened_keeps_the_actions_that_would_stop_it(site):
    parent = site.propose(key="parent")
    child = site.propose(key="child", after=[parent])
    site.cancel(parent)
    early = site.propose("fails", key="early", ordering_key="line")
    site.propose(key="late", ordering_key="line")
    site.drain()
    age(site, 9)
    for action in (child, early):
        site.cancel(action)  # which makes it recent
    assert prune(site, 2) == {"parent", "child", "early", "late"}
    prune(site)
    assert prune(site, 0) == set()


@on_sqlite
def test_a_finished_run_replays_and_a_new_one_can_name_the_key(site):
    def work(id):
        with site.box.run(id) as run:
            action = run.send("pay", Webhook(event="e"), destination="partner", key="k")
            site.drain()
            return run.wait(action).state

    work("job")
    assert prune(site) == set()
    assert [work("job"), work("another")] == ["delivered", "delivered"]
    assert site.receiver.events == ["e"]


@on_sqlite
def test_notices_and_their_mentions_go_too(site):
    with Office(site) as office:
        action = site.propose(Webhook(event="e", data={"name": MARKER}))
        site.drain()
        assert office.notices
    site.cancel(action)
    site.configure(top=KEEP)
    assert prune(site) == set()
    assert site.sql("SELECT * FROM outbox_mentions") == []


@on_postgresql
def test_daemons_prune_together_in_their_own_role_and_never_rewrite_events(site, monkeypatch):
    monkeypatch.setattr(retention, "PAGE", 7)
    owner = site.engine
    with separated(site):
        site.configure(top=KEEP)
        [first, *_] = site.propose_many(60, about=["c:1"])
        site.drain()
        age(site, 11, owner)
        young = site.propose()
        with site.running(), site.running():
            eventually(lambda: len(site.box.list()) == 1)
        assert site.propose(first.key, key=first.key).state == "delivered"
        site.propose(after=[first, young])
        for statement in (
            "UPDATE outbox_events SET actor = 'x'",
            "DELETE FROM outbox_events",
            "UPDATE outbox_pruned SET state = 'failed'",
            "UPDATE outbox_installation SET id = 'x'",
        ):
            with site.daemon.connect() as daemon, pytest.raises(sa.exc.DBAPIError, match="denied"):
                daemon.exec_driver_sql(statement)


@on_postgresql
def test_a_parent_that_an_open_transaction_names_is_skipped(site):
    parent = site.propose()
    site.drain()
    age(site, 11)
    with site.engine.begin() as connection, ThreadPoolExecutor(1) as thread:
        site.box.enqueue(
            connection, Webhook(event="e"), destination="partner", key="k", after=[parent]
        )
        assert thread.submit(site.cli_json, "prune").result(60)["actions"] == 0


@on_sqlite
def test_it_is_off_unless_set_and_content_cannot_outlast_its_action(site):
    site.configure()
    site.propose()
    site.drain()
    age(site, 10_000)
    assert "everything is kept" in site.cli("prune", code=2).stderr
    site.drain()
    assert site.count("delivered") == 1
    site.configure(top={"retention": {"actions": "1d", "content": "2d"}})
    assert "can't be longer" in site.cli("prune", code=2).stderr
