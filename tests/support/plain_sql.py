"""The SQL functions, called as a program in another language would."""

import json
from types import SimpleNamespace

import psycopg
from psycopg.rows import namedtuple_row

from outbox import InvalidInput, KeyConflict, NotAllowed, NotFound

_ERRORS = {"OB400": InvalidInput, "OB404": NotFound, "OB405": NotAllowed}


def as_json(payload):
    if isinstance(payload, str):
        return payload
    if not isinstance(payload, dict):
        payload = {"kind": payload.kind, **payload.model_dump(mode="json", exclude_unset=True)}
    return json.dumps(payload)


class SqlBox:
    """Like `Outbox`, on a psycopg connection. Each SQLSTATE of ours becomes its Python error."""

    def enqueue(self, connection, payload, *, destination, key, **options):
        arguments = destination, key, as_json(payload), _options(options)
        return _call(connection, "* FROM outbox_enqueue(%s, %s, %s, %s)", *arguments)

    def cancel(self, connection, action, **options):
        id = getattr(action, "id", action)
        return _call(connection, "outbox_cancel(%s, %s)", id, _options(options)).outbox_cancel

    def reopen(self, connection, key, payload, **options):
        arguments = key, as_json(payload), _options(options)
        id = _call(connection, "outbox_reopen(%s, %s, %s)", *arguments).outbox_reopen
        return self.get(id, session=connection)

    def get(self, action, session):
        return _call(session, "* FROM outbox_get(%s)", getattr(action, "id", action))


def _options(given):
    return json.dumps({"agent": "bot"} | given)


def _call(connection, selection, *arguments):
    try:
        cursor = connection.cursor(row_factory=namedtuple_row)
        return SimpleNamespace(
            **cursor.execute(f"SELECT {selection}", arguments).fetchone()._asdict()
        )
    except psycopg.Error as error:
        message = error.diag.message_primary
        if error.sqlstate == "OB409":
            raise KeyConflict(arguments[1], message) from None
        if error.sqlstate in _ERRORS:
            raise _ERRORS[error.sqlstate](message) from None
        raise
