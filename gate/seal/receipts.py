"""Making the receipt for one action, and verifying one."""

import io
import re
from collections.abc import Callable, Mapping
from contextlib import suppress

import sqlalchemy as sa
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey
from sqlalchemy.exc import DBAPIError

from gate.admin.audit import Entry, Scope, entries
from gate.seal import receipt_text
from gate.seal.checkpoints import Checkpoint
from gate.seal.file_proofs import with_proofs
from gate.seal.findings import Problem
from gate.seal.leaves import CONTENT, missing_content
from gate.seal.pruning import IS_SEALED
from gate.seal.sealer import seal_batch
from gate.seal.verify_actions import UNREADABLE
from gate.seal.verify_file import FileVerification, verify_entries
from outbox.cli.json_input import read_records
from outbox.config.loader import Config
from outbox.errors import InvalidInput, NotFound, OutboxError
from outbox.store.actions.rows import ID_LENGTH
from outbox.store.connections.engines import reading, writing
from outbox.store.connections.restore_detection import refuse_copy
from outbox.store.connections.snapshots import snapshot
from outbox.store.schema.tables import actions

_ID = re.compile(rf"\b[a-z2-7]{{{ID_LENGTH}}}\b")


def receipt(
    engine: sa.Engine,
    config: Config,
    id: str,
    redacted: Callable[[sa.Connection, Entry], Entry] = lambda _, entry: entry,
) -> str:
    """Return the receipt's text. The caller has checked that its reader may see the action."""
    _seal_now(engine, id)
    with snapshot(engine) as connection:
        own = [_alone(one) for one in entries(connection, Scope(ids=[id]))]
        shown = (redacted(connection, one) for one in own)
        proven = list(with_proofs(connection, shown, config, whole=False))
    if not proven:
        raise NotFound(f"action {id} was pruned, so it has no receipt")
    if not proven[-1]["proof"]:
        raise OutboxError("the seals were altered, so they prove nothing; run `outbox verify`")
    return receipt_text.written(proven)


def verify_receipt(
    text: str, checkpoints: Mapping[str, Checkpoint], key: Ed25519PublicKey | None
) -> FileVerification:
    lines = [line.rstrip(" \t") for line in text.split("\n")]
    if receipt_text.DIVIDER not in lines:
        raise InvalidInput("this receipt has lost the entries below its account")
    account = lines[: lines.index(receipt_text.DIVIDER)]
    rest = "\n" * (len(account) + 1) + "\n".join(lines[len(account) + 1 :])
    records = list(read_records(io.BytesIO(rest.encode())))
    found = verify_entries(records, checkpoints, key, is_receipt=True)
    own = [entry for _, entry in records]
    wrong = "the account can't be written from its entries"
    with suppress(*UNREADABLE, RuntimeError):
        positions = [one["position"] for one in own]
        if len({one["action_id"] for one in own}) > 1 or positions != sorted(positions):
            wrong = "its entries aren't those of one action, in order"
        elif line := receipt_text.first_difference(account, own):
            wrong = f"line {line:,} isn't what the entries below it say"
        else:
            return found
    found.add(Problem(fault="changed", message=wrong))
    return found


def _seal_now(engine: sa.Engine, id: str) -> None:
    """Spare its reader the wait for a relay. Where we may not write, the receipt says the rest."""
    with reading(engine) as connection:
        unsealed = connection.scalar(sa.select(actions.c.id).where(actions.c.id == id, ~IS_SEALED))
    if unsealed:
        with suppress(DBAPIError, OutboxError), writing(engine) as connection:
            refuse_copy(connection)
            seal_batch(connection)


def _alone(entry: Entry) -> Entry:
    """Leave out a note that may tell of other actions, as the policy's totals and likenesses do."""
    entry |= {"changes": None, "withheld": ["changes"] if entry["changes"] is not None else []}
    others = set(_ID.findall(entry["note"] or "")) - {entry["action_id"]}
    if entry["note"] and (others or entry["by_type"] == "policy"):
        entry["note"] = None
        entry["withheld"].append("note")
        # Its salt would confirm a guess, and what shares that salt can't be proven without it.
        if (
            entry["seal"]
            and entry["seal"].pop("salt", None)
            and "payload" in missing_content(entry)
        ):
            entry |= dict.fromkeys((*CONTENT["payload"][1], "erased"))
            entry["withheld"].append("payload")
    return entry | {"withheld": entry["withheld"] or None}
