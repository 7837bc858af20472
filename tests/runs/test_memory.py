"""Versioned memory, which a tenant's runs share."""

from itertools import permutations

from tests.runs.shop import crosswise, steps
from tests.runs.test_checkpoints import Message
from tests.support.programs import on_postgresql, on_sqlite


@crosswise
def test_memory_keeps_every_version_and_a_rollback_reverses_only_its_own(shop):
    with shop.run("earlier") as run:
        run.remember("set", "mine", Message(text="old"))
    with shop.run() as run:
        run.remember("one", "mine", 1)
        run.remember("two", "mine", None)
        run.remember("three", "ours", "job's")
        with shop.run("rival") as rival:
            rival.remember("set", "ours", "rival's")
        run.remember("four", "ours", "job's again")
        report = run.rollback()
    assert steps(report.undone) == ["four", "two", "one"]
    [conflict] = report.conflicts
    assert (conflict.step, "run 'rival' wrote 'ours'" in conflict.detail) == ("three", True)
    assert shop.box.recall("ours") == "rival's"
    versions = shop.box.memory_versions("mine")
    assert [(one.version, one.run, one.step, one.value, one.is_reversal) for one in versions] == [
        (5, "job", "one", {"text": "old"}, True),
        (4, "job", "two", 1, True),
        (3, "job", "two", None, False),
        (2, "job", "one", 1, False),
        (1, "earlier", "set", {"text": "old"}, False),
    ]
    assert shop.box.memory_versions("mine", cursor=3, limit=1) == [versions[3]]
    with shop.run("later") as run:
        assert run.recall("typed", "mine", returns=Message) == Message(text="old")
        assert run.recall("absent", "other", returns=Message) is None


@on_sqlite
def test_a_replay_recalls_what_it_recalled_before(shop):
    for value in (1, 2):
        with shop.run(f"writer {value}") as run:
            run.remember("set", "key", value)
        with shop.run() as run:
            assert run.recall("look", "key") == 1


@on_postgresql
def test_in_any_order_of_rollbacks_the_latest_write_that_stands_has_the_key(shop):
    values = {"first": 1, "removes": None, "last": 3}
    for order in permutations(values):
        tenant, standing = " ".join(order), {"earlier": 0, **values}
        for id, value in standing.items():
            with shop.run(id, tenant=tenant) as run:
                run.remember("set", "key", value)
        for id in order:
            with shop.run(id, tenant=tenant) as run:
                assert bool(run.rollback().conflicts) == (id != [*standing][-1])
            del standing[id]
            assert shop.box.recall("key", tenant=tenant) == [*standing.values()][-1]


@on_sqlite
def test_a_write_that_a_restore_took_back_from_under_another_can_be_made_again(shop):
    with shop.run() as run:
        run.checkpoint("start")
        run.remember("set", "key", "ours")
        with shop.run("rival") as rival:
            rival.remember("set", "key", "theirs")
        assert steps(run.restore("start").conflicts) == ["set"]
        with shop.run("rival") as rival:
            rival.rollback()
        assert shop.box.recall("key") is None
        run.remember("set", "key", "ours")
    assert shop.box.recall("key") == "ours"


@on_sqlite
def test_a_rollback_brings_back_no_erased_value_and_a_write_that_was_left_stands(shop):
    for key in ("erased", "left"):
        with shop.run(key, about=[f"customer:{key}"]) as run:
            run.remember("set", key, "1 Main Street")
    with shop.run() as run:
        run.remember("remove", "erased", None)
        run.remember("replace", "left", "moved")
        shop.gate.erase("customer:erased", by="dpo", vacuum=False)
        with shop.person("left") as left:
            left.rollback(leave="set")
        run.rollback()
    assert (shop.box.recall("erased"), shop.box.recall("left")) == (None, "1 Main Street")
