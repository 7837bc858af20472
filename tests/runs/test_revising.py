"""A run whose action a reviewer sends back."""

from functools import partial

from outbox import Webhook, on_run_ready
from outbox.runs import undoable
from tests.runs.shop import send


@undoable
def lower(box, session, key):
    box.reopen(session, key, Webhook(event="less"))


def read(told, event):
    return told


def pay(shop, *, revises=True, agrees=True):
    with shop.run() as run:
        action = send(run, "pay", "big")
        shop.stepper.triage()
        outcome = run.wait(action, revise=revises)
        if outcome.changes_requested:
            run.step("read", read, outcome.explain(), outcome.payload.event)
            if agrees:
                run.do("revise", partial(lower, shop.box), action.key)
                shop.stepper.triage()
            run.wait(action)
    return action


def send_back(shop, action):
    shop.gate.request_changes(action, by="ana", reason="Less, please")


def test_it_is_woken_revises_and_replays_the_same(shop, plugins):
    woken = []

    @on_run_ready
    def wake(session, run):
        woken.append(run.id)

    action = pay(shop)
    send_back(shop, action)
    shop.site.drain()
    assert shop.ready() == woken == ["job"]

    for _ in range(2):
        pay(shop)
        assert (shop.state(), shop.ready()) == ("parked", [])
    assert "Less, please" in shop.box.run_at("job").results["read"]
    shop.gate.approve(shop.box.get(action), by="ana")
    shop.site.drain()
    pay(shop)
    assert (shop.state(), shop.site.receiver.events) == ("finished", ["less"])


def test_one_that_does_not_revise_stays_parked(shop):
    action = pay(shop, revises=False)
    send_back(shop, action)
    assert shop.ready() == []

    pay(shop, agrees=False)
    assert (shop.state(), shop.ready()) == ("parked", [])
    shop.gate.reject(action, by="ana", reason="Then no")
    assert shop.ready() == ["job"]
