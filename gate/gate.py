"""`Gate`, the Python interface for reviewing and operating."""

import os
from collections.abc import Iterable, Iterator, Sequence
from typing import Self, Unpack

from gate.access import reviewers
from gate.access.reviewers import Reviewer
from gate.admin import erasure, operations, policy_changes
from gate.admin.brake import checked_scope
from gate.review import bulk, duplicates, edits, queue
from gate.review.change_requests import REQUEST_CHANGES, WITHDRAW_REQUEST
from gate.review.decider import APPROVE, DELETE, REJECT, WITHDRAW, Decider, Verb, as_shown
from outbox.config.loader import Config
from outbox.errors import InvalidInput
from outbox.model.action import Action
from outbox.model.actor import Actor
from outbox.model.proposal import action_id
from outbox.store.actions.rows import read
from outbox.store.connections.engines import open_engine, reading, writing
from outbox.store.queries.actions import Filters
from outbox.store.queries.details import Details, details_of
from outbox.text.validation import validate


class Gate:
    """Review and operate from Python. A decision is one transaction, and returns the action.

    Pass the `Action` that the person saw, or its id and `revision`: a decision about an earlier
    revision is refused. This class holds the database's credentials and is trusted like the command
    line, so a name in `by` is recorded as an operator's own word.
    """

    def __init__(self, config: Config | str | os.PathLike[str] | None = None) -> None:
        self.config = config if isinstance(config, Config) else Config(config)
        self.engine = open_engine(self.config.database)
        self._decider = Decider(self.config, self.engine)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def close(self) -> None:
        self.engine.dispose()
        self._decider.close()

    def queue(
        self,
        *,
        limit: int | None = None,
        cursor: Action | str | None = None,
        **filters: Unpack[Filters],
    ) -> list[Action]:
        """List the actions that match, the oldest first. Without `state`, the undecided ones.

        For the next page, pass the last one as `cursor`.
        """
        last = action_id(cursor) if cursor else None
        return queue.page(self._decider, queue.selection_of(filters), limit, last)

    def count(self, **filters: Unpack[Filters]) -> int:
        """Count the actions that `queue` would list."""
        return queue.count(self._decider, queue.selection_of(filters))

    def walk(self, *, by: str, **filters: Unpack[Filters]) -> Iterator[Action]:
        """Yield each action that waits for this person's vote, freshly read."""
        return queue.walk(self._decider, queue.selection_of(filters), operator(by))

    def show(self, action: Action | str) -> Details:
        """Read the action as it is now, with all that a reviewer should see of it."""
        self.config.load_plugins()
        with reading(self.engine) as connection:
            return details_of(connection, read(connection, [action_id(action)])[0])

    def approve(
        self,
        action: Action | str,
        *,
        by: str,
        reason: str | None = None,
        revision: int | None = None,
    ) -> Action:
        """Vote for the action. It stays `pending` until the policy's demands are met."""
        return self._decide(APPROVE, action, revision, by, reason)

    def reject(
        self, action: Action | str, *, by: str, reason: str, revision: int | None = None
    ) -> Action:
        """Stop the action for good. One that may have been sent becomes `unknown` instead."""
        return self._decide(REJECT, action, revision, by, reason)

    def delete(
        self,
        action: Action | str,
        *,
        by: str,
        reason: str | None = None,
        revision: int | None = None,
    ) -> Action:
        """Reject the action and erase its content. Its key stays, so a retry can't revive it."""
        return self._decide(DELETE, action, revision, by, reason)

    def withdraw(
        self,
        action: Action | str,
        *,
        by: str,
        reason: str | None = None,
        revision: int | None = None,
    ) -> Action:
        """Take back your vote, or anybody's approval, so that an unsent action awaits review."""
        return self._decide(WITHDRAW, action, revision, by, reason)

    def request_changes(
        self, action: Action | str, *, by: str, reason: str, revision: int | None = None
    ) -> Action:
        """Ask its agent for another revision. It stays `pending`, and nobody can approve it."""
        return self._decide(REQUEST_CHANGES, action, revision, by, reason)

    def withdraw_request(
        self,
        action: Action | str,
        *,
        by: str,
        reason: str | None = None,
        revision: int | None = None,
    ) -> Action:
        """Take back a request for changes, so that the action can be approved as it is."""
        return self._decide(WITHDRAW_REQUEST, action, revision, by, reason)

    def mark_duplicate(
        self,
        action: Action | str,
        *,
        of: Action | str,
        by: str,
        reason: str | None = None,
        revision: int | None = None,
    ) -> Action:
        """Stop the action as a duplicate of one that it `may_repeat`. If it isn't, `approve`."""
        return self._decide(duplicates.same_as(of), action, revision, by, reason)

    def edit(
        self,
        action: Action | str,
        changes: edits.Changes,
        *,
        by: str,
        reason: str | None = None,
        revision: int | None = None,
        only_if_held: bool = False,
        approve: bool = False,
        dry_run: bool = False,
    ) -> Action:
        """Replace the payload, or the fields that a mapping names, as a new revision.

        The policy judges it afresh, with no votes. The actions that follow it go back to review.
        `only_if_held` refuses an edit that the policy would approve, and so send. `approve` also
        approves it, or changes nothing unless you could approve both revisions alone.
        """
        request = self._decider, as_shown(action, revision), changes, operator(by), reason
        if dry_run:
            return edits.preview(*request, only_if_held=only_if_held, approve=approve).action
        return edits.edit(*request, only_if_held=only_if_held, approve=approve)

    def plan(
        self,
        verb: bulk.BulkVerb,
        *,
        by: str,
        reason: str | None = None,
        limit: int = bulk.USUAL_LIMIT,
        **filters: Unpack[Filters],
    ) -> bulk.BulkPlan:
        """Preview a decision on all that match. For reject and delete, approved ones match too."""
        return bulk.make_plan(self._decider, verb, filters, operator(by), reason, limit)

    def approve_all(
        self,
        actions: Iterable[Action | str],
        *,
        by: str,
        reason: str | None = None,
        dry_run: bool = False,
    ) -> list[Action]:
        """Vote for all of these, such as a whole case, or for none if any is refused."""
        return self._decider.decide(APPROVE, actions, operator(by), reason, dry_run=dry_run)

    def reject_all(
        self, actions: Iterable[Action | str], *, by: str, reason: str, dry_run: bool = False
    ) -> list[Action]:
        """Reject all of these, or none if any is refused."""
        return self._decider.decide(REJECT, actions, operator(by), reason, dry_run=dry_run)

    def delete_all(
        self,
        actions: Iterable[Action | str],
        *,
        by: str,
        reason: str | None = None,
        dry_run: bool = False,
    ) -> list[Action]:
        """Delete all of these, or none if any is refused."""
        return self._decider.decide(DELETE, actions, operator(by), reason, dry_run=dry_run)

    def resolve(
        self, action: Action | str, *, sent: bool, by: str, reason: str | None = None
    ) -> Action:
        """Settle an `unknown` action, once you have checked with the receiver."""
        return operations.resolve(sent, reason).on(self.engine, as_shown(action), operator(by))

    def retry(self, action: Action | str, *, by: str, reason: str | None = None) -> Action:
        """Send a `failed` action again, through the gate."""
        return operations.retry(reason).on(self.engine, as_shown(action), operator(by))

    def pause(
        self,
        *,
        by: str,
        destination: str | None = None,
        agent: str | None = None,
        tenant: str | None = None,
        reason: str | None = None,
    ) -> None:
        """Stop sending: everything, or for one destination, agent or tenant."""
        scope = checked_scope(destination=destination, agent=agent, tenant=tenant)
        operations.pause(self.config, self.engine, scope, operator(by), reason)

    def resume(
        self,
        *,
        by: str,
        destination: str | None = None,
        agent: str | None = None,
        tenant: str | None = None,
    ) -> None:
        """Lift the pause with exactly this scope, or have its circuit breaker probe at once."""
        scope = checked_scope(destination=destination, agent=agent, tenant=tenant)
        operations.resume(self.engine, scope, operator(by))

    def apply_policy(self, *, by: str) -> policy_changes.AppliedPolicy:
        """Put the file's policy in force, and give the unsent actions a second look under it."""
        return policy_changes.apply_policy(self._decider, operator(by))

    def erase(
        self,
        about: str,
        *,
        by: str,
        tenant: str | None = None,
        no_tenant: bool = False,
        all_tenants: bool = False,
        vacuum: bool = True,
        dry_run: bool = False,
    ) -> erasure.Erasure:
        """Cancel the subject's unsent actions, and remove the content of all of them.

        If several tenants have the subject, give `tenant`, `no_tenant` or `all_tenants`.
        """
        person = operator(by)
        subject = erasure.subject_named(
            self.engine, about, tenant, no_tenant=no_tenant, all_tenants=all_tenants
        )
        if dry_run:
            return erasure.preview(self.engine, subject)
        self.config.load_plugins()  # A total may need a payload's defaults, which its class holds.
        return erasure.erase(self.engine, person, subject, vacuum=vacuum)

    def add_reviewer(
        self,
        name: str,
        *,
        by: str,
        roles: Sequence[str] | None = None,
        tenants: Sequence[str] | None = None,
        all_tenants: bool = False,
    ) -> Reviewer:
        """Add a reviewer, or change one who is there already.

        A known one keeps the `roles` or `tenants` that are left out. A new one has no role, and
        all tenants.
        """
        wanted = {"name": name, "roles": () if roles is None else roles, "tenants": tenants}
        reviewer = validate(Reviewer, wanted)
        if all_tenants and reviewer.tenants:
            raise InvalidInput("give either some tenants or all of them")
        with writing(self.engine) as connection:
            if known := reviewers.find_reviewer(connection, name):
                is_kept = {"roles": roles is None, "tenants": not (tenants or all_tenants)}
                kept = {field: getattr(known, field) for field in is_kept if is_kept[field]}
                reviewer = reviewer.model_copy(update=kept)
            reviewers.save_reviewer(connection, operator(by), reviewer)
        return reviewer

    def remove_reviewer(self, name: str, *, by: str) -> None:
        """Remove a reviewer. Their votes on pending actions stop counting for any role."""
        with writing(self.engine) as connection:
            reviewers.remove_reviewer(connection, operator(by), name)

    def reviewers(self) -> list[Reviewer]:
        with reading(self.engine) as connection:
            return reviewers.list_reviewers(connection)

    def _decide(
        self, verb: Verb, action: Action | str, revision: int | None, by: str, reason: str | None
    ) -> Action:
        return self._decider.decide(verb, [as_shown(action, revision)], operator(by), reason)[0]


def decider_of(gate: Gate) -> Decider:
    """Give the commands and the inbox the gate's `Decider`, which takes a full `Actor`."""
    return gate._decider


def operator(name: str) -> Actor:
    return Actor.named("operator", name)
