"""`${NAME}` in the configuration, read from the environment only when the value is needed."""

import os
import re
from pathlib import Path
from typing import Any

from pydantic import GetCoreSchemaHandler
from pydantic_core import core_schema

from outbox.errors import ConfigError
from outbox.text.validation import field_path

_VARIABLE = re.compile(r"\$\{([A-Za-z_][A-Za-z0-9_]*)\}")
# `${$}`, `${%}` and `${{}` stand for the sign inside. `$${NAME}` is a dollar and then a variable.
_VARIABLE_OR_SIGN = re.compile(rf"{_VARIABLE.pattern}|\$\{{([$%{{])\}}")

# Passwords, URLs and rules have these signs too, so within them only such names count.
_NAME = r"(?:[A-Z][A-Z0-9_]+|[A-Za-z][A-Za-z0-9]*_\w+)"
_NEAR_MISSES = {
    "${...}, with more or less than a name inside": (
        r"\$ ?\{+\s*(?:\d*[^\W\d]|[.!#$}])|\$\{$|\$[A-Za-z_]\w*\}"
    ),
    "$(NAME)": r"\$[(\[]\s*[A-Za-z_][^()\[\]]*[)\]]",
    "$NAME": (
        rf"(?<![^\s/:@=,;'\"(\[_.?&-])\${_NAME}\b|\$[A-Z][A-Z0-9]*_[A-Z0-9_]+\b"
        r"|^\s*(?:Bearer |Basic )?\$[A-Za-z]+\s*$|\$(?i:env)[:{]"
    ),
    # Not the %C3%A9 of a URL.
    "%NAME%": rf"%(?![0-9A-Fa-f]{{2}}\w*%[0-9A-Fa-f]{{2}}){_NAME}%|^\s*%[A-Za-z]\w+%\s*$",
    "{{NAME}}": (
        rf"\{{\{{\s*(?:{_NAME}\s*\}}|\.?(?i:env|secrets)\b)"
        r"|^\s*(?:Bearer |Basic )?\{\{\s*\w+\s*\}\}\s*$"
    ),
    "{NAME}": r"\{[A-Z][A-Z0-9]*_[A-Z0-9_]+\}|^\s*(?:Bearer |Basic )?#?\{[A-Z][A-Z0-9]+\}\s*$",
    "env:NAME": r"^\s*(?i:(?:os\.|process\.)?(?:get)?env(?:iron)?)[:.(\[]['\"]?[A-Z][A-Z0-9_]+\b",
}
_BARE = re.compile(r"\$([A-Za-z_]\w+)|%([A-Za-z_]\w+)%|\{\{\s*(\w+)\s*\}\}")

# The folder of the file that named each variable. Values are filled in far from their file.
_named_in: dict[str, Path] = {}


def check_references(value: object, folder: Path, where: str = "") -> None:
    """Refuse what looks like a variable and isn't one, since it would be sent as it stands."""
    if isinstance(value, dict):
        for name, member in value.items():
            if _VARIABLE.search(name):
                raise ConfigError(f"{field_path(where, [name])}: a key can't hold a variable")
            check_references(member, folder, field_path(where, [name]))
    elif isinstance(value, list):
        for position, member in enumerate(value):
            check_references(member, folder, field_path(where, [position]))
    elif isinstance(value, str):
        _named_in.update(dict.fromkeys(_VARIABLE.findall(value), folder))
        # The message gives only the form, since the text may be a password.
        if form := _near_miss(_VARIABLE_OR_SIGN.sub(lambda one: "/" if one[1] else "\0", value)):
            sign = form[0] if form[0] in "$%{" else None
            escape = f"; to keep the text as it is, write its {sign} as ${{{sign}}}" if sign else ""
            raise ConfigError(
                f"{where}: this looks like a variable written as {form}; "
                f"only ${{NAME}} reads the environment{escape}"
            )


def _near_miss(text: str) -> str | None:
    for form, pattern in _NEAR_MISSES.items():
        if re.search(pattern, text):
            return form
    for bare in _BARE.finditer(text):
        if bare[bare.lastindex or 0] in os.environ:
            return {"$": "$NAME", "%": "%NAME%", "{": "{{NAME}}"}[bare[0][0]]
    return None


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
        return _VARIABLE_OR_SIGN.sub(lambda one: one[2] or os.environ.get(one[1]) or one[0], value)
    if isinstance(value, dict):
        return {name: expand(member) for name, member in value.items()}
    return [expand(member) for member in value] if isinstance(value, list) else value


def require_variables(value: object, where: str) -> None:
    if name := unset_variable(value):
        raise ConfigError(f"{where}: {is_not_set(name)}")


def is_not_set(name: str) -> str:
    """Say that a variable is missing, also to somebody who believes that they have set it."""
    problem = f"the environment variable {name} is not set"
    if name in os.environ:
        return f"{problem} to anything: it is empty"
    if (folder := _named_in.get(name)) and os.path.isfile(folder / ".env"):  # noqa: PTH113
        return f"{problem}; the .env beside the configuration isn't read, so export its variables"
    return problem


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
