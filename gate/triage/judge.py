"""Judging actions under the policy in force: approve, reject, or hold for people."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass

import sqlalchemy as sa

from gate.access.reviewers import approvers
from gate.policy.evaluation import Policy, Reading, Verdict
from gate.policy.facts import facts_of
from gate.policy.ledger import Ledger
from gate.policy.predicates import NotLoaded, Predicates
from gate.policy.versions import stored_policy, version_in_force
from gate.triage import followers
from gate.triage.review_reasons import UNJUDGED, review_reasons, was_set_aside
from gate.triage.verdicts import POLICY, first_look, second_look, terms_of
from outbox.config.loader import Config
from outbox.errors import ConfigError, describe_error
from outbox.model.policy import PolicyText
from outbox.payloads.base import Payload
from outbox.payloads.defaults import misread_fields
from outbox.payloads.encoding import encode, ordering_key_after_change
from outbox.payloads.time_limit import TooSlow, decode_in_time, read_in_time
from outbox.plugins.destination import Destination
from outbox.plugins.destinations import TenantUnresolved
from outbox.store.actions.batch_limits import while_there_is_time
from outbox.store.actions.revisions import Content, add_revision, revision_content
from outbox.store.actions.rows import ActionRow, due_time, has_expired, payload_text
from outbox.store.actions.terms import ANYONE, Terms, read_votes
from outbox.store.actions.transitions import Change, apply, judge_again, obey_cancel, put_off, stop
from outbox.store.queries.actions import as_action
from outbox.store.queries.waits import NO_SETTINGS


@dataclass(slots=True)
class Judged:
    changes: list[Change]
    is_complete: bool  # If not, ask again about the rest, in a new transaction.


@dataclass(slots=True)
class _Candidate:
    row: ActionRow
    reading: Reading
    destination: Destination | None  # for a proposal, which is yet to be bound to a receiver


class Triage:
    def __init__(self, config: Config) -> None:
        self._config = config
        self._destinations = config.destinations
        self._predicates = Predicates(config.database)
        self._policy = Policy(PolicyText())

    def close(self) -> None:
        self._predicates.close()

    def policy(self, connection: sa.Connection) -> Policy:
        """Return the policy in force, and keep it in force until this transaction ends."""
        return self.policy_at(connection, version_in_force(connection))

    def policy_at(self, connection: sa.Connection, version: int) -> Policy:
        policy = self._policy
        if version != policy.version and (stored := stored_policy(connection, version)):
            policy = self._policy = Policy(stored.text, version)
        return policy

    def judge(self, connection: sa.Connection, rows: Sequence[ActionRow]) -> Judged:
        """Judge these locked actions. Those that are past triage get a second look."""
        if not rows:
            return Judged([], is_complete=True)
        policy = self.policy(connection)
        looked_at = [self._look_at(connection, row, policy) for row in while_there_is_time(rows)]
        changes = [one for one in looked_at if isinstance(one, Change)]
        candidates = [one for one in looked_at if isinstance(one, _Candidate)]
        verdicts = self._weigh(connection, policy, candidates)
        changes += [change for change in verdicts if change]
        apply(connection, POLICY, changes)
        self.hold_followers(connection, followers.revised(changes))
        return Judged(changes, len(looked_at) == len(rows) and len(verdicts) == len(candidates))

    def hold_followers(self, connection: sa.Connection, parents: list[str]) -> None:
        followers.hold_followers(
            connection, parents, lambda rows: self.judge(connection, rows).changes
        )

    def set_aside(self, row: ActionRow, problem: str) -> Change | None:
        """Hold for review an action that can't be judged. People can stop it or have it judged.

        It gets no policy version, so the rules must have their say before it can be sent.
        """
        why = f"the policy couldn't judge it: {problem}"
        if row.state == "approved":
            return judge_again(row, UNJUDGED, review_required=why)
        if row.state != "proposed":
            return None
        destination = None
        with suppress(Exception):  # The tenant's settings may be the very trouble.
            destination = self._destinations.resolve(row.destination, row.tenant)
        concerns = {UNJUDGED: why}
        if row.review_required:
            concerns["required"] = row.review_required
        reason = "; ".join(dict.fromkeys(concerns.values()))
        verdict = Verdict("review", (), reason, concerns=concerns, needs={ANYONE: 1})
        terms = terms_of(verdict, {}, destination.receiver_label if destination else None)
        change = first_look(row, verdict, terms)
        change.code = UNJUDGED
        change.values |= {
            "receiver": destination.fingerprint if destination else None,
            "policy_version": None,
        }
        return change

    def _look_at(
        self, connection: sa.Connection, row: ActionRow, policy: Policy
    ) -> _Candidate | Change | None:
        if row.cancel_requested:
            return obey_cancel(row, POLICY)
        if has_expired(row):
            return stop(row, "expired", POLICY)
        try:
            destination = None
            if row.state == "proposed" or was_set_aside(row):
                destination = self._destinations.resolve(row.destination, row.tenant)
                if objection := destination.objection_to_kind(row.kind):
                    return _undeliverable(row, objection)
                payload = decode_in_time(row.kind, payload_text(row))
                objection = destination.objection_to_kind(payload.kind)
                if objection := objection or _objection(destination, row, payload):
                    return _undeliverable(row, objection)
            else:
                payload = decode_in_time(row.kind, payload_text(row))
            if not (fields := misread_fields(payload, payload_text(row), row.with_defaults)):
                unbound = destination if row.state == "proposed" else None
                return _Candidate(row, policy.read(facts_of(row, payload)), unbound)
            content = revision_content(payload, encode(payload, self._config.max_payload_bytes))
        except TenantUnresolved as problem:
            return _later(row, NO_SETTINGS, str(problem))
        except TooSlow as problem:
            return self.set_aside(row, str(problem))
        except ConfigError:
            raise
        except Exception as error:
            # Perhaps a newer client wrote it. It waits, and the others go on.
            return _later(row, "unreadable", describe_error(error))
        return _reread(connection, row, payload, content, fields)

    def _weigh(
        self, connection: sa.Connection, policy: Policy, candidates: list[_Candidate]
    ) -> list[Change | None]:
        rows = [candidate.row for candidate in candidates]
        concerns = review_reasons(connection, rows, policy.text.remember_rejections)
        to_count = {
            candidate.row.id: candidate.reading.shares
            for candidate in candidates
            if candidate.row.policy_version != policy.version and policy.measures
        }
        ledger = Ledger(connection, policy) if to_count else None
        if ledger:
            try:
                is_exact = ledger.catch_up()
            except NotLoaded as problem:
                ledger.save()
                return [_later(row, "plugin_missing", str(problem)) for row in rows]
            if not is_exact:
                ledger.save()
                return []
            ledger.forget([row.id for row in rows if row.state == "proposed"])
            ledger.fetch(to_count)
        changes: list[Change | None] = []
        for candidate in while_there_is_time(candidates):
            row, shares = candidate.row, to_count.get(candidate.row.id)
            if ledger and shares is not None:
                totals = ledger.totals_with(row.id, shares)
            else:
                totals = Terms.read(row.terms).totals if policy.measures else {}
            try:
                change = self._verdict(connection, policy, candidate, totals, concerns.get(row.id))
            except NotLoaded as problem:
                changes.append(_later(row, "plugin_missing", str(problem)))
                continue
            except (sa.exc.SQLAlchemyError, ConfigError):
                raise
            except Exception as error:
                changes.append(self.set_aside(row, f"that raised {type(error).__name__}"))
                continue
            if ledger and shares and change.to != "rejected":
                ledger.count(row.id, shares, row.now)
            changes.append(change)
        if ledger:
            ledger.save()
        return changes

    def _verdict(
        self,
        connection: sa.Connection,
        policy: Policy,
        candidate: _Candidate,
        totals: dict[str, int | float],
        concerns: Mapping[str, str] | None,
    ) -> Change:
        row = candidate.row
        ask = self._predicates.about(lambda: as_action(connection, row, None))
        verdict = policy.judge(candidate.reading, totals, ask, concerns)
        destination = candidate.destination
        terms = terms_of(verdict, totals, destination.receiver_label if destination else None)
        if destination:
            change = first_look(row, verdict, terms)
            change.values |= {"receiver": destination.fingerprint, "error": None, "detail": None}
        else:
            voted = approvers(connection, row, read_votes(row.votes))
            change = second_look(row, verdict, terms, voted)
        change.values["policy_version"] = change.policy_version = policy.version
        return change


def _reread(
    connection: sa.Connection, row: ActionRow, payload: Payload, content: Content, fields: list[str]
) -> Change:
    """Store what a changed class reads from the payload as a new revision, for review."""
    why = f"its class has changed, and reads these otherwise: {', '.join(fields)}"
    change = judge_again(row, "payload_changed", review_required=why)
    if change.to == "proposed":
        editing = {"editor": row.editor, "editors_reason": row.editors_reason}
        add_revision(connection, row, content | editing)
        ordering_key = ordering_key_after_change(row.ordering_key, row.destination, payload)
        change.event = "reread"
        change.values |= {"revision": row.revision + 1, "ordering_key": ordering_key}
    return change


def _objection(destination: Destination, row: ActionRow, payload: Payload) -> str | None:
    """A user's own has a time limit. Ours are quick, and not worth a thread."""
    if destination.objection.__module__.startswith(("outbox.plugins.", "relay.destinations.")):
        return destination.objection(payload)
    whose = f"the destination {row.destination!r}"
    return read_in_time(whose, payload_text(row), lambda: destination.objection(payload))


def _undeliverable(row: ActionRow, objection: str) -> Change:
    return stop(row, "rejected", POLICY, code="undeliverable", note=objection)


def _later(row: ActionRow, code: str, detail: str) -> Change | None:
    """Put off a proposal or a due action. Leave any other, whose `due_at` must stand."""
    is_due = row.state == "approved" and due_time(row) <= row.now
    return put_off(row, code, detail) if row.state == "proposed" or is_due else None
