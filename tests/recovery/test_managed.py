"""On a managed PostgreSQL, the relay watches what it can read, and says what it can't."""

import json
from contextlib import contextmanager

import pytest
import sqlalchemy as sa
from click.testing import CliRunner

from outbox import on_outcome
from outbox.migrations import migrate
from tests.notices.office import Office
from tests.recovery.backups import back_up, recover_and_resume
from tests.support.postgres import Postgres, find_binaries, run_script
from tests.support.programs import require
from tests.support.separated import separated
from tests.support.site import Site, main
from tests.support.waiting import eventually

SYSTEM = ("pg_control_system()",)
WAL = ("pg_current_wal_lsn()", "pg_walfile_name(pg_lsn)")
TIMELINE = (*WAL, "pg_control_checkpoint()", "pg_control_recovery()")


@pytest.fixture
def backend():
    return "postgresql"


@contextmanager
def refusing(url, functions, way="fails"):
    """In this database alone. A revocation binds no superuser."""
    doing, undoing = [], []
    for function in functions:
        name = function.partition("(")[0]
        if way == "revoked":
            doing += [f"REVOKE ALL ON FUNCTION {function} FROM PUBLIC"]
            undoing += [f"GRANT ALL ON FUNCTION {function} TO PUBLIC"]
            continue
        doing += [f"ALTER FUNCTION {function} RENAME TO hidden_{name}"]
        if way == "fails":
            doing += [
                f"CREATE FUNCTION pg_catalog.{function} RETURNS text LANGUAGE plpgsql AS "
                "$$BEGIN RAISE SQLSTATE '55000' USING MESSAGE = 'wal_level must be logical'; END$$"
            ]
            undoing += [f"DROP FUNCTION {function}"]
        undoing += [f"ALTER FUNCTION hidden_{function} RENAME TO {name}"]
    run_script(url, ";".join(doing))
    yield
    run_script(url, ";".join(undoing))


def findings(site):
    """The exit code is left aside, since it depends on the server's `fsync`."""
    said = CliRunner().invoke(main, ["--config", str(site.config), "doctor", "--json"])
    return {one["check"]: one["message"] for one in json.loads(said.stdout)}


def assert_it_sends(site):
    action = site.propose()
    site.drain()
    assert site.state(action) == "delivered"


def assert_it_waits(site, cause):
    assert "--clone" in site.cli("relay", "--drain", code=1).stderr
    assert site.cli_json("recover", "--nothing-lost", "--dry-run")["accepted"] == cause


@pytest.mark.parametrize("way", ["fails", "missing"])
def test_all_works_on_a_server_that_tells_nothing(url, tmp_path, receiver, way):
    with refusing(url, (*SYSTEM, *TIMELINE), way):
        engine = sa.create_engine(sa.make_url(url), poolclass=sa.NullPool)
        with engine.begin() as connection:  # The caller's transaction goes on.
            migrate(connection)
            connection.exec_driver_sql("CREATE TABLE orders (id int)")
        with Site(tmp_path, url, receiver) as site:
            assert_it_sends(site)
            assert "system id or timeline" in findings(site)["unwatched"]
            back_up(site)()
            assert_it_waits(site, "new_tables")
            recover_and_resume(site)
            assert_it_sends(site)


@pytest.mark.parametrize(
    ("functions", "column", "cause"),
    [(SYSTEM, "system_id", "new_system"), (TIMELINE, "timeline", "new_timeline")],
)
def test_a_reading_may_come_and_go(site, caplog, functions, column, cause):
    def recorded():
        with site.daemon.connect() as connection:
            return connection.scalar(sa.text(f"SELECT {column} FROM outbox_installation"))

    with separated(site):
        with refusing(site.owner_url, functions, "revoked"):
            site.cli("recover", "--nothing-lost")
            assert recorded() is None
        assert_it_sends(site)
        first = recorded()
        assert first
        assert "unwatched" not in findings(site)

        with refusing(site.owner_url, functions, "revoked"):
            assert_it_sends(site)
            assert findings(site)["unwatched"] in caplog.text
            assert recorded() == first
            run_script(site.owner_url, f"UPDATE outbox_installation SET {column} = '99'")
            assert_it_sends(site)
        assert_it_waits(site, cause)


def test_a_promotion_shows_at_once_without_the_functions_for_the_log(tmp_path, receiver):
    require(find_binaries(), "postgresql")
    with Postgres(fsync="off") as primary, Site(tmp_path, primary.url, receiver) as site:
        standby = Postgres(standby_of=primary, fsync="off", port=primary.port)
        site.callback(standby.__exit__)
        primary.stop()
        standby.start()
        standby.promote()
        with refusing(site.url, WAL):
            assert_it_waits(site, "new_timeline")
            site.cli("recover", "--nothing-lost")
        assert_it_sends(site)  # Both ways of reading it agree.


def on_neon(site, **settings):
    database = sa.make_url(site.url).database
    for name, value in settings.items():
        run_script(site.url, f"ALTER DATABASE {database} SET neon.{name} = '{value}'")
    site.engine.dispose()


@pytest.mark.parametrize(
    "change",
    [{"branch_id": "br-copy", "timeline_id": "b2"}, {"timeline_id": "b2"}, {"branch_id": "br-b"}],
    ids=["branch", "restore in place", "id alone"],
)
def test_a_neon_branch_sends_nothing_of_its_parents(site, change):
    site.configure(top={"lossless_failover": True})
    on_neon(site, branch_id="br-main", timeline_id="a1")
    migrate(site.url)
    action = site.propose("the parent's")
    on_neon(site, **change)
    assert_it_waits(site, "new_branch")
    assert "Neon branch" in site.box.get(action).waiting_for
    migrate(site.url)
    assert "Neon branch" in findings(site)["recovery"]
    site.cli("recover", "--clone")
    site.propose("its own")
    site.drain()
    assert site.receiver.events == ["its own"]


def test_a_copy_calls_no_hook_and_posts_no_notice_until_it_is_told(site, plugins, caplog):
    office, heard = site.enter_context(Office(site)), []
    on_outcome("cancelled", "unknown", name="hook")(lambda _, action: heard.append(action.key))
    site.drain()
    site.cancel(site.propose(key="the original's"))
    action = site.propose("to review")
    back_up(site)()
    with site.running():
        eventually(lambda: "recover --clone" in caplog.text)
        assert site.state(action) == "proposed"
        site.cli("recover", "--clone")
        site.cancel(site.propose(key="its own"))
        eventually(lambda: heard)
    assert (heard, office.heard) == (["its own"], [])
