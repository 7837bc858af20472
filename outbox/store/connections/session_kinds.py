"""Reading, from a function's first parameter, which kind of session it wants."""

import ast
import inspect
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import lru_cache, partial
from importlib import import_module
from types import ModuleType, SimpleNamespace, UnionType
from typing import Annotated, Any, Union, get_args, get_origin, get_type_hints

from sqlalchemy.ext.asyncio import AsyncSession, async_scoped_session, async_sessionmaker
from sqlalchemy.orm import Session, scoped_session, sessionmaker

Maker = Callable[[], Session | AsyncSession]


def maker_for(function: Callable[..., Any]) -> Maker:
    """Return the sessionmaker or class in the annotation, or else the plain `Session`."""
    first = next(iter(inspect.signature(function).parameters.values()), None)
    if first is None or first.annotation is first.empty:
        return Session
    return next(_makers_in(_resolve(first.annotation, function)), Session)


def flask_session_class() -> type[Session] | None:
    """Flask-SQLAlchemy's session class, if the application has imported it."""
    return getattr(sys.modules.get("flask_sqlalchemy.session"), "Session", None)


def _makers_in(declared: object) -> Iterator[Maker]:
    if isinstance(declared, sessionmaker | async_sessionmaker):
        yield declared
    elif isinstance(declared, scoped_session | async_scoped_session):
        yield declared.session_factory
    elif get_origin(declared) in (Annotated, Union, UnionType):
        parts = get_args(declared)
        # A sessionmaker in the metadata says more than the class before it.
        for part in reversed(parts) if get_origin(declared) is Annotated else parts:
            yield from _makers_in(part)
    elif type(declared).__name__ == "TypeAliasType":
        yield from _makers_in(getattr(declared, "__value__", None))
    elif inspect.isclass(declared) and issubclass(declared, Session | AsyncSession):
        # Flask-SQLAlchemy's adds only routing, for which it needs an application.
        yield Session if declared is flask_session_class() else declared


def _resolve(annotation: object, function: Callable[..., Any]) -> object:
    """Evaluate what is written as text. What can't be evaluated declares nothing."""
    while isinstance(function := inspect.unwrap(function), partial):
        function = function.func
    module = inspect.getmodule(function)
    namespace = getattr(function, "__globals__", None) or getattr(module, "__dict__", {})
    holder = SimpleNamespace(__annotations__={"session": annotation})
    late: dict[str, object] = {}
    while True:
        try:
            return get_type_hints(holder, namespace, late, include_extras=True)["session"]
        except NameError as missing:
            name = missing.name or ""
            if not module or name in late or (found := _imported_as(name, module)) is None:
                return None
            late[name] = found
        except (TypeError, SyntaxError, AttributeError):
            return None


@lru_cache(maxsize=256)
def _imported_as(name: str, module: ModuleType) -> object:
    """Import what the module imports only under `if TYPE_CHECKING`, where linters move it."""
    with suppress(OSError, TypeError, ImportError, AttributeError):
        for node in ast.walk(ast.parse(inspect.getsource(module))):
            if not isinstance(node, ast.Import | ast.ImportFrom):
                continue
            for alias in node.names:
                if (alias.asname or alias.name.partition(".")[0]) != name:
                    continue
                if isinstance(node, ast.Import):
                    imported = import_module(alias.name)
                    return imported if alias.asname else sys.modules[name]
                home = import_module("." * node.level + (node.module or ""), module.__package__)
                return getattr(home, alias.name)
    return None
