"""Without a business key: which calls are new, which are repeats, and which a person must judge."""

import pytest

from outbox import ConfigError
from tests.adapters.drivers import WITH_HISTORY
from tests.adapters.shop import NOTE, ask, payload
from tests.adapters.test_outbox_mcp import talk
from tests.support.programs import on_sqlite

pytestmark = on_sqlite
with_history = pytest.mark.parametrize("framework", WITH_HISTORY)
in_the_core = pytest.mark.parametrize("framework", ["pydantic_ai"])


@with_history
def test_a_model_that_knows_of_an_action_can_ask_for_the_same_again_if_a_person_agrees(shop):
    agent = shop.agent()

    ended = agent.run([ask(), ask(id="call-2")], [ask(id="call-3")])
    agent.run([ask(id="call-4")], after=ended.state)

    assert shop.paid == [42]
    shop.gate.approve_all(shop.site.box.list(state="pending"), by="ana")
    assert shop.paid == shop.writes == [42] * 4


@with_history
def test_one_id_for_three_calls_is_three_actions(shop):
    agent, ended = shop.agent(), None

    # The OpenAI SDK refuses an id that one run has used, so each call is a message of the user's.
    for order in (1, 2, 2):
        ended = agent.run([ask(order)], after=ended and ended.state)

    assert (shop.paid, shop.writes, len(shop.actions)) == ([1, 2], [1, 2, 2], 3)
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
    shop.gate.mark_duplicate(second, of=first, by="ana")

    ended = agent.resume(paused.state, [ask(7, "call-2")])
    assert "repeats an earlier one" in ended.heard[0]
    assert first.explain() in ended.heard[0]
    assert shop.paid == [7, 42]  # It knows of the first again, so its next call isn't held.


@with_history
def test_a_repeat_in_another_conversation_is_held(shop):
    agent = shop.agent()

    for ticket in ("ticket-1", "ticket-2"):
        agent.run([ask()], conversation=ticket)

    assert shop.paid == [42]
    found = [(action.case, action.state) for action in shop.actions]
    assert found == [("ticket-1", "delivered"), ("ticket-2", "pending")]


@in_the_core
def test_a_task_that_is_tried_three_times_pays_once(shop):
    agent = shop.agent()

    for _ in range(3):
        agent.run([ask()], conversation=None)  # The framework makes up a new one.
        assert shop.paid == [42]

    assert [action.state for action in shop.actions] == ["delivered", "pending", "pending"]


@pytest.mark.parametrize("framework", ["mcp"])
def test_one_payload_under_two_keys_that_a_model_chose_pays_once(shop):
    shop.agent().run([ask(key="refund:order-42")], [ask(key="refund-order-42")])

    assert shop.paid == [42]
    assert [action.state for action in shop.actions] == ["delivered", "pending"]


def test_outbox_mcp_pays_one_payload_under_two_keys_once(site):
    async def story(call, tools):
        for key in ("refund:order-42", "refund-order-42"):
            await call("propose_partner_webhook", key=key, payload={"event": "refund"})

    talk(site, story)
    site.drain()

    assert site.receiver.events == ["refund"]
    assert site.box.find("refund-order-42").state == "pending"


@pytest.mark.parametrize("is_returned", [False, True])
def test_keys_from_the_tools_code_name_separate_intents(shop, is_returned):
    def refund(session, order: int):
        """Refund an order."""
        return {"payload": payload(42), "key": f"refund:{order}" if is_returned else None}

    agent = shop.agent(refund, key=None if is_returned else "refund:{order}")
    agent.run([ask(1)], [ask(2, "call-2")])

    assert shop.paid == [42, 42]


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
    assert len(shop.actions) == len(shop.writes) == 2

    agent.run([ask(id="e")], after=ended.state)
    assert len(shop.actions) == 3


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
