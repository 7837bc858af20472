"""The totals that 0.1.0 kept are counted afresh, and lose nothing that can't be."""

import json

import pytest

from outbox import Refund
from outbox.migrations import migrate
from tests.stored import dumps
from tests.stored.installation import SAMPLES, Installation
from tests.support.inside.payloads import digest

OF_PI_1, OF_PI_3 = 30_000, 500
PI_3 = '{"amount":500,"currency":"usd","kind":"refund","payment":"pi_3"}'


@pytest.fixture
def old(backend, url, tmp_path):
    """Not yet migrated."""
    dump = (SAMPLES[0] / f"{backend}.sql").read_text(encoding="utf-8")
    dumps.load_database(url, dump.replace(dumps.NOWHERE, str(tmp_path)))
    with Installation(SAMPLES[0], tmp_path, url) as site:
        yield site


def total_after_upgrade(site, payment):
    migrate(site.url)
    site.project.mkdir()
    site.cli("recover", "--nothing-lost", "--as", "olga")
    refund = Refund(payment=payment, amount=1, currency="usd")
    with site.box.engine.begin() as connection:
        site.box.enqueue(connection, refund, destination="shop", key="new")
    site.drain()
    return site["new"].totals["refunded"]


def test_two_spellings_become_one_group(old):
    respelt = PI_3.replace("pi_3", "PI_1")
    old.sql(
        f"UPDATE outbox_revisions SET payload = '{respelt}' WHERE payload = '{PI_3}'".replace(
            ":", r"\:"
        )
    )
    assert total_after_upgrade(old, "pi_1") == OF_PI_1 + OF_PI_3 + 1


def test_what_has_lost_its_content_goes_on_counting(old):
    [(total,)] = old.sql("SELECT id FROM outbox_totals")
    bucket = digest(total, json.dumps(["pi_3Ab", "usd"]))[2:34]
    for table in ("outbox_tallies", "outbox_sums"):
        old.sql(f"UPDATE {table} SET bucket = '{bucket}' WHERE amount = '{OF_PI_3}'")
    old.sql("UPDATE outbox_revisions SET payload = NULL WHERE payload LIKE '%pi_3%'")
    assert total_after_upgrade(old, "pi_3Ab") == OF_PI_3 + 1
