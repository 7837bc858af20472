"""Whether the people who have approved are enough. Nothing here touches the database."""

import unicodedata
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from outbox.store.actions.terms import ANYONE, StandIns

Needs = Mapping[str, int]  # how many people, by role or ANYONE


@dataclass(frozen=True, slots=True)
class Approver:
    roles: Collection[str]
    is_interested: bool  # the action is on their behalf, or they edited it last


@dataclass(frozen=True, slots=True)
class _Seat:
    role: str
    must_be_independent: bool
    stand_in: frozenset[str] | None

    def suits(self, approver: Approver) -> bool:
        if self.must_be_independent and approver.is_interested:
            return False
        return self.role in approver.roles or bool(
            self.stand_in and self.stand_in.issubset(approver.roles)
        )


def person(name: str) -> str:
    """Normalise a name, so that Ana and ANA aren't two people."""
    visible = "".join(c for c in name if unicodedata.category(c) != "Cf")
    folded = unicodedata.normalize("NFKC", visible).casefold()
    return " ".join(unicodedata.normalize("NFKC", folded).split())  # Folding can split an accent.


def combined(*all_needs: Needs) -> dict[str, int]:
    """Merge several needs into the least that satisfies them all."""
    roles = dict.fromkeys(role for needs in all_needs for role in needs)
    return {role: max(needs.get(role, 0) for needs in all_needs) for role in roles}


def has_a_say(needs: Needs, roles: Collection[str], stand_ins: StandIns | None = None) -> bool:
    if any(wanted.issubset(roles) for wanted in (stand_ins or {}).values()):
        return True
    seats = sum(people for role, people in needs.items() if role != ANYONE)
    return needs.get(ANYONE, 1) > seats or any(role in needs for role in roles)


def missing(
    needs: Needs, approvers: Sequence[Approver], stand_ins: StandIns | None = None
) -> str | None:
    """Say in words whose approval is still wanted, or return None if nobody's is.

    A person fills one seat, however many roles they have. Each role keeps one seat for somebody
    who has no interest in the action. An escalation changes who may fill a seat, and removes none.
    """
    seats = [
        _Seat(role, number == 0, (stand_ins or {}).get((role, number)))
        for role, people in needs.items()
        if role != ANYONE
        for number in range(people)
    ]
    taken: dict[int, _Seat] = {}
    empty = Counter(seat.role for seat in seats if not _fill(seat, approvers, taken, set()))
    wanted = [f"{_people(count)} in {role}" for role, count in empty.items()]
    others = needs.get(ANYONE, 1) - len(approvers) - empty.total()
    if not empty and all(approver.is_interested for approver in approvers):
        others = max(others, 1)
    if others > 0:
        rest = "1 other" if others == 1 else f"{others} others"
        wanted.append(rest if wanted else _people(others))
    if not wanted:
        return None
    if not approvers and wanted == [_people(1)]:
        return "a reviewer's decision"
    words = f"{'further ' if approvers else ''}approval by {' and '.join(wanted)}"
    if any(approver.is_interested for approver in approvers):
        words += " (whoever asked for it or edited it can't approve it alone)"
    return words


def _fill(
    seat: _Seat, approvers: Sequence[Approver], taken: dict[int, _Seat], tried: set[int]
) -> bool:
    """Find an approver for the seat, moving others to other seats if need be."""
    for number, approver in enumerate(approvers):
        if number not in tried and seat.suits(approver):
            tried.add(number)
            if number not in taken or _fill(taken[number], approvers, taken, tried):
                taken[number] = seat
                return True
    return False


def _people(count: int) -> str:
    return "1 person" if count == 1 else f"{count} people"
