"""A report or a backup that stays open keeps PostgreSQL from removing old versions of rows."""

import pytest
import sqlalchemy as sa

from outbox import Delivered
from tests.support.inside.daemon import POSTGRESQL_SETTINGS
from tests.support.inside.store import NO_TENANT
from tests.support.postgres import run_script
from tests.support.programs import on_postgresql
from tests.support.stepping import Stepper
from tests.support.waiting import eventually

# Each takes the index entries and leaves the row versions that an action does on its way.
_PASS = """
INSERT INTO outbox_actions (id, state, tenant, key, destination, kind, agent, due_at, receiver,
    approved_digest, revision, created_at, updated_at, held, in_doubt, cancel_requested, erased,
    generation, attempts)
SELECT n, 'proposed', '{tenant}', n, 'partner', 'webhook', 'bot', now(), '', '', 1, now(), now(),
    false, false, false, false, 0, 0 FROM generate_series({first}, {last}) n;
UPDATE outbox_actions SET state = 'approved' WHERE state = 'proposed';
UPDATE outbox_actions SET state = 'sending' WHERE state = 'approved';
UPDATE outbox_actions SET state = 'delivered' WHERE state = 'sending';
"""
_PAGES_READ = """SELECT sum(pg_stat_get_xact_blocks_fetched(oid)) FROM pg_class
    WHERE relname LIKE '%outbox%'"""


@pytest.fixture
def pages_for_a_claim(site):
    stepper = Stepper(site.config)
    site.callback(stepper.close)
    stepper.store_policy()

    def claim(connection):
        connection.exec_driver_sql(POSTGRESQL_SETTINGS)
        before = connection.scalar(sa.text(_PAGES_READ))
        [won] = stepper.claim_on(connection)
        return won, connection.scalar(sa.text(_PAGES_READ)) - before

    def measure():
        site.propose()
        stepper.triage()
        won, pages = stepper.write(claim)
        stepper.settle(won, Delivered())
        return pages

    return measure


@on_postgresql
def test_claims_slow_in_proportion_and_recover(site, pages_for_a_claim):
    run_script(site.url, "ALTER TABLE outbox_actions SET (autovacuum_enabled = off)")
    pages_for_a_claim()
    usual, slowed = pages_for_a_claim(), []
    with site.engine.connect().execution_options(isolation_level="REPEATABLE READ") as report:
        report.exec_driver_sql("SELECT count(*) FROM outbox_actions")
        for first, last in (1, 5_000), (5_001, 25_000):
            run_script(site.url, _PASS.format(tenant=NO_TENANT, first=first, last=last))
            slowed.append(pages_for_a_claim())
    assert usual < slowed[0] < slowed[1] < 6 * slowed[0]
    assert slowed[1] < 25_000 / 15
    # The first claim afterwards marks the dead entries, and later ones step over them.
    eventually(lambda: pages_for_a_claim() < slowed[1] / 2)
    run_script(site.url, "VACUUM outbox_actions")
    pages_for_a_claim()
    assert pages_for_a_claim() < 3 * usual
