"""Whether the server would free the locks of a client that a partition cut off."""

from collections.abc import Iterator

import sqlalchemy as sa

from gate.grants.access import literal
from gate.grants.keepalives import missing_keepalives
from outbox.store.sql.home import home_of
from relay.doctor.finding import Finding


def keepalives(connection: sa.Connection) -> Iterator[Finding]:
    if connection.dialect.name != "postgresql":
        return
    if missing := missing_keepalives(connection, literal(str(home_of(connection)))):
        logins = ", ".join(dict.fromkeys(repr(login) for login, _ in missing))
        message = (
            f"no TCP keepalives are set for {logins}, so a transaction that is cut off "
            "can keep its keys locked for two hours"
        )
        statements = "; ".join(statement for _, statement in missing)
        advice = f"Run `outbox migrate`, or where it lacks the right, `{statements}`."
        yield Finding("warning", "keepalives", message, advice)
