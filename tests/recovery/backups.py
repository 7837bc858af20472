"""Backing a site's database up and restoring it, and what an operator types afterwards."""

import sqlite3
import subprocess
from contextlib import closing

from outbox import Webhook
from tests.support.inside.store import parse_url
from tests.support.postgres import find_binaries


def back_up(site):
    """Return a function that restores this backup over the site's database, or into another."""
    file = site.folder / "backup"
    if site.url.startswith("sqlite"):
        database = parse_url(site.url).database
        _copy(database, file)
        return lambda: _copy(file, database)
    _run("pg_dump", site.url, "--format=custom", "--no-sync", "--file", file)
    return lambda url=site.url: _run("pg_restore", url, "--clean", "--if-exists", "-1", file)


def _copy(source, target):
    with closing(sqlite3.connect(source)) as old, closing(sqlite3.connect(target)) as new:
        old.backup(new)


def _run(program, url, *arguments):
    plain = url.replace("+psycopg", "")
    subprocess.run([find_binaries() / program, "--dbname", plain, *arguments], check=True)


def confirmed(site, *command, **options):
    """A command with filters: its dry run, and then the real thing."""
    token = site.cli_json(*command, "--dry-run")["confirm"]
    return site.cli_json(*command, "--confirm", token, **options)


def recover_and_resume(site):
    """Recover where no agent proposes anything again, so that the pause hides nothing."""
    site.cli("recover")
    site.cli("resume")


def send_the_rest(site):
    confirmed(site, "resolve", "--recovered", "--not-sent")
    confirmed(site, "retry", "--recovered")
    site.drain()


def reopen(site, action, event="again"):
    with site.engine.begin() as connection:
        return site.box.reopen(connection, action.key, Webhook(event=event))
