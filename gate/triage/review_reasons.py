"""What calls for review whatever the rules say."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import timedelta

import sqlalchemy as sa

from gate.triage.duplicates import pair_twins
from gate.triage.likeness import objected_to_before, rejected_before
from outbox.model.states import DISPUTE_LOST
from outbox.store.actions.objections import OBJECTIONS
from outbox.store.actions.rows import CURRENT_REVISION, ActionRow
from outbox.store.actions.terms import Terms
from outbox.store.schema.tables import actions, dependencies, events, rejections, revisions
from outbox.store.sql.dialect import among, login, one_of

LIKE, EDITED, TWIN, UNJUDGED = "like:", "edited:", "twin", "unjudged"
_FURTHEST_AHEAD = timedelta(days=400)  # A yearly reminder needs no review.
_REVERSED = "the provider gave it back after an earlier attempt"
_CHARGED_BACK = "the customer won a dispute of an earlier try, so this would charge them again"

_DISPUTED = sa.select(events.c.action_id).where(
    among(events.c.action_id, "ids"), one_of(events.c.code, DISPUTE_LOST)
)
_ANY_REJECTED = sa.select(rejections.c.mark).limit(1)
_earlier, _followers = revisions.alias("earlier"), revisions.alias("followers")
_FOLLOWER_WRITTEN_AT = (
    sa.select(sa.func.max(_followers.c.created_at))
    .where(_followers.c.action_id == dependencies.c.action_id)
    .correlate(dependencies)
    .scalar_subquery()
)
_PARENT_AS_IT_WAS = (
    sa.select(_earlier.c.digest)
    .where(_earlier.c.action_id == actions.c.id, _earlier.c.created_at <= _FOLLOWER_WRITTEN_AT)
    .order_by(_earlier.c.revision.desc())
    .limit(1)
    .correlate(actions, dependencies)
    .scalar_subquery()
)
# By a person at any time, or by its agent, who reopened it after the follower was written.
_IS_EDITED = revisions.c.editor.is_not(None) | (
    (actions.c.revision > 1) & (revisions.c.digest != _PARENT_AS_IT_WAS)
)
_PARENTS = (
    sa.select(dependencies.c.action_id, actions.c.id, actions.c.revision, actions.c.terms)
    .add_columns(_IS_EDITED.label("is_edited"))
    .join_from(dependencies, actions, actions.c.id == dependencies.c.parent_id)
    .join(revisions, CURRENT_REVISION)
    .where(among(dependencies.c.action_id, "ids"))
)
_AUTHORS = (
    sa.select(events.c.action_id, events.c.login, login().label("ours"))
    .where(among(events.c.action_id, "ids"), one_of(events.c.type, "proposed", "reopened"))
    .order_by(events.c.action_id, events.c.position)
)


def was_set_aside(row: ActionRow) -> bool:
    """Whether it went to review unjudged, and so still needs every check of a proposal."""
    return row.policy_version is None and UNJUDGED in Terms.read(row.terms).concerns


def review_reasons(
    connection: sa.Connection, rows: Sequence[ActionRow], memory: timedelta
) -> dict[str, dict[str, str]]:
    """Return, by id, the reasons that force a review: each a stable name and its words."""
    found: dict[str, dict[str, str]] = defaultdict(dict)
    fresh = [row for row in rows if row.state == "proposed" or was_set_aside(row)]
    for row in fresh:
        if demands := [why for why in (row.was_reversed and _REVERSED, row.review_required) if why]:
            found[row.id]["required"] = "; ".join(dict.fromkeys(demands))
        if row.not_before and row.not_before > row.now + _FURTHEST_AHEAD:
            found[row.id]["distant"] = _too_far_ahead(row)
    for action in _reopened_by_strangers(connection, fresh):
        found[action]["login"] = (
            "the database login that reopened it isn't known to have proposed it"
        )
    if fresh and memory and connection.scalar(_ANY_REJECTED):
        for action, other in rejected_before(connection, fresh, memory).items():
            found[action][LIKE + other] = f"it is like action {other}, which a person rejected"
        for action, (objection, other) in objected_to_before(connection, fresh, memory).items():
            words = f"it has the payload of action {other}, which {OBJECTIONS[objection]}"
            found[action][f"{objection}:{other}"] = words
    if given_back := [row.id for row in fresh if row.was_reversed]:
        for action in connection.scalars(_DISPUTED, {"ids": given_back}):
            found[action][TWIN] = _CHARGED_BACK
    for action, twins in pair_twins(connection, fresh).items():
        named = " or ".join(f"action {id}" for id in twins)
        found[action].setdefault(TWIN, f"it may repeat {named}, which has the same payload")
    if followers := {row.id: row for row in rows if row.after}:
        for parent in connection.execute(_PARENTS, {"ids": list(followers)}):
            if followers[parent.action_id].key == f"undo:{parent.id}":
                continue  # A compensation is made from the action as it was sent.
            # Handed down the line, since any of them may quote what was edited.
            edits = [one for one in Terms.read(parent.terms).concerns if one.startswith(EDITED)]
            edits += [f"{EDITED}{parent.id}@{parent.revision}"] if parent.is_edited else []
            for edit in edits:
                edited = edit.removeprefix(EDITED).partition("@")[0]
                found[parent.action_id][edit] = f"it follows action {edited}, which was edited"
    return found


def _too_far_ahead(row: ActionRow) -> str:
    words = f"its not_before, {row.not_before:%Y-%m-%d}, is over {_FURTHEST_AHEAD.days} days ahead"
    if row.ordering_key:
        return f"{words}, and later actions with its ordering key wait for it"
    return words


def _reopened_by_strangers(connection: sa.Connection, rows: Sequence[ActionRow]) -> list[str]:
    """Return the ids reopened by another database login than proposed them. Names can lie."""
    if not (ids := [row.id for row in rows if row.revision > 1]):
        return []
    first: dict[str, str | None] = {}
    is_strange = {}
    for id, author, ours in connection.execute(_AUTHORS, {"ids": ids}):
        # Where no proposer was recorded, only our own login is trusted: it can approve anyway.
        proposer = first.setdefault(id, author) or ours
        is_strange[id] = author is not None and author != proposer
    return [id for id in ids if is_strange.get(id)]
