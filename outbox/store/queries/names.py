"""Refusing a filter that names nothing known, whose empty result would pass for an answer."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import Protocol

import sqlalchemy as sa

from outbox.errors import InvalidInput
from outbox.payloads.base import payload_classes
from outbox.store.queries.actions import Selection
from outbox.store.queries.relays import destinations_known
from outbox.store.schema.notices import NOTICE_AGENT
from outbox.store.schema.tables import actions, known_values, relays, runs, subjects, tokens
from outbox.store.sql.home import home_of, quoted
from outbox.text.validation import nearest

Conditions = Sequence[sa.ColumnElement[bool]]

_NAMED = ("destination", "kind", "agent", "tenant")
# Besides actions, these show that an agent or tenant exists.
_ELSEWHERE = {"agent": (tokens, runs), "tenant": (tokens, runs, known_values)}
_NOUNS = {"about": "subject", "rule": "rule in force"}
_RECENT = 1000


class Configured(Protocol):
    """The part of a configuration that declares names."""

    @property
    def destinations(self) -> Collection[str]: ...

    def load_plugins(self) -> None: ...


def require_known(
    connection: sa.Connection,
    selection: Selection,
    config: Configured,
    *,
    within: Conditions = (),
    own: Collection[tuple[str, str]] = (),
    to_change: bool = False,
) -> None:
    """Raise `InvalidInput` for a name that nothing has, and suggest the nearest that exists.

    `within` limits the actions that the asker may learn of, and `own` pairs filters with names
    that they know to exist. A case or subject without actions is an answer to whoever only looks,
    so it is refused only `to_change` actions, or if it differs from one just in capitals.
    """
    declared = {
        "destination": config.destinations,
        "kind": payload_classes,
        "agent": [NOTICE_AGENT],
    }
    asked = selection.model_dump(include={*_NAMED, "case", "about"}, exclude_none=True)
    for what, name in asked.items():
        if name in declared.get(what, ()) or (what, name) in own:
            continue
        known = {one for its, one in own if its == what}
        if not within:
            known.update(declared.get(what, ()))
        is_served = what == "destination" and _may_read(connection, relays)
        if is_served and name in destinations_known(connection):
            continue
        for column, query in _places(connection, what, within):
            if connection.execute(query.where(column == name).limit(1)).first():
                break
            known.update(filter(None, connection.scalars(query.limit(_RECENT))))
        else:
            if what == "kind":  # Only now, so that a broken plugin can't prevent a cancel.
                config.load_plugins()
                known.update(payload_classes)
            if name in known:
                continue
            if what in _NAMED or to_change or _has_twin(name, known):
                raise InvalidInput(unknown_name(what, name, known))


def unknown_name(what: str, name: str, known: Iterable[str]) -> str:
    close = nearest(name, known)
    hint = f"; did you mean {close!r}?" if close else ""
    return f"no {_NOUNS.get(what, what)} is known as {name!r}{hint}"


def _has_twin(name: str, known: Iterable[str]) -> bool:
    return name.strip().casefold() in map(str.casefold, known)


def _places(
    connection: sa.Connection, what: str, within: Conditions
) -> Iterator[tuple[sa.ColumnElement[str], sa.Select[tuple[str]]]]:
    """Yield each column that holds such names, with a query for the names in it."""
    if what == "about":
        column = subjects.c.subject
        query = sa.select(column).join_from(subjects, actions, subjects.c.action_id == actions.c.id)
    else:
        query = sa.select(column := actions.c[what])
    yield column, query.where(*within).order_by(actions.c.position.desc())
    if within:
        return
    for table in _ELSEWHERE.get(what, ()):
        if _may_read(connection, table):
            yield table.c[what], sa.select(table.c[what]).distinct()


def _may_read(connection: sa.Connection, table: sa.Table) -> bool:
    """An agent's own login can list actions, but can read few other tables."""
    if connection.dialect.name != "postgresql":
        return True
    name = ".".join(quoted(part) for part in (home_of(connection), table.name) if part)
    return bool(connection.scalar(sa.select(sa.func.has_table_privilege(name, "SELECT"))))
