"""What the index holds of one action. It runs none of the users' code, and its work is bounded."""

import html
import json
import re
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from itertools import islice

from outbox.payloads.base import payload_classes
from outbox.payloads.currencies import DECIMALS, format_money
from outbox.payloads.email import Email
from outbox.payloads.money import MAX_AMOUNT, Money
from outbox.store.actions.rows import ActionRow, expiry
from outbox.store.actions.terms import Terms
from outbox.store.search.terms import STRETCH, WAITING, facet, term, words

NO_DEADLINE = datetime(9000, 1, 1, tzinfo=UTC)
MOST_WORDS = 1_000
_MOST_CHARACTERS = 20_000  # of its names and reasons, and as many of its payload
_MOST_VALUES = 2_000
_MOST_MARKUP = 100_000
_MARKUP = re.compile(r"<style[^<]*|<[^<>]*>", re.IGNORECASE)


def listing(row: ActionRow, notes: Sequence[str], deadline: datetime | None) -> dict[str, object]:
    """Make its row. Once it stops waiting it keeps its `deadline`, so a page can start after it."""
    fields = _parsed(row.payload)
    fields = fields if isinstance(fields, dict) else {}
    amount, written_amount = _take_amount(row.kind, fields)
    if issubclass(payload_classes.get(row.kind, object), Email):
        _keep_what_is_read(fields)
    names = [row.key, row.kind, row.case, row.on_behalf_of, written_amount]
    said = [*names, _parsed(row.about), _parsed(row.labels), row.reason, row.editors_reason, *notes]
    found = dict.fromkeys(words(_text(said)))
    # Each has a share, so that a long reason can't hide the payload, nor the reverse.
    found = dict.fromkeys([*islice(found, MOST_WORDS // 2), *words(_text(fields)), *found])
    rules = Terms.read(row.terms).rules
    is_waiting = row.state in ("proposed", "pending")
    terms = [
        *map(term, islice(found, MOST_WORDS)),
        *(facet("rule", rule) for rule in rules),
        facet("kind", row.kind),
        facet("tenant", row.tenant),
        facet("stretch", row.position // STRETCH),
        *([WAITING] if is_waiting else []),
    ]
    return {
        "position": row.position,
        "is_waiting": is_waiting,
        "kind": row.kind,
        "rule": next(iter(rules), ""),
        "minus_amount": -amount,
        "deadline": min((expiry(row) if is_waiting else deadline) or NO_DEADLINE, NO_DEADLINE),
        "terms": " ".join(terms),
    }


def _parsed(text: str | None) -> object:
    try:
        return json.loads(text or "null")
    except (ValueError, RecursionError):  # One that can't be read must not hold up the others.
        return None


def _take_amount(kind: str, fields: dict[str, object]) -> tuple[float, str]:
    """Take out a sum of money's minor units, and return it as people count and write it."""
    amount, currency = fields.get("amount"), str(fields.get("currency")).lower()
    is_money = issubclass(payload_classes.get(kind, object), Money) and currency in DECIMALS
    if not (is_money and isinstance(amount, int) and 0 < amount <= MAX_AMOUNT):
        return 0, ""
    del fields["amount"]
    return amount / 10 ** DECIMALS[currency], format_money(amount, currency)


def _keep_what_is_read(mail: dict[str, object]) -> None:
    if isinstance(source := mail.get("html"), str):
        mail["html"] = html.unescape(_MARKUP.sub(" ", source[:_MOST_MARKUP])[:_MOST_CHARACTERS])
    if isinstance(files := mail.get("attachments"), list):
        mail["attachments"] = [file.get("filename") for file in files if isinstance(file, dict)]


def _text(data: object) -> str:
    """Join the values, the shortest first, so that a long body crowds out no address."""
    values = sorted(islice(_values(data), _MOST_VALUES), key=len)
    return "\n".join(values)[:_MOST_CHARACTERS]


def _values(data: object) -> Iterator[str]:
    """Yield the texts and numbers, those nearest the top first."""
    level = [data]
    for value in level:
        if isinstance(value, dict | list):
            members = value.values() if isinstance(value, dict) else value
            level += islice(members, _MOST_VALUES if len(level) < 2 * _MOST_VALUES else 0)
        elif value is not None and not isinstance(value, bool):
            yield str(value)[:_MOST_CHARACTERS]
