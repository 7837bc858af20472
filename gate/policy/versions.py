"""The policy in force, which is the newest one in the database."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any

import sqlalchemy as sa

from gate.policy.checking import Mistake, find_mistakes, refuse_errors
from gate.policy.evaluation import Policy
from gate.policy.ledger import keep_totals
from outbox.actor import Actor
from outbox.config import Config
from outbox.environment import expand, require_variables
from outbox.errors import ConfigError
from outbox.rules import PolicyText
from outbox.store.dialect import take_named_lock
from outbox.store.operations_log import record_operation
from outbox.store.tables import policies
from outbox.validation import validate

POLICY_LOCK = "policy"
NEWEST = sa.select(sa.func.max(policies.c.version))


@dataclass(frozen=True, slots=True)
class StoredPolicy:
    version: int
    text: PolicyText
    applied_at: datetime
    applied_by: str


def policy_from(config: Config) -> Policy:
    """The file's policy, or a `ConfigError` if it is broken."""
    text, mistakes = inspect_policy(config)
    refuse_errors(mistakes)
    return Policy(text)


def inspect_policy(
    config: Config, candidate: PolicyText | None = None
) -> tuple[PolicyText, list[Mistake]]:
    """The file's policy, or another in its place, with its variables filled in."""
    config.load_plugins()
    written = (candidate or config.policy).model_dump(mode="json", exclude_defaults=True)
    # Left as written, a variable would make a rule that rejects match nothing.
    for setting, value in written.items():
        require_variables(value, setting)
    text = validate(PolicyText, expand(written), error=ConfigError)
    return text, find_mistakes(text, config.kinds_carried)


def version_in_force(connection: sa.Connection) -> int:
    """Zero before the first. No other comes into force until this transaction ends."""
    take_named_lock(connection, POLICY_LOCK, shared=True)
    return connection.scalar(NEWEST) or 0


def stored_policy(connection: sa.Connection, version: int | None = None) -> StoredPolicy | None:
    """By default, the one in force."""
    wanted = NEWEST.correlate(None).scalar_subquery() if version is None else version
    row = connection.execute(sa.select(policies).where(policies.c.version == wanted)).first()
    return None if row is None else _as_stored(row)


def stored_policies(connection: sa.Connection) -> list[StoredPolicy]:
    """The newest first."""
    rows = connection.execute(sa.select(policies).order_by(policies.c.version.desc()))
    return list(map(_as_stored, rows))


def _as_stored(row: Any) -> StoredPolicy:
    text = PolicyText.model_validate_json(row.text)
    return StoredPolicy(row.version, text, row.applied_at, row.applied_by)


def put_in_force(
    connection: sa.Connection, policy: Policy, by: Actor, *, only_if_first: bool = False
) -> int:
    """Return the version in force, which is a new one only if this policy differs."""
    # Waits for the verdicts and claims under the old one.
    take_named_lock(connection, POLICY_LOCK)
    current = stored_policy(connection)
    if current and (only_if_first or current.text == policy.text):
        return current.version
    version = current.version + 1 if current else 1
    text = policy.text.model_dump_json(exclude_defaults=True)
    connection.execute(policies.insert().values(version=version, text=text, applied_by=by.name))
    keep_totals(connection, policy)
    record_operation(connection, by, "policy_applied", version=version)
    return version
