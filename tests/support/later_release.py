"""A made-up next release, whose `outbox migrate` runs in a process of its own."""

import shutil
import subprocess
import sys
from pathlib import Path

from tests.support.inside.migrations import locks, runner, version

LATER = f"{int(version.SCHEMA_VERSION) + 1:04}"

_MIGRATION = f"""
import sqlalchemy as sa
from alembic import op

from outbox.migrations.steps import run_steps
from outbox.migrations.versions.v0002_safe_defaults import _widen_check

revision, down_revision = "{LATER}", "{version.SCHEMA_VERSION}"

def upgrade():
    run_steps({{"adding": add, "the rest": lambda: op.execute(LAST)}})

def add():
    for table in ("actions", "events", "revisions", "keys", "relays", "pruned"):
        op.add_column(f"outbox_{{table}}", sa.Column("later", sa.Text, server_default="x"))
    op.create_table("outbox_later", sa.Column("id", sa.Integer))
    _widen_check("outbox_actions", "known_state", "state <> ''")
    _widen_check("outbox_events", "legal_transition", "to_state <> ''")
"""
_PROGRAM = f"""
import sys
from outbox.store.schema import version
version.SCHEMA_VERSION = "{LATER}"
from outbox.migrations import functions, runner
runner.__file__, script = sys.argv.pop(1), functions._script()
functions._script = lambda: script + "-- later\\n"
from tests.support.inside.commands import main
main()
"""


def start_later_migration(site, last="SELECT 1"):
    """It adds columns and a table, allows any state, and ends with the statement `last`."""
    folder = site.folder / "later"
    shutil.copytree(Path(runner.__file__).parent, folder, dirs_exist_ok=True)
    (folder / "versions/later.py").write_text(f"{_MIGRATION}\nLAST = {last!r}\n")
    command = [sys.executable, "-c", _PROGRAM, folder / "runner.py", "--config", site.config]
    process = subprocess.Popen(
        [*command, "migrate"], stderr=subprocess.PIPE, text=True, cwd=Path(__file__).parents[2]
    )
    site.enter_context(process)
    site.callback(process.kill)
    return process


def migrate_later(site, last="SELECT 1"):
    process = start_later_migration(site, last)
    said = process.communicate()[1]
    assert process.returncode == 0, said
    return said


def recheck_at_once(monkeypatch):
    monkeypatch.setattr(version, "RECHECK_SECONDS", 0)


def give_up_at_once(monkeypatch):
    monkeypatch.setattr(locks, "GIVE_UP_SECONDS", 0)
