"""The action that a reviewer comes to next."""

from gate.authorized.reader import Reader
from gate.web.views import lists
from gate.web.views.filters import ListFilter


def next_action(reader: Reader, choice: ListFilter, id: str) -> str | None:
    """Return the id of the first action after this one, in that list, that they can approve.

    What is assigned to a colleague is passed over.
    """
    can_hold_one = not choice.states or "pending" in choice.states
    return lists.first_free(reader, choice, id) if can_hold_one else None
