"""Who did something, as the audit trail records it."""

from typing import Literal, Self

from outbox.text.validation import Model, Name, validate

# An operator holds the database's credentials and declares their own name. A reviewer has proved
# theirs to the inbox.
ActorType = Literal["agent", "operator", "reviewer", "policy", "relay"]


class Actor(Model):
    type: ActorType
    name: Name

    @classmethod
    def named(cls, type: ActorType, name: str) -> Self:
        return validate(cls, {"type": type, "name": name}, where=type)
