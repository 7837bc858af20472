"""What follows a cancellation: the same payload under a new key, and a reopening by a stranger."""

import json
from datetime import UTC, datetime, timedelta

import psycopg
import pytest
import sqlalchemy as sa

from outbox import Outbox, Webhook
from tests.support.clock import pass_time
from tests.support.programs import on_postgresql
from tests.support.receiver import Answer
from tests.support.separated import separated
from tests.support.site import webhook


def cancel_by_id(site, action):
    site.cli("cancel", action.id)


def cancel_by_filter(site, action):
    plan = site.cli_json("cancel", "--agent", action.agent, "--dry-run")
    site.cli("cancel", "--agent", action.agent, "--confirm", plan["confirm"])


def reopen(box, action, event="again"):
    with box.engine.begin() as connection:
        box.reopen(connection, action.key, Webhook(event=event))


@pytest.mark.parametrize("cancel", [cancel_by_id, cancel_by_filter])
def test_what_an_operator_cancelled_needs_review_under_a_new_key(site, cancel):
    site.configure(destinations={name: webhook(site.receiver) for name in ("partner", "other")})
    first = site.propose("refund", about=["order:42"])
    cancel(site, first)

    same = [
        site.propose("refund"),
        site.propose(Webhook(event="refund", data={})),
        site.propose("refund", destination="other"),
    ]
    others = [site.propose("receipt", about=["order:42"]), site.propose("refund", tenant="acme")]
    site.drain()

    assert {site.state(one) for one in same} == {"pending"}
    assert {site.state(one) for one in others} == {"delivered"}
    assert f"action {first.id}, which a person cancelled" in site.box.get(same[0]).review.why
    site.cli("approve", same[0].id)
    site.drain()
    assert site.state(same[0]) == "delivered"


@pytest.mark.parametrize("verb", ["withdraw", "request_changes"])
def test_what_a_person_sent_back_needs_review_under_a_new_key_until_one_is_approved(site, verb):
    first = site.propose("refund", not_before=datetime.now(UTC) + timedelta(hours=1))
    site.drain()
    getattr(site.gate, verb)(site.box.get(first), by="ana", reason="Too much")
    site.cancel(first)
    second, other = site.propose("refund"), site.propose("receipt")
    site.drain()

    assert f"action {first.id}, which a person sent back" in site.box.get(second).review.why
    assert site.state(other) == "delivered"
    site.cli("approve", second.id)
    third = site.propose("refund")
    site.drain()
    assert site.state(third) == "delivered"


def test_reopening_it_with_another_payload_does_not_free_the_first(site):
    first = site.propose("refund")
    site.cli("cancel", first.id)
    reopen(site.box, first)
    again = site.propose("refund")
    site.drain()

    assert site.state(again) == "pending"


def test_its_own_later_cancel_does_not_hide_that_of_another_action(site):
    site.configure(retry=[])
    site.receiver.respond = lambda request: Answer(400)
    first, second = site.propose("refund"), site.propose("refund")
    site.cli("cancel", first.id)
    site.cli("cancel", second.id)
    reopen(site.box, second, "receipt")
    site.drain()
    site.gate.approve(second.id, by="ana", revision=2)
    site.drain()
    reopen(site.box, second, "refund")
    site.drain()

    assert site.state(second) == "pending"
    assert f"action {first.id}, which a person cancelled" in site.box.get(second).review.why


def test_a_cancel_holds_an_edit_and_its_original_but_no_edit_that_was_replaced(site):
    edited, reopened = site.propose("original"), site.propose("first")
    site.gate.edit(edited, Webhook(event="edited"), by="ana")
    site.gate.edit(reopened, Webhook(event="replaced"), by="ana")
    site.cancel(reopened)
    reopen(site.box, reopened)
    site.cli("cancel", edited.id)
    site.cli("cancel", reopened.id)
    later = [site.propose(event) for event in ("original", "edited", "replaced")]
    site.drain()

    assert [site.state(one) for one in later] == ["pending", "pending", "delivered"]


def test_a_cancel_that_came_too_late_counts_too(site):
    first = site.propose("refund")
    site.drain()
    site.cli("cancel", first.id, code=1)
    again = site.propose("refund")
    site.drain()

    assert site.state(again) == "pending"


def test_an_agents_own_cancel_does_not_count_nor_one_that_is_as_old_as_a_forgotten_rejection(site):
    site.cli("cancel", site.propose("old").id)
    pass_time(site, days=31)
    site.cancel(site.propose("own"))
    site.propose("old"), site.propose("own")
    site.drain()

    assert site.count("delivered") == 2


def test_spelling_out_a_default_gets_no_payload_past_a_rejection(site):
    site.cli("reject", site.propose("refund").id, "--reason", "no")
    again = site.propose(Webhook(event="refund", data={}))
    site.drain()

    assert site.state(again) == "pending"


@pytest.fixture
def stranger(site):
    """Another login with the agent's role, which uses the first agent's name."""
    with separated(site):
        box = Outbox(site.roles.login(site.agent_role), agent="bot")
        yield box
        box.engine.dispose()


def take_over(box, action):
    with box.engine.begin() as connection:
        assert box.cancel(connection, action) == "stopped"
    reopen(box, action, "theirs")


@on_postgresql
def test_a_reopening_by_another_login_needs_review_and_the_audit_names_it(site, stranger):
    action = site.propose()
    for _ in range(2):  # Doing it again sheds nothing.
        take_over(stranger, action)
        site.drain()
        assert site.state(action) == "pending"
    assert "database login" in site.box.get(action).review.why

    site.cli("pause")
    entries = map(json.loads, site.cli("audit").stdout.splitlines())
    logins = {entry["type"]: entry["login"] for entry in entries}
    assert logins["proposed"] == site.engine.url.username
    assert logins["cancelled"] == logins["reopened"] == stranger.engine.url.username
    assert logins["held_for_review"] == logins["paused"] == site.daemon.url.username


@on_postgresql
def test_its_own_login_reopens_and_an_operator_retries_without_review(site, stranger):
    site.receiver.respond = lambda request: Answer(400)
    site.configure(retry=[])
    action = site.propose()
    take_over(site.box, action)
    site.drain()
    assert site.state(action) == "failed"

    site.cli("retry", action.id)
    site.drain()
    assert site.history(action).count("claimed") == 2
    assert "held_for_review" not in site.history(action)


@on_postgresql
def test_a_reopening_needs_review_if_no_proposer_was_recorded(site, stranger):
    action = site.propose()
    owner = sa.create_engine(site.owner_url, poolclass=sa.NullPool)
    with owner.begin() as connection:
        connection.execute(sa.text("UPDATE outbox_events SET login = NULL"))
    take_over(stranger, action)
    site.drain()

    assert site.state(action) == "pending"


@on_postgresql
def test_the_agents_role_cannot_choose_its_login(site, stranger):
    action = site.propose()
    site.drain()
    with stranger.engine.begin() as connection:
        connection.execute(sa.text(f'SET LOCAL ROLE "{site.agent_role}"'))
        stranger.cancel(connection, action)
    [(login,)] = site.sql("SELECT login FROM outbox_events WHERE type = 'cancel_requested'")
    assert login == stranger.engine.url.username

    with pytest.raises(sa.exc.ProgrammingError) as refusal:
        site.sql(
            "INSERT INTO outbox_events (action_id, revision, at, type, actor, actor_type, "
            "from_state, to_state, login) VALUES (:id, 1, statement_timestamp(), "
            "'cancel_requested', 'bot', 'agent', 'delivered', 'delivered', 'somebody')",
            id=action.id,
        )
    assert isinstance(refusal.value.orig, psycopg.errors.InsufficientPrivilege)
