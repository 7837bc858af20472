"""The transactions in which people's decisions are made, or only tried."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from functools import cached_property
from itertools import chain

import sqlalchemy as sa

from gate.access.reviewers import Roster
from gate.policy import versions
from gate.policy.strangers import with_new_removals
from gate.review import verbs
from gate.review.draft_files import remove_erased_drafts
from gate.review.in_passing import refuse_in_passing
from gate.review.shown import Revisions, Shown, at_the_latest, check_why_held, revisions_seen
from gate.triage.judge import Triage
from gate.triage.review_reasons import was_set_aside
from outbox.config.loader import Config
from outbox.errors import InvalidInput, NotAllowed, describe_error
from outbox.model.action import Action
from outbox.model.actor import Actor
from outbox.model.states import QUEUED
from outbox.payloads.defaults import misread_fields
from outbox.payloads.time_limit import decode_in_time
from outbox.store.actions.in_batches import batches
from outbox.store.actions.rows import (
    ActionRow,
    check_revision,
    lock,
    lock_unread,
    new_id,
    payload_text,
    read,
)
from outbox.store.actions.transitions import Change, apply
from outbox.store.connections.engines import reading, writing
from outbox.store.connections.notify import hint_at
from outbox.store.queries.actions import get_actions, without_payload
from outbox.text.validation import check_reason, suggestion


@dataclass(frozen=True, slots=True)
class Verb:
    """One kind of decision."""

    # It writes its change, or else returns it, to be written with those of the other actions.
    make: Callable[[sa.Connection, ActionRow, Actor, str | None], Change | None]
    needs_verdict: bool = False
    needs_reason: bool = False
    # It eases the way to sending, so they must have seen the present reason for review.
    checks_why: bool = False
    # Stopping an action cancels those that follow it, which are to be rejected instead.
    last_first: bool = False
    write: Callable[[sa.Connection, Actor, list[Change]], object] = apply


APPROVE = Verb(verbs.approve, needs_verdict=True, checks_why=True, write=verbs.write_votes)
REJECT = Verb(verbs.reject, needs_reason=True, last_first=True, write=verbs.write_rejections)
DELETE = Verb(verbs.delete, last_first=True)
WITHDRAW = Verb(verbs.withdraw)


@dataclass(frozen=True, slots=True)
class Trial:
    """The outcome of a decision on one action that was only tried."""

    action: Action
    refusal: NotAllowed | None

    def allowed(self) -> Action:
        if self.refusal:
            raise self.refusal
        return self.action


class _Rows:
    """Actions' rows, a batch at a time. Where one batch holds them all, it is read only once.

    So it is out of date once any of them has changed.
    """

    def __init__(
        self, connection: sa.Connection, ids: Sequence[str], *, last_first: bool = False
    ) -> None:
        self._connection = connection
        self.ids = list(batches(connection, ids, last_first=last_first))
        self._all = [read(connection, self.ids[0])] if len(self.ids) == 1 else None

    def batches(self) -> Iterable[list[ActionRow]]:
        return self._all or (read(self._connection, batch) for batch in self.ids)

    def __iter__(self) -> Iterator[ActionRow]:
        return chain.from_iterable(self.batches())


class Decider:
    def __init__(self, config: Config, engine: sa.Engine) -> None:
        self.config = config
        self.engine = engine

    @cached_property
    def triage(self) -> Triage:
        self.config.load_plugins()
        return Triage(self.config)

    def close(self) -> None:
        if "triage" in vars(self):
            self.triage.close()

    def decide(
        self,
        verb: Verb,
        actions: Iterable[Action | str | Shown],
        by: Actor,
        reason: str | None,
        *,
        dry_run: bool = False,
        with_payloads: bool = True,
    ) -> list[Action]:
        """Decide all of the actions in one transaction, or none of them."""
        seen = revisions_seen(actions)
        if dry_run:
            return [trial.allowed() for trial in self.try_each(verb, seen, by, reason)]
        decided = self._commit(verb, seen, by, reason, with_payloads)
        if verb is DELETE:
            remove_erased_drafts(self.engine)
        return decided

    def _commit(
        self, verb: Verb, seen: Revisions, by: Actor, reason: str | None, with_payloads: bool
    ) -> list[Action]:
        _check_reason(verb, reason)
        ids = list(seen)
        if verb.needs_verdict:
            self.config.load_plugins()
        with writing(self.engine) as connection:
            lock_unread(connection, ids)
            rows = _in_turn(connection, verb, seen)
            if not (verb.needs_verdict and self._unjudged(connection, rows)):
                return self._make_all(connection, verb, rows, seen, by, reason, with_payloads)
            latest = {row.id: at_the_latest(seen[row.id], row) for row in rows}
        seen = {**seen, **latest}
        self.require_policy(by)
        self.judge(ids)
        with writing(self.engine) as connection:
            lock_unread(connection, ids)
            rows = _in_turn(connection, verb, seen)
            return self._make_all(connection, verb, rows, seen, by, reason, with_payloads)

    def try_each(
        self,
        verb: Verb,
        seen: Revisions,
        by: Actor,
        reason: str | None,
        *,
        with_payloads: bool = True,
    ) -> list[Trial]:
        """Try the decision on each action, note the refusals, and roll everything back."""
        with self.rehearsal() as (connection, decider):
            return decider.attempt(connection, verb, seen, by, reason, with_payloads=with_payloads)

    @contextmanager
    def rehearsal(self) -> Iterator[tuple[sa.Connection, "Decider"]]:
        """Open a transaction that never commits, with a decider that forgets its policy."""
        with (
            closing(Decider(self.config, self.engine)) as decider,
            writing(self.engine) as connection,
        ):
            yield connection, decider
            connection.rollback()

    def attempt(
        self,
        connection: sa.Connection,
        verb: Verb,
        seen: Revisions,
        by: Actor,
        reason: str | None,
        *,
        with_payloads: bool = True,
    ) -> list[Trial]:
        """Decide each action and note the refusals. Only for a `rehearsal`, which undoes them."""
        _check_reason(verb, reason)
        if verb.needs_verdict:
            self.config.load_plugins()
            self._require_policy(connection, by)
        lock_unread(connection, list(seen))
        rows = _in_turn(connection, verb, seen)
        if verb.needs_verdict and (unjudged := self._unjudged(connection, rows)):
            for left in unjudged:
                while left:
                    left = self._judge(connection, left)
            rows = _in_turn(connection, verb, seen)
        refusals = {}
        for batch in rows.batches():
            roster, changes = Roster(connection), []
            for row in batch:
                try:
                    changes.append(
                        self._make(connection, verb, row, seen[row.id], by, reason, roster)
                    )
                except NotAllowed as refusal:
                    refusals[row.id] = refusal.with_traceback(None)
            verb.write(connection, by, list(filter(None, changes)))
        outcomes = _outcomes(connection, rows.ids, seen, with_payloads)
        return [Trial(action, refusals.get(action.id)) for action in outcomes]

    def require_policy(self, by: Actor) -> None:
        """Put the file's policy in force if there has never been one."""
        with reading(self.engine) as connection:
            if versions.stored_policy(connection):
                return
        with writing(self.engine) as connection:
            self._require_policy(connection, by)

    def judge(self, ids: Sequence[str]) -> None:
        """Have the policy in force judge these. This commits even if a decision is refused."""
        with reading(self.engine) as connection:
            unjudged = self._unjudged(connection, _Rows(connection, ids))
        for left in unjudged:
            while left:
                with writing(self.engine) as connection:
                    left = self._judge(connection, left)

    def _require_policy(self, connection: sa.Connection, by: Actor) -> None:
        if versions.stored_policy(connection) is None:
            policy = versions.policy_from(self.config)
            versions.put_in_force_if_first(connection, policy, by)

    def _unjudged(self, connection: sa.Connection, rows: _Rows) -> list[list[str]]:
        """Return the ids that the policy in force has yet to judge, in batches, with no lock."""
        version = connection.scalar(versions.NEWEST)
        owed = [
            row.id
            for batch in rows.batches()
            for row in (batch if version is None else self._owed(connection, batch, version))
        ]
        return list(batches(connection, owed)) if owed else []

    def _owed(
        self, connection: sa.Connection, rows: Sequence[ActionRow], version: int
    ) -> list[ActionRow]:
        """A removal from a known list counts, or the relay would hold again what was approved."""
        outdated = {row.id for row in rows if _needs_judging(row, version)}
        held = [row for row in rows if row.state == "pending" and row.id not in outdated]
        outdated |= with_new_removals(connection, self.triage.policy_at(connection, version), held)
        return [row for row in rows if row.id in outdated]

    def _judge(self, connection: sa.Connection, ids: Sequence[str]) -> list[str]:
        """Judge those of these actions that need it, and return the ids that time ran out for."""
        # Rows first: holding the policy while we wait for one would stall a new policy, and with
        # it every claim.
        locked = sorted(lock(connection, ids), key=lambda row: row.position)
        owed = self._owed(connection, locked, versions.version_in_force(connection))
        rows = [row for row in owed if row.state in QUEUED and not self._is_lost(row)]
        if not rows or (judged := self.triage.judge(connection, rows)).is_complete:
            return []
        done = {change.row.id for change in judged.changes}
        return [row.id for row in rows if row.id not in done]

    def _make_all(
        self,
        connection: sa.Connection,
        verb: Verb,
        rows: _Rows,
        seen: Revisions,
        by: Actor,
        reason: str | None,
        with_payloads: bool,
    ) -> list[Action]:
        click = new_id()
        for batch in rows.batches():
            roster, changes = Roster(connection), []
            for row in batch:
                shown = seen[row.id]
                if verb.checks_why:
                    check_why_held(row, shown)
                changes.append(self._make(connection, verb, row, shown, by, reason, roster, click))
            verb.write(connection, by, list(filter(None, changes)))
        # Before the commit, so that nothing can fail once the decision stands.
        decided = _outcomes(connection, rows.ids, seen, with_payloads)
        hint_at(connection, {one.destination for one in decided if one.state == "approved"})
        return decided

    def _make(
        self,
        connection: sa.Connection,
        verb: Verb,
        row: ActionRow,
        shown: Shown,
        by: Actor,
        reason: str | None,
        roster: Roster,
        click: str | None = None,
    ) -> Change | None:
        check_revision(row, shown.revision)
        if verb.needs_verdict and self._is_lost(row):
            raise NotAllowed(
                f"action {row.id} is for the unknown destination {row.destination!r}; "
                + suggestion(row.destination, self.config.destinations)
            )
        if verb is APPROVE and row.state == "pending":
            self._require_readable(row)
            if was_set_aside(row):
                raise NotAllowed(f"action {row.id} can't be approved until the policy can judge it")
        if verb is APPROVE:
            vote = verbs.vote(connection, row, by, reason, roster, click=click)
            if vote and shown.in_passing:
                refuse_in_passing(connection, self.triage.policy(connection), row, by)
            return vote
        return verb.make(connection, row, by, reason)

    def _require_readable(self, row: ActionRow) -> None:
        try:
            decode_in_time(row.kind, payload_text(row))
        except Exception as error:  # A user's validator can raise anything.
            raise NotAllowed(
                f"action {row.id} can't be read, so it can't be approved: {describe_error(error)}"
            ) from None

    def _is_lost(self, row: ActionRow) -> bool:
        return row.state == "proposed" and row.destination not in self.config.destinations


def _check_reason(verb: Verb, reason: str | None) -> None:
    if not (check_reason(reason) or "").strip() and verb.needs_reason:
        raise InvalidInput("a rejection needs a reason, for the agent to read")


def _needs_judging(row: ActionRow, version: int) -> bool:
    """Whether the policy, or the payload's class, has changed since it was judged."""
    if row.policy_version != version:
        return True
    try:
        text = payload_text(row)
        return bool(misread_fields(decode_in_time(row.kind, text), text, row.with_defaults))
    except Exception:  # Judging it wouldn't help, and an approval is refused.
        return False


def _in_turn(connection: sa.Connection, verb: Verb, seen: Revisions) -> _Rows:
    """Order the rows so that no decision changes one that is still to come."""
    return _Rows(connection, list(seen), last_first=verb.last_first)


def _outcomes(
    connection: sa.Connection, ids: list[list[str]], seen: Revisions, with_payloads: bool
) -> list[Action]:
    found = {
        one.id: one if with_payloads else without_payload(one)
        for batch in ids
        for one in get_actions(connection, batch)
    }
    return [found[id] for id in seen]
