"""Putting a notice into the outbox, approved: the one way in which an action skips the policy."""

from collections.abc import Sequence

import sqlalchemy as sa

from gate.triage.judge import Judged, Triage
from outbox.config.notices import Audience
from outbox.model.proposal import Proposal
from outbox.payloads.base import Payload
from outbox.payloads.encoding import DEFAULT_MAX_PAYLOAD_BYTES, digest
from outbox.plugins.destination import Destination
from outbox.store.actions.rows import ActionRow, Values, lock, new_id, payload_text
from outbox.store.actions.transitions import Change, apply
from outbox.store.erasure.notices import NOTICES
from outbox.store.proposals.enqueue import enqueue
from outbox.store.proposals.submission import Submission
from outbox.store.schema.notices import IS_NOTICE, NOTICE_AGENT
from outbox.store.schema.tables import actions
from outbox.store.sql.dialect import among


def post(
    connection: sa.Connection,
    audience: Audience,
    id: str,
    payload: Payload,
    destination: Destination,
) -> None:
    """Enqueue a notice and approve it in one transaction, so that triage never sees it."""
    proposal = Proposal(
        payload=payload,
        destination=audience.destination,
        key=f"notice:{new_id()}",  # A key that could be foreseen could be taken first.
        tenant=audience.tenants[0] if destination.per_tenant else None,
        labels={"notice": audience.name},
    )
    submission = Submission.of(proposal, DEFAULT_MAX_PAYLOAD_BYTES)
    submission.id = id
    enqueue(connection, NOTICES, [submission])
    [row] = lock(connection, [id])
    text = payload_text(row)
    # No decision is recorded on the row, which also keeps it out of a new total's history.
    approval: Values = {"receiver": destination.fingerprint, "approved_digest": digest(text)}
    why = f"the daemon wrote it for the notices named {audience.name!r}, so it needs no review"
    apply(connection, NOTICES, [Change(row, "approved", "approved", approval, "notice", why)])


class TriageBeforeSending(Triage):
    """The policy's second look before a claim, which lets notices pass unchanged."""

    def judge(self, connection: sa.Connection, rows: Sequence[ActionRow]) -> Judged:
        named = [row.id for row in rows if row.agent == NOTICE_AGENT and row.state == "approved"]
        ours = sa.select(actions.c.id).where(among(actions.c.id, named), IS_NOTICE)
        notices = set(connection.scalars(ours)) if named else set()
        judged = super().judge(connection, [row for row in rows if row.id not in notices])
        version = self.policy(connection).version if notices else None
        judged.changes += [
            Change(row, None, "approved", policy_version=version)
            for row in rows
            if row.id in notices
        ]
        return judged
