"""An operator's transactions: the brake, and the answers to `unknown` and `failed`."""

from collections.abc import Callable
from functools import partial

import sqlalchemy as sa

from gate.deciding import Decider, Shown
from outbox.action import Action
from outbox.actor import Actor
from outbox.errors import InvalidInput, NotAllowed
from outbox.store import pausing, resolving
from outbox.store.changes import Change
from outbox.store.engines import writing
from outbox.store.pauses import Scope
from outbox.store.reading import get_actions
from outbox.store.rows import ActionRow, check_revision, lock
from outbox.validation import check_reason


def pause(decider: Decider, scope: Scope, by: Actor, reason: str | None) -> None:
    with writing(decider.engine) as connection:
        pausing.require_known(connection, scope, decider.config.destinations)
        pausing.pause(connection, by, scope, check_reason(reason))


def resume(decider: Decider, scope: Scope, by: Actor) -> None:
    with writing(decider.engine) as connection:
        if not pausing.resume(connection, by, scope):
            raise NotAllowed(f"there is no pause on exactly {scope}")


def resolve(decider: Decider, shown: Shown, by: Actor, sent: bool, reason: str | None) -> Action:
    if not isinstance(sent, bool):  # None would pass for "not sent", and allow a second send.
        raise InvalidInput("sent: must be True or False")
    answer = partial(resolving.resolution, sent=sent, reason=check_reason(reason))
    return settle(decider.engine, shown, by, answer)


def retry(decider: Decider, shown: Shown, by: Actor, reason: str | None) -> Action:
    answer = partial(resolving.another_try, reason=check_reason(reason))
    return settle(decider.engine, shown, by, answer)


def settle(
    engine: sa.Engine, shown: Shown, by: Actor, answer: Callable[[ActionRow], Change]
) -> Action:
    with writing(engine) as connection:
        [row] = lock(connection, [shown.id])
        check_revision(row, shown.revision or row.revision)
        resolving.carry_out(connection, by, [answer(row)])
        return get_actions(connection, [row.id])[0]
