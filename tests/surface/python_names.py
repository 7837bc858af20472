"""The exports, with their members and signatures. Of types, only the choices are kept."""

import ast
import dataclasses
import inspect
import re
import typing
from importlib import import_module

from pydantic import BaseModel

from outbox import Proposal
from tests.surface.values import choices, default_of, shown, spelt

MODULES = ("outbox", "outbox.migrations", "outbox.runs", "outbox.workspace")
MODULES += ("gate", "relay", "relay.testing")
ADAPTERS = tuple(
    f"outbox.adapters.{name}" for name in ("langgraph", "mcp", "openai_agents", "pydantic_ai")
)

# Users get these from a method or a fixture, so their constructors are free to change.
MADE_BY_US = ("Run", "AsyncRun", "RunTransaction", "AsyncRunTransaction", "Receiver", "Attempt")

EMPTY = inspect.Parameter.empty


def describe(modules):
    for module in map(import_module, modules):
        for name in sorted(module.__all__):
            yield from _export(f"{module.__name__}.{name}", getattr(module, name))


def _export(path, value):
    if inspect.isfunction(value):
        yield from _call(path, value)
    elif inspect.isclass(value):
        bases = ", ".join(_visible_bases(value))
        yield f"class {path}({bases})"
        yield from (f"    {line}" for line in _members(value))
    else:
        yield f"{path}: {' | '.join(map(shown, typing.get_args(value))) or shown(value)}"


def _visible_bases(cls):
    for base in cls.__bases__:
        if _is_ours(base) and not _is_exported(base):
            yield from _visible_bases(base)
        elif base is not object:
            yield base.__name__


def _members(cls):
    ours = [base for base in cls.__mro__ if _is_ours(base)]
    fields = _fields(cls)
    yield from fields.values()
    if fields and cls.__name__ not in MADE_BY_US:
        parameters = inspect.signature(cls).parameters.values()
        if positional := [one.name for one in parameters if one.kind < one.KEYWORD_ONLY]:
            yield f"by position: {', '.join(positional)}"
    if (
        not fields
        and cls.__name__ not in MADE_BY_US
        and any("__init__" in vars(base) for base in ours)
    ):
        yield from _call("__init__", cls.__init__)
    names = {name for base in ours for name in (*vars(base), *_attributes(base))}
    for name in sorted(names - fields.keys() - {"model_config", "model_post_init"}):
        if not name.startswith("_") or name in ("__call__", "__enter__", "__aenter__"):
            member = getattr(cls, name, None)
            if inspect.isroutine(member) and callable(member):  # A cached property is no call.
                yield from _call(name, member)
            else:
                yield f"{name} = {member!r}" if name == "kind" and type(member) is str else name


def _fields(cls):
    if issubclass(cls, BaseModel):
        found = [(name, one.annotation, default_of(one)) for name, one in cls.model_fields.items()]
    elif dataclasses.is_dataclass(cls):
        found = [(one.name, one.type, default_of(one)) for one in dataclasses.fields(cls)]
    else:
        found = [(name, None, EMPTY) for name in getattr(cls, "_fields", ())]
    return {name: spelt(name, *rest) for name, *rest in found if not name.startswith("_")}


def _attributes(cls):
    assignments = re.findall(r"^ +(self\.[^=(\n]+) = ", inspect.getsource(cls), re.MULTILINE)
    return [name for left in assignments for name in re.findall(r"self\.(\w+)(?![\w.\[])", left)]


def _call(name, function):
    parameters = [
        one
        for parameter in inspect.signature(function).parameters.values()
        if parameter.name != "self"
        for one in _spelt_out(function, parameter)
    ]
    text = inspect.Signature(map(_bare, parameters), __validate_parameters__=False)
    yield f"{'async ' if inspect.iscoroutinefunction(function) else ''}{name}{text}"
    yield from (
        f"    {spelt(one.name, one.annotation)}" for one in parameters if choices(one.annotation)
    )


def _spelt_out(function, parameter):
    """`**options: Unpack[Options]` stands for the keywords that it names."""
    if typing.get_origin(parameter.annotation) is not typing.Unpack:
        yield parameter
        return
    [options] = typing.get_args(parameter.annotation)
    if isinstance(options, typing.ForwardRef):
        options = _imported_by(function, options.__forward_arg__)
    model = _model_behind(options)
    for name in sorted(options.__required_keys__ | options.__optional_keys__):
        field = model.model_fields.get(name)
        default = default_of(field) if field else EMPTY
        if default is EMPTY and name in options.__optional_keys__:
            default = ...
        annotation = field.annotation if field else EMPTY
        yield inspect.Parameter(
            name, parameter.KEYWORD_ONLY, default=default, annotation=annotation
        )


def _imported_by(function, name):
    """What a quoted annotation means. Only type checkers run its import."""
    source = ast.parse(inspect.getsource(inspect.getmodule(function)))
    imports = (node for node in ast.walk(source) if isinstance(node, ast.ImportFrom))
    module = next(node.module for node in imports if name in (one.name for one in node.names))
    return getattr(import_module(module), name)


def _model_behind(options):
    """The model that supplies these keywords' defaults: the nearby one with most of them."""
    nearby = filter(inspect.isclass, vars(inspect.getmodule(options)).values())
    models = [Proposal, *(one for one in nearby if BaseModel in one.__mro__[1:])]
    return max(models, key=lambda one: len(one.model_fields.keys() & options.__annotations__))


def _bare(parameter):
    default = EMPTY if parameter.default is EMPTY else _Text(shown(parameter.default))
    return parameter.replace(annotation=EMPTY, default=default)


class _Text(str):
    __repr__ = str.__str__


def _is_ours(cls):
    return cls.__module__.partition(".")[0] in ("outbox", "gate", "relay")


def _is_exported(cls):
    return any(cls.__name__ in import_module(module).__all__ for module in MODULES)
