"""A request for changes from Slack, and the notice of the revision."""

import json

from outbox import Webhook
from tests.notices.test_slack_buttons import SECRET, Workspace
from tests.support.programs import on_sqlite


@on_sqlite
def test_a_press_sends_it_back_and_the_next_notice_shows_the_difference(site, office, monkeypatch):
    monkeypatch.setenv("SIGNING_SECRET", SECRET)
    workspace = Workspace(site, office)
    assert "needs a reason" in workspace.press("Request changes")
    assert "waits for its agent" in workspace.press("Request changes", reason="Make it a credit")
    assert "Nothing was done" in workspace.press()
    office.later()
    assert len(workspace.slack.messages) == 1

    with site.engine.begin() as connection:
        site.box.reopen(connection, workspace.action.key, Webhook(event="credit"), tenant="acme")
    office.later()
    notice = json.dumps(workspace.slack.messages[-1], ensure_ascii=False)
    assert "ana asked for changes: Make it a credit" in notice
    assert "→" in notice
    assert "is approved" in workspace.press()
