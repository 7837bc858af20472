"""The colleagues to whom actions can be assigned."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from gate.access.covers import running_covers
from gate.access.quorum import has_a_say
from gate.authorized.reader import Reader
from gate.authorized.team import assignable
from gate.web.views.action_row import Entry


@dataclass(frozen=True, slots=True)
class Colleague:
    name: str
    has_a_say: bool  # in all of the actions


def colleagues(reader: Reader, found: Sequence[Entry]) -> list[Colleague]:
    """List who can be given these actions, starting with those who can approve them."""
    if not any(entry.is_undecided for entry in found):
        return []
    lent = defaultdict(list)
    for cover in running_covers(reader.connection):
        lent[cover.name].append(cover.role)
    demands = [(entry.terms.needs, entry.terms.stand_ins(entry.row.now)) for entry in found]
    people = []
    for one in assignable(reader.connection, {entry.row.tenant for entry in found}):
        roles = (*one.roles, *lent[one.name])
        can = all(has_a_say(needs, roles, stand_ins) for needs, stand_ins in demands)
        people.append(Colleague(one.name, can))
    return sorted(people, key=lambda one: not one.has_a_say)
