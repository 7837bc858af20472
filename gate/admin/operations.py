"""An operator's transactions: the brake, and the answers to `unknown` and `failed`."""

from collections.abc import Callable
from functools import partial

import sqlalchemy as sa

from gate.admin import brake, resolutions
from gate.review.decider import Decider, Shown
from outbox.errors import InvalidInput, NotAllowed
from outbox.model.action import Action
from outbox.model.actor import Actor
from outbox.store.actions.pauses import Scope
from outbox.store.actions.rows import ActionRow, check_revision, lock
from outbox.store.actions.transitions import Change
from outbox.store.connections.engines import writing
from outbox.store.queries.actions import get_actions
from outbox.text.validation import check_reason


def pause(decider: Decider, scope: Scope, by: Actor, reason: str | None) -> None:
    with writing(decider.engine) as connection:
        brake.require_known(connection, scope, decider.config.destinations)
        brake.pause(connection, by, scope, check_reason(reason))


def resume(decider: Decider, scope: Scope, by: Actor) -> None:
    with writing(decider.engine) as connection:
        if not brake.resume(connection, by, scope):
            raise NotAllowed(f"there is no pause on exactly {scope}")


def resolve(decider: Decider, shown: Shown, by: Actor, sent: bool, reason: str | None) -> Action:
    if not isinstance(sent, bool):  # None would pass for "not sent", and allow a second send.
        raise InvalidInput("sent: must be True or False")
    answer = partial(resolutions.resolution, sent=sent, reason=check_reason(reason))
    return settle(decider.engine, shown, by, answer)


def retry(decider: Decider, shown: Shown, by: Actor, reason: str | None) -> Action:
    answer = partial(resolutions.another_try, reason=check_reason(reason))
    return settle(decider.engine, shown, by, answer)


def settle(
    engine: sa.Engine, shown: Shown, by: Actor, answer: Callable[[ActionRow], Change]
) -> Action:
    with writing(engine) as connection:
        [row] = lock(connection, [shown.id])
        check_revision(row, shown.revision or row.revision)
        resolutions.carry_out(connection, by, [answer(row)])
        return get_actions(connection, [row.id])[0]
