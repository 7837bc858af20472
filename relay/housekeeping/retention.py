"""Pruning finished actions, and before that their content, a page at a time."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta

import sqlalchemy as sa

from gate.policy.evaluation import Policy
from gate.policy.ledger import Ledger
from gate.policy.memory import catch_up
from gate.policy.versions import stored_policy, version_in_force
from gate.seal.pruning import IS_SEALED, record_pruning
from outbox.config.retention import Retention
from outbox.model.actor import Actor
from outbox.model.policy import PolicyText
from outbox.store.actions.rows import BARE, ActionRow, fetch
from outbox.store.actions.transitions import Change, apply
from outbox.store.erasure.actions import erase_own_content
from outbox.store.erasure.sqlite import overwrite_deleted
from outbox.store.schema import tables
from outbox.store.schema.relay import pruned, recovered, sent_ids
from outbox.store.schema.tables import actions, revisions
from outbox.store.search.index import forget
from outbox.store.sql.batches import insert_rows
from outbox.store.sql.dialect import among, now, read_clock
from relay.housekeeping.prunable import Condition, action_can_go, content_can_go

PAGE = 200

# The rows that go with an action, in an order that the foreign keys allow. The daemon's role may
# delete events only once their action has gone.
REMOVED: tuple[sa.Column[str], ...] = (
    tables.dependencies.c.action_id,
    tables.dependencies.c.parent_id,
    tables.subjects.c.action_id,
    tables.notes.c.action_id,
    tables.results.c.action_id,
    tables.standing_approvals.c.action_id,
    revisions.c.action_id,
    tables.rejections.c.action_id,
    tables.recounts.c.action_id,
    tables.lessons.c.action_id,
    tables.unlisted.c.action_id,
    tables.news.c.action_id,
    tables.mentions.c.action_id,
    tables.lookalikes.c.action_id,
    tables.spot_checks.c.action_id,
    recovered.c.action_id,
    sent_ids.c.action_id,
    actions.c.id,
    tables.events.c.action_id,
)


@dataclass(slots=True)
class Pruned:
    actions: int = 0
    contents: int = 0  # of other actions


class Pass:
    """One pass over the actions that are old enough: `find`, and `prune` what it finds.

    Any number of passes can run at once. Each skips the rows that another has locked. Seal
    first, since an action stays until all of its events are sealed.
    """

    def __init__(self, retention: Retention, actor: Actor) -> None:
        self._retention = retention
        self._actor = actor
        self._reached = 0
        self._shortest = retention.content or retention.actions or timedelta(0)
        self.done = Pruned()
        self.is_over = not self._shortest

    def find(self, connection: sa.Connection) -> tuple[Sequence[str], Sequence[str]]:
        """On the next page, the actions that can go, and those whose content can. It only reads."""
        columns = sa.select(*actions.c["id", "position", "created_at"], now().label("now"))
        query = columns.where(actions.c.position > self._reached).order_by(actions.c.position)
        page = connection.execute(query.limit(PAGE)).all()
        old = [row.id for row in page if row.created_at < row.now - self._shortest]
        if not old:
            self.is_over = True
            return [], []
        these = sa.select(actions.c.id).where(among(actions.c.id, old))
        whole, content = (
            connection.scalars(these.where(condition)).all()
            for condition in self._conditions(connection)
        )
        self._reached = page[-1].position
        return whole, content

    def prune(self, connection: sa.Connection, ids: Sequence[str]) -> None:
        # FOR UPDATE, so that it also skips a parent which an open transaction is naming.
        wanted = sa.select(actions.c.id).where(among(actions.c.id, ids))
        locked = connection.scalars(wanted.with_for_update(skip_locked=True)).all()
        # No policy with a longer memory can come in meanwhile.
        stored = stored_policy(connection, version_in_force(connection))
        if stored and not catch_up(connection, Policy(stored.text, stored.version)):
            return  # Known lists learn from payloads, so these wait for the next pass.
        # Asked again under the lock: one may have been reopened, or followed.
        these = BARE.where(among(actions.c.id, locked))
        whole, content = self._conditions(connection)
        overwrite_deleted(connection)
        if removed := fetch(connection, these.where(whole, IS_SEALED), {}):
            _remove(connection, self._actor, removed)
        if emptied := fetch(connection, these.where(content), {}):
            changes = [Change(row, "content_pruned", row.state) for row in emptied]
            apply(connection, self._actor, changes)
            erase_own_content(connection, [row.id for row in emptied])
        self.done.actions += len(removed)
        self.done.contents += len(emptied)

    def _conditions(self, connection: sa.Connection) -> tuple[Condition, Condition]:
        stored, moment = (
            stored_policy(connection),
            read_clock(connection),
        )
        policy = stored.text if stored else PolicyText()
        kept_for = self._retention.actions
        whole = action_can_go(policy, moment, kept_for) if kept_for else sa.false()
        return whole, content_can_go(policy, moment, self._shortest)


def _remove(connection: sa.Connection, by: Actor, rows: Sequence[ActionRow]) -> None:
    ids = [row.id for row in rows]
    reopenings = sa.select(revisions.c.action_id, revisions.c.submission).where(
        among(revisions.c.action_id, ids), revisions.c.submission.is_not(None)
    )
    submissions = defaultdict(list)
    # Oldest first: the last one tells a repeated call whether its payload is the one that counted.
    for id, submission in connection.execute(reopenings.order_by(revisions.c.revision)):
        submissions[id].append(submission)
    digests = {row.id: {row.submission} for row in rows}
    proposed = sa.select(revisions.c.action_id, revisions.c.digest).where(
        among(revisions.c.action_id, ids), revisions.c.editor.is_(None)
    )
    for id, digest in connection.execute(proposed):
        digests[id].add(digest)
    kept = [column.name for column in pruned.c if column.name in actions.c]
    remains = [
        {name: getattr(row, name) for name in kept}
        | {"submissions": " ".join(submissions[row.id]) or None}
        | {"digests": " ".join(sorted(filter(None, digests[row.id])))}
        for row in rows
    ]
    insert_rows(connection, pruned, remains)
    # A tally that is still there has to come off its sum as well.
    ledger = Ledger(connection, Policy(PolicyText()))
    ledger.forget(ids)
    ledger.save()
    forget(connection, ids)
    record_pruning(connection, by, ids)
    for column in REMOVED:
        connection.execute(column.table.delete().where(among(column, ids)))
