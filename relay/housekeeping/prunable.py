"""Which finished actions nothing needs any more, as conditions on `outbox_actions`."""

from datetime import datetime, timedelta
from typing import Any

import sqlalchemy as sa

from outbox.model.policy import PolicyText
from outbox.model.states import FINAL
from outbox.store.erasure.runs import ENDED
from outbox.store.proposals.cancellations import REOPENABLE
from outbox.store.schema.relay import pruned
from outbox.store.schema.tables import (
    actions,
    dependencies,
    hook_jobs,
    journal,
    lookalikes,
    mentions,
    notes,
    outcomes,
    recounts,
    rejections,
    results,
    revisions,
    runs,
    tallies,
    totals,
)
from outbox.store.sql.dialect import one_of

Condition = sa.ColumnElement[bool]

_other = actions.alias("other")
_IS_DELIVERED = one_of(actions.c.state, "delivered")
_OTHER_HAS_FINISHED = one_of(_other.c.state, *FINAL)


def _any(reference: sa.ColumnElement[Any], *conditions: Condition) -> Condition:
    return sa.exists().where(reference == actions.c.id, *conditions).correlate(actions)


_IS_IN_USE = sa.or_(
    _any(outcomes.c.action_id),
    _any(hook_jobs.c.action_id),
    _any(dependencies.c.parent_id, dependencies.c.action_id == _other.c.id, ~_OTHER_HAS_FINISHED),
    _any(journal.c.action_id, journal.c.run == runs.c.ref, ~one_of(runs.c.state, *ENDED)),
    _any(lookalikes.c.earlier_id, lookalikes.c.action_id == _other.c.id, ~_OTHER_HAS_FINISHED),
)
_HAS_CONTENT = sa.or_(
    _any(revisions.c.action_id, revisions.c.payload.is_not(None)),
    _any(notes.c.action_id),
    _any(results.c.action_id),
)
# A follower that was reopened would no longer be stopped by it.
_STOPS_A_FOLLOWER = ~_IS_DELIVERED & _any(
    dependencies.c.parent_id,
    dependencies.c.action_id == _other.c.id,
    one_of(_other.c.state, *REOPENABLE),
)
# An older action that was tried again would no longer find that it has been overtaken.
_KEEPS_ITS_LINE_IN_ORDER = _IS_DELIVERED & sa.exists().where(
    _other.c.tenant == actions.c.tenant,
    _other.c.ordering_key == actions.c.ordering_key,
    one_of(_other.c.state, "proposed", "pending", "approved", "unknown", "reversed", *REOPENABLE),
    _other.c.position < actions.c.position,
    ~_other.c.erased,
)
# When the run is replayed, this says which action took the duplicate's place.
_REDIRECTS_A_RUN = _any(lookalikes.c.action_id, lookalikes.c.is_same) & _any(journal.c.action_id)


def content_can_go(policy: PolicyText, moment: datetime, kept_for: timedelta) -> Condition:
    # A total that is behind counts from payloads.
    is_uncounted = sa.exists().where(totals.c.counted_to.is_not(None)) | _any(recounts.c.action_id)
    is_needed = _IS_IN_USE | (_is_within_totals(policy, moment) & is_uncounted)
    return _finished_before(moment - kept_for) & _HAS_CONTENT & ~is_needed


def action_can_go(policy: PolicyText, moment: datetime, kept_for: timedelta) -> Condition:
    cutoff = moment - kept_for
    is_needed = sa.or_(
        _IS_IN_USE,
        _STOPS_A_FOLLOWER,
        _KEEPS_ITS_LINE_IN_ORDER,
        _REDIRECTS_A_RUN,
        _any(pruned.c.id),  # A reversal brought it back, with no content. Its key needs both rows.
        _is_within_totals(policy, moment),
        _IS_DELIVERED & _any(tallies.c.action_id, tallies.c.expires_at > moment),
        _any(rejections.c.action_id, rejections.c.at > moment - policy.remember_rejections),
        # Erasure finds a notice through the actions that it quotes.
        _any(
            mentions.c.action_id,
            mentions.c.is_quoted,
            mentions.c.notice_id == _other.c.id,
            ~(_OTHER_HAS_FINISHED & (_other.c.updated_at < cutoff)),
            revisions.c.action_id == _other.c.id,
            revisions.c.payload.is_not(None),
        ),
    )
    return _finished_before(cutoff) & ~is_needed


def _finished_before(cutoff: datetime) -> Condition:
    return one_of(actions.c.state, *FINAL) & (actions.c.updated_at < cutoff)


def _is_within_totals(policy: PolicyText, moment: datetime) -> Condition:
    if not policy.totals:
        return sa.false()
    since = moment - max(total.over for total in policy.totals.values())
    return _IS_DELIVERED & (actions.c.updated_at > since)
