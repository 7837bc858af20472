"""What every page of a signed-in person has in common."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, Any

from fastapi import Depends, Request, Response
from fastapi.responses import RedirectResponse
from markupsafe import Markup
from starlette.datastructures import FormData

from gate.access.principal import Forbidden
from gate.access.redaction import MENTION
from gate.authorized.pauses import their_pauses
from gate.web.auth.credentials import PageGate
from gate.web.html.markup import marked
from gate.web.html.problem_wording import problem
from gate.web.html.templates import path_to, render
from gate.web.views import lists
from gate.web.views.action_row import MOST_AT_ONCE, Entry, entries
from gate.web.views.filters import ListFilter
from outbox.errors import ConfigError, InvalidInput, NotAllowed, OutboxError, StaleRevision
from outbox.runs.views.timeline import count_escalated

READS = ["GET", "HEAD"]
# These are answered on the page that the person was using, with what they typed still in it.
REFUSALS = (NotAllowed, InvalidInput, ConfigError)


@dataclass(frozen=True)
class Visit:
    request: Request
    gate: PageGate

    @property
    def back(self) -> ListFilter:
        """The list that they came from."""
        try:
            return ListFilter.read(self.request.query_params.get("back", ""))
        except InvalidInput:  # Or a decision that was made would be answered with an error.
            return ListFilter()

    def show(
        self,
        template: str,
        *,
        refusal: OutboxError | None = None,
        known: Iterable[Entry] = (),
        **context: Any,
    ) -> Response:
        """Render a page in the frame. Its sentences can call the `known` actions by name."""
        principal, done = self.gate.principal, self.request.query_params.get("done", "")
        with self.gate.reading() as reader:
            stuck = count_escalated(reader.connection, reader.visible_runs)
            shared = {
                "waiting": lists.count(reader, "pending", "proposed"),
                "troubled": lists.count(reader, "unknown", "reversed", "failed", plus=stuck),
                # Only ids travel in the address, so no link can make a page claim what isn't so.
                "done": entries(reader, done.split(".")[:MOST_AT_ONCE]),
            }
        names = {entry.action.id: entry.headline.title for entry in known}
        subject = context["entry"].action.id if "entry" in context else None
        return render(
            self.request,
            template,
            _status(refusal),
            me=principal,
            back=self.back,
            pauses=their_pauses(self.gate),
            refusal=refusal and _plainly(refusal),
            linked=lambda words: self._linked(words, subject, names),
            **shared,
            **context,
        )

    def go(self, route: str, done: Iterable[str] = (), **parameters: Any) -> Response:
        return RedirectResponse(
            path_to(self.request, route, **parameters, done=".".join(done)), 303
        )

    def _linked(self, words: str, subject: str | None, names: dict[str, str]) -> Markup:
        """One of the gate's sentences, with names and links in place of its ids."""

        def name(id: str) -> Markup:
            if id == subject:
                return Markup("this action")
            path = path_to(self.request, "action", id=id)
            return Markup('<a href="{}">{}</a>').format(
                path, marked(names.get(id, "another action"))
            )

        parts = MENTION.split(words)
        return Markup().join(
            name(part) if odd % 2 else marked(part) for odd, part in enumerate(parts)
        )


async def _whole_form(request: Request) -> FormData:
    return await request.form()


Visiting = Annotated[Visit, Depends()]
WholeForm = Annotated[FormData, Depends(_whole_form)]


def typed(text: str) -> str | None:
    """Normalise a reason from a form, or return None if it is blank."""
    return text.replace("\r\n", "\n").strip() or None


def _plainly(refusal: OutboxError) -> str:
    """A refusal in the page's words, without the name of the argument that the form stands for."""
    if isinstance(refusal, StaleRevision):
        return (
            f"action {refusal.action_id} was changed while you were looking. "
            "This page shows it as it is now"
        )
    return problem(str(refusal)) if isinstance(refusal, InvalidInput) else str(refusal)


def _status(refusal: OutboxError | None) -> int:
    kinds = {Forbidden: 403, InvalidInput: 422, ConfigError: 503, OutboxError: 409}
    return next((status for kind, status in kinds.items() if isinstance(refusal, kind)), 200)
