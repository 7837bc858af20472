"""Runs under the agent's PostgreSQL role: all of them work, and their record only grows."""

import pytest

from outbox.runs import StepFailed, Undo
from tests.gate.test_grants_refusals import attempt, insert
from tests.runs.shop import RULES, Shop, retract, send, tool, write
from tests.runs.test_duplicates import rewound, same
from tests.runs.test_enqueueing_tools import notify_apart, shipping
from tests.support.postgres import run_script, temporary_database
from tests.support.receiver import Receiver
from tests.support.separated import separated
from tests.support.site import Site


@pytest.fixture(scope="module")
def shop(postgres_server_url, tmp_path_factory):
    with (
        temporary_database(postgres_server_url) as url,
        Receiver() as receiver,
        Site(tmp_path_factory.mktemp("role"), url, receiver) as site,
    ):
        shop = Shop(site, "sync")
        with separated(site):
            run_script(url, "GRANT ALL ON ledger, ledger_position_seq TO PUBLIC")
            site.configure(rules=RULES)
            shop.box = site.box
            yield shop


def test_everything_that_a_run_does_is_allowed(shop):
    def task(run):
        run.checkpoint("start", context=["x" * 5000])
        run.do("mark", write, "a")
        run.remember("keep", "key", 1)
        send(run, "pay", undo=Undo(retract), about=["order:2"])
        return run.wait(send(run, "big", key="big"), park_after=0)

    with shop.run("plan", dry_run=True) as run:
        task(run)
    assert len(run.dry_run.actions) == 2
    with shop.run("whole", about=["order:1"]) as run:
        task(run)
    with shop.run("whole") as run:
        with pytest.raises(StepFailed):
            run.step("think", tool("model", ValueError()))
        for _ in range(2):
            shop.deliver()
            run.recover()
        run.restore("start")
        assert send(run, "big", key="big").revision == 2
    assert (shop.lines, shop.sent) == (["a", "undid a"], ["pay", "pay.retracted"])
    assert shop.box.recall("key") is None
    assert [run.id for run in shop.box.list_runs(about="order:2")] == ["whole"]


def test_it_cannot_rewrite_the_record_pose_as_a_person_or_call_a_duplicate_the_same(shop):
    [original] = rewound(shop, "once")
    with shop.run() as run:
        run.remember("keep", "kept", 1)
        repeat = send(run, "again", "twice")
    with shop.run("gone", about=["customer:1"]):
        pass
    shop.gate.erase("customer:1", by="dpo")
    site = shop.site
    site.ids = dict(site.sql("SELECT id, ref FROM outbox_runs"))
    site.ids |= {"repeat": repeat.id, "original": original.id}
    now = "statement_timestamp()"

    def change(assignment, run=":job"):
        return f"UPDATE outbox_runs SET {assignment}, updated_at = {now} WHERE ref = {run}"

    def entry(**values):
        number = "(SELECT length FROM outbox_runs WHERE ref = :job)"
        usual = {"run": ":job", "number": number, "at": now, "type": "'recovery'"}
        return insert("journal", **usual | {"actor": "'ana'", "actor_type": "'agent'"} | values)

    def version(**values):
        usual = {"key": "'kept'", "tenant": "''", "version": "2", "origin": "2", "at": now}
        return insert("memory", **usual | {"run": ":job", "step": "'s'"} | values)

    extend = change("length = length + 1")
    assert attempt(site, extend, entry(), version()) is None
    forbidden = {
        "pose as an operator": [extend, entry(actor_type="'operator'")],
        "backdate an entry": [extend, entry(at="now() - interval '1 day'")],
        "leave a gap": [extend],
        "write past the end": [entry(number="999")],
        "write before the start": [entry(number="0")],
        "hide entries": [change("length = 1")],
        "rewrite an entry": ["UPDATE outbox_journal SET output = '1'"],
        "drop an entry": ["DELETE FROM outbox_journal"],
        "rewrite memory": ["UPDATE outbox_memory SET value = '2'"],
        "drop memory": ["DELETE FROM outbox_memory"],
        "skip a version": [extend, entry(), version(version="9")],
        "remember outside a run": [version()],
        "hold a run for no time": [change("token = 't', holder = 'h', lease_seconds = NULL")],
        "hold a run without end": [change("token = 't', holder = 'h', lease_seconds = 'NaN'")],
        "hold a run unnamed": [change("token = 't', lease_seconds = 1")],
        "change a run's version": [change("version = 'v2'")],
        "call off an erasure": [change("erasure_due = false")],
        "open an erased run": [change("token = 't', holder = 'h'", ":gone")],
        "add to an erased run": [insert("chunks", run=":gone", hash="'h'", text="'name'")],
        "call it the same": ["UPDATE outbox_lookalikes SET is_same = true"],
        "propose it as the same": [
            insert("lookalikes", action_id=":repeat", earlier_id=":repeat", is_same="true")
        ],
        "liken an old action": [insert("lookalikes", action_id=":original", earlier_id=":repeat")],
    }
    assert [name for name, steps in forbidden.items() if not attempt(site, *steps)] == []
    same(shop, repeat, original)
    with shop.run() as run:
        assert run.wait(repeat).id == original.id


def test_it_can_record_what_a_step_proposes_by_itself(shop):
    with shop.run("enqueueing", about=["order:3"]) as run:
        run.do("ship", shipping(shop.box))
        run.step("apart", lambda: notify_apart(shop.box, "apart"))
        assert len(run.rollback().stopped) == 2
