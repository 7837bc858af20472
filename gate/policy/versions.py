"""The policy in force, which is the newest one in the database."""

import json
from dataclasses import dataclass
from datetime import datetime
from typing import Any

import sqlalchemy as sa

from gate.policy.evaluation import Policy
from gate.policy.ledger import keep_totals
from gate.policy.lint.checks import Mistake, find_mistakes, refuse_errors
from gate.policy.memory import keep_lists
from gate.policy.tools import KnownTools
from outbox.config.loader import Config
from outbox.errors import ConfigError
from outbox.model.actor import Actor
from outbox.model.policy import PolicyText
from outbox.store.actions.operations_log import record_operation
from outbox.store.schema.tables import operations, policies
from outbox.store.sql.dialect import take_named_lock
from outbox.text.environment import expand, require_variables
from outbox.text.validation import validate

POLICY_LOCK = "policy"
NEWEST = sa.select(sa.func.max(policies.c.version))
_LAST_APPLIED = (
    sa.select(operations.c.actor_type, operations.c.subject)
    .filter_by(type="policy_applied")
    .order_by(operations.c.position.desc())
    .limit(1)
)


@dataclass(frozen=True, slots=True)
class StoredPolicy:
    version: int
    text: PolicyText
    applied_at: datetime
    applied_by: str


def policy_from(config: Config, tools: KnownTools | None = None) -> Policy:
    """The file's policy, or a `ConfigError` if it is broken."""
    text, mistakes = inspect_policy(config, tools=tools)
    refuse_errors(mistakes)
    return Policy(text)


def inspect_policy(
    config: Config, candidate: PolicyText | None = None, tools: KnownTools | None = None
) -> tuple[PolicyText, list[Mistake]]:
    """The file's policy, or another in its place, with its variables filled in."""
    config.load_plugins()
    written = (candidate or config.policy).model_dump(mode="json", exclude_defaults=True)
    # Left as written, a variable would make a rule that rejects match nothing.
    for setting, value in written.items():
        require_variables(value, setting)
    text = validate(PolicyText, expand(written), error=ConfigError)
    return text, find_mistakes(text, config.kinds_carried, tools)


def version_in_force(connection: sa.Connection) -> int:
    """The version in force, or zero. No other comes into force until this transaction ends."""
    take_named_lock(connection, POLICY_LOCK, shared=True)
    return connection.scalar(NEWEST) or 0


def stored_policy(connection: sa.Connection, version: int | None = None) -> StoredPolicy | None:
    """The policy of that version, by default the one in force."""
    wanted = NEWEST.correlate(None).scalar_subquery() if version is None else version
    row = connection.execute(sa.select(policies).where(policies.c.version == wanted)).first()
    return None if row is None else _as_stored(row)


def stored_policies(connection: sa.Connection) -> list[StoredPolicy]:
    """Every version of the policy, the newest first."""
    rows = connection.execute(sa.select(policies).order_by(policies.c.version.desc()))
    return list(map(_as_stored, rows))


def _as_stored(row: Any) -> StoredPolicy:
    text = PolicyText.model_validate_json(row.text)
    return StoredPolicy(row.version, text, row.applied_at, row.applied_by)


def put_in_force(connection: sa.Connection, policy: Policy, by: Actor) -> int:
    """Apply a policy at somebody's request, so that no relay's start replaces it.

    Return the version in force, which is a new one only if this policy differs.
    """
    current = _lock_current(connection)
    if current is None or current.text != policy.text:
        return _store(connection, policy, by, current)
    if not _was_requested(connection):
        record_operation(connection, by, "policy_applied", version=current.version)
    return current.version


def put_in_force_if_first(connection: sa.Connection, policy: Policy, by: Actor) -> None:
    if _lock_current(connection) is None:
        _store(connection, policy, by, None, implied=True)


def put_in_force_at_start(connection: sa.Connection, policy: Policy, relay: Actor) -> str | None:
    """Apply a starting relay's file if it is new. Return why not, if it is left differing.

    A stale file, or one whose rules went missing, must not undo what people decided since.
    """
    current = _lock_current(connection)
    if current and current.text == policy.text:
        return None
    if current and _was_requested(connection):
        return f"version {current.version} was applied by {current.applied_by}, and it differs"
    if current and current.text.rules and not policy.text.rules:
        return f"it has no rules, and version {current.version} has"
    for earlier in stored_policies(connection):
        if earlier.text == policy.text:
            return f"it holds version {earlier.version}, which was replaced"
    _store(connection, policy, relay, current)
    return None


def _lock_current(connection: sa.Connection) -> StoredPolicy | None:
    # Waits for the verdicts and claims under the old one.
    take_named_lock(connection, POLICY_LOCK)
    return stored_policy(connection)


def _was_requested(connection: sa.Connection) -> bool:
    """Whether the policy in force came from `outbox policy apply`."""
    last = connection.execute(_LAST_APPLIED).first()
    return bool(last and last.actor_type != "relay" and "implied" not in json.loads(last.subject))


def _store(
    connection: sa.Connection,
    policy: Policy,
    by: Actor,
    current: StoredPolicy | None,
    **details: bool,
) -> int:
    version = current.version + 1 if current else 1
    text = policy.text.model_dump_json(exclude_defaults=True)
    connection.execute(policies.insert().values(version=version, text=text, applied_by=by.name))
    keep_totals(connection, policy)
    keep_lists(connection, policy)
    record_operation(connection, by, "policy_applied", version=version, **details)
    return version
