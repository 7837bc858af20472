"""P2: while relays disagree about a receiver, each action goes where its reviewer saw it go."""

import pytest

from outbox import NotAllowed
from tests.support.site import webhook
from tests.support.waiting import eventually


def pointing_at(site, path, **settings):
    table = webhook(site.receiver, url=f"{site.receiver.url}{path}", **settings)
    file = site.folder / f"{len(path)}.toml"
    return site.configure(rules=[], destinations={"partner": table}, path=file)


def relays_running(site, count):
    eventually(lambda: len(site.cli_json("status")["relays"]) == count)


def test_one_approval_each_is_enough_during_a_rolling_deploy(site):
    site.configure(rules=[])
    with site.running(pointing_at(site, "/old")):
        actions = [site.reaches(one, "pending") for one in site.propose_many(20)]
        with site.running(pointing_at(site, "/newer")):
            relays_running(site, 2)
            findings = site.cli("doctor", "--strict", code=1).output
            assert "disagree about the receiver of 'partner'" in findings
            actions += [site.reaches(one, "pending") for one in site.propose_many(20)]
            site.gate.approve_all(actions, by="ana")
            eventually(lambda: site.count("delivered") == 40)
    went_to = {request.json["type"]: request.path for request in site.receiver.requests}
    for action in actions:
        assert f"{went_to[action.key]} (" in action.review.receiver
        assert "approval_voided" not in site.history(action)


def test_what_waits_follows_the_new_receiver_once_the_old_relay_has_gone(site):
    site.configure(rules=[])
    with site.running(pointing_at(site, "/old")) as old:
        shown = site.reaches(site.propose(), "pending")
        with site.running(pointing_at(site, "/newer")):
            relays_running(site, 2)
            old.stop()
            eventually(lambda: site.history(shown).count("held_for_review") == 2)
            with pytest.raises(NotAllowed, match="new receiver"):
                site.gate.approve(shown, by="ana")
            assert "/newer" in site.cli("show", shown.id).output
            site.gate.approve(site.box.get(shown), by="ana")
            site.reaches(shown, "delivered")
    assert [request.path for request in site.receiver.requests] == ["/newer"]


def test_reviewers_see_no_token_from_the_url(site):
    action = site.propose()
    site.drain(pointing_at(site, "/hooks/T0K3N/x9y8?key=hunter2"))
    shown = site.box.get(action).review.receiver
    assert shown.startswith(f"127.0.0.1:{site.receiver.port}/hooks/.../... (")
    assert "hunter2" not in shown
