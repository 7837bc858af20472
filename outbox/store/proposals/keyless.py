"""Calls that have no key, which clients issue again after a timeout or a restart.

A call joins its agent's and tenant's latest one, if that is identical and unfinished. A key is made
of the call's number and its likeness, so two that race for the same call meet at the same key, and
different calls never wait for each other.
"""

from collections.abc import Mapping
from typing import Any

import sqlalchemy as sa

from outbox.errors import KeyConflict
from outbox.model.action import Action
from outbox.model.states import FINAL, STATES, UNSENT
from outbox.model.tool import CALLS_LINE
from outbox.payloads.encoding import digest
from outbox.payloads.tool_call import ToolCall
from outbox.store.actions.blockers import is_answered_call
from outbox.store.actions.vouching import vouch_for
from outbox.store.connections.caller_transaction import Transaction, connection_of, join
from outbox.store.proposals.operations import Operations
from outbox.store.schema.relay import pruned
from outbox.store.schema.tables import actions, keys
from outbox.store.sql.dialect import one_of
from outbox.store.sql.home import choosing

_DIGITS = 12
_LOOK_BACK = 50
_LIVE = [state for state in STATES if state not in UNSENT]

_later = actions.alias("later")
# By a call that had a key of its own.
_IS_FOLLOWED = sa.exists().where(
    _later.c.tenant == actions.c.tenant,
    _later.c.ordering_key == actions.c.ordering_key,
    one_of(_later.c.state, *_LIVE),
    _later.c.position > actions.c.position,
    ~_later.c.key.startswith(sa.bindparam("prefix")),
)
_LATEST = (
    sa.select(*keys.c["key", "action_id"], *actions.c["submission", "edited_submission"])
    .add_columns(_IS_FOLLOWED.label("is_followed"))
    .add_columns(sa.func.coalesce(actions.c.state, pruned.c.state).label("state"))
    .outerjoin_from(keys, actions, actions.c.id == keys.c.action_id)
    .outerjoin(pruned, pruned.c.id == keys.c.action_id)
    .where(keys.c.tenant == sa.bindparam("tenant"))
    .where(keys.c.key > sa.bindparam("prefix"), keys.c.key < sa.bindparam("end"))
    .where(sa.func.coalesce(actions.c.agent, pruned.c.agent) == sa.bindparam("agent"))
    .order_by(keys.c.key.desc())
    .limit(_LOOK_BACK)
)
_IS_UNSETTLED = (
    actions.c.tenant == sa.bindparam("tenant"),
    one_of(actions.c.state, *(state for state in STATES if state not in FINAL)),
    one_of(actions.c.state, "unknown") | actions.c.was_reversed,
    # A model that has read the error and then put something right means to try again.
    ~is_answered_call(actions),
)
# However many calls came between, nobody has yet said what is to become of this one.
_HAS_UNSETTLED_TWIN = sa.select(
    sa.exists().where(actions.c.submission == sa.bindparam("likeness"), *_IS_UNSETTLED)
    | sa.exists().where(actions.c.edited_submission == sa.bindparam("likeness"), *_IS_UNSETTLED)
)


def line_of(agent: str, destination: str) -> str:
    """The ordering key that keeps one agent's calls to one destination in order."""
    return f"{CALLS_LINE}{digest(agent, destination)[2:26]}"


def propose_call(
    transaction: Transaction,
    operations: Operations,
    call: ToolCall,
    destination: str,
    options: Mapping[str, Any],
) -> Action:
    """Propose the call with these options of `enqueue`. If it joined one, `created` is false."""
    given = {**options, "payload": call, "destination": destination}
    checked = operations.check(given | {"key": "unnumbered"})
    prefix = f"outbox-call:{digest(operations.agent)[2:18]}:"
    wanted = {"tenant": checked.key[0], "agent": operations.agent}
    wanted |= {"prefix": prefix, "end": f"{prefix}:"}  # A colon follows the digits.
    connection = connection_of(transaction)
    with choosing(connection, operations.home):
        latest = join(connection).execute(_LATEST, wanted).all()
    earlier = [
        (int(number), row)
        for row in latest
        if (number := row.key.removeprefix(prefix).partition(":")[0]).isdecimal()
    ]
    last = max((number for number, _ in earlier), default=0)
    # Calls that were made at the same time share a number, and each of them is the latest.
    last_write = max((number for number, row in earlier if row.state not in UNSENT), default=0)
    writes = [row for number, row in earlier if number == last_write and not row.is_followed]
    same = [row for row in writes if row.submission == checked.likeness]
    if same and last_write == last and same[0].state not in FINAL:
        with choosing(connection, operations.home):
            vouch_for(connection, [same[0].action_id])
        return operations.get_within(transaction, same[0].action_id)
    may_repeat = bool(same) or any(row.edited_submission == checked.likeness for row in writes)
    with choosing(connection, operations.home):
        twin = {"tenant": wanted["tenant"], "likeness": checked.likeness}
        may_repeat = may_repeat or bool(join(connection).scalar(_HAS_UNSETTLED_TWIN, twin))
    while True:
        last += 1
        key = f"{prefix}{last:0{_DIGITS}}:{checked.likeness[2:18]}"
        submission = operations.check(given | {"key": key, "hold_repeats": may_repeat})
        try:
            [action] = operations.enqueue(transaction, [submission])
        except KeyConflict as conflict:  # One wrote 25, and the other 25.0.
            action = operations.get_within(transaction, conflict.action_id)
        if action.agent == operations.agent:
            return action
