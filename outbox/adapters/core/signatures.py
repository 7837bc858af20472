"""The user's function as a framework sees it: without the session, and with its own context."""

import inspect
from collections.abc import Callable, Sequence
from inspect import Parameter
from types import SimpleNamespace
from typing import Any, get_origin, get_type_hints

from sqlalchemy.ext.asyncio import AsyncSession
from sqlalchemy.orm import Session

from outbox.errors import ConfigError

_BY_NAME = (Parameter.POSITIONAL_OR_KEYWORD, Parameter.KEYWORD_ONLY)
_OUR_CONTEXT = "outbox_context"

Arguments = dict[str, Any]


class Signature:
    def __init__(self, function: Callable[..., Any], context_type: type) -> None:
        self._function = function
        self.name: str = getattr(function, "__name__", "")
        if not self.name.isidentifier():
            raise ConfigError("a gated tool needs a name of its own, so write it with `def`")
        parameters = list(inspect.signature(function).parameters.values())
        if not parameters or not _could_be_a_session(parameters[0]):
            raise ConfigError(f"{self.name} must take a session as its first argument")
        if odd := [param.name for param in parameters[1:] if param.kind not in _BY_NAME]:
            raise ConfigError(f"{self.name}: a model passes arguments by name, so not {odd[0]!r}")
        rest = _with_types(function, parameters[1:])
        self._context = next((param for param in rest if _is_context(param, context_type)), None)
        self.parameters = [param for param in rest if param is not self._context]

    def for_function(self, context: object, arguments: Arguments) -> Arguments:
        return arguments | ({self._context.name: context} if self._context else {})

    def wrap(
        self,
        handle: Callable[[Any, Arguments], Any],
        context_annotation: object,
        extra: Sequence[Parameter] = (),
    ) -> Callable[..., Any]:
        """Build the function that the framework inspects. It calls `handle(context, arguments)`."""
        name = self._context.name if self._context else _OUR_CONTEXT
        first = Parameter(name, Parameter.POSITIONAL_OR_KEYWORD, annotation=context_annotation)
        named = [param.replace(kind=Parameter.KEYWORD_ONLY) for param in self.parameters]
        signature = inspect.Signature([first, *named, *extra], return_annotation=str)

        def call(*args: Any, **kwargs: Any) -> Any:
            bound = signature.bind(*args, **kwargs)
            bound.apply_defaults()
            arguments = dict(bound.arguments)
            return handle(arguments.pop(name), arguments)

        async def call_async(*args: Any, **kwargs: Any) -> Any:
            return await call(*args, **kwargs)

        # No `__wrapped__`, through which a framework would find the session again.
        wrapper: Any = call_async if inspect.iscoroutinefunction(handle) else call
        wrapper.__name__ = wrapper.__qualname__ = self.name
        wrapper.__doc__, wrapper.__signature__ = inspect.getdoc(self._function), signature
        types = {param.name: param.annotation for param in signature.parameters.values()}
        wrapper.__annotations__ = types | {"return": str}
        return wrapper  # type: ignore[no-any-return]


def _could_be_a_session(first: Parameter) -> bool:
    declared = first.annotation
    is_class = inspect.isclass(declared) and declared not in (Parameter.empty, Any)
    is_positional = first.kind in (Parameter.POSITIONAL_ONLY, Parameter.POSITIONAL_OR_KEYWORD)
    return is_positional and (not is_class or issubclass(declared, Session | AsyncSession))


def _with_types(function: Callable[..., Any], parameters: list[Parameter]) -> list[Parameter]:
    """Resolve the annotations that are text, in the user's module."""
    written = {
        param.name: param.annotation for param in parameters if param.annotation is not param.empty
    }
    namespace = getattr(inspect.unwrap(function), "__globals__", {})
    try:
        types = get_type_hints(SimpleNamespace(__annotations__=written), namespace, None, True)
    except NameError as problem:
        raise ConfigError(f"{function.__name__}: in its annotations, {problem}") from None
    return [param.replace(annotation=types.get(param.name, Any)) for param in parameters]


def _is_context(parameter: Parameter, context_type: type) -> bool:
    declared = get_origin(parameter.annotation) or parameter.annotation
    return inspect.isclass(declared) and issubclass(declared, context_type)
