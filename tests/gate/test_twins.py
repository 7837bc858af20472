"""One payload under two keys, where a model chose the second."""

from datetime import timedelta

import pytest
import sqlalchemy as sa

from outbox import Delivered, NotAllowed, Refused, Webhook
from tests.support.inside.policy import Proposals, Triage
from tests.support.inside.store import actions, lock, pass_time, revisions, writing
from tests.support.programs import on_postgresql, on_sqlite
from tests.support.separated import separated
from tests.support.site import webhook
from tests.support.stepping import Stepper

REFUND = Webhook(event="refund")


@pytest.fixture
def relay(site):
    stepper = Stepper(site.config)
    site.callback(stepper.close)
    stepper.store_policy()
    return stepper


def by_model(site, payload=REFUND, **options):
    return site.propose(payload, hold_repeats=True, **options)


def end(relay, ending):
    relay.triage()
    relay.settle_all([(claim, ending) for claim in relay.claim()])


def wait(site, **duration):
    with site.engine.begin() as connection:
        pass_time(connection, timedelta(**duration), (actions, revisions))


def states(site, *these):
    return [site.state(one) for one in these]


def test_only_the_first_is_sent_and_a_reviewer_answers_for_the_others(site):
    first, same = by_model(site), by_model(site)
    separate = by_model(site, Webhook(event="refund", data={}))  # It spells a default out.
    site.drain()

    assert states(site, first, same, separate) == ["delivered", "pending", "pending"]
    assert first.id in site.box.get(same).review.why
    assert [one["id"] for one in site.cli_json("show", same.id)["may_repeat"]] == [first.id]
    site.cli("mark-duplicate", same.id, "--of", first.id)
    site.cli("approve", separate.id)
    site.drain()
    assert states(site, first, same, separate) == ["delivered", "rejected", "delivered"]


def test_keys_from_code_name_separate_intents_but_count_as_originals(site):
    from_code = [site.propose(REFUND), site.propose(REFUND)]
    repeat, later = by_model(site), site.propose(REFUND)
    site.drain()

    assert states(site, *from_code, later) == ["delivered"] * 3
    assert site.state(repeat) == "pending"


def test_another_payload_destination_or_tenant_is_no_repeat(site):
    site.configure(destinations={name: webhook(site.receiver) for name in ("partner", "other")})
    by_model(site)
    by_model(site, Webhook(event="refund", data={"order": 2}))
    by_model(site, destination="other")
    by_model(site, tenant="acme")
    site.drain()

    assert site.count("delivered") == 4


@pytest.mark.parametrize(("hours", "state"), [(23, "pending"), (25, "approved")])
def test_a_sent_one_counts_for_a_day(site, relay, hours, state):
    by_model(site)
    end(relay, Delivered())
    wait(site, hours=hours)
    repeat = by_model(site)
    wait(site, days=3)  # No relay ran meanwhile.
    relay.triage()

    assert site.state(repeat) == state


def test_one_that_may_yet_be_sent_counts_however_old_it_is(site, relay):
    by_model(site)
    relay.triage()
    wait(site, days=3)
    repeat = by_model(site)
    relay.triage()

    assert site.state(repeat) == "pending"


def test_one_that_its_agent_cancelled_does_not_count(site):
    site.cancel(by_model(site))
    again = by_model(site)
    site.drain()

    assert site.state(again) == "delivered"


@pytest.mark.parametrize("is_approved", [False, True])
def test_a_failed_one_counts_and_can_be_retried_unless_its_repeat_went(site, relay, is_approved):
    first = by_model(site)
    end(relay, Refused("no"))
    repeat = by_model(site)
    relay.triage()
    assert states(site, first, repeat) == ["failed", "pending"]

    if is_approved:
        site.cli("approve", repeat.id)
    site.cli("retry", first.id)
    site.drain()

    expected = ["pending", "delivered"] if is_approved else ["delivered", "pending"]
    assert states(site, first, repeat) == expected
    with pytest.raises(NotAllowed):  # Or each could be called the same as the other.
        site.gate.mark_duplicate(first, of=repeat, by="ana")


def test_an_edited_one_counts_as_proposed_and_as_edited(site, relay):
    first = by_model(site)
    relay.triage()
    site.gate.edit(first, {"event": "credit"}, by="ana")
    repeats = by_model(site), by_model(site, "credit")
    relay.triage()

    assert states(site, *repeats) == ["pending", "pending"]


def test_a_reopened_one_counts_with_its_new_payload(site):
    first = site.propose("other")
    site.cancel(first)
    with site.engine.begin() as connection:
        site.box.reopen(connection, first.key, REFUND)
    repeat, other = by_model(site), by_model(site, "other")
    site.drain()

    assert states(site, first, repeat, other) == ["delivered", "pending", "delivered"]


@on_sqlite
def test_of_more_twins_than_a_batch_holds_the_first_passes(site):
    twin = {"payload": REFUND, "destination": "partner", "hold_repeats": True}
    with site.engine.begin() as connection:
        first, *_ = site.box.enqueue_many(connection, [twin | {"key": f"{n}"} for n in range(210)])
    site.drain()

    assert (site.state(first), site.count("pending")) == ("delivered", 209)


@on_postgresql
def test_of_twins_that_two_relays_judge_at_once_one_passes(site, relay):
    first, second = by_model(site), by_model(site)
    with writing(relay.engine) as slow:
        rows = lock(slow, [first.id])
        relay.triage()
        Triage(relay.gate.config).judge(slow, rows)

    assert states(site, first, second) == ["approved", "pending"]


@on_postgresql
def test_a_twin_that_commits_while_a_younger_one_is_being_judged_is_held(site, relay):
    with site.engine.connect() as agent, writing(relay.engine) as slow:
        older = site.box.enqueue(agent, REFUND, destination="partner", key="a", hold_repeats=True)
        younger = by_model(site)
        Proposals(Triage(relay.gate.config), ["partner"]).next_batch(slow)
        agent.commit()
        relay.triage()

    assert states(site, older, younger) == ["pending", "approved"]


@on_postgresql
def test_it_works_under_the_separated_roles(site):
    with separated(site):
        twins = by_model(site), by_model(site)
        site.drain()
        assert states(site, *twins) == ["delivered", "pending"]


@on_sqlite
def test_the_search_does_the_same_work_however_often_the_payload_was_sent_before(site, relay):
    def steps_to_judge_one():
        action, steps = by_model(site), []

        def count(connection):
            driver = connection.connection.driver_connection
            driver.set_progress_handler(lambda: steps.append(1), 1)
            Proposals(Triage(relay.gate.config), ["partner"]).next_batch(connection)
            driver.set_progress_handler(None, 1)

        relay.write(count)
        assert site.cancel(action) == "stopped"
        return len(steps)

    at_first = steps_to_judge_one()
    twin = {"payload": REFUND, "destination": "partner"}
    with site.engine.begin() as connection:
        site.box.enqueue_many(connection, [twin | {"key": f"{n}"} for n in range(1000)])
        long_ago = connection.scalar(sa.select(actions.c.created_at)) - timedelta(days=2)
        connection.execute(actions.update().values(state="delivered", updated_at=long_ago))

    assert steps_to_judge_one() < at_first + 500


def test_a_whole_number_is_the_same_however_a_model_writes_it(site):
    first, second = (by_model(site, Webhook(event="pay", data={"usd": n})) for n in (25, 25.0))
    other = by_model(site, Webhook(event="pay", data={"usd": 25.05}))
    site.drain()
    assert states(site, first, second, other) == ["delivered", "pending", "delivered"]
