"""A relay notices by itself that PostgreSQL isn't the one it knew."""

import pytest

from tests.recovery.backups import back_up, recover_and_resume, send_the_rest
from tests.support.postgres import Postgres, find_binaries, temporary_database
from tests.support.programs import on_postgresql, require
from tests.support.separated import separated
from tests.support.site import Site
from tests.support.stepping import Stepper
from tests.support.waiting import eventually


@pytest.fixture(scope="module")
def second_server():
    require(find_binaries(), "postgresql")
    with Postgres(fsync="off") as server:
        yield server


def test_a_running_relay_meets_a_promoted_standby(tmp_path, receiver, caplog):
    require(find_binaries(), "postgresql")
    with (
        Postgres(fsync="off") as primary,
        Site(tmp_path, primary.url, receiver) as site,
        separated(site),  # so that the relay is no superuser
    ):
        site.cli("pause", "--tenant", "acme")
        action = site.propose("pay", tenant="acme")
        site.drain()
        standby = Postgres(standby_of=primary, fsync="off", port=primary.port)
        site.callback(standby.__exit__)
        with site.running():
            site.cli("resume", "--tenant", "acme")
            site.reaches(action, "delivered")
            site.reaches(site.propose("running"), "delivered")
            primary.stop()
            standby.start()
            standby.promote()
            site.cli("resume", "--tenant", "acme")
            eventually(lambda: "recover --clone" in caplog.text)
            assert site.state(action) == "approved"
            recover_and_resume(site)
            assert "new timeline" in site.reaches(action, "unknown").waiting_for
            site.reaches(site.propose("later"), "delivered")
    assert sorted(receiver.events) == ["later", "pay", "running"]
    assert "new timeline" in caplog.text


@on_postgresql
def test_a_claim_itself_refuses_tables_that_were_restored(site):
    site.drain()
    daemon = Stepper(site.config)
    site.callback(daemon.close)
    action = site.propose()
    daemon.triage()
    back_up(site)()
    assert daemon.claim() == []
    recover_and_resume(site)
    site.drain()
    assert (site.box.events(action)[-1].code, site.receiver.events) == ("new_tables", [])
    send_the_rest(site)
    assert site.state(action) == "delivered"


@on_postgresql
@pytest.mark.parametrize("is_planned", [False, True])
def test_another_system_needs_more_than_lossless_failover(site, second_server, is_planned):
    site.drain()
    site.propose("pay")
    with temporary_database(second_server.url) as moved:
        back_up(site)(moved)
        site.url = moved
        site.configure(top={"lossless_failover": True})
        if is_planned:
            for options in (["--dry-run"], []):
                said = site.cli_json("recover", "--nothing-lost", *options)
                assert said["accepted"] == "new_system"
        else:
            assert "another PostgreSQL system" in site.cli("relay", "--drain", code=1).stderr
            recover_and_resume(site)
        site.drain()
        [action] = site.cli_json("list")
    if is_planned:
        assert (action["state"], site.receiver.events) == ("delivered", ["pay"])
    else:
        assert (action["result"]["error"], site.receiver.events) == ("new_system", [])
