"""Retention: old runs go, and nothing that is sent or can be undone depends on them."""

import random
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from outbox import MayHaveArrived, NotAllowed
from outbox.runs import RunErased, Undo
from tests.runs.shop import RULES, escalate, retract, send, write
from tests.runs.test_duplicates import rewound, same
from tests.support.clock import LONG_AGO
from tests.support.inside.housekeeping import run_retention
from tests.support.programs import on_sqlite
from tests.support.waiting import eventually


def prune(shop, where="true", *, options=()):
    """Make these runs old, and return how many went."""
    shop.site.sql(f"UPDATE outbox_runs SET updated_at = {LONG_AGO} WHERE {where}")
    shop.site.configure(rules=RULES, top={"retention": {"runs": "30d"}})
    return shop.site.cli_json("prune", *options)["runs"]


def rows(shop, *tables):
    return [shop.site.sql(f"SELECT count(*) FROM outbox_{table}")[0][0] for table in tables]


def test_a_pruned_run_leaves_only_a_tombstone_which_refuses_its_id(shop):
    [original] = rewound(shop, "pay", about=["order:1"])
    with shop.run(context=["x" * 5000]) as run:
        run.do("mark", write, "a")
        repeat = send(run, "again", "pay.please")
    same(shop, repeat, original)
    tables = "journal", "chunks", "run_subjects", "lookalikes"
    assert prune(shop, options=["--dry-run"]) == 1
    assert all(rows(shop, *tables))
    assert (prune(shop), prune(shop), rows(shop, *tables)) == (1, 0, [0, 0, 0, 0])
    with pytest.raises(RunErased, match="pruned"), shop.run() as run:
        send(run, "call 0", "pay")
    assert "pruned" in shop.site.cli("run", "rollback", "job", code=1).stderr
    assert (len(shop.box.list()), shop.box.list_runs()) == (2, [])
    assert [one.id for one in shop.box.list_runs(state="pruned")] == ["job"]


def test_whatever_is_unfinished_or_recent_stays(shop, monkeypatch):
    monkeypatch.setattr(run_retention, "MOST_RUNS", 2)
    with shop.run("unknown") as run:
        send(run, "pay")
    shop.stepper.settle(*shop.claim(), MayHaveArrived("lost"))
    for id, event in (("pending", "big"), ("failed", "bad"), *((f"old {n}", n) for n in "123")):
        with shop.run(id) as run:
            send(run, event)
    shop.deliver()
    escalate(shop.box, "escalated")
    with shop.crashing("running"), shop.run("other", tenant="acme"):
        pass
    assert prune(shop, "false") == 0
    assert prune(shop, "tenant = 'acme'") == 1
    with shop.run("held", lease="20000d"):
        pass
    with shop.run("held", lease="20000d"):
        assert (prune(shop, options=["--dry-run"]), prune(shop)) == (3, 3)
    kept = sorted(one.id for one in shop.box.list_runs())
    assert kept == ["escalated", "failed", "held", "pending", "running", "unknown"]


def test_a_compensated_key_is_still_refused(shop):
    with shop.run() as run:
        send(run, "pay", key="charge:1", undo=Undo(retract))
        for _ in range(3):
            shop.deliver()
            run.rollback()
    assert prune(shop) == 1
    assert shop.site.sql("SELECT step, inputs, undo FROM outbox_journal") == [(None,) * 3] * 2
    with pytest.raises(NotAllowed, match="compensated"), shop.run("next") as run:
        send(run, "pay", key="charge:1")


@on_sqlite
def test_an_erasure_still_finds_the_value_that_a_pruned_run_left_in_memory(shop):
    with shop.run(about=["customer:7"]) as run:
        run.remember("keep", "address", "1 Main Street")
    prune(shop)
    assert shop.box.recall("address") == "1 Main Street"
    erased = shop.gate.erase("customer:7", by="ana", vacuum=False)
    assert (shop.box.recall("address"), erased.unfinished_runs) == (None, [])


def test_pruning_changes_nothing_that_memory_reads_or_rolls_back_to(shop):
    """Two tenants do the same, and only one has its runs pruned."""
    dice, unpruned, tenants = random.Random(6), [], ("pruned", "kept")
    for turn in range(30):
        move = dice.choice(["write", "write", "roll back", "prune"]) if unpruned else "write"
        id = dice.choice(unpruned[-3:]) if move != "write" else f"run {turn}"
        if move == "prune":
            assert prune(shop, f"tenant = 'pruned' AND id = '{id}'") == 1
            unpruned.remove(id)
            continue
        unpruned += [id] * (move == "write")
        for tenant in tenants:
            with shop.run(id, tenant=tenant) as run:
                run.remember("write", "key", turn) if move == "write" else run.rollback()
        assert len({shop.box.recall("key", tenant=tenant) for tenant in tenants}) == 1
    for id in unpruned:
        ours, theirs = (shop.box.run_at(id, tenant=tenant).memory for tenant in tenants)
        assert ours == theirs
    prune(shop, "tenant = 'pruned'")
    latest, *others = shop.box.memory_versions("key", tenant="pruned")
    assert latest.value == shop.box.recall("key", tenant="kept")
    assert len(others) <= latest.is_reversal


@given(st.lists(st.tuples(st.sampled_from(["write", "roll back", "prune"]), st.integers(0, 9))))
def test_no_order_of_pruning_loses_a_way_back_or_revives_a_write(moves):
    rows, standing, kept = [], [0], []

    def add(run, **values):
        version = rows[-1].version + 1 if rows else 1
        usual = {"version": version, "origin": version, "reverses": None}
        rows.append(SimpleNamespace(run=run, is_kept=True, **usual | values))
        return version

    for move, pick in moves:
        if move == "write" or not kept:
            kept.append(add(rows[-1].version + 1 if rows else 1))
            standing.append(kept[-1])
        elif move == "prune":
            run = kept.pop(pick % len(kept))
            for row in rows:
                row.is_kept &= row.run != run
            rows = [row for row in rows if row not in run_retention._spent(rows)]
        elif (run := kept[pick % len(kept)]) in standing:
            standing.remove(run)
            add(run, origin=standing[-1], reverses=run)
        present = {0, *(row.version for row in rows)}
        writes = present - {row.version for row in rows if row.reverses}
        seem_to_stand = writes - {row.reverses for row in rows}
        floor = max(set(standing) - set(kept))
        assert {x for x in seem_to_stand if x >= floor} == {x for x in standing if x >= floor}
        assert {row.origin for row in rows} <= present


@on_sqlite
def test_a_relay_prunes_runs_as_the_configuration_says(shop):
    for id in ("old", "young"):
        with shop.run(id) as run:
            run.do("mark", write, id)
    shop.site.sql(f"UPDATE outbox_runs SET updated_at = {LONG_AGO} WHERE id = 'old'")
    shop.site.configure(top={"retention": {"runs": "30d"}})
    with shop.site.running():
        eventually(lambda: shop.box.list_runs(state="pruned"))
    assert [one.id for one in shop.box.list_runs()] == ["young"]


@on_sqlite
def test_the_prune_command_takes_runs_when_only_they_have_a_limit(shop, monkeypatch):
    monkeypatch.setattr(run_retention, "MOST_RUNS", 1)
    for id in ("old 1", "old 2", "young"):
        with shop.run(id) as run:
            run.do("mark", write, id)
    shop.site.sql(f"UPDATE outbox_runs SET updated_at = {LONG_AGO} WHERE id <> 'young'")
    shop.site.configure(top={"retention": {"runs": "30d"}})
    assert shop.site.cli("prune", "--dry-run").stdout == "Would prune 2 runs.\n"
    assert shop.site.cli_json("prune") == {"actions": 0, "contents": 0, "runs": 2, "dry_run": False}
    assert [one.id for one in shop.box.list_runs()] == ["young"]


def test_a_run_that_outlives_its_action_replays_it_and_sends_nothing(shop):
    with shop.run() as run:
        first = send(run, "pay")
        shop.deliver()
    shop.site.sql(f"UPDATE outbox_actions SET created_at = {LONG_AGO}, updated_at = {LONG_AGO}")
    shop.site.configure(top={"retention": {"actions": "1d"}})
    assert shop.site.cli_json("prune")["actions"] == 1
    with shop.run() as run:
        again = run.wait(send(run, "pay"))
        assert (again.id, again.state) == (first.id, "delivered")
        assert first.id in run.briefing()
        assert run.rollback().too_late
    assert shop.box.list() == []
