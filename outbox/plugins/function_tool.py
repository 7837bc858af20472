"""A user's function as a tool, which the client that holds it and the relay read in one way."""

import inspect
from collections import Counter
from collections.abc import Callable, Mapping
from contextlib import suppress
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import partial
from inspect import Parameter
from types import SimpleNamespace
from typing import Any, get_args, get_type_hints

from pydantic import JsonValue, PydanticUserError, TypeAdapter

from outbox.errors import ConfigError, InvalidInput
from outbox.model.tool import Tool
from outbox.payloads.encoding import canonical_json, digest
from outbox.payloads.tool_call import ToolCall
from outbox.plugins.attempt import Attempt
from outbox.plugins.function_arguments import Argument

HELD = "__outbox_held__"  # the attribute by which a held function leads to its `FunctionTool`
_KEY = "idempotency_key"

# By "module:name", for a name that a framework's decorator has since bound to an object of its own.
held_at: dict[str, "FunctionTool"] = {}


@dataclass(slots=True)
class Running:
    """An approved call in the relay, for the held functions that it calls in turn."""

    attempt: Attempt
    lasting_key: str
    given: set[str] = field(default_factory=set)  # the inner calls' keys, in this attempt
    # By tenant and prefix, the keys and ids of those that it had made before.
    earlier: dict[tuple[str, str], dict[str, str]] = field(default_factory=dict)
    _calls: Counter[str] = field(default_factory=Counter)

    def key_for(self, destination: str, call: ToolCall) -> str:
        """A key for the next inner call, which any later try would give the same call again."""
        prefix = f"outbox-part:{digest(self.lasting_key, destination, call.tool)[2:34]}"
        same = f"{prefix}:{digest(prefix, canonical_json(call.arguments))[2:34]}"
        self._calls[same] += 1
        self.given.add(key := f"{same}:{self._calls[same]}")
        return key


running: ContextVar[Running | None] = ContextVar("running", default=None)


class FunctionTool:
    def __init__(self, function: Callable[..., Any], name: str | None = None) -> None:
        self.function, inner = function, function
        fixed: set[str] = set()  # A partial's keywords are no model's to see or to change.
        while isinstance(inner, partial):
            fixed, inner = fixed | inner.keywords.keys(), inner.func
        self.name: str = name or getattr(function, "__name__", "")
        if not (callable(function) and isinstance(self.name, str) and self.name.isidentifier()):
            raise ConfigError(
                f"expected a function with a name, got {type(function).__name__}; "
                'hold a partial or a lambda with name="..."'
            )
        self.doc = inspect.getdoc(inner)
        body = inner if inspect.isroutine(inner) else type(inner).__call__
        layers = (body, inspect.unwrap(body))
        self.is_async = any(map(inspect.iscoroutinefunction, layers))
        if inspect.isgeneratorfunction(layers[1]) or inspect.isasyncgenfunction(layers[1]):
            raise ConfigError(f"{self.name} is a generator, so calling it would do nothing")
        try:
            found = inspect.signature(function).parameters.values()
        except ValueError:
            raise ConfigError(f"{self.name} has no signature; wrap it in a `def`") from None
        namespace = getattr(layers[1], "__globals__", {})
        self._all = [one.replace(annotation=_type_of(one, namespace)) for one in found]
        if self._all and self._all[0].name == "self":
            raise ConfigError(f"{self.name} needs its `self`, so hold the method of an instance")
        self._reserved = fixed | {one.name for one in self._all if one.kind is not one.VAR_KEYWORD}
        # The parameters that the relay fills in.
        self.supplied = {one.name for one in self._all if _is_supplied(one)} - fixed
        self._arguments: dict[str, Argument] = {}
        for one in self._all:
            if one.name not in fixed and not _is_supplied(one):
                self._add(one)
        offered = self._offered()
        self.signature = inspect.Signature(offered, return_annotation=str)
        self._rest = next((one.name for one in offered if one.kind is one.VAR_KEYWORD), "")
        self._others = self._arguments.pop(self._rest, None)
        # Only those that JSON holds. An SDK's mark for "unset" stays the function's own business.
        self._defaults: dict[str, JsonValue] = {}
        for name, argument in self._arguments.items():
            if argument.default is not Parameter.empty:
                with suppress(InvalidInput):
                    self._defaults[name] = argument.written(name, argument.default)

    def _add(self, parameter: Parameter) -> None:
        try:
            self._arguments[parameter.name] = Argument(parameter)
        except PydanticUserError:
            if parameter.default is parameter.empty or parameter.kind is parameter.POSITIONAL_ONLY:
                raise ConfigError(
                    f"{self.name}: JSON can't hold its parameter {parameter.name!r}; "
                    "fix that with functools.partial, or take an id instead"
                ) from None
            self._arguments[parameter.name] = Argument(parameter.replace(annotation=Any))

    def _offered(self) -> list[Parameter]:
        """What follows the key goes by name, or a caller's own key would be taken for it."""
        offered, follows_key = [], False
        has_rest = any(one.kind is one.VAR_POSITIONAL for one in self._all)
        for one in self._all:
            follows_key |= one.name == _KEY
            if follows_key and one.kind is one.POSITIONAL_OR_KEYWORD and not has_rest:
                one = one.replace(kind=Parameter.KEYWORD_ONLY)
            offered.append(one)
        return [one for one in offered if one.name in self._arguments]

    @property
    def takes_any_name(self) -> bool:
        return self._others is not None

    def definition(self, path: str) -> Tool:
        """It includes the path, so that no approval passes to another function of this name."""
        arguments = self._arguments | ({"**": self._others} if self._others else {})
        schemas, shared = TypeAdapter.json_schemas(
            [(name, "validation", one.adapter) for name, one in arguments.items()]
        )
        fields = {name: schema.get("items", {}) for (name, _), schema in schemas.items()}
        for name, default in self._defaults.items():
            fields[name] = fields[name] | {"default": default}
        for model in shared.get("$defs", {}).values():
            for about in model.get("properties", {}).values():
                if about.get("default", ...) is None:  # Triage would fill it in, and so set it.
                    del about["default"]
        required = [name for name, one in self._arguments.items() if one.default is Parameter.empty]
        schema = {"$comment": path, "type": "object", "required": required, **shared}
        schema |= {"additionalProperties": fields.pop("**", False), "properties": fields}
        return Tool(name=self.name, description=self.doc, input_schema=schema)

    def named(self, args: tuple[object, ...], kwargs: Mapping[str, object]) -> dict[str, object]:
        """A call's arguments by name, with the defaults, and with `**kwargs` among the others."""
        given = dict(self.signature.bind(*args, **kwargs).arguments)
        rest: dict[str, object] = given.pop(self._rest, {})
        if taken := sorted(rest.keys() & self._reserved):
            raise InvalidInput(f"{taken[0]}: a call can't set it by name")
        defaults = {name: one.default for name, one in self._arguments.items()}
        return defaults | given | rest

    def written(self, named: Mapping[str, object]) -> dict[str, JsonValue]:
        plain = {}
        for name, value in named.items():
            argument = self._argument(name)
            if value is not argument.default or name in self._defaults:
                plain[name] = argument.written(name, value)
            elif value is Parameter.empty:
                raise InvalidInput(f"{name}: required")
        return plain

    def read(self, plain: Mapping[str, object]) -> dict[str, object]:
        defaults = {name: one.default for name, one in self._arguments.items()}
        return defaults | {name: self._argument(name).read(name, plain[name]) for name in plain}

    def _argument(self, name: str) -> Argument:
        if argument := self._arguments.get(name) or (name not in self._reserved and self._others):
            return argument
        raise InvalidInput(f"{name}: a call can't set it")

    def bound(self, named: Mapping[str, object], attempt: Attempt) -> Callable[[], Any]:
        """The function itself, ready to be called with these arguments."""
        values: dict[str, Any] = dict(named)
        for name in self.supplied:
            values[name] = attempt.idempotency_key if name == _KEY else attempt
        whole = inspect.Signature(self._all)
        arguments = {name: values.pop(name) for name in self._reserved & values.keys()}
        call = inspect.BoundArguments(whole, arguments | {self._rest: values})
        return partial(self.function, *call.args, **call.kwargs)


def _is_supplied(parameter: Parameter) -> bool:
    declared = parameter.annotation
    return parameter.name == _KEY or Attempt in (declared, *get_args(declared))


def _type_of(parameter: Parameter, namespace: dict[str, Any]) -> object:
    """SDKs name types that only a type checker imports. Such a parameter takes plain data."""
    if parameter.annotation is not parameter.empty:
        written = SimpleNamespace(__annotations__={"it": parameter.annotation})
        with suppress(NameError, AttributeError, TypeError):
            return get_type_hints(written, namespace, None, True)["it"]
    return Any
