"""Finding the one connection through which all of a caller's Session writes."""

from typing import Any

import sqlalchemy as sa
from sqlalchemy.orm import Session

from outbox.errors import UnsafeTransaction
from outbox.store.connections.session_kinds import flask_session_class
from outbox.store.connections.sessions import LENT


def only_connection(session: Session) -> sa.Connection:
    """Return the session's connection, or refuse a session that could write through another."""
    routes = _routes(session)
    if len(routes) != 1:
        raise UnsafeTransaction(
            "this Session isn't bound to exactly one database, so the action might not share your "
            "write's transaction; pass session.connection(bind_arguments={'mapper': YourModel})"
            + (", naming the engine that takes writes as 'bind' if need be" if not routes else "")
        )
    return session.connection(bind_arguments={"bind": routes.pop()})


def _routes(session: Any) -> set[sa.Engine | sa.Connection]:
    """Every bind that the session can choose, or none if code that we don't know chooses."""
    if lent := session.info.get(LENT):
        return {lent}
    if session.connection_callable:
        return set()
    # SQLAlchemy 2.0 keeps the binds private.
    binds = getattr(session, "binds", None) or getattr(session, "_Session__binds", {})
    own = {*binds.values(), session.bind} - {None}
    chooser = getattr(session.get_bind, "__func__", None)
    if chooser is Session.get_bind:
        return own
    if (flask := flask_session_class()) and chooser is flask.get_bind:
        engines = session._db.engines
        # With a default engine, it never looks at the session's own binds.
        return {*engines.values(), *(() if None in engines else own)}
    return set()
