"""The brake: `outbox pause` and `outbox resume`."""

import re
import shlex
from concurrent.futures import ThreadPoolExecutor

import pytest

from outbox import Outbox, Webhook
from tests.support.faults import await_requests
from tests.support.inside.review import pauses_for_claiming
from tests.support.programs import on_postgresql, on_sqlite
from tests.support.receiver import Stall
from tests.support.site import webhook
from tests.support.waiting import eventually


@pytest.mark.parametrize(
    ("backend", "scope", "held"),
    [
        ("sqlite", [], {"plain", "mail", "rogue", "tenant", "tenant's mail"}),
        ("sqlite", ["--destination", "mail"], {"mail", "tenant's mail"}),
        ("sqlite", ["--agent", "rogue"], {"rogue"}),
        ("postgresql", ["--agent", "rogue"], {"rogue"}),
        ("sqlite", ["--tenant", "Ann's; shop"], {"tenant", "tenant's mail"}),
        ("postgresql", ["--destination", "mail", "--tenant", "Ann's; shop"], {"tenant's mail"}),
    ],
    ids=["everything", "destination", "agent", "agent", "tenant", "tenant at a destination"],
)
def test_a_pause_holds_its_scope_alone_and_each_action_says_how_to_lift_it(site, scope, held):
    site.configure(destinations=dict.fromkeys(["partner", "mail"], webhook(site.receiver)))
    site.propose(key="plain")
    site.propose(key="mail", destination="mail")
    site.propose(key="tenant", tenant="Ann's; shop")
    site.propose(key="tenant's mail", tenant="Ann's; shop", destination="mail")
    with site.engine.begin() as connection:
        rogue = Outbox(site.engine, agent="rogue")
        rogue.enqueue(connection, Webhook(event="e"), destination="partner", key="rogue")
    said = site.cli("pause", *scope, "--as", "olga", "--reason", "incident").output
    assert f"holds {len(held)} unsent" in said
    site.drain()
    waiting = site.box.list(state="approved")
    assert {action.key: action.attempts for action in waiting} == dict.fromkeys(held, 0)
    assert len(site.receiver.requests) == 5 - len(held)
    pattern = r"`outbox (resume.*)`, since olga paused .*: incident"
    [command] = {re.match(pattern, action.waiting_for)[1] for action in waiting}
    site.cli(*shlex.split(command))
    site.drain()
    assert site.count("delivered") == 5
    operations = site.sql("SELECT type FROM outbox_operations ORDER BY position")
    assert operations == [("paused",), ("policy_applied",), ("resumed",)]


def test_once_pause_returns_busy_relays_claim_nothing_new(site):
    def claims():
        return site.sql("SELECT count(*) FROM outbox_events WHERE type = 'claimed'")[0][0]

    busy = webhook(site.receiver, concurrency=2)
    site.configure(destinations={"partner": busy, "other": busy})
    site.propose_many(1000)
    with site.running(), site.running():
        for _ in range(3):
            await_requests(site.receiver, len(site.receiver.requests) + 5)
            site.cli("pause", "--destination", "partner")
            at_return = claims()
            eventually(lambda: not site.count("sending"))
            site.reaches(site.propose(destination="other"), "delivered")  # The relays are awake.
            assert claims() == at_return + 1
            assert site.count("approved")
            site.cli("resume", "--destination", "partner")


@on_postgresql
def test_pause_waits_for_a_claim_that_began_without_seeing_it(site):
    blocked = (
        "SELECT 1 FROM pg_stat_activity "
        "WHERE wait_event = 'advisory' AND datname = current_database()"
    )
    with ThreadPoolExecutor(1) as operator, site.engine.begin() as claiming:
        assert pauses_for_claiming(claiming) == []
        pause = operator.submit(site.cli, "pause")
        eventually(lambda: site.sql(blocked) or pause.done())
        assert not pause.done()
    assert "everything" in pause.result().output


@on_sqlite
def test_an_attempt_under_way_finishes_and_a_held_action_can_be_cancelled(site):
    site.configure(concurrency=1)
    stall = Stall()
    site.receiver.script = [stall]
    under_way, held = site.propose_many(2)
    with site.running():
        await_requests(site.receiver, 1)
        site.cli("pause")
        stall.release()
        site.reaches(under_way, "delivered")
        assert site.cancel(held) == "stopped"


@on_sqlite
def test_resume_lifts_one_pause_and_shows_those_that_remain(site):
    site.cli("pause")
    site.cli("pause", "--tenant", "acme", "--as", "olga")
    assert "by olga: tenant 'acme'" in site.cli("resume").output
    assert "no pause on exactly everything" in site.cli("resume", code=1).stderr
    assert [one["tenant"] for one in site.cli_json("status")["pauses"]] == ["acme"]


@on_sqlite
@pytest.mark.parametrize(
    ("scope", "complaint"),
    [
        (["--destination", "partnr"], "did you mean 'partner'"),
        (["--tenant", ""], "tenant: must not be blank"),
        (["--agent", "a", "--tenant", "b"], "not both"),
    ],
)
def test_a_mistaken_scope_pauses_nothing(site, scope, complaint):
    assert complaint in site.cli("pause", *scope, code=1).stderr
    assert site.cli_json("status")["pauses"] == []


@on_sqlite
def test_the_actions_of_a_removed_destination_wait_and_say_so(site):
    site.cli("pause")
    approved = site.propose()
    site.drain()
    site.cli("resume")
    proposed = site.propose()
    without = {"other": webhook(site.receiver)}
    with site.running(site.configure(destinations=without, path=site.folder / "other.toml")):
        site.reaches(site.propose(destination="other"), "delivered")
        for action in map(site.box.get, (approved, proposed)):
            assert "no relay has a destination named 'partner'" in action.waiting_for
    site.drain()
    assert [site.reaches(one, "delivered").attempts for one in (approved, proposed)] == [1, 1]
