"""Steps that are called again while the run is still open, after a failure or a restore."""

from functools import partial

import pytest

from outbox.runs import RunChanged, StepFailed
from tests.runs.shop import send, tool, write
from tests.support.programs import on_sqlite

pytestmark = on_sqlite


def test_retrying_a_step_replays_the_steps_within_it(shop):
    flaky = tool("model", TimeoutError(), "answer")

    def outer():
        return [run.do("mark", write, "a"), send(run, "pay").state, flaky()]

    with shop.run() as run:
        with pytest.raises(StepFailed):
            run.step("outer", outer)
        assert run.recover().remedy == "RETRY"
        assert run.step("outer", outer) == ["wrote a", "proposed", "answer"]
    assert (shop.lines, len(shop.box.list())) == (["a"], 1)


class Phone:
    def __init__(self, owner):
        self.owner = owner

    def say(self, words="hello"):
        return f"{words} to {self.owner}"


def closure(owner):
    def greet():
        return Phone(owner).say()

    return [greet]


@pytest.mark.parametrize(
    "call",
    [
        closure,
        lambda owner: [lambda words: Phone(owner).say(words), "hello"],
        lambda owner: [partial(Phone.say, Phone(owner)), "hello"],
        lambda owner: [Phone(owner).say, "hello"],
    ],
    ids=["closure", "lambda", "partial", "method"],
)
def test_an_external_call_that_hides_an_argument_gets_no_other_calls_result(shop, call):
    with shop.run() as run:
        run.checkpoint("start")
        assert run.do("call 1", *call("Ana")) == "hello to Ana"
        run.restore("start")
        with pytest.raises(StepFailed, match="may repeat step"):
            run.do("call 2", *call("Bo"))


def test_a_dry_run_lists_a_write_to_memory_that_outlived_a_restore(shop):
    with shop.run(dry_run=True) as run:
        run.checkpoint("start")
        run.remember("keep", "key", 1)
        run.restore("start", memory=False)
        run.remember("keep", "key", 1)
    assert [one.inputs for one in run.dry_run.writes] == [{"key": "key", "value": 1}]


def test_a_replay_does_not_redo_the_attempt_that_was_undone(shop):
    def first_attempt(run):
        run.checkpoint("start")
        with run.transaction("hotel a") as tx:
            tx.do(write, "a")

    with shop.run() as run:
        first_attempt(run)
        run.rollback("start")
        run.restore("start")
        run.do("hotel b", write, "b")
    with pytest.raises(RunChanged, match="'hotel a' was undone"), shop.run() as run:
        first_attempt(run)
    assert shop.lines == ["a", "undid a", "b"]
    with shop.run() as run:  # Once the later attempt is replayed, the step is meant anew.
        run.do("hotel b", write, "b")
        first_attempt(run)
    assert shop.lines == ["a", "undid a", "b", "a"]
