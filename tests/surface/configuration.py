"""The keys of outbox.toml and a workspace's limits, with their choices and defaults."""

import typing
from importlib.metadata import entry_points

from pydantic import BaseModel

from tests.support.inside.config import Audience, Settings
from tests.support.inside.plugins import Destination, FunctionDestination
from tests.support.inside.workspace import Limits
from tests.surface.values import EMPTY, default_of, spelt


def describe():
    types = {entry.name: entry.load() for entry in entry_points(group="outbox.destinations")}
    common = list(_keys(Destination))
    keys = [
        *_keys(Settings),
        *(f"notices.{key}" for key in _keys(Audience)),
        *(f"destinations.*.{key}" for key in common),
    ]
    for name, model in (types | {"@sender": FunctionDestination}).items():
        keys += (f"destinations.{name}.{key}" for key in _keys(model) if key not in common)
    yield from sorted(keys)
    for name, default in Limits().to_dict().items():
        yield spelt(f"Workspace {name}", None, default)


def _keys(model):
    for name, field in model.model_fields.items():
        key, default = field.alias or name, default_of(field)
        # A table's defaults are those of its keys.
        line = spelt(key, field.annotation, EMPTY if isinstance(default, BaseModel) else default)
        yield line + (" (required)" if field.is_required() else "")
        for table in _models_in(field.annotation):
            yield from (f"{key}.{inner}" for inner in _keys(table))


def _models_in(annotation):
    if arguments := typing.get_args(annotation):
        return [model for argument in arguments for model in _models_in(argument)]
    is_model = isinstance(annotation, type) and issubclass(annotation, BaseModel)
    return [annotation] if is_model else []
