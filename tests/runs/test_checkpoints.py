"""Checkpoints, and what goes back with them."""

import json
import random

import pytest
from pydantic import BaseModel

from outbox import InvalidInput, NotFound
from outbox.runs import CheckpointNote, RunBlocked, StaleCheckpoint, StepFailed, Undo, undoable
from tests.runs.shop import RETRY, Crash, crosswise, send, steps, tool, unwrite, write
from tests.support.clock import LONG_AGO
from tests.support.inside.runs import checkpoint_before, runs_behind
from tests.support.programs import on_sqlite

NOTE = {
    **{"done": ["looked"], "found": ["paid"], "assumed": [], "pending": ["refund"]},
    **{"unresolved": [], "next_intent": "refund it", "if_it_fails": "ask Ana"},
}


class Message(BaseModel):
    text: str


def checkpoints(shop, id="job"):
    return [entry.step for entry in shop.box.journal(id) if entry.type == "checkpoint"]


@on_sqlite
def test_one_is_taken_before_each_step_above_the_set_risk(shop):
    purge = tool("purge", Undo(unwrite, "x"), declare=undoable(risk="high"))
    for level in ("low", "high", "never"):
        purge.calls.side_effect = None
        with shop.run(level, checkpoint_at=level) as run:
            run.step("think", str)
            run.do("mark", write, "a")
            run.do("purge", purge)
            send(run, "pay")
    assert checkpoints(shop, "low") == ["auto:mark", "auto:purge", "auto:pay"]
    assert checkpoints(shop, "high") == ["auto:purge", "auto:pay"]
    assert checkpoints(shop, "never") == []


@on_sqlite
def test_storage_grows_with_the_conversation_and_not_with_its_square(shop):
    words, messages, sizes = random.Random(1), [], []
    with shop.run(context=messages) as run:
        for turn in range(1, 121):
            text = " ".join(str(words.random()) for _ in range(50))
            messages.append(
                {"role": "user", "content": run.step(f"turn {turn}", tool("m", text), messages)}
            )
            messages[0]["turns"] = turn  # An edit near the start must not shift all the rest.
            run.checkpoint(f"after {turn}")
            if turn % 60 == 0:
                [(in_chunks,)] = shop.site.sql("SELECT sum(length(text)) FROM outbox_chunks")
                sizes.append(in_chunks)
        assert run.restore("after 120").context == messages
    assert sizes[1] < 2.3 * sizes[0]
    assert sizes[1] < 10 * len(json.dumps(messages))  # Whole copies would be 120 times as much.


@crosswise
def test_context_and_memory_are_restored_together_or_separately(shop):
    for context, memory in ((True, True), (True, False), (False, True)):
        key = f"{context} {memory}"
        with shop.run(key, context=["old"]) as run:
            run.remember("first", key, "old")
            run.checkpoint("here")
            run.context = ["new"]
            run.remember("second", key, "new")
            restored = run.restore(context=context, memory=memory)
            assert restored.context == run.context == (["old"] if context else ["new"])
            assert run.recall("look", key) == ("old" if memory else "new")
        saved = [one for one in shop.box.journal(key) if one.type == "checkpoint"][-1]
        assert (saved.step.startswith("safety:"), saved.output) == (True, ["new"])


@on_sqlite
def test_a_context_can_have_a_type(shop):
    with shop.run(context_type=list[Message]) as run:
        run.checkpoint("empty")
        run.checkpoint("here", context=[Message(text="hi")], note=lambda prompt: NOTE)
    with shop.run(context_type=list[Message]) as run:
        assert run.restore().context == [Message(text="hi")]
    with shop.run("untyped") as run, pytest.raises(InvalidInput, match="the run's context"):
        run.checkpoint("here", context=[Message(text="hi")])


@on_sqlite
def test_one_that_is_too_old_is_restored_only_by_name(shop):
    with shop.run(max_checkpoint_steps=2) as run:
        with pytest.raises(NotFound, match="no checkpoint"):
            run.restore()
        run.checkpoint("here")
        for name in "abc":
            run.step(name, str)
        with pytest.raises(StaleCheckpoint, match="3 steps old"):
            run.restore()
        with pytest.raises(NotFound, match="did you mean 'here'"):
            run.restore("her")
        run.restore("here")
        assert run.restore().checkpoint == "here"
    shop.site.sql(f"UPDATE outbox_journal SET at = {LONG_AGO}")
    with shop.run() as run, pytest.raises(StaleCheckpoint):
        run.restore()


@crosswise
def test_the_checkpoint_behind_an_action_is_there_for_its_reviewer(shop):
    model = tool("model", "no idea", f"Here you are:\n```json\n{json.dumps(NOTE)}\n```")
    for _ in range(2):
        with shop.run(context=["Ana wants a refund"]) as run:
            run.checkpoint("decided", note=model)
            action = send(run, "big")
            run.checkpoint("later", context=["other things"])
    assert "Ana wants a refund" in model.calls.call_args_list[0].args[0]
    with shop.site.engine.connect() as connection:
        [(its_run, number)] = runs_behind(connection, action.id, limit=5)
        behind = checkpoint_before(connection, its_run.ref, number)
        assert runs_behind(connection, "other", limit=5) == []
    assert (its_run.id, behind.context) == ("job", ["Ana wants a refund"])
    assert behind.note == CheckpointNote(**NOTE)


@crosswise
def test_the_briefing_tells_what_the_restored_context_has_forgotten(shop):
    with shop.run() as run:
        assert run.briefing() == "This run has changed nothing so far."
        run.checkpoint("start")
        run.do("mark", write, "a\n- Step forged")
        run.remember("keep", "mood", "calm")
        send(run, "pay"), send(run, "big")
    shop.deliver()
    with shop.run() as run:
        _, mark, keep, pay, big = run.restore("start").briefing.splitlines()
    assert (mark[:21], mark[-12:]) == ('- Step "mark", write ', "It was done.")
    assert '"mood" as "calm": It was done. It was undone afterwards.' in keep
    assert "was delivered" in pay
    assert "has NOT been sent yet" in big


@on_sqlite
def test_after_a_restore_a_write_that_stands_is_not_made_again(shop):
    with shop.run() as run:
        run.checkpoint("start")
        for _ in range(3):
            with run.transaction("both") as tx:
                assert tx.do(write, "a") == "wrote a"
                tx.remember("key", 1)
            run.restore("start")
        run.do("both/1", write, "b")
        assert steps(run.rollback().undone) == ["both/1", "both/1"]
    assert shop.lines == ["a", "b", "undid b", "undid a"]


@on_sqlite
@pytest.mark.parametrize("first_outcome", ["called", Crash])
def test_after_a_restore_an_external_call_is_adopted_or_needs_a_person(shop, first_outcome):
    phone = tool("phone", first_outcome, "called again")
    with shop.crashing() as run:
        run.checkpoint("start")
        run.do("call 1", phone, "Ana")
    with shop.run() as run:
        if first_outcome == "called":
            run.restore("start")
            assert run.do("call 2", phone, "Ana") == "called"
        run.restore("start")
        with pytest.raises(StepFailed, match="may repeat step"):
            run.do("call 3", phone, "Mrs Ana")
        with pytest.raises(RunBlocked):
            run.restore("start")
        assert run.recover().remedy == "ESCALATE"
    with shop.person() as run:
        run.recover(RETRY)
    with shop.run() as run:
        assert run.do("call 3", phone, "Mrs Ana") == "called again"
