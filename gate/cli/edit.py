"""The `edit` command."""

import re
from collections.abc import Sequence
from dataclasses import asdict
from typing import IO

import click

from gate.cli.editor import edit_in_editor, preview_edit, print_edit, read_fields
from gate.gate import Gate
from gate.review import drafts, field_paths
from gate.review.edits import editable
from outbox.cli.batch import parse_reference
from outbox.cli.options import as_option, configured, dry_run_option, json_option, reason_option
from outbox.cli.prompts import choose, has_terminal
from outbox.cli.terminal import print_json
from outbox.config.loader import Config
from outbox.errors import NotAllowed
from outbox.payloads.display import changes_between
from outbox.payloads.encoding import as_dict
from outbox.store.actions.rows import read
from outbox.store.connections.engines import reading
from outbox.store.queries.calls import definition_of


@click.command()
@click.argument("reference", metavar="ID[@REVISION]")
@click.option(
    "--set",
    "to_set",
    multiple=True,
    metavar="PATH=VALUE",
    help="Such as amount=2500 or to[0]=ana@example.com. PATH:=JSON sets any value. Repeatable.",
)
@click.option("--unset", multiple=True, metavar="PATH", help="Remove a value. Repeatable.")
@click.option(
    "--file",
    type=click.File("rb"),
    help="JSON: the whole payload, with its kind, or only the fields to replace. - is stdin.",
)
@click.option("--approve", is_flag=True, help="Approve it too, if you could approve both alone.")
@dry_run_option
@reason_option()
@as_option
@json_option
@configured
def edit(
    config: Config,
    reference: str,
    to_set: Sequence[str],
    unset: Sequence[str],
    file: IO[bytes] | None,
    approve: bool,
    dry_run: bool,
    reason: str | None,
    by: str,
    as_json: bool,
) -> None:
    """Change an unsent action's payload.

    The policy judges the new revision afresh, with no votes. If you could have approved the
    action alone, a rule may approve your edit, and a terminal then asks first. Without --set,
    --unset or --file, it opens in $VISUAL or $EDITOR.
    """
    in_editor = not (to_set or unset or file)
    if in_editor and (as_json or not has_terminal()):
        raise click.UsageError("with --json or without a terminal, give --set, --unset or --file")
    if in_editor and approve:
        raise click.UsageError("--approve goes with --set, --unset or --file; the editor asks")
    with Gate(config) as gate:
        config.load_plugins()
        with reading(gate.engine) as connection:
            action, original = editable(connection, *parse_reference(connection, reference))
            tool = definition_of(connection, read(connection, [action.id])[0], original)
        if in_editor:
            if not edit_in_editor(gate, action, original, by=by, reason=reason, dry_run=dry_run):
                raise NotAllowed(f"action {action.id} is unchanged")
            return
        fields = read_fields(file, original) if file else as_dict(original)
        # An amount is read in the currency that it will have.
        for assignment in sorted(to_set, key=lambda one: not re.match("currency:?=", one)):
            field_paths.assign(fields, original, assignment, tool)
        field_paths.unset(fields, unset)
        payload = drafts.as_judged(drafts.payload_from(fields, original), tool)
        changes = changes_between(original, payload)
        must_be_held = not (dry_run or as_json) and has_terminal()
        if dry_run or must_be_held:
            after = preview_edit(gate, action, payload, by, reason, approve=approve)
        if must_be_held and after.action.state == "approved":
            # A slip of the finger would be sent before they had seen it.
            print_edit(changes, after, dry_run=True)
            question = "Approve this edit?" if approve else "The rules approve this edit."
            if choose(question, "send it", "discard") == "discard":
                raise NotAllowed(f"action {action.id} is unchanged")
            must_be_held = False
        if not dry_run:
            saved = gate.edit(
                action, payload, by=by, reason=reason, only_if_held=must_be_held, approve=approve
            )
            after = gate.show(saved)
    if as_json:
        print_json(after.to_dict() | {"changes": list(map(asdict, changes)), "dry_run": dry_run})
    else:
        print_edit(changes, after, dry_run=dry_run)
