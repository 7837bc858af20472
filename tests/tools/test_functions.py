"""Held functions, from the call that proposes to the relay that makes it."""

import asyncio
import inspect
import json
import socket
from datetime import UTC, datetime
from decimal import Decimal
from functools import partial

import pytest
from sqlalchemy.orm import Session

from outbox import (
    AsyncOutbox,
    ConfigError,
    InvalidInput,
    KeyConflict,
    Outbox,
    ToolCall,
    UnsafeTransaction,
    on_outcome,
)
from outbox.runs import StepFailed, undoable
from relay.testing import Kit
from tests.support.programs import on_sqlite
from tests.support.receiver import Answer, drop
from tests.support.site import APPROVE_ALL
from tests.support.waiting import eventually
from tests.tools import shop


@pytest.fixture
def hold(site, monkeypatch):
    """Hold a function under its own name in its own module, as users do, and list it."""
    monkeypatch.setattr(shop, "calls", [])
    paths = []

    def hold(name, /, *, box=site.box, table=None, rules=APPROVE_ALL, **options):
        held = box.hold(getattr(shop, name), destination="tools", **options)
        monkeypatch.setattr(shop, name, held)
        paths.append(f"{shop.__name__}:{name}")
        tools = {"type": "python", "functions": paths, **(table or {})}
        site.configure(destinations={"tools": tools}, rules=rules)
        return held

    return hold


def settled(site, status):
    site.drain()
    return site.box.get(status.action)


def test_a_call_is_proposed_once_and_the_relay_calls_the_original(site, hold):
    send_sms = hold("send_sms", key="sms:{ticket}", about=["ticket:{ticket}"], tenant=lambda: "t1")
    assert (
        str(inspect.signature(send_sms)) == "(ticket: int, text: str, urgent: bool = False) -> str"
    )
    assert send_sms.__doc__ == "Text the ticket's customer."
    first = send_sms(7, "Hi")
    assert (first.effect, shop.calls) == ("not_yet", [])
    action = settled(site, first)
    assert (action.key, action.tenant, list(action.about)) == ("sms:7", "t1", ["ticket:7"])
    assert action.result.value == {"sid": "SM1"}
    assert send_sms(text="Hi", ticket="7", urgent=False).effect == "done"
    assert "changed nothing" in send_sms(7, "Hello")
    assert (shop.calls, len(site.box.list())) == ([(7, "Hi", False)], 1)


def test_a_call_joins_the_callers_transaction(site, hold):
    send_sms = hold("send_sms", key="sms:{ticket}")
    with Session(site.engine) as session, site.box.joining(session):
        send_sms(1, "Hi")
        session.rollback()
        send_sms(2, "Hi")
        with pytest.raises(KeyConflict):
            send_sms(2, "Hello")
        session.commit()
    assert [action.key for action in site.box.list()] == ["sms:2"]


def test_parallel_async_calls_share_a_transaction_which_no_task_outlives(site, hold):
    box = AsyncOutbox(site.url)
    send_sms = hold("send_sms", box=box)

    async def main():
        async with box.engine.connect() as connection:
            with box.joining(connection):
                await asyncio.gather(send_sms(1, "Hi"), send_sms(2, "Hi"))
                late = asyncio.create_task(send_sms(3, "Hi"))
            await connection.rollback()
        with pytest.raises(UnsafeTransaction):
            await late
        await send_sms(4, "Hi")
        await box.engine.dispose()

    asyncio.run(main())
    site.drain()
    assert shop.calls == [(4, "Hi", False)]


@on_sqlite
def test_a_keyless_repeat_joins_and_is_later_a_possible_duplicate(site, hold):
    send_sms = hold("send_sms")
    first = send_sms(1, "Hi")
    assert send_sms(1, "Hi", False).action.id == first.action.id
    site.drain()
    assert settled(site, send_sms(1, "Hi")).state == "pending"


@on_sqlite
@pytest.mark.parametrize("key", [None, "sms:{ticket}"])
def test_a_call_that_repeats_a_reviewers_edit_does_not_run_again(site, hold, key):
    send_sms = hold("send_sms", key=key)
    site.drain()  # A relay lists the tools.
    first = send_sms(1, "Hi").action
    edit = {"arguments": first.payload.arguments | {"text": "Good day"}}
    site.gate.edit(first, edit, by="ann", approve=True)
    site.drain()
    again = send_sms(1, "Good day")
    expected = ("done", "delivered") if key else ("not_yet", "pending")
    assert (again.effect, settled(site, again).state) == expected
    assert shop.calls == [(1, "Good day", False)]


@pytest.mark.parametrize("state", ["unknown", "reversed", "pending"])
def test_a_keyless_repeat_of_an_unsettled_call_is_held_whatever_came_between(site, hold, state):
    pay, note = hold("stumble" if state == "unknown" else "loose"), hold("send_sms")
    first = settled(site, pay("x"))
    if state != "unknown":
        site.gate.mark_reversed(first, by="ops")
    if state == "pending":
        site.gate.retry(first, by="ops")
    assert (settled(site, note(1, "Hi")).state, site.state(first)) == ("delivered", state)
    assert f"may repeat action {first.id}" in settled(site, pay("x")).review.why


@on_sqlite
def test_a_call_revises_its_action_when_changes_were_asked_for(site, hold):
    send_sms = hold("send_sms", key="sms:{ticket}", rules=[], wait="60s")
    with site.running():
        action = send_sms(1, "Hi").action
        assert action.state == "pending"
        site.gate.request_changes(action, by="ann", reason="Be formal")
        assert "Be formal" in send_sms(1, "Hi")
        revised = send_sms(1, "Good day").action
    assert (revised.id, revised.revision, revised.state) == (action.id, 2, "pending")


@on_sqlite
def test_arguments_arrive_as_their_types_and_any_return_is_delivered(site, hold):
    at, amount = datetime(2031, 2, 3, tzinfo=UTC), Decimal("10.10")
    status = hold("typed")(amount, at, "fast", blob=b"\xff", patch={"name": None}, extra=[1.0])
    action = settled(site, status)
    expected = (amount, at, (shop.Speed.FAST,), b"\xff", {"name": None}, {"extra": [1.0]})
    assert repr(shop.calls[0][::2]) == repr(expected[::2])
    assert repr(shop.calls[0][3::2]) == repr(expected[3::2])
    assert shop.calls == [expected]
    assert (action.state, action.result.value) == ("delivered", None)


@on_sqlite
def test_what_would_not_arrive_as_it_is_is_refused_by_name(site, hold):
    loose = hold("loose")
    for value in Decimal(1), [shop.Speed.FAST], {1: "a"}, b"a", float("nan"), iter("a"), object():
        with pytest.raises(InvalidInput, match=r"^value: "):
            loose(value)
    with pytest.raises(InvalidInput, match=r"^token: (?!.*hunter22)"):
        loose(token="hunter22")
    assert not site.box.list()


@on_sqlite
def test_what_cannot_be_held_is_refused_by_name(site):
    def lines():
        yield

    def write(session: Session): ...

    hold = site.box.hold(destination="tools")
    hold(shop.send_sms)
    for function, why in (
        (lines, "is a generator"),
        (write, "parameter 'session'"),
        (partial(shop.send_sms, 1), "name="),
        (Session.close, "method of an instance"),
    ):
        with pytest.raises(ConfigError, match=why):
            hold(function)
    with pytest.raises(ConfigError, match="another function is held as 'send_sms'"):
        site.box.hold(shop.loose, destination="tools", name="send_sms")
    with pytest.raises(ConfigError, match="no argument 'tiket'"):
        site.box.hold(shop.send_sms, destination="tools", key="{tiket}")


@on_sqlite
def test_no_payload_reaches_an_unlisted_function_or_what_a_partial_fixed(site, hold, monkeypatch):
    monkeypatch.setattr(shop, "calm", partial(shop.send_sms, urgent=False), raising=False)
    assert list(inspect.signature(hold("calm", name="calm")).parameters) == ["ticket", "text"]
    for tool, more in ("calm", {"urgent": True}), ("send_sms", {}), ("calm", {}):
        call = ToolCall(tool=tool, arguments={"ticket": 1, "text": "Hi", **more})
        site.propose(call, destination="tools")
    site.drain()
    assert (shop.calls, site.count("cancelled")) == ([(1, "Hi", False)], 2)


def test_inner_calls_meet_the_rules_as_the_outer_agents_and_once_despite_a_repeat(site, hold):
    assert list(inspect.signature(hold("charge", tenant=lambda: 1 / 0)).parameters) == ["order"]
    rules = [{"when": "payload.tool == 'charge_twice'", "then": "approve"}]
    table, desk = {"dedupe_window": "1h", "retry": ["0s"]}, Outbox(site.engine, agent="desk")
    twice = hold("charge_twice", box=desk, tenant="t1", rules=rules, table=table)
    status = asyncio.run(twice("o1"))
    with site.running():
        eventually(lambda: (site.count("delivered"), site.count("pending")) == (1, 2))
    first, second = shop.calls
    assert first == second
    inner = [one for one in site.box.list() if one.id != status.action.id]
    assert [(one.agent, one.tenant) for one in inner] == [("desk", "t1")] * 2
    for one in inner:
        site.gate.approve(one, by="ann")
    site.drain()
    assert len({first, *(key for _, key, _ in shop.calls[2:])}) == 3


@on_sqlite
def test_no_retry_or_edit_of_the_outer_call_repeats_an_inner_one(site, hold):
    hold("send_sms")
    outer = settled(site, hold("text_and_fail", key="outer")("first"))
    for why in ("first", "second"):
        site.gate.resolve(outer.id, sent=False, by="ops")
        site.gate.retry(outer.id, by="ops")
        if why == "second":
            site.gate.edit(site.box.get(outer), {"arguments": {"why": why}}, by="ann", approve=True)
        site.drain()
        assert (site.state(outer), shop.calls) == ("unknown", [(1, "Hi", False)])
    assert site.count("pending") == 0


@pytest.mark.parametrize(
    ("again", "ran", "held"), [([1, 2], [1, 2], []), ([2, 3], [1], [2, 3]), ([2, 1], [1], [2])]
)
def test_a_retry_that_makes_other_inner_calls_loses_none_and_repeats_none(
    site, hold, monkeypatch, again, ran, held
):
    hold("send_sms")
    outer = settled(site, hold("text_and_fail", key="outer")("why"))
    monkeypatch.setattr(shop, "tickets", again)
    site.gate.resolve(outer.id, sent=False, by="ops")
    site.gate.retry(outer.id, by="ops")
    site.drain()
    assert [ticket for ticket, *_ in shop.calls] == ran
    waiting = site.box.list(state="pending")
    assert sorted(one.payload.arguments["ticket"] for one in waiting) == held
    assert all("an earlier try of its caller" in one.review.why for one in waiting)


@on_sqlite
def test_an_inner_call_that_another_outer_one_has_made_is_a_possible_duplicate(site, hold):
    hold("send_sms")
    outer = hold("text_and_fail")
    for why in ("first", "second"):
        settled(site, outer(why))
    [repeat] = site.box.list(state="pending")
    assert (len(shop.calls), "may repeat" in repeat.review.why) == (1, True)


@pytest.mark.parametrize("is_async", [False, True])
def test_a_call_in_a_hook_goes_with_its_transaction(site, hold, plugins, is_async):
    send_sms, charge, tries = hold("send_sms"), hold("charge"), []

    def fail_once():
        tries.append(None)
        assert len(tries) > 1

    def tell(session, action):
        send_sms(len(tries), "Hi")
        fail_once()

    async def tell_async(session, action):
        with pytest.raises(UnsafeTransaction, match="AsyncOutbox"):
            send_sms(9, "Hi")
        await charge(str(len(tries)))
        fail_once()

    on_outcome("cancelled")(tell_async if is_async else tell)
    with site.running():
        invalid = site.propose(ToolCall(tool="nothing"), destination="tools")
        eventually(lambda: len(tries) == 2 and site.count("delivered"))
    assert [int(call[0]) for call in shop.calls] == [1]
    assert len([one for one in site.box.list() if one.id != invalid.id]) == 1


def test_a_rollback_stops_the_calls_of_a_runs_steps(site, hold):
    send_sms = hold("send_sms")

    @undoable
    def write(session, ticket):
        send_sms(ticket, "Hi")
        if ticket == 3:
            raise TimeoutError

    with site.box.run("r") as run:
        assert "NOT happened yet" in run.do("itself", send_sms, 1, "Hi")
        run.do("within", write, 2)
        with pytest.raises(StepFailed):
            run.do("failing", write, 3)
        run.rollback()
    site.drain()
    assert [action.state for action in site.box.list()] == ["cancelled"] * 2
    assert shop.calls == []


@on_sqlite
@pytest.mark.parametrize(
    ("table", "why"),
    [
        ({"dedupe_window": "1h"}, "send_sms takes no idempotency_key"),
        ({"one_request": ["send"]}, "no function has the name 'send'"),
        ({"functions": ["tests.tools.shop:nothing"]}, "failed with AttributeError"),
        ({"functions": ["tests.tools.shop:loose"] * 2}, "second with the name 'loose'"),
    ],
)
def test_a_relay_with_a_wrong_table_does_not_start(site, hold, table, why):
    hold("send_sms", table=table)
    with pytest.raises(ConfigError, match=why):
        site.drain()


@on_sqlite
def test_an_import_that_fails_is_told_by_its_line_and_not_its_text(site, tmp_path, monkeypatch):
    (tmp_path / "unready.py").write_text("import os\nos.environ['hunter22']\n")
    monkeypatch.syspath_prepend(tmp_path)
    site.configure(destinations={"tools": {"type": "python", "functions": ["unready:send"]}})
    with pytest.raises(ConfigError, match=r"failed with KeyError at unready\.py:2$"):
        site.drain()


@on_sqlite
def test_an_exit_and_an_error_are_doubt(site, hold):
    stumble = hold("stumble", table={"one_request": ["stumble"]})
    statuses = [stumble(how) for how in ("exit", "raise", "lazy", "answer")]
    site.drain()
    actions = [site.box.get(status.action) for status in statuses]
    assert [action.state for action in actions] == ["unknown"] * 4
    assert "ValueError at shop.py" in actions[1].result.detail
    assert "hunter22" not in actions[1].explain()


@on_sqlite
def test_a_hang_is_doubt(site, hold):
    table = {"timeout": "1s", "retry": ["0s"] * 20, "one_request": ["stumble"]}
    status = hold("stumble", table=table)("hang")
    site.callback(shop.release.set)
    with site.running():
        assert site.reaches(status.action, "unknown").result.error == "timeout"


def reply(status, **body):
    return Answer(status, json.dumps(body).encode(), {"Content-Type": "application/json"})


BAD = reply(400, ok=False, code=21211, message="hunter22", error={"message": "hunter22"})
SDKS = ("twilio", "stripe", "slack", "httpx", "requests")


@on_sqlite
@pytest.mark.parametrize(
    ("answer", "is_marked", "state", "error"),
    [
        (reply(200, ok=True, sid="SM1", id="re_1"), False, "delivered", None),
        (BAD, False, "unknown", "tool_error"),
        (BAD, True, "failed", "http_400"),
        (reply(500, error={}), True, "unknown", "tool_error"),
        (drop, True, "unknown", None),
    ],
)
def test_real_sdks_are_classified(site, hold, monkeypatch, answer, is_marked, state, error):
    monkeypatch.setattr(shop, "url", site.receiver.url)
    site.receiver.respond = lambda request: answer
    through = hold("through", table={"one_request": ["through"] * is_marked})
    statuses = [through(sdk) for sdk in SDKS]
    site.drain()
    actions = [site.box.get(status.action) for status in statuses]
    assert [action.state for action in actions] == [state] * len(SDKS)
    assert not error or {action.result.error for action in actions} == {error}
    assert "hunter22" not in "".join(action.explain() for action in actions)
    assert len(site.receiver.requests) == len(SDKS)


@on_sqlite
def test_slack_refuses_with_a_200(site, hold, monkeypatch):
    monkeypatch.setattr(shop, "url", site.receiver.url)
    site.receiver.script = [reply(200, ok=False, error="channel_not_found")]
    action = settled(site, hold("through", table={"one_request": ["through"]})("slack"))
    assert (action.state, action.result.error) == ("failed", "channel_not_found")


@on_sqlite
@pytest.mark.parametrize(("is_marked", "state"), [(True, "approved"), (False, "unknown")])
def test_a_connection_never_made_is_no_doubt_for_one_request(
    site, hold, monkeypatch, is_marked, state
):
    through = hold("through", table={"one_request": ["through"] * is_marked, "retry": ["1h"]})
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        monkeypatch.setattr(shop, "url", f"http://127.0.0.1:{deaf.getsockname()[1]}")
        statuses = [through(sdk) for sdk in SDKS]
        site.drain()
    actions = [site.box.get(status.action) for status in statuses]
    error = "tool_error" if state == "unknown" else "connect_failed"
    assert {(one.state, one.result.error) for one in actions} == {(state, error)}


@on_sqlite
@pytest.mark.parametrize("sdk", ["stripe, retrying", "slack, retrying"])
def test_a_refused_retry_of_the_sdks_own_clears_no_doubt(site, hold, monkeypatch, sdk):
    status = hold("through", table={"one_request": ["through"]})(sdk)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        monkeypatch.setattr(shop, "url", f"http://127.0.0.1:{deaf.getsockname()[1]}")
        assert settled(site, status).state == "unknown"


@on_sqlite
def test_frameworks_take_a_held_function_with_no_adapter(site, hold):
    import agents
    from agents.tool_context import ToolContext
    from langchain_core.tools import tool
    from mcp.server import MCPServer
    from pydantic_ai import Agent
    from pydantic_ai.models.test import TestModel

    send_sms = hold("send_sms", key="sms:{ticket}")
    server, words = MCPServer("shop"), json.dumps({"ticket": 3, "text": "Hi"})
    server.add_tool(send_sms)
    context = ToolContext(None, tool_name="send_sms", tool_call_id="1", tool_arguments=words)

    async def main():
        return [
            (await Agent(TestModel(), tools=[send_sms]).run("Go")).output,
            tool(send_sms).invoke({"ticket": 1, "text": "Hi"}),
            await server.call_tool("send_sms", {"ticket": 2, "text": "Hi"}),
            await agents.function_tool(send_sms).on_invoke_tool(context, words),
        ]

    assert all("NOT happened yet" in str(answer) for answer in asyncio.run(main()))
    site.drain()
    assert sorted(ticket for ticket, *_ in shop.calls) == [0, 1, 2, 3]


@on_sqlite
def test_the_kit_takes_the_calls_of_a_function_held_on_import(site, hold, tmp_path):
    send_sms = hold("send_sms", box=Outbox(site.engine, agent="desk"), rules=[])
    (tmp_path / "kit").mkdir()
    with Kit(tmp_path / "kit", config=site.config) as kit:
        send_sms(1, "Hi")
        assert [action.agent for action in kit.approve()] == ["desk"]
        assert [call.arguments["text"] for call in kit.drain()] == ["Hi"]
    assert (shop.calls, site.box.list()) == ([], [])
