"""Which call a tool is answering, and what its model has been told before."""

import json
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from outbox.payloads.encoding import digest
from outbox.runs.model.values import arguments_text
from outbox.store.actions.rows import ID_LENGTH

# How `Action.explain()` begins. An action that is only mentioned in passing doesn't count.
_EXPLAINED = re.compile(rf"Action ([a-z2-7]{{{ID_LENGTH}}})")


class Request(NamedTuple):
    """A tool call, as the model wrote it."""

    id: str | None
    tool: str
    arguments: object


class Reply(NamedTuple):
    """What a tool answered, earlier in the history."""

    id: str | None
    content: object


@dataclass(frozen=True, slots=True, kw_only=True)
class Call:
    identity: str  # the same whenever this very call is run again
    wording: str  # the same for the same tool and arguments, under any id
    turn: str
    # The model knows of the actions that were explained to it, and of a turn's calls to a tool.
    told: frozenset[str]
    knows: Callable[[str, str], bool]


def call_in(
    turn: Sequence[Request],
    earlier: Sequence[Reply],
    id: str | None,
    tool: str,
    arguments: Mapping[str, Any],
) -> Call:
    """Identify a call by the parallel calls of its `turn`, and the replies that came `earlier`.

    An id alone names no call, since some model servers give every call the same one.
    """
    namesakes = [request for request in turn if (request.id, request.tool) == (id, tool)]
    if len(namesakes) == 1:
        # Not the arguments that we were passed: a resume can replace those.
        own = namesakes[0]
    else:
        own = Request(id, tool, arguments_text(arguments, "arguments"))
    ids = {id, *(request.id for request in turn)}
    mark = fingerprint(turn or own, sum(reply.id in ids for reply in earlier))
    return Call(
        identity=fingerprint(mark, own),
        wording=fingerprint(tool, own.arguments),
        turn=mark,
        told=told_in(earlier),
        knows=lambda other_turn, _tool: other_turn == mark,
    )


def told_in(replies: Iterable[Reply]) -> frozenset[str]:
    """Collect the ids of the actions that these replies explained to the model."""
    return frozenset(id for reply in replies for id in _EXPLAINED.findall(str(reply.content)))


def fingerprint(*parts: object) -> str:
    return digest(json.dumps(parts, sort_keys=True, default=str))[2:34]
