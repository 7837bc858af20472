"""What calls for review whatever the rules say."""

import json
from collections import defaultdict
from collections.abc import Sequence
from datetime import timedelta

import sqlalchemy as sa

from outbox.payloads.encoding import digest
from outbox.store.batches import insert_absent_rows
from outbox.store.dialect import among
from outbox.store.rows import CURRENT_REVISION, ActionRow
from outbox.store.tables import actions, dependencies, rejections, revisions
from outbox.store.terms import Terms

LIKE, EDITED = "like:", "edited:"

_REJECTED = (
    sa.select(rejections.c.mark, rejections.c.action_id)
    .where(among(rejections.c.mark, "marks"), rejections.c.at > sa.bindparam("since"))
    .order_by(rejections.c.at)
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


def remember_rejection(connection: sa.Connection, row: ActionRow) -> None:
    if marks := [{"mark": mark, "action_id": row.id} for mark in _marks(row)]:
        insert_absent_rows(connection, rejections.c.mark, marks)


def doubts(
    connection: sa.Connection, rows: Sequence[ActionRow], memory: timedelta
) -> dict[str, dict[str, str]]:
    """For each action, its concerns: a name that stays the same, and words for the reviewer."""
    found: dict[str, dict[str, str]] = defaultdict(dict)
    fresh = [row for row in rows if row.state == "proposed"]
    for row in fresh:
        if row.review_required:
            found[row.id]["required"] = row.review_required
    for action, rejected in _like_rejected(connection, fresh, memory).items():
        found[action][LIKE + rejected] = f"it is like action {rejected}, which a person rejected"
    if followers := [row.id for row in rows if row.after]:
        for parent in connection.execute(_PARENTS, {"ids": followers}):
            # Handed down the line, since any of them may quote what was edited.
            edits = [one for one in Terms.read(parent.terms).concerns if one.startswith(EDITED)]
            edits += [f"{EDITED}{parent.id}@{parent.revision}"] if parent.is_edited else []
            for edit in edits:
                edited = edit.removeprefix(EDITED).partition("@")[0]
                found[parent.action_id][edit] = f"it follows action {edited}, which was edited"
    return found


def _like_rejected(
    connection: sa.Connection, rows: Sequence[ActionRow], memory: timedelta
) -> dict[str, str]:
    if not (rows and memory and connection.scalar(_ANY_REJECTED)):
        return {}
    marked = defaultdict(list)
    for row in rows:
        for mark in _marks(row):
            marked[mark].append(row.id)
    matches = connection.execute(_REJECTED, {"marks": list(marked), "since": rows[0].now - memory})
    return {action: rejected for mark, rejected in matches for action in marked[mark]}


def _marks(row: ActionRow) -> list[str]:
    """One for each thing that it is about, and one for the very same payload."""
    subjects = set(map(str, json.loads(row.about))) if row.about else ()
    marks = [digest(row.tenant, row.kind, "about", subject) for subject in subjects]
    return [*marks, digest(row.tenant, "payload", row.payload)] if row.payload else marks
