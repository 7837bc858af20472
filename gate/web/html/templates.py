"""Filling templates."""

from functools import cache
from typing import Any
from urllib.parse import quote, urlencode

import jinja2
from fastapi import Request
from fastapi.responses import HTMLResponse

from gate.web.html import markup, run_wording, wording
from outbox.payloads.email import bodies, calendar_method, mailboxes
from outbox.runs.admin.answer import command_for
from outbox.store.actions.sent_ids import name_of_sent_id
from outbox.text.numbers import counted


class _NeverShown(jinja2.Undefined):
    """A missing value that can be tested but not printed, since a blank could mislead."""

    __str__ = __iter__ = jinja2.Undefined._fail_with_undefined_error


_TEMPLATES = jinja2.Environment(
    loader=jinja2.PackageLoader("gate.web"),
    autoescape=True,
    undefined=_NeverShown,
    finalize=markup.shown,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_TEMPLATES.filters |= {
    "text": markup.text,
    "exact": markup.exact,
    "counted": counted,
    "bodies": bodies,
    "calendar_method": calendar_method,
    "mailboxes": mailboxes,
    "number": "{:,}".format,
    "span": wording.span,
    "label": wording.label,
    "grounds": wording.grounds,
    "happening": wording.happening,
    "trouble": wording.trouble,
    "name_of_sent_id": name_of_sent_id,
    "wait": wording.wait,
    "run_state": run_wording.state,
    "run_entry": run_wording.entry,
}
# A page has a `reason` only after a refused decision, and a `self_query` only if it has a list.
_TEMPLATES.globals |= {"run_command": command_for, "reason": "", "self_query": None}


def render(request: Request, template: str, status: int = 200, **context: Any) -> HTMLResponse:
    @cache
    def url(route: str, /, **parameters: Any) -> str:
        return path_to(request, route, **parameters)

    page = _TEMPLATES.get_template(template)
    return HTMLResponse(page.render({"request": request, "url": url, **context}), status)


def path_to(request: Request, route: str, /, **parameters: Any) -> str:
    """Build a route's address. `id` and `path` go in the path, and the rest in the query."""
    in_path = {name: parameters.pop(name) for name in ("id", "path") if name in parameters}
    path = request.scope["root_path"] + request.app.url_path_for(route, **in_path)
    given = {name: value for name, value in parameters.items() if value not in (None, "")}
    return quote(path) + (f"?{urlencode(given)}" if given else "")
