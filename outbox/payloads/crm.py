"""A push to a CRM."""

import json
import re
from typing import Annotated, Self

from pydantic import AfterValidator, JsonValue, field_validator, model_validator

from outbox.payloads.base import Payload
from outbox.text.validation import Name


def _check_api_name(name: str) -> str:
    if not re.fullmatch(r"[A-Za-z0-9_][A-Za-z0-9_.-]*", name):
        raise ValueError("must be the API's name for it: letters and digits, with _ - or . between")
    return name


# Safe as one segment of a URL's path, just as it is.
ApiName = Annotated[Name, AfterValidator(_check_api_name)]


class CrmUpsert(Payload):
    """Set `fields` on the record whose `id_field` is `id`, and create it if there is none."""

    object: ApiName
    id_field: ApiName
    id: Name
    fields: dict[ApiName, JsonValue]

    @field_validator("id")
    @classmethod
    def _spelt_one_way(cls, id: str) -> str:
        # A CRM that trims it would take two of our records for one.
        if id != id.strip():
            raise ValueError("must not start or end with a space")
        return id

    @model_validator(mode="after")
    def _sets_each_field_once(self) -> Self:
        if self.fields.get(self.id_field, self.id) != self.id:
            raise ValueError(f"fields.{self.id_field} differs from id; a push can't change the id")
        spellings = {self.id_field.lower(): self.id_field}
        for name in self.fields:
            if (first := spellings.setdefault(name.lower(), name)) != name:
                raise ValueError(f"fields.{name} is {first} again, in other letter case")
        return self

    def record_identity(self) -> str:
        # CRMs ignore case in names, and often in ids. Where one doesn't, a push merely waits.
        return f"{self.object}/{self.id_field}/{self.id}".casefold()

    def summary_line(self) -> str:
        fields = json.dumps(self.fields, ensure_ascii=False)
        return f"{self.object} {self.id_field}={self.id} {fields}"
