"""The tables of the search index. All that they hold is derived from the other tables."""

from typing import Any

import sqlalchemy as sa
from sqlalchemy.ext.compiler import compiles

from outbox.store.schema.columns import PartialIndex, metadata, required
from outbox.store.sql.dialect import Identifier, Moment, Serial


class Terms(sa.types.UserDefinedType[str]):
    """Terms with spaces between them. PostgreSQL takes them as they are, with no parser."""

    cache_ok = True


@compiles(Terms)
def _terms(element: Terms, compiler: Any, **options: Any) -> str:
    return "TEXT" if compiler.dialect.name == "sqlite" else "TSVECTOR"


# The actions whose listings are missing or out of date. An enqueue adds none: triage does.
unlisted = sa.Table(
    "outbox_unlisted",
    metadata,
    sa.Column("position", Serial, sa.Identity(), primary_key=True),
    required("action_id", Identifier),
)

# It has no foreign key, so that indexing locks no action and delays no claim.
listings = sa.Table(
    "outbox_listings",
    metadata,
    sa.Column("position", Serial, primary_key=True, autoincrement=False),  # the action's
    required("is_waiting", sa.Boolean),
    required("kind", Identifier),
    required("rule", Identifier),  # the first that matched
    # In whole units of its currency, or 0. Negated, so that the largest and oldest comes first.
    required("minus_amount", sa.Double),
    required("deadline", Moment),
    required("terms", Terms),
)
_l = listings.c
IS_WAITING = _l.is_waiting == sa.true()

PartialIndex("outbox_listings_waiting", _l.position, where=IS_WAITING)
for _name in ("kind", "rule", "minus_amount", "deadline"):
    PartialIndex(f"outbox_listings_by_{_name}", _l[_name], _l.position, where=IS_WAITING)

# SQLite's text index. It is a virtual table, which keeps its data in the other three.
TEXT_INDEX = "outbox_terms"
TEXT_INDEX_TABLES = (TEXT_INDEX, *(f"{TEXT_INDEX}_{part}" for part in ("data", "idx", "config")))
_TEXT_INDEXES = {
    # Every search reads the whole pending list, so it is kept short.
    "postgresql": [
        "CREATE INDEX outbox_listings_by_terms ON outbox_listings USING gin (terms) "
        "WITH (gin_pending_list_limit = 256)"
    ],
    "sqlite": [
        "CREATE VIRTUAL TABLE outbox_terms USING fts5(terms, content=outbox_listings, "
        "content_rowid=position, tokenize=ascii, detail=none, columnsize=0)",
        "CREATE TRIGGER outbox_listings_insert AFTER INSERT ON outbox_listings BEGIN "
        "INSERT INTO outbox_terms (rowid, terms) VALUES (NEW.position, NEW.terms); END",
        "CREATE TRIGGER outbox_listings_delete AFTER DELETE ON outbox_listings BEGIN "
        "INSERT INTO outbox_terms (outbox_terms, rowid, terms) "
        "VALUES ('delete', OLD.position, OLD.terms); END",
    ],
}


@sa.event.listens_for(listings, "after_create")
def _create_text_index(table: sa.Table, connection: sa.Connection, **options: Any) -> None:
    for statement in _TEXT_INDEXES[connection.dialect.name]:
        connection.exec_driver_sql(statement)


@sa.event.listens_for(listings, "before_drop")
def _drop_text_index(table: sa.Table, connection: sa.Connection, **options: Any) -> None:
    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql(f"DROP TABLE {TEXT_INDEX}")
