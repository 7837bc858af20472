"""The suite that each framework passes."""

import pytest

from outbox import NotFound, Refund
from tests.adapters.drivers import FRAMEWORKS, Ask, driver_for
from tests.adapters.rivals import two_processes
from tests.adapters.shop import KEY, NOTE, ask, payload
from tests.support.programs import on_sqlite

# Each framework finds a call's identity in its own way. A business key is the shared core's work.
either_identity = pytest.mark.parametrize(
    ("framework", "key"), [*((name, None) for name in FRAMEWORKS), ("pydantic_ai", KEY)]
)


@pytest.fixture(scope="module")
def both():
    with two_processes() as both:
        yield both


@on_sqlite
@either_identity
def test_resumed_twice(shop, key):
    shop.ask_finance()
    agent = shop.agent(pause=True, key=key)
    paused = agent.run([ask()])
    assert paused.is_paused
    assert (shop.paid, shop.writes) == ([], [42])
    shop.approve()

    for _ in range(2):
        ended = agent.resume(paused.state)
        assert not ended.is_paused
        assert shop.action().explain() in ended.heard[0]
    assert "was delivered" in ended.heard[0]
    assert (shop.paid, shop.writes) == ([42], [42])


@pytest.mark.parametrize(
    ("framework", "backend"),
    [*((name, "postgresql") for name in FRAMEWORKS), ("pydantic_ai", "sqlite")],
)
def test_resumed_by_two_processes_at_once(shop, both):
    shop.ask_finance()
    paused = shop.agent(pause=True).run([ask()])
    shop.approve()

    for ended in both(shop, {"pause": True}, "resume", paused.state, paused.state):
        assert shop.action().explain() in ended.heard[0]
    assert (shop.paid, shop.writes) == ([42], [42])


@pytest.mark.parametrize(
    ("framework", "backend", "key", "other_id"),
    [
        *((name, "postgresql", None, "call-2") for name in FRAMEWORKS),
        pytest.param("pydantic_ai", "sqlite", None, "call-2", id="an orphan on sqlite"),
        pytest.param("pydantic_ai", "postgresql", KEY, "call-2", id="the same key"),
        pytest.param("pydantic_ai", "postgresql", None, "call-1", id="the same call"),
    ],
)
def test_begun_by_two_processes_at_once(shop, both, key, other_id):
    ends = both(shop, {"key": key}, "run", [ask()], [ask(id=other_id)])

    assert all(shop.action().id in ended.heard[0] for ended in ends)
    assert (shop.paid, shop.writes) == ([42], [42])


@pytest.mark.parametrize(("framework", "backend"), [("mcp", "postgresql")])  # No lock parts them.
def test_reopened_by_two_processes_at_once(shop, both):
    shop.agent(key=KEY).run([ask(amount=400)])
    shop.site.cancel(shop.action())

    both(shop, {"key": KEY, "reopen": True}, "run", [ask(amount=12)], [ask(amount=13)])

    assert (shop.paid, shop.writes, shop.action().revision) == ([42], [42, 42], 2)
    assert shop.sent[0]["amount"] in (12, 13)


@on_sqlite
@either_identity
def test_failure_after_the_effect_then_a_retry(shop, key):
    agent = shop.agent(key=key)
    with pytest.raises(ConnectionError):
        agent.run([ask()], ConnectionError("the model is down"))
    assert shop.paid == [42]

    [heard] = agent.run([ask()]).heard

    assert "was delivered" in heard
    assert shop.action().explain() in heard
    assert (shop.paid, shop.writes) == ([42], [42])


@on_sqlite
@either_identity
def test_replanned_under_a_new_call_id(shop, key):
    agent = shop.agent(key=key)
    agent.run([ask()])
    assert shop.paid == [42]

    [heard] = agent.run([ask(id="call-2")]).heard
    assert "nothing was done a second time" in heard
    assert "was delivered" in heard
    assert shop.writes == [42]

    [reworded] = agent.run([ask(id="call-3", note="It broke")]).heard
    is_held = key is None and shop.framework != "mcp"
    assert ("a person will check" if is_held else "an earlier action has its key") in reworded
    assert shop.paid == [42]


@on_sqlite
def test_edited(shop):
    shop.ask_finance()
    agent = shop.agent(pause=True, key=KEY)
    paused = agent.run([ask()])
    lower = shop.action().payload.model_copy(update={"data": {"order": 42, "amount": 100}})
    shop.gate.edit(shop.action(), lower, by="admin", reason="Half was used")
    shop.approve()

    [heard] = agent.resume(paused.state).heard

    assert "Half was used" in heard
    assert "data.amount from 250 to 100" in heard
    assert (shop.paid, shop.writes) == ([42], [42])
    assert shop.sent[0]["amount"] == 100


@on_sqlite
def test_rejected(shop):
    shop.ask_finance()
    agent = shop.agent(pause=True)
    paused = agent.run([ask()])
    shop.gate.reject(shop.action(), by="ana", reason="Out of warranty")

    for ended in agent.resume(paused.state, verdict=True), agent.run([ask(id="call-2")]):
        assert not ended.is_paused
        assert "was rejected, and will NOT be sent" in ended.heard[0]
        assert "Out of warranty" in ended.heard[0]
    assert (shop.paid, shop.writes) == ([], [42])


@pytest.mark.parametrize(
    ("backend", "style"), [("postgresql", "agent"), ("sqlite", "awaited_agent")]
)
def test_parallel_calls_with_different_verdicts(shop, style):
    shop.ask_finance()
    agent = getattr(shop, style)(pause=True)
    paused = agent.run([ask(order, f"call-{order}") for order in (1, 2, 3)])
    assert not shop.site.sql("SELECT * FROM outbox_lookalikes")
    shop.approve(2)
    shop.gate.reject(shop.action(1), by="ana", reason="No receipt")

    paused = agent.resume(paused.state)
    assert paused.is_paused
    shop.site.cancel(shop.action(3))
    ended = agent.resume(paused.state)

    for order, state in enumerate(["rejected", "delivered", "cancelled"], start=1):
        assert shop.action(order).state == state
        assert shop.action(order).explain() in ended.heard[order - 1]
    assert (shop.paid, shop.writes) == ([2], [1, 2, 3])


@on_sqlite
@pytest.mark.parametrize("verdict", [True, False])
def test_the_frameworks_own_verdict_decides_nothing(shop, verdict):
    shop.ask_finance()
    agent = shop.agent(pause=True)
    paused = agent.run([ask()])
    assert shop.paid == []

    # A model that hears "denied" from its framework may well try again.
    again = [] if verdict else [[ask(id="call-2")]]
    ended = agent.resume(paused.state, *again, verdict=verdict)

    assert ended.is_paused or "has NOT been sent yet" in ended.heard[-1]
    assert [action.state for action in shop.actions] == ["pending"]
    assert (shop.paid, shop.writes) == ([], [42])


@pytest.mark.parametrize(
    ("backend", "style"), [("sqlite", "agent"), ("postgresql", "awaited_agent")]
)
def test_a_tool_returns_at_once_and_the_model_asks_later(shop, style):
    shop.ask_finance()
    agent = getattr(shop, style)(key=KEY)
    assert "has NOT been sent yet" in agent.run([ask()]).heard[0]

    def status(id):
        return agent.run([Ask("call-2", {"action": id}, "action_status")]).heard[0]

    shop.deliver()
    assert "finance" in status(shop.action().id)
    shop.approve()
    assert status(shop.action().id) == shop.action().explain()
    assert all("No action of yours" in status(name) for name in ("refund:42", "", "\0"))


@on_sqlite
def test_the_model_sees_only_the_functions_own_arguments(shop):
    driver, contexts = driver_for(shop.framework), []

    def refund(session: "NotImported", order: "int", context: driver.CONTEXT):  # noqa: F821
        """Refund an order."""
        contexts.append(context)
        return payload(order)

    agent = shop.agent(refund, key=KEY, wait=0)
    agent.run([ask()])

    assert list(driver.schema(agent.tools[0])["properties"]) == ["order"]
    assert isinstance(contexts[0], driver.CONTEXT)
    assert shop.action().key == "refund:42"


@on_sqlite
def test_mistakes_come_back_in_words_and_change_nothing(shop):
    def refund(session, order: int, amount: int = 250):
        """Refund an order."""
        session.execute(NOTE, {"order": order})
        if order == 404:
            raise NotFound("there is no order 404")
        return Refund(payment=f"pi_{order}", amount=amount, currency="usd")

    ended = shop.agent(refund, key=KEY, pause=True).run(
        [ask(amount=-5)], [ask(404, "call-2")], [ask("many", "call-3")]
    )

    assert not ended.is_paused
    assert "amount: input should be greater than 0. Correct the call" in ended.heard[0]
    assert "there is no order 404" in ended.heard[1]
    assert "valid integer" in ended.heard[2]
    assert (shop.actions, shop.writes) == ([], [])
