"""Editing a payload as a file, and showing what an edit comes to."""

import io
import shlex
from collections.abc import Sequence
from functools import partial
from itertools import islice
from pathlib import Path
from typing import IO, Any

import click

from gate.gate import Gate, decider_of, operator
from gate.review import drafts, edits
from gate.review.draft_files import new_draft, remove_erased_drafts
from gate.review.shown import as_shown
from outbox.cli.json_input import read_records
from outbox.cli.prompts import choose
from outbox.cli.terminal import print_line
from outbox.cli.views import print_changes, print_standing, print_verdict
from outbox.errors import InvalidInput, NotAllowed
from outbox.model.action import Action
from outbox.payloads.base import Payload
from outbox.payloads.display import ShownChange, changes_between
from outbox.store.queries.details import Details, reference

MAX_FILE_CHARACTERS = 64 * 1024 * 1024


def read_fields(source: IO[bytes], original: Payload, *, is_whole: bool = False) -> dict[str, Any]:
    records = list(islice(read_records(source, MAX_FILE_CHARACTERS), 2))
    if not records:
        raise InvalidInput("the file holds no payload")
    line, record = records[-1]
    try:
        if len(records) > 1:
            raise InvalidInput("more follows the payload; an edit takes one JSON object")
        return drafts.fields_from(record, original, is_whole=is_whole)
    except InvalidInput as problem:
        raise InvalidInput(f"line {line}: {problem}") from None


def preview_edit(
    gate: Gate,
    action: Action,
    payload: Payload,
    by: str,
    reason: str | None,
    *,
    approve: bool = False,
) -> Details:
    shown = as_shown(action)
    return edits.preview(decider_of(gate), shown, payload, operator(by), reason, approve=approve)


def _may_approve(gate: Gate, action: Action, payload: Payload, by: str) -> bool:
    return edits.may_approve(decider_of(gate), as_shown(action), payload, operator(by))


def print_edit(changes: Sequence[ShownChange], after: Details, *, dry_run: bool) -> None:
    print_changes("Changes", changes)
    print_verdict("New verdict", after)
    print_line("")
    print_standing(after.action, after.action.id, dry_run=dry_run)


def edit_in_editor(
    gate: Gate,
    action: Action,
    original: Payload,
    *,
    by: str,
    reason: str | None = None,
    dry_run: bool = False,
) -> bool:
    """Open the editor, and say if an edit was made. The draft stays until saved or discarded."""
    untouched = drafts.draft_text(original).encode()
    draft = new_draft(action.id, untouched)
    try:
        while True:
            click.edit(filename=str(draft))
            if (typed := _content(draft)) == untouched:
                return False
            try:
                fields = read_fields(io.BytesIO(typed), original, is_whole=True)
                payload = drafts.payload_from(fields, original)
                preview = preview_edit(gate, action, payload, by, reason)
            except (InvalidInput, NotAllowed) as problem:
                print_line(f"Refused: {problem}", err=True)
                answer = choose("What now?", "edit again", "keep the file", "discard")
            else:
                print_edit(changes_between(original, payload), preview, dry_run=True)
                if dry_run:
                    return True
                is_held = preview.action.state == "pending"  # They may be counting on that.
                ways = ["save"]
                if is_held and _may_approve(gate, action, payload, by):
                    ways.append("approve it too")
                answer = choose("What now?", *ways, "edit again", "keep the file", "discard")
            if is_saved := answer in ("save", "approve"):
                save = partial(gate.edit, action, payload, by=by, reason=reason)
                saved = save(approve=True) if answer == "approve" else save(only_if_held=is_held)
                print_standing(saved, saved.id)
            if is_saved or answer == "discard":
                draft.unlink(missing_ok=True)
            if answer != "edit":
                return is_saved
    finally:
        remove_erased_drafts(gate.engine)  # This action may have been erased meanwhile.
        if _content(draft) in (untouched, b""):
            draft.unlink(missing_ok=True)
        else:
            command = shlex.join(["outbox", "edit", reference(action), "--file", str(draft)])
            print_line(f"Your text is kept. To use it: {command}", err=True)


def _content(draft: Path) -> bytes:
    return draft.read_bytes() if draft.exists() else b""
