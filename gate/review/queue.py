"""Going through the actions that wait for a decision, the oldest first."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

import sqlalchemy as sa

from gate.review.decider import APPROVE, Decider
from gate.review.shown import revisions_seen
from outbox.errors import ConfigError
from outbox.model.action import Action
from outbox.model.actor import Actor
from outbox.model.states import State
from outbox.store.connections.engines import reading
from outbox.store.queries.actions import (
    Filters,
    Selection,
    count_actions,
    list_actions,
    oldest_batch,
)
from outbox.store.queries.names import require_known
from outbox.store.schema.tables import actions
from outbox.text.validation import validate

UNDECIDED: tuple[State, ...] = ("proposed", "pending")
_PAGE = 20


def selection_of(filters: Filters, usual: tuple[State, ...] = UNDECIDED) -> Selection:
    return validate(Selection, {**filters, "state": filters.get("state") or usual})


def check_names(decider: Decider, filters: Filters, *, to_change: bool = False) -> None:
    """Refuse filters that name nothing known."""
    with reading(decider.engine) as connection:
        require_known(connection, selection_of(filters), decider.config, to_change=to_change)


def page(
    decider: Decider, selection: Selection, limit: int | None, cursor: str | None
) -> list[Action]:
    decider.config.load_plugins()
    with reading(decider.engine) as connection:
        return list_actions(connection, selection, limit, cursor, newest_first=False)


def batch(decider: Decider, selection: Selection, limit: int, cursor: str | None) -> list[Action]:
    """Like `page`, but with fewer actions where payloads are large."""
    decider.config.load_plugins()
    with reading(decider.engine) as connection:
        return oldest_batch(connection, selection, limit, cursor)


def count(decider: Decider, selection: Selection) -> int:
    with reading(decider.engine) as connection:
        return count_actions(connection, selection)


def tenants(decider: Decider, selection: Selection) -> Sequence[str]:
    query = sa.select(actions.c.tenant).distinct().where(*selection.conditions())
    with reading(decider.engine) as connection:
        return connection.scalars(query).all()


def walk(decider: Decider, selection: Selection, by: Actor) -> Iterator[Action]:
    cursor = None
    while found := batch(decider, selection, _PAGE, cursor):
        decider.require_policy(by)
        # Proposals whose destination needs a variable that isn't set here are left to a relay.
        with suppress(ConfigError):
            decider.judge([action.id for action in found])
        found, cursor = batch(decider, selection, _PAGE, cursor), found[-1].id
        pending = [action for action in found if action.state == "pending"]
        trials = decider.try_each(APPROVE, revisions_seen(pending), by, None)
        for action, trial in zip(pending, trials, strict=True):
            if not trial.refusal:
                yield action
                cursor = action.id
                break
