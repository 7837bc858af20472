"""A throwaway PostgreSQL from the machine's own binaries."""

import os
import pwd
import secrets
import shutil
import subprocess
import tempfile
from contextlib import contextmanager, suppress
from pathlib import Path

import psycopg
import sqlalchemy as sa
from psycopg.errors import UndefinedObject

from tests.support.inside.review import quoted
from tests.support.inside.store import open_engine, parse_url
from tests.support.waiting import free_port


def find_binaries():
    if chosen := os.environ.get("OUTBOX_TEST_POSTGRES_BIN"):
        assert (Path(chosen) / "initdb").exists(), f"OUTBOX_TEST_POSTGRES_BIN: no {chosen}/initdb"
        return Path(chosen).resolve()
    if initdb := shutil.which("initdb"):
        return Path(initdb).resolve().parent
    found = Path("/usr/lib/postgresql").glob("*/bin/initdb")
    newest = max(found, key=lambda path: float(path.parts[-3]), default=None)
    return newest and newest.parent


def servers_folder(prefix):
    """A new folder, and the options that run a process as its owner: servers refuse to be root."""
    folder = Path(tempfile.mkdtemp(prefix=prefix))
    if os.geteuid() != 0:
        return folder, {}
    nobody = pwd.getpwnam("nobody")
    os.chown(folder, nobody.pw_uid, nobody.pw_gid)
    return folder, {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}


class Postgres:
    def __init__(self, standby_of=None, **settings):
        self.binaries = find_binaries()
        self.port = free_port()
        self.url = f"postgresql://postgres@127.0.0.1:{self.port}/postgres"
        self.folder, self._identity = servers_folder("outbox-postgres-")
        if standby_of:
            self._run("pg_basebackup", "-d", standby_of.url, "-R", "-c", "fast", "--no-sync")
        else:
            self._run(
                "initdb", "-U", "postgres", "-A", "trust", "-E", "UTF8", "--locale=C", "--no-sync"
            )
        place = {"listen_addresses": "127.0.0.1", "port": self.port, "unix_socket_directories": ""}
        with (self.folder / "data/postgresql.conf").open("a") as conf:
            conf.writelines(f"{name} = '{value}'\n" for name, value in (place | settings).items())

    def __enter__(self):
        self.start()
        data = self.folder / "data"
        if int((data / "PG_VERSION").read_text()) < 15 and not (data / "standby.signal").exists():
            # As later versions begin. `outbox grants` asks for it.
            for name in ("postgres", "template1"):
                url = parse_url(self.url).set(database=name)
                run_script(url, "REVOKE CREATE ON SCHEMA public FROM PUBLIC")
        return self

    def __exit__(self, *error):
        if (self.folder / "data/postmaster.pid").exists():
            self.stop()
        shutil.rmtree(self.folder)

    def start(self):
        self._run("pg_ctl", "start", "--wait", "--log", str(self.folder / "log"))

    def stop(self, mode="immediate"):
        self._run("pg_ctl", "stop", "--wait", "--mode", mode)

    def promote(self):
        self._run("pg_ctl", "promote", "--wait")

    def _run(self, program, *arguments):
        command = [self.binaries / program, *arguments, "-D", self.folder / "data"]
        done = subprocess.run(command, cwd=self.folder, capture_output=True, **self._identity)
        assert done.returncode == 0, done.stderr.decode()


@contextmanager
def temporary_database(server_url, *, copy_of=None):
    """The URL of a new database on this server. It is empty, unless it is a copy."""
    name = f"outbox_test_{secrets.token_hex(6)}"
    server = parse_url(server_url)
    address = server.set(drivername="postgresql").render_as_string(hide_password=False)
    with psycopg.connect(address, autocommit=True) as admin:
        template = f"TEMPLATE {parse_url(copy_of).database}" if copy_of else ""
        quickly = "STRATEGY file_copy" if admin.info.server_version >= 150_000 else ""
        admin.execute(f"CREATE DATABASE {name} {template} {quickly}")
    try:
        yield server.set(database=name).render_as_string(hide_password=False)
    finally:
        with psycopg.connect(address, autocommit=True) as admin:
            admin.execute(f"DROP DATABASE {name} WITH (FORCE)")


def run_script(url, script):
    """Run SQL as psql would: as it is written, in no transaction but its own."""
    engine = open_engine(url, isolation_level="AUTOCOMMIT", poolclass=sa.NullPool)
    with engine.connect() as connection:
        connection.connection.driver_connection.execute(script)


class Roles:
    """Names for roles of one test. They belong to the whole server, so they are dropped after."""

    def __init__(self, url):
        self._url, self._names = url, []

    def __enter__(self):
        return self

    def __exit__(self, *error):
        for name in self._names:
            with suppress(UndefinedObject):
                run_script(self._url, f"DROP OWNED BY {name} CASCADE; DROP ROLE {name}")

    def name(self, start):
        name = f"{start}_{secrets.token_hex(4)}"
        self._names.append(quoted(name))
        return name

    def login(self, member_of):
        """The URL of a new user who has that role."""
        name, password = self.name("user"), secrets.token_hex(8)
        creation = f"CREATE ROLE {name} LOGIN PASSWORD '{password}' IN ROLE {quoted(member_of)}"
        run_script(self._url, creation)
        return parse_url(self._url).set(username=name, password=password)
