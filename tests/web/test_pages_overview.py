"""The overview's figures, and whom they concern."""

import socket
from datetime import UTC, datetime, timedelta

import pytest
import sqlalchemy as sa

from benchmarks.crowd import fill
from tests.support.inbox import answered
from tests.support.inside.store import metadata
from tests.support.programs import on_sqlite
from tests.support.receiver import Answer, drop
from tests.support.site import webhook
from tests.support.waiting import eventually
from tests.web.reading import judge, look

traffic = metadata.tables["outbox_traffic"]


def age_the_traffic(site, **ago):
    hour = datetime.now(UTC).replace(minute=0, second=0, microsecond=0) - timedelta(**ago)
    with site.engine.begin() as connection:
        connection.execute(traffic.update().values(hour=hour))


def test_each_attempt_is_counted_once_at_its_time(site, serve):
    site.configure(retry=[])
    site.receiver.script = [drop]
    earlier = site.propose(tenant="globex")
    site.drain()
    age_the_traffic(site, days=3, hours=12)
    site.gate.resolve(earlier, sent=True, by="admin")  # That isn't another delivery.
    site.receiver.script = [Answer(400)]
    site.propose_many(3, tenant="acme")
    site.drain()
    site.propose(tenant="acme")
    inbox = serve()
    ana, cy = inbox.sign_in(), inbox.sign_in("cy", tenants=["globex"])

    def bars(client, **query):
        heights = [float(bar["height"]) for bar in look(client, "/overview", **query).find("rect")]
        return sorted({number // 2 for number, height in enumerate(heights) if height})

    text = look(ana, "/overview").text
    for words in ("Waiting 1 Oldest", "None is running", "2 sent 1 attempt went wrong"):
        assert words in text
    assert "Trouble with 1 of the last 3" in text
    assert bars(ana, over="fortnight") == [10, 13]
    assert "2 sent 2 attempts went wrong" in look(ana, "/overview", over="fortnight").text
    assert (bars(cy), bars(cy, over="fortnight")) == ([], [10])
    assert "Quiet" in look(cy, "/overview").text


def test_old_traffic_is_forgotten(site):
    site.propose()
    site.drain()
    age_the_traffic(site, days=15)
    with site.running():
        eventually(lambda: not site.sql("SELECT * FROM outbox_traffic"))


@pytest.mark.parametrize("trouble", ["dead", "500"])
def test_a_receiver_that_is_still_being_retried_is_failing(site, serve, trouble):
    closed = site.enter_context(socket.socket())
    closed.bind(("127.0.0.1", 0))
    broken = webhook(site.receiver, retry=["1h"], dedupe_window="1d")
    if trouble == "dead":
        broken["url"] = f"http://127.0.0.1:{closed.getsockname()[1]}/"
    site.configure(destinations={"partner": webhook(site.receiver), "broken": broken})
    site.receiver.script = [Answer(500)] * (trouble == "500")
    waiting = site.propose(destination="broken")
    site.drain()
    site.propose_many(30)
    site.drain()
    site.gate.pause(agent="somebody-else", by="admin")
    assert site.state(waiting) == "approved"
    text = look(serve().sign_in(), "/overview").text
    assert "broken No relay Failing The receiver" in text
    assert "partner No relay Working" in text


def test_a_tenants_reviewer_learns_of_what_holds_their_own_and_no_more(site, serve):
    both = {name: webhook(site.receiver) for name in ("partner", "private")}
    site.configure(destinations=both)
    site.drain()
    site.configure(destinations=both, rules=[])
    site.gate.apply_policy(by="admin")
    site.propose(tenant="acme")
    site.propose(tenant="globex", destination="private")
    judge(site)
    for scope in ({"destination": "private"}, {"agent": "private-bot"}, {"tenant": "globex"}):
        site.gate.pause(**scope, reason="private reason", by="admin")
    inbox = serve()
    cy, api = inbox.sign_in("cy", roles=["operator"], tenants=["acme"]), inbox.as_reviewer("cy")
    assert "Nothing is paused." in look(cy, "/overview").text
    site.gate.pause(agent="bot", by="admin")
    site.gate.pause(destination="partner", by="admin")
    assert len(answered(api.get("/v1/status"))["pauses"]) == 2
    with site.running():
        eventually(lambda: answered(api.get("/v1/status"))["relays"])
        misspelt = api.post("/v1/pause", json={"tenant": "acme", "destination": "privat"})
        for answer in (cy.get("/overview"), api.get("/v1/status"), misspelt):
            assert "private" not in answer.text


def test_every_way_to_pause_names_the_likely_agent(site, serve):
    site.propose()
    site.drain()  # Nothing of its is waiting, as in a flood that is sent as fast as it comes.
    inbox = serve()
    assert "did you mean the agent 'bot'?" in site.cli("pause", "--agent", "BOT ", code=1).stderr
    api = inbox.as_reviewer("op", roles=["operator"])
    paused = answered(api.post("/v1/pause", json={"tenant": "bot"}))
    assert paused["holds"] == 0
    assert paused["warning"].endswith("has the tenant 'bot'; did you mean the agent 'bot'?")
    form = {"verb": "pause_as_typed", "agent": "new-bot"}
    page = inbox.sign_in("op").post("/overview", data=form, follow_redirects=True)
    assert "That pause held 0 unsent actions" in page.text
    assert "You paused" not in look(inbox.sign_in("op"), "/overview", paused=1, agent="bot").text


@on_sqlite
def test_the_work_for_the_overview_does_not_grow_with_the_outbox(site, serve):
    """Counted in the steps of SQLite's virtual machine, which no busy processor changes."""
    inbox, steps = serve(), []

    @sa.event.listens_for(inbox.gate.engine, "checkout")
    def count_steps(connection, *_):
        connection.set_progress_handler(lambda: steps.append(1), 100)

    ana = inbox.sign_in()
    site.gate.pause(agent="nobody", by="admin")

    def work(total):
        for table in ("listings", "subjects", "revisions", "keys", "events", "actions"):
            site.sql(f"DELETE FROM outbox_{table}")
        fill(site.engine, total, total // 2)
        steps.clear()
        assert "Waiting 1,000+" in look(ana, "/overview").text
        return len(steps)

    assert work(8_000) < 1.2 * work(2_400)
