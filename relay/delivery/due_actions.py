"""Choosing which due actions a relay takes next, so that no tenant holds up the others."""

from collections import Counter
from collections.abc import Collection, Mapping

import sqlalchemy as sa

from outbox.store.actions.light_rows import lightly, with_payloads
from outbox.store.actions.parking import IS_PAUSED, park
from outbox.store.actions.pauses import ANY, PROBE_AT, pauses_on_tenants
from outbox.store.actions.rows import ActionRow, fetch, select_columns
from outbox.store.schema.notices import IS_NOTICE, IS_UNSENT_NOTICE
from outbox.store.schema.tables import IS_CLAIMABLE, NO_TENANT, actions
from outbox.store.sql.dialect import among, first_row, first_rows, locking, now
from relay.limits.pauses import Brakes

IS_DUE = IS_CLAIMABLE & (actions.c.due_at <= now())

# By state, never by a cursor over ids: an earlier id can commit later.
_IS_ITS_OWN = IS_DUE & (actions.c.destination == sa.bindparam("destination"))
_IS_AHEAD = _IS_ITS_OWN & (actions.c.tenant >= sa.bindparam("from_tenant"))
_IS_NOT_RESTING = sa.func.coalesce(PROBE_AT, now()) <= now()
_IS_CANDIDATE = _IS_AHEAD & ~among(actions.c.receiver, "left_to_others") & _IS_NOT_RESTING
_IN_TURN = (actions.c.tenant, actions.c.due_at, actions.c.position)
NEXT_TENANT = first_row(sa.select(actions.c.tenant).where(_IS_AHEAD).order_by(*_IN_TURN))
FIRST_TENANT = first_row(sa.select(actions.c.tenant).where(_IS_ITS_OWN).order_by(*_IN_TURN))
_NEXT_TO_GO = NEXT_TENANT.where(_IS_NOT_RESTING)
_NEEDED = select_columns(
    *("tenant", "key", "after", "ordering_key", "expires_at", "receiver", "approved_digest"),
    *("cancel_requested", "generation", "attempts", "first_attempt_at", "provider_id", "error"),
    *("policy_version", "review_required", "sendable_since", "terms", "destination"),
    with_payload=True,
)
# Many candidates are passed over, so a larger payload is read only once its action is picked.
_LIGHT = lightly(_NEEDED).add_columns(PROBE_AT.is_not(None).label("has_breaker"))
_BY_IDS = _NEEDED.where(among(actions.c.id, "ids"))
_CANDIDATES = locking(
    first_rows(_LIGHT.where(_IS_CANDIDATE).order_by(*_IN_TURN)),
    actions,
    skip_locked=True,
)
_PAUSED_OR_NOT = _CANDIDATES.add_columns(IS_PAUSED.label("is_paused"))
_UNPAUSED = _CANDIDATES.where(~IS_PAUSED)
_PARKED_AT_ONCE = 1000
_NEXT_IDS = sa.select(actions.c.id).where(_IS_CANDIDATE).order_by(*_IN_TURN).limit(_PARKED_AT_ONCE)
_UNTRIED = _UNPAUSED.where(
    actions.c.tenant == sa.bindparam("from_tenant"), actions.c.error.is_(None)
)

# Not by `IS_DUE`, whose index holds all that the pause is keeping back.
_DUE_NOTICES = sa.select(actions.c.id).where(
    IS_UNSENT_NOTICE,
    IS_NOTICE,
    actions.c.destination == sa.bindparam("destination"),
    actions.c.due_at <= now(),
    _IS_NOT_RESTING,
    ~IS_PAUSED,
)
_AMONG_NOTICES = _UNPAUSED.where(among(actions.c.id, "notices"))


class Slots:
    """One destination's capacity in one relay, for one round of claims."""

    def __init__(self, total: int, in_use: Counter[str], brakes: Brakes, unseen: int = 0) -> None:
        """`unseen` are further slots that another round is filling, perhaps all for one tenant."""
        self._unseen = unseen
        self.brakes = brakes
        self._in_use = in_use.copy()
        self._empty = total - in_use.total()
        self._probing: set[str] = set()
        self.wanted = min(self._empty, 1) if ANY in brakes.probing else self._empty

    def allow_only(self, count: int) -> None:
        self.wanted = min(self.wanted, count)

    def take(self, tenant: str) -> bool:
        """Take a slot if the tenant has under 3/4 of what others leave, so newcomers find room."""
        own = self._in_use[tenant] + self._unseen
        if not self.wanted or tenant in self.brakes.stopped or tenant in self._probing:
            return False
        if tenant != NO_TENANT and own >= max(1, (self._empty + own) * 3 // 4):
            return False
        if tenant in self.brakes.probing:
            self._probing.add(tenant)
        self._in_use[tenant] += 1
        self._empty -= 1
        self.wanted -= 1
        return True


def after_tenant(tenant: str) -> str:
    """Return the lowest text that sorts after this tenant. Names have no control characters."""
    return tenant + "\x01"


def pick(
    connection: sa.Connection,
    destination: str,
    slots: Slots,
    start: str,
    left_to_others: Collection[str] = (),
) -> list[ActionRow]:
    """Lock due actions to fill the slots, going once round the tenants from `start`.

    Those that are bound to the receivers in `left_to_others` are passed over.
    """
    picked: list[ActionRow] = []
    wanted = {"destination": destination, "left_to_others": list(left_to_others)}
    if slots.brakes.only_notices:
        wanted["notices"] = connection.scalars(_DUE_NOTICES, wanted).all()
        if not wanted["notices"]:
            return []
    for first, end in ((start, None), (NO_TENANT, start)):
        while (limit := slots.wanted) and (end is None or first < end):
            rows = _candidates(connection, wanted | {"from_tenant": first, "limit": limit})
            if troubled := {row.tenant for row in rows if row.has_breaker} - {ANY}:
                in_force = pauses_on_tenants(connection, troubled)
                breakers = [one for one in in_force if one.probe_at and one.scope.tenant != ANY]
                slots.brakes.add(destination, breakers)
            picked += [
                row for row in rows if (end is None or row.tenant < end) and slots.take(row.tenant)
            ]
            if len(rows) < limit:
                break
            first = after_tenant(rows[-1].tenant)
    for place, row in enumerate(picked):
        if row.error and slots.brakes.breaker_for(row.tenant) and not slots.brakes.only_notices:
            # Actions that always fail would keep the breaker open, with sound ones behind them.
            untried = fetch(connection, _UNTRIED, wanted | {"from_tenant": row.tenant, "limit": 1})
            picked[place] = untried[0] if untried else row
    return with_payloads(connection, picked, _BY_IDS)


def _candidates(connection: sa.Connection, wanted: Mapping[str, object]) -> list[ActionRow]:
    """Lock the next due actions, and park any paused ones, so that later claims skip them."""
    if "notices" in wanted:
        return fetch(connection, _AMONG_NOTICES, wanted)
    rows = fetch(connection, _PAUSED_OR_NOT, wanted)
    if not any(row.is_paused for row in rows):
        return rows
    park(connection, list(connection.scalars(_NEXT_IDS, wanted)))
    return fetch(connection, _UNPAUSED, wanted)


def still_due(connection: sa.Connection, ids: list[str]) -> list[ActionRow]:
    """Read again those of the picked actions that are still due, with the present time."""
    return fetch(
        connection, _NEEDED.where(among(actions.c.id, ids), IS_DUE).order_by(*_IN_TURN), {}
    )


def has_unpaused_work(connection: sa.Connection, destination: str, brakes: Brakes) -> bool:
    """Whether a claim would find a due action, or a paused one to park."""
    wanted = {"destination": destination, "from_tenant": NO_TENANT}
    query = _DUE_NOTICES if brakes.only_notices else _NEXT_TO_GO
    return not brakes.stop_everything and connection.scalar(query, wanted) is not None
