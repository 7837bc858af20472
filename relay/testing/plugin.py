"""The pytest plugin. Whatever else it needs is imported when a test asks for the fixture."""

import sys
from collections.abc import Iterator
from typing import TYPE_CHECKING

import pytest

if TYPE_CHECKING:
    from pathlib import Path

    from relay.testing.database import Given
    from relay.testing.kit import Kit


def pytest_itemcollected(item: pytest.Item) -> None:
    """Have pytest-django give a test of the kit a database that really commits."""
    names = getattr(item, "fixturenames", [])
    is_django = "outbox.django.apps" in sys.modules and item.config.pluginmanager.hasplugin(
        "django"
    )
    if is_django and "gated_outbox" in names:
        names.insert(names.index("gated_outbox"), "transactional_db")


@pytest.fixture
def gated_outbox_database() -> "Given | None":
    """Override this to return your test database's Engine, AsyncEngine or URL."""
    return None


@pytest.fixture
def gated_outbox_config() -> "Path | str | None":
    """Override this to return the path of your outbox.toml, for its policy and plugins."""
    return None


@pytest.fixture
def gated_outbox(
    gated_outbox_database: "Given | None",
    gated_outbox_config: "Path | str | None",
    request: pytest.FixtureRequest,
    tmp_path_factory: pytest.TempPathFactory,
) -> "Iterator[Kit]":
    """An empty outbox with the real gate and relay, and a receiver that only records."""
    from relay.testing.kit import Kit
    from relay.testing.receiver import unused_faults

    if "transactional_db" in request.fixturenames:  # It may be we who have asked for it.
        request.getfixturevalue("transactional_db")
    config = request.config.rootpath / gated_outbox_config if gated_outbox_config else None
    folder = tmp_path_factory.mktemp("gated-outbox")
    with Kit(folder, database=gated_outbox_database, config=config) as kit:
        yield kit
        # pytest shows this only under a test that has failed.
        request.node.add_report_section("teardown", "outbox", kit.describe())
    if unused := unused_faults(kit.receiver):
        pytest.fail(f"no request met the fault {', '.join(unused)}", pytrace=False)
