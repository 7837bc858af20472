"""Removing what actions said, while their keys and events stay."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache

import sqlalchemy as sa

from outbox.model.states import OPEN, UNSENT
from outbox.store.actions.values import forget_values
from outbox.store.erasure.runs import erase_runs, erase_runs_once_ended, proposed_any
from outbox.store.schema.seals import SEALING_LOCK
from outbox.store.schema.tables import (
    NO_TENANT,
    actions,
    events,
    notes,
    rejections,
    revisions,
    run_subjects,
    runs,
    seals,
    standing_approvals,
    subjects,
)
from outbox.store.search.index import forget
from outbox.store.sql.dialect import among, locking, one_of, take_named_lock
from outbox.text.validation import Model, Name


class Subject(Model):
    """An entry of `about`, within one tenant or in all."""

    about: Name
    tenant: Name | None = None
    no_tenant: bool = False

    @property
    def within(self) -> str | None:
        """The tenant as it is stored, or None for all."""
        return NO_TENANT if self.no_tenant else self.tenant

    def condition(self) -> sa.ColumnElement[bool]:
        """True of the actions that are about it."""
        is_named = sa.exists().where(
            subjects.c.subject == self.about, subjects.c.action_id == actions.c.id
        )
        return is_named if self.within is None else is_named & (actions.c.tenant == self.within)

    def concerns_run(self) -> sa.ColumnElement[bool]:
        """True of the runs that are about it, or that proposed one of its actions."""
        named: sa.ColumnElement[bool] = runs.c.ref.in_(
            sa.select(run_subjects.c.run).filter_by(subject=self.about)
        )
        own = sa.select(subjects.c.action_id).filter_by(subject=self.about)
        if self.within is not None:
            named &= runs.c.tenant == self.within
            own = own.join(actions).where(actions.c.tenant == self.within)
        return named | proposed_any(own)


@dataclass(frozen=True, slots=True)
class Batch:
    """Some of a subject's actions, locked and marked as erased. The last batch is empty."""

    subject: Subject
    ids: Sequence[str]


def erase_content(connection: sa.Connection, ids: Sequence[str]) -> None:
    """Erase locked actions' content and their runs'. The caller records who did this."""
    erase_own_content(connection, ids)
    erase_runs_once_ended(connection, ids)


def erase_own_content(connection: sa.Connection, ids: Sequence[str]) -> None:
    """Like `erase_content`, but it leaves the runs that proposed them alone."""
    connection.execute(
        revisions.update()
        .where(among(revisions.c.action_id, ids))
        .values(payload=None, with_defaults=None, reason=None, editors_reason=None, rewrites=None)
    )
    _forget_salts(connection, seals.c.salt, ids)
    forget(connection, ids)
    forget_values(connection, ids)
    _end_standing_approvals(connection, ids)
    connection.execute(notes.delete().where(among(notes.c.action_id, ids)))
    connection.execute(
        actions.update()
        .where(among(actions.c.id, ids))
        .values(labels=None, decision_reason=None, detail=None)
    )


def _forget_salts(connection: sa.Connection, salt: sa.Column[str], ids: Sequence[str]) -> None:
    """Without its salt, a seal confirms no guess at what was erased."""
    take_named_lock(connection, SEALING_LOCK, shared=True)
    theirs = sa.select(events.c.position).where(among(events.c.action_id, ids))
    salted = seals.update().where(seals.c.event.in_(theirs), salt.is_not(None))
    connection.execute(salted.values({salt: None}))


def _end_standing_approvals(connection: sa.Connection, ids: Sequence[str]) -> None:
    """Those given with these actions quote them. They are locked in the order that triage uses."""
    it = standing_approvals.c
    given = sa.select(it.id).where(among(it.action_id, ids)).order_by(it.id)
    if found := connection.scalars(locking(given, standing_approvals)).all():
        emptied = standing_approvals.update().values(coverage=None, scope="")
        connection.execute(emptied.where(among(it.id, found)))


def _content(connection: sa.Connection, batch: Batch) -> None:
    erase_content(connection, batch.ids)


def _runs(connection: sa.Connection, batch: Batch) -> None:
    erase_runs(connection, proposed_any(batch.ids) if batch.ids else batch.subject.concerns_run())


def _ordering_keys(connection: sa.Connection, batch: Batch) -> None:
    """Clear the ordering keys, which can name the subject, unless they still order others."""
    query = sa.select(*actions.c["id", "state", "tenant", "ordering_key"])
    rows = connection.execute(query.where(among(actions.c.id, batch.ids))).all()

    @cache
    def has_others_to_come(tenant: str, ordering_key: str) -> bool:
        others = sa.exists().where(
            actions.c.tenant == tenant,
            actions.c.ordering_key == ordering_key,
            one_of(actions.c.state, *OPEN),
            ~actions.c.erased,
            ~batch.subject.condition(),
        )
        return bool(connection.scalar(sa.select(others)))

    spent = [
        id
        for id, state, tenant, key in rows
        if key
        and (state in UNSENT or (state == "delivered" and not has_others_to_come(tenant, key)))
    ]
    if spent:
        cleared = actions.update().values(ordering_key=None)
        connection.execute(cleared.where(among(actions.c.id, spent)))


def _links_to_people(connection: sa.Connection, batch: Batch) -> None:
    cleared = dict.fromkeys(("about", "on_behalf_of", "case", "terms"))
    connection.execute(actions.update().where(among(actions.c.id, batch.ids)).values(cleared))
    _forget_salts(connection, seals.c.subjects_salt, batch.ids)
    connection.execute(subjects.delete().where(among(subjects.c.action_id, batch.ids)))
    # These are hashes, but of text that is easy to guess.
    connection.execute(rejections.delete().where(among(rejections.c.action_id, batch.ids)))


# Whatever stores content adds its step here. Each runs in the batch's transaction, and must bear
# repeating. Tallies have none: a running total must go on counting what was sent.
STEPS: list[Callable[[sa.Connection, Batch], None]] = [
    _content,
    _runs,
    _ordering_keys,
    _links_to_people,
]
