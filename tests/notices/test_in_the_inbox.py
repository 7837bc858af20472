"""Notices are actions, but they are neither anybody's work nor any agent's to read."""

import pytest

from tests.support.inbox import ServedInbox, answered
from tests.support.inside.review import Forbidden, Principal
from tests.support.programs import on_sqlite
from tests.web.reading import look


def test_the_overview_counts_a_notice_only_if_it_needs_attention(site, office):
    site.propose()
    site.drain()
    [notice] = office.notices
    inbox = site.enter_context(ServedInbox(site))
    api = inbox.as_reviewer()

    def counted():
        return [pile["state"] for pile in answered(api.get("/v1/status"))["actions"]]

    assert (notice.state, counted()) == ("delivered", ["pending"])
    for reviewer in (inbox.sign_in(), inbox.sign_in("cy", tenants=["acme"])):
        assert not any(float(bar["height"]) for bar in look(reviewer, "/overview").find("rect"))
    site.sql("UPDATE outbox_actions SET state = 'failed' WHERE id = :id", id=notice.id)
    assert counted() == ["pending", "failed"]


@on_sqlite
def test_no_agent_is_let_in_under_the_name_of_the_notices(site, office):
    with pytest.raises(Forbidden, match="belongs to the notices"):
        site.enter_context(ServedInbox(site)).as_agent("outbox-notices")
    with pytest.raises(Forbidden, match="belongs to the notices"):
        Principal("outbox-notices", "agent")
