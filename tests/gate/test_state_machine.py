"""Every operation in any order, against the real store, with P2 to P6 checked after each.

`make drill` gives it a long run, by setting OUTBOX_TEST_HISTORIES.
"""

import os

import pytest
from hypothesis import HealthCheck, Phase, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    rule,
    run_state_machine_as_test,
)

from tests.gate.model.moves import Moves
from tests.support.inside.seals import sealer, shown_rows, verify

HISTORIES = os.environ.get("OUTBOX_TEST_HISTORIES")


class History(RuleBasedStateMachine):
    def __init__(self, site):
        super().__init__()
        self.moves = Moves(site, lambda choices: self.data.draw(choices))

    def teardown(self):
        self.moves.daemon.close()

    @initialize(data=st.data())
    def begin(self, data):
        self.data = data
        self.moves.change_policy()
        for _ in range(4):
            self.moves.propose()
        self.moves.triage()

    # One rule for all moves. Hypothesis switches about half of the rules off in each history, and
    # few histories would then take an action as far as a second attempt.
    @rule(data=st.data())
    def step(self, data):
        self.data = data
        getattr(self.moves, data.draw(st.sampled_from(self.moves.possible()), label="move"))()

    @invariant()
    def promises_hold(self):
        self.moves.check()
        sealer.seal_all(engine := self.moves.site.engine)
        assert verify(engine, {}, lambda *_: None).problems == [], "P6: a false alarm"


@pytest.mark.parametrize("number", range(int(HISTORIES or 2)))
def test_p2_to_p6_hold_through_any_history(site, backend, number, monkeypatch):
    """Each has a run of its own. Within one, Hypothesis requires like moves to end alike.

    They needn't, since the store has random ids, jitter and limits on time.
    """
    monkeypatch.setattr(shown_rows, "as_iso", lambda _: "")  # Time passes by moving their times.
    limits = settings(
        max_examples=2,  # The first is always the simplest.
        stateful_step_count=60,
        suppress_health_check=list(HealthCheck),
        # Shrinking takes minutes, which is for somebody who has asked for a long run.
        phases=[Phase.generate, *([Phase.shrink] if HISTORIES else [])],
    )
    history = seed(f"{backend} {number}")(lambda: History(site))
    run_state_machine_as_test(history, settings=limits)
