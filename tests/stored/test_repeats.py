"""What an earlier release stored counts when its payload comes again."""

import pytest
import sqlalchemy as sa

from outbox.migrations import migrate
from tests.stored import dumps
from tests.stored.installation import SAMPLES, Installation
from tests.support.inside.store import events, now, open_engine


@pytest.fixture
def upgraded(backend, url, tmp_path):
    """The first sample, in which an operator made the cancellations."""
    script = (SAMPLES[0] / f"{backend}.sql").read_text(encoding="utf-8")
    dumps.load_database(url, script.replace(dumps.NOWHERE, str(tmp_path)))
    with open_engine(url, poolclass=sa.NullPool).begin() as connection:
        cancels = events.update().where(events.c.type == "cancelled")
        connection.execute(cancels.values(actor_type="operator", at=now()))
    migrate(url)
    with Installation(SAMPLES[0], tmp_path, url) as site:
        site.project.mkdir()
        site.cli("recover", "--nothing-lost", "--as", "olga")
        yield site


@pytest.mark.parametrize(
    ("key", "why"), [("unknown", "may repeat action {}"), ("cancelled", "{}, which a person can")]
)
def test_a_repeat_of_an_action_from_before_the_upgrade_is_held(upgraded, key, why):
    site, first = upgraded, upgraded[key]
    options = {"destination": first.destination, "tenant": first.tenant, "hold_repeats": True}
    with site.box.engine.begin() as connection:
        repeat = site.box.enqueue(connection, first.payload, key="again", **options)
    site.drain()

    assert why.format(first.id) in site.box.get(repeat).review.why


def test_earlier_events_get_no_login(upgraded):
    assert upgraded.sql("SELECT DISTINCT login FROM outbox_events WHERE type = 'proposed'") == [
        (None,)
    ]
