"""Who holds rights on the outbox's objects in PostgreSQL, by its catalog.

A `home` here is SQL for the name of the schema, since these queries are also parts of scripts.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

import sqlalchemy as sa

from outbox.store.schema.functions import FUNCTION_NAMES, GUARD_PREFIX
from outbox.store.schema.tables import VERSION_TABLE, metadata

HERE = "current_schema()::text"
# Supabase's visitors. They are named, since a table keeps their rights after the default is gone.
ANONYMOUS = "('anon', 'authenticated')"


class Roles(NamedTuple):
    agent: str
    daemon: str


def run(connection: sa.Connection, sql: str) -> Sequence[Any]:
    """Run a statement as it is written, and return any rows. A name in it may hold % or :."""
    result = connection.exec_driver_sql(sql, execution_options={"no_parameters": True})
    return result.all() if result.returns_rows else ()


def namespace(home: str) -> str:
    return f"(SELECT oid FROM pg_namespace WHERE nspname = {home})"


def our_tables(home: str) -> str:
    """Select from `pg_class`. They go by name, since a table of the user's may have our prefix."""
    names = ",".join([*metadata.tables, VERSION_TABLE])
    return f"""SELECT * FROM pg_class WHERE relnamespace = {namespace(home)}
    AND relkind = 'r' AND relname = ANY ('{{{names}}}'::name[])"""


def owner_of(home: str) -> str:
    """The id of the role that owns the tables."""
    return f"(SELECT relowner FROM ({our_tables(home)}) t WHERE relname = '{VERSION_TABLE}')"


def our_objects(home: str) -> str:
    """Select the `id`, `kind`, `name`, `owner` and `acl` of each table, sequence and function."""
    return f"""WITH ours AS ({our_tables(home)})
    SELECT oid AS id, 'TABLE' AS kind, oid::regclass::text AS name, relowner AS owner, relacl AS acl
    FROM ours
    UNION ALL
    SELECT s.oid, 'SEQUENCE', s.oid::regclass::text, s.relowner, s.relacl FROM ours
    JOIN pg_depend d ON d.refobjid = ours.oid AND d.classid = 'pg_class'::regclass
    JOIN pg_class s ON s.oid = d.objid AND s.relkind = 'S'
    UNION ALL
    SELECT oid, 'FUNCTION', oid::regprocedure::text, proowner,
        coalesce(proacl, acldefault('f', proowner))
    FROM pg_proc WHERE pronamespace = {namespace(home)}
    AND proname ~ '{FUNCTION_NAMES}|^{GUARD_PREFIX}'"""


def granted(home: str) -> str:
    """Select `kind`, `name`, `grantee` and `whom` for all but the owner. PUBLIC is grantee 0."""
    return f"""SELECT DISTINCT o.kind, o.name, given.grantee,
        CASE given.grantee WHEN 0 THEN 'PUBLIC' ELSE given.grantee::regrole::text END AS whom
    FROM ({our_objects(home)}) o,
    LATERAL (SELECT o.acl UNION ALL
        SELECT attacl FROM pg_attribute WHERE attrelid = o.id AND o.kind = 'TABLE'
        AND NOT attisdropped) lists (acl),
    aclexplode(lists.acl) given WHERE given.grantee <> o.owner"""


def everybodys(home: str) -> str:
    """Select the grantees that get rights without anybody's deciding to give them ours."""
    return f"""SELECT 0::oid
    UNION SELECT oid FROM pg_roles WHERE rolname IN {ANONYMOUS}
    UNION SELECT (aclexplode(defaclacl)).grantee FROM pg_default_acl
    WHERE defaclnamespace IN (0, {namespace(home)}) AND defaclobjtype IN ('r', 'S', 'f')"""


def revocations(home: str, whose: str) -> str:
    """Select a `statement` for each grant that meets this condition on `granted`, and `whom`."""
    return f"""SELECT format('REVOKE ALL ON %s %s FROM %s CASCADE', kind, name, whom) AS statement,
    kind, whom FROM ({granted(home)}) given WHERE {whose}"""


def handovers(home: str, owner: str) -> str:
    """Select a `statement` for each object that this role is to own. Sequences follow tables."""
    return f"""SELECT format('ALTER %s %s OWNER TO %s', kind, name, {owner}::regrole) AS statement
    FROM ({our_objects(home)}) ours
    WHERE owner <> {owner} AND kind <> 'SEQUENCE' AND pg_has_role(owner, 'USAGE')"""


def roles_of(connection: sa.Connection, home: str) -> Roles | None:
    """The roles that the policies on the actions name, or None if the powers aren't separated."""
    found = run(
        connection,
        f"""SELECT pg_get_userbyid(p.polroles[1])::text FROM pg_policy p
        JOIN pg_class c ON c.oid = p.polrelid
        WHERE c.relnamespace = {namespace(home)} AND c.relname = 'outbox_actions'
        AND p.polname IN ('outbox_agent_insert', 'outbox_daemon_insert') ORDER BY p.polname""",
    )
    return Roles(*(name for (name,) in found)) if len(found) == len(Roles._fields) else None
