"""The exports, with their members and signatures. Types are left out: their text varies."""

import dataclasses
import inspect
import re
import sys
import typing
from importlib import import_module

from pydantic import BaseModel

MODULES = ("outbox", "outbox.migrations", "outbox.runs", "outbox.workspace")
MODULES += ("gate", "relay", "relay.testing")
ADAPTERS = tuple(
    f"outbox.adapters.{name}" for name in ("langgraph", "mcp", "openai_agents", "pydantic_ai")
)

# Users get these from a method or a fixture, so their constructors are free to change.
MADE_BY_US = ("Run", "AsyncRun", "RunTransaction", "AsyncRunTransaction", "Receiver", "Attempt")


def describe(modules):
    return "".join(
        f"{line}\n"
        for module in map(import_module, modules)
        for name in sorted(module.__all__)
        for line in _export(f"{module.__name__}.{name}", getattr(module, name))
    )


def _export(path, value):
    if inspect.isfunction(value):
        yield _call(path, value)
    elif inspect.isclass(value):
        bases = ", ".join(_visible_bases(value))
        yield f"class {path}({bases})"
        yield from (f"    {line}" for line in _members(value))
    else:
        yield f"{path}: {' | '.join(map(_name, typing.get_args(value))) or _name(value)}"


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
    if (
        not fields
        and cls.__name__ not in MADE_BY_US
        and any("__init__" in vars(base) for base in ours)
    ):
        yield _call("__init__", cls.__init__)
    names = {name for base in ours for name in (*vars(base), *_attributes(base))}
    for name in sorted(names - fields.keys() - {"model_config", "model_post_init"}):
        if not name.startswith("_") or name in ("__call__", "__enter__", "__aenter__"):
            member = getattr(cls, name, None)
            if inspect.isroutine(member):
                yield _call(name, member)
            else:
                yield f"{name} = {member!r}" if name == "kind" and type(member) is str else name


def _fields(cls):
    if issubclass(cls, BaseModel):
        defaults = {
            name: ... if field.is_required() else field.get_default(call_default_factory=True)
            for name, field in cls.model_fields.items()
        }
    elif dataclasses.is_dataclass(cls):
        defaults = {
            field.name: ... if field.default is dataclasses.MISSING else field.default
            for field in dataclasses.fields(cls)
        }
    else:
        defaults = dict.fromkeys(getattr(cls, "_fields", ()), ...)
    return {
        name: name if default is ... else f"{name} = {_name(default)}"
        for name, default in defaults.items()
        if not name.startswith("_")
    }


def _attributes(cls):
    assignments = re.findall(r"^ +(self\.[^=(\n]+) = ", inspect.getsource(cls), re.MULTILINE)
    return [name for left in assignments for name in re.findall(r"self\.(\w+)(?![\w.\[])", left)]


def _call(name, function):
    signature = inspect.signature(function)
    parameters = [
        spelt
        for parameter in signature.parameters.values()
        if parameter.name != "self"
        for spelt in _spelt_out(parameter)
    ]
    text = str(inspect.Signature(parameters, __validate_parameters__=False))
    return f"{'async ' if inspect.iscoroutinefunction(function) else ''}{name}{text}"


def _spelt_out(parameter):
    """`**options: Unpack[Options]` stands for the keywords that it names."""
    if typing.get_origin(parameter.annotation) is not typing.Unpack:
        default = parameter.default
        shown = default if default is parameter.empty else _Text(_name(default))
        return [parameter.replace(annotation=parameter.empty, default=shown)]
    [options] = typing.get_args(parameter.annotation)
    if isinstance(options, typing.ForwardRef):
        options = _typed_dict(options.__forward_arg__)
    keywords = sorted(options.__required_keys__ | options.__optional_keys__)
    return [
        inspect.Parameter(one, parameter.KEYWORD_ONLY, default=_Text("...")) for one in keywords
    ]


def _typed_dict(name):
    """For one that its user imports only while type checking."""
    for module in MODULES:
        import_module(module)
    modules = [one for path, one in list(sys.modules.items()) if path.startswith("outbox.")]
    [found] = {vars(one)[name] for one in modules if typing.is_typeddict(vars(one).get(name))}
    return found


class _Text(str):
    __repr__ = str.__str__


def _name(value):
    if inspect.isclass(value) or inspect.isroutine(value):
        return value.__name__
    return "..." if " at 0x" in repr(value) else repr(value)


def _is_ours(cls):
    return cls.__module__.partition(".")[0] in ("outbox", "gate", "relay")


def _is_exported(cls):
    return any(cls.__name__ in import_module(module).__all__ for module in MODULES)
