"""Defaults and choices, in words that are the same under every Python and pydantic."""

import dataclasses
import inspect
import typing
from datetime import timedelta

EMPTY = inspect.Parameter.empty


def spelt(name, annotation, default=EMPTY):
    among = " | ".join(sorted(map(repr, choices(annotation))))
    return name + (among and f": {among}") + ("" if default is EMPTY else f" = {shown(default)}")


def choices(annotation):
    """The values of every `Literal` in it."""
    arguments = typing.get_args(annotation)
    if typing.get_origin(annotation) is typing.Literal:
        return set(arguments)
    return {choice for argument in arguments for choice in choices(argument)}


def default_of(field):
    """Of a dataclass's field, or a model's."""
    if not isinstance(field, dataclasses.Field):
        return EMPTY if field.is_required() else field.get_default(call_default_factory=True)
    if field.default_factory is not dataclasses.MISSING:
        return field.default_factory()
    return EMPTY if field.default is dataclasses.MISSING else field.default


def shown(value):
    if inspect.isclass(value) or inspect.isroutine(value):
        return value.__name__
    if isinstance(value, timedelta):
        return f"{value.total_seconds():.12g}s"
    return "..." if value is ... or " at 0x" in repr(value) else repr(value)
