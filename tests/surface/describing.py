"""Each snapshot, and how its text is made from the product."""

import json
import typing
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import click
from pydantic import BaseModel
from starlette.testclient import TestClient

from gate import Inbox
from outbox.cli import main
from outbox.config import Settings
from outbox.destination import Destination
from outbox.entry_points import declared
from outbox.function_destination import FunctionDestination
from outbox.notice_settings import Audience
from tests.surface import python_names

FOLDER = Path(__file__).parent


def each_command(command=main, path="outbox"):
    yield path, command
    if isinstance(command, click.Group):
        context = click.Context(command)
        for name in command.list_commands(context):
            yield from each_command(command.get_command(context, name), f"{path} {name}")


def commands():
    lines = []
    for path, command in each_command():
        lines += [path, *sorted(f"    {_parameter(one)}" for one in command.params)]
    return "".join(f"{line}\n" for line in lines)


def _parameter(parameter):
    if isinstance(parameter, click.Argument):
        words = ["ARGUMENT"]
    else:
        words = [*parameter.opts, *parameter.secondary_opts]
        words += [] if parameter.is_flag else ["|".join(getattr(parameter.type, "choices", "_"))]
    if type(parameter.default) in (str, int, float):
        words.append(f"(default {parameter.default})")
    words += ["(required)"] if parameter.required else []
    words += ["(repeats)"] if parameter.multiple or parameter.nargs == -1 else []
    return " ".join(words)


def configuration_keys():
    common = Destination.model_fields.keys()
    types = {name: entry.load() for name, entry in declared("outbox.destinations").items()}
    keys = [
        *_keys(Settings, ""),
        *_keys(Audience, "notices."),
        *_keys(Destination, "destinations.*."),
    ]
    for name, model in (types | {"@sender": FunctionDestination}).items():
        keys += _keys(model, f"destinations.{name}.", without=common)
    return sorted(keys)


def _keys(model, prefix, without=()):
    for name, field in model.model_fields.items():
        if name not in without:
            key = prefix + (field.alias or name)
            yield key + (" (required)" if field.is_required() else "")
            for table in _models_in(field.annotation):
                yield from _keys(table, f"{key}.")


def _models_in(annotation):
    if arguments := typing.get_args(annotation):
        return [model for argument in arguments for model in _models_in(argument)]
    return (
        [annotation] if isinstance(annotation, type) and issubclass(annotation, BaseModel) else []
    )


def openapi():
    """Without its prose, which may improve, and the version."""
    with TemporaryDirectory() as folder:
        config = Path(folder, "outbox.toml")
        config.write_text('database = "sqlite:///outbox.db"')
        with TestClient(Inbox(config), "http://127.0.0.1:8650") as client:
            document = client.get("/openapi.json").raise_for_status().json()
    del document["info"]
    return json.dumps(_without_prose(document), indent=1, sort_keys=True) + "\n"


def _without_prose(node):
    if isinstance(node, list):
        return list(map(_without_prose, node))
    if not isinstance(node, dict):
        return node
    return {
        name: _without_prose(value)
        for name, value in node.items()
        if not (name in ("description", "summary", "title") and isinstance(value, str))
    }


SNAPSHOTS = {
    "python.txt": partial(python_names.describe, python_names.MODULES),
    "adapters.txt": partial(python_names.describe, python_names.ADAPTERS),
    "commands.txt": commands,
    "configuration.txt": lambda: "".join(f"{key}\n" for key in configuration_keys()),
    "openapi.json": openapi,
}
