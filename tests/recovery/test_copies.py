"""A SQLite file that may be a copy sends nothing, and one that is only renamed goes on."""

import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from outbox import Outbox, on_outcome
from outbox.workspace import Workspace
from tests.notices.office import Office
from tests.recovery.backups import recover_and_resume, send_the_rest
from tests.support.inside.store import sqlite_files
from tests.support.waiting import eventually


@pytest.fixture
def backend():
    return "sqlite"


def file_of(site):
    return Path(site.url.removeprefix("sqlite:///"))


def at_rest(site):
    """The file, with all of its log written into it."""
    site.engine.dispose()
    with closing(sqlite3.connect(file_of(site))) as database:
        database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    return file_of(site)


def elsewhere(site):
    (site.folder / "elsewhere").mkdir()
    return site.folder / "elsewhere" / "app.db"


def use(site, file):
    site.config.write_text(site.config.read_text().replace(site.url, f"sqlite:///{file}"))
    site.url = f"sqlite:///{file}"
    site.box = Outbox(site.url, agent="bot")
    site.engine = site.box.engine
    site.callback(site.engine.dispose)


def contents(site):
    with closing(sqlite3.connect(file_of(site))) as database:
        return list(database.iterdump())


def backup(source, target):
    with closing(sqlite3.connect(source)) as old, closing(sqlite3.connect(target)) as new:
        old.backup(new)


def vacuum_into(source, target):
    with closing(sqlite3.connect(source)) as database:
        database.execute("VACUUM INTO ?", [str(target)])


def delete_and_copy(source, target):
    """The new file may well get the inode of the old."""
    target.unlink()
    shutil.copy(source, target)


def assert_it_waits_for_a_person(site):
    before, sent = contents(site), list(site.receiver.events)
    for said in (site.cli("relay", "--drain", code=1).stderr, site.cli("doctor", code=1).output):
        assert "--nothing-lost" in said
        assert "--clone" in said
    assert (contents(site), site.receiver.events) == (before, sent)


@pytest.mark.parametrize("copy", [shutil.copy, shutil.copy2, backup, vacuum_into])
def test_a_copy_sends_nothing_and_its_original_goes_on(site, copy):
    paid, cancelled = site.propose("paid"), site.propose("cancelled")
    copy(at_rest(site), target := elsewhere(site))
    site.cancel(cancelled)
    site.drain()
    use(site, target)
    assert_it_waits_for_a_person(site)
    assert "may be a copy" in site.box.get(paid).waiting_for
    assert site.cancel(paid) == "too_late"

    site.cli("recover", "--clone")
    site.propose("its own")
    site.drain()
    assert site.receiver.events == ["paid", "its own"]


def test_a_cancel_by_filter_in_a_copy_is_too_late_as_one_by_id_is(site):
    site.propose()
    shutil.copy(at_rest(site), target := elsewhere(site))
    use(site, target)
    chosen = "cancel", "--since", "1h"
    token = site.cli_json(*chosen, "--dry-run")["confirm"]
    assert "Too late for 1" in site.cli(*chosen, "--confirm", token, code=1).stderr


def test_a_relay_on_a_copy_calls_no_hook_and_posts_no_notice_until_it_is_told(
    site, plugins, caplog
):
    office, heard = site.enter_context(Office(site)), []
    on_outcome("cancelled", name="hook")(lambda session, action: heard.append(action.key))
    site.drain()
    site.cancel(site.propose(key="cancelled"))
    site.propose("to review")
    shutil.copy(at_rest(site), target := elsewhere(site))
    use(site, target)
    before = contents(site)
    with site.running():
        eventually(lambda: "recover --nothing-lost" in caplog.text)
    assert (contents(site), heard, office.heard) == (before, [], [])

    caplog.clear()
    with site.running():
        eventually(lambda: "recover --clone" in caplog.text)
        assert site.cli_json("recover", "--nothing-lost")["accepted"] == "new_file"
        eventually(lambda: heard == ["cancelled"] and office.heard)


@pytest.mark.parametrize(
    "restore", [shutil.copy, shutil.copy2, backup, os.replace, delete_and_copy]
)
def test_a_backup_that_is_put_back_sends_nothing_again(site, restore):
    action = site.propose("paid")
    shutil.copy2(at_rest(site), saved := elsewhere(site))
    site.drain()
    restore(saved, at_rest(site))
    assert_it_waits_for_a_person(site)
    site.cli("recover", "--nothing-lost", "--dry-run")
    assert_it_waits_for_a_person(site)

    recover_and_resume(site)
    site.propose("later")
    site.drain()
    assert (site.state(action), site.receiver.events) == ("unknown", ["paid", "later"])


def test_a_restore_under_a_running_relay_stops_it(site, caplog):
    action = site.propose("paid")
    backup(file_of(site), saved := elsewhere(site))
    with site.running():
        site.reaches(action, "delivered")
        backup(saved, file_of(site))
        eventually(lambda: "recover --nothing-lost" in caplog.text)
    assert (site.state(action), site.receiver.events) == ("proposed", ["paid"])


def test_a_new_file_with_the_same_inode_is_a_copy(site):
    """As on a fresh volume, which numbers its files as the last one did."""
    if not sqlite_files.identify(file_of(site))[1]:
        pytest.skip("this file system keeps no time of birth")
    site.propose()
    shutil.copy(at_rest(site), target := elsewhere(site))
    use(site, target)
    site.sql("UPDATE outbox_installation SET system_id = :inode", inode=target.stat().st_ino)
    assert_it_waits_for_a_person(site)


@pytest.mark.parametrize("reach", [os.rename, os.link, os.symlink])
def test_the_same_file_under_another_name_is_no_copy(site, reach):
    site.propose("before")
    site.drain()
    site.propose("after")
    reach(at_rest(site), target := elsewhere(site).with_name("renamed.db"))
    use(site, target)
    site.drain()
    assert site.receiver.events == ["before", "after"]


def test_nor_is_one_that_was_vacuumed_or_whose_birth_is_hidden(site, monkeypatch):
    site.drain()
    site.propose("paid")
    with closing(sqlite3.connect(at_rest(site))) as database:
        database.execute("VACUUM")
    file_of(site).chmod(0o600)
    monkeypatch.setattr(sqlite_files, "birth_time", lambda name, details: 0)
    site.drain()
    assert site.receiver.events == ["paid"]


@pytest.mark.parametrize("mark", [b"", b"\xff\x00", b"another-installation 999"])
def test_a_mark_that_is_damaged_or_anothers_stops_nothing(site, mark):
    Path(f"{file_of(site)}-outbox_mark").write_bytes(mark)
    site.propose("paid")
    site.drain()
    assert site.receiver.events == ["paid"]


def test_a_file_that_has_no_place_yet_gets_one_as_it_is_migrated(site):
    site.propose("paid")
    site.sql("UPDATE outbox_installation SET system_id = NULL, timeline = NULL, table_id = NULL")
    site.cli("migrate")
    shutil.copy(at_rest(site), target := elsewhere(site))
    site.drain()
    use(site, target)
    site.cli("migrate")
    assert_it_waits_for_a_person(site)
    recover_and_resume(site)
    send_the_rest(site)
    assert site.receiver.events == ["paid", "paid"]  # on the operator's word alone


def test_a_workspace_leaves_the_mark_with_its_database(site, tmp_path_factory, monkeypatch):
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path_factory.mktemp("state")))
    workspace = Workspace(site.folder)
    at_rest(site)
    checkpoint = workspace.create()
    site.drain()
    mark = Path(f"{at_rest(site)}-outbox_mark")
    before = mark.read_bytes()
    workspace.restore(checkpoint.id)
    assert mark.read_bytes() == before
