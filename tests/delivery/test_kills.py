"""Relays that die in what the drill doesn't use: held functions, standing approvals, reversals."""

import os
import signal
from datetime import timedelta
from pathlib import Path

import pytest

from outbox import Webhook
from tests.support.faults import killing, lapse_claims
from tests.support.forking import fork
from tests.support.inside.store import pass_time

DIE_BEFORE_COMMITTING_A_USE = """
import os, signal
import sqlalchemy as sa

@sa.event.listens_for(sa.Engine, "after_cursor_execute")
def note_use(connection, cursor, statement, *rest):
    if statement.startswith("UPDATE") and "outbox_standing_approvals SET used" in statement:
        sa.event.listen(connection, "commit", lambda _: os.kill(os.getpid(), signal.SIGKILL))
"""


def charge(ledger: str, idempotency_key: str):
    """The first call has its effect, and then takes its relay down."""
    with Path(ledger).open("a") as file:
        is_first = file.tell() == 0
        print(idempotency_key, file=file)
    if is_first:
        os.kill(os.getpid(), signal.SIGKILL)


def run_to_its_end(relay, code):
    assert relay.wait(60) == code, relay.log.read_text()


@pytest.mark.parametrize(
    ("backend", "window", "state", "calls"),
    [("postgresql", {}, "unknown", 1), ("sqlite", {"dedupe_window": "1h"}, "delivered", 2)],
)
def test_a_held_call_is_made_again_only_within_a_window(site, window, state, calls):
    tools = {"type": "python", "functions": [f"{__name__}:charge"], "retry": ["0s"], **window}
    site.configure(destinations={"tools": tools})
    held, ledger = site.box.hold(charge, destination="tools", key="once"), site.folder / "ledger"
    action = held(str(ledger)).action
    run_to_its_end(fork(site, "relay", "--drain"), -signal.SIGKILL)
    assert site.state(action) == "sending"
    lapse_claims(site)
    run_to_its_end(fork(site, "relay", "--drain"), 0)
    again, keys = held(str(ledger)), ledger.read_text().splitlines()
    assert (again.action.id, again.action.state) == (action.id, state)
    assert again.effect == ("done" if window else "maybe")
    assert keys == keys[:1] * calls


@pytest.mark.parametrize("moment", ["before its commit", "while it is sent"])
def test_a_standing_approvals_last_use_is_spent_exactly_once(site, moment):
    def credit(cents):
        return site.propose(Webhook(event="credit", data={"cents": cents}))

    def used():
        return site.sql("SELECT used FROM outbox_standing_approvals")[0][0]

    rule = {"name": "credits", "then": "review", "standing_for": "1d", "standing_uses": 5}
    settings = {"rules": [rule], "dedupe_window": "1h", "retry": ["0s"]}
    site.configure(**settings)
    site.gate.allow_more(credit(1), by="ana", lasts="1h", uses=1, caps={"data.cents": 500})
    site.drain()
    site.receiver.requests.clear()
    rivals = [credit(2), credit(3)]
    if moment == "before its commit":
        (site.folder / "dying.py").write_text(DIE_BEFORE_COMMITTING_A_USE)
        top, path = {"plugins": ["dying"]}, site.folder / "dying.toml"
        relay = fork(site, "relay", config=site.configure(path=path, top=top, **settings))
        left = 0, ["proposed", "proposed"]
    else:
        relay = fork(site, "relay")
        site.receiver.script = [killing(relay)]
        left = 1, ["pending", "sending"]
    run_to_its_end(relay, -signal.SIGKILL)
    assert (used(), sorted(map(site.state, rivals))) == left
    lapse_claims(site)
    site.drain()
    assert (used(), sorted(map(site.state, rivals))) == (1, ["delivered", "pending"])
    assert len({request.headers["webhook-id"] for request in site.receiver.requests}) == 1


@pytest.mark.parametrize(
    ("backend", "window", "hours_down", "state", "sends"),
    [
        ("postgresql", {}, 0, "unknown", 1),
        ("sqlite", {"dedupe_window": "1h"}, 0, "delivered", 2),
        ("postgresql", {"dedupe_window": "1h"}, 2, "unknown", 1),
    ],
)
def test_the_retry_of_a_reversed_action_is_repeated_only_within_its_own_window(
    site, window, hours_down, state, sends
):
    def wait(hours):
        with site.engine.begin() as connection:
            pass_time(connection, timedelta(hours=hours))

    site.configure(retry=["0s"], **window)
    action = site.propose()
    site.drain()
    wait(72)  # The first sending's window has closed.
    site.cli("resolve", action.id, "--reversed")
    site.gate.approve(site.gate.retry(action, by="ops"), by="ana")
    site.gate.pause(by="ops")  # Or the relay could send before the receiver is told to kill it.
    relay = fork(site, "relay")
    site.receiver.script = [killing(relay)]
    site.gate.resume(by="ops")
    run_to_its_end(relay, -signal.SIGKILL)
    assert site.state(action) == "sending"
    wait(hours_down)
    lapse_claims(site)
    site.drain()
    first, *retries = (request.headers["webhook-id"] for request in site.receiver.requests)
    assert (site.state(action), retries) == (state, retries[:1] * sends)
    assert first not in retries
