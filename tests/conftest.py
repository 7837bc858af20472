import gc
import os
import shutil

import pytest
from hypothesis import settings

from outbox.migrations import migrate
from tests.support.compiled import sharing_compiled_statements
from tests.support.long import long_among
from tests.support.plugins import isolated_plugins, registered
from tests.support.postgres import Postgres, find_binaries, temporary_database
from tests.support.programs import require
from tests.support.receiver import Receiver
from tests.support.site import Site

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_configure(config):
    config.addinivalue_line("markers", "long: left to `make test-long`; see tests/support/long.py")


@pytest.hookimpl(tryfirst=True)  # before `-m` selects
def pytest_collection_modifyitems(items):
    for item in long_among(items):
        item.add_marker("long")


def pytest_collection_finish():
    """Searching every imported module for garbage, again and again, would slow all the tests."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(scope="session", autouse=True)
def _statements_are_compiled_once():
    with sharing_compiled_statements():
        yield


@pytest.fixture(autouse=True)
def _no_outside_configuration(monkeypatch):
    monkeypatch.delenv("OUTBOX_DATABASE_URL", raising=False)
    monkeypatch.delenv("OUTBOX_CONFIG", raising=False)
    for name in ("http_proxy", "https_proxy", "all_proxy", "no_proxy"):
        monkeypatch.delenv(name, raising=False)
        monkeypatch.delenv(name.upper(), raising=False)


@pytest.fixture(autouse=True)
def _nothing_left_registered():
    """Or a test's result could depend on which others the same process ran before it."""
    before = registered()
    yield
    assert registered() <= before, "this test needs the `plugins` fixture"


@pytest.fixture(scope="session")
def postgres_server_url():
    if url := os.environ.get("OUTBOX_TEST_POSTGRES_URL"):
        yield url
        return
    require(find_binaries(), "postgresql")
    # Tests that crash the database start one of their own.
    with Postgres(fsync="off", max_connections=200) as server:
        yield server.url


@pytest.fixture(params=["sqlite", "postgresql"])
def backend(request):
    """Tests run on both, unless marked `on_sqlite` or `on_postgresql`."""
    return request.param


@pytest.fixture(scope="session")
def _migrated_file(tmp_path_factory):
    file = tmp_path_factory.mktemp("migrated") / "app.db"
    migrate(f"sqlite:///{file}")
    return file


@pytest.fixture(scope="session")
def _migrated_database(postgres_server_url):
    with temporary_database(postgres_server_url) as url:
        migrate(url)
        yield url


@pytest.fixture
def url(backend, request, tmp_path):
    """An empty database. A site gets a copy of a migrated one, which is far quicker to make."""
    fixture, for_a_site = request.getfixturevalue, "site" in request.fixturenames
    if backend == "sqlite":
        if for_a_site:
            shutil.copy(fixture("_migrated_file"), tmp_path / "app.db")
        yield f"sqlite:///{tmp_path / 'app.db'}"
        return
    original = fixture("_migrated_database") if for_a_site else None
    with temporary_database(fixture("postgres_server_url"), copy_of=original) as url:
        yield url


@pytest.fixture
def plugins(tmp_path):
    """For a test that registers a plugin, or writes one beside its configuration."""
    with isolated_plugins(tmp_path):
        yield


@pytest.fixture
def receiver():
    with Receiver() as receiver:
        yield receiver


@pytest.fixture
def site(tmp_path, url, receiver):
    with Site(tmp_path, url, receiver) as site:
        yield site
