"""Sending from a run: whether a call is a new action, an earlier one, or perhaps a repeat."""

from typing import Any

import sqlalchemy as sa
from pydantic import InstanceOf, StrictBool

from outbox.errors import NotAllowed
from outbox.model.action import Action
from outbox.model.proposal import Options, Proposal
from outbox.payloads.base import Payload
from outbox.payloads.encoding import as_dict, digest
from outbox.runs.journal.lease import add_subjects
from outbox.runs.journal.replay import Replay
from outbox.runs.journal.storage import Batch
from outbox.runs.model.entries import Entry, Tier
from outbox.runs.model.history import History
from outbox.runs.model.tools import Undo
from outbox.runs.model.values import arguments_text
from outbox.store.proposals.forgotten_actions import (
    follow_originals,
    orphans_among,
    show_beside,
    suspect,
)
from outbox.store.proposals.operations import Operations
from outbox.store.proposals.watchers import unwatched
from outbox.store.queries.actions import get_actions
from outbox.store.queries.duplicates import is_compensated
from outbox.text.validation import Model, validate


class SendOptions(Options, total=False):
    """The optional arguments of `send`."""

    key: str | None
    pivot: bool | None
    undo: Undo | None


class _UndoOptions(Model):
    pivot: StrictBool | None
    undo: InstanceOf[Undo] | None


class SendStep:
    def __init__(
        self,
        replay: Replay,
        operations: Operations,
        step: str,
        payload: Payload,
        destination: str,
        options: SendOptions,
    ) -> None:
        self._replay, self._journal, self._operations = replay, replay.journal, operations
        opening, history = self._journal.opening, self._journal.history
        given: dict[str, Any] = {"about": opening.about, **options}
        way_back = validate(
            _UndoOptions, {name: given.pop(name, None) for name in ("pivot", "undo")}
        )
        self._business_key = given.get("key")
        if self._business_key is None:
            # `restored_at` tells this step from one of the same name that a restore forgot.
            given["key"] = f"run:{self._journal.ref}:{history.restored_at}:{digest(step)[2:22]}"
            given["hold_repeats"] = True
        given["tenant"] = given.get("tenant") or opening.tenant
        self._submission = operations.check(
            {"payload": payload, "destination": destination, **given}
        )
        self.entry = Entry(
            type="sent",
            step=step,
            tier=int(Tier.EXTERNAL),
            tool=self._submission.proposal.payload.kind,
            digest=digest(self._submission.digest, given["tenant"] or "", self._business_key or ""),
            undo=way_back.undo._text if way_back.undo else None,
            facts={"pivot": way_back.pivot},
        )

    def propose(self, batch: Batch) -> Action:
        connection, proposal = batch.connection, self._submission.proposal
        orphans = {} if self._business_key else self._orphans(batch)
        adoptable = (id for id, can_be_adopted in orphans.items() if can_be_adopted)
        if same := next(filter(self._adopts, adoptable), None):
            [action] = get_actions(connection, [same])
        else:
            with unwatched(by=self._journal.ref):  # This may be within a step.
                action = self._enqueue(connection, list(orphans))
        earlier = self._journal.history.actions.get(action.id)
        sent = {"destination": proposal.destination, "payload": as_dict(proposal.payload)}
        self.entry.action_id, self.entry.inputs = action.id, arguments_text(sent, "payload")
        self.entry.facts["own"] = earlier.facts["own"] if earlier else action.created
        batch.entries.append(self.entry)
        add_subjects(connection, self._journal.ref, proposal.about)
        return action

    def _orphans(self, batch: Batch) -> dict[str, bool]:
        history = self._journal.history
        unknown = set(history.orphans) - {entry.action_id for entry in batch.entries}
        proposed = list(history.actions) if unknown else []
        return orphans_among(batch.connection, proposed, unknown, self._operations.agent)

    def _adopts(self, id: str) -> bool:
        history = self._journal.history
        orphan = history.actions[id]
        is_gone = orphan.number in history.reversals
        is_exact = orphan.digest == self.entry.digest
        return is_exact and not is_gone and self._replay.claim(orphan, self.entry.step)

    def _enqueue(self, connection: sa.Connection, orphans: list[str]) -> Action:
        suspect(self._submission, orphans)
        follow_originals(connection, self._submission)
        [action] = self._operations.enqueue(connection, [self._submission])
        if not action.created:
            history, proposal = self._journal.history, self._submission.proposal
            return propose_again(connection, self._operations, history, action, proposal)
        show_beside(connection, action.id, orphans)
        return action


def propose_again(
    connection: sa.Connection,
    operations: Operations,
    history: History,
    action: Action,
    proposal: Proposal,
) -> Action:
    """Handle a key whose action exists: reopen it if our rollback stopped it, refuse if undone."""
    earlier = history.actions.get(action.id)
    if action.state == "cancelled" and earlier and history.is_reversed(earlier):
        # Our own rollback stopped it, and the run has since been restored to try again.
        again = {name: getattr(proposal, name) for name in ("payload", "reason", "expires_in")}
        return operations.reopen(connection, action.key, action.tenant, again)
    if action.state == "delivered" and is_compensated(connection, action.id):
        raise NotAllowed(
            f"key {action.key!r} names action {action.id}, which a rollback has compensated; "
            "doing it again is a new intent, which needs a new key"
        )
    return action
