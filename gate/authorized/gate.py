"""The gate as one proven person or agent may use it. Pages, API and Slack all go through here."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace

import sqlalchemy as sa

from gate.access.principal import OPERATOR, Forbidden, Principal
from gate.access.redaction import Redaction, visible_ids
from gate.admin import brake, operations
from gate.authorized import proposals as proposing
from gate.gate import Gate, decider_of
from gate.review import duplicates, edits
from gate.review.bulk import BulkVerb
from gate.review.cases import require_whole_case
from gate.review.decider import APPROVE, DELETE, REJECT, WITHDRAW, Shown, Verb
from outbox.errors import NotAllowed, NotFound
from outbox.model.action import Action, Event
from outbox.model.actor import Actor
from outbox.model.proposal import Proposal
from outbox.model.states import STATES, State
from outbox.store.actions.pauses import ANY, Pause, Scope, list_pauses
from outbox.store.actions.rows import WITH_CONTENT, id_for_key, read
from outbox.store.connections.engines import reading, writing
from outbox.store.proposals import cancellations
from outbox.store.queries.actions import Selection, as_actions, get_actions, list_events
from outbox.store.queries.counts import Pile, piles
from outbox.store.queries.details import Details
from outbox.store.queries.relays import RelayRecord, known_relays
from outbox.store.schema.tables import IS_NOTICE, actions
from outbox.store.sql.dialect import one_of
from outbox.text.validation import check_reason, is_storable

Seen = Sequence[Shown]
# A notice is nobody's work, until it needs attention.
_COUNTS = ~IS_NOTICE | one_of(actions.c.state, "unknown", "failed")


@dataclass(frozen=True, slots=True)
class Status:
    piles: list[Pile]
    pauses: list[Pause]  # circuit breakers too
    relays: list[RelayRecord]


class Desk:
    """What the principal may not see is `NotFound`. What their role rules out is `Forbidden`."""

    def __init__(self, gate: Gate, principal: Principal) -> None:
        self.gate = gate
        self.principal = principal
        self._decider = decider_of(gate)

    def get(self, id: str) -> Action:
        with self._reading(id) as connection:
            return Redaction(connection, self.principal).action(get_actions(connection, [id])[0])

    def events(self, id: str) -> list[Event]:
        with self._reading(id) as connection:
            redaction = Redaction(connection, self.principal)
            return [redaction.event(event) for event in list_events(connection, id)]

    def select(
        self,
        selection: Selection,
        *,
        limit: int,
        key: str | None = None,
        cursor: str | None = None,
        newest_first: bool = True,
    ) -> list[Action]:
        """`cursor` is the id at which the previous page ended."""
        query = WITH_CONTENT.where(*selection.conditions(), *self.principal.conditions())
        position = actions.c.position
        with self._reading(*filter(None, [cursor])) as connection:
            if key:
                tenant = selection.tenant or self.principal.only_tenant
                query = query.where(actions.c.id == id_for_key(connection, key, tenant))
            if cursor:
                last = read(connection, [cursor])[0].position
                query = query.where(position < last if newest_first else position > last)
            query = query.order_by(position.desc() if newest_first else position).limit(limit)
            found = as_actions(connection, connection.execute(query).all())
        return self.shown(found)

    def propose(self, proposals: Sequence[Proposal]) -> list[Action]:
        """All of them, or none."""
        self.require_agent()
        with writing(self.gate.engine) as connection:
            proposed = proposing.propose(connection, self.principal, proposals, self.gate.config)
        return self.shown(proposed)

    def show(self, id: str) -> Details:
        self._reviewer_of(id)
        return self._details(self.gate.show(id))

    def approve(self, seen: Seen, reason: str | None = None) -> list[Action]:
        try:
            return self._decide(APPROVE, list(map(self._with_its_grounds, seen)), reason)
        except NotAllowed as refusal:  # It can quote a reason for review, which can name others.
            with reading(self.gate.engine) as connection:
                words = Redaction(connection, self.principal).text(str(refusal))
            raise NotAllowed(words) from None

    def reject(self, seen: Seen, reason: str) -> list[Action]:
        return self._decide(REJECT, seen, reason)

    def delete(self, seen: Seen, reason: str | None = None) -> list[Action]:
        return self._decide(DELETE, seen, reason)

    def mark_duplicate(self, id: str, revision: int, of: str, reason: str | None = None) -> Action:
        self._reviewer_of(id, of)
        return self._decide(duplicates.same_as(of), [Shown(id, revision)], reason)[0]

    def withdraw(self, id: str, revision: int, reason: str | None = None) -> Action:
        return self._decide(WITHDRAW, [Shown(id, revision)], reason)[0]

    def edit(
        self,
        id: str,
        revision: int,
        changes: edits.Changes,
        reason: str | None = None,
        *,
        dry_run: bool = False,
        only_if_held: bool = False,
    ) -> Details:
        """How the edit left the action, or with `dry_run` how it would."""
        request = self._decider, Shown(id, revision), changes, self._reviewer_of(id), reason
        if dry_run:
            return self._details(edits.preview(*request, only_if_held=only_if_held))
        return self._details(self.gate.show(edits.edit(*request, only_if_held=only_if_held)))

    def cancel(self, id: str, reason: str | None = None) -> cancellations.Cancellation:
        with writing(self.gate.engine) as connection:
            self._require_visible(connection, [id])
            return cancellations.cancel(connection, self.principal.actor, id, check_reason(reason))

    def resolve(self, id: str, *, sent: bool, reason: str | None = None) -> Action:
        by = self._operator_of(id)
        return self.shown([operations.resolve(self._decider, Shown(id, None), by, sent, reason)])[0]

    def retry(self, id: str, reason: str | None = None) -> Action:
        by = self._operator_of(id)
        return self.shown([operations.retry(self._decider, Shown(id, None), by, reason)])[0]

    def pause(
        self,
        *,
        destination: str | None = None,
        agent: str | None = None,
        tenant: str | None = None,
        reason: str | None = None,
    ) -> None:
        scope = self._own_scope(destination=destination, agent=agent, tenant=tenant)
        operations.pause(self._decider, scope, self.principal.actor, reason)

    def resume(
        self, *, destination: str | None = None, agent: str | None = None, tenant: str | None = None
    ) -> None:
        scope = self._own_scope(destination=destination, agent=agent, tenant=tenant)
        operations.resume(self._decider, scope, self.principal.actor)

    def status(self, states: tuple[State, ...] = STATES) -> Status:
        """Counting only the unfinished `states` is much quicker in a large outbox."""
        pauses = self.pauses()
        with reading(self.gate.engine) as connection:
            found = piles(connection, states, _COUNTS, *self.principal.conditions())
            return Status(found, pauses, known_relays(connection))

    def pauses(self) -> list[Pause]:
        """For somebody limited to tenants: their tenants' pauses, and those on everybody."""
        self.require_reviewer()
        with reading(self.gate.engine) as connection:
            return [
                pause
                for pause in list_pauses(connection)
                if self.principal.has_tenant(pause.scope.tenant)
                or pause.scope.tenant == pause.scope.agent == ANY
            ]

    def shown(self, found: Sequence[Action]) -> list[Action]:
        """These, with no word of any action that the principal may not see."""
        with reading(self.gate.engine) as connection:
            return list(map(Redaction(connection, self.principal).action, found))

    def require_whole_case(self, case: str, verb: BulkVerb, seen: Seen) -> None:
        """Refuse unless these belong to the case, and are all of it that is left to decide."""
        ids = [one.id for one in seen]
        by = self._reviewer_of(*ids)
        with reading(self.gate.engine) as connection:
            require_whole_case(connection, case, ids, verb, by)

    def require_agent(self) -> None:
        if self.principal.type != "agent":
            raise Forbidden("only an agent's token can propose")

    def require_reviewer(self) -> None:
        if self.principal.type != "reviewer":
            raise Forbidden("this is for reviewers; an agent can propose, read, wait and cancel")

    def require_operator(self) -> None:
        if not self.principal.is_operator:
            raise Forbidden(f"this needs the role {OPERATOR!r}, which {self.principal.name} lacks")

    def _reviewer_of(self, *ids: str) -> Actor:
        # An action's tenant and agent never change, so the answer outlasts this connection.
        self.require_reviewer()
        with self._reading(*ids):
            return self.principal.actor

    @contextmanager
    def _reading(self, *ids: str) -> Iterator[sa.Connection]:
        with reading(self.gate.engine) as connection:
            self._require_visible(connection, ids)
            yield connection

    def _require_visible(self, connection: sa.Connection, ids: Sequence[str]) -> None:
        visible = visible_ids(connection, self.principal, filter(is_storable, ids))
        for id in ids:
            if id not in visible:
                raise NotFound(f"no action has the id {id[:80]!r}")

    def _details(self, details: Details) -> Details:
        # A rejected likeness is always within one tenant, but a run's actions needn't be.
        theirs = [x for x in details.may_repeat if self.principal.may_see(x.tenant, x.agent)]
        action, *may_repeat = self.shown([details.action, *theirs])
        return replace(details, action=action, may_repeat=may_repeat)

    def _decide(self, verb: Verb, seen: Seen, reason: str | None) -> list[Action]:
        by = self._reviewer_of(*(one.id for one in seen))
        return self.shown(self._decider.decide(verb, seen, by, reason))

    def _with_its_grounds(self, shown: Shown) -> Shown:
        """Without a `why_digest`, an approval holds only if they can have seen no other."""
        if shown.why_digest is not None:
            return shown
        self.require_reviewer()
        with self._reading(shown.id) as connection:
            [action] = get_actions(connection, [shown.id])  # First, so no later reason is pinned.
            history = [(one.type, one.revision) for one in list_events(connection, shown.id)]
        if (action.state, action.revision) != ("pending", shown.revision) or not action.review:
            return shown
        if history.count(("held_for_review", action.revision)) > 1:
            raise NotAllowed(
                f"action {shown.id} has a new reason for review ({action.review.why}); "
                "look again, and send its `review.why_digest`"
            )
        return replace(shown, why_digest=action.review.why_digest)

    def _operator_of(self, id: str) -> Actor:
        self.require_operator()
        return self._reviewer_of(id)

    def _own_scope(self, **names: str | None) -> Scope:
        self.require_operator()
        scope = brake.checked_scope(**names)
        if not self.principal.has_tenant(scope.tenant):
            yours = ", ".join(self.principal.tenants or ())
            raise Forbidden(f"you can pause and resume only one of your own tenants: {yours}")
        return scope
