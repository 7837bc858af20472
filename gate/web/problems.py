"""The one place where errors become answers: a page for people, RFC 9457's JSON for programs."""

import logging
from collections.abc import Mapping
from http import HTTPStatus
from urllib.parse import quote, urlencode

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse, RedirectResponse
from pydantic import BaseModel, Field
from sqlalchemy import exc
from starlette.exceptions import HTTPException

from gate.access.principal import Forbidden
from gate.web.auth.credentials import SAFE_METHODS, SignInNeeded, root_path
from gate.web.html import problem_wording
from gate.web.html.templates import render
from outbox import errors
from outbox.store.connections.engines import describe_failure
from outbox.text.validation import explain, storable

log = logging.getLogger("inbox")

PROBLEM_JSON = "application/problem+json"
_OURS: dict[type[Exception], tuple[int, str]] = {
    Forbidden: (403, "forbidden"),
    errors.NotFound: (404, "not_found"),
    errors.KeyConflict: (409, "key_conflict"),
    errors.NotAllowed: (409, "not_allowed"),
    errors.InvalidInput: (422, "invalid_input"),
    errors.OutboxError: (503, "unavailable"),
}
_CODES = {401: "unauthenticated", 413: "too_large", 429: "too_many_attempts"}
_DATABASE_AWAY = "the database didn't answer; look at how things stand before you try again"


class Problem(BaseModel):
    status: int
    code: str = Field(description="For programs. Later releases may add codes.")
    title: str
    detail: str = Field(description="For people.")


def answer_errors(app: FastAPI) -> None:
    expected = errors.OutboxError, HTTPException, RequestValidationError, SignInNeeded
    for kind in (*expected, exc.DBAPIError, exc.TimeoutError, Exception):
        app.add_exception_handler(kind, answer)


def answer(request: Request, error: Exception) -> Response:
    match error:
        case SignInNeeded():
            return _to_sign_in(request)
        case HTTPException(status_code=status):
            code = _CODES.get(status) or HTTPStatus(status).name.lower()
            return _problem(request, status, code, str(error.detail), error.headers)
        case RequestValidationError():
            problems = [
                problem | {"loc": problem["loc"][1:] or problem["loc"]}
                for problem in error.errors()
            ]
            return _problem(request, 422, "invalid_input", explain(problems))
        case errors.ConfigError() if request.state.principal is None:
            log.error("%s", error)
            return _problem(request, 503, "unavailable", "the inbox isn't ready; its log says why")
        case errors.OutboxError():
            status, code = next(_OURS[kind] for kind in _OURS if isinstance(error, kind))
            return _problem(request, status, code, str(error))
        case exc.DBAPIError() | exc.TimeoutError():
            log.error("database: %s", describe_failure(error))
            return _problem(request, 503, "unavailable", _DATABASE_AWAY)
    return _problem(request, 500, "internal_error", "the inbox met a fault; its log says more")


def _problem(
    request: Request, status: int, code: str, detail: str, headers: Mapping[str, str] | None = None
) -> Response:
    title = HTTPStatus(status).phrase
    problem = Problem(status=status, code=code, title=title, detail=storable(detail))
    if _wants_json(request):
        return JSONResponse(problem.model_dump(), status, headers, PROBLEM_JSON)
    if code == "invalid_input":
        problem.title = "That can't be used"
        problem.detail = problem_wording.problem(problem.detail)
    page = render(request, "error.html", status=status, problem=problem)
    page.headers.update(headers or {})
    return page


def _wants_json(request: Request) -> bool:
    path = request.scope["path"].removeprefix(request.scope["root_path"])
    is_api = path.startswith(("/v1/", "/healthz", "/events/"))
    return is_api or "json" in request.headers.get("accept", "")


def _to_sign_in(request: Request) -> Response:
    wanted = quote(request.scope["path"]) + (f"?{request.url.query}" if request.url.query else "")
    comes_back = request.method in SAFE_METHODS and wanted != root_path(request)
    query = f"?{urlencode({'next': wanted})}" if comes_back else ""
    return RedirectResponse(f"{root_path(request)}sign-in{query}", 303)
