"""A receipt as text: an account for people, and below it the entries that prove it.

Verifying writes the account again and compares, so receipts that people keep depend on its
wording. To change a word, give `TITLE` a new format and keep this one.
"""

import json
from collections.abc import Iterator, Sequence
from itertools import zip_longest

from gate.seal.leaves import Fields
from outbox.payloads.currencies import format_money
from outbox.payloads.differences import leaves
from outbox.text.escape import visible

TITLE = "Gated Outbox receipt, format 1"
DIVIDER = "----- The entries and their proof -----"

_LONGEST_VALUE = 2_000
_MONEY = ("payment", "capture", "refund", "transfer")
_ACTION = {
    **{"action_id": "Action", "key": "Key", "tenant": "Tenant", "agent": "Agent"},
    **{"destination": "Destination", "on_behalf_of": "On behalf of", "case": "Case"},
    "about": "About",
}
_EVENT = {
    **{"policy_version": "Policy version", "rules": "Rules", "code": "Code", "note": "Note"},
    **{"provider_id": "Provider's id", "reason": "Agent's reason", "editor": "Edited by"},
    "editors_reason": "Editor's reason",
}
_MEANING = """\
What this proves

Nothing, until it is verified. `outbox verify FILE` needs no database, and checks each line here.
- Alone, that shows only that the file agrees with itself. Anybody could have written such a file.
- With --public-key, if it is signed: the key's holder had these entries on record when it was made.
- With --checkpoint, from a copy kept elsewhere: they haven't changed since that checkpoint.
None of these shows that an entry was true, that none is left out, or that nothing happened later.
"""


def written(entries: Sequence[Fields]) -> str:
    return "\n".join([*_account(entries), DIVIDER, *map(json.dumps, entries), ""])


def first_difference(lines: Sequence[str], entries: Sequence[Fields]) -> int | None:
    """Return the number of the first line of an account that its entries don't bear out."""
    shown = [(number, line) for number, line in enumerate(lines, start=1) if line.strip()]
    due = [line for line in _account(entries) if line]
    for found, wanted in zip_longest(shown, due):
        number, line = found or (len(lines) + 1, "")
        if _plain(line) != _plain(wanted or ""):
            return number
    return None


def _account(entries: Sequence[Fields]) -> Iterator[str]:
    first, last = entries[0], entries[-1]
    made = next(one["proof"]["checkpoint"] for one in entries if one["proof"])
    yield from (TITLE, "")
    yield from _facts(first, _ACTION)
    yield _fact("State", last["to_state"])
    yield _fact("Made", f"{_time(made['at'])}, {'signed' if made['signature'] else 'not signed'}")
    for entry in entries:
        yield ""
        yield from _event(entry)
    yield ""
    yield from _MEANING.split("\n")


def _event(entry: Fields) -> Iterator[str]:
    who = "the policy" if entry["by_type"] == "policy" else f"{entry['by_type']} {entry['by']}"
    what = f"{entry['type'].replace('_', ' ')}, revision {entry['revision']}, by {who}"
    yield visible(f"{_time(entry['at'])}  {what}")
    facts = list(_facts(entry, _EVENT))
    if isinstance(payload := entry["payload"], dict):
        amount, currency = payload.get("amount"), payload.get("currency")
        if payload.get("kind") in _MONEY and type(amount) is int and isinstance(currency, str):
            facts.append(_fact("Amount", format_money(amount, currency)))
        values = leaves(json.loads(json.dumps(payload, sort_keys=True)))
        facts += [_fact(f"Payload {path}", value) for path, value in values if value is not None]
    if entry["erased"]:
        facts.append("Its content has been erased.")
    if "note" in (entry["withheld"] or ()):
        facts.append("Its note is left out, since it may tell of other actions.")
    if not entry["seal"]:
        facts.append("It wasn't sealed yet, so nothing proves it.")
    yield from (f"    {fact}" for fact in facts)


def _facts(entry: Fields, labels: dict[str, str]) -> Iterator[str]:
    return (_fact(label, entry[name]) for name, label in labels.items() if entry[name])


def _fact(label: str, value: object) -> str:
    """One line, whatever an agent wrote."""
    text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
    if (more := len(text) - _LONGEST_VALUE) > 0:
        text = f"{text[:_LONGEST_VALUE]}... ({more:,} more characters in its entry below)"
    return visible(f"{label}: {text}")


def _time(iso: str) -> str:
    return visible(f"{iso[:10]} {iso[11:19]} UTC")


def _plain(line: str) -> bytes:
    """Which characters need an escape depends on Python's version, so escape them all."""
    return line.rstrip(" ").encode("ascii", "backslashreplace")
