"""Whether the database keeps agents from approving, and strangers from reading."""

from collections.abc import Iterator

import sqlalchemy as sa

from gate.grants.access import literal, literals
from gate.grants.edition import intact_edition
from gate.grants.role_check import lent_powers, loopholes, used_elsewhere
from outbox.store.schema.rights import Roles, granted, roles_of, run
from outbox.store.schema.tables import logins
from outbox.store.sql.home import home_of
from relay.doctor.finding import Finding

_SET_UP = "`outbox init --database OWNER_URL --agent-login NAME --daemon-login NAME`"
_MIGRATE = "Run `outbox migrate` as the tables' owner."


def separation(connection: sa.Connection) -> Iterator[Finding]:
    if connection.dialect.name != "postgresql":
        return
    schema = str(home_of(connection))
    roles = roles_of(connection, literal(schema))
    yield from _strangers(connection, literal(schema), roles)
    if roles:
        yield from _gaps(connection, schema, roles)
    else:
        message = "the gate isn't enforced: a login that can propose an action can approve it too"
        yield Finding("warning", "separation", message, f"Run {_SET_UP}.")


def _gaps(connection: sa.Connection, schema: str, roles: Roles) -> Iterator[Finding]:
    home = literal(schema)
    if not intact_edition(connection, schema, roles):
        message = "the gate may not be enforced: its grants, policies or triggers were changed"
        yield Finding("error", "separation", message, _MIGRATE)
    for (loophole,) in run(connection, loopholes(home, roles))[:1]:
        advice = "Take that away, or give the agent another login."
        yield Finding("error", "separation", loophole, advice)
    if run(connection, used_elsewhere(home, roles)):
        message = "another outbox on this server has the same roles, so its logins can use this one"
        yield Finding("warning", "separation", message, f"Run {_SET_UP}, which makes new ones.")
    for login, how in run(connection, lent_powers(roles)):
        if how:
            message = f"the daemon's login {login} {how}, so that agent could borrow its rights"
            advice = "Let a login that no agent uses own your tables and run your migrations."
            yield Finding("warning", "separation", message, advice)
    is_gone = sa.func.to_regrole(sa.func.quote_ident(logins.c.login)).is_(None)
    for login in connection.scalars(sa.select(logins.c.login).where(is_gone)):
        message = f"the bound login {login!r} is gone; if it was renamed, it is no longer bound"
        advice = "Bind its new name with `outbox init`, which forgets the old one."
        yield Finding("warning", "separation", message, advice)


def _strangers(connection: sa.Connection, home: str, roles: Roles | None) -> Iterator[Finding]:
    query = f"""SELECT DISTINCT whom FROM ({granted(home)}) given WHERE kind = 'TABLE'
        AND pg_get_userbyid(grantee) NOT IN ({literals(roles or [""])}) ORDER BY 1"""
    if names := [name for (name,) in run(connection, query)]:
        message = f"the outbox's tables, which hold payloads, are open to {', '.join(names)}"
        advice = f"{_MIGRATE} It closes what nobody granted by name; revoke any of the rest."
        yield Finding("error" if "PUBLIC" in names else "warning", "exposed", message, advice)
