"""Which hooks hear of an outcome, and what they are told."""

import pytest
from sqlalchemy.ext.asyncio import AsyncSession

from outbox import AsyncOutbox, ConfigError, Refund, Refused, Webhook, on_outcome, sender
from relay import Relay
from tests.hooks.shop import cancelled, jobs, listen, note, notes
from tests.support.inside.hooks import BATCH
from tests.support.inside.plugins import registry
from tests.support.programs import on_sqlite

REFUND = Refund(payment="pi_1", amount=25_000, currency="usd")


def test_each_hook_hears_once_of_the_states_and_kinds_that_it_names(site):
    listen("delivered", name="sent")
    listen("delivered", "cancelled", name="webhooks", kind="webhook")
    listen("cancelled", name="money", kind=["refund", "payment"])
    site.propose(key="a")
    cancelled(site, "b")
    site.cancel(site.propose(REFUND, key="c"))
    site.drain()
    site.drain()
    assert notes(site) == [
        "money c cancelled",
        "sent a delivered",
        "webhooks a delivered",
        "webhooks b cancelled",
    ]
    assert jobs(site) == []


@on_sqlite
def test_outcomes_that_nobody_listens_to_are_dropped_batch_by_batch(site):
    site.configure(rules=[{"then": "reject"}])
    site.propose_many(BATCH + 1)
    site.drain()
    assert site.count("rejected") == BATCH + 1
    assert site.sql("SELECT * FROM outbox_outcomes") == jobs(site) == []


def test_an_async_hook_writes_and_enqueues_in_its_transaction(site):
    box, failures = AsyncOutbox(site.url), [ValueError()]

    @on_outcome("cancelled")
    async def apologise(session: AsyncSession, action):
        await note(session, action.key)
        await session.commit()
        await box.enqueue(session, Webhook(event="sorry"), destination="partner", key="sorry")
        if failures:
            raise failures.pop()

    cancelled(site, "a")
    site.drain()
    assert (notes(site), site.box.find("sorry")) == ([], None)
    site.drain()
    assert (notes(site), site.box.find("sorry").state) == (["a"], "delivered")


@on_sqlite
def test_a_drain_follows_a_chain_of_hooks_and_actions_to_its_end(site):
    @on_outcome("delivered")
    def follow_up(session, action):
        if len(action.key) < 3:
            site.box.enqueue(session, action.payload, destination="partner", key=action.key + "a")

    site.propose(key="a")
    site.drain()
    assert site.count("delivered") == len(site.receiver.requests) == 3


def test_a_hook_is_told_the_outcome_although_the_action_was_reopened_since(site):
    heard = []
    on_outcome("cancelled", kind="refund", name="hear")(lambda _, action: heard.append(action))
    action = site.propose(REFUND, key="a")
    with site.engine.begin() as connection:
        site.box.cancel(connection, action, reason="wrong order")
        site.box.reopen(connection, "a", Webhook(event="other"))
    site.drain()
    [then] = heard
    assert (then.state, then.revision, then.kind, then.payload) == (
        "cancelled",
        1,
        "refund",
        REFUND,
    )
    assert (then.decision.by, then.decision.reason) == ("bot", "wrong order")
    assert then.result is then.waiting_for is None
    assert site.state(action) == "delivered"


@on_sqlite
def test_a_late_hook_can_both_give_back_what_was_added_and_tell_that_it_is_late(site):
    """Only the hook knows whether it adds or sets, so the relay may skip no outcome."""
    order = {"reserved": 1, "status": "refund_pending"}

    @on_outcome("cancelled")
    def release(session, action):
        order["reserved"] -= 1
        if site.box.get(action, session=session).revision == action.revision:
            order["status"] = "paid"

    cancelled(site, "a")
    with site.engine.begin() as connection:
        site.box.reopen(connection, "a", Webhook(event="other"))
        order["reserved"] += 1
    site.drain()
    assert order == {"reserved": 1, "status": "refund_pending"}


def test_each_of_several_failures_comes_with_its_own_error_and_in_order(site):
    answers, heard = [Refused("first", "no funds"), Refused("second"), Refused("third")], []
    sender("bank", Refund)(lambda payload, attempt: answers.pop(0))
    site.configure(destinations={"bank": {"type": "bank"}})
    on_outcome("failed", name="hear")(lambda _, action: heard.append(action.result))
    site.drain()
    hook = registry.hooks.pop("hear")
    action = site.propose(REFUND, destination="bank")
    for _ in range(2):
        site.drain()
        site.cli("retry", action.id)
    registry.hooks["hear"] = hook
    site.drain()
    assert [result.error for result in heard] == ["first", "second", "third"]
    assert heard[0].detail == "no funds"


@on_sqlite
def test_a_hook_gets_no_content_that_was_erased(site):
    heard = []
    on_outcome("rejected", name="hear")(lambda _, action: heard.append(action))
    site.configure(rules=[])
    site.cli("delete", site.propose(key="a").id)
    site.drain()
    assert [(one.key, one.state, one.payload) for one in heard] == [("a", "rejected", None)]


def taking_two(session, action):
    pass


def yielding(session, action):
    yield


@pytest.mark.parametrize(
    ("register", "message"),
    [
        (lambda: on_outcome(taking_two), "name the outcomes"),
        (lambda: on_outcome(), "name the outcomes"),
        (lambda: on_outcome("canceled"), "did you mean 'cancelled'"),
        (lambda: on_outcome("approved"), "isn't an outcome"),
        (lambda: on_outcome("failed", kind=Refund)(taking_two), "kind: write a name"),
        (lambda: on_outcome("failed", kind=[])(taking_two), "kind: write a name"),
        (lambda: on_outcome("failed", timeout=0)(taking_two), "timeout: must be longer"),
        (lambda: on_outcome("failed")(lambda action: None), r"must take \(session, action\)"),
        (lambda: on_outcome("failed")(yielding), "it yields"),
        (lambda: [listen("failed"), listen("expired")], "named listener already"),
        (lambda: on_outcome("failed")(on_outcome("expired")(taking_two)), "already"),
    ],
)
def test_a_hook_that_could_never_work_is_refused_at_once(plugins, register, message):
    with pytest.raises(TypeError, match=message):
        register()


def test_a_file_may_be_loaded_both_as_the_main_script_and_as_a_plugin(plugins):
    source = "from outbox import on_outcome\n@on_outcome('failed')\ndef release(s, a): pass"
    for module in ("__main__", "shop"):
        exec(source, {"__name__": module})
    with pytest.raises(TypeError, match="named release already"):
        exec(source, {"__name__": "another_shop"})


@on_sqlite
def test_a_relay_refuses_a_misspelt_kind(site):
    listen("failed", kind="refunds")
    with pytest.raises(ConfigError, match=r"hook listener: unknown kind.*did you mean 'refund'"):
        Relay(site.config)
