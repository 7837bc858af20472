"""`outbox doctor` on databases that are unsafe, broken or away."""

from datetime import timedelta

import pytest
import sqlalchemy as sa

from tests.support.inside.daemon import database
from tests.support.inside.monitoring import storage
from tests.support.inside.store import metadata
from tests.support.postgres import Postgres, find_binaries
from tests.support.programs import on_postgresql, on_sqlite, require
from tests.support.proxy import DatabaseProxy
from tests.support.separated import separated
from tests.support.site import Site


def examine(site):
    findings = site.cli_json("doctor", code=1)
    return {one["check"]: f"{one['message']}. {one['advice']}" for one in findings}


def test_neither_doctor_nor_status_writes_or_sends(site):
    def everything():
        return [site.sql(f"SELECT * FROM {name}") for name in metadata.tables]

    site.propose()
    before = everything()
    assert "unserved" in examine(site)
    site.cli("status")
    assert (everything(), site.receiver.requests) == (before, [])


@pytest.mark.parametrize(
    ("backend", "damage", "said"),
    [
        ("postgresql", "DROP TABLE outbox_version", "Run `outbox migrate`"),
        (
            "sqlite",
            "UPDATE outbox_version SET version_num = '9999', oldest_gate = '9999'",
            "Upgrade the gated-outbox package",
        ),
        ("sqlite", "DROP TABLE outbox_claims", "lacks table outbox_claims"),
        (
            "postgresql",
            "DROP INDEX outbox_actions_claimable",
            "lacks index outbox_actions_claimable",
        ),
        (
            "sqlite",
            "ALTER TABLE outbox_relays DROP COLUMN stopped",
            "lacks column outbox_relays.stopped",
        ),
    ],
)
def test_a_broken_schema_hides_no_other_finding(site, damage, said):
    site.sql(damage)
    findings = examine(site)
    assert said in findings["schema"]
    assert "policy" in findings


@on_sqlite
def test_a_file_that_is_missing_is_not_created_and_one_that_is_no_database_is_named(site):
    site.configure(top={"database": "sqlite:///other.db"})
    assert "doesn't exist" in examine(site)["database"]
    assert not (site.folder / "other.db").exists()
    (site.folder / "other.db").write_text("words " * 100)
    assert "not a database" in examine(site)["database"]


@on_sqlite
def test_sqlites_modes(site):
    def hurry(connection, record):
        connection.execute("PRAGMA synchronous = NORMAL")

    site.engine.dispose()
    site.sql("PRAGMA journal_mode = DELETE")
    sa.event.listen(sa.Pool, "connect", hurry)  # The mode belongs to each connection.
    site.callback(sa.event.remove, sa.Pool, "connect", hurry)
    assert {"journal_mode", "synchronous"} <= examine(site).keys()


def test_an_old_snapshot_is_reported(site, monkeypatch):
    site.propose()
    with site.engine.connect() as reader:
        reader.exec_driver_sql("SELECT * FROM outbox_actions").fetchone()
        reader.exec_driver_sql("DELETE FROM outbox_events")
        assert "old_snapshot" not in examine(site)
        monkeypatch.setattr(storage, "OLD_SNAPSHOT", timedelta(0))
        monkeypatch.setattr(storage, "LARGE_WAL_BYTES", 0)
        assert "old_snapshot" in examine(site)


@on_postgresql
def test_a_database_that_has_moved_and_a_recovery_that_is_unfinished(site):
    site.sql("UPDATE outbox_installation SET system_id = '1', timeline = '1', table_id = '1/1'")
    assert "on another PostgreSQL system" in examine(site)["recovery"]
    site.sql("UPDATE outbox_installation SET recovery = 'restored'")
    assert "Finish it with `outbox recover`" in examine(site)["recovery"]


@on_postgresql
def test_the_daemons_role_can_run_every_check(site):
    with separated(site):
        site.propose()
        findings = examine(site)
    assert "unserved" in findings
    assert not findings.keys() & {"database", "schema"}


@on_postgresql
def test_a_silent_database_does_not_hang_it(site, monkeypatch):
    monkeypatch.setattr(database, "DEADLINE_SECONDS", 1)
    with DatabaseProxy(site.url) as proxy:
        site.configure(top={"database": proxy.url})
        proxy.spoil_commit_of("pg_settings", "silence")
        assert "no answer in time" in examine(site)["database"]


def test_an_unsafe_server_then_a_standby_then_none(tmp_path, receiver):
    require(find_binaries(), "postgresql")
    unsafe = dict.fromkeys(("fsync", "synchronous_commit", "full_page_writes", "autovacuum"), "off")
    with Postgres(**unsafe) as server, Site(tmp_path, server.url, receiver) as site:
        assert unsafe.keys() <= examine(site).keys()
        server.stop("fast")
        (server.folder / "data/standby.signal").touch()
        server.start()
        findings = examine(site)
        assert "standby" in findings
        assert "database" not in findings
        server.stop()
        site.configure(top={"database": server.url.replace("postgres@", "postgres:hunter22@")})
        findings = examine(site)
        assert "can't read the database" in findings["database"]
        assert "hunter22" not in str(findings)
