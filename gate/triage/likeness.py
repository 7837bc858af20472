"""Which proposals are like an action that a person rejected.

A rejection leaves marks, which are hashes, so that it outlasts the action's content. Its subjects
are sorted into narrow and broad there and then, so nothing proposed later can change them.
"""

import json
import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import timedelta

import sqlalchemy as sa

from gate.triage.duplicates import submission_of
from outbox.payloads.encoding import digest
from outbox.payloads.tool_call import ToolCall
from outbox.store.actions.objections import OBJECTIONS, Objection, objection_marks
from outbox.store.actions.rows import ActionRow
from outbox.store.schema.tables import actions, rejections, subjects
from outbox.store.sql.batches import insert_absent_rows
from outbox.store.sql.dialect import among

_MANY = 10
_SETTLED = timedelta(days=1)  # What an agent did just before is no evidence.
_SAMPLE = 200  # A flood can only crowd evidence out of it, which leaves the subject narrow.
# Sorts of subject that name a group. A sort that isn't here may name one person or order.
_GROUPS = (
    *("store", "shop", "branch", "warehouse", "region", "country", "city", "market"),
    *("team", "department", "channel", "queue", "category", "campaign"),
)
_EXACT = "="  # starts a payload's mark, which clearing leaves
_PAYMENTS = {"refund": ("payment",), "capture": ("payment",)}
_PARTIES = {"payment": ("customer",), "transfer": ("recipient",), "email": ("to", "cc", "bcc")}

_REMEMBERED = (
    sa.select(rejections.c.mark, rejections.c.action_id)
    .where(among(rejections.c.mark, "marks"), rejections.c.at > sa.bindparam("since"))
    .order_by(rejections.c.at, rejections.c.action_id)  # Those rejected together share a time.
)
_SOME = (
    sa.select(subjects.c.action_id)
    .where(subjects.c.subject == sa.bindparam("subject"))
    .limit(_SAMPLE)
    .subquery()
)
# A subquery for each, so that the database starts from the sample and never from the actions.
_IS_EVIDENCE = sa.select(
    sa.select(
        (actions.c.tenant == sa.bindparam("tenant"))
        & (actions.c.kind == sa.bindparam("kind"))
        & (actions.c.state == "delivered")
        & (actions.c.created_at < sa.bindparam("before"))
    )
    .where(actions.c.id == _SOME.c.action_id)
    .scalar_subquery()
).select_from(_SOME)


class _Traits:
    """What an action is compared by. Its payload may be one that no class has checked."""

    def __init__(self, row: ActionRow) -> None:
        self.subjects = set(map(str, json.loads(row.about or "[]")))
        is_read = row.kind in (ToolCall.kind, *_PAYMENTS, *_PARTIES)
        fields = json.loads(row.payload) if row.payload and is_read else {}
        self._fields = fields if isinstance(fields, dict) else {}
        tool = self._texts(["tool"] if row.kind == ToolCall.kind else [])
        self._scope = (row.tenant, row.kind, *tool)
        self.payments = self._texts(_PAYMENTS.get(row.kind, ()))
        self.parties = [one.casefold() for one in self._texts(_PARTIES.get(row.kind, ()))]

    def marks(self, role: str, values: Iterable[str]) -> list[str]:
        return [digest(*self._scope, role, value) for value in values]

    def _texts(self, names: Iterable[str]) -> list[str]:
        values = [self._fields.get(name) for name in names]
        listed = [value if isinstance(value, list) else [value] for value in values]
        return [json.dumps(one) for value in listed for one in value if one is not None]


def remember_rejections(connection: sa.Connection, rows: Iterable[ActionRow]) -> None:
    marks = [
        {"mark": mark, "action_id": row.id} for row in rows for mark in _marks(connection, row)
    ]
    if marks:
        insert_absent_rows(connection, rejections.c.mark, marks)


def _marks(connection: sa.Connection, row: ActionRow) -> set[str]:
    its = _Traits(row)
    narrow = _narrow(connection, row, its)
    marks = [_EXACT + mark for mark in _of_payload(row)]
    marks += its.marks("about", narrow) + its.marks("payment", its.payments)
    if broad := its.subjects - narrow:
        marks += its.marks("broad", broad) + its.marks("party", its.parties)
    if broad and narrow:
        marks += its.marks("within", broad)
        marks += its.marks("sort", {*map(_sort, narrow)} - {*map(_sort, broad)})
    return set(marks)


def forget_likeness(connection: sa.Connection, row: ActionRow) -> bool:
    """Remember only the rejected action's very payload. Returns whether there was more."""
    kept = _of_payload(row) + _as_objected_to(row, "cancelled")
    others = ~rejections.c.mark.startswith(_EXACT), ~among(rejections.c.mark, kept)
    forgetting = rejections.delete().where(rejections.c.action_id == row.id, *others)
    return bool(connection.execute(forgetting).rowcount)


def rejected_before(
    connection: sa.Connection, rows: Sequence[ActionRow], memory: timedelta
) -> dict[str, str]:
    """Return, by id, the latest rejected action that each is like."""
    asked = {}
    for row in rows:
        its, exact = _Traits(row), _of_payload(row)
        exact += [_EXACT + mark for mark in exact]  # Rejections from 0.1.0 have the bare marks.
        asked[row.id] = (
            exact + its.marks("about", its.subjects) + its.marks("payment", its.payments),
            its.marks("broad", its.subjects if its.parties else ()),
            its.marks("party", its.parties if its.subjects else ()),
            its.marks("within", its.subjects),
            its.marks("sort", set(map(_sort, its.subjects))),
        )
    marks = {mark for groups in asked.values() for group in groups for mark in group}
    having, order = _remembered(connection, marks, rows[0], memory)
    found = {}
    for id, groups in asked.items():
        same, broad, party, within, sort = (
            {other for mark in group for other in having[mark]} for group in groups
        )
        # Within a broad subject, only naming another order shows that it isn't about that one.
        if alike := same | (broad & party) | (within - sort):
            found[id] = max(alike, key=order.__getitem__)
    return found


def objected_to_before(
    connection: sa.Connection, rows: Sequence[ActionRow], memory: timedelta
) -> dict[str, tuple[Objection, str]]:
    """Return, by id, the weightiest objection to another action with its payload, and that one."""
    asked = {(row.id, one): _as_objected_to(row, one) for row in rows for one in OBJECTIONS}
    marks = {mark for group in asked.values() for mark in group}
    having, order = _remembered(connection, marks, rows[0], memory)
    found: dict[str, tuple[Objection, str]] = {}
    for (id, objection), group in asked.items():
        # An objection to itself is in `review_required`, until answered.
        if others := {other for mark in group for other in having.get(mark, ())} - {id}:
            found.setdefault(id, (objection, max(others, key=order.__getitem__)))
    return found


def _remembered(
    connection: sa.Connection, marks: set[str], row: ActionRow, memory: timedelta
) -> tuple[dict[str, list[str]], dict[str, int]]:
    """Return the stopped actions that have each mark, and the order in which they stopped."""
    having, order = defaultdict(list), {}
    found = connection.execute(_REMEMBERED, {"marks": list(marks), "since": row.now - memory})
    for number, (mark, id) in enumerate(found):
        having[mark].append(id)
        order[id] = number
    return having, order


def _narrow(connection: sa.Connection, row: ActionRow, its: _Traits) -> set[str]:
    """Return the subjects that single the action out, as `order:2` does and `store:berlin` not."""
    past = {"tenant": row.tenant, "kind": row.kind, "before": row.created_at - _SETTLED}
    # Where we can't tell whom a payload concerns, any name in it may be that.
    text = "" if its.payments or its.parties else (row.payload or "")
    narrow, groups = set[str](), set[str]()
    for subject in its.subjects:
        delivered = sum(map(bool, connection.scalars(_IS_EVIDENCE, past | {"subject": subject})))
        is_shared, is_group = delivered >= _MANY, _sort(subject).casefold() in _GROUPS
        if _is_named(subject, text):
            is_shared = is_group = is_shared and is_group
        if not is_shared:
            (groups if is_group else narrow).add(subject)
    return narrow or groups


def _is_named(subject: str, text: str) -> bool:
    name = json.dumps(subject.split(":", 1)[-1], ensure_ascii=False)[1:-1]
    return bool(re.search(rf"(?<![^\W_]){re.escape(name)}(?![^\W_])", text, re.IGNORECASE))


def _sort(subject: str) -> str:
    """What `order:2` and `order:7` have in common."""
    return subject.partition(":")[0] if ":" in subject else ""


def _of_payload(row: ActionRow) -> list[str]:
    if not row.payload:
        return []
    marks = [digest(row.tenant, "payload", row.payload)]
    if submission := submission_of(row):
        marks.append(digest(row.tenant, "submission", submission))
    return marks


def _as_objected_to(row: ActionRow, objection: Objection) -> list[str]:
    digests = row.payload and digest(row.payload), submission_of(row)
    return objection_marks(row.tenant, objection, *digests)
