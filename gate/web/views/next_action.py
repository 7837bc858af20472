"""The action that a reviewer comes to next."""

from gate.authorized.reader import Reader
from gate.web.views import lists
from gate.web.views.filters import ListFilter

_LOOKED_AT = 20


def next_action(reader: Reader, choice: ListFilter, id: str) -> str | None:
    """Return the id of the first action after this one, in that list, that they can approve."""
    # "mine" is the same queue without what they can't approve, however much of that lies between.
    state = "mine" if choice.oldest_first else choice.state
    onward = ListFilter.read(choice.but(state=state, after=id))
    found = lists.page(reader, onward, _LOOKED_AT).entries
    return next((one.action.id for one in found if one.can_approve and one.action.id != id), None)
