"""The OpenAPI document, with what FastAPI can't tell from the routes."""

from typing import Any

from fastapi import FastAPI
from fastapi.openapi.utils import get_openapi
from pydantic.json_schema import models_json_schema

import outbox
from gate.web.problems import Problem

_REFERENCE = "#/components/schemas/{model}"
_ABOUT = (
    "Agents propose, read, wait and cancel. Reviewers decide, and operators resolve, retry and "
    "pause. A proposal made here isn't part of the agent's own database transaction."
)


def describe(app: FastAPI) -> dict[str, Any]:
    document = get_openapi(
        title=app.title,
        version=app.version,
        description=_ABOUT,
        routes=app.routes,
        servers=app.servers,
    )
    schemas = document["components"]["schemas"]
    exported = [getattr(outbox, name) for name in outbox.__all__]
    # A plugin's kinds are left out, since anybody may read this document.
    payloads = [member for member in exported if _is_a_kind(member)]
    models = [(model, "validation") for model in (Problem, *payloads)]
    schemas |= models_json_schema(models, ref_template=_REFERENCE)[1]["$defs"]  # type: ignore[arg-type]
    for payload in payloads:
        schema = schemas[payload.__name__]
        schema["properties"] = {"kind": {"const": payload.kind}} | schema["properties"]
        schema["required"] = ["kind", *schema.get("required", ())]
    own_kind = {"type": "string", "not": {"enum": [payload.kind for payload in payloads]}}
    schemas["Payload"] = {
        "oneOf": [
            *({"$ref": _REFERENCE.format(model=payload.__name__)} for payload in payloads),
            {"type": "object", "required": ["kind"], "properties": {"kind": own_kind}},
        ]
    }
    schemas["Proposal"]["properties"]["payload"] = {"$ref": _REFERENCE.format(model="Payload")}
    return document


def _is_a_kind(exported: object) -> bool:
    return (
        isinstance(exported, type) and issubclass(exported, outbox.Payload) and bool(exported.kind)
    )
