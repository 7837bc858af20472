"""The user's function as a framework sees it: without the session, and with its own context."""

import inspect
from collections.abc import Callable, Sequence
from functools import partial
from inspect import Parameter
from types import SimpleNamespace, UnionType
from typing import Annotated, Any, Union, get_args, get_origin, get_type_hints

from pydantic.fields import FieldInfo
from sqlalchemy.ext.asyncio import AsyncSession
from sqlalchemy.orm import Session

from outbox.errors import ConfigError
from outbox.runs.model.invoke import unbound

_POSITIONAL = (Parameter.POSITIONAL_ONLY, Parameter.POSITIONAL_OR_KEYWORD)
_VARIADIC = (Parameter.VAR_POSITIONAL, Parameter.VAR_KEYWORD)
_SESSIONS = (Session, AsyncSession)
_OUR_CONTEXT = "outbox_context"

Arguments = dict[str, Any]


class Signature:
    def __init__(
        self, function: Callable[..., Any], context_type: type, context_name: str | None = None
    ) -> None:
        """A parameter called `context_name` is the context even with no annotation."""
        inner = unbound(function)
        self.name: str = getattr(function, "__name__", "") or getattr(
            inner, "__name__", type(inner).__name__
        )
        if not self.name.isidentifier():
            raise ConfigError("a gated tool needs a name of its own, so write it with `def`")
        self.function = _plain(function)
        own_doc = vars(function).get("__doc__") if isinstance(function, partial) else None
        self._doc = own_doc or inspect.getdoc(inner) or inspect.getdoc(unbound(self.function))
        # What a partial fixes is the application's choice, which no model may see or replace.
        fixed = function.keywords if isinstance(function, partial) else {}
        written = inspect.signature(self.function).parameters
        parameters = [param for name, param in written.items() if name not in fixed]
        self._check_session(parameters[0] if parameters else None)
        rest = [self._typed(param) for param in parameters[1:]]
        for param in rest:
            if param.kind in _VARIADIC:
                raise ConfigError(
                    f"{self.name}: a model passes arguments by name, so not {param.name!r}"
                )
            if _declares(param, _SESSIONS):
                raise ConfigError(f"{self.name}: {param.name!r} is a session, so it must be first")
        self._positional = [param.name for param in rest if param.kind is Parameter.POSITIONAL_ONLY]
        self._contexts = [
            param.name
            for param in rest
            if _declares(param, context_type)
            or (param.name == context_name and param.annotation is Any)
        ]
        self.parameters = [param for param in rest if param.name not in self._contexts]
        self.aliases = {
            field.alias: param.name
            for param in self.parameters
            for field in (*get_args(param.annotation), param.default)
            if isinstance(field, FieldInfo) and field.alias
        }

    def for_function(self, context: object, arguments: Arguments) -> tuple[list[Any], Arguments]:
        """Return what follows the session in a call: by position, and by name."""
        named = arguments | dict.fromkeys(self._contexts, context)
        return [named.pop(name) for name in self._positional], named

    def wrap(
        self,
        handle: Callable[[Any, Arguments], Any],
        context_annotation: object,
        extra: Sequence[Parameter] = (),
    ) -> Callable[..., Any]:
        """Build the function that the framework inspects. It calls `handle(context, arguments)`."""
        name = next((name for name in self._contexts if not name.startswith("_")), _OUR_CONTEXT)
        first = Parameter(name, Parameter.POSITIONAL_OR_KEYWORD, annotation=context_annotation)
        named = [param.replace(kind=Parameter.KEYWORD_ONLY) for param in self.parameters]
        signature = inspect.Signature([first, *named, *extra], return_annotation=str)

        def call(*args: Any, **kwargs: Any) -> Any:
            if kwargs.keys() - signature.parameters.keys():  # The MCP SDK passes aliases.
                kwargs = {self.aliases.get(given, given): kwargs[given] for given in kwargs}
            bound = signature.bind(*args, **kwargs)
            bound.apply_defaults()
            arguments = dict(bound.arguments)
            return handle(arguments.pop(name), arguments)

        async def call_async(*args: Any, **kwargs: Any) -> Any:
            return await call(*args, **kwargs)

        # No `__wrapped__`, through which a framework would find the session again.
        wrapper: Any = call_async if inspect.iscoroutinefunction(handle) else call
        wrapper.__name__ = wrapper.__qualname__ = self.name
        wrapper.__doc__, wrapper.__signature__ = self._doc, signature
        types = {param.name: param.annotation for param in signature.parameters.values()}
        wrapper.__annotations__ = types | {"return": str}
        return wrapper  # type: ignore[no-any-return]

    def _check_session(self, first: Parameter | None) -> None:
        problem = f"{self.name} must take a session as its first argument"
        if first is None:
            raise ConfigError(problem)
        if first.name in ("self", "cls"):
            raise ConfigError(f"{problem}, not {first.name!r}; gate the method of an instance")
        try:
            first = self._typed(first)
        except ConfigError:  # A session's class is often imported only for the type checker.
            first = first.replace(annotation=Any)
        could_be = _declares(first, _SESSIONS) or not _classes(first.annotation)
        if first.kind not in _POSITIONAL or not could_be:
            raise ConfigError(f"{problem}, not {first.name!r}")

    def _typed(self, param: Parameter) -> Parameter:
        """Resolve an annotation that is text, in the user's module."""
        if param.annotation is param.empty:
            return param.replace(annotation=Any)
        source = inspect.unwrap(unbound(self.function))
        written = SimpleNamespace(__annotations__={param.name: param.annotation})
        variables = {one.__name__: one for one in getattr(source, "__type_params__", ())}
        try:
            types = get_type_hints(written, getattr(source, "__globals__", {}), variables, True)
        except (NameError, AttributeError, SyntaxError, TypeError) as problem:
            where = f"in the annotation of {param.name!r}"
            raise ConfigError(f"{self.name}: {where}, {problem}") from None
        return param.replace(annotation=types[param.name])


def _plain(function: Callable[..., Any]) -> Callable[..., Any]:
    """Replace a callable object with its method, which has the annotations and may be async."""
    if isinstance(function, partial):
        return partial(_plain(function.func), *function.args, **function.keywords)
    if inspect.isroutine(function) or hasattr(function, "__wrapped__"):
        return function
    return function.__call__  # type: ignore[operator, no-any-return]


def _declares(param: Parameter, kind: type | tuple[type, ...]) -> bool:
    return any(issubclass(one, kind) for one in _classes(param.annotation))


def _classes(annotation: Any) -> list[type]:
    """List the classes that an annotation allows, through unions, aliases and `Annotated`."""
    origin = get_origin(annotation) or annotation
    if origin is Annotated:
        return _classes(get_args(annotation)[0])
    if origin in (Union, UnionType):
        return [one for member in get_args(annotation) for one in _classes(member)]
    if type(origin).__name__ == "TypeAliasType":  # from `typing`, or from `typing_extensions`
        return _classes(origin.__value__)
    return [origin] if inspect.isclass(origin) and origin is not Any else []
