"""The files in which people edit payloads. Each names its action, so that an erasure finds it."""

import tempfile
from contextlib import suppress
from pathlib import Path

import sqlalchemy as sa

from outbox.store.connections.engines import reading
from outbox.store.schema.tables import revisions
from outbox.store.sql.dialect import among

_PREFIX = "outbox-draft."


def new_draft(action_id: str, content: bytes) -> Path:
    """Write a temporary file that only its owner can read."""
    prefix = f"{_PREFIX}{action_id}."
    with tempfile.NamedTemporaryFile(prefix=prefix, suffix=".json", delete=False) as file:
        file.write(content)
    return Path(file.name)


def remove_erased_drafts(engine: sa.Engine) -> None:
    """Delete from the temporary folder the drafts of actions whose content has gone."""
    try:
        found = list(Path(tempfile.gettempdir()).glob(f"{_PREFIX}*.*.json"))
    except FileNotFoundError:  # No folder can be written, as in a read-only container.
        return
    owners = {draft: draft.name.split(".")[1] for draft in found if draft.name.isascii()}
    if not owners:
        return
    action = revisions.c.action_id
    query = sa.select(action).where(among(action, [*owners.values()])).group_by(action)
    query = query.having(sa.func.count(revisions.c.payload) == 0)
    with reading(engine) as connection:
        erased = set(connection.scalars(query))
    for draft, action_id in owners.items():
        if action_id in erased:
            with suppress(OSError):  # Another user's goes when they next use the editor.
                draft.unlink()
