"""Known lists in the database: learning from what people approved, and looking values up."""

import json
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from datetime import datetime
from functools import cache, partial
from typing import Any

import sqlalchemy as sa

from gate.policy.evaluation import Policy, Reading
from gate.policy.facts import facts_of
from gate.policy.known import Checklist, can_be_known, likeness_of, mark_of
from outbox.model.action import Vote
from outbox.payloads.encoding import digest
from outbox.payloads.time_limit import as_stored_in_time
from outbox.store.actions.batch_limits import fetch_batch, while_there_is_time
from outbox.store.actions.rows import WITH_CONTENT, ActionRow, payload_text
from outbox.store.actions.terms import read_votes
from outbox.store.schema.tables import actions, known_lists, known_subjects, known_values, lessons
from outbox.store.sql.batches import Statement, execute_batch, insert_absent_rows
from outbox.store.sql.dialect import among, now, one_of, take_named_lock, upsert

ADDED, REMOVED = "added", "removed"
# How the concern about a value that isn't known begins.
STRANGER, REMOVED_STRANGER = "stranger:", "stranger:removed::"

_UPKEEP = 200  # the most actions that one transaction learns from
_STRIDE = 50_000  # of history, most of which no person approved

_IS_UNREAD = known_lists.c.read_to.is_not(None)
_HAS_LESSONS = sa.exists().select_from(lessons) & sa.exists().select_from(known_lists)
_IS_BEHIND = sa.select(_HAS_LESSONS | sa.exists().where(_IS_UNREAD))
_MAY_TEACH = (
    WITH_CONTENT.where(one_of(actions.c.state, "delivered"), actions.c.votes.is_not(None))
    .order_by(actions.c.position)
    .limit(_UPKEEP)
)
_v = known_values.c
_LOOK_UP = sa.select(*_v["mark", "list", "source", "likeness", "at"], now().label("now")).where(
    among(_v.mark, "marks") | among(_v.likeness, "likenesses")
)


def lock_lists(connection: sa.Connection) -> None:
    """Be the one writer. It is the totals' lock, since triage may need either of them first."""
    take_named_lock(connection, "totals")


def keep_lists(connection: sa.Connection, policy: Policy) -> None:
    """Make these the lists. A new or changed one has history to read; a renamed one has not."""
    before = {row.name: row for row in connection.execute(sa.select(known_lists))}
    dropped = {row.definition: row for name, row in before.items() if name not in policy.text.known}
    connection.execute(known_lists.delete())
    for checklist in policy.checklists:
        name, definition = checklist.name, checklist.definition
        was = before.get(name)
        if not was and (was := dropped.pop(definition, None)):
            connection.execute(known_values.delete().where(_v.list == name, _v.source != REMOVED))
            renamed = known_values.update().values(list=name)
            connection.execute(renamed.where(_v.list == was.name, _v.source != REMOVED))
        read_to = was.read_to if was and was.definition == definition else 0
        row = {"name": name, "definition": definition, "read_to": read_to}
        connection.execute(known_lists.insert(), row)


def approval_by_people(row: ActionRow) -> Vote | None:
    """The vote that let this revision go, unless somebody has tried to stop it since."""
    votes = read_votes(row.votes)
    if not (votes and row.decided_at) or row.cancel_requested or row.review_required:
        return None
    last = votes[-1]
    is_by_a_person = last.by_type == row.decided_by_type and last.by_type in (
        "operator",
        "reviewer",
    )
    # A later decision is a withdrawal, a rejection or a cancel.
    return (
        replace(last, at=row.decided_at) if is_by_a_person and row.decided_at <= last.at else None
    )


def is_behind(connection: sa.Connection) -> bool:
    """Whether there are delivered actions that the lists have yet to learn from."""
    return bool(connection.scalar(_IS_BEHIND))


def catch_up(connection: sa.Connection, policy: Policy) -> bool:
    """Do a bounded share of the learning, and say whether the lists are whole."""
    if not (policy.checklists and is_behind(connection)):
        return True
    lock_lists(connection)
    return _read_history(connection, policy) and _take_lessons(connection, policy)


def reading_of(policy: Policy, row: ActionRow) -> Reading:
    payload = as_stored_in_time(row.kind, payload_text(row), row.with_defaults)
    return policy.read(facts_of(row, payload))


def recognize(
    connection: sa.Connection, policy: Policy, batch: Sequence[tuple[ActionRow, Reading]]
) -> bool:
    """Tell each reading what is known, in one read. Return False if the lists aren't whole yet."""
    if not any(reading.values for _, reading in batch):
        return True
    if not catch_up(connection, policy):
        return False
    look_up(connection, policy, batch)
    return True


def look_up(
    connection: sa.Connection, policy: Policy, batch: Sequence[tuple[ActionRow, Reading]]
) -> None:
    """Tell each reading what the lists hold, whether or not they are whole."""
    wanted = {(row.tenant, value) for row, reading in batch for _, value in reading.lessons}
    found = _Found(connection, policy, wanted)
    for row, reading in batch:
        reading.recognize(partial(found.is_known, row.tenant))
        for checklist, values in reading.values.items():
            reading.strangers |= found.strangers(row.tenant, checklist, values, reading)


def save(
    connection: sa.Connection, rows: Iterable[Mapping[str, Any]], about: Iterable[tuple[str, ...]]
) -> None:
    """Store `entry` rows, of which the latest counts, and the (subject, tenant, mark) of each."""
    in_order = sorted(rows, key=lambda row: row["at"])
    if latest := {(row["mark"], row["list"], row["source"]): row for row in in_order}:
        execute_batch(
            connection, _saving(connection.dialect.name), known_values, [*latest.values()]
        )
    if links := [{"subject": name, "tenant": own, "mark": mark} for name, own, mark in set(about)]:
        insert_absent_rows(connection, known_subjects.c.mark, links)


def entry(
    name: str,
    tenant: str,
    value: str,
    source: str,
    by: str,
    at: datetime,
    action: str | None = None,
) -> dict[str, Any]:
    is_kept = source != REMOVED
    return {
        "mark": mark_of(tenant, value),
        "list": name,
        "source": source,
        "tenant": tenant,
        "value": value if is_kept else None,
        "likeness": likeness_of(tenant, value) if is_kept else None,
        "at": at,
        "actor": by,
        "action_id": action,
    }


@cache
def _saving(dialect: str) -> Statement:
    def statement(batch: sa.Subquery) -> sa.Executable:
        rows = sa.select(batch).where(sa.true())  # SQLite needs a WHERE before ON CONFLICT.
        insert = upsert(dialect, known_values).from_select(batch.c.keys(), rows)
        return insert.on_conflict_do_update(
            index_elements=list(known_values.primary_key),
            set_={name: insert.excluded[name] for name in ("at", "actor", "action_id")},
            where=insert.excluded.at > _v.at,
        )

    return statement


def _read_history(connection: sa.Connection, policy: Policy) -> bool:
    start = connection.scalar(sa.select(sa.func.min(known_lists.c.read_to)))
    if start is None:
        return True
    position, end = actions.c.position, start + _STRIDE
    rows, is_cut = fetch_batch(connection, _MAY_TEACH.where(position > start, position <= end), {})
    done = _learn(connection, policy, rows)
    if is_cut or done < len(rows) or done == _UPKEEP:
        end = rows[done - 1].position
    following = connection.scalar(sa.select(sa.func.min(position)).where(position > end))
    read_to = None if following is None else following - 1
    connection.execute(known_lists.update().where(_IS_UNREAD).values(read_to=read_to))
    return read_to is None


def _take_lessons(connection: sa.Connection, policy: Policy) -> bool:
    waiting = connection.execute(sa.select(lessons).order_by("position").limit(_UPKEEP)).all()
    these = among(actions.c.id, [lesson.action_id for lesson in waiting])
    rows, is_cut = fetch_batch(connection, _MAY_TEACH.where(these), {})
    done = rows[: _learn(connection, policy, rows)]
    is_all = not is_cut and len(done) == len(rows)
    ids = [lesson.action_id for lesson in waiting] if is_all else [row.id for row in done]
    connection.execute(lessons.delete().where(among(lessons.c.action_id, ids)))
    return is_all and len(waiting) < _UPKEEP


def _learn(connection: sa.Connection, policy: Policy, rows: Sequence[ActionRow]) -> int:
    """Learn from delivered actions, and return how many there was time for."""
    taught: list[tuple[ActionRow, dict[str, Any]]] = []
    done = 0
    for row in while_there_is_time(rows):
        done += 1
        if row.payload is not None and (vote := approval_by_people(row)):
            taught += [
                (row, entry(one.name, row.tenant, value, one.definition, vote.by, vote.at, row.id))
                for one, value in reading_of(policy, row).lessons
            ]
    # From any list, or a list under a new name would learn it again from the history.
    removals = sa.select(_v.mark, _v.at).where(_v.source == REMOVED).order_by(_v.at)
    marks = [new["mark"] for _, new in taught]
    removed = {
        row.mark: row.at for row in connection.execute(removals.where(among(_v.mark, marks)))
    }
    fresh = [
        (row, new)
        for row, new in taught
        if new["mark"] not in removed or new["at"] > removed[new["mark"]]
    ]
    about = [
        (subject, row.tenant, new["mark"])
        for row, new in fresh
        for subject in json.loads(row.about or "[]")
    ]
    save(connection, (new for _, new in fresh), about)
    return done


class _Found:
    """What the lists hold of some values, and of those that look like them."""

    def __init__(
        self, connection: sa.Connection, policy: Policy, wanted: Collection[tuple[str, str]]
    ) -> None:
        self._likenesses = {pair: likeness_of(*pair) for pair in wanted}
        keys = {"marks": [mark_of(*pair) for pair in wanted]}
        keys["likenesses"] = list(self._likenesses.values())
        lists = {checklist.name: checklist for checklist in policy.checklists}
        self._known: set[tuple[str, str]] = set()  # by list, both marks and likenesses
        self._expired: set[tuple[str, str]] = set()
        self._removed: dict[str, datetime] = {}  # by mark, so that it outlasts a list's name
        for row in connection.execute(_LOOK_UP, keys):
            checklist = lists.get(row.list)
            if row.source == REMOVED:
                self._removed[row.mark] = max(row.at, self._removed.get(row.mark, row.at))
            elif checklist and row.source in (ADDED, checklist.definition):
                if checklist.expires_in and row.at + checklist.expires_in <= row.now:
                    self._expired.add((row.list, row.mark))
                else:
                    self._known |= {(row.list, row.mark), (row.list, row.likeness)}

    def is_known(self, tenant: str, checklist: Checklist, value: str) -> bool:
        return (checklist.name, mark_of(tenant, value)) in self._known

    def strangers(
        self, tenant: str, checklist: Checklist, values: Sequence[str], reading: Reading
    ) -> dict[str, str]:
        """A concern for each stranger. A removal makes a new one, so that it voids older votes."""
        groups: dict[str, dict[str, str]] = defaultdict(dict)
        for value in filter(can_be_known, values):
            if (key := (checklist.name, mark_of(tenant, value))) in self._known:
                continue
            wording, name = "first time to {}", f"{STRANGER}{checklist.name}:{digest(*key)[-8:]}"
            if key in self._expired:
                wording = "no person has approved {} lately"
            elif removed_at := self._removed.get(key[1]):
                wording = "somebody removed {} from the known list"
                name = REMOVED_STRANGER + digest(key[1], str(removed_at))[-8:]
            elif (checklist.name, self._likenesses[tenant, value]) in self._known:
                wording += ", which looks like a known one but is spelt differently"
            groups[wording][name] = value
        concerns: dict[str, str] = {}
        for wording, group in groups.items():
            whom = checklist.in_words([*group.values()], len(values), reading.view.payload)
            concerns |= dict.fromkeys(group, wording.format(whom))
        return concerns
