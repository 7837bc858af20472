"""Running totals in the database. One transaction at a time holds them, whatever its daemon."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime, timedelta
from fractions import Fraction
from typing import Any

import sqlalchemy as sa

from gate.policy.evaluation import Policy
from gate.policy.facts import facts_of
from gate.policy.measures import ON_ITS_WAY, Amount, Measure, Share, as_number
from gate.policy.predicates import NotLoaded
from outbox.model.states import STATES, UNSENT
from outbox.payloads.base import payload_classes
from outbox.payloads.encoding import digest
from outbox.payloads.time_limit import as_stored_in_time
from outbox.store.actions.batch_limits import fetch_batch, while_there_is_time
from outbox.store.actions.rows import (
    WITH_CONTENT,
    ActionRow,
    fetch,
    new_id,
    payload_text,
    select_columns,
)
from outbox.store.schema.tables import IS_NOTICE, actions, events, recounts, sums, tallies, totals
from outbox.store.sql.batches import insert_rows
from outbox.store.sql.dialect import among, now, one_of, read_clock, take_named_lock

# The most rows that one transaction spends on catching up.
_UPKEEP = 1000
_STRIDE = 50_000  # of history, most of which may be too old to count

_COUNTS = one_of(actions.c.state, *(name for name in STATES if name not in ("proposed", *UNSENT)))
_IS_ON_ITS_WAY = one_of(actions.c.state, *ON_ITS_WAY)
# When it was held or sent. A later change, such as an erasure or a lookup, is neither.
_MOVED_AT = (
    sa.select(sa.func.max(events.c.at))
    .where(events.c.action_id == actions.c.id, events.c.from_state != events.c.to_state)
    .where(~one_of(events.c.from_state, "accepted", "delivered", "unknown", "reversed"))
    .correlate(actions)
    .scalar_subquery()
    .label("moved_at")
)
_WITH_TIMES = WITH_CONTENT.add_columns(_MOVED_AT)
_TIMES_OF = (
    select_columns("updated_at").add_columns(_MOVED_AT).where(among(actions.c.id, "ids"), _COUNTS)
)
# A tally's `expires_at` is the earliest that it can leave. Its action is looked at then, so that
# sending needn't touch the totals.
_IS_DUE = tallies.c.expires_at <= now()
_FIRST_DUE = sa.select(tallies.c.action_id).where(_IS_DUE).order_by(tallies.c.expires_at)
_TAKE_DUE = (
    tallies.delete()
    .where(tallies.c.action_id.in_(_FIRST_DUE.limit(_UPKEEP).correlate(None)), _IS_DUE)
    .returning(*tallies.c)
)
_DUE_AND_ON_THEIR_WAY = tallies.update().where(
    _IS_DUE, sa.exists().where(actions.c.id == tallies.c.action_id, _IS_ON_ITS_WAY)
)
_DROP = tallies.delete().returning(tallies.c.bucket, tallies.c.amount)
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
        connection, totals, [{"definition": text, "id": new_id(), "counted_to": 0} for text in new]
    )


class Ledger:
    """The totals, for one transaction. Nothing is written until `save`."""

    def __init__(self, connection: sa.Connection, policy: Policy) -> None:
        take_named_lock(connection, "totals")
        self._connection = connection
        self._policy = policy
        self._totals = {row.definition: row for row in connection.execute(sa.select(totals))}
        self._buckets: dict[tuple[Measure, str], str] = {}
        self._sums: dict[str, Amount] = {}
        self._running: dict[tuple[str, str], Amount] = {}
        self._new: list[dict[str, Any]] = []

    def catch_up(self) -> bool:
        """Do a bounded share of the upkeep, and say whether the totals are now exact.

        Raises `NotLoaded`, after which `save` keeps what was done.
        """
        expired = self._expire()
        recounted = self._recount()
        behind = [total for total in self._policy.measures if self._counted_to(total) is not None]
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
        self._fetch_sums(
            self._bucket(measure, group)
            for own in shares.values()
            for measure, share in own.items()
            for group in (share.group, share.group_as_written)
        )

    def totals_with(self, action: str, shares: Mapping[Measure, Share]) -> dict[str, int | float]:
        """Each total with this action in it, but none that was judged later."""
        return {
            measure.name: as_number(self._running_with(action, measure, share))
            for measure, share in shares.items()
        }

    def count(self, action: str, shares: Mapping[Measure, Share], at: datetime) -> None:
        for measure, share in shares.items():
            total, bucket = self._id(measure), self._bucket(measure, share.group)
            if (action, total) not in self._running:
                running = self._running_with(action, measure, share)
                self._running[action, total] = running
                self._sums[bucket] += share.amount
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

    def _expire(self) -> int:
        """Drop the tallies whose time is up, and put off those whose actions still count."""
        due = self._connection.execute(_TAKE_DUE).all()
        if not due:
            return 0
        windows = {self._id(measure): measure.over for measure in self._policy.measures}
        found = fetch(self._connection, _TIMES_OF, {"ids": list({row.action_id for row in due})})
        rows, kept, dropped = {row.id: row for row in found}, [], []
        for tally in due:
            row, over = rows.get(tally.action_id), windows.get(tally.total)
            if row and over and _still_counts(row, over):
                kept.append({**tally._mapping, "expires_at": _counts_from(row) + over})
            else:
                dropped.append(tally)
        insert_rows(self._connection, tallies, kept)
        self._subtract(dropped)
        # All at once, or a long backlog could come due again faster than batches put it off.
        for total, over in windows.items() if kept and len(due) >= _UPKEEP else ():
            waiting = _DUE_AND_ON_THEIR_WAY.where(tallies.c.total == total)
            self._connection.execute(waiting.values(expires_at=found[0].now + over))
        return len(due)

    def _recount(self) -> int:
        ids = self._connection.scalars(_TAKE_RECOUNTS).all()
        if not ids:
            return 0
        these = among(actions.c.id, ids), _COUNTS
        left = set(self._connection.scalars(sa.select(actions.c.id).where(*these)))
        self.forget(list(set(ids) - left))
        query = _WITH_TIMES.where(*these).order_by(actions.c.position)
        rows, _ = fetch_batch(self._connection, query, {})
        lacking = self._lacking_tallies(rows)
        try:
            put_off = lacking[self._count_past(lacking) :]
        except NotLoaded:
            insert_rows(self._connection, recounts, [{"action_id": id} for id in left])
            raise
        left -= {row.id for row in rows} - {row.id for row in put_off}
        insert_rows(self._connection, recounts, [{"action_id": id} for id in left])
        return _UPKEEP if left else len(ids)

    def _lacking_tallies(self, rows: Sequence[ActionRow]) -> list[ActionRow]:
        """The rows whose tallies may be gone. The others, which are most, needn't be read again."""
        found = self._connection.execute(_TALLIES_OF, {"ids": [row.id for row in rows]})
        tallied = {tally.action_id for tally in found}
        shortest = min((measure.over for measure in self._policy.measures), default=timedelta(0))
        return [
            row for row in rows if row.id not in tallied or row.created_at <= row.now - shortest
        ]

    def _count_history(self, measure: Measure) -> bool:
        since = read_clock(self._connection) - measure.over
        position, start = actions.c.position, self._counted_to(measure) or 0
        end = start + _STRIDE
        recent = _WITH_TIMES.where(
            position > start,
            position <= end,
            _COUNTS,
            _IS_ON_ITS_WAY | (actions.c.updated_at > since),
        ).where(~IS_NOTICE)
        rows, is_cut = fetch_batch(self._connection, recent.order_by(position).limit(_UPKEEP), {})
        done = self._count_past(rows, only=measure)
        if is_cut or done < len(rows) or done == _UPKEEP:
            end = rows[done - 1].position
        following = self._connection.scalar(sa.select(sa.func.min(position)).where(position > end))
        counted_to = None if following is None else following - 1
        this_total = totals.c.definition == measure.definition
        self._connection.execute(totals.update().where(this_total).values(counted_to=counted_to))
        return counted_to is None

    def _count_past(self, rows: Sequence[ActionRow], only: Measure | None = None) -> int:
        """Add past actions to the totals, and return how many there was time for."""
        shares: dict[str, Mapping[Measure, Share]] = {}
        for row in while_there_is_time(rows):
            shares[row.id] = {}
            if row.payload is not None:
                found = self._shares_of(row)
                shares[row.id] = {
                    measure: found[measure]
                    for measure in found
                    if only in (None, measure) and _still_counts(row, measure.over)
                }
        self.fetch(shares)
        for row in rows[: len(shares)]:
            self.count(row.id, shares[row.id], _counts_from(row))
        self.save()
        return len(shares)

    def _shares_of(self, row: ActionRow) -> Mapping[Measure, Share]:
        payload = as_stored_in_time(row.kind, payload_text(row), row.with_defaults)
        reading = self._policy.read(facts_of(row, payload))
        # Stored payloads leave out their defaults, such as a currency, which only the class knows.
        may_be_wrong = reading.failures or any(
            "sum" in total.expressions for total in reading.shares
        )
        if may_be_wrong and row.kind not in payload_classes:
            raise NotLoaded(f"a total must count past {row.kind!r} actions; load their plugin")
        return reading.shares

    def _subtract(self, dropped: Sequence[Any]) -> None:
        self._fetch_sums(tally.bucket for tally in dropped)
        for tally in dropped:
            self._sums[tally.bucket] -= _parsed(tally.amount)

    def _fetch_sums(self, buckets: Iterable[str]) -> None:
        if wanted := list(set(buckets) - self._sums.keys()):
            self._sums |= dict.fromkeys(wanted, 0)
            for bucket, amount in self._connection.execute(_TAKE_SUMS, {"ids": wanted}):
                self._sums[bucket] = _parsed(amount)

    def _running_with(self, action: str, measure: Measure, share: Share) -> Amount:
        if (earlier := self._running.get((action, self._id(measure)))) is not None:
            return earlier
        buckets = {self._bucket(measure, group) for group in (share.group, share.group_as_written)}
        return sum(self._sums[bucket] for bucket in buckets) + share.amount

    def _id(self, measure: Measure) -> str:
        return str(self._totals[measure.definition].id)

    def _counted_to(self, measure: Measure) -> int | None:
        position: int | None = self._totals[measure.definition].counted_to
        return position

    def _bucket(self, measure: Measure, group: str) -> str:
        key = measure, group
        if key not in self._buckets:
            # Hashed, because a group can be personal, and this outlives erasure.
            self._buckets[key] = digest(self._id(measure), group)[2:34]
        return self._buckets[key]


def _counts_from(row: ActionRow) -> datetime:
    """When the action's window began, which is now for one that is still on its way."""
    start: datetime = min(row.updated_at, row.moved_at or row.updated_at)
    return row.now if row.state in ON_ITS_WAY else start


def _still_counts(row: ActionRow, over: timedelta) -> bool:
    return bool(_counts_from(row) + over > row.now)


def _parsed(text: str) -> Amount:
    return Fraction(text) if "/" in text else int(text)
