"""Without a business key: which calls are new, which are repeats, and which a person must judge."""

import pytest

from gate.duplicates import declare_same
from outbox import ConfigError
from outbox.actor import Actor
from outbox.store.rows import lock
from tests.adapters.drivers import WITH_HISTORY
from tests.adapters.shop import NOTE, ask, payload
from tests.support.programs import on_sqlite

pytestmark = on_sqlite
with_history = pytest.mark.parametrize("framework", WITH_HISTORY)
in_the_core = pytest.mark.parametrize("framework", ["pydantic_ai"])


@with_history
def test_a_model_that_knows_of_an_action_can_ask_for_the_same_again(shop):
    agent = shop.agent()

    ended = agent.run([ask(), ask(id="call-2")], [ask(id="call-3")])
    agent.run([ask(id="call-4")], after=ended.state)

    assert shop.paid == shop.writes == [42] * 4


@with_history
def test_one_id_for_three_calls_is_three_actions(shop):
    agent, ended = shop.agent(), None

    # The OpenAI SDK refuses an id that one run has used, so each call is a message of the user's.
    for order in (1, 2, 2):
        ended = agent.run([ask(order)], after=ended and ended.state)

    assert shop.paid == shop.writes == [1, 2, 2]
    assert shop.actions[-1].id in ended.heard[-1]


@pytest.mark.parametrize("framework", ["langgraph"])  # The others refuse such a turn.
def test_one_id_for_three_parallel_calls_is_three_actions(shop):
    agent = shop.agent(pause=True)
    paused = agent.run([ask(order) for order in (1, 2, 3)])
    assert shop.paid == [1, 2, 3]

    assert not agent.resume(paused.state).is_paused
    assert shop.paid == shop.writes == [1, 2, 3]


@with_history
def test_a_reworded_call_is_held_even_under_the_forgotten_calls_id(shop):
    agent = shop.agent(pause=True)
    agent.run([ask()])
    assert shop.paid == [42]

    paused = agent.run([ask(note="It broke")])
    assert shop.paid == [42]
    first, second = shop.actions
    assert second.state == "pending"
    with shop.site.engine.begin() as connection:
        [row] = lock(connection, [second.id])
        declare_same(connection, row, Actor.named("operator", "ana"), None, earlier=first.id)

    ended = agent.resume(paused.state, [ask(7, "call-2")])
    assert "repeats an earlier one" in ended.heard[0]
    assert first.explain() in ended.heard[0]
    assert shop.paid == [7, 42]  # It knows of the first again, so its next call isn't held.


@with_history
def test_conversations_know_nothing_of_each_other(shop):
    agent = shop.agent()

    for ticket in ("ticket-1", "ticket-2"):
        agent.run([ask()], conversation=ticket)

    assert shop.paid == [42, 42]
    assert [action.case for action in shop.actions] == ["ticket-1", "ticket-2"]


@pytest.mark.parametrize("framework", ["openai_agents"])
def test_with_neither_a_key_nor_a_conversation_nothing_is_proposed(shop):
    with pytest.raises(Exception, match="give it key=, or run the agent with context=") as raised:
        shop.agent().run([ask()], conversation=None)

    assert isinstance(raised.value.__cause__, ConfigError)
    assert (shop.actions, shop.writes) == ([], [])


@in_the_core
def test_each_orphan_is_adopted_once(shop):
    agent = shop.agent()
    agent.run([ask(id="a"), ask(id="b")])

    # Spelling out a default changes the wording, but not the payload.
    ended = agent.run([ask(id="c"), ask(id="d", amount=250)])
    assert all(action.id in "".join(ended.heard) for action in shop.actions)
    assert shop.paid == shop.writes == [42, 42]

    agent.run([ask(id="e")], after=ended.state)
    assert shop.paid == [42, 42, 42]


@in_the_core
def test_a_repeat_is_known_by_its_arguments_when_its_payload_would_differ(shop):
    def refund(session, order: int):
        session.execute(NOTE, {"order": order})
        return payload(order, note=f"refund number {len(shop.writes)}")

    agent = shop.agent(refund)
    for id in ("call-1", "call-2"):
        agent.run([ask(id=id)])

    assert shop.paid == shop.writes == [42]


@in_the_core
@pytest.mark.parametrize(("by", "state"), [("agent", "delivered"), ("person", "pending")])
def test_after_a_cancellation_that_the_model_forgot(shop, by, state):
    agent = shop.agent()
    agent.run([ask()])
    if by == "agent":
        shop.site.cancel(shop.action())
    else:
        shop.site.cli("cancel", shop.action().id)

    agent.run([ask(id="call-2")])
    shop.deliver()

    assert [action.state for action in shop.actions] == ["cancelled", state]
