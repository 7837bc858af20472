"""Installing the SQL functions on PostgreSQL, most of which let any language propose."""

import re
from collections.abc import Iterable
from importlib.resources import files

import sqlalchemy as sa
from pydantic_core import to_jsonable_python

import outbox
from outbox.model.proposal import MAX_LIST_LENGTH, Options
from outbox.model.states import FINAL, QUEUED, STOPPED
from outbox.payloads.base import MAX_DEPTH, Payload
from outbox.payloads.encoding import (
    DEFAULT_MAX_PAYLOAD_BYTES,
    VALUES_FOR_EACH_MIB,
    canonical_json,
    digest,
)
from outbox.payloads.money import Money
from outbox.store.actions.rows import ID_LENGTH
from outbox.store.actions.transitions import CLEARED_FOR_TRIAGE, MOST_FOLLOWERS
from outbox.store.proposals.cancellations import MARKED_BY_CANCEL, OBJECTION, REOPENABLE
from outbox.store.proposals.enqueue import MAX_CHAIN
from outbox.store.schema.functions import OUR_FUNCTIONS
from outbox.store.schema.notices import NOTICE_AGENT
from outbox.system.tracing import TRACEPARENT_PATTERN
from outbox.text.validation import MAX_NAME_LENGTH, MAX_TEXT_LENGTH

# A plan made while a table was empty must still use its index, and without compiling anything.
_SETTINGS = (
    "SET search_path FROM CURRENT SET enable_seqscan = off SET jit = off "
    "SET extra_float_digits = 1 SET standard_conforming_strings = on"
)

# One statement, since some drivers take no more. Functions that are up to date are left alone,
# so a role that doesn't own them can still run `migrate`. Replacing one keeps its grants.
_INSTALL = """DO $install$
DECLARE
    edition text := '{edition} ' || current_schema();
    one regprocedure;
BEGIN
    IF obj_description(to_regprocedure('outbox_get(text)'), 'pg_proc') = edition THEN
        RETURN;
    END IF;
    EXECUTE $script${script}$script$;
    FOR one IN {ours} LOOP
        EXECUTE format('REVOKE ALL ON FUNCTION %s FROM PUBLIC', one);
    END LOOP;
    EXECUTE format('COMMENT ON FUNCTION outbox_get(text) IS %L', edition);
END $install$"""


def install_functions(connection: sa.Connection) -> None:
    """Create or replace the functions. They keep the search path, which must be the tables'."""
    if connection.dialect.name == "postgresql":
        script = _script()
        statement = _INSTALL.format(edition=digest(script), script=script, ours=OUR_FUNCTIONS)
        connection.exec_driver_sql(statement, execution_options={"no_parameters": True})


def _script() -> str:
    """Fill in the limits and lists that the functions share with Python."""
    exported = (getattr(outbox, name) for name in outbox.__all__)
    kinds = [one for one in exported if isinstance(one, type) and issubclass(one, Payload)]
    defaults = {one.kind: _defaults(one) for one in kinds if one.kind}
    values = {
        "SETTINGS": _SETTINGS,
        "OPTIONS": _list(["agent", *Options.__annotations__, "traceparent", "max_payload_bytes"]),
        "DEFAULTS": _list([canonical_json(defaults)]),
        "MONEY": _list(one.kind for one in kinds if issubclass(one, Money)),
        "CLEARED_FOR_TRIAGE": ", ".join(f"{name} = NULL" for name in CLEARED_FOR_TRIAGE),
        "FINAL": _list(FINAL),
        "QUEUED": _list(QUEUED),
        "STOPPED": _list(STOPPED),
        "REOPENABLE": _list(REOPENABLE),
        "MARKED_BY_CANCEL": _list(MARKED_BY_CANCEL),
        "OBJECTION": OBJECTION,
        "NOTICE_AGENT": NOTICE_AGENT,
        "TRACEPARENT_PATTERN": TRACEPARENT_PATTERN,
        "ID_LENGTH": ID_LENGTH,
        "MAX_BYTES": DEFAULT_MAX_PAYLOAD_BYTES,
        "MAX_CHAIN": MAX_CHAIN,
        "MAX_DEPTH": MAX_DEPTH,
        "MAX_LIST_LENGTH": MAX_LIST_LENGTH,
        "MAX_NAME_LENGTH": MAX_NAME_LENGTH,
        "MAX_TEXT_LENGTH": MAX_TEXT_LENGTH,
        "MOST_FOLLOWERS": MOST_FOLLOWERS,
        "VALUES_FOR_EACH_MIB": VALUES_FOR_EACH_MIB,
    }
    scripts = (files(__package__).joinpath(name) for name in ("functions.sql", "place.sql"))
    text = "\n".join(script.read_text("utf-8") for script in scripts)
    return re.sub(r"\{\{(\w+)\}\}", lambda found: str(values[found[1]]), text)


def _defaults(kind: type[Payload]) -> dict[str, object]:
    return {
        field.alias or name: to_jsonable_python(field.get_default(call_default_factory=True))
        for name, field in kind.model_fields.items()
        if not field.is_required()
    }


def _list(words: Iterable[str]) -> str:
    return ", ".join("'" + word.replace("'", "''") + "'" for word in words)
