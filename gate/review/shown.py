"""What a person saw of an action as they decided, and what has happened to it since."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from gate.access.quorum import person
from gate.review.withdrawals import warning, was_withdrawn
from outbox.errors import InvalidInput, NotAllowed
from outbox.model.action import Action
from outbox.store.actions.rows import ActionRow
from outbox.store.actions.terms import Terms


@dataclass(frozen=True, slots=True)
class Shown:
    """What the person saw of an action, as far as they said."""

    id: str
    revision: int | None
    why_digest: str | None = None  # empty if they saw it before it was held
    in_passing: bool = False  # A filter chose it, so they may not have read it.


Revisions = Mapping[str, Shown]  # by id


class ByFilter(list[Action]):
    """Actions that a filter chose, and not a person one by one."""


def as_shown(action: Action | str | Shown, revision: int | None = None) -> Shown:
    if isinstance(action, Shown):
        return action
    if not isinstance(action, Action):
        return Shown(action, revision)
    why_digest = action.review.why_digest if action.review else None
    return Shown(action.id, action.revision if revision is None else revision, why_digest)


def revisions_seen(actions: Iterable[Action | str | Shown]) -> Revisions:
    if isinstance(actions, str | Action):
        raise InvalidInput("actions: must be a list")
    seen: dict[str, Shown] = {}
    for shown in map(as_shown, actions):
        if isinstance(actions, ByFilter):
            shown = replace(shown, in_passing=True)
        if seen.setdefault(shown.id, shown).revision != shown.revision:
            raise InvalidInput(f"action {shown.id} is given twice, with different revisions")
    return seen


def is_news(terms: Terms, why_digest: str | None) -> bool:
    """Whether it is held for a reason that the person didn't see, other than no rule matching."""
    return why_digest not in (None, terms.why_digest) and bool(why_digest or terms.concerns)


def approved_first(action: Action, name: str) -> str | None:
    """Name who completed the approval, if it stands without this person's vote."""
    voters = [vote.by for vote in action.review.votes] if action.review else []
    is_among_them = person(name) in map(person, voters)
    is_approved = action.state in ("approved", "sending", "accepted", "delivered")
    return voters[-1] if voters and is_approved and not is_among_them else None


def check_why_held(row: ActionRow, shown: Shown) -> None:
    """Refuse a vote that was cast without seeing the present reason for review."""
    if row.state == "pending" and row.revision == (shown.revision or 1):
        terms = Terms.read(row.terms)
        if not is_news(terms, shown.why_digest):
            return
        if was_withdrawn(terms) and row.decided_by and row.decided_by_type != "policy":
            raise NotAllowed(f"{warning(row.id, row.decided_by, row.decision_reason)}; look again")
        raise NotAllowed(
            f"action {row.id} has a new reason for review ({terms.why_held}), "
            "or a new receiver; look again"
        )


def at_the_latest(shown: Shown, row: ActionRow) -> Shown:
    """Assume that they saw the present reason for review, so that a newer one stops the vote."""
    if shown.why_digest is not None or row.state == "proposed":
        return shown
    return replace(shown, why_digest=Terms.read(row.terms).why_digest)
