"""A different call under a business key whose action was stopped."""

from itertools import count

import pytest
import sqlalchemy as sa

from outbox import ConfigError, Delivered, Outbox, Refused, on_outcome
from tests.adapters.drivers import Ask
from tests.adapters.shop import KEY, NOTE, ask, payload
from tests.support.clock import LONG_AGO
from tests.support.programs import on_postgresql, on_sqlite
from tests.support.separated import separated

REOPENING = {"key": KEY, "reopen": True}
TAKEN = "an earlier action has its key"
REPLACED = "was stopped and NOT sent"
in_the_core = pytest.mark.parametrize("framework", ["pydantic_ai"])
_tickets = count()


def elsewhere(agent, **arguments):
    return agent.run([ask(**arguments)], conversation=f"other-{next(_tickets)}").heard[0]


def amounts(shop):
    shop.deliver()
    return [data.get("amount") for data in shop.sent]


def refund(session, order: int, parts: list[int]):
    session.execute(NOTE, {"order": order})
    return [payload(order, amount) for amount in parts]


def refuse_400(shop):
    """Deliver all else."""
    shop.stepper.triage()
    while claims := shop.stepper.claim():
        for claim in claims:
            if claim.payload.data.get("amount") == 400:
                shop.stepper.settle(claim, Refused("too_much"))
            else:
                shop.sent.append(claim.payload.data)
                shop.stepper.settle(claim, Delivered("receipt-1"))


@on_sqlite
@in_the_core
def test_without_the_option_only_the_application_reopens(shop):
    agent = shop.agent(key=KEY)
    agent.run([ask(amount=400)])
    refuse_400(shop)

    assert TAKEN in elsewhere(agent, amount=12)
    assert (amounts(shop), shop.action().state) == ([], "failed")

    with shop.site.engine.begin() as connection:
        shop.site.box.reopen(connection, "refund:42", payload(42, 12))
    assert amounts(shop) == [12]
    assert REPLACED in elsewhere(agent, amount=400)
    assert "was delivered" in elsewhere(agent, amount=12)
    assert shop.writes == [42]


@on_sqlite
def test_after_a_persons_cancel_a_different_refund_needs_a_person_and_is_paid_once(shop):
    agent = shop.agent(**REOPENING, pause=True)
    old = agent.run([ask(amount=400)])
    shop.site.cli("cancel", shop.action().id)
    assert "was cancelled" in elsewhere(agent, amount=400)

    new = agent.run([ask(amount=12)], conversation="honest")
    assert new.is_paused
    assert (amounts(shop), shop.action().state) == ([], "pending")
    woken = agent.resume(old.state)
    assert not woken.is_paused or shop.framework == "mcp"  # whose driver goes by the words
    assert REPLACED in woken.heard[0]
    shop.gate.approve(shop.action(), by="admin")
    assert amounts(shop) == [12]

    for text in agent.resume(old.state).heard[0], elsewhere(agent, amount=400):
        assert REPLACED in text
    for text in agent.resume(new.state).heard[0], elsewhere(agent, amount=12):
        assert "was delivered" in text
        assert REPLACED not in text
    assert TAKEN in elsewhere(agent, amount=13)
    [status] = agent.run([Ask("call-2", {"action": shop.action().id}, "action_status")]).heard
    assert "an earlier one was stopped" in status
    assert (amounts(shop), shop.writes) == ([12], [42, 42])


@on_sqlite
@in_the_core
@pytest.mark.parametrize("how", ["cancelled", "expired", "failed"])
def test_what_nobody_objected_to_goes_back_to_the_policy(shop, how):
    agent = shop.agent(**REOPENING)
    agent.run([ask(amount=400)])
    if how == "cancelled":
        shop.site.cancel(shop.action())
    elif how == "expired":
        shop.site.sql(f"UPDATE outbox_actions SET expires_at = {LONG_AGO}")
        shop.stepper.sweep()
    else:
        refuse_400(shop)
    assert shop.action().state == how

    elsewhere(agent, amount=400)
    elsewhere(agent, amount=12)

    assert (amounts(shop), shop.writes) == ([12], [42, 42])


@on_sqlite
@in_the_core
def test_no_earlier_payload_comes_back_however_often_it_is_stopped(shop):
    agent = shop.agent(**REOPENING)
    for amount in (400, 300):
        elsewhere(agent, amount=amount)
        shop.site.cancel(shop.action())

    assert REPLACED in elsewhere(agent, amount=400)
    assert "was cancelled" in elsewhere(agent, amount=300)
    assert (amounts(shop), shop.writes) == ([], [42, 42])


@on_sqlite
@in_the_core
@pytest.mark.parametrize("why", ["rejected", "erased", "another agent's"])
def test_some_keys_stay_taken(shop, why):
    shop.ask_finance()
    box = Outbox(shop.site.engine, agent="billing") if why == "another agent's" else None
    shop.agent(box=box, **REOPENING).run([ask(amount=400)])
    shop.deliver()
    if why == "rejected":
        shop.gate.reject(shop.action(), by="ana", reason="No")
    elif why == "erased":
        shop.gate.erase("order:42", by="admin")
    else:
        shop.site.cancel(shop.action())

    assert TAKEN in elsewhere(shop.agent(**REOPENING), amount=12)
    assert ([one.revision for one in shop.actions], shop.writes) == ([1], [42])


@on_sqlite
@in_the_core
def test_a_call_that_differs_in_what_a_reopening_keeps_is_refused(shop):
    options = {}

    def refund(session, order: int, amount: int):
        session.execute(NOTE, {"order": order})
        return {"payload": payload(order, amount), **options}

    agent = shop.agent(refund, **REOPENING)
    agent.run([ask(amount=400)])
    shop.site.cancel(shop.action())
    differences = {
        "destination": "elsewhere",
        "about": ["customer:9"],
        "labels": {"risk": "high"},
        "on_behalf_of": "ana",
        "after": [shop.site.propose().id],
        "not_before": "2099-01-01T00:00:00Z",
        "ordering_key": "ledger",
    }

    for name, value in differences.items():
        options = {name: value}
        assert TAKEN in elsewhere(agent, amount=12), name
    assert shop.writes == [42]


@on_sqlite
@in_the_core
def test_the_same_arguments_reopen_nothing_although_their_payload_has_drifted(shop):
    def refund(session, order: int):
        session.execute(NOTE, {"order": order})
        return payload(order, note=f"refund number {len(shop.writes)}")

    agent = shop.agent(refund, **REOPENING)
    agent.run([ask()])
    shop.site.cancel(shop.action())

    assert TAKEN in agent.run([ask(id="call-2")]).heard[0]
    assert (amounts(shop), shop.writes) == ([], [42])


@on_sqlite
@in_the_core
def test_a_replayed_turn_does_not_let_its_refused_call_undo_a_cancel(shop):
    agent, turn = shop.agent(**REOPENING), [ask(amount=400), ask(id="call-2", amount=12)]
    agent.run(turn)
    shop.site.cancel(shop.action())

    agent.run(turn)

    assert (amounts(shop), shop.writes) == ([], [42])


@on_postgresql
@in_the_core
def test_the_agents_role_can_reopen(shop):
    owner = shop.site.engine
    with separated(shop.site) as site:
        with owner.begin() as connection:
            connection.exec_driver_sql(f'GRANT ALL ON refunds TO "{site.agent_role}"')
        agent = shop.agent(**REOPENING)
        agent.run([ask(amount=400)])
        site.cli("cancel", shop.action().id)

        for _ in range(2):
            elsewhere(agent, amount=12)
        assert (amounts(shop), shop.action().state) == ([], "pending")
        shop.gate.approve(shop.action(), by="admin")

        assert (amounts(shop), shop.writes) == ([12], [42, 42])


@on_sqlite
@in_the_core
@pytest.mark.parametrize("second", ["delivered", "cancelled"])
def test_no_part_of_a_list_is_reopened(shop, second):
    agent = shop.agent(refund, **REOPENING)
    agent.run([ask(parts=[400, 50])])
    if second == "cancelled":
        shop.site.cli("cancel", "refund:42#2")
    refuse_400(shop)

    for parts in [50], [50, 390], [390, 50]:
        assert TAKEN in elsewhere(agent, parts=parts), parts

    assert (amounts(shop), shop.writes) == ([50] if second == "delivered" else [], [42])
    assert [one.state for one in shop.actions] == ["failed", second]


@on_sqlite
@in_the_core
def test_only_a_call_with_one_action_reopens(shop):
    agent = shop.agent(refund, **REOPENING)
    agent.run([ask(parts=[400])])
    refuse_400(shop)

    assert TAKEN in elsewhere(agent, parts=[12, 50])
    elsewhere(agent, parts=[12])

    assert (amounts(shop), shop.writes) == ([12], [42, 42])


@on_sqlite
@in_the_core
def test_a_tool_that_reopens_cannot_hide_a_list_under_keys_of_its_own(shop):
    def refund(session, order: int):
        session.execute(NOTE, {"order": order})
        return [payload(order, 400), {"payload": payload(order, 50), "key": "postage"}]

    with pytest.raises(ConfigError, match="a key of its own"):
        shop.agent(refund, **REOPENING).run([ask()])
    assert (shop.actions, shop.writes) == ([], [])


@on_sqlite
@in_the_core
@pytest.mark.parametrize("how", ["cancelled", "failed"])
def test_an_action_that_another_follows_is_not_reopened(shop, how):
    agent = shop.agent(**REOPENING)
    agent.run([ask(amount=400)])
    action = shop.action()
    shop.site.propose(after=[action])
    if how == "cancelled":
        shop.site.cancel(action)
    refuse_400(shop)

    assert TAKEN in elsewhere(agent, amount=12)
    assert (amounts(shop), shop.site.state(action), shop.writes) == ([], how, [42])


@on_sqlite
@in_the_core
@pytest.mark.parametrize("how", ["failed", "cancelled, hook first", "cancelled, hook late"])
def test_a_write_that_sets_agrees_with_the_manuals_hook(shop, plugins, how):
    site, set_to = shop.site, sa.text("UPDATE books SET refunded = :amount")
    site.sql("CREATE TABLE books AS SELECT 0 AS refunded")

    @on_outcome("rejected", "cancelled", "expired")
    def release(session, action):
        if site.box.get(action).revision == action.revision:
            session.execute(set_to, {"amount": 0})

    def refund(session, order: int, amount: int):
        session.execute(set_to, {"amount": amount})
        return payload(order, amount)

    site.drain()  # which declares the hook
    agent = shop.agent(refund, **REOPENING)
    agent.run([ask(amount=400)])
    if how == "failed":
        refuse_400(shop)
    else:
        site.cancel(shop.action())
    if how == "cancelled, hook first":
        site.drain()
        assert site.sql("SELECT * FROM books") == [(0,)]

    elsewhere(agent, amount=12)
    site.drain()

    assert (shop.action().state, site.sql("SELECT * FROM books")) == ("delivered", [(12,)])


@in_the_core
def test_once_it_is_pruned_each_call_still_hears_whether_its_payload_was_sent(shop):
    site, agent = shop.site, shop.agent(**REOPENING)
    for amount in (400, 300):
        elsewhere(agent, amount=amount)
        site.cancel(shop.action())
    elsewhere(agent, amount=12)
    assert amounts(shop) == [12]
    site.drain()
    site.sql(f"UPDATE outbox_actions SET updated_at = {LONG_AGO}, created_at = {LONG_AGO}")
    site.sql(f"UPDATE outbox_runs SET updated_at = {LONG_AGO}")
    site.configure(top={"retention": {"actions": "30d", "runs": "30d"}})
    site.cli("prune")
    assert shop.actions == []

    *stopped, sent = (elsewhere(agent, amount=amount) for amount in (400, 300, 12))

    assert all(REPLACED in text for text in stopped)
    assert "was delivered" in sent
    assert REPLACED not in sent
    assert shop.writes == [42] * 3
