"""Steps are recorded once, replayed by name, and can be read back."""

import inspect
import subprocess
import sys
from dataclasses import dataclass
from datetime import UTC, datetime
from decimal import Decimal
from functools import partial

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from opentelemetry import trace
from pydantic import BaseModel

from outbox import InvalidInput, NotAllowed, NotFound, Outbox
from outbox.runs import AsyncRun, Run, RunChanged, StepFailed
from tests.runs.shop import crosswise, everywhere, send, tool, write
from tests.support.inside.runs import chunks
from tests.support.programs import on_sqlite


class Quote(BaseModel):
    price: Decimal
    until: datetime
    tags: set[str]


QUOTE = Quote(price="1.10", until=datetime(2031, 1, 1, tzinfo=UTC), tags={"a", "b"})


@everywhere
def test_a_task_that_is_retried_whole_repeats_nothing_and_gets_the_first_receipt(shop):
    model = tool("model", "plan \x00 \N{PILE OF POO}" * 200)

    def task(run):
        plan = run.step("plan", model, ["hello"], temperature=0)
        return plan, run.do("mark", write, "a"), send(run, "pay")

    with shop.crashing() as run:
        first = task(run)
    shop.deliver()
    with shop.run() as run:
        again = task(run)
    shop.deliver()
    assert again[:2] == first[:2]
    assert (again[2].id, again[2].result.provider_id) == (first[2].id, "receipt-1")
    assert (model.calls.call_count, shop.lines, shop.sent) == (1, ["a"], ["pay"])
    assert shop.types() == ["started", "done", "done", "checkpoint", "sent", "finished"]


@crosswise
def test_the_journal_says_who_did_what_and_when(shop):
    span = trace.NonRecordingSpan(trace.SpanContext(trace_id=0xABC, span_id=1, is_remote=False))
    with shop.crashing(trace_id="given") as run:
        run.step("think", tool("model", "x" * 5000), "y" * 5000)
        with pytest.raises(StepFailed):
            run.do("call", tool("phone", OSError("secret")), number=5)
    with trace.use_span(span), shop.person() as run:
        run.recover()
    _, thought, _, _, failed, answer = entries = shop.box.journal("job")
    assert [one.number for one in entries] == [1, 2, 3, 4, 5, 6]
    assert sorted(one.at for one in entries) == [one.at for one in entries]
    assert (thought.step, thought.tier, thought.tool) == ("think", 0, "model")
    assert (thought.inputs["args"], thought.output) == (["y" * 5000], "x" * 5000)
    assert (thought.by, thought.by_type, thought.trace_id) == ("bot", "agent", "given")
    assert (failed.tier, failed.inputs["kwargs"]) == (3, {"number": 5})
    assert failed.error.startswith("OSError at shop.py:")
    assert failed.seconds > 0
    assert (answer.by, answer.by_type, answer.trace_id) == (
        "ana",
        "operator",
        f"{0xABC:032x}",
    )
    assert shop.box.journal("job", cursor=4, limit=1) == [failed]


@crosswise
def test_the_state_at_any_entry_can_be_rebuilt(shop):
    with shop.run(context=["one"]) as run:
        run.checkpoint("first")
        run.remember("keep", "mood", "calm")
        run.do("mark", write, "a")
        run.checkpoint("second", context=["one", "two"])
        run.remember("change", "mood", "cross")
        run.restore("first")
    seen = [shop.box.run_at("job", number) for number in range(1, len(shop.types()) + 1)]
    assert [(one.context, one.memory, one.results) for one in (*seen[:6], seen[-1])] == [
        (None, {}, {}),
        (["one"], {}, {}),
        (["one"], {"mood": "calm"}, {}),
        (["one"], {"mood": "calm"}, {"mark": "wrote a"}),
        (["one", "two"], {"mood": "calm"}, {"mark": "wrote a"}),
        (["one", "two"], {"mood": "cross"}, {"mark": "wrote a"}),
        (["one"], {"mood": None}, {}),
    ]
    assert [one.state for one in seen[-2:]] == ["running", "finished"]
    assert shop.box.run_at("job") == seen[-1]


@on_sqlite
def test_first_run_and_replay_see_the_same_value_or_saving_refuses_it(shop):
    def quote() -> Quote:
        return QUOTE

    for _ in range(2):
        with shop.run() as run:
            assert run.step("model", quote) == run.step("bound", partial(quote)) == QUOTE
            assert run.step("pair", lambda: (1, "a"), returns=tuple[int, str]) == (1, "a")
    odd = [(1, 2), {1}, Decimal("1.1"), QUOTE.until, QUOTE, {1: 2}, float("nan"), b"x", "\ud800"]
    for number, value in enumerate(odd):
        with shop.run(f"odd {number}") as run, pytest.raises(StepFailed, match="read back"):
            run.step("value", tool("make", [value]))
    with shop.run() as run, pytest.raises(RunChanged, match="doesn't fit the type"):
        run.step("model", quote, returns=int)


@on_sqlite
def test_data_that_is_shaped_like_a_constructor_call_stays_data(shop):
    shaped = {"lc": 1, "type": "constructor", "id": ["this", "s"], "__class__": "this.s"}
    for _ in range(2):
        with shop.run(context=shaped) as run:
            assert run.step("fetch", tool("fetch", shaped)) == shaped
            run.checkpoint("here")
            assert run.restore("here").context == shaped
    assert "this" not in sys.modules


@on_sqlite
def test_arguments_are_compared_by_value(shop):
    @dataclass
    class Order:
        quote: Quote

    model = tool("model")
    for tags in (["a", "i", "q"], ["q", "i", "a"]):
        with shop.run() as run:
            order = Order(QUOTE.model_copy(update={"tags": set(tags)}))
            run.step("ask", model, order, dict.fromkeys(tags))
    assert model.calls.call_count == 1
    assert shop.box.journal("job")[1].inputs["args"][0]["quote"]["tags"] == ["a", "i", "q"]


@on_sqlite
def test_other_arguments_or_another_version_are_an_error_unless_allowed(shop, monkeypatch):
    monkeypatch.setenv("OUTBOX_CODE_VERSION", "v1")
    with shop.run() as run:
        run.do("mark", write, "a")
        send(run, "pay")
    with pytest.raises(RunChanged, match="began under version 'v1'"), shop.run(version="v2"):
        pass
    with shop.run(version="v2", allow_changes="version") as run:
        with pytest.raises(RunChanged, match="other arguments"):
            run.do("mark", write, "b")
        with pytest.raises(RunChanged, match="other arguments"):
            send(run, "pay", "more")
    with shop.run(version="v2", allow_changes=True) as run:
        with pytest.raises(RunChanged):
            send(run, "mark")
        assert run.do("mark", write, "b") == "wrote a"
        assert send(run, "pay", "more").payload.event == "pay"
    assert (shop.lines, shop.box.list_runs()[0].version) == (["a"], "v1")


@on_sqlite
def test_mistakes_get_a_message_and_leave_no_entry(shop):
    async def later():
        pass

    with shop.run() as run:
        run.step("once", str)
        for complaint, mistake in {
            "used twice": lambda: run.step("once", str),
            "must not be blank": lambda: run.step(" ", str),
            "reserved": lambda: run.checkpoint("auto:pay"),
            "pass the function itself": lambda: run.step("s", "result"),
            "can't be recorded": lambda: run.step("s", str, object()),
            "over the limit": lambda: run.step("s", len, "x" * 2**24),
            "takes a function": lambda: run.step("s", str, check=True),
            "pydantic can't read": lambda: run.step("s", str, returns=Outbox),
            "needs a run of an AsyncOutbox": lambda: run.do("s", later),
            "call it with run.do": lambda: run.step("s", write, "a"),
            "pivot": lambda: send(run, "s", pivot="yes"),
            "undo": lambda: send(run, "s", undo=print),
            "did you mean 'case'": lambda: send(run, "s", cases="c"),
            "note: ": lambda: run.checkpoint("s", note="all is well"),
        }.items():
            with pytest.raises(InvalidInput, match=complaint):
                mistake()
    assert shop.types() == ["started", "done", "finished"]
    with pytest.raises(NotAllowed, match="only inside its `with` block"):
        run.step("late", str)
    with pytest.raises(NotAllowed, match="has been opened"), run:
        pass
    with pytest.raises(InvalidInput, match="did you mean 'dry_run'"):
        shop.run(dryrun=True)


@crosswise
def test_runs_are_listed_by_what_they_are(shop):
    for id, options in {"a": {}, "b": {"about": ["order:1"]}, "c": {"tenant": "acme"}}.items():
        with shop.run(id, **options) as run:
            id == "a" and run.rollback()

    def listed(**filters):
        return "".join(run.id for run in shop.box.list_runs(**filters))

    assert (listed(), listed(state="rolled_back"), listed(about="order:1")) == ("cba", "a", "b")
    assert (listed(tenant="acme"), listed(agent="other")) == ("c", "")
    assert listed(limit=1, cursor=shop.box.list_runs(limit=1)[0]) == "b"
    for mistake in ({"state": "parkd"}, {"limit": 0}, {"stat": "parked"}, {"before": "a"}):
        with pytest.raises(InvalidInput):
            listed(**mistake)
    with pytest.raises(NotFound, match="no run has the id 'c'"):
        shop.box.journal("c")


@on_sqlite
def test_the_clients_tenant_is_the_default(shop):
    box = Outbox(shop.site.engine, tenant="acme")
    with shop.run() as run:
        run.remember("keep", "key", "nobody's")
    with box.run("job") as run:
        run.remember("keep", "key", "acme's")
        assert send(run, "pay").tenant == "acme"
    assert (box.recall("key"), shop.box.recall("key")) == ("acme's", "nobody's")
    assert [run.tenant for run in box.list_runs()] == ["acme"]


@settings(max_examples=40)
@given(st.lists(st.sampled_from(["a" * 700, ",", "\\n", "#", "é"]), max_size=60))
def test_chunks_put_together_are_the_text(parts):
    text, made = '"' + "".join(parts) * 30, {}
    packed = chunks.pack(text, made)
    assert chunks.pack(packed, {}) == packed
    assert len(packed) < 520
    unpacked = packed.lstrip("#")
    for _ in range(len(packed) - len(unpacked)):
        unpacked = "".join(made[name] for name in unpacked.split(","))
    assert unpacked == text


def test_the_async_run_has_all_that_the_sync_one_has():
    def public(run):
        return {name for name, _ in inspect.getmembers(run) if not name.startswith("_")}

    assert public(AsyncRun) == public(Run) | {"dry_run"}


def test_importing_the_client_does_not_load_runs():
    program = "from outbox import AsyncOutbox, Outbox; import sys; "
    program += "sys.exit('outbox.runs' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", program]).returncode == 0
