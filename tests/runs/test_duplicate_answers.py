"""Saying "the same" or "separate" from Python and from a terminal."""

import pytest

from outbox import NotAllowed
from tests.cli.terminal import Terminal
from tests.runs.shop import send
from tests.runs.test_duplicates import rewound
from tests.support.programs import on_sqlite

pytestmark = on_sqlite


@pytest.fixture
def actions(shop):
    """Two that were sent and forgotten, and two that may repeat them."""
    earlier = rewound(shop, "pay", "ship")
    with shop.run() as run:
        later = [send(run, event) for event in ("pay.please", "ship.more")]
    shop.deliver()
    return *earlier, *later


def test_the_answer_is_about_the_revision_that_was_seen(shop, actions):
    pay, ship, repeat, _ = actions
    assert [one.id for one in shop.gate.show(repeat).may_repeat] == [pay.id, ship.id]
    edited = shop.gate.edit(repeat, {"event": "pay.now"}, by="bo")
    with pytest.raises(NotAllowed, match="revision"):
        shop.gate.mark_duplicate(repeat, of=pay, by="ana")
    marked = shop.gate.mark_duplicate(edited, of=pay, by="ana", reason="one order")
    assert marked.decision.reason == f"it is the same as action {pay.id}: one order"
    assert shop.gate.show(repeat).may_repeat == []


def test_the_command_takes_either_answer(shop, actions):
    (pay, _, repeat, other), cli = actions, shop.site.cli
    shown = cli("show", repeat.id).output
    for words in ("It may repeat earlier action 2", pay.id, '- event  "pay"'):
        assert words in shown
    assert "--of" in cli("mark-duplicate", repeat.id, code=2).stderr
    assert "isn't held" in cli("mark-duplicate", repeat.id, "--of", other.id, code=1).stderr
    ordinary = shop.site.propose("big")
    assert "isn't held" in cli("mark-duplicate", ordinary.id, "--of", pay.id, code=1).stderr
    cli("mark-duplicate", repeat.id[:8], "--of", pay.id[:8])
    cli("approve", other.id)
    shop.deliver()
    assert (shop.site.state(repeat), shop.sent[2:]) == ("rejected", ["ship.more"])


def test_review_offers_both(shop, actions):
    _, ship, first, second = actions
    terminal = Terminal(shop.site, "review", "--as", "ana")
    assert "[a]pprove as separate, [m]ark as the same" in terminal.answer("Decide:", "approve")
    for typed in ("", "7", "2"):
        terminal.answer("Decide:", "m")
        terminal.answer("which earlier action", typed)
    assert "1 approved, 1 marked as the same" in terminal.finish()
    assert shop.site.state(first) == "approved"
    assert ship.id in shop.box.get(second).decision.reason
