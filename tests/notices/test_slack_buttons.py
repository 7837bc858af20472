"""From a notice in Slack to a decision, with requests signed by Slack's own SDK."""

import json
import time
from itertools import count
from urllib.parse import urlencode

import pytest
from slack_sdk.signature import SignatureVerifier

from outbox import SlackMessage
from tests.notices.office import FOR_FINANCE, INBOX, REVIEW_ALL
from tests.support.clock import LONG_AGO
from tests.support.inbox import ServedInbox
from tests.support.programs import on_sqlite
from tests.support.waiting import eventually

SECRET = "the-signing-secret"
MEMBERS = {"U0ANA": "Ana", "U0BO": "bo", "U0CY": "cy", "U0GONE": "gone"}


class Workspace:
    """Ana is in finance, bo has no role, and cy is in finance for globex alone."""

    def __init__(self, site, office):
        self.site, self.office, self.slack, self._triggers = site, office, office.slack, count()
        self.configure()
        inbox = site.enter_context(ServedInbox(site, prefix="/outbox"))
        inbox.add_reviewer("ana", ["finance"])
        inbox.add_reviewer("bo")
        inbox.add_reviewer("cy", ["finance"], ["globex"])
        self.client = inbox.client()
        self.action = site.propose("refund", tenant="acme")
        site.drain()

    def configure(self, *more_rules):
        settings = {"signing_secret": "${SIGNING_SECRET}", "response_host": self.slack.url}
        self.office.configure(
            {"destination": "slack", "channel": "#refunds"},
            rules=[*REVIEW_ALL, FOR_FINANCE, *more_rules],
            slack=settings | {"reviewers": {"T0OURS": MEMBERS}},
        )

    def body(self, label="Approve", member="U0ANA", team="T0OURS", reason=None, **changes):
        message = self.slack.messages[-1]
        field, row = message["blocks"][-2:]
        [button] = [one for one in row["elements"] if one["text"]["text"] == label]
        typed = {field["element"]["action_id"]: {"type": "plain_text_input", "value": reason}}
        payload = {
            "type": "block_actions",
            "team": {"id": "T0OURS"},
            "user": {"id": member, "team_id": team},
            "container": {"channel_id": message["channel"], "message_ts": message["ts"]},
            "trigger_id": str(next(self._triggers)),
            "state": {"values": {field["block_id"]: typed}},
            "response_url": f"{self.slack.url}/actions/T0OURS/1/secret-path",
            "actions": [button],
        }
        return urlencode({"payload": json.dumps(payload | changes)})

    def post(self, body, secret=SECRET, age=0, signed=None):
        stamp = str(int(time.time()) - age)
        signature = SignatureVerifier(secret).generate_signature(
            timestamp=stamp, body=signed or body
        )
        headers = {"X-Slack-Request-Timestamp": stamp, "X-Slack-Signature": signature}
        return self.client.post("/slack", content=body, headers=headers).status_code

    def send(self, body):
        """Return what the person is told."""
        before = len(self.slack.replies)
        assert self.post(body) == 200
        return eventually(lambda: self.slack.replies[before:])[0]["text"]

    def press(self, *arguments, **options):
        return self.send(self.body(*arguments, **options))

    @property
    def state(self):
        return self.site.state(self.action)


@pytest.fixture
def workspace(site, office, monkeypatch):
    monkeypatch.setenv("SIGNING_SECRET", SECRET)
    return Workspace(site, office)


def test_a_press_approves_once_however_often_it_is_replayed(site, office, workspace, caplog):
    caplog.set_level("INFO")
    body, action = workspace.body(), workspace.action
    assert workspace.send(body) == f"Action {action.id} is approved."
    reply, decision = workspace.slack.replies[0], site.box.get(action).decision
    assert (reply["response_type"], reply["replace_original"]) == ("ephemeral", False)
    assert (decision.by, decision.by_type) == ("ana", "reviewer")
    site.gate.withdraw(action, by="ana")
    assert workspace.post(body) == 200
    workspace.press(member="U0BO")
    assert (workspace.state, len(workspace.slack.replies)) == ("pending", 2)
    office.later()
    workspace.press()
    site.drain()
    assert site.receiver.events == ["refund"]
    assert "secret-path" not in caplog.text


@on_sqlite
def test_no_button_works_for_a_viewer(site, workspace):
    site.gate.add_reviewer("ana", roles=["viewer", "finance"], by="admin")
    for label in ("Approve", "Reject"):
        assert "can change nothing" in workspace.press(label, reason="because")
    assert workspace.state == "pending"


def test_a_message_from_before_a_withdrawal_cannot_approve(site, office, workspace):
    site.gate.add_reviewer("di", roles=["finance"], by="admin")
    site.gate.withdraw(site.gate.approve(workspace.action, by="di"), by="di", reason="stolen")
    assert "di withdrew an approval" in workspace.press()
    assert workspace.state == "pending"
    office.later()
    assert "Withdrawn by: di: stolen" in json.dumps(workspace.slack.messages[-1])
    site.gate.approve(workspace.action, by="di")
    assert "di approved action" in workspace.press()


@on_sqlite
def test_no_button_works_for_somebody_whose_access_has_lapsed(site, workspace):
    site.sql(f"UPDATE outbox_reviewers SET vouched_until = {LONG_AGO}")
    for label in ("Approve", "Reject"):
        assert "has lapsed; signing in" in workspace.press(label, reason="because")
    assert workspace.state == "pending"


@on_sqlite
def test_a_rejection_needs_a_reason(site, workspace):
    assert "needs a reason" in workspace.press("Reject", reason=" ")
    assert workspace.state == "pending"
    assert "is rejected" in workspace.press("Reject", reason="<!channel> too much")
    assert site.box.get(workspace.action).decision.reason == "<!channel> too much"
    assert "&lt;!channel&gt; too much), so it can't be approved" in workspace.press()


@on_sqlite
def test_only_a_mapped_reviewer_with_the_role_and_the_tenant_decides(workspace):
    assert "needs somebody in finance" in workspace.press(member="U0BO")
    assert "no action has the id" in workspace.press("Reject", member="U0CY", reason="no")
    assert "gone isn't a reviewer" in workspace.press(member="U0GONE")
    assert "add U0EVE under [slack.reviewers.T0OURS]" in workspace.press(member="U0EVE")
    assert "you aren't a reviewer" in workspace.press(team="T0GUEST")
    assert workspace.state == "pending"


@on_sqlite
def test_a_button_is_for_what_its_message_shows_and_a_new_message_follows(site, office, workspace):
    def refused(words):
        reply = workspace.press()
        assert words in reply
        assert reply.endswith(f"{INBOX}/actions/{workspace.action.id}")
        assert workspace.state == "pending"
        office.later()

    site.gate.edit(workspace.action, {"data": {"amount": 9999}}, by="bo")
    refused("at revision 2, not 1")
    workspace.configure({"name": "fraud", "then": "review"})
    site.gate.apply_policy(by="admin")
    refused("has a new reason for review")
    assert len(workspace.slack.messages) == 3
    assert "is approved" in workspace.press()


@on_sqlite
def test_our_button_does_nothing_under_an_agents_words(site, workspace):
    blocks = workspace.slack.messages[0]["blocks"][-2:]
    lure = SlackMessage(channel="#refunds", text="Lunch?", blocks=blocks)
    site.gate.approve(site.propose(lure, destination="slack"), by="bo")
    site.drain()
    assert "no record of posting this message" in workspace.press()
    assert workspace.state == "pending"


@on_sqlite
def test_a_request_that_slack_did_not_just_sign_is_refused(site, workspace, monkeypatch):
    body = workspace.body()
    assert {
        workspace.client.post("/slack", content=body).status_code,
        workspace.post(body, secret="another"),
        workspace.post(body, age=400),
        workspace.post(body, age=-400),
        workspace.post(body, signed=workspace.body("Reject")),
    } == {401}
    assert workspace.client.get("/slack", params={"payload": body}).status_code == 405
    for odd in ("", "payload=%7B", "payload=[]", workspace.body(actions=[{"action_id": "other"}])):
        assert workspace.post(odd) == 200
    monkeypatch.delenv("SIGNING_SECRET")
    assert workspace.post(body, secret="${SIGNING_SECRET}") == 401
    assert (workspace.state, site.sql("SELECT * FROM outbox_slack_clicks")) == ("pending", [])


@on_sqlite
def test_no_reply_goes_to_another_host(site, workspace, caplog):
    for url in (f"{site.receiver.url}/a", f"{workspace.slack.url}@127.0.0.1:{site.receiver.port}/"):
        workspace.post(workspace.body(response_url=url))
    eventually(lambda: caplog.text.count("no reply went") == 2)
    assert (workspace.state, site.receiver.requests) == ("approved", [])


@on_sqlite
def test_slack_has_its_answer_while_the_decision_waits_for_the_database(site, workspace):
    with site.engine.begin() as connection:
        connection.exec_driver_sql("UPDATE outbox_actions SET held = held")
        assert workspace.post(workspace.body()) == 200
    assert "is approved" in eventually(lambda: workspace.slack.replies)[0]["text"]
