"""A gated tool whose action a reviewer sends back."""

from tests.adapters.shop import KEY, NOTE, ask, payload
from tests.adapters.test_reopening import (
    REOPENING,
    REPLACED,
    TAKEN,
    amounts,
    elsewhere,
    in_the_core,
)
from tests.support.programs import on_sqlite

pytestmark = on_sqlite


def send_back(shop, action):
    shop.gate.request_changes(action, by="ana", reason="Make it 40")


def test_a_paused_model_is_told_and_revises(shop):
    shop.ask_finance()
    agent = shop.agent(**REOPENING, pause=True)
    first = agent.run([ask(amount=250)])
    send_back(shop, shop.action())

    woken = agent.resume(first.state)
    assert not woken.is_paused or shop.framework == "mcp"  # whose driver goes by the words
    assert '"Make it 40". Revise it under the same key' in woken.heard[0]
    agent.run([ask(amount=40)], conversation="later")

    assert REPLACED in elsewhere(agent, amount=250)
    assert (amounts(shop), shop.action().state) == ([], "pending")
    shop.approve()
    assert (amounts(shop), shop.writes) == ([40], [42, 42])


@in_the_core
def test_a_tool_without_reopen_says_that_it_cannot(shop):
    shop.ask_finance()
    agent = shop.agent(key=KEY)
    agent.run([ask(amount=250)])
    send_back(shop, shop.action())

    for amount in (250, 40):
        assert "This tool can't revise" in elsewhere(agent, amount=amount)
    assert (shop.action().revision, shop.writes) == (1, [42])


@in_the_core
def test_a_list_is_revised_where_it_was_asked_and_its_follower_is_kept(shop):
    def refund(session, order: int, amount: int):
        session.execute(NOTE, {"order": order})
        money = payload(order, amount)
        return [money, {"payload": payload(order, amount, "news"), "after": [money]}]

    shop.ask_finance()
    agent = shop.agent(refund, **REOPENING)
    agent.run([ask(amount=250)])
    send_back(shop, shop.actions[0])

    [told] = agent.run([ask(id="call-2", amount=40)]).heard
    assert "It keeps its earlier content" in told
    assert [one.payload.data["amount"] for one in shop.actions] == [40, 250]
    shop.deliver()
    send_back(shop, shop.actions[1])
    agent.run([ask(id="call-3", amount=40)])

    shop.deliver()
    shop.gate.approve_all(shop.actions, by="ana")
    assert amounts(shop) == [40, 40]


@in_the_core
def test_a_list_that_changes_what_nobody_asked_about_is_refused(shop):
    def refund(session, order: int, parts: list[int]):
        return [payload(order, amount) for amount in parts]

    shop.ask_finance()
    agent = shop.agent(refund, **REOPENING)
    agent.run([ask(parts=[250, 5])])
    send_back(shop, shop.actions[0])

    for parts in [40], [40, 6], [40, 5, 1]:
        assert TAKEN in elsewhere(agent, parts=parts), parts
    elsewhere(agent, parts=[40, 5])
    assert [one.revision for one in shop.actions] == [2, 1]
