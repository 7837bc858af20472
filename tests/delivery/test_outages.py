"""A database that goes away at the worst moment."""

import pytest

from tests.support.faults import await_requests
from tests.support.inside.daemon import database
from tests.support.postgres import Postgres, find_binaries
from tests.support.programs import on_postgresql, require
from tests.support.proxy import DatabaseProxy
from tests.support.receiver import Answer, Stall
from tests.support.site import Site
from tests.support.waiting import eventually

CLAIM, SETTLE = "INSERT INTO outbox_claims", "DELETE FROM outbox_claims"
SENT_ONCE = ["proposed", "approved", "claimed", "delivered"]


class TestRestart:
    @pytest.fixture
    def server(self):
        require(find_binaries(), "postgresql")
        # The relay must make its own commits durable, whatever the server's default.
        with Postgres(synchronous_commit="off", wal_writer_delay="10s") as server:
            yield server

    @pytest.fixture
    def site(self, tmp_path, server, receiver):
        with Site(tmp_path, server.url, receiver) as site:
            site.configure(timeout="2m")
            yield site

    def test_a_crash_just_as_the_receiver_answers_costs_nothing(self, site, server, caplog):
        stall = Stall()
        site.receiver.script = [stall]
        action = site.propose()
        with site.running():
            await_requests(site.receiver, 1)
            server.stop()
            stall.release()
            eventually(lambda: "waiting for the database" in caplog.text)
            server.start()
            site.reaches(action, "delivered")
            site.reaches(site.propose("afterwards"), "delivered")
        assert site.history(action) == SENT_ONCE
        assert site.receiver.events == ["thing.happened", "afterwards"]
        assert "unexpected failure" not in caplog.text

    def test_a_result_is_kept_while_the_server_is_read_only(self, site, server, caplog):
        """As in a failover, when the name points at a standby for a while."""
        stall = Stall()
        site.receiver.script = [stall]
        action = site.propose()
        with site.running():
            await_requests(site.receiver, 1)
            with site.engine.connect().execution_options(isolation_level="AUTOCOMMIT") as admin:
                # Sessions that start now stay read-only for good, like those on a standby.
                admin.exec_driver_sql("ALTER ROLE postgres SET default_transaction_read_only = on")
                admin.exec_driver_sql(
                    "SELECT pg_terminate_backend(pid, 10000) FROM pg_stat_activity "
                    "WHERE backend_type = 'client backend' AND pid <> pg_backend_pid()"
                )
                stall.release()
                log = server.folder / "log"
                eventually(lambda: log.read_text().count("SELECT FOR NO KEY UPDATE in a read") >= 5)
                admin.exec_driver_sql("ALTER ROLE postgres RESET default_transaction_read_only")
            site.reaches(action, "delivered")
        assert site.history(action) == SENT_ONCE
        assert "can't record" not in caplog.text


@on_postgresql
@pytest.mark.parametrize("fault", ["commit_lost", "acknowledgement_lost", "silence"])
class TestUnconfirmedCommit:
    @pytest.fixture
    def proxy(self, site, fault, monkeypatch):
        if fault == "silence":
            monkeypatch.setattr(database, "DEADLINE_SECONDS", 3)
        with DatabaseProxy(site.url) as proxy:
            site.configure(top={"database": proxy.url}, retry=["0s"], timeout="2m")
            yield proxy
            assert proxy.struck.is_set()

    def test_a_claim_is_given_back_and_then_sent_once(self, site, proxy, fault):
        proxy.spoil_commit_of(CLAIM, fault)
        action = site.propose()
        site.drain()
        given_back = [] if fault == "commit_lost" else ["claimed", "released"]
        assert site.history(action) == [*SENT_ONCE[:2], *given_back, *SENT_ONCE[2:]]
        assert (site.box.get(action).attempts, len(site.receiver.requests)) == (1, 1)

    def test_a_result_is_recorded_and_counted_once(self, site, proxy, fault):
        proxy.spoil_commit_of(SETTLE, fault)
        action = site.propose()
        assert site.cli_json("relay", "--drain") == {"delivered": 1, "remaining": [], "hooks": []}
        assert site.history(action) == SENT_ONCE
        assert len(site.receiver.requests) == 1

    def test_a_failure_and_the_next_claim_in_one_commit_spend_one_attempt(self, site, proxy, fault):
        proxy.spoil_commit_of(SETTLE, fault)
        site.receiver.script = [Answer(409)]
        action = site.propose()
        site.drain()
        done = site.box.get(action)
        assert (done.state, done.attempts, len(site.receiver.requests)) == ("delivered", 2, 2)
        assert site.history(action).count("retry_scheduled") == 1
        assert "late_result" not in site.history(action)
