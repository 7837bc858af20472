"""A different call under a business key whose action was stopped."""

from itertools import count

import pytest

from outbox import Outbox, Refused, Webhook
from tests.adapters.drivers import Ask
from tests.adapters.shop import KEY, NOTE, ask, payload
from tests.support.clock import LONG_AGO
from tests.support.programs import on_postgresql, on_sqlite
from tests.support.separated import separated

TAKEN = "an earlier action has its key"
REPLACED = "was stopped and NOT sent"
in_the_core = pytest.mark.parametrize("framework", ["pydantic_ai"])
_tickets = count()


def elsewhere(agent, **arguments):
    return agent.run([ask(**arguments)], conversation=f"other-{next(_tickets)}").heard[0]


def amounts(shop):
    shop.deliver()
    return [data.get("amount") for data in shop.sent]


def refund(session, order: int, amount: int = 250, note: str = ""):
    session.execute(NOTE, {"order": order})
    money, mail = payload(order, amount), Webhook(event="mail", data={"order": 0, "note": note})
    return [money, {"payload": mail, "after": [money]}]


@on_sqlite
def test_after_a_persons_cancel_a_different_refund_needs_a_person_and_is_paid_once(shop):
    agent = shop.agent(key=KEY, pause=True)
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
    agent = shop.agent(key=KEY)
    agent.run([ask(amount=400)])
    if how == "cancelled":
        shop.site.cancel(shop.action())
    elif how == "expired":
        shop.site.sql(f"UPDATE outbox_actions SET expires_at = {LONG_AGO}")
        shop.stepper.sweep()
    else:
        shop.stepper.triage()
        shop.stepper.settle(*shop.stepper.claim(), Refused("too_much"))
    assert shop.action().state == how

    elsewhere(agent, amount=400)
    elsewhere(agent, amount=12)

    assert (amounts(shop), shop.writes) == ([12], [42, 42])


@on_sqlite
@in_the_core
def test_no_earlier_payload_comes_back_however_often_it_is_stopped(shop):
    agent = shop.agent(key=KEY)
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
    shop.agent(box=box, key=KEY).run([ask(amount=400)])
    shop.deliver()
    if why == "rejected":
        shop.gate.reject(shop.action(), by="ana", reason="No")
    elif why == "erased":
        shop.gate.erase("order:42", by="admin")
    else:
        shop.site.cancel(shop.action())

    assert TAKEN in elsewhere(shop.agent(key=KEY), amount=12)
    assert ([one.revision for one in shop.actions], shop.writes) == ([1], [42])


@on_sqlite
@in_the_core
def test_a_call_that_differs_in_what_a_reopening_keeps_is_refused(shop):
    options = {}

    def refund(session, order: int, amount: int):
        session.execute(NOTE, {"order": order})
        return {"payload": payload(order, amount), **options}

    agent = shop.agent(refund, key=KEY)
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

    agent = shop.agent(refund, key=KEY)
    agent.run([ask()])
    shop.site.cancel(shop.action())

    assert TAKEN in agent.run([ask(id="call-2")]).heard[0]
    assert (amounts(shop), shop.writes) == ([], [42])


@on_sqlite
@in_the_core
def test_a_replayed_turn_does_not_let_its_refused_call_undo_a_cancel(shop):
    agent, turn = shop.agent(key=KEY), [ask(amount=400), ask(id="call-2", amount=12)]
    agent.run(turn)
    shop.site.cancel(shop.action())

    agent.run(turn)

    assert (amounts(shop), shop.writes) == ([], [42])


@on_postgresql
@in_the_core
def test_the_agents_role_reopens_a_list_whole_and_in_order(shop):
    owner = shop.site.engine
    with separated(shop.site) as site:
        with owner.begin() as connection:
            connection.exec_driver_sql(f'GRANT ALL ON refunds TO "{site.agent_role}"')
        agent = shop.agent(refund, key=KEY)
        agent.run([ask(amount=400)])
        site.cli("cancel", shop.action().id)

        assert TAKEN in elsewhere(agent, amount=400, note="Only the mail differs")
        for _ in range(2):
            elsewhere(agent, amount=12)
        assert amounts(shop) == []
        assert [(x.state, x.revision) for x in shop.actions] == [("pending", 2)] * 2
        shop.gate.approve(shop.action(0), by="admin")
        assert amounts(shop) == []
        shop.gate.approve(shop.action(42), by="admin")

        assert (amounts(shop), shop.writes) == ([12, None], [42, 42])


@on_sqlite
@in_the_core
def test_a_list_of_which_a_part_was_sent_is_not_reopened(shop):
    shop.ask_finance()
    agent = shop.agent(refund, key=KEY)
    agent.run([ask(amount=400)])
    shop.deliver()
    shop.site.cancel(shop.action(0))
    shop.approve()

    assert TAKEN in elsewhere(agent, amount=12, note="Again")
    assert (amounts(shop), shop.action(0).state, shop.writes) == ([400], "cancelled", [42])
