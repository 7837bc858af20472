"""Finding the recipients of a mail who have lost their access as reviewers."""

import json
from collections.abc import Sequence

import sqlalchemy as sa

from gate.access.quorum import person
from gate.access.sessions import HAS_ACCESS
from outbox.store.schema.tables import operations, reviewers
from outbox.store.sql.dialect import among

_REMOVALS = sa.select(operations.c.subject).where(operations.c.type == "reviewer_removed")


def lapsed_reviewers(connection: sa.Connection, addresses: Sequence[str]) -> list[str]:
    """The addresses that name a reviewer whose access has lapsed, or who was removed."""
    if not addresses:
        return []
    people = [person(address) for address in addresses]
    known = sa.select(reviewers.c.person, HAS_ACCESS).where(among(reviewers.c.person, people))
    has_access = {
        person(json.loads(removal)["name"]): False for removal in connection.scalars(_REMOVALS)
    }
    has_access |= dict(connection.execute(known).all())
    return [address for address in addresses if not has_access.get(person(address), True)]
