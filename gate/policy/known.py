"""The values that an action has for a known list. Nothing here touches the database."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from gate.policy.cel.expressions import Expression, Failure
from gate.policy.groups import as_read
from gate.policy.measures import work_of_grouping
from gate.policy.recipients import LISTS
from gate.policy.view import View
from outbox.model.policy import KnownList
from outbox.payloads.encoding import digest
from outbox.payloads.mail_headers import parse_mailbox

MOST_VALUES = 1000  # of one action
LONGEST_VALUE = 1000

_MOST_PLACES = 5
_CONFUSED = str.maketrans("01i", "oll", " -._")


class Checklist:
    """One known list, compiled."""

    def __init__(self, name: str, known: KnownList, *, is_stored: bool = False) -> None:
        self.name = name
        self.expires_in = known.expires_in
        # What people's approvals taught holds only for the settings that it was read with.
        self.definition = digest(*(text.strip() for text in known.expressions.values()))
        self.expressions = {
            setting: Expression(text, f"known.{name}.{setting}", is_stored=is_stored)
            for setting, text in known.expressions.items()
        }

    def values(self, view: View) -> tuple[str, ...] | None:
        """The action's values, or None if the list doesn't cover it. Raises `Failure`."""
        when, values = self.expressions["when"], self.expressions["values"]
        view.check(when)
        if not any(map(when.holds, view.contexts_for(when))):
            return None
        view.check(values)
        found: dict[str, None] = {}
        for context in view.with_every_address(values):
            found |= dict.fromkeys(_texts(values.value(context)))
        if len(found) > MOST_VALUES:
            raise Failure(f"it has more than {MOST_VALUES} values")
        view.context.budget.spend(work_of_grouping([*filter(can_be_known, found)]))
        return tuple(found)

    def spelt(self, value: str) -> str:
        """A typed value as an action would have it: a mail spells each address's domain one way."""
        paths = {node.path for node in self.expressions["values"].tree.walk()}
        if paths & {("payload", name) for name in LISTS}:
            with suppress(ValueError):
                return parse_mailbox(value).address
        return value.strip()

    def in_words(self, some: Sequence[str], in_all: int, payload: object) -> str:
        """Name some of an action's values by their places. These words outlive its content."""
        noun = self.name.replace("_", " ")
        if not noun.endswith(("ss", "us", "is", "alias")):
            noun = noun.removesuffix("es" if noun.endswith("sses") else "s")
        if in_all == 1:
            return f"this {noun}"
        fields = self.expressions["values"].fields
        if fields.intersection(LISTS):
            fields |= {*LISTS}
        places: dict[str, str] = {}
        for place, value in _places(payload, fields, ""):
            places.setdefault(value, place)
        named = [places[value] for value in some[:_MOST_PLACES] if value in places]
        where = f" ({', '.join(named)}{', ...' * (len(named) < len(some))})" if named else ""
        nouns = noun + ("es" if noun.endswith("s") else "s")
        return f"{len(some)} of its {in_all} {nouns}{where}"


def mark_of(tenant: str, value: str) -> str:
    return digest("value", tenant, value)[2:]


def likeness_of(tenant: str, value: str) -> str:
    """The same for values that a person could confuse. It only ever warns."""
    plain = str(as_read(value)).replace("rn", "m").translate(_CONFUSED)
    return digest("likeness", tenant, plain)[2:34]


def can_be_known(value: str) -> bool:
    return bool(value.strip()) and len(value) <= LONGEST_VALUE


def _places(value: object, fields: frozenset[str], path: str) -> Iterator[tuple[str, str]]:
    """Each text under these fields, with its path. Any other field's name may be the agent's."""
    if isinstance(value, str):
        yield path.lstrip("."), value
    elif isinstance(value, list):
        for number, member in enumerate(value):
            yield from _places(member, fields, f"{path}[{number}]")
    elif isinstance(value, dict):
        for name in filter(fields.__contains__, value):
            yield from _places(value[name], fields, f"{path}.{name}")


def _texts(value: object) -> list[str]:
    members = value if isinstance(value, list) else [value]
    texts = [member for member in members if isinstance(member, str)]
    if len(texts) < len(members):
        raise Failure("its values aren't text")
    return texts
