from datetime import timedelta

import pytest

from tests.support.inside.daemon import lookups
from tests.support.inside.limits import breaker


@pytest.fixture(autouse=True)
def _plugins_of_its_own(plugins):
    pass


@pytest.fixture
def long_rests(monkeypatch):
    """An open circuit breaker probes only after `end_rests`."""
    monkeypatch.setattr(breaker, "_FIRST_REST", timedelta(minutes=1))
    monkeypatch.setattr(breaker, "_LONGEST_REST", timedelta(minutes=5))


@pytest.fixture
def long_gaps(monkeypatch):
    """After an action's first lookup, the next comes only after `make_due`."""
    monkeypatch.setattr(lookups, "_SHORTEST_GAP", timedelta(hours=1))
