"""Looking an installation over. Nothing here sends or writes, or needs the rest to be sound."""

import asyncio
from collections.abc import Callable, Iterable
from functools import partial

import sqlalchemy as sa

from outbox.config.loader import Config
from outbox.errors import ConfigError
from outbox.model.policy import PolicyText
from outbox.store.connections.engines import sqlite_file
from relay.database import Database, describe_safely, is_passing
from relay.doctor import configuration, flow, seals, storage
from relay.doctor.finding import Finding
from relay.doctor.keepalives import keepalives
from relay.doctor.separation import separation
from relay.doctor.standbys import failover

Check = Callable[[sa.Connection], Iterable[Finding]]


def examine(config: Config) -> list[Finding]:
    """Run every check, and return the findings with the errors first."""
    findings, policy = configuration.examine(config)
    try:
        url = config.database
        if (file := sqlite_file(url)) and not file.is_file():  # Connecting would create it.
            advice = "Correct `database`, or create it with `outbox migrate`."
            findings.append(Finding("error", "database", f"{file} doesn't exist", advice))
        else:
            findings += asyncio.run(_examine_database(config, policy))
    except ConfigError as problem:
        advice = f"Correct it in {config.path.name} or the environment."
        findings.append(Finding("error", "database", str(problem), advice))
    return sorted(findings, key=lambda finding: finding.level != "error")


async def _examine_database(config: Config, policy: PolicyText | None) -> list[Finding]:
    database = Database(config.database, read_only=True)
    findings: list[Finding] = []

    async def run(check: Check) -> bool:
        """Run one check, and say whether the others are worth running."""
        try:
            findings.extend(await database.read(lambda connection: list(check(connection))))
        except Exception as error:
            advice = "See that it is running and unlocked, and that this login may read it."
            message = f"can't read the database: {describe_safely(error)}"
            if (finding := Finding("error", "database", message, advice)) not in findings:
                findings.append(finding)
            return not is_passing(error)
        return True

    checks: list[Check] = [storage.settings, storage.old_snapshots, storage.schema]
    checks += [separation, partial(failover, is_lossless=config.lossless_failover), *flow.CHECKS]
    checks += [keepalives, seals.audit_record]
    checks.append(partial(flow.policy_in_force, in_file=policy))
    if policy is not None:
        checks.append(partial(flow.policy_against_tools, config=config, text=policy))
    try:
        for check in checks:
            if not await run(check) or any(finding.check == "schema" for finding in findings):
                break
    finally:
        database.close()
    return findings
