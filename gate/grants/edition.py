"""The mark that the grants leave, by which a later change to them shows."""

import sqlalchemy as sa

from gate.grants.access import code_block, literal, literals
from outbox.store.schema.functions import GUARD_PREFIX as PREFIX
from outbox.store.schema.rights import HERE, Roles, namespace, our_objects, our_tables, run


def _fingerprint(home: str, roles: Roles) -> str:
    """It is made of names, so that a dump and its restore keep it."""
    theirs = f"pg_get_userbyid(given.grantee) IN ({literals(roles)})"
    right = "pg_get_userbyid(given.grantee), given.privilege_type"
    return f"""(WITH t AS ({our_tables(home)})
    SELECT md5(string_agg(fact, ';' ORDER BY fact COLLATE "C")) FROM (
        SELECT concat(relname, relrowsecurity) FROM t
        UNION ALL SELECT concat(relname, polname, polcmd, polpermissive)
        FROM t JOIN pg_policy ON polrelid = t.oid WHERE polname ~ '^outbox_'
        UNION ALL SELECT concat(tgname, tgenabled)
        FROM t JOIN pg_trigger ON tgrelid = t.oid WHERE tgname ~ '^{PREFIX}'
        UNION ALL SELECT concat(relname, {right}) FROM t, aclexplode(relacl) given WHERE {theirs}
        UNION ALL SELECT concat(relname, attname, {right})
        FROM t JOIN pg_attribute ON attrelid = t.oid, aclexplode(attacl) given WHERE {theirs}
        UNION ALL SELECT concat(proname, CASE WHEN proname ~ '^{PREFIX}' THEN prosrc END,
            (SELECT count(*) FROM aclexplode(proacl) given WHERE {theirs}))
        FROM ({our_objects(home)}) o JOIN pg_proc p ON p.oid = o.id AND o.kind = 'FUNCTION'
    ) facts (fact))"""


def leave_mark(edition: str, roles: Roles) -> str:
    return "DO " + code_block(f"""
BEGIN
    EXECUTE format('COMMENT ON FUNCTION {PREFIX}is_ours IS %L',
        {literal(edition)} || ' ' || {_fingerprint(HERE, roles)});
END""")


def intact_edition(connection: sa.Connection, schema: str, roles: Roles) -> str | None:
    """The edition of the grants in place, or None if somebody has changed them since."""
    home = literal(schema)
    [(mark, present)] = run(
        connection,
        f"""SELECT (SELECT obj_description(oid, 'pg_proc') FROM pg_proc
            WHERE proname = '{PREFIX}is_ours' AND pronamespace = {namespace(home)}),
        {_fingerprint(home, roles)}""",
    )
    edition, _, left = str(mark).partition(" ")
    return edition if left == present else None
