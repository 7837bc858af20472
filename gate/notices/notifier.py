"""One audience's turn: gathering what it has yet to hear, and posting the notice."""

import logging
from datetime import UTC, datetime, timedelta

import sqlalchemy as sa

from gate.access.principal import Principal
from gate.access.redaction import Redaction
from gate.notices import audiences, run_news
from gate.notices.digest import Digest, Item
from gate.notices.forms import MOST_LISTED, checkpoint_for, payload_for, reminder_for
from gate.notices.gather import gather
from gate.notices.occasions import MEANINGS
from gate.notices.post import post
from gate.notices.recipients import lapsed_reviewers
from gate.seal.checkpoints import Checkpoint, signing_key
from gate.seal.sealer import issue_checkpoint, seal_batch
from gate.seal.tree import Tree
from outbox.config.loader import Config
from outbox.config.notices import OCCASIONS, Audience, Occasion
from outbox.errors import ConfigError
from outbox.plugins.destination import Destination
from outbox.plugins.destinations import TenantUnresolved
from outbox.store.actions.in_batches import one_page
from outbox.store.actions.rows import lock, new_id
from outbox.store.erasure.notices import tell_again
from outbox.store.queries.actions import as_action
from outbox.store.queries.calls import shown_call
from outbox.store.schema.notices import mentions, news, run_mentions
from outbox.store.schema.tables import NO_TENANT, actions
from outbox.store.sql.dialect import among

log = logging.getLogger("relay")

# A flood that outruns the gathering must not put the notice off for good.
_LONGEST_GATHERING = timedelta(seconds=30)
_ASK_FOR_TENANT_AGAIN = timedelta(seconds=5)

_mention = mentions.c
_IS_GATHERED = _mention.notice_id == sa.bindparam("notice")
_STILL_HOLDS = sa.exists().where(
    actions.c.id == _mention.action_id,
    actions.c.revision == _mention.revision,
    actions.c.generation == _mention.generation,
    actions.c.state
    == sa.case(
        {name: meaning.state for name, meaning in MEANINGS.items()}, value=_mention.occasion
    ),
)
_DROP_OVERTAKEN = mentions.delete().where(_IS_GATHERED, ~_STILL_HOLDS)
_COUNTS = (
    sa.select(_mention.occasion, sa.func.count()).where(_IS_GATHERED).group_by(_mention.occasion)
)
_URGENCY = sa.case({name: rank for rank, name in enumerate(OCCASIONS)}, value=_mention.occasion)
_POSITION = sa.select(actions.c.position).where(actions.c.id == _mention.action_id)
_IN_ORDER = sa.select(mentions).where(_IS_GATHERED).order_by(_URGENCY, _POSITION.scalar_subquery())
_MARK_QUOTED = (
    mentions.update()
    .where(among(_mention.action_id, "ids"), _mention.notice_id + "" == sa.bindparam("notice"))
    .values(is_quoted=True)
)


class Notifier:
    """Gathers one audience's news, and posts its notices."""

    def __init__(self, config: Config, audience: Audience) -> None:
        self.audience = audience
        self._destinations = config.destinations
        self._config = config
        self._with_buttons = config.settings.slack is not None
        self._reader = Principal(audience.name, "reviewer", tenants=audience.tenants or None)
        self._trouble: str | None = None
        self._key = signing_key(config) if audience.gets_checkpoints else None
        if mistake := self._mistake(config.inbox.address):
            raise ConfigError(f"notices {audience.name!r}: {mistake}")

    @property
    def _inbox(self) -> str:
        """The inbox's address, read late since `serve` learns it after making the daemon."""
        return self._config.inbox.address

    def take_turn(self, connection: sa.Connection) -> bool:
        """Do a bounded share of the work, if there is any, and say whether there was."""
        if not (standing := audiences.take_turn(connection, self.audience)):
            return False
        if self.audience.gets_checkpoints:
            return self._post_checkpoint(connection, standing)
        is_all = gather(connection, self.audience, standing)
        if is_all or standing.now - (standing.gathering_since or standing.now) > _LONGEST_GATHERING:
            self._tell(connection, standing)
        return True

    def _post_checkpoint(self, connection: sa.Connection, standing: audiences.AudienceRow) -> bool:
        """One goes even if nothing has happened, so that a missing one means something."""
        audience, id = self.audience, standing.next_notice
        if seal_batch(connection, wait=False) is None or not (destination := self._destination()):
            return False  # The poll offers it again.
        checkpoint = issue_checkpoint(connection).signed(self._key)
        post(connection, audience, id, checkpoint_for(audience, checkpoint), destination)
        for table in (news, run_mentions):  # Every audience is left these.
            connection.execute(table.delete().filter_by(audience=audience.name))
        quiet_until = standing.now + audience.every
        audiences.record(
            connection, audience, last_notice=id, next_notice=new_id(), quiet_until=quiet_until
        )
        return True

    def _tell(self, connection: sa.Connection, standing: audiences.AudienceRow) -> None:
        audience, id = self.audience, standing.next_notice
        connection.execute(_DROP_OVERTAKEN, {"notice": id})
        counts: dict[Occasion, int] = dict(connection.execute(_COUNTS, {"notice": id}).all())
        has_actions = bool(counts)
        counts |= run_news.count(connection, audience, id)
        if standing.lost_at and (counts or standing.is_time_to_tell_again):
            tell_again(connection, standing.last_notice)  # The next turn gathers what still holds.
            audiences.record(connection, audience, last_notice=None)
        elif not counts:
            audiences.record(connection, audience, gathering_since=None)
        elif not (destination := self._destination()):
            audiences.record(connection, audience, quiet_until=standing.now + _ASK_FOR_TENANT_AGAIN)
        elif (items := self._quote(connection, id)) or not has_actions:
            runs = run_news.items(connection, id, MOST_LISTED[audience.payload_type], self._inbox)
            digest = Digest(id, audience.name, counts, items, self._inbox, runs)
            self._post(connection, digest, destination)
            audiences.record(
                connection,
                audience,
                last_notice=id,
                next_notice=new_id(),
                gathering_since=None,
                quiet_until=standing.now + audience.every,
            )

    def _post(self, connection: sa.Connection, digest: Digest, destination: Destination) -> None:
        audience, id = self.audience, digest.id
        lapsed = lapsed_reviewers(connection, audience.to)
        others = tuple(address for address in audience.to if address not in lapsed)
        if others or not lapsed:
            readers = audience.model_copy(update={"to": others})
            payload = payload_for(readers, digest, with_buttons=self._with_buttons)
            post(connection, audience, id, payload, destination)
            id = new_id()
        if lapsed:
            post(connection, audience, id, reminder_for(lapsed, self._inbox), destination)

    def _quote(self, connection: sa.Connection, notice: str) -> list[Item]:
        """Read the actions that the notice lists. If one has just changed, leave all for later."""
        first = _IN_ORDER.limit(MOST_LISTED[self.audience.payload_type])
        listed = {row.action_id: row for row in connection.execute(first, {"notice": notice})}
        listed = {id: listed[id] for id in one_page(connection, list(listed))}
        # Locked, so that an erasure either has emptied them or will find this notice.
        rows, items = lock(connection, list(listed)), []
        for row, mention in zip(rows, listed.values(), strict=True):
            if (row.state, row.revision) != (MEANINGS[mention.occasion].state, mention.revision):
                return []
            action = Redaction(connection, self._reader).action(as_action(connection, row, None))
            call = shown_call(connection, row, action.payload)
            items.append(Item(mention.occasion, action, f"{self._inbox}/actions/{row.id}", call))
        connection.execute(_MARK_QUOTED, {"ids": list(listed), "notice": notice})
        return items

    def _destination(self) -> Destination | None:
        tenant = next(iter(self.audience.tenants), NO_TENANT)
        try:
            destination = self._destinations.resolve(self.audience.destination, tenant)
        except TenantUnresolved as problem:
            if str(problem) != self._trouble:
                log.warning("the notices named %r are waiting: %s", self.audience.name, problem)
            self._trouble = str(problem)
            return None
        self._trouble = None
        return destination

    def _mistake(self, inbox: str) -> str | None:
        """Say why the destination can't carry these notices, since triage never checks them."""
        audience, destination = self.audience, self._destinations[self.audience.destination]
        if isinstance(destination, Destination) and audience.gets_checkpoints:
            empty = Checkpoint(
                installation="",
                size=0,
                root=Tree().root,
                peaks=[],
                at=datetime.now(UTC),
                complete_to=None,
            )
            return destination.objection(checkpoint_for(audience, empty))
        if isinstance(destination, Destination):
            sample = Digest(new_id(), audience.name, {"pending": 1}, [], inbox)
            return destination.objection(payload_for(audience, sample, with_buttons=False))
        # Only here has a `per_tenant` that comes from the environment been read.
        return None if len(audience.tenants) == 1 else "a per-tenant destination needs one tenant"
