"""A month of refunds, written by the database itself. The newest of them are pending."""

from datetime import UTC, datetime, timedelta

import sqlalchemy as sa

from gate.access.quorum import missing
from outbox.store.actions.terms import ANYONE, Terms

QUIET_TENANT = "quiet"  # It has 60 pending actions, however many the others have.

_MONTH = timedelta(days=30)
_NEEDS = {ANYONE: 1, "finance": 1}
_HELD = Terms(
    rules=("finance",), why_held="matched 'finance'", needs=_NEEDS, missing=missing(_NEEDS, ())
)
# Ids are scattered as real ones are, and spelt with the letters a to j for the digits.
_SCATTER, _PRIME, _PADDING = 1_103_515_245, 9_999_999_967, 10**10
_LETTERS = dict(zip("0123456789", "abcdefghij", strict=True))

_ACTIONS = """
    WITH RECURSIVE numbers(n) AS (
        SELECT CAST(1 AS BIGINT) UNION ALL SELECT n + 1 FROM numbers WHERE n < :total
    )
    INSERT INTO outbox_actions (
        id, state, created_at, updated_at, tenant, key, destination, kind, agent, "case", about,
        terms, due_at
    )
    SELECT {id},
        CASE WHEN n > :finished THEN 'pending' WHEN n % 1000 = 1 THEN 'failed'
            WHEN n % 20 = 0 THEN 'rejected' ELSE 'delivered' END,
        {at}, {at},
        CASE WHEN n > :total - 60 THEN :quiet ELSE 'shop-' || (n % 50) END,
        'refund:' || n, 'partner', 'refund', 'bot-' || (n % 7), 'ticket-' || (n / 3),
        '["order:' || (n / 3) || '"]', :terms, NULL
    FROM numbers
"""
_THE_REST = [
    """INSERT INTO outbox_revisions (action_id, revision, created_at, payload, digest, reason)
    SELECT id, 1, created_at,
        '{"amount": 25000,"currency":"usd","kind":"refund","payment":"pi_' || position || '"}',
        id, 'It arrived broken, and the customer sent two photos of it.'
    FROM outbox_actions""",
    """INSERT INTO outbox_keys (tenant, key, action_id, submission)
    SELECT tenant, key, id, id FROM outbox_actions""",
    """INSERT INTO outbox_subjects (subject, action_id)
    SELECT replace("case", 'ticket-', 'order:'), id FROM outbox_actions""",
    """INSERT INTO outbox_events
        (action_id, revision, at, type, actor, actor_type, from_state, to_state)
    SELECT id, 1, created_at, state, 'relay', 'relay',
        CASE WHEN state IN ('delivered', 'failed') THEN 'sending' ELSE 'proposed' END, state
    FROM outbox_actions""",
]
# Pending actions arrived over the same month, so the chart has deliveries up to today.
_AGE = "(:finished - (n - 1) % :finished) * :step"
_AT = {
    "postgresql": f"to_timestamp(:now - {_AGE})",
    "sqlite": f"strftime('%Y-%m-%dT%H:%M:%f', :now - {_AGE}, 'unixepoch') || '000+00:00'",
}


def action_id(number):
    digits = str(number * _SCATTER % _PRIME + _PADDING)[1:]
    return digits.translate(str.maketrans(_LETTERS)).ljust(24, "z")


def fill(engine, total, pending):
    id = f"substr(CAST(n * {_SCATTER} % {_PRIME} + {_PADDING} AS TEXT), 2)"
    for digit, letter in _LETTERS.items():
        id = f"replace({id}, '{digit}', '{letter}')"
    values = {
        "total": total,
        "finished": total - pending,
        "quiet": QUIET_TENANT,
        "terms": _HELD.written(),
        "now": datetime.now(UTC).timestamp(),
        "step": _MONTH.total_seconds() / (total - pending),
    }
    actions = _ACTIONS.format(id=f"{id} || '{'z' * 14}'", at=_AT[engine.dialect.name])
    with engine.begin() as connection:
        connection.execute(sa.text(actions), values)
        for statement in _THE_REST:
            connection.execute(sa.text(statement))
    if engine.dialect.name == "postgresql":  # As autovacuum would. Nothing analyzes a SQLite file.
        with engine.connect().execution_options(isolation_level="AUTOCOMMIT") as connection:
            connection.exec_driver_sql("VACUUM ANALYZE")
