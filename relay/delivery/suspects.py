"""Finding the one action that makes its whole claim fail, so that the others can go."""

from collections.abc import Iterator
from contextlib import contextmanager

from gate.triage.backlog import FAILURES_ALONE
from outbox.errors import ConfigError
from outbox.store.actions.rows import ActionRow
from outbox.store.actions.transitions import Change, judge_again, put_off
from relay.database import is_overdue, is_passing

_UNCLAIMABLE = "unclaimable"


class Suspects:
    """The actions of one destination's failed claims. Each is tried alone until it is cleared."""

    def __init__(self) -> None:
        self._failures_alone: dict[str, int] = {}
        self._problem = ""
        self._is_their_turn = False
        self._others_go = False  # since an action was last set aside

    def narrow(self, picked: list[ActionRow]) -> list[ActionRow]:
        """One suspect, or all the rest, by turns."""
        failures = self._failures_alone.copy()  # A second claim may be under way.
        if not (suspects := [row for row in picked if row.id in failures]):
            return picked
        self._is_their_turn = not self._is_their_turn
        if self._is_their_turn or len(suspects) == len(picked):
            return [min(suspects, key=lambda row: failures[row.id])]
        return [row for row in picked if row.id not in failures]

    def set_aside(self, rows: list[ActionRow]) -> Change | None:
        """What to do instead of claiming a lone suspect that keeps failing.

        It keeps its approval until others have gone without it, since the fault may be everybody's.
        """
        if len(rows) != 1 or self._failures_alone.get(rows[0].id, 0) < FAILURES_ALONE:
            return None
        [row], why = rows, f"claiming it kept {self._problem}"
        is_its_own, self._others_go = self._others_go and row.error == _UNCLAIMABLE, False
        if is_its_own and not row.cancel_requested:
            return judge_again(row, _UNCLAIMABLE, review_required=why)
        return put_off(row, _UNCLAIMABLE, why)

    def note_a_claim(self) -> None:
        self._others_go = True

    @contextmanager
    def watching(self, rows: list[ActionRow]) -> Iterator[None]:
        """Blame these for an error that an action can cause, or else clear them."""
        failures = self._failures_alone
        try:
            yield
        except Exception as error:
            if is_overdue(error) or not (is_passing(error) or isinstance(error, ConfigError)):
                raising = f"raising {type(error).__name__}"
                self._problem = "taking too long" if is_overdue(error) else raising
                failures |= {row.id: failures.get(row.id, 0) + (len(rows) == 1) for row in rows}
            raise
        for row in rows if failures else ():
            failures.pop(row.id, None)
