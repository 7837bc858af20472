"""What the model is told."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import sqlalchemy as sa

from outbox.model.action import Action
from outbox.model.states import OUTCOMES, QUEUED
from outbox.store.queries.actions import get_actions
from outbox.store.queries.duplicates import originals
from outbox.store.schema.relay import pruned
from outbox.store.schema.tables import lookalikes, revisions
from outbox.store.sql.dialect import among
from outbox.text.escape import visible_json

KEY_ADVICE = (
    "Names the intent, such as refund:order-42. Make it from the business's own ids, never from a "
    "time or a random number. Use the same key if you try again: a new key is a second action."
)
REPEAT = "This repeats an earlier call, so nothing was done a second time."
KEY_TAKEN = (
    "This call changed nothing, because an earlier action has its key. Do not try it again in "
    "other words. If that action isn't what is wanted, say so to the user."
)
PARTLY_REPEATED = (
    "This call changed nothing, because a part of it was proposed before. "
    "If the rest is still needed, ask for only the rest."
)
_REPLACED = (
    "What this call asked for, or a part of it, was stopped and NOT sent. Another call has since "
    "put something else under that key, and what follows is about that. Do not try this one again."
)
_REOPENED = "This is about its latest version: an earlier one was stopped, and never sent."
_KEPT = "It keeps its earlier content, which a reviewer will check against the revised action."
CANT_REVISE = "This tool can't revise an action, so do not call it again for this one."
_HELD = "It may repeat an earlier action, so a person will check."
_SAME = "A reviewer found that action {} repeats an earlier one, which takes its place."
_LONGEST_SUMMARY = 300

# An action as its reader may see it, or None if they may not.
Shown = Callable[[Action], Action | None]


@dataclass(frozen=True, slots=True)
class Answer:
    text: str
    actions: Sequence[Action] = ()
    is_refusal: bool = False

    @property
    def awaited(self) -> list[str]:
        """The ids of the actions that have no outcome yet. None, if the model has one to revise."""
        if any(action.changes_requested for action in self.actions):
            return []
        unsettled = [action.id for action in self.actions if action.state not in OUTCOMES]
        return [] if self.is_refusal else unsettled

    def as_pause(self) -> dict[str, object]:
        """Plain data, for the application that gets the paused run."""
        return {"outbox": {"actions": self.awaited, "text": self.text}}


def invalid(problem: object) -> Answer:
    text = f"This call changed nothing: {problem}. Correct the call, or tell the user."
    return Answer(text, is_refusal=True)


def refused_repeat(problem: object) -> str:
    return f"This call changed nothing: {problem}. That may be because of an earlier call."


def report_call(
    connection: sa.Connection, sent: Sequence[tuple[str, str | None]], opening: str = ""
) -> Answer:
    """Report a call's actions, given as ids and submissions. Refuse if one was since replaced."""
    ids = [id for id, _ in sent]
    answer = report(connection, ids, opening)
    latest = _last_reopened_as(connection, ids)  # Afterwards, so as to miss none that it shows.
    if any(latest.get(id, submission) != submission for id, submission in sent):
        return report(connection, ids, _REPLACED, is_refusal=True)
    return answer


def report(
    connection: sa.Connection,
    ids: Sequence[str],
    opening: str = "",
    *,
    is_refusal: bool = False,
    shown: Shown | None = None,
) -> Answer:
    """Say how these actions stand now. A duplicate gives way to the action that it repeats."""
    original = originals(connection, ids)
    actions = get_actions(connection, list(original.values()))
    if shown:
        actions = [
            shown(action) or shown(own := get_actions(connection, [id])[0]) or own
            for id, action in zip(original, actions, strict=True)
        ]
    suspects = sa.select(lookalikes.c.action_id).where(among(lookalikes.c.action_id, list(ids)))
    held = set(connection.scalars(suspects))
    reopened = _last_reopened_as(connection, list(ids))
    revised = {one.id for one in actions if one.change_request and one.id in reopened}
    lines = [opening] if opening else []
    for id, action in zip(original, actions, strict=True):
        sentences = [
            _SAME.format(id) if id != action.id else None,
            action.explain(),
            _REOPENED if action.id in reopened and not action.was_reversed else None,
            _KEPT if _is_left_behind(action, revised) else None,
            summary(action) if opening or len(ids) > 1 or id != action.id else None,
            _HELD if action.id in held and action.state in ("proposed", "pending") else None,
        ]
        lines.append(" ".join(filter(None, sentences)))
    return Answer("\n".join(lines), actions, is_refusal)


def _last_reopened_as(connection: sa.Connection, ids: Sequence[str]) -> dict[str, str]:
    """Map each action that was reopened to the digest of its latest submission."""
    kept = sa.select(revisions.c.action_id, revisions.c.submission).where(
        among(revisions.c.action_id, ids), revisions.c.submission.is_not(None)
    )
    gone = sa.select(pruned.c.id, pruned.c.submissions).where(
        among(pruned.c.id, ids), pruned.c.submissions.is_not(None)
    )
    found = [*connection.execute(kept.order_by(revisions.c.revision)), *connection.execute(gone)]
    return {id: digests.split()[-1] for id, digests in found}


def _is_left_behind(action: Action, revised: set[str]) -> bool:
    is_unchanged = action.revision == 1 and not action.changes_requested
    return is_unchanged and action.state in QUEUED and not revised.isdisjoint(action.after)


def summary(action: Action) -> str | None:
    """Summarise an action that the model can't recognise from its own arguments."""
    if action.payload is None:
        return None
    return f"In short, it is {visible_json(action.payload.summary_line()[:_LONGEST_SUMMARY])}."
