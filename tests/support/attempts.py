"""Calling a destination without a database."""

import time
from datetime import UTC, datetime
from types import SimpleNamespace

from tests.support.inside.destinations import attempt_for


def attempt_at(destination, seconds=60, key="key"):
    moment = datetime.now(UTC)
    row = SimpleNamespace(id="id", key=key, tenant="", generation=0, provider_id=None)
    row.revised_at = row.first_attempt_at = moment
    return attempt_for(row, destination, "installation", time.monotonic() + seconds)
