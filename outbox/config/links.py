"""`[inbox.links]`: the operator's templates, which turn subjects and traces into addresses."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated
from urllib.parse import quote, urlsplit

from pydantic import AfterValidator, Field

from outbox.text.validation import Model, Name

_PLACE = re.compile(r"\{(\w+)\}")
# The host ends before the first place, so that no value can choose where a link leads.
_ADDRESS = re.compile(r"https?://(?:[A-Za-z0-9_.-]+|\[[0-9A-Fa-f:.]+\])(?::[0-9]{1,5})?[/?#]\S*")
_TRACEPARENT = re.compile(r"[0-9a-f]{2}-([0-9a-f]{32})-([0-9a-f]{16})-[0-9a-f]{2}")
_NO_NAMES = ("", ".", "..")  # A browser takes dots for steps along the path, even if encoded.


@dataclass(frozen=True, slots=True)
class Link:
    url: str
    host: str


def _template(needed: str, *optional: str) -> AfterValidator:
    def check(template: str) -> str:
        if not _ADDRESS.fullmatch(template):
            raise ValueError(
                "write an address with a fixed host and no spaces, "
                f'such as "https://admin.example.com/find/{{{needed}}}"'
            )
        places = set(_PLACE.findall(template))
        if unknown := sorted(places - {needed, *optional}):
            known = ", ".join(f"{{{name}}}" for name in (needed, *optional))
            raise ValueError(f"{{{unknown[0]}}} stands for nothing; use {known}")
        if needed not in places:
            raise ValueError(f"must contain {{{needed}}}")
        return template

    return AfterValidator(check)


def _prefix(name: str) -> str:
    if ":" in name:
        raise ValueError('name only what comes before the colon, as "order" does in "order:42"')
    return name


_Prefix = Annotated[Name, AfterValidator(_prefix)]


class Links(Model):
    about: dict[_Prefix, Annotated[str, _template("id", "tenant")]] = Field(default_factory=dict)
    trace: Annotated[str, _template("trace_id", "span_id")] | None = None

    def to_subject(self, subject: object, tenant: str | None) -> Link | None:
        prefix, _, id = str(subject).partition(":")
        return _filled(self.about.get(prefix), {"id": id, "tenant": tenant or ""})

    def to_trace(self, traceparent: str | None) -> Link | None:
        if not (ids := _TRACEPARENT.match(traceparent or "")):
            return None
        return _filled(self.trace, {"trace_id": ids[1], "span_id": ids[2]})


def _filled(template: str | None, values: Mapping[str, str]) -> Link | None:
    if not template or any(values[name] in _NO_NAMES for name in _PLACE.findall(template)):
        return None
    url = _PLACE.sub(lambda place: quote(values[place[1]], safe="", errors="replace"), template)
    return Link(url, urlsplit(template).hostname or "")
