import pytest

from tests.runs.shop import Shop
from tests.support.inside.store import installation, metadata
from tests.support.postgres import run_script, temporary_database


@pytest.fixture(scope="package")
def shared_database(postgres_server_url, _migrated_database):
    with temporary_database(postgres_server_url, copy_of=_migrated_database) as url:
        yield url


@pytest.fixture
def url(backend, request):
    """Emptying a PostgreSQL database is quicker still than copying one."""
    if backend == "sqlite":
        return request.getfixturevalue("url")
    url = request.getfixturevalue("shared_database")
    tables = [table for table in reversed(metadata.sorted_tables) if table is not installation]
    run_script(url, "".join(f"DELETE FROM {table.name};" for table in tables))
    return url


@pytest.fixture
def flavour():
    """Tests use the sync client, unless they are marked `everywhere` or `crosswise`."""
    return "sync"


@pytest.fixture
def shop(site, flavour):
    return Shop(site, flavour)
