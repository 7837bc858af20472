"""`AuthorizedGate`, through which the pages, the API, Slack and MCP reach the gate."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

import sqlalchemy as sa

from gate.access.principal import OPERATOR, Forbidden, Principal
from gate.admin import bulk, operations
from gate.authorized import digests
from gate.authorized.proposals import propose, propose_call, reopen
from gate.authorized.reader import Reader
from gate.gate import Gate, decider_of
from gate.review import duplicates, edits, likeness, standing
from gate.review.bulk import VERBS, BulkVerb
from gate.review.cases import require_whole_case
from gate.review.change_requests import REQUEST_CHANGES, WITHDRAW_REQUEST
from gate.review.confirmation import confirmed_count
from gate.review.decider import WITHDRAW, Verb
from gate.review.deletion import delete_as
from gate.review.shown import Shown, revisions_seen
from outbox.errors import NotAllowed
from outbox.model.action import Action, Event
from outbox.model.actor import Actor
from outbox.model.proposal import Proposal
from outbox.payloads.tool_call import ToolCall
from outbox.store.actions.batch_limits import PAGE_BYTES, fetch_batch
from outbox.store.actions.rows import id_for_key
from outbox.store.connections.engines import reading, writing
from outbox.store.proposals import cancellations
from outbox.store.proposals.operations import Reopening
from outbox.store.queries.actions import (
    Selection,
    as_actions,
    get_actions,
    list_events,
    page_query,
)
from outbox.store.queries.details import Details
from outbox.store.queries.names import require_known
from outbox.store.schema.tables import actions

Seen = Sequence[Shown]


class AuthorizedGate:
    """The gate, limited to what one signed-in person or agent may see and do.

    What they may not see is `NotFound`. What their role rules out is `Forbidden`.
    """

    def __init__(self, gate: Gate, principal: Principal) -> None:
        self.config, self.engine, self.principal = gate.config, gate.engine, principal
        self._gate = gate
        self._decider = decider_of(gate)

    def reader(self, connection: sa.Connection) -> Reader:
        return Reader(connection, self.principal, self._decider)

    @contextmanager
    def reading(self, *ids: str) -> Iterator[Reader]:
        """Open a connection for this principal's queries, once these actions prove visible."""
        with reading(self.engine) as connection:
            reader = self.reader(connection)
            if ids:
                reader.require_visible(ids)
            yield reader

    def get(self, id: str) -> Action:
        with self.reading(id) as reader:
            return reader.redaction.action(get_actions(reader.connection, [id])[0])

    def events(self, id: str) -> list[Event]:
        with self.reading(id) as reader:
            return list(map(reader.redaction.event, list_events(reader.connection, id)))

    def select(
        self,
        selection: Selection,
        *,
        limit: int,
        key: str | None = None,
        cursor: str | None = None,
        newest_first: bool = True,
    ) -> tuple[list[Action], bool]:
        """List a page of actions, shorter where payloads are large, and whether more follow it.

        `cursor` is the id at which the previous page ended.
        """
        with self.reading(*filter(None, [cursor])) as reader:
            connection = reader.connection
            query = page_query(connection, selection, limit + 1, cursor, newest_first=newest_first)
            if key:
                tenant = selection.tenant or self.principal.only_tenant
                query = query.where(actions.c.id == id_for_key(connection, key, tenant))
            rows, is_cut = fetch_batch(connection, reader.visible(query), {}, PAGE_BYTES)
            if not rows:
                self.require_known(reader, selection)
            found = as_actions(connection, rows[:limit])
            return list(map(reader.redaction.action, found)), is_cut or len(rows) > limit

    def propose(self, proposals: Sequence[Proposal]) -> list[Action]:
        """Propose these actions in one transaction, all or none."""
        self.require_agent()
        with writing(self.engine) as connection:
            proposed = propose(connection, self.principal, proposals, self.config)
        return self.shown(proposed)

    def propose_call(self, call: ToolCall, destination: str) -> Action:
        """Propose a call that has no key. If it joined an earlier one, `created` is false."""
        self.require_agent()
        with writing(self.engine) as connection:
            action = propose_call(connection, self.principal, call, destination, self.config)
        return self.shown([action])[0]

    def reopen(self, id: str, revision: int, again: Reopening) -> Action:
        """Make the next revision of one's own action."""
        with self.reading(id):
            self.require_agent()
        with writing(self.engine) as connection:
            reopened = reopen(connection, self.principal, id, revision, again, self.config)
        return self.shown([reopened])[0]

    def show(self, id: str) -> Details:
        self.require_reviewer()
        with self.reading() as reader:
            reader.require_visible([id])
        return self._details(self._gate.show(id))

    def decide(
        self, verb: BulkVerb, seen: Seen, reason: str | None, case: str | None = None
    ) -> list[Action]:
        """Decide all of these or none. With `case`, they must be all that is left of it."""
        if case:
            ids = [shown.id for shown in seen]
            by = self._reviewer_of(*ids)
            with reading(self.engine) as connection:
                require_whole_case(connection, case, ids, verb, by)
        if verb == "delete":
            self._reviewer_of(*(shown.id for shown in seen))
            allowed = delete_as(self._decider, self.principal, revisions_seen(seen))
            return self._decide(allowed, seen, reason)
        if verb != "approve":
            return self._decide(VERBS[verb], seen, reason)
        with self._redacting_refusals():
            pinned = [self._pinned(shown, digests.for_approval) for shown in seen]
            return self._decide(VERBS[verb], pinned, reason)

    def mark_duplicate(self, id: str, revision: int, of: str, reason: str | None = None) -> Action:
        self._reviewer_of(id, of)
        return self._decide(duplicates.same_as(of), [Shown(id, revision)], reason)[0]

    def clear_likeness(self, rejected: str, reason: str | None = None) -> int:
        return likeness.clear_likeness(self.engine, rejected, self._reviewer_of(rejected), reason)

    def withdraw(self, id: str, revision: int, reason: str | None = None) -> Action:
        return self._decide(WITHDRAW, [Shown(id, revision)], reason)[0]

    def request_changes(self, id: str, revision: int, reason: str | None) -> Action:
        return self._decide(REQUEST_CHANGES, [Shown(id, revision)], reason)[0]

    def withdraw_request(self, shown: Shown, reason: str | None = None) -> Action:
        self._reviewer_of(shown.id)
        with self._redacting_refusals():
            pinned = self._pinned(shown, digests.for_withdrawing_a_request)
            return self._decide(WITHDRAW_REQUEST, [pinned], reason)[0]

    def allow_more(
        self,
        shown: Shown,
        wanted: standing.Wanted,
        reason: str | None,
        *,
        confirm: str | None = None,
        dry_run: bool = False,
    ) -> standing.StandingApproval:
        by = self._reviewer_of(shown.id)
        with self._redacting_refusals():
            pinned = self._pinned(shown, digests.for_approval)
            return standing.give(
                self._decider, pinned, wanted, by, reason, confirm=confirm, dry_run=dry_run
            )

    def standing_approvals(self, *, ended: bool) -> list[standing.StandingApproval]:
        self.require_reviewer()
        with self.reading() as reader:
            return standing.listed(reader.connection, self.principal.tenants, ended=ended)

    def revoke_standing_approval(self, id: str) -> standing.StandingApproval:
        """Anybody who works on its tenant may, since that only asks for more review."""
        by = self._reviewer_of()
        with writing(self.engine) as connection:
            return standing.revoke(connection, id, by, self.principal.tenants)

    def edit_and_approve(
        self, shown: Shown, changes: edits.Changes, reason: str | None, *, dry_run: bool = False
    ) -> Details:
        by = self._reviewer_of(shown.id)
        if not self.get(shown.id).changes_requested:  # For which the digest must be their own.
            with self._redacting_refusals():
                shown = self._pinned(shown, digests.for_approval)
        request = self._decider, shown, changes, by, reason
        if dry_run:
            return self._details(edits.preview(*request, approve=True))
        return self._details(self._gate.show(edits.edit(*request, approve=True)))

    def may_edit_and_approve(self, shown: Shown, changes: edits.Changes) -> bool:
        return edits.may_approve(self._decider, shown, changes, self._reviewer_of(shown.id))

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
        """Edit the action and return the result, or with `dry_run` only preview it."""
        request = self._decider, Shown(id, revision), changes, self._reviewer_of(id), reason
        if dry_run:
            return self._details(edits.preview(*request, only_if_held=only_if_held))
        return self._details(self._gate.show(edits.edit(*request, only_if_held=only_if_held)))

    def cancel(self, id: str, reason: str | None = None) -> cancellations.Cancellation:
        self.principal.require_more_than_viewer()
        with self.reading(id):
            by = self.principal.actor
        return operations.cancel(self.engine, [Shown(id, None)], by, reason)[id]

    def operate(self, operation: operations.Operation, id: str) -> Action:
        """Resolve, reverse, close or retry the action."""
        self.require_operator()
        return self.shown([operation.on(self.engine, Shown(id, None), self._reviewer_of(id))])[0]

    def choose(self, selection: Selection) -> bulk.Chosen:
        """Find the actions that an operator's filter matches, among those that they may see."""
        self.require_operator()
        within, own = self.principal.conditions(), self._own_names
        return bulk.choose(self.engine, selection, self.config, within=within, own=own)

    def require_known(self, reader: Reader, selection: Selection) -> None:
        """Refuse a filter that names nothing that the principal may know of."""
        within, own = self.principal.conditions(), self._own_names
        require_known(reader.connection, selection, self.config, within=within, own=own)

    @property
    def _own_names(self) -> list[tuple[str, str]]:
        who = self.principal
        agent = [("agent", who.name)] if who.type == "agent" else []
        return [*agent, *(("tenant", name) for name in who.tenants or () if name)]

    def operate_on_all(
        self, operation: operations.Operation, selection: Selection, token: str
    ) -> bulk.Outcome:
        """Change exactly the actions that the plan with this token showed."""
        chosen = self.choose(selection)
        count = confirmed_count(bulk.marks(chosen, operation), token)
        return bulk.operate(self.engine, chosen[:count], operation, self.principal.actor)

    def shown(self, found: Sequence[Action]) -> list[Action]:
        """Redact these actions, so that they mention none that the principal may not see."""
        with self.reading() as reader:
            return list(map(reader.redaction.action, found))

    def require_agent(self) -> None:
        if self.principal.type != "agent":
            raise Forbidden("only an agent's token can propose")

    def require_reviewer(self) -> None:
        if self.principal.type != "reviewer":
            raise Forbidden("this is for reviewers; an agent can propose, read, wait and cancel")

    def require_operator(self) -> None:
        self.principal.require_more_than_viewer()
        if not self.principal.is_operator:
            raise Forbidden(f"this needs the role {OPERATOR!r}, which {self.principal.name} lacks")

    def _reviewer_of(self, *ids: str) -> Actor:
        # An action's tenant and agent never change, so the answer outlasts this connection.
        self.require_reviewer()
        self.principal.require_more_than_viewer()
        with self.reading(*ids):
            return self.principal.actor

    def _details(self, details: Details) -> Details:
        # A rejected likeness is always within one tenant, but a run's actions needn't be.
        theirs = [
            earlier
            for earlier in details.may_repeat
            if self.principal.may_see(earlier.tenant, earlier.agent)
        ]
        action, *may_repeat = self.shown([details.action, *theirs])
        return replace(details, action=action, may_repeat=may_repeat)

    def _decide(self, verb: Verb, seen: Seen, reason: str | None) -> list[Action]:
        by = self._reviewer_of(*(shown.id for shown in seen))
        return self.shown(self._decider.decide(verb, seen, by, reason))

    @contextmanager
    def _redacting_refusals(self) -> Iterator[None]:
        """A refusal can quote a reason for review, which can name others' actions."""
        try:
            yield
        except NotAllowed as refusal:
            with self.reading() as reader:
                words = reader.redaction.text(str(refusal))
            raise refusal if words == str(refusal) else NotAllowed(words) from None

    def _pinned(self, shown: Shown, pin: Callable[[Reader, Shown], Shown]) -> Shown:
        """Have `pin` fill in the `why_digest`, if the reviewer gave none."""
        if shown.why_digest is not None:
            return shown
        self.require_reviewer()
        with self.reading(shown.id) as reader:
            return pin(reader, shown)
