"""Keeping the rights on the tables as they should be, after each migration on PostgreSQL.

These functions expect the tables' schema to be the search path.
"""

import logging

import sqlalchemy as sa

from outbox.errors import ConfigError
from outbox.store.schema.rights import (
    ANONYMOUS,
    HERE,
    Roles,
    everybodys,
    handovers,
    our_objects,
    owner_of,
    revocations,
    roles_of,
    run,
)

from .locks import Locks

log = logging.getLogger("outbox")

_OWNER = owner_of(HERE)
_ROLES = """SELECT polroles[1] FROM pg_policy WHERE polrelid = 'outbox_actions'::regclass
    AND polname IN ('outbox_agent_insert', 'outbox_daemon_insert')"""
# 0.1.0's script left its functions to whoever ran it. Their schema's owner may drop them too.
_IN_THE_WAY = f"""SELECT owner::regrole::text FROM ({our_objects(HERE)}) ours, pg_namespace
    WHERE nspname = {HERE} AND NOT pg_has_role(owner, 'USAGE')
    AND NOT pg_has_role(nspowner, 'USAGE') LIMIT 1"""
# Without separate roles, the application may have its rights by default, and must keep them.
_PROPOSERS = f"""SELECT r.oid FROM pg_roles r, pg_class c, aclexplode(c.relacl) given, pg_roles l
    WHERE c.oid = 'outbox_keys'::regclass AND given.privilege_type = 'INSERT'
    AND given.grantee = r.oid AND r.rolname NOT IN {ANONYMOUS}
    AND l.rolcanlogin AND pg_has_role(l.oid, r.oid, 'USAGE')
    AND NOT pg_has_role(l.oid, c.relowner, 'USAGE')"""


def other_owner(connection: sa.Connection) -> str | None:
    """The tables' owner, if this login can't act for it, as an agent's can't."""
    if connection.dialect.name != "postgresql":
        return None
    query = f"""SELECT rolname::text FROM pg_roles
        WHERE oid = {_OWNER} AND NOT pg_has_role(oid, 'USAGE')"""
    return next((name for (name,) in run(connection, query)), None)


def keep_rights(connection: sa.Connection, locks: Locks, *, is_new: bool) -> None:
    """Give new objects their owner, close them to strangers, and bring any roles up to date."""
    if connection.dialect.name != "postgresql":
        return
    for (statement,) in run(connection, handovers(HERE, _OWNER)):
        run(connection, statement)
    unasked = f"grantee IN ({everybodys(HERE)})"
    if roles := roles_of(connection, HERE):
        unasked += f" AND grantee NOT IN ({_ROLES})"
    elif not is_new:
        unasked += f" AND grantee NOT IN ({_PROPOSERS})"
    if losers := revoke(connection, unasked):
        log.warning("The outbox's tables are private, so %s lost all rights on them.", losers)
    if roles:
        renew_grants(connection, roles, locks)


def renew_grants(
    connection: sa.Connection, roles: Roles, locks: Locks, *, always: bool = False
) -> None:
    from gate.grants.script import grants_due  # The gate is slow to import.

    if statements := grants_due(connection, roles, always=always):
        for (role,) in run(connection, _IN_THE_WAY):
            raise ConfigError(
                f"{role} owns the functions behind the outbox's roles; "
                "run this once as a superuser, which gives them to the tables' owner"
            )
        locks.take_all()
        for statement in statements:
            run(connection, statement)


def revoke(connection: sa.Connection, whose: str) -> str:
    """Take away the grants that meet this condition, and name those who had one on a table."""
    found = run(connection, revocations(HERE, whose))
    for row in found:
        run(connection, row.statement)
    return ", ".join(sorted({row.whom for row in found if row.kind == "TABLE"}))
