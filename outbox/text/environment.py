"""`${NAME}` in the configuration, read from the environment only when the value is needed."""

import os
import re
from typing import Any

from pydantic import GetCoreSchemaHandler
from pydantic_core import core_schema

from outbox.errors import ConfigError

_VARIABLE = re.compile(r"\$\{([A-Za-z_][A-Za-z0-9_]*)\}")


def unset_variable(value: object) -> str | None:
    """A variable that this value, or any part of it, needs and the environment lacks."""
    if isinstance(value, str):
        return next((name for name in _VARIABLE.findall(value) if not os.environ.get(name)), None)
    if isinstance(value, dict):
        value = list(value.values())
    return next(filter(None, map(unset_variable, value)), None) if isinstance(value, list) else None


def expand(value: Any) -> Any:
    """Fill in the variables that are set, and leave the others as they are written."""
    if isinstance(value, str):
        return _VARIABLE.sub(lambda match: os.environ.get(match[1]) or match[0], value)
    if isinstance(value, dict):
        return {name: expand(member) for name, member in value.items()}
    return [expand(member) for member in value] if isinstance(value, list) else value


def require_variables(value: object, where: str) -> None:
    if name := unset_variable(value):
        raise ConfigError(f"{where}: the environment variable {name} is not set")


class Secret:
    """A credential. It prints as stars, and only a process that sends needs it to be set."""

    __slots__ = ("_text",)

    def __init__(self, text: str) -> None:
        # A secret read from a file often ends in a newline that is no part of it.
        self._text = text.strip()

    def reveal(self) -> str:
        return self._text

    def __repr__(self) -> str:
        return "Secret('***')"

    @classmethod
    def __get_pydantic_core_schema__(
        cls, source: Any, handler: GetCoreSchemaHandler
    ) -> core_schema.CoreSchema:
        return core_schema.no_info_after_validator_function(
            cls, core_schema.str_schema(min_length=1)
        )
