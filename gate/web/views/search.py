"""What the search box finds: an action by its exact name, or by its words."""

import re
from typing import Any

import sqlalchemy as sa

from outbox.store.actions.rows import ID_LENGTH, USUAL_PREFIX
from outbox.store.schema.relay import sent_ids
from outbox.store.schema.tables import NO_TENANT, actions, keys, subjects
from outbox.store.search.terms import term, words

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


def reads_as_words(typed: str) -> bool:
    """Whether to seek its words even if it is a name: `lamp` or `#42`, but not `order:42`."""
    return all(word.lstrip("#$").isalnum() for word in typed.split())


def terms_of(typed: str) -> list[list[str]]:
    """The terms that an action must have. Text with no word in it is a term that none has."""
    return [[term(word)] for word in words(typed) or [""]]
