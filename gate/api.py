"""Deciding from Python."""

import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any, Self, Unpack

from gate import applying, bulk, duplicates, editing, erasure, reviewers
from gate.bulk import UNDECIDED, BulkVerb, Plan
from gate.deciding import (
    APPROVE,
    DELETE,
    REJECT,
    WITHDRAW,
    Decider,
    Seen,
    Trial,
    Verb,
    revisions_seen,
    seen_at,
)
from gate.reviewers import Reviewer
from outbox.action import Action
from outbox.actor import Actor
from outbox.briefing import Briefing, brief
from outbox.config import Config
from outbox.errors import ConfigError, InvalidInput
from outbox.payloads.base import Payload
from outbox.proposal import action_id
from outbox.states import QUEUED
from outbox.store.engines import open_engine, reading, writing
from outbox.store.reading import Filters, Selection, count_actions, oldest_actions
from outbox.store.rows import read
from outbox.validation import suggestion, validate

Person = str | Actor
_PAGE = 20


class Gate:
    """People's decisions. Each is one transaction, and returns the action as it left it.

    Pass the `Action` that the person saw, or its id and `revision`: a decision about an earlier
    revision is refused. This class holds the database's credentials and is trusted like the command
    line, so a name in `by` is recorded as an operator's own word. An `Actor` is recorded as it is.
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
        self, *, limit: int | None = None, after: str | None = None, **filters: Unpack[Filters]
    ) -> list[Action]:
        """The actions that match, the oldest first. Without `state`, those that are undecided."""
        self.config.load_plugins()
        with reading(self.engine) as connection:
            return oldest_actions(connection, _selection(filters), limit, after)

    def count(self, **filters: Unpack[Filters]) -> int:
        """How long `queue` is."""
        with reading(self.engine) as connection:
            return count_actions(connection, _selection(filters))

    def brief(self, action: Action | str) -> Briefing:
        """The action as it is now, with all that a reviewer should see of it."""
        self.config.load_plugins()
        with reading(self.engine) as connection:
            return brief(connection, read(connection, [action_id(action)])[0])

    def walk(self, *, by: Person, **filters: Unpack[Filters]) -> Iterator[Action]:
        """Each action that waits for this person's vote, read only when it is asked for."""
        person, after = _actor(by), None
        while page := self.queue(limit=_PAGE, after=after, **filters):
            self._decider.require_policy(person)
            # Proposals whose destination needs a variable that isn't set here are left to a relay.
            with suppress(ConfigError):
                self._decider.judge([action.id for action in page])
            page, after = self.queue(limit=_PAGE, after=after, **filters), page[-1].id
            pending = [action for action in page if action.state == "pending"]
            trials = self._decider.try_each(APPROVE, revisions_seen(pending), person, None)
            for action, trial in zip(pending, trials, strict=True):
                if not trial.refusal:
                    yield action
                    after = action.id
                    break

    def plan(
        self,
        verb: BulkVerb,
        *,
        by: Person,
        reason: str | None = None,
        limit: int = bulk.USUAL_LIMIT,
        **filters: Unpack[Filters],
    ) -> Plan:
        """What deciding all that match would do. To stop actions, approved ones match too."""
        if verb not in bulk.VERBS:
            raise InvalidInput(f"no decision is called {verb!r}; {suggestion(verb, bulk.VERBS)}")
        filters["state"] = filters.get("state") or (UNDECIDED if verb == "approve" else QUEUED)
        decision, person = bulk.VERBS[verb], _actor(by)

        def tried() -> Iterator[tuple[Action, Trial]]:
            after = None
            while page := self.queue(limit=limit, after=after, **filters):
                trials = self._decider.try_each(decision, revisions_seen(page), person, reason)
                yield from zip(page, trials, strict=True)
                after = page[-1].id

        total, is_case = self.count(**filters), filters.get("case") is not None
        return bulk.plan_from(tried(), person, limit=limit, total=total, is_case=is_case)

    def approve(
        self,
        action: Action | str,
        *,
        by: Person,
        reason: str | None = None,
        revision: int | None = None,
    ) -> Action:
        """Vote for it, after triage. It stays `pending` until the policy's demands are met."""
        return self.approve_all([seen_at(action, revision)], by=by, reason=reason)[0]

    def approve_all(
        self,
        actions: Iterable[Seen],
        *,
        by: Person,
        reason: str | None = None,
        dry_run: bool = False,
    ) -> list[Action]:
        """Vote for all of these, such as a whole case, or for none if any is refused."""
        return self._decide(APPROVE, actions, by, reason, dry_run)

    def reject(
        self, action: Action | str, *, by: Person, reason: str, revision: int | None = None
    ) -> Action:
        """Stop it for good. One that may have been sent becomes `unknown` instead."""
        return self.reject_all([seen_at(action, revision)], by=by, reason=reason)[0]

    def reject_all(
        self, actions: Iterable[Seen], *, by: Person, reason: str, dry_run: bool = False
    ) -> list[Action]:
        """Reject all of these, or none if any is refused."""
        return self._decide(REJECT, actions, by, reason, dry_run)

    def mark_duplicate(
        self,
        action: Action | str,
        *,
        of: Action | str,
        by: Person,
        reason: str | None = None,
        revision: int | None = None,
    ) -> Action:
        """Say that it is the same as one that it `may_repeat`. `approve` says it is separate."""
        return self._decide(duplicates.same_as(of), [seen_at(action, revision)], by, reason)[0]

    def delete(
        self,
        action: Action | str,
        *,
        by: Person,
        reason: str | None = None,
        revision: int | None = None,
    ) -> Action:
        """Reject it and erase its content. Its key stays, so a retry can't bring it back."""
        return self.delete_all([seen_at(action, revision)], by=by, reason=reason)[0]

    def delete_all(
        self,
        actions: Iterable[Seen],
        *,
        by: Person,
        reason: str | None = None,
        dry_run: bool = False,
    ) -> list[Action]:
        """Delete all of these, or none if any is refused."""
        return self._decide(DELETE, actions, by, reason, dry_run)

    def withdraw(
        self,
        action: Action | str,
        *,
        by: Person,
        reason: str | None = None,
        revision: int | None = None,
    ) -> Action:
        """Take back your vote, or anybody's approval, while it is unsent. It waits for review."""
        return self._decide(WITHDRAW, [seen_at(action, revision)], by, reason)[0]

    def edit(
        self,
        action: Action | str,
        changes: Payload | Mapping[str, Any],
        *,
        by: Person,
        reason: str | None = None,
        revision: int | None = None,
        only_if_held: bool = False,
    ) -> Action:
        """Replace the payload, or the fields that a mapping names, as a new revision.

        The policy judges it afresh, with no votes. The actions that follow it go back to review.
        `only_if_held` refuses an edit that the policy would approve, and so send.
        """
        verb = editing.verb(changes, self._decider, self.config.max_payload_bytes, only_if_held)
        return self._decide(verb, [seen_at(action, revision)], by, reason)[0]

    def preview_edit(
        self,
        action: Action | str,
        changes: Payload | Mapping[str, Any],
        *,
        by: Person,
        reason: str | None = None,
        revision: int | None = None,
    ) -> Briefing:
        """How `edit` would leave it, with the new verdict. This changes nothing."""
        seen = revisions_seen([seen_at(action, revision)])
        with self._decider.rehearsal() as (connection, decider):
            verb = editing.verb(changes, decider, self.config.max_payload_bytes)
            [trial] = decider.attempt(connection, verb, seen, _actor(by), reason)
            return brief(connection, read(connection, [trial.allowed().id])[0])

    def apply_policy(self, *, by: Person) -> applying.Applied:
        """Put the file's policy in force, and give the unsent actions a second look under it."""
        return applying.apply_policy(self.config, self.engine, self._decider, _actor(by))

    def erase(
        self, about: str, *, by: Person, tenant: str | None = None, vacuum: bool = True
    ) -> erasure.Erased:
        """Cancel the subject's unsent actions, and remove the content of all of them."""
        self.config.load_plugins()
        return erasure.erase(self.engine, _actor(by), about, tenant, vacuum=vacuum)

    def add_reviewer(
        self,
        name: str,
        *,
        roles: Sequence[str] = (),
        tenants: Sequence[str] | None = None,
        by: Person,
    ) -> Reviewer:
        """Add a reviewer, or replace the roles and tenants of one who is there already."""
        reviewer = validate(Reviewer, {"name": name, "roles": roles, "tenants": tenants})
        with writing(self.engine) as connection:
            reviewers.save_reviewer(connection, _actor(by), reviewer)
        return reviewer

    def remove_reviewer(self, name: str, *, by: Person) -> None:
        """Their votes on actions that are still pending no longer count for any role."""
        with writing(self.engine) as connection:
            reviewers.remove_reviewer(connection, _actor(by), name)

    def reviewers(self) -> list[Reviewer]:
        with reading(self.engine) as connection:
            return reviewers.list_reviewers(connection)

    def _decide(
        self,
        verb: Verb,
        actions: Iterable[Seen],
        by: Person,
        reason: str | None,
        dry_run: bool = False,
    ) -> list[Action]:
        request = verb, revisions_seen(actions), _actor(by), reason
        if dry_run:
            return [trial.allowed() for trial in self._decider.try_each(*request)]
        return self._decider.decide(*request)


def _actor(by: Person) -> Actor:
    return by if isinstance(by, Actor) else Actor.named("operator", by)


def _selection(filters: Filters) -> Selection:
    return validate(Selection, {**filters, "state": filters.get("state") or UNDECIDED})
