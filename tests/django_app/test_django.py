"""Django projects, each in processes of its own."""

import json
import os
import re
import shlex
import shutil
import signal
import subprocess
import sys
from itertools import pairwise
from pathlib import Path

import pytest
import sqlalchemy as sa

from outbox import Outbox
from tests.manual.pages import ROOT, blocks
from tests.operations.test_production import Shop
from tests.support.programs import on_postgresql, on_sqlite
from tests.support.site import SECRET
from tests.support.waiting import eventually

PAGE = "docs/guides/agents/django.md"
CREDIT = """
from django.db import connections, transaction
from outbox import Webhook
from outbox.django import box
from shop.models import Credit, Order
with transaction.atomic({alias!r}):
    order = Order.objects.using({alias!r}).create()
    Credit.objects.using({alias!r}).create(order=order)
    credit = Webhook(event="credit", data=dict(order=order.id))
    box.enqueue(connections[{alias!r}], credit, destination="partner", key="credit")
assert box.find("credit")
"""


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch, receiver):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")  # The others are slow to load.
    monkeypatch.setenv("PYTEST_ADDOPTS", "-p django -p gated_outbox")
    monkeypatch.setenv("PARTNER_URL", receiver.url)
    monkeypatch.setenv("PARTNER_SECRET", SECRET)


@pytest.fixture
def project(tmp_path, url, monkeypatch):
    shutil.copytree(Path(__file__).with_name("project"), tmp_path, dirs_exist_ok=True)
    monkeypatch.setenv("SHOP_SETTINGS", json.dumps({"DATABASES": {"default": entry_for(url)}}))


def entry_for(url):
    url = sa.make_url(url)
    if url.get_backend_name() == "sqlite":
        return {"ENGINE": "django.db.backends.sqlite3", "NAME": url.database}
    return {
        "ENGINE": "django.db.backends.postgresql",
        "NAME": url.database,
        "USER": url.username,
        "PASSWORD": url.password,
        "HOST": url.host or url.query.get("host"),
        "PORT": url.port or url.query.get("port"),
        # Our connections and Django's then start in different zones.
        "TIME_ZONE": "Asia/Tokyo",
    }


def run(*words, exits=0):
    done = subprocess.run(words, capture_output=True, text=True)
    assert done.returncode == exits, done.stdout + done.stderr
    return done.stdout + done.stderr


def manage(*words, exits=0):
    return run("python", "manage.py", *words, exits=exits)


def migrate_and(code):
    """Both in one process, since each takes long to start."""
    start = "from django.core.management import call_command; call_command('migrate')"
    return manage("shell", "-c", f"{start}\n{code}")


def ask(url, query):
    engine = Outbox(url).engine
    with engine.begin() as connection:
        result = connection.exec_driver_sql(query)
        rows = result.scalars().all() if result.returns_rows else None
    engine.dispose()
    return rows


def test_a_new_project_follows_the_page_to_its_first_delivery(receiver):
    run("django-admin", "startproject", "mysite", ".")
    install, *files, running = blocks(PAGE)[:5]
    commands = (install.text + running.text).splitlines()
    assert len(commands) <= 4
    assert sum(bool(line) for file in files for line in file.text.splitlines()[1:]) <= 10
    for file in files:
        with Path(file.file).open("a") as written:
            written.write(file.text.replace("https://partner.example.com", receiver.url))
    _install, migrate, propose, serve = map(shlex.split, commands)
    run(*migrate)
    run(*propose)

    with subprocess.Popen([*serve, "--port", "0"], stdout=subprocess.DEVNULL) as server:
        try:
            box = Outbox("sqlite:///db.sqlite3")
            action = box.wait(box.find("credit:1"), until="judged")
            assert (action.state, receiver.requests) == ("pending", [])
            manage("outbox", "approve", action.id)
            [request] = eventually(lambda: receiver.requests)
        finally:
            server.terminate()
    assert request.json["type"] == "credit.issued"

    # The rest of the page, on that project.
    shutil.copytree(Path(__file__).with_name("project") / "shop", "shop")
    with Path("mysite/settings.py").open("a") as settings:
        settings.write('INSTALLED_APPS += ["shop"]\n')
    for file in blocks(PAGE)[5:]:
        Path(file.file).write_text(file.text)
    Path("conftest.py").write_text("import shop.plugins")
    assert "2 passed" in run("pytest", "--ds=mysite.settings", "shop/tests.py", "test_credits.py")
    assert len(box.list()) == 1


def test_a_hook_that_writes_through_the_orm_commits_once_across_a_crash(project, url, receiver):
    migrate_and(CREDIT.format(alias="default"))
    Path("die").touch()
    manage("outbox", "relay", "--drain", exits=-signal.SIGKILL)
    assert ask(url, "SELECT credits FROM shop_order") == [0]
    assert ask(url, "SELECT count(*) FROM outbox_actions") == [1]

    ask(url, "UPDATE outbox_hook_jobs SET due_at = created_at")  # The dead relay's lease ends.
    manage("outbox", "relay", "--drain")
    assert ask(url, "SELECT credits FROM shop_order") == [1]
    assert ask(url, "SELECT count(*) FROM outbox_actions") == [2]
    assert ask(url, "SELECT count(*) FROM outbox_hook_jobs") == [0]
    assert len(receiver.requests) == 1


def test_flush_asks_about_the_outbox_and_reuses_no_idempotency_key(project, url, receiver):
    steps = f"""
from django.core.management import CommandError
from unittest import TestCase
def credit():
    exec({CREDIT.format(alias="default")!r}, {{}})
    call_command("outbox", "relay", "--drain")
call_command("flush", "--noinput")
credit()
with TestCase().assertRaisesRegex(CommandError, "--outbox=keep"):
    call_command("flush", "--noinput")
assert Order.objects.exists()
call_command("migrate", "gated_outbox", "zero")
call_command("flush", "--noinput", "--outbox=keep")
credit()
call_command("flush", "--noinput", "--outbox=empty")
credit()
"""
    migrate_and(steps)
    ids = [request.headers["webhook-id"] for request in receiver.requests]
    assert len(ids) == len(set(ids)) == 2


def test_a_projects_tests_pass_and_leave_its_database_alone(project, url):
    # The real database has no tables, so whatever reached it would fail.
    assert re.search(r"Ran \d\d tests", manage("test", "--noinput"))
    printed = run("pytest", "--ds=settings", "--nomigrations", "kit_cases.py")
    assert "2 passed" in printed
    assert "warning" not in printed


@on_sqlite
def test_the_commands(project, url):
    manage("test", "shop.tests.WithoutDatabase.real_database_is_refused")
    manage("migrate", "gated_outbox", "--check", exits=1)
    Path("outbox.toml").unlink()
    assert "manage.py outbox" in run("outbox", "init", exits=2)
    manage("outbox", "init")
    assert not re.search("^database", Path("outbox.toml").read_text(), re.MULTILINE)
    assert "manage.py outbox" in run("outbox", "list", exits=2)
    assert "--state" in manage("outbox", "list", "--settings=settings", "--help")
    manage("outbox", "show", "nothing", exits=1)

    Path("outbox.toml").write_text('database = "sqlite:///other.db"')
    assert "another database than Django's" in manage("outbox", "list", exits=2)
    manage("makemigrations", "--check")


def test_each_schema_keeps_its_mark_among_djangos_migrations():
    ours = sorted(path.name[1:5] for path in ROOT.glob("migrations/versions/v*.py"))
    marks = sorted(ROOT.glob("outbox/django/migrations/0*.py"))
    assert [path.name[:4] for path in marks] == ours[1:]  # The first release had no app.
    assert all(before.stem in after.read_text() for before, after in pairwise(marks))


@on_sqlite
def test_an_application_that_is_rolled_back_still_migrates(project, url):
    manage("migrate")
    with sa.create_engine(url, poolclass=sa.NullPool).begin() as connection:
        connection.exec_driver_sql("UPDATE outbox_version SET version_num = '9999'")
        connection.exec_driver_sql(
            "INSERT INTO django_migrations (app, name, applied) "
            "VALUES ('gated_outbox', '9999_tables', '2031-01-01')"
        )
    assert "No migrations to apply" in manage("migrate")


@on_postgresql
def test_another_alias_with_a_service_a_role_and_options(project, url, monkeypatch):
    entry = entry_for(url)
    names = {
        "dbname": "NAME",
        "user": "USER",
        "password": "PASSWORD",
        "host": "HOST",
        "port": "PORT",
    }
    lines = [f"{name}={entry[key]}\n" for name, key in names.items() if entry[key]]
    Path("services").write_text("".join(["[shop]\n", *lines]))
    monkeypatch.setenv("PGSERVICEFILE", "services")
    options = {"service": "shop", "isolation_level": 3, "server_side_binding": True}
    options |= {"assume_role": "pg_database_owner", "options": "-c lock_timeout=9s"}
    databases = {
        "default": {"ENGINE": "django.db.backends.sqlite3", "NAME": "other.db"},
        "money": {"ENGINE": entry["ENGINE"], "OPTIONS": options},
    }
    settings = {"DATABASES": databases, "OUTBOX_DATABASE_ALIAS": "money"}
    monkeypatch.setenv("SHOP_SETTINGS", json.dumps(settings))
    policy = Path("outbox.toml")
    policy.write_text(f'schema = "ours"\n{policy.read_text()}')

    manage("migrate")
    assert ask("sqlite:///other.db", "SELECT 1 FROM sqlite_master WHERE name LIKE 'outbox%'") == []
    ask(url, "CREATE SCHEMA ours AUTHORIZATION pg_database_owner")
    manage("migrate", "--database", "money")
    owners = "SELECT DISTINCT tableowner FROM pg_tables WHERE schemaname = 'ours'"
    assert ask(url, owners) == ["pg_database_owner"]
    manage("shell", "-c", CREDIT.format(alias="money"))
    assert len(json.loads(manage("outbox", "list", "--json"))) == 1
    stray = (
        "from outbox.django import box; from outbox.runs import undoable\n"
        "@undoable\ndef add(session): Order.objects.create()\n"
        "box.run('r').__enter__().do('a', add)"
    )
    assert "another of Django's databases" in manage("shell", "-c", stray, exits=1)
    assert ask("sqlite:///other.db", "SELECT count(*) FROM shop_order") == [0]


@on_postgresql
def test_the_agents_login_migrates_and_proposes_but_cannot_empty_the_outbox(
    project, url, tmp_path, monkeypatch
):
    with Shop(url, tmp_path) as shop:
        shop.init()
        databases = {"default": entry_for(shop.url(shop.app))}
        monkeypatch.setenv("SHOP_SETTINGS", json.dumps({"DATABASES": databases}))
        migrate_and(f"""
from django.core.management import CommandError
from unittest import TestCase
exec({CREDIT.format(alias="default")!r}, {{}})
with TestCase().assertRaisesRegex(CommandError, "only {shop.owner}, who owns"):
    call_command("flush", "--noinput", "--outbox=empty")
assert Order.objects.exists()
""")
        assert shop.sql("SELECT key FROM outbox.outbox_keys") == [("credit",)]
