"""`Gate`, the Python interface for reviewing and operating."""

import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import timedelta
from typing import Self, Unpack

from gate.access import reviewers
from gate.access.reviewers import Reviewer
from gate.admin import erasure, known, operations, policy_changes, reversals
from gate.admin.brake import checked_scope
from gate.admin.known import KnownValue
from gate.review import bulk, duplicates, edits, likeness, queue, standing
from gate.review.change_requests import REQUEST_CHANGES, WITHDRAW_REQUEST
from gate.review.decider import APPROVE, DELETE, REJECT, WITHDRAW, Decider, Verb
from gate.review.shown import as_shown
from outbox.config.loader import Config
from outbox.errors import InvalidInput
from outbox.model.action import Action
from outbox.model.actor import Actor
from outbox.model.proposal import action_id
from outbox.plugins.provider_events import Bounced, Reversed
from outbox.store.actions.rows import read
from outbox.store.connections.engines import open_engine, reading, writing
from outbox.store.queries.actions import Filters
from outbox.store.queries.details import Details, details_of
from outbox.text.validation import check_reason, validate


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

    def allow_more(
        self,
        action: Action | str,
        *,
        by: str,
        lasts: timedelta | str,
        uses: int,
        caps: Mapping[str, int | float] | None = None,
        free: Sequence[str] = (),
        reason: str | None = None,
        revision: int | None = None,
        confirm: str | None = None,
        dry_run: bool = False,
    ) -> standing.StandingApproval:
        """Approve the action, and give a standing approval of more like it.

        Every field is fixed, but for those in `caps` and `free`. With a dry run's `confirm`, it
        gives exactly what that showed, or nothing.
        """
        limits = {"lasts": lasts, "uses": uses, "caps": caps or {}, "free": free}
        request = as_shown(action, revision), validate(standing.Wanted, limits), operator(by)
        return standing.give(self._decider, *request, reason, confirm=confirm, dry_run=dry_run)

    def standing_approvals(self, *, ended: bool = False) -> list[standing.StandingApproval]:
        """List those in force, the newest first, and with `ended` those of the last 30 days."""
        with reading(self.engine) as connection:
            return standing.listed(connection, None, ended=ended)

    def revoke_standing_approval(self, id: str, *, by: str) -> standing.StandingApproval:
        """End it, and return to review what it approved that is still unsent."""
        with writing(self.engine) as connection:
            return standing.revoke(connection, id, operator(by), None)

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

    def clear_likeness(self, rejected: Action | str, *, by: str, reason: str | None = None) -> int:
        """Stop holding actions for being like this one, unless they have its very payload.

        Returns how many were held only for that. The policy judges those again.
        """
        return likeness.clear_likeness(self.engine, action_id(rejected), operator(by), reason)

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

    def report_reversal(
        self,
        destination: str,
        provider_id: str,
        *,
        by: str,
        reason: str | None = None,
        tenant: str | None = None,
    ) -> Action:
        """Record that the provider gave back what it knows by this id. A repeat changes nothing."""
        news = Reversed("reversed", check_reason(reason))
        return reversals.report(self.engine, operator(by), destination, provider_id, tenant, news)

    def report_bounce(
        self,
        destination: str,
        provider_id: str,
        *,
        recipient: str,
        by: str,
        reason: str | None = None,
        tenant: str | None = None,
    ) -> Action:
        """Record that a mail missed this recipient. Once it missed all in `to`, it is reversed."""
        news = Bounced(recipient, check_reason(reason))
        return reversals.report(self.engine, operator(by), destination, provider_id, tenant, news)

    def mark_reversed(self, action: Action | str, *, by: str, reason: str | None = None) -> Action:
        """Record that the provider gave this action back."""
        return operations.reverse(reason).on(self.engine, as_shown(action), operator(by))

    def close_reversed(self, action: Action | str, *, by: str, reason: str | None = None) -> Action:
        """Give up on a `reversed` action, which cancels it and its unsent followers."""
        person = operator(by)
        return operations.close(person, reason).on(self.engine, as_shown(action), person)

    def retry(self, action: Action | str, *, by: str, reason: str | None = None) -> Action:
        """Send a `failed` action again through the gate, or a `reversed` one through review."""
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
        abandon_runs: bool = False,
        vacuum: bool = True,
        dry_run: bool = False,
    ) -> erasure.Erasure:
        """Cancel the subject's unsent actions, and remove the content of all of them.

        If several tenants have the subject, give `tenant`, `no_tenant` or `all_tenants`. An
        unfinished run stops it, unless `abandon_runs`, since an erased run can't be rolled back.
        """
        person = operator(by)
        subject = erasure.subject_named(
            self.engine, about, tenant, no_tenant=no_tenant, all_tenants=all_tenants
        )
        if dry_run:
            return erasure.preview(self.engine, subject)
        if not abandon_runs:
            erasure.refuse_unfinished(erasure.unfinished_runs(self.engine, subject))
        self.config.load_plugins()  # A total may need a payload's defaults, which its class holds.
        return erasure.erase(self.engine, person, subject, vacuum=vacuum)

    def add_known(
        self,
        name: str,
        values: str | Iterable[str],
        *,
        by: str,
        tenant: str | None = None,
        about: str | None = None,
    ) -> list[str]:
        """Put values on a known list, and return them. Erasing `about` takes them off again."""
        return known.add(self._decider, operator(by), name, values, tenant, about)

    def remove_known(
        self,
        name: str,
        values: str | Iterable[str],
        *,
        by: str,
        tenant: str | None = None,
        all_tenants: bool = False,
    ) -> list[str]:
        """Make values strangers again, and return those that were on the list."""
        return known.remove(self._decider, operator(by), name, values, tenant, all_tenants)

    def known(self, name: str | None = None, *, tenant: str | None = None) -> list[KnownValue]:
        """List the known values, by default of every list and tenant."""
        return known.listed(self._decider, name, tenant)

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
            if before := reviewers.find_reviewer(connection, name):
                is_kept = {"roles": roles is None, "tenants": not (tenants or all_tenants)}
                kept = {field: getattr(before, field) for field in is_kept if is_kept[field]}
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
