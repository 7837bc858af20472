"""What one agent proposes is bounded, and another tenant's action goes out meanwhile."""

import io
import json
from datetime import UTC, datetime, timedelta

import pytest

from outbox import InvalidInput, KeyConflict, NotAllowed, Webhook
from tests.support.inbox import ServedInbox, answered
from tests.support.inside.commands import read_records
from tests.support.inside.store import actions, enqueue
from tests.support.site import APPROVE_ALL, webhook
from tests.support.waiting import eventually

FAR = "8999-01-01T00:00:00Z"
HOLD_RISKY = ({"name": "risky", "when": "payload.event == 'risky'", "then": "review"}, *APPROVE_ALL)


def record(key, event="e", destination="partner", data=None, **options):
    payload = {"kind": "webhook", "event": event, "data": data or {}}
    return {"destination": destination, "key": key, "payload": payload, **options}


def family(site, count, *, is_chain, event="e", name="n"):
    """A root and its followers, each after the one before it or all after the root."""
    records = [record(f"{name}0", event)] + [
        record(f"{name}{n}", f"{name}{n}", after=[f"{name}{n - 1 if is_chain else 0}"])
        for n in range(1, count)
    ]
    with site.engine.begin() as connection:
        return site.box.enqueue_many(connection, records)


def another_tenant_is_served(site):
    with site.running():
        site.reaches(site.propose("other", tenant="other"), "delivered")


def a_day_passes(site):
    with site.engine.begin() as connection:
        connection.execute(
            actions.update().values(updated_at=datetime.now(UTC) - timedelta(days=1.1))
        )


@pytest.mark.parametrize("is_chain", [True, False])
def test_a_rejection_cancels_a_share_of_its_followers_and_the_relay_the_rest(
    site, monkeypatch, is_chain
):
    monkeypatch.setattr(enqueue, "MAX_CHAIN", 10**6)  # as 0.1.0 stored them
    site.configure(rules=HOLD_RISKY)
    root = family(site, 1201, is_chain=is_chain, event="risky")[0]
    site.cli("reject", root.id, "--reason", "no")
    assert 0 < site.count("cancelled") <= 500
    with site.running():
        site.reaches(site.propose("other", tenant="other"), "delivered")
        eventually(lambda: site.count("cancelled") == 1200)
    assert site.receiver.events == ["other"]


def test_reopening_revives_no_follower_that_was_yet_to_be_cancelled(site):
    root = family(site, 510, is_chain=False)[0]
    site.cancel(root)

    def reopen():
        with site.engine.begin() as connection:
            site.box.reopen(connection, root.key, root.payload)

    with pytest.raises(NotAllowed, match="cancelled its followers"):
        reopen()
    site.drain()
    reopen()
    site.drain()
    assert site.receiver.events == ["e"]


def test_a_link_of_a_chain_costs_the_same_however_much_is_queued(site):
    if site.engine.dialect.name != "sqlite":
        pytest.skip("SQLite counts the steps of its statements")

    def steps_to_cancel(root):
        steps = []
        with site.engine.begin() as connection:
            driver = connection.connection.driver_connection
            driver.set_progress_handler(lambda: steps.append(1), 100)
            site.box.cancel(connection, root)
            driver.set_progress_handler(None, 0)
        return len(steps)

    alone = steps_to_cancel(family(site, 30, is_chain=True)[0])
    site.propose_many(1000)
    assert steps_to_cancel(family(site, 30, is_chain=True, name="m")[0]) < alone * 1.5


def test_a_chain_has_a_limit_in_which_only_unfinished_actions_count(site):
    with pytest.raises(InvalidInput, match="'n1000' would make a chain of more than 1,000"):
        family(site, 1001, is_chain=True)
    chain = family(site, 1000, is_chain=True)
    with pytest.raises(InvalidInput, match="ordering_key"):
        site.propose(after=[chain[-1]])
    site.sql("UPDATE outbox_actions SET state = 'delivered' WHERE id = :id", id=chain[0].id)
    assert site.propose(after=[chain[-1]]).created


def test_an_edit_holds_a_share_of_its_followers_and_none_of_the_rest_is_sent(site):
    site.configure(rules=HOLD_RISKY)
    root = family(site, 231, is_chain=False, event="risky")[0]
    site.drain()
    site.cli("edit", root.id, "--set", "event=mild")
    assert 0 < site.count("pending") <= 201
    with site.running():
        site.reaches(site.propose("other", tenant="other"), "delivered")
        eventually(lambda: site.count("pending") >= 230)
    assert set(site.receiver.events) <= {"other", "mild"}


def test_a_payload_of_too_many_values_is_refused_but_a_stored_one_is_sent(site):
    data = {"items": [[]] * 200_001}
    refusal = site.cli("enqueue", "-", input=json.dumps(record("k", data=data)), code=1)
    assert "limit of 200,000 values" in refusal.output
    payload = Webhook(event="many", data=data)
    with pytest.raises(InvalidInput, match="limit of 200,000 values"):
        site.propose(payload)
    site.configure(top={"max_payload_bytes": 2**21})
    site.cli("enqueue", "-", input=json.dumps(record("k", "many", data=data)))
    site.configure()
    another_tenant_is_served(site)
    site.drain()
    assert sorted(site.receiver.events) == ["many", "other"]


def test_a_huge_record_is_refused(site):
    huge = json.dumps(record("a")) + "\n" + json.dumps(record("b", data={"x": "x" * 10**7}))
    assert (
        "line 2: the record is over the limit"
        in site.cli("enqueue", "-", input=huge, code=1).output
    )
    assert site.count("proposed") == 0
    another_tenant_is_served(site)


@pytest.mark.parametrize("filling", [b"[],", b"true,", b'"text",', b" "])
def test_the_rest_of_a_huge_record_is_never_read(filling):
    class Source(io.BytesIO):
        def close(self):
            pass

    source = Source(b'{"a": [' + filling * 4_000_000)
    with pytest.raises(InvalidInput, match="line 1: the record is over the limit of 1,000"):
        list(read_records(source, longest_record=1000))
    assert source.tell() < 2**21


@pytest.mark.parametrize(
    ("gap", "place"), [("\n", "line 3001, column 2"), (" ", "line 1, column 1500002")]
)
def test_a_mistake_far_into_a_file_is_placed(gap, place):
    text = (json.dumps({"a": "x" * 490}) + gap) * 3000 + "{oops}"
    with pytest.raises(InvalidInput, match=f"{place}: not valid JSON"):
        list(read_records(io.BytesIO(text.encode()), longest_record=1000))


def test_a_distant_not_before_needs_review_and_whatever_it_holds_up_says_so(site):
    first = site.propose(key="k", ordering_key="line", not_before=FAR)
    behind = site.propose("behind", ordering_key="line")
    yearly = site.propose("yearly", not_before=datetime.now(UTC) + timedelta(days=366))
    another_tenant_is_served(site)
    assert (site.state(first), site.state(yearly)) == ("pending", "approved")
    assert "over 400 days ahead, and later actions" in site.box.get(first).decision.reason
    assert "isn't to be sent before 8999-01-01" in site.box.get(behind).waiting_for
    assert "its time to be sent, 8999-01-01" in site.propose(key="k").waiting_for
    with pytest.raises(KeyConflict, match="isn't to be sent before 8999-01-01"):
        site.propose("else", key="k")
    site.cli("reject", first.id, "--reason", "no")
    site.drain()
    assert site.state(behind) == "delivered"


def test_an_agents_undecided_actions_are_capped(site):
    site.configure(rules=HOLD_RISKY, top={"max_undecided_actions": 2})
    inbox = site.enter_context(ServedInbox(site))
    agent, other = inbox.as_agent("bot", tenant="acme"), inbox.as_agent("bob", tenant="other")

    def propose(key, status):
        return answered(agent.post("/v1/actions", json=record(key, "risky")), status)

    first = propose("a", 201)
    site.drain()
    propose("b", 201)
    assert "may have 2 undecided actions" in propose("c", 409)["detail"]
    assert propose("a", 200)["id"] == first["id"]
    answered(other.post("/v1/actions", json=record("c", "other")), 201)
    site.drain()
    assert site.receiver.events == ["other"]
    site.cancel(first["id"])
    propose("c", 201)


def test_a_mistyped_destination_is_refused_where_the_configuration_is_at_hand(site):
    agent = site.enter_context(ServedInbox(site)).as_agent("bot", tenant="acme")
    mistyped = record("k", destination="partnr")
    assert (
        "did you mean 'partner'?"
        in answered(agent.post("/v1/actions", json=mistyped), 422)["detail"]
    )
    assert (
        "did you mean 'partner'?"
        in site.cli("enqueue", "-", input=json.dumps(mistyped), code=1).output
    )
    assert site.count("proposed") == 0
    answered(agent.post("/v1/actions", json=record("k")), 201)


def test_a_mistyped_destination_ends_and_frees_its_key(site):
    mistyped = site.propose(destination="partnr", key="k")
    a_day_passes(site)  # with no relay, which doesn't count
    another_tenant_is_served(site)
    site.drain()
    waiting = site.box.get(mistyped)
    assert waiting.state == "proposed"
    assert "did you mean 'partner'?" in waiting.explain()
    a_day_passes(site)
    site.drain()
    ended = site.box.get(mistyped)
    assert ended.state == "rejected"
    assert "propose it again with the right destination" in ended.explain()
    assert "Do not propose" not in waiting.explain() + ended.explain()
    again = site.propose(key="k")
    site.drain()
    assert site.state(again) == "delivered"
    assert site.propose(key="k").id == again.id


def test_a_destination_of_a_late_or_resting_relay_is_waited_for(site):
    late = site.configure(
        destinations={"late": webhook(site.receiver)}, path=site.folder / "late.toml"
    )
    early = site.propose(destination="late")
    site.drain()
    site.drain(late)
    assert site.state(early) == "delivered"
    site.cli("enqueue", "-", input=json.dumps(record("k", destination="late")))
    for _ in range(2):
        site.drain()
        a_day_passes(site)
    assert site.count("proposed") == 1
