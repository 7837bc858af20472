"""The parts of an email that can't sit in a page: its HTML, and its files."""

from typing import Annotated
from urllib.parse import quote

from fastapi import Query, Response
from fastapi.responses import HTMLResponse

from gate.authorized.gate import AuthorizedGate
from gate.web.auth.credentials import PageGate
from gate.web.pages.frame import READS
from gate.web.routing import page_router
from gate.web.views.action_row import payload_at
from gate.web.views.mail_html import read_mail
from outbox.errors import NotFound
from outbox.payloads.email import Email
from outbox.payloads.mail_parts import inline_images
from outbox.text.escape import revealed

router = page_router()

Revision = Annotated[int, Query(ge=1, lt=2**31)]
# The sandbox is named here too, so that it holds when the preview is opened by itself.
_SANDBOX = (
    "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:; "
    "form-action 'none'; base-uri 'none'; frame-ancestors 'self'"
)


@router.api_route("/actions/{id}/preview", methods=READS, name="preview")
def preview(gate: PageGate, id: str, revision: Revision) -> Response:
    email = _email(gate, id, revision)
    page = read_mail(email.html or "", inline_images(email).values()).preview
    return HTMLResponse(page, headers={"Content-Security-Policy": _SANDBOX})


@router.api_route("/actions/{id}/attachment", methods=READS, name="attachment")
def attachment(gate: PageGate, id: str, revision: Revision, number: int) -> Response:
    """Serve an attachment as plain bytes, or a browser might run it as one of our pages."""
    files = _email(gate, id, revision).attachments
    if not 1 <= number <= len(files):
        raise NotFound("this email has no such attachment")
    # A change of direction could pass "fdp.exe" off as "exe.pdf".
    name = quote(revealed(files[number - 1].filename, "", lambda character: "_"), safe="")
    disposition = {"Content-Disposition": f"attachment; filename*=UTF-8''{name}"}
    return Response(files[number - 1].content, 200, disposition, "application/octet-stream")


def _email(gate: AuthorizedGate, id: str, revision: int) -> Email:
    with gate.reading() as reader:
        payload = payload_at(reader, id, revision)
    if not isinstance(payload, Email):
        raise NotFound("this action isn't an email")
    return payload
