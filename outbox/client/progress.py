"""How far a tool call has got, in words that never pass for the tool's own success."""

from dataclasses import dataclass
from typing import Literal

import sqlalchemy as sa

from outbox.client.answers import REPEAT, Shown, report
from outbox.model.action import Action
from outbox.model.states import QUEUED, UNSENT
from outbox.model.tool import INVALID_CALL

Effect = Literal["not_yet", "never", "maybe", "done"]

_OPENINGS: dict[Effect, str] = {
    "not_yet": "This call has NOT happened yet, so there is no result.",
    "never": "This call did NOT happen.",
    "maybe": "This call MAY OR MAY NOT have happened. Do not make it again.",
    "done": "This call has happened.",
}
_CORRECT_IT = "Correct the call, or tell the user."


@dataclass(frozen=True, slots=True)
class Progress:
    effect: Effect
    text: str  # for a model, with any result quoted as data
    action: Action


def effect_of(action: Action) -> Effect:
    if action.state == "delivered":
        return "done"
    if action.in_doubt or action.state not in (*QUEUED, *UNSENT, "reversed"):
        return "maybe"
    return "not_yet" if action.state in QUEUED else "never"


def progress_of(
    connection: sa.Connection, action_id: str, *, joined: bool = False, shown: Shown | None = None
) -> Progress:
    """Read how far the call has got. One that was found a duplicate gives way to its original."""
    answer = report(connection, [action_id], shown=shown)
    [action] = answer.actions
    effect = effect_of(action)
    is_invalid = action.result is not None and action.result.error == INVALID_CALL
    sentences = (joined and REPEAT, _OPENINGS[effect], answer.text, is_invalid and _CORRECT_IT)
    return Progress(effect, " ".join(one for one in sentences if one), action)
