"""Sending an action back to its agent, and editing and approving in one step."""

import pytest
import sqlalchemy as sa

from outbox import InvalidInput, NotAllowed, Webhook, on_outcome
from tests.support.clock import LONG_AGO
from tests.support.programs import on_postgresql, on_sqlite
from tests.support.separated import separated

RULES = [
    {"name": "all", "then": "approve"},
    {"name": "big", "when": "payload.data.cents > 100", "then": "review", "role": "finance"},
    {"name": "huge", "when": "payload.data.cents > 900", "then": "review", "approvals": 2},
]


def credit(cents):
    return Webhook(event="credit", data={"cents": cents})


def held(site, cents=250, **options):
    """With ana and bo in finance."""
    site.configure(rules=RULES)
    for name in ("ana", "bo"):
        site.gate.add_reviewer(name, roles=["finance"], by="admin")
    action = site.propose(credit(cents), **options)
    site.drain()
    return site.box.get(action)


def ask(site, action, reason="Make it 40"):
    return site.gate.request_changes(site.box.get(action), by="ana", reason=reason)


def revise(site, action, cents=40):
    with site.engine.begin() as connection:
        return site.box.reopen(connection, action.key, credit(cents))


def sent(site):
    site.drain()
    return [request.json["data"]["cents"] for request in site.receiver.requests]


def there_and_back(site):
    action = held(site, 1000, expires_in="1d")
    follower = site.propose(credit(1), after=[action])
    last = site.propose(credit(2), after=[follower])
    site.gate.approve(action, by="bo")
    site.drain()
    site.cli("request-changes", action.id, "--reason", "Make it 40", "--as", "ana")

    asked = site.box.wait(action)
    assert (asked.state, asked.changes_requested, asked.review.votes) == ("pending", True, ())
    assert '"ana" asked for changes, with the reason "Make it 40". Revise it' in asked.explain()
    assert (sent(site), site.state(follower)) == ([], "approved")

    revise(site, action)
    assert sent(site) == []  # although a rule approves 40
    back = site.box.get(action)
    assert (back.revision, back.changes_requested, back.expires_at) == (2, False, action.expires_at)
    assert [site.state(one) for one in (action, follower, last)] == ["pending"] * 3
    shown = site.cli("show", action.id).stdout
    assert all(words in shown for words in ("Make it 40", "- data.cents", "1000"))
    site.gate.approve_all(site.gate.queue(), by="ana")
    assert sent(site) == [40, 1, 2]


def test_the_next_revision_returns_to_review_with_its_followers(site):
    there_and_back(site)


@on_postgresql
def test_the_agents_role_can_revise_and_no_more(site):
    with separated(site):
        there_and_back(site)
        unasked = held(site)
        with pytest.raises(NotAllowed, match="is pending"):
            revise(site, unasked)
        for change in (
            "changes_asked_of = 1",
            "state = 'proposed', updated_at = statement_timestamp()",
        ):
            with pytest.raises(sa.exc.DBAPIError, match=r"permission denied|only by cancelling"):
                site.sql(f"UPDATE outbox_actions SET {change} WHERE id = :id", id=unasked.id)


@on_sqlite
def test_nothing_approves_it_until_the_request_is_withdrawn(site):
    seen = held(site)
    ask(site, seen)
    gate = site.gate

    with pytest.raises(NotAllowed, match="ana has asked for changes"):
        gate.approve(seen.id, by="bo")
    with pytest.raises(NotAllowed, match="ana has asked for changes"):
        gate.request_changes(seen, by="bo", reason="Make it 50")
    assert (gate.plan("approve", by="bo").actions, list(gate.walk(by="bo"))) == ([], [])
    with pytest.raises(NotAllowed, match="only ana, or somebody who may approve"):
        gate.withdraw_request(seen.id, by="cy")

    site.cli("request-changes", seen.id, "--withdraw", "--as", "bo")
    with pytest.raises(NotAllowed, match="is pending"):
        revise(site, seen)
    with pytest.raises(NotAllowed, match="look again"):
        gate.approve(seen, by="bo")
    gate.approve(site.box.get(seen), by="bo")
    assert sent(site) == [250]


@on_sqlite
def test_it_needs_words_and_an_unsent_action(site):
    action = held(site)
    with pytest.raises(InvalidInput, match="what to change"):
        ask(site, action, " ")
    site.gate.approve(action, by="bo")
    assert ask(site, action).changes_requested
    assert sent(site) == []
    with pytest.raises(NotAllowed, match="is delivered"):
        ask(site, held(site, 5))


@on_sqlite
def test_neither_a_cancel_nor_a_new_policy_gets_it_past_review(site):
    action = held(site)
    ask(site, action)
    site.configure()
    site.gate.apply_policy(by="admin")
    assert (sent(site), site.box.get(action).changes_requested) == ([], True)

    site.cancel(action)
    revise(site, action)
    assert (sent(site), site.state(action)) == ([], "pending")


@on_sqlite
def test_a_revision_does_not_outlast_the_actions_time(site):
    action = ask(site, held(site))
    site.sql(f"UPDATE outbox_actions SET expires_at = {LONG_AGO}")
    with pytest.raises(NotAllowed, match="has expired"):
        revise(site, action)


def test_a_hook_gets_each_request_as_it_was(site, plugins):
    heard = []

    @on_outcome("changes_requested")
    def note(session, action):
        assert action.changes_requested
        heard.append((action.change_request.reason, action.payload.data["cents"]))

    action = held(site)
    site.gate.withdraw_request(ask(site, action, "Less"), by="ana")
    revise(site, ask(site, action))
    site.drain()
    ask(site, action, "Less still")
    site.drain()

    assert heard == [("Less", 250), ("Make it 40", 250), ("Less still", 40)]


def test_erasure_reaches_the_request(site):
    action = ask(site, held(site, about=["customer:9"]), "Ask Zoe first")
    site.gate.erase("customer:9", by="admin")

    assert site.box.get(action).change_request.reason is None
    for table in sa.inspect(site.engine).get_table_names():
        assert "Zoe" not in str(site.sql(f"SELECT * FROM {table}")), table


@on_sqlite
def test_whoever_could_approve_both_alone_edits_and_approves(site):
    first, asked = held(site), ask(site, held(site))

    site.cli("edit", first.id, "--set", "data.cents=200", "--approve", "--as", "ana")
    site.gate.edit(asked, credit(40), by="bo", approve=True)
    site.gate.add_reviewer("ana", roles=["finance", "legal"], by="admin")  # which counts again

    assert sorted(sent(site)) == [40, 200]
    assert site.history(first)[2:5] == ["edited", "held_for_review", "approved"]


@on_sqlite
@pytest.mark.parametrize(
    ("by", "before", "after", "options"),
    [
        ("cy", 250, 40, {}),
        ("ana", 1000, 250, {}),
        ("ana", 250, 1000, {}),
        ("ana", 250, 200, {"on_behalf_of": "Ana"}),
    ],
)
def test_anybody_else_changes_nothing(site, by, before, after, options):
    action = held(site, before, **options)
    with pytest.raises(NotAllowed, match="is unchanged"):
        site.gate.edit(action, credit(after), by=by, approve=True)
    assert (sent(site), site.box.get(action).revision) == ([], 1)


@on_sqlite
def test_two_edits_in_a_row_do_not_get_round_a_role(site):
    lowered = site.gate.edit(held(site), credit(40), by="cy")
    with pytest.raises(NotAllowed, match="needs somebody else"):
        site.gate.edit(lowered, credit(41), by="cy", approve=True)
    assert sent(site) == []


@on_sqlite
def test_one_step_answers_no_reason_that_its_editor_did_not_see(site):
    site.gate.reject(held(site, 200), by="bo", reason="Fraud")
    seen = held(site)
    with pytest.raises(NotAllowed, match="the edit has a new reason"):
        site.gate.edit(seen, credit(200), by="bo", approve=True)
    ask(site, seen)
    with pytest.raises(NotAllowed, match="look again"):
        site.gate.edit(seen, credit(150), by="bo", approve=True)
    assert sent(site) == []
