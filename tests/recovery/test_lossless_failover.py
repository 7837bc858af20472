"""With `lossless_failover`, a running relay goes on after a failover unless it can prove a loss."""

from contextlib import ExitStack
from datetime import timedelta

import psycopg
import pytest

from tests.recovery.backups import recover_and_resume
from tests.support.inside.housekeeping import last_beat
from tests.support.postgres import Postgres, find_binaries, run_script
from tests.support.programs import require
from tests.support.separated import separated
from tests.support.site import Site
from tests.support.waiting import eventually

LOST = "may have lost its latest history"


class Pair(ExitStack):
    """A site on a primary, and a standby that the site reaches only once it has the same port."""

    def __init__(self, folder, receiver):
        super().__init__()
        self.primary = self.enter_context(Postgres(fsync="off"))
        self.standbys = self.enter_context(ExitStack())
        self.site = self.enter_context(Site(folder, self.primary.url, receiver))
        self.enter_context(separated(self.site))  # so that the relay is no superuser
        self.site.configure(top={"lossless_failover": True})

    def back_up(self):
        self.standby = Postgres(standby_of=self.primary, fsync="off")
        self.standbys.callback(self.standby.__exit__)

    def promote(self):
        self.primary.stop()
        if not (self.standby.folder / "data/postmaster.pid").exists():
            self.standby.start()
        self.standby.promote()

    def on_the_standby(self, *command):
        url = self.site.url.replace(f":{self.primary.port}/", f":{self.standby.port}/")
        config = self.site.folder / "standby.toml"
        config.write_text(self.site.config.read_text().replace(self.site.url, url))
        assert self.site.spawn(*command, config=config).wait() == 0

    def move_the_port(self):
        run_script(self.standby.url, f"ALTER SYSTEM SET port = {self.primary.port}")
        self.standby.stop("fast")
        self.standby.start()

    def ask(self, query):
        with psycopg.connect(self.primary.url, autocommit=True) as connection:
            return connection.execute(query).fetchall()

    def beat(self, relay):
        return self.ask(f"SELECT seen_at FROM outbox_relays WHERE name = '{relay.name}'")

    def await_a_beat(self, relay):
        before = self.beat(relay)
        eventually(lambda: self.beat(relay) != before)


@pytest.fixture
def pair(tmp_path, receiver):
    require(find_binaries(), "postgresql")
    with Pair(tmp_path, receiver) as pair:
        yield pair


@pytest.mark.parametrize("lost", ["its last beat", "all its beats"])
def test_what_a_lossy_failover_forgot_is_not_sent_again(pair, caplog, lost):
    site = pair.site
    site.cli("pause", "--tenant", "acme")
    action = site.propose("pay", tenant="acme")
    if lost == "all its beats":
        pair.back_up()
    with site.running() as relay:
        site.reaches(site.propose("running"), "delivered")
        if lost == "its last beat":
            pair.back_up()
            pair.await_a_beat(relay)
        site.cli("resume", "--tenant", "acme")
        site.reaches(action, "delivered")
        pair.promote()
        pair.on_the_standby("resume", "--tenant", "acme")
        pair.move_the_port()
        eventually(lambda: LOST in caplog.text or site.receiver.events.count("pay") > 1)
        assert site.receiver.events == ["running", "pay"]
        assert LOST in site.cli("relay", "--drain", code=1).stderr  # A new relay waits too.
        recover_and_resume(site)
        pair.await_a_beat(relay)
        site.reaches(site.propose("later"), "delivered")
        assert site.state(action) == "unknown"
    assert site.receiver.events == ["running", "pay", "later"]


@pytest.mark.parametrize(
    ("first", "stops"),
    [("relay --drain", True), ("recover --nothing-lost", False), ("recover", False)],
)
def test_a_person_who_came_first_settles_it_and_a_new_relay_does_not(pair, first, stops):
    site = pair.site
    pair.back_up()
    with site.running() as relay:
        site.reaches(site.propose("running"), "delivered")
        pair.promote()
        pair.on_the_standby(*first.split())
        pair.move_the_port()
        eventually(lambda: pair.beat(relay))
        assert (LOST in site.cli("relay", "--drain", code=int(stops)).stderr) == stops


def test_a_beat_so_old_that_a_relay_may_have_deleted_it_proves_nothing(pair, monkeypatch):
    monkeypatch.setattr(last_beat, "REMEMBER_RELAYS", timedelta(0))
    pair.back_up()
    with pair.site.running() as relay:
        pair.site.reaches(pair.site.propose("running"), "delivered")
        pair.promote()
        pair.move_the_port()
        eventually(lambda: pair.beat(relay))
        pair.site.cli("relay", "--drain")


def test_a_failover_that_loses_nothing_confirmed_stops_nothing(pair, caplog):
    site = pair.site
    pair.back_up()
    pair.standby.start()
    run_script(pair.primary.url, "ALTER SYSTEM SET synchronous_standby_names = '*'")
    pair.ask("SELECT pg_reload_conf()")
    eventually(lambda: pair.ask("SELECT FROM pg_stat_replication WHERE sync_state = 'sync'"))
    with site.running() as relay:
        site.reaches(site.propose("running"), "delivered")
        pair.standby.stop("fast")
        confirmed = pair.beat(relay)
        cancel = "SELECT pg_cancel_backend(pid) FROM pg_stat_activity WHERE wait_event = 'SyncRep'"
        # Each cancel makes a commit visible that the standby will never have.
        eventually(lambda: (pair.ask(cancel), pair.beat(relay))[1] != confirmed)
        pair.promote()
        pair.move_the_port()
        pair.await_a_beat(relay)
        site.reaches(site.propose("later"), "delivered")
    assert "going on, since lossless_failover is set" in caplog.text
    assert LOST not in caplog.text
