"""The triggers that hold the agent's role to what row-level security can't express."""

from collections.abc import Iterator, Sequence
from textwrap import indent

import sqlalchemy as sa

from gate.grants.access import Guard, Write, changes_only, code_block, literal, quoted
from outbox.store.schema.functions import GUARD_PREFIX
from outbox.store.sql.dialect import now

# A row that we can see, and whose writer hasn't committed, is our own. A savepoint has an id of
# its own, later than ours. `xmin` holds only the low 32 bits of an id.
IS_OURS = f"""CREATE FUNCTION {GUARD_PREFIX}is_ours(writer xid) RETURNS boolean
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    ours bigint := pg_current_xact_id()::text::bigint;
    later bigint := (writer::text::bigint - ours) & 4294967295;
BEGIN
    RETURN CASE WHEN later = 0 THEN true WHEN later >= 2147483648 THEN false
        ELSE pg_xact_status((ours + later)::text::xid8) = 'in progress' END;
END $$"""


def stamps(table: sa.Table) -> list[str]:
    """The columns that every INSERT of ours fills with the present time."""
    return [col.name for col in table.c if isinstance(getattr(col.default, "arg", None), now)]


def for_write(table: sa.Table, command: str, write: Write, daemon: str) -> Iterator[str]:
    # Neither the owner nor the daemon is bound. Anybody else is, whatever they were granted.
    is_bound = (
        f"row_security_active({literal(table.name)}::regclass) "
        f"AND NOT pg_has_role({literal(daemon)}, 'USAGE')"
    )
    name = f"{GUARD_PREFIX}{table.name.removeprefix('outbox_')}_{command.lower()}"
    guards = (*write.guards, *_from_columns(table, command, write))
    yield _function(name, guards)
    yield (
        f"CREATE TRIGGER {name} BEFORE {command} ON {table.name} FOR EACH ROW\n"
        f"WHEN ({is_bound})\nEXECUTE FUNCTION {name}()"
    )
    if write.at_commit:
        name += "_at_commit"
        yield _function(name, write.at_commit)
        yield (
            f"CREATE CONSTRAINT TRIGGER {name} AFTER {command} ON {table.name}\n"
            f"INITIALLY DEFERRED FOR EACH ROW\nWHEN ({is_bound})\nEXECUTE FUNCTION {name}()"
        )


def _from_columns(table: sa.Table, command: str, write: Write) -> Iterator[Guard]:
    """Guards that repeat the column grants, so that a careless GRANT doesn't undo them."""
    timed = stamps(table)
    if command == "UPDATE":
        timed = [name for name in timed if name == "updated_at" and name in write.columns]
        untouched = [changes_only(write.columns)]
    else:
        untouched = [
            f"NEW.{quoted(column.name)} IS NOT DISTINCT FROM {_default(column)}"
            for column in table.c
            if column.name not in (*write.columns, *timed) and not column.identity
        ]
    if untouched:
        yield Guard(f"can't set that column of {table.name}", "\n    AND ".join(untouched))
    if timed:
        present = (f"NEW.{quoted(name)} = statement_timestamp()" for name in timed)
        yield Guard("can't choose a time stamp", "\n    AND ".join(present))


def _default(column: sa.Column[object]) -> str:
    default = getattr(column.server_default, "arg", sa.null())
    return literal(default) if isinstance(default, str) else str(default)


def _function(name: str, guards: Sequence[Guard]) -> str:
    checks = indent("".join(map(_check, guards)), "    ")
    # The search path ends with pg_temp, or a temporary table could pose as one of ours. A plan
    # made while a table was empty must still use its index, and without compiling anything.
    return (
        f"CREATE FUNCTION {name}() RETURNS trigger LANGUAGE plpgsql\n"
        "SET search_path FROM CURRENT SET enable_seqscan = off SET jit = off AS "
        + code_block(f"BEGIN\n{checks}    RETURN NEW;\nEND")
    )


def _check(guard: Guard) -> str:
    refusal = literal(f"the agent's role {guard.refusal}")
    check = (
        f"IF ({guard.must}) IS NOT TRUE THEN\n"
        f"    RAISE insufficient_privilege USING MESSAGE = {refusal};\n"
        "END IF;\n"
    )
    if guard.when == "true":
        return check
    return f"IF ({guard.when}) IS NOT FALSE THEN\n{indent(check, '    ')}END IF;\n"
