"""A model advises what follows a failed step, and code decides."""

import json

import pytest

from outbox import InvalidInput, NotAllowed
from outbox.runs import (
    PermanentError,
    RecoveryPlan,
    RunBlocked,
    StepFailed,
    TransientError,
    read_only,
    undoable,
)
from tests.runs.shop import RETRY, crosswise, send, tool, write
from tests.support.programs import on_sqlite


def plan(failure, remedy, **more):
    return json.dumps({"failure": failure, "reason": "I think so", "remedy": remedy, **more})


def failing(run, work, name="work", **options):
    with pytest.raises(StepFailed) as failed:
        run.do(name, work, **options)
    return failed.value


@on_sqlite
def test_after_a_failed_step_the_run_goes_on_only_through_recovery(shop):
    search = tool("search", [], ["found"], declare=read_only)
    for _ in range(2):
        with shop.run() as run:
            run.do("mark", write, "a")
            assert "didn't pass its check" in failing(run, search, check=len).error
            for step in (lambda: run.step("s", str), lambda: send(run, "s"), run.restore):
                with pytest.raises(RunBlocked, match="'work' failed") as blocked:
                    step()
                assert not isinstance(blocked.value, StepFailed)  # It would take a fallback.
    with shop.run() as run:
        run.recover(RETRY)
        assert run.do("work", search, check=len) == ["found"]
        with pytest.raises(NotAllowed, match="no failed step"):
            run.recover()
    assert shop.state() == "finished"


@on_sqlite
def test_a_write_whose_result_fails_its_check_is_rolled_back(shop):
    with shop.run() as run:
        failing(run, write, text="a", check=lambda result: result == "wrote b")
    assert shop.lines == []


@on_sqlite
def test_without_a_model_the_plain_classifier_serves(shop):
    for error, failure, remedy, state in (
        (TimeoutError(), "TRANSIENT", "RETRY", "running"),
        (TransientError("busy"), "TRANSIENT", "RETRY", "running"),
        (PermanentError("no stock"), "PERMANENT", "ABORT", "rolled_back"),
        (RuntimeError(), "UNCLEAR", "ESCALATE", "escalated"),
    ):
        with shop.run(repr(error)) as run:
            assert failing(run, tool("work", error, declare=read_only)).__cause__ is error
            decided = run.recover()
            assert (decided.failure, decided.remedy, run.state) == (failure, remedy, state)


@on_sqlite
def test_code_enforces_the_rules_whatever_the_model_says(shop):
    destructive, undeclared = undoable(risk="high"), lambda function: function
    for why, declare, answers in (
        ("the failure is unclear", read_only, [plan("UNCLEAR", "RETRY")]),
        ("only if a person says so", destructive, [plan("TRANSIENT", "RETRY")]),
        ("may have had its effect", undeclared, [plan("PERMANENT", "FALLBACK", fallback="fax")]),
        ("past its pivot", undeclared, [plan("PERMANENT", "ABORT")]),
        ("can't be retried", read_only, ["{", plan("PERMANENT", "RETRY")]),
        ("needs `fallback`", read_only, [None, plan("PERMANENT", "FALLBACK")]),
        ("ConnectionError at", read_only, [ConnectionError("sk-secret")]),
    ):
        model = tool("model", *answers)
        with shop.run(why) as run:
            failing(run, tool("work", OSError(), declare=declare))
            decided = run.recover(model)
            assert run.recover(model) == decided
        assert (decided.remedy, shop.state(why)) == ("ESCALATE", "escalated")
        assert (why in decided.reason, model.calls.call_count) == (True, len(answers))


@on_sqlite
def test_retries_run_out(shop):
    work = tool("work", *[TimeoutError()] * 3, declare=read_only)
    with shop.run() as run:
        remedies = [failing(run, work) and run.recover().remedy for _ in range(3)]
    assert remedies == ["RETRY", "RETRY", "ESCALATE"]


@crosswise
def test_an_invalid_plan_is_asked_for_again_and_a_replay_takes_the_same_fallback(shop, flavour):
    model = tool("model", "just retry", plan("PERMANENT", "FALLBACK", fallback="use the cache"))
    work = tool("search", LookupError("index is gone"), declare=read_only)

    async def awaited(prompt):
        return model(prompt)

    for _ in range(2):
        with shop.run() as run:
            run.do("mark", write, "a")
            failing(run, work, query="shoes")
            decided = run.recover(awaited if flavour == "async" else model)
            run.step("cache", str, decided.fallback)
    first, second = (call.args[0] for call in model.calls.call_args_list)
    assert all(word in first for word in ("shoes", "index is gone", "mark", "partial_effects"))
    assert "refused: it isn't one JSON object" in second
    assert (work.calls.call_count, shop.state()) == (1, "finished")
    assert "index is gone" not in repr(shop.box.journal("job"))


@on_sqlite
def test_an_abort_preserves_the_state_that_it_replaces(shop):
    for _ in range(2):
        with shop.run(context=["so far"]) as run:
            run.do("mark", write, "a")
            run.remember("keep", "key", 1)
            failing(run, tool("work", ValueError(), declare=read_only))
            assert run.recover().remedy == "ABORT"
    before = shop.box.run_at("job", shop.types().index("rollback_began"))
    assert (before.context, before.memory) == (["so far"], {"key": 1})
    assert (shop.lines, shop.box.recall("key")) == (["a", "undid a"], None)


@on_sqlite
def test_only_a_persons_own_plan_answers_an_escalation(shop):
    with shop.run() as run:
        run.do("mark", write, "a")
        failing(run, tool("purge", TimeoutError(), declare=undoable(risk="high")))
    with shop.person() as run:
        assert run.recover().remedy == "ESCALATE"
        run.recover(RecoveryPlan(failure="UNCLEAR", reason="not worth it", remedy="ABORT"))
    assert (shop.state(), shop.lines) == ("rolled_back", ["a", "undid a"])


@on_sqlite
def test_a_note_that_stays_invalid_takes_no_checkpoint(shop):
    with shop.run() as run, pytest.raises(InvalidInput, match="no valid CheckpointNote"):
        run.checkpoint("here", note=lambda prompt: {"done": []})
    assert shop.types() == ["started", "finished"]
