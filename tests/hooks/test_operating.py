"""Seeing how hooks stand, and changing or retiring one."""

import json

from outbox import on_outcome
from tests.hooks.shop import cancelled, jobs, listen, notes
from tests.support.inside.plugins import registry
from tests.support.programs import on_sqlite
from tests.support.waiting import eventually


def retired(site, *states):
    """A hook that a relay has declared, and that no plugin has any longer."""
    listen(*states)
    site.drain()
    registry.hooks.clear()


def logged(site, type):
    rows = site.sql("SELECT actor, subject FROM outbox_operations WHERE type = :type", type=type)
    return [(actor, json.loads(subject)) for actor, subject in rows]


def test_status_and_drain_show_what_waits_and_what_fails(site):
    on_outcome("cancelled", name="broken")(lambda session, action: 1 / 0)
    action = cancelled(site)
    drained = site.cli("relay", "--drain").stdout
    assert "Remaining:\nHook broken: 1 waiting, 1 of them failing." in drained
    assert "No running relay has it" not in drained
    cancelled(site)
    [hook] = site.cli_json("status")["hooks"]
    assert (hook["name"], hook["waiting"], hook["failing"]) == ("broken", 2, 1)
    assert hook["oldest_failure"]["action_id"] == action.id
    assert "attempt 1: ZeroDivisionError at test_operating.py:" in site.cli("status").stdout
    assert site.cli_json("relay", "--drain")["hooks"][0]["failing"] == 2


@on_sqlite
def test_a_relay_that_lacks_a_hook_leaves_its_jobs_alone(site):
    retired(site, "delivered")
    site.propose(key="a")
    assert "`outbox forget-hook listener`" in site.cli("relay", "--drain").stdout
    assert [job.attempts for job in jobs(site)] == [0]
    listen("delivered")
    assert "Nothing remains" in site.cli("relay", "--drain").stdout
    assert notes(site) == ["listener a delivered"]


def test_forgetting_a_hook_removes_its_subscription_and_jobs_and_is_logged(site):
    listen("cancelled", name="kept")
    retired(site, "cancelled")
    cancelled(site)
    site.drain()
    cancelled(site)
    assert "did you mean 'listener'" in site.cli("forget-hook", "listner", code=1).stderr
    forgotten = site.cli_json("forget-hook", "listener", "--as", "kim")
    assert forgotten == {"hook": "listener", "jobs_dropped": 2}
    assert logged(site, "hook_forgotten") == [("kim", {"hook": "listener", "jobs": 2})]
    cancelled(site)
    site.drain()
    assert [job.hook for job in jobs(site)] == ["kept"] * 3
    assert [hook["name"] for hook in site.cli_json("status")["hooks"]] == ["kept"]


@on_sqlite
def test_a_hook_that_a_running_relay_has_is_not_forgotten(site):
    listen("cancelled")
    with site.running():
        eventually(lambda: [one for one in site.cli_json("status")["hooks"] if one["running"]])
        assert "a running relay has" in site.cli("forget-hook", "listener", code=1).stderr


@on_sqlite
def test_a_hook_is_not_called_for_a_state_that_it_no_longer_names(site):
    retired(site, "cancelled", "delivered")
    cancelled(site, "a")
    site.propose(key="b")
    site.drain()
    listen("delivered")
    site.drain()
    # It may be an old relay, restarting in the middle of a deploy.
    assert (notes(site), len(jobs(site))) == (["listener b delivered"], 1)
    site.sql("UPDATE outbox_hooks SET renewed_at = '2020-01-01T00:00:00.000000+00:00'")
    site.drain()
    assert (notes(site), jobs(site)) == (["listener b delivered"], [])
    assert logged(site, "hook_narrowed")[0][1] == {"hook": "listener", "jobs": 1}


@on_sqlite
def test_an_old_relay_leaves_the_states_that_only_a_newer_one_listens_to(site):
    listen("delivered")
    with site.running():
        eventually(lambda: site.cli_json("status")["relays"])
        registry.hooks.clear()
        retired(site, "cancelled", "delivered")
        cancelled(site, "a")
        site.propose(key="b")
        eventually(lambda: notes(site))
    assert notes(site) == ["listener b delivered"]
    assert [(job.state, job.attempts) for job in jobs(site)] == [("cancelled", 0)]
