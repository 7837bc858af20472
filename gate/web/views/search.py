"""What the search box finds: anything by its exact name, and recent actions by their words."""

import json
import re
from typing import Any

import sqlalchemy as sa

from outbox.store.actions.rows import CURRENT_REVISION, ID_LENGTH, USUAL_PREFIX
from outbox.store.schema.relay import sent_ids
from outbox.store.schema.tables import NO_TENANT, actions, keys, revisions, subjects

LATEST = 1_000  # in each state
_START_OF_ID = re.compile(f"[a-z2-7]{{{USUAL_PREFIX},{ID_LENGTH}}}")


def named_by(name: str, tenant: str | None) -> sa.CompoundSelect[Any]:
    """The positions of the actions that are about this, or have it as their case, key or id."""
    named = actions.alias("named")
    positions = sa.select(named.c.position)
    its_key = (keys.c.tenant == (tenant or NO_TENANT)) & (keys.c.key == name)
    ways = [
        positions.join(subjects, subjects.c.action_id == named.c.id).where(
            subjects.c.subject == name
        ),
        positions.where(named.c.case == name),
        positions.join(keys, keys.c.action_id == named.c.id).where(its_key),
        positions.join(sent_ids, sent_ids.c.action_id == named.c.id).where(sent_ids.c.id == name),
    ]
    if _START_OF_ID.fullmatch(name):
        ways.append(positions.where(named.c.id >= name, named.c.id < f"{name}~"))
    return sa.union_all(*ways)


def has_words(words: str) -> sa.ColumnElement[bool]:
    in_json = json.dumps(words, ensure_ascii=False)[1:-1]
    written = sa.exists().where(
        CURRENT_REVISION,
        revisions.c.payload.icontains(in_json, autoescape=True)
        | revisions.c.reason.icontains(words, autoescape=True),
    )
    names = actions.c.about, actions.c.case, actions.c.key, actions.c.on_behalf_of
    is_there = sa.or_(*(column.icontains(words, autoescape=True) for column in names), written)
    # Inside a CASE, the words are sought only in rows that other conditions have found.
    return sa.case((is_there, 1), else_=0) == 1
