"""A month of refunds, written by the database itself. The newest of them are pending."""

from contextlib import contextmanager
from datetime import UTC, datetime, timedelta

import sqlalchemy as sa

from gate.access.quorum import missing
from outbox.store.actions.terms import ANYONE, Terms
from outbox.store.search.listing import NO_DEADLINE
from outbox.store.search.terms import STRETCH, TERM_LENGTH, WAITING, facet, term, words
from outbox.store.sql.dialect import as_iso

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
        CASE WHEN n > :total - 60 THEN :quiet ELSE 'shop-' || (n / 3 % 50) END,
        'refund:' || n, 'partner', 'refund', 'bot-' || (n % 7), 'ticket-' || (n / 3),
        '["order:' || (n / 3) || '"]', :terms, NULL
    FROM numbers
"""
_REASON = "It arrived broken, and the customer sent two photos of it."
# One in a hundred also names a lamp.
_OF_A_LAMP = "CASE WHEN position % 100 = 7 THEN '{}' ELSE '' END"
_DOLLARS = "(100 + position % 900)"
_THE_REST = [
    f"""INSERT INTO outbox_revisions (action_id, revision, created_at, payload, digest, reason)
    SELECT id, 1, created_at,
        '{{"amount": ' || {_DOLLARS} || '00,"currency":"usd","kind":"refund","payment":"pi_'
            || position || '"}}',
        id, '{_REASON}' || {_OF_A_LAMP.format(" It is a lamp.")}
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
_TERM = {"postgresql": f"substr(md5({{}}), 1, {TERM_LENGTH})", "sqlite": "term({})"}


def _listings(dialect):
    """What the daemon would list. A test holds the two equal."""
    shared = [*map(term, words(f"{_REASON} refund order ticket usd pi")), facet("kind", "refund")]
    own = [
        *(f"'' || {number}" for number in ("position", "(position / 3)", _DOLLARS)),
        *(f"'$' || {_DOLLARS}", "'tenant ' || tenant", f"'stretch ' || (position / {STRETCH})"),
    ]
    parts = [
        f"'{' '.join([*shared, facet('rule', 'finance')])}'",
        *(f"' ' || {_TERM[dialect].format(text)}" for text in own),
        _OF_A_LAMP.format("".join(f" {term(word)}" for word in ("is", "a", "lamp"))),
        f"CASE WHEN state = 'pending' THEN ' {WAITING}' ELSE '' END",
    ]
    return f"""INSERT INTO outbox_listings
        (position, is_waiting, kind, rule, minus_amount, deadline, terms)
    SELECT position, state = 'pending', kind, 'finance', -{_DOLLARS}, '{as_iso(NO_DEADLINE)}',
        CAST({" || ".join(parts)} AS {"TEXT" if dialect == "sqlite" else "TSVECTOR"})
    FROM outbox_actions"""


@contextmanager
def _in_bulk(connection):
    """Build the indexes once, at the end, and check no foreign key."""
    if connection.dialect.name == "sqlite":
        connection.connection.driver_connection.create_function("term", 1, term, deterministic=True)
        settings = ["PRAGMA cache_size = -300000"]
        listed = "SELECT name, sql FROM sqlite_master WHERE type = 'index' AND sql IS NOT NULL"
    else:
        settings = [
            "SET LOCAL session_replication_role = replica",
            "SET LOCAL maintenance_work_mem = '300MB'",
        ]
        listed = """SELECT indexname, indexdef FROM pg_indexes WHERE schemaname = current_schema
            AND indexname NOT IN (SELECT conname FROM pg_constraint)"""
    indexes = connection.exec_driver_sql(listed).all()
    for statement in (*settings, *(f"DROP INDEX {name}" for name, _ in indexes)):
        connection.exec_driver_sql(statement)
    yield
    for _, definition in indexes:
        connection.exec_driver_sql(definition)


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
    with engine.begin() as connection, _in_bulk(connection):
        connection.execute(sa.text(actions), values)
        for statement in (*_THE_REST, _listings(engine.dialect.name)):
            connection.execute(sa.text(statement))
    if engine.dialect.name == "postgresql":  # As autovacuum would. Nothing analyzes a SQLite file.
        with engine.connect().execution_options(isolation_level="AUTOCOMMIT") as connection:
            connection.exec_driver_sql("VACUUM ANALYZE")
