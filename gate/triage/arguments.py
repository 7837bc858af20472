"""Checking arguments against a tool's schema, which is a stranger's and gets little time."""

import json
import re
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import Any

from jsonschema import Draft202012Validator, ValidationError, validators
from jsonschema.exceptions import best_match
from pydantic_core import SchemaError, SchemaValidator, core_schema
from referencing import Registry, Resource
from referencing.exceptions import Unresolvable
from referencing.jsonschema import DRAFT202012

from outbox.errors import InvalidInput
from outbox.payloads.encoding import canonical_json
from outbox.payloads.time_limit import SECONDS
from outbox.text.validation import field_path

Json = dict[str, Any]

_LONGEST_PROBLEM = 400
_SEARCH = "import json, re, sys; print(int(bool(re.search(*json.load(sys.stdin)))))"


def checked_arguments(schema: Json, arguments: Json) -> Json:
    """Return the arguments with their defaults, or raise `InvalidInput`."""
    try:
        return _Check(schema, arguments).run()
    except InvalidInput:
        raise
    except (TimeoutError, subprocess.TimeoutExpired):
        why = f"took more than {SECONDS} seconds to check them"
    except Unresolvable:
        why = "has a $ref that leads outside it, or nowhere"
    except Exception as error:
        why = f"can't be used ({type(error).__name__})"
    raise InvalidInput(f"arguments: the tool's schema {why}")


class _Check:
    def __init__(self, schema: Json, arguments: Json) -> None:
        self._deadline = time.monotonic() + SECONDS
        self._arguments = arguments
        self._names = {*_names_in(arguments), *_names_in(schema)}
        self._schema = self._tamed(schema)
        draft: Any = validators.validator_for(schema, default=Draft202012Validator)
        keywords = draft.VALIDATORS | {"pattern": self._pattern, "uniqueItems": _unique_items}
        timed = {name: self._timed(keyword) for name, keyword in keywords.items()}
        extend: Any = validators.extend
        # With a registry of our own, it fetches nothing.
        self._validator = extend(draft, timed)(self._schema, registry=Registry())
        root = Resource.from_contents(self._schema, DRAFT202012)
        self._resolver = Registry().resolver_with_root(root)

    def run(self) -> Json:
        if error := best_match(self._validator.iter_errors(self._arguments)):
            place, problem = field_path("arguments", tuple(error.absolute_path)), error.message
            if len(problem) > _LONGEST_PROBLEM:  # It starts with the value, and ends with the rule.
                problem = f"{problem[:100]} ... {problem[100 - _LONGEST_PROBLEM :]}"
            raise InvalidInput(f"{place}: {problem}")
        filled: Json = self._filled(self._schema, self._arguments)
        # A default can clash with what was given. It then doesn't apply.
        return filled if self._validator.is_valid(filled) else self._arguments

    def _filled(self, schema: object, value: Any) -> Any:
        if not isinstance(value, dict | list):
            return value
        for part in self._parts(schema, value):
            if isinstance(value, list):
                value = [self._filled(part.get("items"), item) for item in value]
                continue
            value, fields = dict(value), part.get("properties", {})
            for name in fields.keys() - value.keys():
                for about in self._parts(fields[name], None):
                    # Servers write `"default": null` for a string, and then refuse null.
                    if "default" in about and self._fits(fields[name], about["default"]):
                        value.setdefault(name, about["default"])
            others = None if "patternProperties" in part else part.get("additionalProperties")
            value = {key: self._filled(fields.get(key, others), one) for key, one in value.items()}
        return value

    def _parts(self, schema: object, value: object) -> Iterator[Json]:
        """The schema, and those within it that surely apply to this same value."""
        self._time_left()
        if not isinstance(schema, dict):
            return
        yield schema
        within = list(schema.get("allOf", ()))
        if "$ref" in schema:
            within.append(self._resolver.lookup(schema["$ref"]).contents)
        for choice in ("anyOf", "oneOf"):
            fitting = [one for one in schema.get(choice, ()) if self._fits(one, value)]
            within += fitting if len(fitting) == 1 else []
        for one in within:
            yield from self._parts(one, value)

    def _fits(self, schema: object, value: object) -> bool:
        return next(self._validator.descend(value, schema), None) is None

    def _tamed(self, schema: Any) -> Any:
        """Remove the two ways by which the library would run a pattern itself."""
        if isinstance(schema, list):
            return [self._tamed(one) for one in schema]
        if not isinstance(schema, dict):
            return schema
        tamed = {
            key: one if key in ("const", "enum") else self._tamed(one)
            for key, one in schema.items()
            if not (key == "$schema" and isinstance(one, str))
        }
        if isinstance(patterns := tamed.get("patternProperties"), dict):
            tamed["patternProperties"] = {
                f"(?#{number}){self._spelt_out(pattern)}": one
                for number, (pattern, one) in enumerate(patterns.items())
            }
        return tamed

    def _spelt_out(self, pattern: str) -> str:
        names = [re.escape(name) for name in self._names if self._matches(pattern, name)]
        return rf"^(?:{'|'.join(names)})\Z" if names else "(?!)"

    def _pattern(self, _: object, pattern: str, value: object, __: object) -> Iterator[Exception]:
        if isinstance(value, str) and not self._matches(pattern, value):
            yield ValidationError(f"{value!r} does not match {pattern!r}")

    def _matches(self, pattern: str, text: str) -> bool:
        seconds = self._time_left()
        if linear := _linear(pattern):
            return linear.isinstance_python(text)
        # Only `re` can look around, and nothing but killing its process can stop it.
        command, given = [sys.executable, "-ISc", _SEARCH], json.dumps([pattern, text]).encode()
        done = subprocess.run(
            command, input=given, capture_output=True, timeout=seconds, check=True
        )
        return bool(int(done.stdout))

    def _timed(self, keyword: Callable[..., object]) -> Callable[..., object]:
        def timed(*given: object) -> object:
            self._time_left()
            return keyword(*given)

        return timed

    def _time_left(self) -> float:
        if (left := self._deadline - time.monotonic()) <= 0:
            raise TimeoutError
        return left


@lru_cache(256)
def _linear(pattern: str) -> SchemaValidator | None:
    """The pattern in an engine that never backtracks, if that can read it."""
    try:
        return SchemaValidator(core_schema.str_schema(pattern=pattern, regex_engine="rust-regex"))
    except SchemaError:
        return None


def _unique_items(_: object, wanted: bool, value: object, __: object) -> Iterator[Exception]:
    """The library's compares each object with every other."""
    if wanted and isinstance(value, list) and len(set(map(canonical_json, value))) < len(value):
        yield ValidationError("has the same item twice")


def _names_in(value: object) -> Iterator[str]:
    if isinstance(value, dict):
        yield from value
        value = list(value.values())
    for member in value if isinstance(value, list) else ():
        yield from _names_in(member)
