"""What each tier does when it fails, is interrupted, or is replayed."""

import asyncio
from contextlib import suppress
from functools import wraps

import pytest
import sqlalchemy as sa

from outbox import ConfigError, InvalidInput, KeyConflict, NotAllowed, Outbox, Webhook
from outbox.runs import RunChanged, StepFailed, Undo, compensation, edits_files, read_only, undoable
from tests.runs.shop import RETRY, Crash, crosswise, everywhere, ledger, send, steps, tool, write
from tests.support.programs import on_sqlite

index = []


@compensation
def unindex(document):
    index.append(f"removed {document}")


@undoable
def write_then(session, how):
    session.execute(ledger.insert().values(text="half"))
    session.commit()
    endings = {"raise": lambda: 1 / 0, "rollback": session.rollback}
    endings.get(how, session.connection().commit)()


@undoable
async def write_awaited(session, text):
    await (await session.connection()).execute(ledger.insert().values(text=text))
    await session.commit()
    await asyncio.sleep(0)
    return Undo(unwrite_awaited, text)


@compensation
async def unwrite_awaited(session, text):
    await session.execute(ledger.insert().values(text=f"undid {text}"))


@everywhere
def test_a_write_commits_with_its_entry_or_not_at_all(shop):
    for how in ("raise", "rollback", "commit the connection"):
        with shop.run(how) as run, pytest.raises(StepFailed), run.transaction("both") as tx:  # noqa: PT012
            tx.do(write, "a")
            tx.send(Webhook(event="e"), destination="partner")
            tx.remember("key", 1)
            tx.do(write_then, how)
        assert shop.types(how) == ["started", "failed"]
    assert (shop.lines, shop.box.list(), shop.box.recall("key")) == ([], [], None)


@crosswise
def test_a_transaction_replays_call_by_call(shop):
    def task(run, calls=2):
        with run.transaction("both") as tx:
            wrote = tx.do(write, "a")
            sent = [tx.send(Webhook(event="e"), destination="partner") for _ in range(calls - 1)]
        return wrote, [action.id for action in sent]

    with shop.run() as run:
        first = task(run)
    with shop.run() as run:
        for calls, complaint in ((1, "more calls"), (3, "fewer calls")):
            with pytest.raises(RunChanged, match=complaint):
                task(run, calls)
        assert task(run) == first
    assert (shop.lines, len(shop.box.list())) == (["a"], 1)


@on_sqlite
def test_a_block_that_swallows_an_error_commits_nothing(shop):
    shop.site.propose("other", key="taken")
    with shop.run() as run:
        with pytest.raises(NotAllowed, match="rolled it back"), run.transaction("both") as tx:  # noqa: PT012
            tx.do(write, "a")
            with suppress(KeyConflict):
                tx.send(Webhook(event="e"), destination="partner", key="taken")
        with pytest.raises(InvalidInput, match="call it with run"), run.transaction("both") as tx:
            tx.do(tool("phone"))
        with pytest.raises(NotAllowed, match="inside a transaction"), run.transaction("both") as tx:  # noqa: PT012
            tx.do(write, "a")
            run.step("think", str)
    assert (shop.lines, shop.types()) == ([], ["started", "finished"])


@pytest.mark.parametrize("flavour", ["async"])
def test_async_tools_and_compensations_get_an_async_session(shop):
    hidden = wraps(write_awaited)(lambda *arguments: write_awaited(*arguments))
    with shop.run() as run:
        assert run.step("think", asyncio.sleep, 0, "thought") == "thought"
        run.do("one", write_awaited, "a")
        run.do("two", hidden, "b")
    with shop.person() as run, pytest.raises(ConfigError, match="needs an AsyncOutbox"):
        run.rollback()
    with shop.run() as run:
        assert steps(run.rollback().undone) == ["two", "one"]
    assert shop.lines == ["a", "b", "undid b", "undid a"]


@crosswise
def test_a_write_elsewhere_records_its_way_back_first(shop):
    index.clear()

    @undoable(elsewhere=unindex)
    def add(document):
        index.append(f"added {document}")
        if len(index) == 1:
            raise Crash

    with shop.crashing() as run:
        run.do("index", add, "doc")
    assert shop.box.journal("job")[-1].undo == {"name": "unindex", "args": ["doc"], "kwargs": {}}
    for _ in range(2):
        with shop.run() as run:
            run.do("index", add, "doc")
            assert steps(run.rollback().undone) == ["index"]
    assert index == ["added doc", "removed doc"] * 2


@crosswise
def test_an_undeclared_tool_is_external_so_only_a_person_repeats_it(shop):
    phone = tool("phone", Crash, "called")
    with shop.crashing() as run:
        run.do("call", phone)
    for _ in range(2):
        with shop.run() as run:
            with pytest.raises(StepFailed, match="may have had its effect"):
                run.do("call", phone)
            assert run.recover(RETRY).remedy == "ESCALATE"
            assert "MAY OR MAY NOT" in run.briefing()
    assert (phone.calls.call_count, shop.state(), shop.ready()) == (1, "escalated", [])
    assert shop.person_elsewhere("recover", advice=RETRY) == RETRY
    assert shop.ready() == ["job"]
    with shop.run() as run:
        assert run.do("call", phone) == "called"


@on_sqlite
@pytest.mark.parametrize(("declare", "tier"), [(read_only, 0), (edits_files, 1)])
def test_the_lower_tiers_simply_run_again(shop, declare, tier):
    work = tool("work", Crash, "done", declare=declare)
    with shop.crashing() as run:
        run.do("work", work)
    with shop.run() as run:
        assert run.do("work", work) == "done"
        assert run.rollback().state == "rolled_back"
    assert [one.tier for one in shop.box.journal("job") if one.type == "done"] == [tier]


@on_sqlite
def test_like_calls_are_separate_actions_unless_a_business_key_joins_them(shop):
    for id in ("first", "second"):
        with shop.run(id) as run:
            for number in range(3):  # as when a model's server gives three calls one id
                send(run, f"turn 1, call {number}, call_0", "same")
            send(run, f"pay in {id}", "pay", key="pay:order-1")
    shop.deliver()
    assert sorted(shop.sent) == ["pay", "same"]
    assert shop.site.count("pending") == 5  # Each may be a repeat, which a person decides.


def test_a_compensation_needs_a_name_of_its_own():
    def unindex(document):
        pass

    with pytest.raises(TypeError, match="named unindex already"):
        compensation(unindex)
    with pytest.raises(TypeError, match="write it with `def`"):
        compensation(lambda: None)
    for misuse in (lambda: Undo(unindex), lambda: undoable(elsewhere=unindex)):
        with pytest.raises(InvalidInput, match="needs @compensation"):
            misuse()
    with pytest.raises(InvalidInput, match="read back"):
        Undo(unwrite_awaited, (1, 2))
    with pytest.raises(InvalidInput, match="risk"):
        undoable(risk="grave")(unindex)


def test_an_engine_in_autocommit_is_refused(site):
    engine = sa.create_engine(site.engine.url, isolation_level="AUTOCOMMIT", poolclass=sa.NullPool)
    with pytest.raises(ConfigError, match="AUTOCOMMIT"), Outbox(engine).run("job"):
        pass
