"""Actions that a step's own code proposes. Each one's entry commits together with it."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from weakref import WeakKeyDictionary, WeakSet

import sqlalchemy as sa

from outbox.errors import NotAllowed
from outbox.payloads.encoding import as_dict
from outbox.runs.journal.lease import add_subjects
from outbox.runs.journal.storage import Batch, Journal
from outbox.runs.model.entries import Entry, Tier
from outbox.runs.model.values import arguments_text
from outbox.runs.steps.send import propose_again
from outbox.store.connections.lending import LentConnection
from outbox.store.proposals.operations import Operations
from outbox.store.proposals.submission import Submission
from outbox.store.proposals.watchers import unwatched, watching
from outbox.store.queries.actions import get_actions
from outbox.store.schema.tables import actions, runs
from outbox.store.sql.dialect import among

Proposed = dict[str, bool]  # Each action's id, and whether the step is what proposed it

_uncommitted: WeakKeyDictionary[sa.Transaction, dict["_Step", Proposed]] = WeakKeyDictionary()
_listened_to: WeakSet[sa.Connection] = WeakSet()


@contextmanager
def watching_step(journal: Journal, step: str, batch: Batch | None) -> Iterator[None]:
    """Make whatever is proposed in this block an action of the step."""
    watcher = _Step(journal, step, batch.connection if batch else None)
    try:
        with watching(journal.ref, watcher, watcher.lent):
            yield
    finally:
        watcher.lent = None
    if batch:
        batch.entries += watcher.entries(batch.connection, watcher.in_batch)


@contextmanager
def watching_compensation(
    journal: Journal, effect: Entry, batch: Batch | None = None
) -> Iterator[None]:
    """Keep what a compensation proposes out of every run, so that no rollback stops it."""
    history = journal.history
    stopped = [
        entry.action_id or ""
        for entry in history.enlisted(effect.step)
        if entry.facts["own"] and history.is_reversed(entry)
    ]
    with (
        unwatched(),
        watching(journal.ref, _Compensation(journal, stopped), batch.connection if batch else None),
    ):
        yield


class _Step:
    def __init__(self, journal: Journal, step: str, lent: sa.Connection | None) -> None:
        self._journal, self._step = journal, step
        self.lent = lent
        self.in_batch: Proposed = {}

    def before(self, connection: sa.Connection, submissions: Sequence[Submission]) -> None:
        _refuse_escape_from_dry_run(self._journal, connection)
        # A driver tells nobody of its commit. An entry written sooner would lock the run's row,
        # and a transaction that outlasts the step would then hold up the run for ever.
        if isinstance(connection, LentConnection) and connection is not self.lent:
            raise NotAllowed(
                "a run can't record an action on this connection, so its rollback wouldn't stop "
                "it; propose it with run.send, or in the transaction of an @undoable tool"
            )

    def enqueued(
        self, connection: sa.Connection, by: Operations, submissions: Sequence[Submission]
    ) -> None:
        history = self._journal.history
        for submission in submissions:
            earlier = history.actions.get(submission.id)
            if earlier and history.is_reversed(earlier) and not history.rollback:
                [action] = get_actions(connection, [submission.id])
                propose_again(connection, by, history, action, submission.proposal)
            self._note(connection, submission.id, is_own=submission.created)

    def reopened(self, connection: sa.Connection, action_id: str) -> None:
        self._note(connection, action_id, is_own=True)

    def entries(self, connection: sa.Connection, proposed: Proposed) -> list[Entry]:
        """Build the entries for the proposed actions that no savepoint has taken back."""
        if not proposed:
            return []
        kept = sa.select(actions.c.id).where(among(actions.c.id, list(proposed)))
        entries = []
        for action in get_actions(
            connection, connection.scalars(kept.order_by(actions.c.position)).all()
        ):
            earlier = self._journal.history.actions.get(action.id)
            is_own = proposed[action.id] or bool(earlier and earlier.facts["own"])
            payload = as_dict(action.payload) if action.payload else None
            sent = {"destination": action.destination, "payload": payload}
            entry = Entry(type="sent", step=self._step, tier=int(Tier.EXTERNAL), tool=action.kind)
            entry.action_id, entry.inputs = action.id, arguments_text(sent, "payload")
            entry.facts = {"pivot": None if is_own else False, "own": is_own, "enlisted": True}
            entries.append(entry)
            add_subjects(connection, self._journal.ref, action.about)
        return entries

    def commit_with(self, connection: sa.Connection, proposed: Proposed) -> None:
        journal = self._journal
        if connection.scalar(sa.select(sa.exists().where(runs.c.ref == journal.ref))):
            if entries := self.entries(connection, proposed):
                journal.write_within(connection, entries)
        else:  # Another database, where a rollback can't reach. So it is as an external call.
            entry = Entry(type="began", step=self._step, tier=int(Tier.EXTERNAL))
            entry.tool = f"proposing {', '.join(proposed)} in another database"
            entry.facts = {"pivot": False, "enlisted": True}
            if self.lent:  # On SQLite, the tool's own transaction holds up any other.
                journal.append_soon(entry)
            else:
                journal.append(entry)

    def _note(self, connection: sa.Connection, action_id: str, *, is_own: bool) -> None:
        proposed = self.in_batch
        if connection is not self.lent and (transaction := connection.get_transaction()):
            proposed = _uncommitted.setdefault(transaction, {}).setdefault(self, {})
            if connection not in _listened_to:
                _listened_to.add(connection)
                sa.event.listen(connection, "commit", _before_commit)
        proposed[action_id] = is_own or proposed.get(action_id, False)


class _Compensation:
    def __init__(self, journal: Journal, stopped: list[str]) -> None:
        self._journal, self._stopped = journal, stopped

    def before(self, connection: sa.Connection, submissions: Sequence[Submission]) -> None:
        """Require review if the step's action was stopped: this may refund a charge never made."""
        _refuse_escape_from_dry_run(self._journal, connection)
        for submission in submissions if self._stopped else ():
            submission.review_required = (
                f"it may undo action {self._stopped[0]}, which was never sent"
            )

    def enqueued(
        self, connection: sa.Connection, by: Operations, submissions: Sequence[Submission]
    ) -> None:
        pass

    def reopened(self, connection: sa.Connection, action_id: str) -> None:
        pass


def _refuse_escape_from_dry_run(journal: Journal, connection: sa.Connection) -> None:
    if journal.simulation and connection is not journal.simulation:
        raise NotAllowed(
            "an action in a transaction of its own, which a dry run would really send; "
            "propose it with run.send, or with the session of an @undoable tool"
        )


def _before_commit(connection: sa.Connection) -> None:
    """Write the steps' entries just before the commit, so that the run's row is locked briefly."""
    transaction = connection.get_transaction()
    try:
        for step, proposed in (_uncommitted.pop(transaction, {}) if transaction else {}).items():
            step.commit_with(connection, proposed)
    except BaseException:
        connection.invalidate()  # After a commit that fails, SQLAlchemy sends no rollback.
        raise
