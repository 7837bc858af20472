"""What only one framework has."""

import asyncio
import dataclasses
import operator
from typing import Annotated, TypedDict

import pytest

from tests.adapters.drivers import TICKET, Ask, Script, driver_for
from tests.adapters.shop import KEY, ask
from tests.support.programs import on_sqlite

pytestmark = on_sqlite


@pytest.mark.parametrize("framework", ["langgraph"])
def test_a_graph_of_ones_own_whose_next_node_asks_a_question(shop):
    from langchain_core.messages import AIMessage
    from langgraph.checkpoint.memory import InMemorySaver
    from langgraph.graph import StateGraph
    from langgraph.prebuilt import ToolNode
    from langgraph.types import Command, interrupt

    class State(TypedDict):
        chat: Annotated[list, operator.add]

    tools = ToolNode(shop.agent(pause=True).tools, messages_key="chat")
    nodes = [("tools", tools), ("ask", lambda state: interrupt("Anything else?"))]
    builder = StateGraph(State).add_sequence(nodes).set_entry_point("tools")
    graph, config = builder.compile(InMemorySaver()), {"configurable": {"thread_id": TICKET}}
    calls = [{"id": f"call-{n}", "name": "refund", "args": {"order": n}} for n in (1, 2)]

    result = graph.invoke({"chat": [AIMessage("", tool_calls=calls)]}, config)
    for _ in range(2):
        assert "outbox" in result["__interrupt__"][0].value
        result = graph.invoke(Command(resume="approved"), config)
    assert shop.paid == [1, 2]
    result = graph.invoke(Command(resume="approved"), config)

    assert [one.content for one in result["chat"][1:]] == [shop.action(n).explain() for n in (1, 2)]
    assert [one.value for one in result["__interrupt__"]] == ["Anything else?"]
    assert shop.writes == [1, 2]


@pytest.mark.parametrize("framework", ["openai_agents"])
@pytest.mark.parametrize("key", [None, KEY])
def test_openai_wake_says_what_is_awaited_and_leaves_other_tools_alone(shop, key):
    from agents import Agent, Runner, SQLiteSession, function_tool

    from outbox.adapters.openai_agents import wake

    @function_tool(needs_approval=True)
    def close_account() -> str:
        return "closed"

    script = Script([[ask(), Ask("call-2", {}, "close_account")]])
    tools = [*shop.agent(pause=True, key=key).tools, close_account]
    agent = Agent(name="Support", model=driver_for(shop.framework).model(script), tools=tools)

    async def story():
        session, context = SQLiteSession(TICKET), {"conversation_id": TICKET}
        state = (await Runner.run(agent, "Help", context=context, session=session)).to_state()
        assert await wake(state) == [shop.action().id]
        await asyncio.to_thread(shop.deliver)
        assert await wake(state) == []
        return await Runner.run(agent, state, session=session)

    assert [one.name for one in asyncio.run(story()).interruptions] == ["close_account"]
    assert (shop.paid, shop.writes) == ([42], [42])


@pytest.mark.parametrize("framework", ["openai_agents"])
def test_openai_arguments_that_are_not_json_come_back_in_words(shop):
    agent = shop.agent(pause=True)
    paused = agent.run([Ask("call-1", '{"order": 4')])  # The SDK pauses these unasked.

    assert "invalid JSON" in agent.resume(paused.state).heard[0]


@pytest.mark.parametrize("framework", ["openai_agents"])
@pytest.mark.parametrize("on_a_copy", [False, True])
def test_openai_input_guardrails_are_never_bypassed(shop, on_a_copy):
    from agents import UserError, tool_input_guardrail

    agent = shop.agent(pause=True)
    if on_a_copy:
        agent.tools[0] = dataclasses.replace(agent.tools[0])
    agent.tools[0].tool_input_guardrails = [tool_input_guardrail(lambda data: None)]

    with pytest.raises(UserError, match="before an input guardrail could run"):
        agent.run([ask()])
    assert shop.actions == []


@pytest.mark.parametrize("framework", ["openai_agents"])
def test_openai_pauses_only_within_a_conversation(shop):
    with pytest.raises(Exception, match="pauses, so it must know its call again; run the agent"):
        shop.agent(pause=True, key=KEY).run([ask()], conversation=None)

    assert (shop.actions, shop.writes) == ([], [])


@pytest.mark.parametrize("framework", ["openai_agents"])
@pytest.mark.parametrize("cause", ["guardrail", "timeout"])
def test_openai_a_retry_pays_once_if_the_answer_may_have_been_replaced(shop, cause):
    from agents import ToolGuardrailFunctionOutput, tool_output_guardrail

    hide = tool_output_guardrail(lambda data: ToolGuardrailFunctionOutput.reject_content("Failed"))
    settings = {"guardrail": {"tool_output_guardrails": [hide]}, "timeout": {"timeout_seconds": 99}}
    agent = shop.agent()
    agent.tools[0] = dataclasses.replace(agent.tools[0], **settings[cause])

    agent.run([ask()], [ask(id="call-2")], [ask(id="call-3", note="Again")])

    assert shop.paid == [42]
    assert [action.state for action in shop.actions] == ["delivered", "pending"]


@pytest.mark.parametrize("framework", ["pydantic_ai"])
def test_pydantic_wake_leaves_other_tools_alone(shop):
    from pydantic_ai import Tool

    from outbox.adapters.pydantic_ai import wake

    agent = shop.agent(pause=True)
    agent.tools.append(Tool(lambda: "closed", name="close_account", requires_approval=True))

    _, requests = agent.run([ask(), Ask("call-2", {}, "close_account")]).state

    assert wake(requests).approvals == {"call-1": True}


@pytest.mark.parametrize("framework", ["mcp"])
def test_an_mcp_tool_without_a_key_asks_its_caller_for_one(shop):
    agent = shop.agent()
    agent.run([ask(key="first")], [ask(key="second")])

    assert driver_for("mcp").schema(agent.tools[0])["required"] == ["order", "key"]
    assert [action.key for action in shop.actions] == ["refund:first", "refund:second"]
