"""The commands, with their flags and arguments."""

import click

from tests.support.inside.commands import main


def each_command(command=main, path="outbox"):
    yield path, command
    if isinstance(command, click.Group):
        context = click.Context(command)
        for name in command.list_commands(context):
            yield from each_command(command.get_command(context, name), f"{path} {name}")


def describe():
    for path, command in each_command():
        yield path
        yield from sorted(f"    {_parameter(one)}" for one in command.params)


def _parameter(parameter):
    if isinstance(parameter, click.Argument):
        words = ["ARGUMENT"]
    else:
        words = [*parameter.opts, *parameter.secondary_opts]
        words += [] if parameter.is_flag else ["|".join(getattr(parameter.type, "choices", "_"))]
    if type(parameter.default) in (str, int, float) or parameter.default is True:
        words.append(f"(default {parameter.default})")
    words += ["(required)"] if parameter.required else []
    words += ["(repeats)"] if parameter.multiple or parameter.nargs == -1 else []
    return " ".join(words)
