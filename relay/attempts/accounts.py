"""Keeping a destination to one account, where only its credentials choose that.

An approval can't bind a credential, which is rotated and which reviewers lack. So the provider is
asked whose each credential is, and the first answer for a receiver is the only one accepted.
"""

import asyncio
from abc import abstractmethod
from collections import defaultdict
from dataclasses import replace
from functools import partial
from typing import ClassVar

import sqlalchemy as sa

from outbox.payloads.encoding import digest
from outbox.plugins.destination import Destination, LiveAttempt
from outbox.plugins.outcomes import TryLater
from outbox.store.schema.tables import NO_TENANT, accounts
from outbox.store.sql.dialect import upsert
from relay.attempts.next_state import Released
from relay.database import Database

WRONG_ACCOUNT = "wrong_account"


class NamesAccount(Destination):
    """A destination whose provider can say whose credentials it has."""

    # The setting with which an operator changes accounts. It must be part of `receiver()`.
    account_setting: ClassVar[str] = "account"

    @property
    def stated_account(self) -> str | None:
        stated: str | None = getattr(self, self.account_setting)
        return stated

    @abstractmethod
    async def ask_account(self, attempt: LiveAttempt) -> str | TryLater | None:
        """Ask for the account's id, with no effect. None if these credentials may not know."""


class Accounts:
    """One relay's checks for one destination. It asks once for each credential that passes."""

    def __init__(self, destination: str, database: Database) -> None:
        self._destination = destination
        self._database = database
        self._passed: dict[str, str] = {}  # by tenant, a digest of the receiver and credentials
        self._locks: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)

    async def obstacle(self, attempt: LiveAttempt) -> TryLater | Released | None:
        """Check the credentials' account, and return why the attempt must not go, or None."""
        destination = attempt.destination
        if not isinstance(destination, NamesAccount):
            return None
        tenant = (destination.per_tenant and attempt.tenant) or NO_TENANT
        credentials = digest(destination.fingerprint, *destination.secrets())
        async with self._locks[tenant]:
            if self._passed.get(tenant) == credentials:
                return None
            obstacle = await self._check(destination, tenant, attempt)
            if not obstacle:
                self._passed[tenant] = credentials
            return obstacle

    async def _check(
        self, destination: NamesAccount, tenant: str, attempt: LiveAttempt
    ) -> TryLater | Released | None:
        found = await destination.ask_account(attempt)
        if isinstance(found, TryLater):
            # Every action would meet this, so none should pay for it.
            return replace(found, trouble=found.trouble or "outage")
        expected = destination.stated_account
        if not (found and expected) or found == expected:
            place = {
                "destination": self._destination,
                "tenant": tenant,
                "receiver": destination.fingerprint,
            }
            try:
                expected = await self._database.write(partial(_first_account, place, found))
            except Exception as error:
                await self._database.recover_from(error)
                return Released("account_unchecked")
        if found == expected:
            return None
        why = _explained(found, expected, destination.account_setting)
        return TryLater(WRONG_ACCOUNT, why, trouble="gone")


def _first_account(
    place: dict[str, str], found: str | None, connection: sa.Connection
) -> str | None:
    """Return the account on record for this receiver, recording `found` if there is none."""
    if found:
        insert = upsert(connection.dialect.name, accounts).values(place | {"account": found})
        connection.execute(insert.on_conflict_do_nothing())
    first: str | None = connection.scalar(sa.select(accounts.c.account).filter_by(**place))
    return first


def _explained(found: str | None, expected: str | None, setting: str) -> str:
    if found:
        return (
            f"its credentials are for account {found}, not {expected}; restore them, or set "
            f'`{setting} = "{found}"` to have its actions judged again for that account'
        )
    return (
        f"the provider won't say whether its credentials are for account {expected}; "
        f"restore them, let them read the account, or change `{setting}`"
    )
