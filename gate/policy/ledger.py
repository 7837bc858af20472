"""Running totals in the database. One transaction at a time holds them, whatever its daemon."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime
from fractions import Fraction
from typing import Any

import sqlalchemy as sa

from gate.policy.evaluation import Policy
from gate.policy.facts import facts_of
from gate.policy.measures import Amount, Measure, Share, as_number
from gate.policy.predicates import NotLoaded
from outbox.payloads.base import payload_classes
from outbox.payloads.encoding import decode_for_reading, digest
from outbox.states import STATES, UNSENT
from outbox.store.batches import insert_rows
from outbox.store.dialect import among, now, one_of, take_named_lock
from outbox.store.rows import WITH_CONTENT, ActionRow, fetch, new_id
from outbox.store.tables import actions, recounts, sums, tallies, totals

# The most rows that one transaction spends on catching up.
_UPKEEP = 1000
_STRIDE = 50_000  # of history, most of which may be too old to count

_COUNTS = one_of(actions.c.state, *(one for one in STATES if one not in ("proposed", *UNSENT)))
_EXPIRED = tallies.c.expires_at <= now()
_FIRST_EXPIRED = (
    sa.select(tallies.c.action_id).where(_EXPIRED).order_by(tallies.c.expires_at).limit(_UPKEEP)
)
_DROP = tallies.delete().returning(tallies.c.bucket, tallies.c.amount)
_DROP_EXPIRED = _DROP.where(tallies.c.action_id.in_(_FIRST_EXPIRED.correlate(None)), _EXPIRED)
_DROP_OF = _DROP.where(among(tallies.c.action_id, "ids"))
_FIRST_RECOUNTS = sa.select(recounts.c.position).order_by(recounts.c.position).limit(_UPKEEP)
_TAKE_RECOUNTS = (
    recounts.delete()
    .where(recounts.c.position.in_(_FIRST_RECOUNTS.correlate(None)))
    .returning(recounts.c.action_id)
)
_TALLIES_OF = sa.select(tallies).where(among(tallies.c.action_id, "ids"))
# Taken out, and put back by `save` unless they have come to nothing.
_TAKE_SUMS = sums.delete().where(among(sums.c.bucket, "ids")).returning(*sums.c)


def keep_totals(connection: sa.Connection, policy: Policy) -> None:
    """Make these the totals. A new one has history to count; a dropped one's tallies expire."""
    wanted = {measure.definition for measure in policy.measures}
    connection.execute(totals.delete().where(~among(totals.c.definition, list(wanted))))
    new = wanted - set(connection.scalars(sa.select(totals.c.definition)))
    insert_rows(
        connection, totals, [{"definition": one, "id": new_id(), "counted_to": 0} for one in new]
    )


class Ledger:
    """The totals, for one transaction. Nothing is written until `save`."""

    def __init__(self, connection: sa.Connection, policy: Policy) -> None:
        take_named_lock(connection, "totals")
        self._connection = connection
        self._policy = policy
        self._totals = {row.definition: row for row in fetch(connection, sa.select(totals), {})}
        self._buckets: dict[tuple[Measure, str], str] = {}
        self._sums: dict[str, Amount] = {}
        self._running: dict[tuple[str, str], Amount] = {}
        self._new: list[dict[str, Any]] = []

    def catch_up(self) -> bool:
        """Do a bounded share of the upkeep, and say whether the totals are now exact.

        Raises `NotLoaded`, after which `save` keeps what was done.
        """
        expired = self._subtract(self._connection.execute(_DROP_EXPIRED).all())
        recounted = self._recount()
        behind = [one for one in self._policy.measures if self._counted_to(one) is not None]
        caught_up = not behind or (self._count_history(behind[0]) and len(behind) == 1)
        return caught_up and expired < _UPKEEP and recounted < _UPKEEP

    def forget(self, ids: Sequence[str]) -> None:
        """Take these actions out of every total."""
        if ids:
            self._subtract(self._connection.execute(_DROP_OF, {"ids": ids}).all())

    def fetch(self, shares: Mapping[str, Mapping[Measure, Share]]) -> None:
        """Read all that `totals_with` and `count` will need for these actions."""
        for tally in self._connection.execute(_TALLIES_OF, {"ids": list(shares)}):
            self._running[tally.action_id, tally.total] = _parsed(tally.running)
        self._fetch_sums(self._bucket(*pair) for own in shares.values() for pair in own.items())

    def totals_with(self, action: str, shares: Mapping[Measure, Share]) -> dict[str, int | float]:
        """Each total with this action in it, but none that was judged later."""
        return {
            measure.name: as_number(self._running_with(action, measure, share))
            for measure, share in shares.items()
        }

    def count(self, action: str, shares: Mapping[Measure, Share], at: datetime) -> None:
        for measure, share in shares.items():
            total, bucket = self._id(measure), self._bucket(measure, share)
            if (action, total) not in self._running:
                running = self._running_with(action, measure, share)
                self._running[action, total] = self._sums[bucket] = running
                self._new.append(
                    {"action_id": action, "total": total, "bucket": bucket}
                    | {"amount": str(share.amount), "running": str(running)}
                    | {"expires_at": at + measure.over}
                )

    def save(self) -> None:
        insert_rows(self._connection, tallies, self._new)
        left = [{"bucket": key, "amount": str(sum)} for key, sum in self._sums.items() if sum]
        insert_rows(self._connection, sums, left)
        self._sums, self._running, self._new = {}, {}, []

    def _recount(self) -> int:
        ids = self._connection.scalars(_TAKE_RECOUNTS).all()
        if ids:
            these = WITH_CONTENT.where(among(actions.c.id, ids))
            rows = fetch(self._connection, these.where(_COUNTS), {})
            self.forget(list(set(ids) - {row.id for row in rows}))
            try:
                self._count_past(rows)
            except NotLoaded:
                insert_rows(self._connection, recounts, [{"action_id": row.id} for row in rows])
                raise
        return len(ids)

    def _count_history(self, measure: Measure) -> bool:
        since = self._connection.execute(sa.select(now())).scalar_one() - measure.over
        position, start = actions.c.position, self._counted_to(measure) or 0
        end = start + _STRIDE
        recent = WITH_CONTENT.where(
            position > start, position <= end, _COUNTS, actions.c.decided_at > since
        )
        rows = fetch(self._connection, recent.order_by(position).limit(_UPKEEP), {})
        self._count_past(rows, only=measure)
        if len(rows) == _UPKEEP:
            end = rows[-1].position
        following = self._connection.scalar(sa.select(sa.func.min(position)).where(position > end))
        counted_to = None if following is None else following - 1
        this_total = totals.c.definition == measure.definition
        self._connection.execute(totals.update().where(this_total).values(counted_to=counted_to))
        return counted_to is None

    def _count_past(self, rows: Sequence[ActionRow], only: Measure | None = None) -> None:
        shares: dict[str, Mapping[Measure, Share]] = {row.id: {} for row in rows}
        for row in rows:
            if row.payload is not None:
                found = self._shares_of(row)
                shares[row.id] = {one: found[one] for one in found if only in (None, one)}
        self.fetch(shares)
        for row in rows:
            self.count(row.id, shares[row.id], row.decided_at or row.now)
        self.save()

    def _shares_of(self, row: ActionRow) -> Mapping[Measure, Share]:
        reading = self._policy.read(facts_of(row, decode_for_reading(row.payload)))
        # Stored payloads leave out their defaults, such as a currency, which only the class knows.
        may_be_wrong = reading.failures or any("sum" in one.expressions for one in reading.shares)
        if may_be_wrong and row.kind not in payload_classes:
            raise NotLoaded(f"a total must count past {row.kind!r} actions; load their plugin")
        return reading.shares

    def _subtract(self, dropped: Sequence[Any]) -> int:
        self._fetch_sums(tally.bucket for tally in dropped)
        for tally in dropped:
            self._sums[tally.bucket] -= _parsed(tally.amount)
        return len(dropped)

    def _fetch_sums(self, buckets: Iterable[str]) -> None:
        if wanted := list(set(buckets) - self._sums.keys()):
            self._sums |= dict.fromkeys(wanted, 0)
            for bucket, amount in self._connection.execute(_TAKE_SUMS, {"ids": wanted}):
                self._sums[bucket] = _parsed(amount)

    def _running_with(self, action: str, measure: Measure, share: Share) -> Amount:
        if (earlier := self._running.get((action, self._id(measure)))) is not None:
            return earlier
        return self._sums[self._bucket(measure, share)] + share.amount

    def _id(self, measure: Measure) -> str:
        return str(self._totals[measure.definition].id)

    def _counted_to(self, measure: Measure) -> int | None:
        position: int | None = self._totals[measure.definition].counted_to
        return position

    def _bucket(self, measure: Measure, share: Share) -> str:
        key = measure, share.group
        if key not in self._buckets:
            # Hashed, because a group can be personal, and this outlives erasure.
            self._buckets[key] = digest(self._id(measure), share.group)[2:34]
        return self._buckets[key]


def _parsed(text: str) -> Amount:
    return Fraction(text) if "/" in text else int(text)
