"""Letting time pass, by moving what the database is waiting for into the past."""

import json
from datetime import datetime, timedelta

from tests.support.inside.store import actions, claims, database, rejections, tallies

LONG_AGO = "'2001-01-01T00:00:00.000000+00:00'"


def make_due(site):
    site.sql("UPDATE outbox_actions SET due_at = created_at WHERE due_at IS NOT NULL")


def end_rests(site):
    site.sql(f"UPDATE outbox_pauses SET probe_at = {LONG_AGO} WHERE is_breaker")


def age_attempts(site):
    site.sql(f"UPDATE outbox_actions SET first_attempt_at = {LONG_AGO}")


def pass_time(site, **duration):
    """For every deadline, window and lease at once. The audit trail stays as it was written."""
    tables = actions, claims, rejections, tallies
    with site.engine.begin() as connection:
        database.pass_time(connection, timedelta(**duration), tables)


def age_reviews(site, **duration):
    """As if each action had been held, and voted on, so much earlier."""

    def earlier(moment):
        return (datetime.fromisoformat(moment) - timedelta(**duration)).isoformat()

    query = "SELECT id, terms, votes FROM outbox_actions WHERE terms IS NOT NULL"
    for id, terms, votes in site.sql(query):
        terms, votes = json.loads(terms), json.loads(votes or "[]")
        for escalation in terms.get("escalations", ()):
            escalation["since"] = earlier(escalation["since"])
        votes = [vote | {"at": earlier(vote["at"])} for vote in votes]
        site.sql(
            "UPDATE outbox_actions SET terms = :terms, votes = :votes WHERE id = :id",
            terms=json.dumps(terms, separators=(",", ":")),
            votes=json.dumps(votes) if votes else None,
            id=id,
        )
