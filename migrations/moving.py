"""Giving the tables a schema of their own, and an owner that no agent can be."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

import sqlalchemy as sa
from sqlalchemy.exc import DBAPIError

from gate.grants.access import literal, quoted
from outbox.errors import ConfigError, NotAllowed
from outbox.store.queries.relays import RUNNING_RELAYS
from outbox.store.schema.rights import handovers, namespace, our_objects, our_tables, run
from outbox.store.sql.home import SEPARATED, choosing

from .locks import Locks, settings

_ME = "(SELECT oid FROM pg_roles WHERE rolname = current_user)"


def is_shared(connection: sa.Connection, schema: str) -> bool:
    """Whether the schema is the application's too."""
    home = literal(schema)
    others = f"""SELECT oid FROM pg_class WHERE relnamespace = {namespace(home)} AND relkind <> 'i'
        UNION ALL SELECT oid FROM pg_proc WHERE pronamespace = {namespace(home)}
        EXCEPT SELECT id FROM ({our_objects(home)}) ours"""
    return schema == "public" or bool(run(connection, others))


def take_over(connection: sa.Connection, source: str, home: str, locks: Locks) -> None:
    """Make this login the owner of `home`, and move there whatever `source` has of ours.

    The tables stay the same objects, so no row is copied, and nothing looks like a restore.
    """
    if is_shared(connection, home):
        raise ConfigError(
            f"the schema {home!r} isn't the outbox's alone; name a new one with --schema, "
            "or remove `schema` from the configuration to have the tables moved to 'outbox'"
        )
    old, new = literal(source), literal(home)
    if not run(connection, f"SELECT true WHERE {namespace(new)} IS NOT NULL"):
        run(connection, f"CREATE SCHEMA {quoted(home)}")
    owners = f"""SELECT owner FROM ({our_objects(old)}) ours
        UNION SELECT nspowner FROM pg_namespace WHERE nspname = {new}"""
    with _as_member_of(connection, owners):
        if run(connection, f"SELECT true FROM ({our_tables(old)}) ours"):
            _refuse_while_relays_run(connection, source)
            if source != home:
                _refuse_to_strand_callers(connection, source, home)
            with settings(connection, {"search_path": f"{quoted(source)}, pg_temp"}):
                locks.retry(locks.take_all)
        run(connection, f"ALTER SCHEMA {quoted(home)} OWNER TO CURRENT_USER")
        run(connection, f"COMMENT ON SCHEMA {quoted(home)} IS {literal(SEPARATED)}")
        if source != home:
            objects = f"SELECT kind, name FROM ({our_objects(old)}) ours WHERE kind <> 'SEQUENCE'"
            for kind, name in run(connection, objects):
                run(connection, f"ALTER {kind} {name} SET SCHEMA {quoted(home)}")
        for (statement,) in run(connection, handovers(new, _ME)):
            run(connection, statement)
    leftovers = f"""SELECT format('REVOKE ALL ON SCHEMA %I FROM %s CASCADE', nspname,
            CASE grantee WHEN 0 THEN 'PUBLIC' ELSE grantee::regrole::text END)
        FROM pg_namespace, aclexplode(nspacl) WHERE nspname = {new} AND grantee <> nspowner
        UNION ALL  -- Without its comment it is installed afresh, whatever its last owner did to it.
        SELECT format('COMMENT ON FUNCTION %s IS NULL', name) FROM ({our_objects(new)}) ours
        WHERE kind = 'FUNCTION'"""
    for (statement,) in run(connection, leftovers):
        run(connection, statement)


def _refuse_while_relays_run(connection: sa.Connection, schema: str) -> None:
    """One that lost its rights in mid-attempt couldn't record the result, and would leave doubt."""
    with choosing(connection, schema):
        if running := connection.scalars(RUNNING_RELAYS).all():
            raise NotAllowed(
                f"stop the relays first ({', '.join(running)}), and afterwards start them with "
                "the daemon's login; the application can keep running"
            )


def _refuse_to_strand_callers(connection: sa.Connection, source: str, home: str) -> None:
    """A trigger that no longer found our functions would fail every write to its table."""
    calls = r"outbox_(enqueue|cancel|reopen|get|find)\s*\("
    bare, qualified = rf"(?<![.\w]){calls}", rf'(?<!\w){re.escape(source)}"?\.{calls}'
    old, new = literal(source), f"quote_ident({literal(home)})"
    stranded = f"""SELECT CASE
        WHEN is_qualified THEN format('in %s, take %I. from before our functions;', name, {old})
        WHEN path IS NOT NULL
            THEN format('ALTER ROUTINE %s SET search_path = %s, %s;', name, path, {new})
        ELSE format('SELECT set_config(''search_path'', current_setting(''search_path'') || %L, '
            || 'false); ALTER ROUTINE %s SET search_path FROM CURRENT;', ', ' || {new}, name) END
    FROM (SELECT (pg_identify_object('pg_proc'::regclass, oid, 0)).identity AS name,
            (SELECT substr(setting, length('search_path=') + 1) FROM unnest(proconfig) setting
                WHERE starts_with(setting, 'search_path=')) AS path,
            prosrc ~* {literal(bare)} AS is_bare,
            prosrc ~* {literal(qualified)} AS is_qualified
        FROM pg_proc WHERE oid NOT IN (SELECT id FROM ({our_objects(old)}) ours)) theirs
    WHERE is_qualified
        OR is_bare AND {new} <> ALL (regexp_split_to_array(coalesce(path, ''), ', *'))"""
    if remedies := [remedy for (remedy,) in run(connection, stranded)]:
        raise NotAllowed(
            "functions of yours call the outbox's, and wouldn't find them after the move; nothing "
            f"was changed, so first do this as the application's login: {' '.join(remedies)}"
        )


@contextmanager
def _as_member_of(connection: sa.Connection, ids: str) -> Iterator[None]:
    """Hold these roles for the block. Only a member can take what a role owns."""
    lacking = f"""SELECT oid::regrole::text, quote_ident(current_user) FROM pg_roles
        WHERE oid IN ({ids}) AND NOT pg_has_role(oid, 'USAGE')"""
    borrowed = run(connection, lacking)
    for role, me in borrowed:
        try:
            run(connection, f"GRANT {role} TO {me}")
        except DBAPIError:
            raise ConfigError(
                f"{role} owns the outbox's tables or their schema, and {me} can't take them over; "
                f"have a superuser run this command, or first `GRANT {role} TO {me}`"
            ) from None
    yield
    for role, me in borrowed:
        run(connection, f"REVOKE {role} FROM {me}")
