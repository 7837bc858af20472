"""The base of all payloads, and the register that finds a class by its kind."""

import math
import re
from collections.abc import Mapping
from typing import Any, ClassVar

from pydantic import ConfigDict, model_validator

from outbox.errors import InvalidInput
from outbox.text.validation import Model, field_path, suggestion

MAX_DEPTH = 32

_SURROGATE = re.compile(r"[\ud800-\udfff]")
_KIND = re.compile(r"[^\x00-\x1f\x7f-\x9f\ud800-\udfff]{1,255}")
payload_classes: dict[str, type["Payload"]] = {}


class Payload(Model):
    """Subclass this for your own actions. `kind` is the class name in snake case unless set."""

    model_config = ConfigDict(allow_inf_nan=False)

    kind: ClassVar[str] = ""

    @classmethod
    def __pydantic_init_subclass__(cls, *, register: bool = True, **options: Any) -> None:
        if not register:
            return
        fields = cls.__pydantic_fields__
        if "kind" in fields or any(
            field.serialization_alias == "kind" for field in fields.values()
        ):
            raise TypeError(
                f'{cls.__name__} can\'t have a field called kind; write `kind = "..."`, '
                "with no annotation, to name its kind"
            )
        if "kind" not in vars(cls):
            cls.kind = re.sub(
                r"(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])", "_", cls.__name__
            ).lower()
        if not isinstance(cls.kind, str) or not _KIND.fullmatch(cls.kind):
            raise TypeError(f"{cls.__name__}.kind must be one line of 1 to 255 characters")
        earlier = payload_classes.get(cls.kind)
        # The same name again is a module loaded twice, as `__main__` and as a plugin.
        if earlier and (earlier.__name__ != cls.__name__ or is_built_in(earlier)):
            raise TypeError(
                f"kind {cls.kind!r} is taken by {earlier.__module__}.{earlier.__name__}; "
                f'give {cls.__name__} its own with `kind = "..."`'
            )
        payload_classes[cls.kind] = cls

    def __init_subclass__(cls, *, register: bool = True, **options: Any) -> None:
        super().__init_subclass__(**options)

    @model_validator(mode="before")
    @classmethod
    def _fit_for_json(cls, data: Any) -> Any:
        check_json(data)
        return data

    def record_identity(self) -> str | None:
        """What this overwrites, if anything. Actions with the same identity keep their order."""
        return None

    def summary_line(self) -> str:
        """One line for lists. Reviewers always see the whole payload as well."""
        return f"{self.kind} {self.model_dump_json(exclude_unset=True)}"


class ForeignPayload(Payload, register=False):
    """A stored payload, `kind` included, whose class this process lacks or can't fit it to."""

    model_config = ConfigDict(extra="allow")

    def __getattribute__(self, name: str) -> Any:
        if name == "kind":
            return (self.__pydantic_extra__ or {}).get("kind", "")
        return super().__getattribute__(name)

    def summary_line(self) -> str:
        return f"{self.kind} {self.model_dump_json(exclude={'kind'})}"


def payload_class(kind: object) -> type[Payload]:
    if not isinstance(kind, str):
        raise InvalidInput(f"payload.kind: required; one of {', '.join(sorted(payload_classes))}")
    if kind not in payload_classes:
        raise InvalidInput(
            f"payload.kind: unknown kind {kind[:80]!r}; {suggestion(kind, payload_classes)}"
        )
    return payload_classes[kind]


def check_json(value: object, path: tuple[str | int, ...] = ()) -> None:
    """Refuse what JSON or UTF-8 can't carry, and nesting deep enough to hurt a reader."""
    if isinstance(value, str):
        if not value.isascii() and _SURROGATE.search(value):
            raise ValueError(f"{field_path('', path)} contains a lone surrogate")
    elif isinstance(value, float):
        if not math.isfinite(value):
            raise ValueError(f"{field_path('', path)} is {value}, which JSON can't hold")
    elif isinstance(value, (dict, list, tuple, Mapping)):
        if len(path) >= MAX_DEPTH:
            raise ValueError(f"{field_path('', path[:2])} is nested more than {MAX_DEPTH} deep")
        if not isinstance(value, (list, tuple)):
            for name, member in value.items():
                if _is_plain(name) and _is_plain(member):
                    continue
                place = (*path, str(name))
                check_json(name, place)
                check_json(member, place)
        else:
            for position, member in enumerate(value):
                if not _is_plain(member):
                    check_json(member, (*path, position))


def _is_plain(value: object) -> bool:
    return value.isascii() if type(value) is str else type(value) is int or value is None


def is_built_in(payload: type[Payload]) -> bool:
    return payload.__module__.startswith("outbox.payloads.")
