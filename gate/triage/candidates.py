"""Reading an action for the rules, and dealing with one that they can't be asked about."""

from contextlib import suppress
from dataclasses import dataclass

import sqlalchemy as sa

from gate.policy.evaluation import Policy, Reading, Verdict
from gate.policy.facts import facts_of
from gate.triage.misfits import Misfits
from gate.triage.review_reasons import UNJUDGED, was_set_aside
from gate.triage.standing import scope_of
from gate.triage.tool_calls import check_call
from gate.triage.unchecked import check_payload
from gate.triage.verdicts import POLICY, first_look, terms_of
from outbox.config.loader import Config
from outbox.errors import ConfigError, describe_error
from outbox.model.tool import Tool
from outbox.payloads.base import Payload
from outbox.payloads.defaults import misread_fields
from outbox.payloads.encoding import encode, ordering_key_after_change
from outbox.payloads.time_limit import TooSlow, decode_in_time, read_in_time
from outbox.payloads.tool_call import ToolCall
from outbox.plugins.destination import Destination
from outbox.plugins.destinations import TenantUnresolved
from outbox.store.actions.calls import judged_text
from outbox.store.actions.revisions import Content, add_revision, revision_content
from outbox.store.actions.rows import ActionRow, due_time, has_expired, payload_text
from outbox.store.actions.terms import ANYONE
from outbox.store.actions.transitions import Change, judge_again, obey_cancel, put_off, stop
from outbox.store.queries.waits import NO_SETTINGS


@dataclass(slots=True)
class Candidate:
    row: ActionRow
    payload: Payload
    reading: Reading
    destination: Destination | None  # for a proposal, which is yet to be bound to a receiver
    tool: Tool | None = None

    @property
    def scope(self) -> str | None:
        """Where its standing approvals are. Only an agent's own proposal can use one."""
        if not self.destination or self.row.editor:
            return None
        tool = self.tool.digest if self.tool else None
        return scope_of(self.row, self.payload, self.destination.fingerprint, tool)


class Intake:
    """The checks that come before any rule."""

    def __init__(self, config: Config) -> None:
        self._config = config
        self._destinations = config.destinations
        self._misfits = Misfits(config)

    def look_at(
        self, connection: sa.Connection, row: ActionRow, policy: Policy
    ) -> Candidate | Change | None:
        """Return it ready for the rules, or else what becomes of it without them."""
        if row.cancel_requested:
            return obey_cancel(row, POLICY)
        if has_expired(row):
            return stop(row, "expired", POLICY)
        try:
            destination = tool = None
            if row.state == "proposed" or was_set_aside(row):
                if row.unchecked:  # First, so that it has its turn even if it must then wait.
                    if isinstance(checked := check_payload(connection, row), Change):
                        return checked
                    row = checked
                destination = self._destinations.resolve(row.destination, row.tenant)
                if objection := destination.objection_to_kind(row.kind):
                    return _undeliverable(row, objection)
                if row.kind == ToolCall.kind:
                    if isinstance(call := check_call(connection, row, destination), Change):
                        return call
                    row, tool = call
                payload = decode_in_time(row.kind, judged_text(row))
                objection = destination.objection_to_kind(payload.kind)
                if objection := objection or _objection(destination, row, payload):
                    return _undeliverable(row, objection)
            else:
                payload = decode_in_time(row.kind, judged_text(row))
            if not (fields := misread_fields(payload, payload_text(row), row.with_defaults)):
                unbound = destination if row.state == "proposed" else None
                misfits = self._misfits.of(connection, policy, row.destination, payload)
                reading = policy.read(facts_of(row, payload), misfits)
                return Candidate(row, payload, reading, unbound, tool)
            content = revision_content(payload, encode(payload, self._config.max_payload_bytes))
        except TenantUnresolved as problem:
            return later(row, NO_SETTINGS, str(problem))
        except TooSlow as problem:
            return self.set_aside(row, str(problem))
        except ConfigError:
            raise
        except Exception as error:
            # Perhaps a newer client wrote it. It waits, and the others go on.
            return later(row, "unreadable", describe_error(error))
        return _reread(connection, row, payload, content, fields)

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
        terms = terms_of(verdict, {}, destination.receiver_label if destination else None, row.now)
        change = first_look(row, verdict, terms)
        change.code = UNJUDGED
        change.values |= {
            "receiver": destination.fingerprint if destination else None,
            "policy_version": None,
        }
        return change


def _reread(
    connection: sa.Connection, row: ActionRow, payload: Payload, content: Content, fields: list[str]
) -> Change:
    """Store what its class now reads from the payload as a new revision, for review."""
    why = f"its class reads values that weren't recorded with it: {', '.join(fields)}"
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
    copy = payload.model_copy(deep=True)  # The payload itself may be the one that is sent.
    return read_in_time(whose, payload_text(row), lambda: destination.objection(copy))


def _undeliverable(row: ActionRow, objection: str) -> Change:
    return stop(row, "rejected", POLICY, code="undeliverable", note=objection)


def later(row: ActionRow, code: str, detail: str) -> Change | None:
    """Put off a proposal or a due action. Leave any other, whose `due_at` must stand."""
    is_due = row.state == "approved" and due_time(row) <= row.now
    return put_off(row, code, detail) if row.state == "proposed" or is_due else None
