"""One name for each group of a total, however an agent spells it."""

import json
import unicodedata
from contextlib import suppress

from gate.access.quorum import person
from gate.policy.cel.expressions import Failure
from outbox.payloads.mail_headers import parse_mailbox
from outbox.text.escape import revealed

# The letters of other alphabets that pass for a Latin one, as small letters or as capitals.
_TWINS = {
    "CYRILLIC SMALL LETTER": {
        **{"A": "a", "VE": "b", "ES": "c", "KOMI DE": "d", "IE": "e", "EN": "h", "SHHA": "h"},
        **{"BYELORUSSIAN-UKRAINIAN I": "i", "JE": "j", "KA": "k", "PALOCHKA": "l", "EM": "m"},
        **{"O": "o", "ER": "p", "QA": "q", "DZE": "s", "TE": "t", "WE": "w", "HA": "x", "U": "y"},
    },
    "GREEK SMALL LETTER": {
        **{"ALPHA": "a", "BETA": "b", "EPSILON": "e", "ETA": "h", "IOTA": "i", "KAPPA": "k"},
        **{"MU": "m", "NU": "n", "OMICRON": "o", "RHO": "p", "TAU": "t", "CHI": "x"},
        **{"UPSILON": "y", "ZETA": "z"},
    },
    "LATIN SMALL LETTER": {"ALPHA": "a", "SCRIPT G": "g", "DOTLESS I": "i"},
}
_LOOKALIKES = str.maketrans(
    {
        unicodedata.lookup(f"{alphabet} {name}"): latin
        for alphabet, letters in _TWINS.items()
        for name, latin in letters.items()
    }
    | dict.fromkeys("\u2010\u2012\u2013\u2014\u2015\u2212", "-")
    | dict.fromkeys("\u02bc\u2018\u2019", "'")
)

Group = str | list["Group"]


def as_written(value: object) -> Group:
    """A group's name as text, so that 42, 42.0 and "42" can't serve as three groups."""
    if isinstance(value, list):
        return [as_written(member) for member in value]
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    if not (value is None or isinstance(value, str | int | float)):
        raise Failure("`by` must give text, a number, or a list of those")
    return str(value)


def as_read(group: Group, *, is_ordered: bool = False) -> Group:
    """One name for all groups that a person would read alike. Merging can only raise a total.

    A list that comes from the action is the same in any order, and with any member repeated.
    """
    if isinstance(group, str):
        return _plain(group)
    members = [as_read(member) for member in group]
    if is_ordered:
        return members
    distinct = {json.dumps(member): member for member in members}
    return members[0] if len(distinct) == 1 else [distinct[key] for key in sorted(distinct)]


def _plain(text: str) -> str:
    shown = revealed(text, "", lambda hidden: " " if hidden.isspace() else "")
    text = unicodedata.normalize("NFD", person(shown)).translate(_LOOKALIKES)
    text = unicodedata.normalize("NFC", text)
    if "@" in text:
        with suppress(ValueError):
            return parse_mailbox(text).address
    return text
